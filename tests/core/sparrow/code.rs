//! The prefixes and the game code that take exactly an animation's frames.

use super::{atlas, named, open};
use crate::host;
use serde_json::{Value, json};
use spritescope::snippets;

fn prefixes(frames: &[&str]) -> Value {
    let mut json = open(named(frames)).json();
    json["animations"].as_array_mut().unwrap().iter_mut().map(|it| it["prefix"].take()).collect()
}

/// The lines that add animations, in Haxe and in Lua.
fn additions(xml: &str) -> [Vec<String>; 2] {
    let code = snippets(&open(xml).sprite);
    [code.haxe, code.lua].map(|code| {
        let adds = |line: &&str| line.contains("animation.add") || line.contains("addAnimation");
        code.unwrap().lines().filter(adds).map(|line| line.trim().into()).collect()
    })
}

#[test]
fn a_prefix_has_digits_only_where_another_name_starts_the_same() {
    assert_eq!(prefixes(&["L0000", "L0001", "L MISS0000"]), json!(["L0", "L MISS"]));
    assert_eq!(prefixes(&["w_10.png", "w_2.png"]), json!(["w_"]));
    assert_eq!(prefixes(&["0000", "0001", "é0000"]), json!(["0", "é"]));
    assert_eq!(prefixes(&["a0000", "a0001", "a01 b0000"]), json!(["a00", "a01 b"]));
}

#[test]
fn there_is_no_prefix_where_each_takes_too_much_or_too_little() {
    let frames = ["run1", "run2", "run fast1"];
    assert_eq!(prefixes(&frames), json!([null, "run fast"]));
    let [haxe, lua] = additions(&named(&frames));
    assert_eq!(haxe[0], r#"sprite.animation.addByIndices("run", "run", [1, 2], "", 24, true);"#);
    assert_eq!(lua[0], "addAnimationByIndices('a', 'run', 'run', '1,2', 24, true)");
}

#[test]
fn a_picture_without_a_number_goes_by_its_name_or_its_place() {
    let [haxe, lua] = additions(&named(&["door open", "door"]));
    assert_eq!(haxe[1], r#"sprite.animation.addByNames("door", ["door"], 24, true);"#);
    assert_eq!(lua[1], "addAnimation('a', 'door', {1}, 24, true)");
    // The game finds no blank frame by its name.
    let blank = atlas(
        r#"<SubTexture name="door open" x="0" y="0" width="4" height="4"/>
           <SubTexture name="door" x="0" y="0" width="0" height="0"/>"#,
    );
    assert_eq!(additions(&blank)[0][1], r#"sprite.animation.add("door", [1], 24, true);"#);
}

#[test]
fn names_stay_text_in_each_language() {
    let [haxe, lua] = additions(&named(&[r"it's &quot;$x\&#10;é0000"]));
    let (in_haxe, in_lua) = (r#""it's \"$x\\\x0Aé""#, r#"'it\'s "$x\\\010é'"#);
    assert_eq!(haxe, [format!("sprite.animation.addByPrefix({in_haxe}, {in_haxe}, 24, true);")]);
    assert_eq!(lua, [format!("addAnimationByPrefix('a', {in_lua}, {in_lua}, 24, true)")]);
}

#[test]
fn the_code_loads_the_atlas_from_its_folder_in_images() {
    let xml = named(&["hop0000", "idle0000"]);
    let files =
        [("m/images/pets/cat.xml", xml.as_bytes()), ("m/images/pets/cat.png", &host::png(8, 8))];
    let code = snippets(&host::dropped(&files).sprite);
    let paths = r#"fromSparrow("assets/images/pets/cat.png", "assets/images/pets/cat.xml");"#;
    assert!(code.haxe.unwrap().contains(paths));
    let lua = "function onCreate()
\tmakeAnimatedLuaSprite('cat', 'pets/cat', 0, 0, 'sparrow')
\taddAnimationByPrefix('cat', 'hop', 'hop', 24, true)
\taddAnimationByPrefix('cat', 'idle', 'idle', 24, true)
\tplayAnim('cat', 'idle')
\taddLuaSprite('cat', false)
end
";
    assert_eq!((code.lua.unwrap().as_str(), code.notes), (lua, vec![]));
}

#[test]
fn a_tag_of_aseprite_goes_by_indices_in_its_own_direction() {
    let frame =
        |at| format!(r#""a {at}.ase": {{"frame": {{"x":0,"y":0,"w":4,"h":4}}, "duration": 100}}"#);
    let tag = r#"{"name": "back", "from": 0, "to": 2, "direction": "reverse"}"#;
    let frames = [0, 1, 2].map(frame).join(",");
    let json = format!(r#"{{"frames": {{{frames}}}, "meta": {{"frameTags": [{tag}]}}}}"#);
    let opened = host::dropped(&[("a.json", json.as_bytes()), ("a.png", &host::png(8, 8))]);
    assert_eq!(opened.animation("back").get("prefix"), Some(&Value::Null));
    let line = r#"addByIndices("back", "a ", [2, 1, 0], "", 10, true);"#;
    assert!(snippets(&opened.sprite).haxe.unwrap().contains(line));
}

#[test]
fn other_sprites_have_no_prefix_and_no_code() {
    let opened = host::dropped(&[("a.txt", b"1\n1\n1\n1\nred\nx\n")]);
    assert_eq!(opened.animation("default").get("prefix"), None);
    assert_eq!(snippets(&opened.sprite).haxe, None);
}

#[test]
fn a_lua_tag_is_never_one_of_the_games_own_or_a_field() {
    for (name, tag) in [("gf", "'gfSprite'"), ("a.b", "'a_b'")] {
        let (xml, png) = (format!("{name}.xml"), format!("{name}.png"));
        let files = [(&*xml, &*named(&["a0000"]).into_bytes()), (&*png, &*host::png(8, 8))];
        let lua = snippets(&host::dropped(&files).sprite).lua.unwrap();
        assert!(lua.contains(&format!("makeAnimatedLuaSprite({tag}, '{name}',")), "{lua}");
    }
}
