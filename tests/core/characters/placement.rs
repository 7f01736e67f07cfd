//! Where each engine draws a frame. q is the art's corner in its box, a the offset, g the global
//! shift, s the scale, and O half the atlas's first box, (10, 5).

use super::*;
use crate::host::numbers;

#[test]
fn psych_scales_about_the_first_frame_and_neither_scales_nor_mirrors_offsets() {
    let left = r#""anim": "singLEFT", "name": "left", "offsets": [7, -3]"#;
    let text =
        psych(r#""scale": 2, "position": [100, 200], "no_antialiasing": true,"#, &[IDLE, left]);
    let opened = open("c.json", &text);
    assert_eq!((opened.sprite.format, opened.problems()), ("psych", vec![]));
    // g − a + O + s(q − O) = (100 − 7 + 10 + 2(1 − 10), 200 + 3 + 5 + 2(2 − 5))
    assert_eq!(on_screen(&opened, "singLEFT"), [2.0, 0.0, 0.0, 2.0, 85.0, 202.0]);
    let frame = &opened.animation("singLEFT")["frames"][0];
    assert_eq!(numbers(&frame["box"]), [60.0, 100.0]);
    assert_eq!(numbers(&frame["origin"]), [-83.0, -198.0]);
    assert_eq!(opened.sprite.abilities.smooth, Some(false));
    // Flipped, q is (30 − 1, 2): 100 − 7 + 10 + 2(29 − 10)
    let flipped = [-2.0, 0.0, 0.0, 2.0, 141.0, 202.0];
    assert_eq!(on_screen(&as_player("c.json", &text), "singLEFT"), flipped);
    let text = text.replace("no_antialiasing", "flip_x");
    assert_eq!(on_screen(&open("c.json", &text), "singLEFT"), flipped);
    assert_eq!(on_screen(&as_player("c.json", &text), "singLEFT")[4], 85.0);
}

#[test]
fn vslice_stands_on_the_idles_feet_and_scales_offsets() {
    let text = r#"{"assetPath": "shared:a", "scale": 2, "offsets": [5, 6], "animations": [
        {"name": "singLEFT", "prefix": "left", "offsets": [7, -3], "frameRate": 12, "looped": true},
        {"name": "singUP", "prefix": "left", "flipX": true, "flipY": true},
        {"name": "idle", "prefix": "idle", "frameIndices": [1, 0, 1]}]}"#;
    let opened = open("c.json", text);
    assert_eq!((opened.sprite.format, opened.problems()), ("vslice", vec![]));
    // g − s(Wᵢ/2, Hᵢ) + s(q − a + g) = (5 − 40 + 2(1 − 7 + 5), 6 − 120 + 2(2 + 3 + 6))
    assert_eq!(on_screen(&opened, "singLEFT"), [2.0, 0.0, 0.0, 2.0, -37.0, -92.0]);
    // q = (29, 48): (5 − 40 + 2(29 + 5), 6 − 120 + 2(48 + 6))
    assert_eq!(on_screen(&opened, "singUP"), [-2.0, 0.0, 0.0, -2.0, 33.0, -6.0]);
    let player = as_player("c.json", text);
    assert_eq!(on_screen(&player, "singLEFT"), [-2.0, 0.0, 0.0, 2.0, 19.0, -92.0]);
    assert_eq!(on_screen(&player, "singUP"), [2.0, 0.0, 0.0, -2.0, -23.0, -6.0]);
    assert_eq!(frame_names(&opened, "idle"), ["idle0001", "idle0000", "idle0001"]);
    let timings = opened.sprite.animations.iter().map(|it| (it.timing.fps, it.timing.looping));
    assert_eq!(Vec::from_iter(timings), [(12.0, true), (24.0, false), (24.0, false)]);
    assert_eq!(opened.sprite.start, 2);
}

#[test]
fn vslice_measures_a_dancer_by_its_right_step() {
    let text = r#"{"assetPath": "a", "animations": [
        {"name": "danceLeft", "prefix": "idle"}, {"name": "danceRight", "prefix": "first"}]}"#;
    assert_eq!(on_screen(&open("c.json", text), "danceLeft")[4..], [-10.0, -10.0]);
}

#[test]
fn codename_mirrors_everything_and_swaps_the_poses_in_the_other_slot() {
    let text = r#"<character sprite="a" scale="2" x="100" y="200">
        <anim name="idle" anim="idle"/>
        <anim name="singLEFT" anim="left" x="7" y="-3"/>
        <anim name="singRIGHT" anim="right"/></character>"#;
    let opened = open("c.xml", text);
    assert_eq!((opened.sprite.format, opened.problems()), ("codename", vec![]));
    // g + O + s(q − O − a) = (110 + 2(1 − 10 − 7), 205 + 2(2 − 5 + 3))
    assert_eq!(on_screen(&opened, "singLEFT"), [2.0, 0.0, 0.0, 2.0, 78.0, 205.0]);
    let player = as_player("c.xml", text);
    assert_eq!(frame_names(&player, "singRIGHT"), ["left0000"]);
    // m = −1: −100 + 10 − 2(1 − 10 − 7)
    assert_eq!(on_screen(&player, "singRIGHT"), [-2.0, 0.0, 0.0, 2.0, -58.0, 205.0]);

    // isPlayer flips the art, so q is 29, and makes the player's slot the unmirrored one.
    let text = text.replace("sprite=", r#"isPlayer="true" sprite="#);
    assert_eq!(
        on_screen(&as_player("c.xml", &text), "singLEFT"),
        [-2.0, 0.0, 0.0, 2.0, 134.0, 205.0]
    );
    let opponent =
        open_with("c.xml", &text, &Options { slot: Slot::Opponent, ..Options::default() });
    assert_eq!(on_screen(&opponent, "singRIGHT"), [2.0, 0.0, 0.0, 2.0, -114.0, 205.0]);
}

#[test]
fn a_character_stands_in_the_slot_that_it_was_made_for() {
    let psych = |name: &str, more: &str| {
        format!(
            r#"{{"image": "a", "flip_x": false, {more} "animations": [{{"anim": "{name}", "name": "idle"}}]}}"#
        )
    };
    let vslice = r#"{"assetPath": "a", "animations": [{"name": "singUPmiss", "prefix": "idle"}]}"#;
    let codename = |more: &str| {
        format!(r#"<character sprite="a" {more}><anim name="singUPmiss" anim="idle"/></character>"#)
    };
    for (path, text, is_player) in [
        ("c.json", psych("singUP", ""), false),
        ("c.json", psych("singUPmiss", ""), true),
        ("c.json", psych("firstDeath", ""), true),
        ("c-opponent.json", psych("singUPmiss", ""), false),
        ("c.json", psych("singUP", r#""_editor_isPlayer": true,"#), true),
        ("c.json", psych("singUPmiss", r#""_editor_isPlayer": false,"#), false),
        ("c.json", psych("singUPmiss", r#""_editor_isPlayer": null,"#), true),
        ("c.json", psych("singUP", r#""isPlayer": true,"#), true),
        ("c.json", vslice.into(), true),
        ("c.xml", codename(r#"isPlayer="true""#), true),
        // Codename takes the offsets of any other character to be an opponent's.
        ("c.xml", codename(""), false),
    ] {
        let slot = if is_player { Slot::Player } else { Slot::Opponent };
        let stated = open_with(path, &text, &Options { slot, ..Options::default() });
        let auto = open(path, &text);
        assert_eq!(auto.sprite.abilities.routine.as_ref().unwrap().is_player, is_player, "{text}");
        assert_eq!(auto.json()["animations"], stated.json()["animations"], "{text}");
    }
}

#[test]
fn codename_reads_ranges_and_takes_positions_without_a_prefix() {
    let opened = open(
        "c.xml",
        r#"<character sprite="a"><anim name="idle" indices="0, 4..3,1..2"/></character>"#,
    );
    let names = ["first0000", "right0000", "left0000", "idle0000", "idle0001"];
    assert_eq!(frame_names(&opened, "idle"), names);
}

#[test]
fn kade_applies_offsets_as_psych_does() {
    let text = r#"{"asset": "a", "startingAnim": "singLEFT", "scale": 2, "animations": [
        {"name": "idle", "prefix": "idle"}, {"name": "singLEFT", "prefix": "left", "offsets": [7, -3]}]}"#;
    let opened = open("c.json", text);
    assert_eq!((opened.sprite.format, opened.sprite.start), ("kade", 1));
    assert_eq!(on_screen(&opened, "singLEFT"), [2.0, 0.0, 0.0, 2.0, -15.0, 2.0]);
    let opened = open("aOffsets.txt", "idle 0 0\nsingLEFT 7 -3\n");
    assert_eq!(on_screen(&opened, "singLEFT"), [1.0, 0.0, 0.0, 1.0, -6.0, 5.0]);
}

#[test]
fn animate_symbols_hang_from_their_registration_point_in_psych_and_their_bounds_elsewhere() {
    // One 4×6 piece, at (−10, −20) on the first frame and (10, −20) on the second.
    let key = |index: u8, label: &str, x: i8| {
        format!(
            r#"{{"I": {index}, "DU": 1, "N": "{label}", "E": [{{"ASI": {{"N": "p", "M3D": [1,0,0,0, 0,1,0,0, 0,0,1,0, {x},-20,0,1]}}}}]}}"#
        )
    };
    let timeline = format!(
        r#"{{"AN": {{"SN": "all", "TL": {{"L": [{{"FR": [{}, {}]}}]}}}}, "SD": {{"S": []}}}}"#,
        key(0, "rest", -10),
        key(1, "hop", 10)
    );
    let map =
        r#"{"ATLAS": {"SPRITES": [{"SPRITE": {"name": "p", "x": 0, "y": 0, "w": 4, "h": 6}}]}}"#;
    let open = |text: &str| {
        host::dropped(&[
            ("c.json", text.as_bytes()),
            ("a/Animation.json", timeline.as_bytes()),
            ("a/spritemap1.json", map.as_bytes()),
            ("a/spritemap1.png", &host::png(8, 8)),
        ])
    };
    let opened =
        open(&psych("", &[r#""anim": "idle", "name": "all", "indices": [1], "offsets": [3, 4]"#]));
    assert_eq!(opened.problems(), []);
    assert_eq!(on_screen(&opened, "idle"), [1.0, 0.0, 0.0, 1.0, 7.0, -24.0]);
    let opened = open(
        r#"{"renderType": "animateatlas", "assetPath": "a", "animations": [
        {"name": "idle", "prefix": "rest"}, {"name": "hey", "prefix": "hop", "offsets": [3, 4]}]}"#,
    );
    assert_eq!(opened.problems(), []);
    // The timeline's box is 24×6, in which the second frame's q is (20, 0).
    assert_eq!(on_screen(&opened, "idle"), [1.0, 0.0, 0.0, 1.0, -12.0, -6.0]);
    assert_eq!(on_screen(&opened, "hey"), [1.0, 0.0, 0.0, 1.0, 5.0, -10.0]);
}
