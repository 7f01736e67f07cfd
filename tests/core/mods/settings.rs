//! `spritescope.json`

use super::{Mod, NONE, brief, problems, samples};

const FILE: &str = "spritescope.json";
const VERSION_1: &str = include_str!("../../fixtures/settings/version-1/spritescope.json");

fn without_icons() -> Mod {
    samples::psych().without("images/icons/icon-hero.png").without("images/icons/imp.png")
}

#[test]
fn settings_of_version_1_are_obeyed() {
    let (sheet, imp) =
        ("images/characters/imp-art", "warning mod/missing-icon characters/imp.json:3");
    let sample = without_icons().without(&format!("{sheet}.xml")).without(&format!("{sheet}.png"));
    let mut desk = sample.with(FILE, VERSION_1).open();
    let missing = "error character/missing-sheet characters/imp.json:2";
    assert_eq!(problems(&mut desk), [missing, imp]);
    Mod::default().with_sheet(&format!("shared/{sheet}")).drop_on(&mut desk, "game");
    assert_eq!(problems(&mut desk), [imp]);
    desk.edit("m/spritescope.json", r#"{"version": 1, "ignore": [{"code": "warnings"}]}"#);
    assert_eq!(problems(&mut desk), [missing]);
}

#[test]
fn a_pattern_covers_files_and_folders() {
    let left = |pattern: &str| {
        let rule = format!(r#"{{"code": "mod/missing-icon", "paths": ["{pattern}"]}}"#);
        without_icons()
            .with(FILE, format!(r#"{{"version": 1, "ignore": [{rule}]}}"#))
            .problems()
            .len()
    };
    let patterns =
        ["characters", "./characters/*", "**/*m*.json", "*.json", "char", "../m/characters"];
    assert_eq!(patterns.map(left), [0, 0, 1, 2, 2, 2]);
}

#[test]
fn each_mistake_gets_an_error_at_its_line() {
    for (text, expected) in [
        ("{\n}", "settings/version spritescope.json:1"),
        ("{\n\"version\": 2, \"new\": 0}", "settings/version spritescope.json:2"),
        ("\n[]", "settings/invalid spritescope.json:2"),
        ("{\"version\": 1,\n\"ignroe\": []}", "settings/invalid spritescope.json:2"),
        ("{\"version\": 1,\n\"assets\": \"../game\"}", "settings/invalid spritescope.json:2"),
        ("{\"version\": 1, \"assets\": [\n\"/etc\"]}", "settings/assets spritescope.json:2"),
        ("{\"version\": 1, \"ignore\": [\n{}]}", "settings/invalid spritescope.json:2"),
        (
            "{\"version\": 1, \"ignore\": [{\n\"code\": \"big\"}]}",
            "settings/invalid spritescope.json:2",
        ),
        ("{\"version\": 1\n\"assets\": []}", "json/"),
    ] {
        let found = samples::psych().with(FILE, text).problems();
        assert!(
            found.len() == 1 && found[0].starts_with(&format!("error {expected}")),
            "{found:?}"
        );
    }
}

#[test]
fn a_mistyped_rule_hides_nothing() {
    let text = r#"{"version": 1, "ignore": [{"code": "warnings", "path": ["stages"]}]}"#;
    assert_eq!(without_icons().with(FILE, text).problems().len(), 3);
}

#[test]
fn a_dropped_one_reaches_only_what_was_dropped() {
    let sample = samples::psych().with(FILE, r#"{"version": 1, "assets": ["../../../secret"]}"#);
    assert_eq!(sample.problems(), NONE);
    assert_eq!(brief(&sample.findings()[0]), "note settings/assets spritescope.json:1");
}
