//! Real characters, found on disk as the command line finds them.

use super::*;
use spritescope::Severity;
use std::fs;

#[test]
fn every_real_character_finds_its_sheet_and_frames_for_every_animation() {
    let Some(folder) = host::corpus("sparrow") else { return };
    for (inner, ending, format, count) in [
        ("psych/characters", ".json", "psych", 15),
        ("codename/data/characters", ".xml", "codename", 8),
        ("kade", "Offsets.txt", "kade", 10),
        ("synthetic", "vslice-tiny.json", "vslice", 1),
    ] {
        let entries = fs::read_dir(format!("{folder}/{inner}")).unwrap().flatten();
        let names = entries.map(|entry| entry.file_name().into_string().unwrap());
        let names: Vec<_> = names.filter(|name| name.ends_with(ending)).collect();
        assert_eq!(names.len(), count);
        for name in names {
            let Opened { sprite, .. } = host::on_disk(&format!("{folder}/{inner}/{name}"));
            let errors = sprite.diagnostics.iter().filter(|it| it.severity == Severity::Error);
            assert_eq!(Vec::from_iter(errors.map(|it| &it.message)), [""; 0], "{name}");
            assert_eq!(sprite.format, format, "{name}");
            assert!(sprite.animations.len() > 1, "{name}");
            assert!(sprite.animations.iter().all(|it| it.count() > 0), "{name}");
        }
    }
}

#[test]
fn kades_guesses_are_the_original_games_prefixes() {
    let Some(folder) = host::corpus("sparrow/kade") else { return };
    for (character, animation, first) in [
        ("bf-christmas", "singLEFT", "BF NOTE LEFT0000"),
        ("bf-christmas", "hey", "BF HEY!!0000"),
        ("bf-pixel", "singUPmiss", "BF UP MISS instance 10000"),
        ("mom", "singLEFT", "Mom Left Pose0000"),
        ("mom", "singRIGHT", "Mom Pose Left0000"),
        ("pico", "singLEFT", "Pico Note Right0000"),
        ("senpai", "idle", "Senpai Idle instance 10000"),
        ("spirit", "singDOWN", "spirit down_0"),
        ("spooky", "danceRight", "spooky dance idle0008"),
    ] {
        let opened = host::on_disk(&format!("{folder}/{character}Offsets.txt"));
        assert_eq!(frame_names(&opened, animation)[0], first);
    }
}
