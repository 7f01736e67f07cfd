//! Who is put on a stage at first, and where a character is shown.

use super::Mod;
use super::samples::{codename, psych, psych_character, vslice};
use serde_json::{Value, json};

fn cast(files: &Mod, stage: &str) -> Value {
    let mut desk = files.open();
    desk.catch_up();
    json!(desk.catalogue.cast_of(&format!("m/{stage}"), &desk.files))
}

fn booking(files: &Mod, character: &str) -> Value {
    let mut desk = files.open();
    desk.catch_up();
    json!(desk.catalogue.booking_of(&format!("m/characters/{character}.json"), false, &desk.files))
}

#[test]
fn a_stage_has_the_characters_of_its_chart() {
    for (files, stage, folder, ending) in [
        (psych(), "stages/cave.json", "characters", "json"),
        (vslice(), "data/stages/cave.json", "data/characters", "json"),
        (codename(), "data/stages/cave.xml", "data/characters", "xml"),
    ] {
        let cast = cast(&files, stage);
        assert_eq!(cast["opponent"], format!("m/{folder}/imp.{ending}"));
        assert_eq!(cast["player"], format!("m/{folder}/hero.{ending}"));
    }
}

#[test]
fn a_stage_that_no_chart_names_goes_by_the_characters_names() {
    let files = psych();
    let files = (files.clone().with("stages/attic.json", files.text("stages/cave.json")))
        .with("characters/bf-imp.json", psych_character("imp"))
        .with("characters/GF-imp.json", psych_character("imp"));
    let expected = json!({
        "opponent": "m/characters/ghost.json",
        "player": "m/characters/bf-imp.json",
        "girlfriend": "m/characters/GF-imp.json",
    });
    assert_eq!(cast(&files, "stages/attic.json"), expected);
}

#[test]
fn a_character_is_shown_where_its_chart_puts_it() {
    let files = psych();
    let files = files.clone().with("stages/attic.json", files.text("stages/cave.json"));
    let hero = booking(&files, "hero");
    assert_eq!([&hero["stage"], &hero["role"]], ["m/stages/cave.json", "player"]);
    assert_eq!(hero["cast"]["opponent"], "m/characters/imp.json");
    let ghost = booking(&files, "ghost");
    assert_eq!([&ghost["stage"], &ghost["role"]], ["m/stages/attic.json", "opponent"]);
    assert_eq!(booking(&psych().without("stages/cave.json"), "hero")["stage"], Value::Null);
}
