//! What is wrong with a character, and between it and its atlas.

use super::*;
use spritescope::Severity;

#[test]
fn a_prefix_that_catches_another_animation_plays_both_and_is_fixed_with_a_zero() {
    let text = psych("", &[IDLE, r#""anim": "singUP", "name": "up""#]);
    let opened = open("c.json", &text);
    assert_eq!(opened.problems(), [("character/shared-prefix", 3)]);
    assert_eq!(frame_names(&opened, "singUP"), ["up0000", "up miss0000", "up0001"]);
    assert_eq!(after_fixes("c.json", &text), text.replace("\"up\"", "\"up0\""));
    // This could have meant either.
    let vague = text.replace("\"up\"", "\"u\"");
    assert_eq!(open("c.json", &vague).problems(), [("character/shared-prefix", 3)]);
    assert_eq!(after_fixes("c.json", &vague), vague);
}

#[test]
fn a_prefix_that_matches_nothing_is_an_error_with_the_likely_name() {
    let text = psych("", &[IDLE, r#""anim": "singRIGHT", "name": "rihgt""#]);
    let opened = open("c.json", &text);
    assert_eq!(opened.problems(), [("character/no-frames", 3)]);
    assert_eq!(opened.sprite.diagnostics[0].help.as_deref(), Some("did you mean \"right\"?"));
    assert_eq!(opened.sprite.animations[1].count(), 0);
    assert_eq!(after_fixes("c.json", &text), text);
    assert_eq!(
        after_fixes("c.json", &text.replace("rihgt", "Right0 ")),
        text.replace("rihgt", "right0")
    );
}

#[test]
fn indices_that_miss_are_left_out_and_named() {
    let opened = open("c.json", &psych("", &[&format!(r#"{IDLE}, "indices": [9, 1, 2]"#)]));
    assert_eq!(opened.problems(), [("character/missing-index", 2)]);
    assert!(opened.sprite.diagnostics[0].message.contains("no frames 2 and 9"));
    assert_eq!(frame_names(&opened, "idle"), ["idle0001"]);
    let opened = open("c.json", &psych("", &[&format!(r#"{IDLE}, "indices": [9]"#)]));
    assert_eq!(opened.problems(), [("character/no-frames", 2)]);
}

#[test]
fn a_character_needs_an_idle_or_both_dances_unless_it_is_dead() {
    let named = |names: &[&str]| {
        let entries: Vec<_> =
            names.iter().map(|it| format!(r#""anim": "{it}", "name": "idle""#)).collect();
        psych("", &Vec::from_iter(entries.iter().map(String::as_str)))
    };
    assert_eq!(open("c.json", &named(&["danceLeft"])).problems(), [("character/no-idle", 2)]);
    assert_eq!(open("c.json", &named(&["danceLeft", "danceRight"])).problems(), []);
    assert_eq!(open("c.json", &named(&["firstDeath"])).problems(), []);
    assert_eq!(after_fixes("c.json", &named(&["Idle", "singLeft"])), named(&["idle", "singLEFT"]));
}

#[test]
fn of_two_animations_with_one_name_the_last_plays() {
    let opened = open("c.json", &psych("", &[IDLE, r#""anim": "idle", "name": "left""#]));
    assert_eq!(opened.problems(), [("character/duplicate-name", 2)]);
    assert_eq!(frame_names(&opened, "idle"), ["left0000"]);
}

#[test]
fn hand_edited_slips_play_as_meant_and_are_fixed() {
    let clean =
        psych(r#""flip_x": true,"#, &[&format!(r#"{IDLE}, "offsets": [3, 4], "loop": true"#)]);
    for (from, to, code) in [
        ("[3, 4]", "[\"3\", 4]", "character/wrong-type"),
        ("\"loop\": true", "\"loop\": \"true\"", "character/wrong-type"),
        ("[3, 4]", "[3, 4,]", "json/extra-comma"),
        ("[3, 4],", "[3, 4]", "json/missing-comma"),
        ("[3, 4]", "[3, 4]/* x */", "json/comment"),
        ("[3, 4]", "[+3, 4]", "json/bad-value"),
        ("[3, 4]", "[3,\u{a0}4]", "json/odd-space"),
        ("\"offsets\"", "“offsets”", "json/quotes"),
        ("\"offsets\"", "offsets", "json/quotes"),
        ("{\"image", "\u{feff}{\"image", "json/bom"),
        ("\"a\"", "\"a.png\"", "character/sheet-extension"),
    ] {
        let text = clean.replace(from, to);
        let opened = open("c.json", &text);
        assert_eq!(Vec::from_iter(opened.problems().iter().map(|it| it.0)), [code], "{to}");
        assert_eq!(
            opened.json()["animations"],
            open("c.json", &clean).json()["animations"],
            "{to}"
        );
        assert_eq!(after_fixes("c.json", &text), clean, "{to}");
    }
    assert_eq!(after_fixes("c.json", &clean.replace("flip_x", "flipX")), clean);
    let codename =
        r#"<character sprite="a" flipX="true"><anim name="idle" anim="idle"/></character>"#;
    assert_eq!(after_fixes("c.xml", &codename.replace("flipX=\"true", "flipx=\"True")), codename);
}

#[test]
fn a_file_cut_or_missing_any_one_character_is_still_known_and_never_panics() {
    let clean = psych(r#""flip_x": true, "healthicon": "é","#, &[IDLE]);
    let words = clean.find("\"animations\"").unwrap();
    for (at, c) in clean.char_indices().skip(1) {
        open("c.json", &clean[..at]).json();
        let opened = open("c.json", &[&clean[..at], &clean[at + c.len_utf8()..]].concat());
        if "\"{}[],:".contains(c) && !(words..words + 13).contains(&at) {
            assert_eq!(opened.sprite.format, "psych", "without {c} at {at}");
            assert!(opened.sprite.count(Severity::Error) > 0, "without {c} at {at}");
        }
    }
}

#[test]
fn a_mods_other_files_are_passed_over() {
    for (path, text) in [
        ("data/song.json", r#"{"song": {"notes": [], "animations": 1, "image": 2, "frames": 3}}"#),
        ("weeks/week1.json", r#"{"songs": [["a", "dad", [1, 2, 3]]], "weekCharacters": ["dad"]}"#),
        ("stages/s.json", r#"{"objects": [{"image": "a", "animations": [{"anim": "idle"}]}]}"#),
        ("data/stages/s.json", r#"{"props": [{"assetPath": "a", "animations": []}]}"#),
        (
            "images/dialogue/bf.json",
            r#"{"image": "a", "animations": [{"anim": "a", "loop_name": "b"}]}"#,
        ),
        ("data/dialogue/speakers/bf.json", r#"{"assetPath": "a", "animations": []}"#),
        (
            "data/stages/s.xml",
            r#"<stage><sprite name="a" sprite="b"/><character name="bf"/></stage>"#,
        ),
        (
            "data/weeks/characters/bf.xml",
            r#"<character sprite="a"><anim name="idle"/></character>"#,
        ),
        ("data/scores.txt", "tutorial 1 2\nweek 3 4\n"),
        ("a/spritemap1.json", r#"{"ATLAS": {"SPRITES": []}, "meta": {"image": "a.png"}}"#),
    ] {
        let opened = open(path, text);
        if path.starts_with("data/stages/") {
            assert!(opened.sprite.format.ends_with("-stage"), "{path}");
        } else {
            assert_eq!(opened.problems(), [("file/not-a-sprite", 1)], "{path}");
        }
    }
}

#[test]
fn a_short_file_cannot_ask_for_endless_frames_or_animations() {
    let anim = r#"<anim name="idle" indices="0..2000000000"/>"#;
    let opened = open(
        "c.xml",
        &format!(
            "<character sprite='a'>{}</character>",
            anim.replace("/>", "/><anim name='b' indices='9..0'/>")
        ),
    );
    assert!(opened.problems().contains(&("limit/frames", 1)));
    assert_eq!(open("c.json", &psych("", &[IDLE; 1001])).problems(), [("limit/animations", 1002)]);
}

#[test]
fn no_slip_in_any_engines_file_panics_or_has_fixes_that_never_settle() {
    let vslice = r#"{"assetPath": "a", "renderType": "sparrow", "scale": 2, "animations": [
        {"name": "idle", "prefix": "up", "frameIndices": [0, 1], "offsets": [1, 2], "looped": true}]}"#;
    let codename = r#"<character sprite="a" flipX="true"><anim name="idle" anim="up" indices="1..0"/></character>"#;
    for (path, clean) in
        [("c.json", vslice), ("c.xml", codename), ("aOffsets.txt", "idle 1 -2\nsingUP 3 4")]
    {
        for (at, slip) in
            (0..clean.len()).flat_map(|at| ["", "é", "“", "9", "\n"].map(|it| (at, it)))
        {
            let text = [&clean[..at], slip, &clean[at + 1..]].concat();
            open(path, &after_fixes(path, &text)).json();
        }
    }
}
