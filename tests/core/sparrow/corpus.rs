//! Real files, against what HaxeFlixel 6.2.0 loads from them.

use crate::host::{self, Opened, numbers};
use serde_json::Value;
use spritescope::{Facing, Frame, Severity};
use std::fs;

/// Every frame of the guessed animations, in the file's order.
fn in_file_order(opened: &Opened) -> Vec<Frame> {
    let animations = opened.sprite.animations.iter();
    let frames = animations.flat_map(|animation| animation.frames(Facing::SOUTH));
    let mut frames: Vec<_> = frames.map(|frame| frame.into_owned()).collect();
    frames.sort_by_key(|frame| frame.location.as_ref().unwrap().span.start);
    frames
}

fn assert_frame(path: &str, frame: &Frame, [name, rect, size, matrix]: [&Value; 4]) {
    let place = format!("{path}: {name}");
    assert_eq!(Some(&*frame.name), name.as_str(), "{place}");
    assert_eq!(frame.size[..], numbers(size), "{place}");
    assert_eq!(frame.origin, [0.0; 2], "{place}");
    let quads = frame.quads().iter();
    let quads: Vec<_> =
        quads.map(|quad| (quad.rect.to_array().to_vec(), quad.matrix.0.to_vec())).collect();
    let is_blank = numbers(rect)[2..].contains(&0.0);
    let expected = if is_blank { vec![] } else { vec![(numbers(rect), numbers(matrix))] };
    assert_eq!(quads, expected, "{place}");
}

fn errors(opened: &Opened) -> Vec<&'static str> {
    let errors = opened.sprite.diagnostics.iter().filter(|each| each.severity == Severity::Error);
    errors.map(|each| each.code).collect()
}

#[test]
fn every_real_frame_is_the_engines_and_no_file_gets_an_error() {
    let Some(folder) = host::corpus("sparrow") else { return };
    let lines = fs::read_to_string(format!("{folder}/EXPECTED.jsonl")).unwrap();
    assert!(lines.lines().count() > 200);
    for line in lines.lines() {
        let expected: Value = serde_json::from_str(line).unwrap();
        let path = expected["path"].as_str().unwrap();
        let opened = host::on_disk(&format!("{folder}/{path}"));
        assert_eq!(opened.sprite.format, "sparrow", "{path}");
        let (frames, wanted) = (in_file_order(&opened), expected["frames"].as_array().unwrap());
        assert_eq!(frames.len(), wanted.len(), "{path}");
        for (frame, wanted) in frames.iter().zip(wanted) {
            assert_frame(path, frame, [0, 1, 2, 3].map(|index| &wanted[index]));
        }
        let size = opened.sprite.images[0].size().map(Vec::from);
        assert_eq!(
            size,
            expected["image_size"].as_array().map(|_| numbers(&expected["image_size"]))
        );
        let allowed: &[&str] = if size.is_some() { &[] } else { &["image/missing"] };
        assert_eq!(errors(&opened), allowed, "{path}");

        let has_trait = |name: &str| expected["traits"].as_array().unwrap().contains(&name.into());
        let has_code = |code| opened.problems().iter().any(|&(found, _)| found == code);
        let is_in_mod = path.starts_with("psych/") || path.starts_with("codename/");
        for (oddity, code) in [
            ("malformed", "xml/not-strict"),
            ("dup-names", "atlas/duplicate-name"),
            ("outside-image", "atlas/past-edge"),
            ("over4096", "atlas/large-sheet"),
            ("pivot", "sparrow/pivot"),
            ("positive-frameXY", "sparrow/positive-trim"),
        ] {
            let is_expected = has_trait(oddity) && !(is_in_mod && oddity == "pivot");
            assert_eq!(has_code(code), is_expected, "{path}: {code}");
        }
        if has_trait("prefix-clash") {
            let is_characters = is_in_mod && path.contains("/characters/");
            assert_eq!(has_code("atlas/shared-prefix"), !is_characters, "{path}");
        }
    }
}

#[test]
fn synthetic_frames_are_the_engines_but_for_flips_and_files_it_refuses() {
    /// Their flips are shown, though the game ignores them.
    const FLIPS_HONOURED: [&str; 2] = ["tiny.xml", "utf8-declared-utf16.xml"];
    /// They play, though the game throws: the error, and how many frames.
    const REFUSED: [(&str, &str, usize); 2] =
        [("utf16le.xml", "atlas/utf-16", 8), ("v1.xml", "sparrow/v1", 1)];
    let Some(folder) = host::corpus("sparrow/synthetic") else { return };
    let all: Value =
        serde_json::from_slice(&fs::read(format!("{folder}/expected.json")).unwrap()).unwrap();
    for (name, expected) in all.as_object().unwrap() {
        let opened = host::on_disk(&format!("{folder}/{name}"));
        let frames = in_file_order(&opened);
        let Some(expected) = expected.as_array() else {
            let &(_, code, count) = REFUSED.iter().find(|refused| refused.0 == name).unwrap();
            assert_eq!((errors(&opened), frames.len()), (vec![code], count), "{name}");
            continue;
        };
        assert_eq!((errors(&opened), frames.len()), (vec![], expected.len()), "{name}");
        let matrix = if FLIPS_HONOURED.contains(&name.as_str()) {
            "matrix_flips_honoured"
        } else {
            "matrix_in_game"
        };
        for (frame, wanted) in frames.iter().zip(expected) {
            assert_frame(name, frame, ["name", "rect", "box", matrix].map(|key| &wanted[key]));
        }
    }
}
