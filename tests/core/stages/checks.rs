//! What is said of a stage, and where its images are looked for.

use super::*;
use crate::host::{dropped, fixed, followed, utf16};

const CARD: &str = r#""type": "sprite", "name": "a", "x": 0, "y": 0, "image": "card""#;

#[test]
fn each_mistake_is_reported_on_its_line() {
    let animated =
        |rest: &str| psych(&[&format!("{}, {rest}", CARD.replace("sprite", "animatedSprite"))]);
    let at = r#""position": [0, 0], "assetPath": "#;
    for (path, text, wanted) in [
        (PSYCH, psych(&[CARD, &CARD.replace("card", "gone")]), ("image/missing", 4)),
        (PSYCH, psych(&[&CARD.replace("card", "Card")]), ("image/case", 3)),
        (PSYCH, psych(&[&CARD.replace("sprite", "image")]), ("stage/unknown-type", 3)),
        (PSYCH, psych(&[CARD]).replace("\"scroll\": [1, 1], ", ""), ("stage/missing-field", 3)),
        (PSYCH, psych(&[CARD]).replace("FFFFFF", "FFF"), ("stage/bad-colour", 3)),
        (PSYCH, psych(&[CARD]).replace("\"x\": 0", "\"x\": \"0\""), ("stage/wrong-type", 3)),
        (
            PSYCH,
            psych(&[]).replace("\"opponent\": [100, 100]", "\"a\": 1"),
            ("stage/missing-field", 1),
        ),
        (PSYCH, psych(&[]).replace("{\"type\": \"dad\"}, ", ""), ("stage/hidden", 3)),
        (PSYCH, animated(r#""animations": []"#), ("stage/missing-sheet", 3)),
        (
            PSYCH,
            animated(r#""image": "sheet", "animations": [{"anim": "a", "name": "x"}]"#),
            ("stage/no-frames", 3),
        ),
        (PSYCH, String::new(), ("json/empty", 1)),
        (VSLICE, vslice(&[r#""assetPath": "card""#]), ("stage/missing-field", 2)),
        (VSLICE, vslice(&[]).replace("1.0.0", "2.0.0"), ("stage/version", 1)),
        (VSLICE, vslice(&[&format!("{at}\"card\",")]), ("json/extra-comma", 2)),
        (VSLICE, vslice(&[&format!("{at}\"card\", \"zindex\": 1")]), ("stage/unknown-field", 2)),
        (CODENAME, "<stage>\n<sprite sprite=\"card\"/></stage>".into(), ("stage/missing-field", 2)),
        (CODENAME, "<stage>\n<use-extension script=\"a\"/></stage>".into(), ("stage/script", 2)),
        (
            CODENAME,
            "<stage folder=\"x\">\n<sprite name=\"a\" sprite=\"card\"/></stage>".into(),
            ("image/missing", 2),
        ),
    ] {
        assert_eq!(open(path, &text).problems(), [wanted], "{text}");
    }
}

#[test]
fn psych_takes_comments_and_any_way_of_saving() {
    let text = psych(&[CARD]).replace("\n", " // why\r\n").replace("}]}", "},]}");
    assert_eq!(open(PSYCH, &text).problems(), []);
    let saved = dropped(&[(PSYCH, &utf16(&text)), ("m/images/card.png", &png(1, 1))]);
    assert!(saved.sprite.stage.unwrap().props[0].is_some());
}

#[test]
fn a_name_in_the_wrong_case_or_with_an_extension_is_fixed() {
    for wrong in ["Card", "card.png"] {
        let text = psych(&[&CARD.replace("card", wrong)]);
        let after = fixed(&[(PSYCH, text.as_bytes()), ("m/images/card.png", &png(1, 1))]);
        assert_eq!(String::from_utf8(after).unwrap(), psych(&[CARD]));
    }
}

#[test]
fn images_are_looked_for_in_each_engines_order() {
    let used = |stage: (&str, &str), images: &[&str]| {
        let png = png(1, 1);
        let rest = images.iter().map(|path| (*path, &png[..]));
        let files = Vec::from_iter([(stage.0, stage.1.as_bytes())].into_iter().chain(rest));
        let sprite = dropped(&files).sprite;
        sprite.missing().next().is_none().then(|| sprite.images[0].path().to_string())
    };
    let psych = psych(&[CARD]).replacen('{', "{\"directory\": \"week2\", ", 1);
    let vslice = vslice(&[r#""position": [0, 0], "assetPath": "card""#]).replacen(
        '{',
        "{\"directory\": \"week2\", ",
        1,
    );
    let game =
        ["g/mods/m/images", "g/mods/images", "g/assets/week2/images", "g/assets/shared/images"];
    for (stage, folders) in [
        (("g/mods/m/stages/s.json", &*psych), &game[..]),
        ((VSLICE, &vslice), &["m/week2/images", "m/shared/images", "m/images"]),
    ] {
        let mut images = Vec::from_iter(folders.iter().map(|it| format!("{it}/card.png")));
        // The game never loads another week's folder.
        images.extend(
            ["g/assets/week1/images/card.png", "g/mods/m/images/other.png"].map(String::from),
        );
        for first in 0..=folders.len() {
            let found = used(stage, &Vec::from_iter(images[first..].iter().map(String::as_str)));
            assert_eq!(found.as_ref(), images[..folders.len()].get(first));
        }
    }
}

#[test]
fn a_stage_on_the_web_finds_its_art_by_asking() {
    let text =
        r#"<stage><sprite name="a" sprite="card"/><sprite name="b" sprite="sheet"/></stage>"#;
    let art = art();
    let rest = art.iter().map(|(path, bytes)| (&**path, &**bytes));
    let files = Vec::from_iter([(CODENAME, text.as_bytes())].into_iter().chain(rest));
    let opened = in_memory(Access::Web, &files, &Options::default());
    assert_eq!(opened.problems(), []);
    assert_eq!(opened.sprite.stage.unwrap().props.iter().flatten().count(), 2);
}

#[test]
fn a_script_without_a_json_is_a_stage_and_one_beside_a_json_is_not() {
    let (script, pack) =
        (("m/stages/s.lua", &b"function onCreate() end"[..]), ("m/pack.json", &b"{}"[..]));
    assert_eq!(followed(&[script, pack]).sprite.format, "psych-stage");
    assert_eq!(followed(&[script, pack, (PSYCH, b"{}")]).sprite.format, "unknown");
}

#[test]
fn a_check_leaves_the_games_own_images_to_the_game() {
    let week =
        |name: &str| vslice(&[&format!(r#""position": [0, 0], "assetPath": "week1:{name}""#)]);
    let codename = |name: &str| {
        format!(r#"<stage folder="stages/default/"><sprite name="a" sprite="{name}"/></stage>"#)
    };
    for (name, wanted) in [("stageback", "mod/unverified"), ("myOwn", "image/missing")] {
        for (path, text) in [
            (PSYCH, psych(&[&CARD.replace("card", name)])),
            (VSLICE, week(name)),
            (CODENAME, codename(name)),
        ] {
            let problems = followed(&[(path, text.as_bytes()), ("m/images/a.png", b"")]).problems();
            assert_eq!(Vec::from_iter(problems.iter().map(|it| it.0)), [wanted], "{text}");
        }
    }
}

#[test]
fn too_many_props_are_refused_and_the_slots_stay() {
    let text = format!("<stage>{}</stage>", r#"<box name="a" width="1" height="1"/>"#.repeat(2001));
    let opened = open(CODENAME, &text);
    assert_eq!(opened.problems(), [("limit/props", 1)]);
    assert_eq!(opened.sprite.stage.unwrap().stage.items.len(), 2003);
}
