//! Packer atlases.

use crate::host::{self, Opened, numbers};
use spritescope::{Facing, Severity};

const SHUFFLED: &str = include_str!("../fixtures/packer/shuffled.txt");

fn open(text: impl AsRef<[u8]>) -> Opened {
    host::dropped(&[("a.txt", text.as_ref()), ("a.png", &host::png(64, 64))])
}

fn after_fixes(text: impl AsRef<[u8]>) -> String {
    String::from_utf8(host::fixed(&[("a.txt", text.as_ref()), ("a.png", &host::png(64, 64))]))
        .unwrap()
}

#[test]
fn frames_play_in_the_order_of_their_numbers() {
    let hop = open(SHUFFLED).animation("slime hop");
    let frames = hop["frames"].as_array().unwrap().iter();
    let rects: Vec<_> = frames.map(|frame| numbers(&frame["quads"][0]["rect"])).collect();
    assert_eq!(rects, [0.0, 16.0, 32.0].map(|x| [x, 0.0, 16.0, 12.0]));
    assert_eq!(numbers(&hop["frames"][0]["box"]), [16.0, 12.0]);
}

#[test]
fn what_the_game_forgives_is_not_reported() {
    for text in ["a = 1 2 3 4\r\nb = 1 2 3 4\r\n", "\n\n a=1 2 3 4 \n\rb  =  1, 2, 3, 4\n\n"] {
        let opened = open(text);
        assert_eq!(opened.problems(), [], "{text:?}");
        assert_eq!(
            numbers(&opened.animation("b")["frames"][0]["quads"][0]["rect"]),
            [1.0, 2.0, 3.0, 4.0]
        );
    }
}

#[test]
fn a_slip_with_a_certain_fix_plays_as_meant_and_is_fixed() {
    let sound = "a0 = 1 2 3 4\na1 = 5 6 3 4\n";
    for (text, problem) in [
        (sound.replacen("4\n", "4\n \n\n", 1).into_bytes(), ("packer/blank-line", 2)),
        (sound.replace("6 ", "6  ").into_bytes(), ("packer/spacing", 2)),
        (sound.replace("6 ", "6\t").into_bytes(), ("packer/spacing", 2)),
        (sound.replacen("4\n", "4\r", 1).into_bytes(), ("packer/line-ending", 1)),
        (format!("\u{feff}{sound}").into_bytes(), ("packer/bom", 1)),
        (host::utf16(sound), ("atlas/utf-16", 1)),
    ] {
        assert_eq!(open(&text).problems(), [problem]);
        assert_eq!(open(&text).json()["animations"], open(sound).json()["animations"]);
        assert_eq!(after_fixes(text), sound);
    }
}

#[test]
fn a_bad_line_is_named_and_the_rest_plays() {
    for (line, code) in [
        ("# the end", "packer/bad-line"),
        ("b = 1 2 3", "packer/bad-numbers"),
        ("b =", "packer/bad-numbers"),
        ("b=c = 1 2 3 4", "packer/equals-in-name"),
        ("b = 1 2.5 3 4", "packer/ignored-text"),
        ("b = 1 2 3 4 5", "packer/ignored-text"),
        ("a = 0 0 1 1", "atlas/duplicate-name"),
        ("b = 62 0 4 4", "atlas/past-edge"),
    ] {
        let opened = open(format!("a = 1 2 3 4\n{line}"));
        assert_eq!(opened.problems(), [(code, 2)], "{line}");
        assert_eq!(opened.sprite.animations[0].count(), 1);
    }
}

#[test]
fn other_text_is_not_taken_for_an_atlas_even_beside_an_image() {
    for text in
        ["idle 0 0\nsingUP -6 50", "a.png\nsize: 8,8\nb\n  xy: 1, 1", "volume = 10\nsize = 8 8", ""]
    {
        assert_ne!(open(text).sprite.format, "packer", "{text}");
    }
}

#[test]
fn too_many_frames_are_refused() {
    assert_eq!(open("a = 0 0 1 1\n".repeat(200_001)).problems(), [("limit/frames", 200_001)]);
}

#[test]
fn every_line_of_the_corpus_files_is_one_frame() {
    let Some(folder) = host::corpus("sparrow") else { return };
    let spirit = &["idle spirit", "spirit down", "left", "right", "up"][..];
    for (path, names) in [
        ("kade/spirit.txt", spirit),
        ("psych/images/characters/spirit.txt", spirit),
        ("kade/weebTrees.txt", &["trees"]),
        ("flixel-demos/spritesheetpacker/1.txt", &["grass", "pirate", "wabbit_alpha"]),
    ] {
        let path = format!("{folder}/{path}");
        let sprite = host::on_disk(&path).sprite;
        assert_eq!((sprite.format, sprite.count(Severity::Error)), ("packer", 0), "{path}");
        assert_eq!(sprite.animations.iter().map(|each| &each.name).collect::<Vec<_>>(), names);
        let frames = sprite.animations.iter().flat_map(|each| each.frames(Facing::SOUTH));
        let written = frames.map(|frame| {
            let [x, y, w, h] = frame.quads()[0].rect.to_array();
            format!("{} = {x} {y} {w} {h}", frame.name)
        });
        let text = std::fs::read_to_string(&path).unwrap();
        let (mut found, mut lines): (Vec<_>, Vec<_>) =
            (written.collect(), text.trim().lines().collect());
        found.sort();
        lines.sort();
        assert_eq!(found, lines, "{path}");
    }
}
