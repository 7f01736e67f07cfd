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

#[test]
fn vslice_characters_stand_where_the_game_drew_them() {
    let Some(folder) = host::corpus("stages") else { return };
    let read = |path: &str| fs::read(format!("{folder}/{path}")).unwrap();
    let json = |path: &str| serde_json::from_slice::<serde_json::Value>(&read(path)).unwrap();
    let run = json("engine/vslice-billy.json");
    let (stage, view) = (json(run["stage"].as_str().unwrap()), &run["views"]["opponent"]);
    let (zoom, scroll) = (view["zoom"].as_f64().unwrap(), host::numbers(&view["scroll"]));
    for (id, sheet, animation, slot) in [
        ("dad", "DADDY_DEAREST", "idle", Slot::Opponent),
        ("bf", "BOYFRIEND", "idle", Slot::Player),
        ("gf", "GF_assets", "danceLeft", Slot::Opponent),
    ] {
        let files = [
            ("c.json", &read(&format!("engine/vslice-cast/data/characters/made-{id}.json"))[..]),
            (
                &format!("{sheet}.xml"),
                &read(&format!("../sparrow/psych/images/characters/{sheet}.xml")),
            ),
            (&format!("{sheet}.png"), &host::png(8192, 8192)),
        ];
        let options = Options { slot, ..Options::default() };
        let Opened { sprite, .. } = host::in_memory(Access::Given, &files, &options);
        let drawn = view["drawn"].as_array().unwrap().iter().find(|it| it["name"] == id).unwrap();
        let mut frames = sprite.animations[sprite.find(animation).unwrap()].frames(Facing::SOUTH);
        let frame = frames.find(|frame| drawn["frame"] == *frame.name).unwrap();
        let own = frame.placement().bounds(frame.quads()[0].bounds()).to_array();
        let position = host::numbers(&stage["characters"][id]["position"]);
        for (axis, middle) in [640.0, 360.0].into_iter().enumerate() {
            let world =
                (host::numbers(&drawn["rect"])[axis] - middle) / zoom + middle + scroll[axis];
            assert!((position[axis] + own[axis] - world).abs() < 0.01, "{id}: {own:?}, {world}");
        }
    }
}
