//! A broken definition is listed with its error, and other files are not.

use super::{PSYCH, fixed, open};
use crate::checking::properties::seeds;
use spritescope::Severity;
use spritescope::fix::Reach;

const VSLICE: &str = include_str!("../../../fuzz/seeds/character/vslice.json");
const CODENAME: &str = include_str!("../../../fuzz/seeds/character/codename.xml");

/// Whether a search lists the file, with an error in it.
fn is_listed_as_broken(path: &str, text: &str) -> bool {
    let sprite = open(path, text).sprite;
    let mut errors = sprite.diagnostics.iter().filter(|it| it.severity == Severity::Error);
    errors.any(|error| &*error.path == path && error.code != "file/not-a-sprite")
}

#[test]
fn a_character_in_its_place_is_listed_wherever_it_is_cut_or_mistyped() {
    for (path, text) in [
        ("m/characters/c.json", PSYCH),
        ("m/data/characters/c.json", VSLICE),
        ("m/data/characters/c.xml", CODENAME),
    ] {
        for length in 0..text.trim_end().len() {
            assert!(is_listed_as_broken(path, &text[..length]), "{:?}", &text[..length]);
        }
        for (at, _) in text.match_indices(['"', ':', '{', '[', '=']) {
            let slipped = [&text[..at], &text[at + 1..]].concat();
            assert!(is_listed_as_broken(path, &slipped), "{slipped}");
        }
        assert_eq!(open(path, "\0\0\0\0").problems(), [("file/damaged", 1)]);
    }
}

#[test]
fn a_definition_anywhere_is_listed_once_enough_of_its_start_is_there() {
    for (parser, seed) in seeds() {
        let text = String::from_utf8_lossy(&seed);
        let ending = match text.trim_start().chars().next() {
            _ if ["spritemap", "dragonfly"].contains(&parser.name) => continue,
            Some('{') => "json",
            Some('<') => "xml",
            _ => continue,
        };
        for length in text.len() / 2..text.trim_end().len() {
            let cut = &text[..length];
            assert!(is_listed_as_broken(&["loose/b.", ending].concat(), cut), "{cut}");
        }
    }
    assert!(is_listed_as_broken("c.json", &PSYCH[..20]));
    assert!(is_listed_as_broken("Animation.json", "{\"A"));
    assert!(is_listed_as_broken("a.json", "{\"fra"));
    assert!(is_listed_as_broken("b.atlas", "b.png\nsize: 64,"));
    assert!(is_listed_as_broken("ship.txt", "<HEADER>\nfra"));
    assert!(is_listed_as_broken("ship-spr.txt", "2\n3\n"));
}

#[test]
fn other_broken_files_are_not_sprites() {
    for (path, text) in [
        ("m/data/song/song.json", "{\"song\": {\"player1\": \"bf\", \"notes\": ["),
        ("m/weeks/week.json", "{\"songs\": [[\"A\", \"dad\""),
        ("m/characters/list.json", "[\"bf\", \"gf\"]"),
        ("m/characters/readme.txt", "Put your characters here."),
        ("colours.txt", "sky = 120,200,255,255\nsea = 0, 0, 255, 255\n"),
        ("README.txt", "# Sprites\n1\n1\n1\n5\nred\no\n"),
        ("tips.txt", "Start with this:\n\n1\n1\n1\n5\nred\no\n"),
    ] {
        assert_eq!(open(path, text).problems(), [("file/not-a-sprite", 1)], "{path}");
    }
}

#[test]
fn a_stage_that_is_cut_short_is_a_broken_stage() {
    let text = "<stage zoom=\"1\"><character x=\"1\"/><sprite name=\"a\"";
    let opened = open("m/data/stages/s.xml", text);
    assert_eq!(opened.sprite.format, "codename-stage");
    assert!(opened.problems().contains(&("xml/cut-short", 1)));
}

#[test]
fn a_merge_conflict_is_named_in_every_format() {
    for (parser, seed) in seeds().into_iter().filter(|(parser, _)| parser.name != "image") {
        let text = String::from_utf8(seed).unwrap();
        let lines: Vec<_> = text.split_inclusive('\n').collect();
        for at in [0, lines.len() / 2] {
            let (before, line, after) = (lines[..at].concat(), lines[at], lines[at + 1..].concat());
            let text = format!("{before}<<<<<<< HEAD\n{line}=======\n{line}>>>>>>> main\n{after}");
            let problems = parser.open(text.as_bytes()).problems();
            assert_eq!(problems.first(), Some(&("file/merge-conflict", at + 1)), "{text}");
            assert_eq!(parser.fixed(text.as_bytes(), Reach::All), text.as_bytes());
        }
    }
    let arrows = "1\n9\n3\n5\nred\n<<<<<<< a\n=======  \n>>>>>>> b\n";
    assert_eq!(open("arrows.txt", arrows).problems(), []);
}

#[test]
fn actions_in_a_forks_wrapper_play_with_an_error_and_are_left() {
    let text =
        "(supertux-sprite\n (actions\n  (action (name \"a\") (images \"a.png\" \"a.png\"))))\n";
    let opened = open("a.sprite", text);
    assert_eq!(opened.problems(), [("supertux/wrapped-actions", 2)]);
    assert_eq!(opened.sprite.animations[0].count(), 2);
    assert_eq!(fixed(Reach::All, "a.sprite", text), text);
}

#[test]
fn a_libgdx_atlas_with_lone_carriage_returns_plays_and_is_fixed() {
    let text = include_str!("../../../fuzz/seeds/libgdx/old.atlas").trim_end();
    let mac = text.replace('\n', "\r");
    assert_eq!(open("a.atlas", &mac).problems(), [("libgdx/line-ends", 1)]);
    assert_eq!(fixed(Reach::Certain, "a.atlas", &mac), text);
}
