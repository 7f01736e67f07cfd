//! Which numbers a drag may change.

use super::{item, run};

/// The text of a prop's x and y, where each is a literal.
fn literals<'a>(script: &'a str, tag: &str) -> [Option<&'a str>; 2] {
    let sites = item(&run(script), tag).sites.position.clone();
    sites.map(|site| site.filter(|it| it.is_literal).map(|it| &script[it.span]))
}

#[test]
fn the_numbers_that_last_set_a_position_are_found() {
    let script = "-- é makeLuaSprite('a', 'card', 1, 2)\r\nmakeLuaSprite(\r\n'a', 'card', --[[ 7, ]] -6.5,\r\n3e1)";
    assert_eq!(literals(script, "a"), [Some("-6.5"), Some("3e1")]);
    let script =
        "makeLuaSprite('a', 'card', 1, 2) makeLuaSprite('b', 'card', 3, 4) setProperty('b.y', 5)";
    assert_eq!(literals(script, "a"), [Some("1"), Some("2")]);
    assert_eq!(literals(script, "b"), [Some("3"), Some("5")]);
    let script = "local function name()\nreturn 'a'\nend\nmakeLuaSprite(name(), 'card', 8, 9)";
    assert_eq!(literals(script, "a"), [Some("8"), Some("9")]);
}

#[test]
fn a_number_that_is_worked_out_or_shared_is_not_offered() {
    assert_eq!(literals("makeLuaSprite('a', 'card', 1 + 2, 3)", "a"), [None, Some("3")]);
    assert_eq!(
        literals("makeLuaSprite('a', 'card', 1, 2) screenCenter('a', 'y')", "a"),
        [Some("1"), None]
    );
    assert_eq!(
        literals("for i = 1, 2 do makeLuaSprite('a' .. i, 'card', 1, 2) end", "a1"),
        [None; 2]
    );
    assert_eq!(
        literals(
            "a, b = 'a', 'b' makeLuaSprite(a, 'card', 1, 2) makeLuaSprite(b, 'card', 1, 2)",
            "a"
        ),
        [None; 2]
    );
}

#[test]
fn every_prop_knows_its_line() {
    let script = "local make = makeLuaSprite\n  make('a', 'card', 1, 2)\n";
    let whole = item(&run(script), "a").sites.whole.clone().unwrap();
    assert_eq!(&script[whole.span], "make('a', 'card', 1, 2)");
}
