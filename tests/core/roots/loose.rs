//! Loose files find each other by name, unless that would be a guess.

use super::*;

#[test]
fn an_image_of_another_name_is_the_sheet_only_if_the_frames_fit_it() {
    for (name, [width, height], is_taken) in [
        ("other.png", [32, 32], false),
        ("other.png", [512, 512], false),
        ("IMG_0042.png", [64, 32], true),
        ("hero (1).png", [512, 512], true),
        ("hero - Copy.png", [512, 512], true),
        ("hero (1).png", [32, 32], false),
    ] {
        let mut desk = Desk::with(&[&[("hero.xml", ATLAS)], &[(name, &png(width, height))]]);
        let sprite = desk.read("hero.xml");
        let expected =
            if is_taken { (name, "atlas/sheet-name") } else { ("hero.png", "image/missing") };
        assert_eq!((images(&sprite), codes(&sprite)), (vec![expected.0], vec![expected.1]));
    }
}

#[test]
fn a_copy_of_the_sheet_is_taken_after_a_wrong_image() {
    let mut desk = Desk::with(&[
        &[("hero.xml", ATLAS)],
        &[("other.png", &png(8, 8))],
        &[("hero (1).png", &SHEET)],
    ]);
    assert_eq!(images(&desk.read("hero.xml")), ["hero (1).png"]);
}

#[test]
fn a_character_with_only_its_image_asks_for_the_atlas() {
    let mut desk = Desk::with(&[&[("c.json", PSYCH)], &[("hero.png", &SHEET)]]);
    let sprite = desk.read("c.json");
    assert_eq!(missing(&sprite), ["hero.xml"]);
    assert_eq!(help(&sprite), r#"add "hero.xml", which lists the frames in its PNG"#);
    desk.take(&[("hero.xml", ATLAS)]);
    assert_eq!(codes(&desk.read("c.json")), [""; 0]);
}

#[test]
fn a_loose_character_takes_a_mods_sheet_only_if_one_has_it_in_the_right_place() {
    let mut desk = Desk::with(&[
        &[("c.json", PSYCH)],
        &[("a/pack.json", b"{}"), ("a/images/menu/hero.xml", ATLAS)],
    ]);
    assert_eq!(offered(&desk.read("c.json")), ["a/images/menu/hero.xml"]);
    desk.take(&[("b/pack.json", b"{}"), ("b/images/characters/hero.xml", ATLAS)]);
    assert_eq!(desk.read("c.json").atlases, ["b/images/characters/hero.xml".into()]);
    desk.take(&[("c/pack.json", b"{}"), ("c/images/characters/hero.xml", ATLAS)]);
    let sprite = desk.read("c.json");
    assert_eq!(codes(&sprite), ["character/missing-sheet"]);
    assert_eq!(
        offered(&sprite)[..2],
        ["b/images/characters/hero.xml", "c/images/characters/hero.xml"]
    );
}

#[test]
fn a_folder_of_images_supplies_a_creature_but_another_creature_does_not() {
    let text = creature("left-0.png");
    let mut desk = Desk::with(&[
        &[("spiky/spiky.sprite", &text)],
        &[("snowball/snowball.sprite", &text), ("snowball/left-0.png", &SHEET)],
    ]);
    let sprite = desk.read("spiky/spiky.sprite");
    assert_eq!(
        (codes(&sprite), offered(&sprite)),
        (vec!["image/missing"], vec!["snowball/left-0.png"])
    );
    desk.take(&[("art/left-0.png", &SHEET)]);
    assert_eq!(images(&desk.read("spiky/spiky.sprite")), ["art/left-0.png"]);
    desk.take(&[("old/left-0.png", &SHEET)]);
    assert_eq!(missing(&desk.read("spiky/spiky.sprite")), ["spiky/left-0.png"]);
}

#[test]
fn a_second_animate_atlas_does_not_take_the_firsts_image_and_its_help_names_no_folder() {
    let timeline = |name: &str| format!(r#"{{"AN": {{"SN": "{name}", "TL": {{"L": []}}}}}}"#);
    let map = br#"{"ATLAS": {"SPRITES": []}, "meta": {"image": "spritemap1.png"}}"#;
    let mut desk = Desk::with(&[
        &[
            ("Animation.json", timeline("a").as_bytes()),
            ("spritemap1.json", map),
            ("spritemap1.png", &SHEET),
        ],
        &[("Animation.json", timeline("b").as_bytes())],
        &[("spritemap1.json", br#"{"ATLAS": {"SPRITES": []}}"#)],
    ]);
    let sprite = desk.read("files (2)/Animation.json");
    assert_eq!(missing(&sprite), ["files (2)/spritemap1.png"]);
    let error = sprite.diagnostics.iter().find(|it| it.code == "image/missing").unwrap();
    assert_eq!(error.help.as_deref(), Some(r#"add it as "spritemap1.png", or correct the name"#));
}
