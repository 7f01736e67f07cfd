//! Real sprites, against what the 0.7 loader made of them.

use crate::host::{self, numbers};
use serde_json::Value;
use spritescope::Severity;
use std::fs;

/// Actions that are still read after an error stops the game, with their frame counts.
const KEPT_AFTER_AN_ERROR: [(&str, &str, usize); 1] =
    [("handmade/unused-keys.sprite", "surface-file", 1)];

/// The corpus folder, and a line of the engine's results for each sprite.
fn expected() -> Option<(String, Vec<Value>)> {
    let folder = host::corpus("supertux")?;
    let lines = fs::read_to_string(format!("{folder}/EXPECTED.jsonl")).unwrap();
    let sprites: Vec<Value> =
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!sprites.is_empty());
    Some((folder, sprites))
}

fn assert_action(ours: &Value, theirs: &Value, root: &str, at: &str) {
    // The engine counts in 32-bit floats.
    let close = |a: f64, b: f64| (a - b).abs() < 1e-3;
    assert!(close(ours["fps"].as_f64().unwrap(), theirs["fps"].as_f64().unwrap()), "{at}: fps");
    let passes = theirs["loops"].as_u64();
    assert_eq!((ours["loops"].as_u64(), &ours["loop"]), (passes, &passes.is_none().into()), "{at}");
    assert_eq!(ours["loopFrom"].as_u64().unwrap_or(0) + 1, theirs["loop_frame"], "{at}");
    let (hitbox, wanted) = (numbers(&ours["hitbox"]), numbers(&theirs["hitbox"]));
    assert!(hitbox.iter().zip(&wanted).all(|(&a, &b)| close(a, b)), "{at}: {hitbox:?}");
    let (frames, wanted) =
        (ours["frames"].as_array().unwrap(), theirs["frames"].as_array().unwrap());
    assert_eq!(frames.len(), wanted.len(), "{at}");
    for (frame, wanted) in frames.iter().zip(wanted) {
        let [w, h, across, down] = [1, 2, 3, 4].map(|index| wanted[index].as_f64().unwrap());
        let quad = &frame["quads"][0];
        assert_eq!(quad["image"], format!("{root}{}", wanted[0].as_str().unwrap()), "{at}");
        assert_eq!(numbers(&frame["box"]), [w, h], "{at}");
        assert_eq!(numbers(&frame["origin"]), hitbox[..2], "{at}");
        let matrix = [1.0 - 2.0 * across, 0.0, 0.0, 1.0 - 2.0 * down, across * w, down * h];
        assert_eq!(numbers(&quad["matrix"]), matrix, "{at}");
    }
}

#[test]
fn every_action_is_the_engines_and_no_sound_file_has_an_error() {
    let Some((folder, sprites)) = expected() else { return };
    for theirs in sprites {
        let path = theirs["path"].as_str().unwrap();
        let root = format!("{folder}/{}/", theirs["root"].as_str().unwrap()).replace("/./", "/");
        let opened = host::on_disk(&format!("{folder}/{path}"));
        let (ours, actions) = (opened.json(), theirs["actions"].as_object().unwrap());
        assert_eq!(opened.sprite.format, "supertux", "{path}");
        assert_eq!(opened.sprite.animations.len(), actions.len(), "{path}");
        for (name, action) in actions {
            let index = opened.sprite.find(name).unwrap_or_else(|| panic!("{path}: no {name}"));
            match KEPT_AFTER_AN_ERROR.iter().find(|kept| (kept.0, kept.1) == (path, name)) {
                Some(kept) => assert_eq!(opened.sprite.animations[index].count(), kept.2),
                None => assert_action(
                    &ours["animations"][index],
                    action,
                    &root,
                    &format!("{path}: {name}"),
                ),
            }
        }
        let drawable = actions.values().all(|action| action["frames"][0].is_array());
        let sound = theirs["loads"] == true && theirs["images_complete"] == true && drawable;
        let errors = opened.sprite.count(Severity::Error);
        assert_eq!(errors == 0, sound, "{path}: {:?}", opened.problems());
    }
}

#[test]
fn only_the_three_slips_are_said_to_mirror_the_wrong_action() {
    let Some((folder, sprites)) = expected() else { return };
    let paths = sprites.iter().map(|it| it["path"].as_str().unwrap());
    let has_slip = |path: &&str| {
        let opened = host::on_disk(&format!("{folder}/{path}"));
        opened.problems().iter().any(|it| it.0 == "supertux/mirror-source")
    };
    let mut names = Vec::from_iter(paths.filter(has_slip).filter_map(|it| it.rsplit('/').next()));
    names.sort_unstable();
    assert_eq!(names, ["brownfish.sprite", "corrupted_brownfish.sprite", "fatbat.sprite"]);
}
