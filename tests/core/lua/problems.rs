//! What is said about a script, and where.

use super::{order, run};
use crate::host;
use spritescope::fix::Reach;

const MAKE: &str = "makeLuaSprite('a', 'card') addLuaSprite('a', true)";

#[test]
fn a_syntax_error_runs_nothing() {
    let opened = run(&format!("{MAKE}\r\n\r\nx = = 1"));
    assert_eq!(opened.problems(), [("lua/syntax", 3)]);
    assert!(!order(&opened).contains(&"a"));
}

#[test]
fn an_error_at_the_top_level_skips_the_callbacks() {
    let opened = run(&format!("function onCreate() removeLuaSprite('a') end\n{MAKE}\nerror({{}})"));
    assert_eq!(opened.problems(), [("lua/error", 3)]);
    assert!(order(&opened).contains(&"a"));
}

#[test]
fn an_error_in_a_callback_ends_only_that() {
    let script =
        format!("function onCreate()\nmakeLuaSprit('a')\nend function onCreatePost() {MAKE} end");
    let opened = run(&script);
    assert_eq!(opened.problems(), [("lua/error", 2)]);
    assert!(opened.sprite.diagnostics[0].help.as_ref().unwrap().contains("makeLuaSprite"));
    assert!(order(&opened).contains(&"a"));
}

#[test]
fn an_error_that_the_game_may_not_have_is_a_warning() {
    assert_eq!(run("x = getVar('floor') + 1").problems(), [("lua/stopped", 1)]);
    assert_eq!(run("io.open('a')").problems(), [("lua/stopped", 1)]);
    assert_eq!(run("x = getProperty('nothing.x') + 1").problems(), [("lua/error", 1)]);
    assert_eq!(run("x = getProperty('healthBar.x') + 1").problems(), []);
}

#[test]
fn what_is_skipped_is_said_once() {
    let opened =
        run("precacheSound('a')\ninitLuaShader('a')\nrunHaxeCode('b')\ninitLuaShader('c')");
    assert_eq!(opened.problems(), [("lua/skipped", 2)]);
    assert!(opened.sprite.diagnostics[0].message.contains("shaders and Haxe code"));
}

#[test]
fn slips_in_tags_and_fields_are_found() {
    let opened = run(&format!(
        "{MAKE}\nscaleObject('b', 2, 2)\nsetProperty('a.Alpha', 0)\nsetProperty('a.active', false)"
    ));
    assert_eq!(opened.problems(), [("lua/unknown-tag", 2), ("lua/unknown-field", 3)]);
    assert_eq!(run("runHaxeCode('')\nscaleObject('b', 2, 2)").problems(), [("lua/skipped", 1)]);
}

#[test]
fn a_missing_image_is_reported_where_it_is_named() {
    let script =
        "local function add(name) makeLuaSprite(name, name) end\nadd('card')\nadd('nowhere')";
    assert_eq!(run(script).problems(), [("image/missing", 3)]);
}

#[test]
fn an_images_letter_case_is_fixed_in_the_script() {
    let png = host::png(8, 8);
    let files = [
        ("m/stages/s.lua", &b"makeLuaSprite('Card', 'Card', 1, 2)"[..]),
        ("m/pack.json", b"{}"),
        ("m/images/card.png", &png),
    ];
    assert_eq!(host::fixed_by(Reach::All, &files), b"makeLuaSprite('Card', 'card', 1, 2)");
}
