//! What nothing uses is a note at most, and what a change makes stale.

use super::{Mod, NONE, brief, findings, problems, samples};
use crate::host::png;
use spritescope::ReviewOptions;

const SPARE: &str = "error character/missing-sheet characters/spare.json:2";

/// A mod with a character that no chart names, and whose sheet is missing.
fn with_spare() -> Mod {
    let spare = samples::psych_character("spare").replace("\"spare\"", "\"face\"");
    samples::psych().with("characters/spare.json", spare)
}

#[test]
fn a_problem_in_what_nothing_uses_is_a_note() {
    let all = with_spare().findings();
    assert_eq!(Vec::from_iter(all.iter().map(brief)), [SPARE.replace("error", "note")]);
    assert!(all[0].unused);
    let unlisted = samples::psych().with("data/test/test.json", r#"{"player2": "gone"}"#);
    assert_eq!(unlisted.problems(), NONE);
}

#[test]
fn whatever_may_be_used_keeps_its_problems() {
    let scripted =
        with_spare().with("scripts/swap.lua", "-- it's late\naddCharacterToList('spare')");
    assert_eq!(scripted.problems(), [SPARE]);
    let mut supplier = with_spare();
    supplier.0.retain(|path, _| !path.starts_with("data/") && !path.starts_with("weeks/"));
    assert_eq!(supplier.problems(), [SPARE]);
    let replacing_stock = with_spare().renamed("characters/spare.json", "characters/dad.json");
    assert_eq!(replacing_stock.problems(), [SPARE.replace("spare", "dad")]);
    let named =
        ReviewOptions { named: vec!["m/characters/spare.json".into()], ..Default::default() };
    assert_eq!(brief(&findings(&mut with_spare().open(), &named)[0]), SPARE);
}

#[test]
fn a_sheet_is_used_if_a_stage_or_the_game_may_load_it() {
    let broken = |place: &str| samples::psych().with_sheet(place).without(&format!("{place}.png"));
    assert_eq!(broken("images/cave/bats").problems(), NONE);
    for script in ["load('cave/bats')", "load('cave/' .. name)"] {
        assert_eq!(broken("images/cave/bats").with("scripts/a.lua", script).problems().len(), 1);
    }
    assert_eq!(broken("images/noteSkins/NOTE_assets").problems().len(), 1);
}

#[test]
fn unused_images_are_listed_only_on_request() {
    let sample = samples::psych()
        .with("images/sketch.png", png(8, 8))
        .with("images/rock1.png", png(8, 8))
        .with("images/menuBG.png", png(8, 8))
        .with("scripts/rocks.lua", "makeLuaSprite('a', 'rock' .. i)");
    assert!(sample.findings().is_empty());
    let options = ReviewOptions { unused_images: true, ..Default::default() };
    let all = findings(&mut sample.open(), &options);
    assert_eq!(
        Vec::from_iter(all.iter().map(brief)),
        ["note mod/unused-image images/sketch.png:1"]
    );
}

#[test]
fn texture_memory_is_four_bytes_a_pixel() {
    let sample = samples::supertux().with("images/isle/sky.png", png(1000, 500));
    let mut desk = sample.open();
    problems(&mut desk);
    for need in desk.catalogue.needs(&mut desk.files) {
        desk.files.set_header(&need.path, &sample.0[&need.path[2..]]);
    }
    let root = desk.catalogue.review(&mut desk.files, &Default::default()).roots.remove(0);
    assert_eq!((root.images, root.texture_bytes), (5, f64::from(4 * (1000 * 500 + 4 * 64 * 32))));
    assert_eq!(&*root.largest[0].path, "m/images/isle/sky.png");
}

#[test]
fn an_edit_makes_only_its_own_file_stale() {
    let (sample, chart) = (with_spare(), "m/data/my-song/my-song.json");
    let mut desk = sample.open();
    assert_eq!(problems(&mut desk), NONE);
    desk.edit(chart, &sample.text(&chart[2..]).replace("\"imp\"", "\"spare\""));
    assert_eq!(desk.read_pending(), [chart]);
    assert_eq!(problems(&mut desk), [SPARE]);

    let imp = "m/characters/imp.json";
    desk.edit(imp, &sample.text(&imp[2..]).replace("singUP", "hey"));
    assert_eq!(desk.read_pending(), [imp]);
    assert_eq!(problems(&mut desk)[0], "warning mod/missing-pose characters/imp.json:4");
    assert_eq!(desk.catalogue.referenced_by(imp), ["m/data/my-song/my-song-hard.json".into()]);
}

#[test]
fn a_file_that_goes_makes_those_that_name_it_stale() {
    let mut desk = samples::psych().open();
    problems(&mut desk);
    desk.files.remove("m/images/storymenu/one.png");
    assert_eq!(desk.read_pending(), ["m/weeks/one.json"]);
    assert_eq!(problems(&mut desk), ["error mod/missing-image weeks/one.json:1"]);
}
