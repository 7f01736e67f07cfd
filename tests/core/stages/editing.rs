//! Edits to a stage: what they write, and that they write nothing else.

use super::*;
use crate::editing::Desk;
use serde_json::{Value, json};
use spritescope::Grip;

fn desk(path: &str, text: &str) -> Desk {
    art().iter().fold(Desk::new(path, text), |desk, (path, bytes)| desk.with(path, bytes))
}

fn edited(path: &str, text: &str, edit: Value) -> String {
    let desk = desk(path, text);
    let mut files = desk.open().files;
    // The page has read every atlas, to list it.
    crate::host::set_text(&mut files, "m/images/sheet.xml", ATLAS.into());
    let edit = serde_json::from_value(json!({"format": {"stage": edit}})).unwrap();
    let edited = spritescope::edit::edit(&mut files, &desk.subject, &edit).unwrap();
    assert_eq!(&*edited.path, path);
    String::from_utf8(edited.bytes).unwrap()
}

fn names(path: &str, text: &str) -> Vec<String> {
    let opened = open(path, text);
    assert_eq!(opened.problems(), [], "{text}");
    opened.sprite.stage.unwrap().stage.items.iter().map(|it| it.name.clone()).collect()
}

/// A stage of each engine at zoom 0.5, with the props `a` and `b` and its three slots.
fn stages() -> [(&'static str, String); 3] {
    let own = |name| {
        format!(r#""type": "sprite", "name": "{name}", "image": "card", "x": 11.50, "y": 22"#)
    };
    let prop = |name| format!(r#""name": "{name}", "assetPath": "card", "position": [11.50,22]"#);
    let codename = "<stage zoom='0.5'>\r\n  <!-- a -->\r\n  <sprite name='a' sprite='card' x='11.50' y='22'/>\r\n  \
        <sprite name='b' sprite='card' scale='2'>\r\n  </sprite>\r\n  <dad/>\r\n</stage>";
    [
        (PSYCH, psych(&[&own("a"), &own("b")]).replace("Zoom\": 1", "Zoom\": 0.5")),
        (VSLICE, vslice(&[&prop("a"), &prop("b")]).replacen('{', "{\"cameraZoom\": 0.5, ", 1)),
        (CODENAME, codename.into()),
    ]
}

#[test]
fn a_dragged_prop_reopens_in_the_same_place_with_no_other_byte_changed() {
    for (path, text) in stages() {
        let text = ["\u{FEFF}", &text].concat();
        let mut scene = scene_of(open(path, &text).sprite.into(), Cast::default(), MIDDLE);
        let by = scene.drag(Grip::Item(0), [0.1, -20.0]);
        let after = edited(path, &text, json!({"move": {"item": 0, "by": by}}));
        assert_eq!(after, text.replacen("22", "-18", 1));
        let reopened = scene_of(open(path, &after).sprite.into(), Cast::default(), MIDDLE);
        assert_eq!(drawn(&reopened)[0].frame, drawn(&scene)[0].frame);
    }
}

#[test]
fn a_slot_a_character_and_a_camera_reopen_where_they_were_dragged() {
    let role = Role::Player;
    for ((path, text), character) in stages().into_iter().zip(CHARACTERS) {
        let show = |text: &str, own: &str| {
            let stage = Rc::new(open(path, text).sprite);
            scene_of(stage.clone(), cast_of(&stage, role, (character.0, own)), MIDDLE)
        };
        let item = show(&text, character.1).staging().unwrap().slot_of(role);
        for grip in [
            Grip::Item(item),
            Grip::Camera(role),
            Grip::Character(role),
            Grip::CharacterCamera(role),
        ] {
            let mut scene = show(&text, character.1);
            let place = |scene: &Scene| scene.grip_bounds(grip).unwrap().to_array();
            let (before, by) = (place(&scene), scene.drag(grip, [30.0, -15.0]));
            let in_stage = |edit| show(&edited(path, &text, edit), character.1);
            let in_own = |edit| show(&text, &edited(character.0, character.1, edit));
            let reopened = match grip {
                Grip::Item(_) => in_stage(json!({"move": {"item": item, "by": by}})),
                Grip::Camera(_) => in_stage(json!({"moveCamera": {"item": item, "by": by}})),
                Grip::Character(_) => in_own(json!({"moveCharacter": by})),
                Grip::CharacterCamera(_) => in_own(json!({"moveCharacterCamera": by})),
            };
            let wanted = [before[0] + 30.0, before[1] - 15.0, before[2], before[3]];
            assert_near(&place(&scene), &wanted, 1e-6, &format!("{grip:?} on {path}"));
            assert_near(&place(&reopened), &wanted, 1e-6, &format!("{grip:?} on {path}, reopened"));
        }
    }
}

#[test]
fn any_item_can_be_put_anywhere_in_the_order() {
    let bare = (PSYCH, psych(&[]).split(",\n").next().unwrap().to_owned() + "}");
    for (path, text) in stages().into_iter().chain([bare]) {
        let before = names(path, &text);
        for (item, to) in
            (0..before.len()).flat_map(|item| (0..before.len()).map(move |to| (item, to)))
        {
            let mut wanted = before.clone();
            let moved = wanted.remove(item);
            wanted.insert(to, moved);
            let after = edited(path, &text, json!({"order": {"item": item, "to": to}}));
            assert_eq!(names(path, &after), wanted, "{after}");
        }
    }
}

#[test]
fn a_prop_is_added_behind_the_characters_and_removing_it_restores_the_file() {
    for (path, text) in stages() {
        for (file, size) in [("card", [200.0, 100.0]), ("sheet", [40.0, 20.0])] {
            let edit =
                json!({"add": {"file": format!("m/images/{file}.png"), "position": [640, 360]}});
            let after = edited(path, &text, edit);
            assert_eq!(names(path, &after)[2], file);
            let scene = scene_of(open(path, &after).sprite.into(), Cast::default(), MIDDLE);
            assert_eq!(drawn(&scene)[2].frame, [640.0, 360.0, size[0] / 2.0, size[1] / 2.0]);
            assert_eq!(edited(path, &after, json!({"remove": {"item": 2}})), text);
        }
    }
}

#[test]
fn the_first_prop_of_a_bare_stage_leaves_its_characters_drawn() {
    let psych = psych(&[]).split(",\n").next().unwrap().to_owned() + "}";
    for (path, text) in [(PSYCH, &*psych), (VSLICE, &vslice(&[])), (CODENAME, "<stage/>")] {
        let after =
            edited(path, text, json!({"add": {"file": "m/images/card.png", "position": [0, 0]}}));
        assert_eq!(names(path, &after)[0], "card");
        let built = open(path, &after).sprite.stage.unwrap();
        assert_eq!(built.stage.items.iter().filter(|it| it.placement.visible).count(), 4);
    }
}

#[test]
fn scale_and_scroll_are_written_as_each_engine_spells_them() {
    let [(_, psych), (_, vslice), (_, codename)] = stages();
    for (path, text, field, to, old, new) in [
        (
            PSYCH,
            &psych,
            "scale",
            [2.0, 3.0],
            "22},\n{\"type\": \"gf",
            "22, \"scale\": [2, 3]},\n{\"type\": \"gf",
        ),
        (VSLICE, &vslice, "scroll", [0.5, 1.0], "22]}\n]", "22], \"scroll\": [0.5, 1]}\n]"),
        (CODENAME, &codename, "scale", [3.0, 3.0], "scale='2'", "scale='3'"),
        (CODENAME, &codename, "scale", [2.0, 3.0], "scale='2'", "scale='2' scaley='3'"),
        (CODENAME, &codename, "scroll", [0.0, 0.0], "scale='2'", "scale='2' scroll='0'"),
    ] {
        assert_eq!(
            edited(path, text, json!({field: {"item": 1, "to": to}})),
            text.replace(old, new)
        );
    }
}

#[test]
fn what_cannot_be_written_is_refused_with_the_reason() {
    let [(_, psych), ..] = stages();
    let sized = "<stage>\n<sprite name='a' sprite='card' graphicSize='9'/></stage>";
    for (path, text, edit, word) in [
        (PSYCH, &*psych, json!({"scale": {"item": 2, "to": [2, 2]}}), "cannot scale"),
        (PSYCH, &psych, json!({"remove": {"item": 2}}), "cannot be removed"),
        (PSYCH, &psych, json!({"remove": {"item": 9}}), "no longer there"),
        (
            PSYCH,
            &psych,
            json!({"add": {"file": "n/card.png", "position": [0, 0]}}),
            "\"images\" folder",
        ),
        (PSYCH, &psych[..psych.len() - 30], json!({"remove": {"item": 0}}), "syntax"),
        (CODENAME, sized, json!({"scale": {"item": 0, "to": [2, 2]}}), "line 2 of s.xml"),
    ] {
        let reason = desk(path, text).refusal("stage", edit);
        assert!(reason.contains(word), "{reason}");
    }
}
