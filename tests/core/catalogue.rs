//! What is listed, what uses what, and what a change makes stale.

use crate::host::Desk;
use crate::roots::{ATLAS, PSYCH, SHEET, creature};
use spritescope::{Catalogue, Kind};
use std::rc::Rc;

const A: &str = "m/characters/a.json";
const B: &str = "m/characters/b.json";
const HERO: &str = "m/images/characters/hero.xml";
const HERO_PNG: &str = "m/images/characters/hero.png";
const LOGO: &str = "m/images/logo.xml";
const RUN: &str = "m/images/run/run2.png";

fn a_mod() -> Desk {
    let mut desk = Desk::with(&[&[
        (A, PSYCH),
        (B, PSYCH),
        (HERO, ATLAS),
        (HERO_PNG, &SHEET),
        (LOGO, ATLAS),
        ("m/images/logo.png", &SHEET),
        ("m/images/run/run10.png", &SHEET),
        (RUN, &SHEET),
        ("m/data/song/chart.json", b"{}"),
    ]]);
    desk.catch_up();
    desk
}

fn texts(paths: &[Rc<str>]) -> Vec<&str> {
    paths.iter().map(|it| &**it).collect()
}

#[test]
fn definitions_are_listed_before_loose_images_and_other_files_are_not() {
    let mut desk = a_mod();
    let changes = desk.catalogue.take_changes(&mut desk.files);
    assert_eq!(texts(&changes.order.unwrap()), [A, B, HERO, LOGO, RUN]);
    let kinds = Vec::from_iter(changes.changed.iter().map(|it| it.kind));
    assert_eq!(kinds, [Kind::Character, Kind::Character, Kind::Atlas, Kind::Atlas, Kind::Image]);
    let run = serde_json::to_value(&changes.changed[4]).unwrap();
    assert_eq!(run["animations"], serde_json::json!([{"name": "run", "frames": 2}]));
    assert!(desk.catalogue.is_stray("m/data/song/chart.json") && !desk.catalogue.is_stray(LOGO));
    let again = desk.catalogue.take_changes(&mut desk.files);
    assert_eq!((again.changed.len(), again.removed.len(), again.order), (0, 0, None));
}

#[test]
fn names_are_ordered_as_people_would() {
    let names = [
        "a/z.xml",
        "a (2)/a.xml",
        "Boss2.xml",
        "boss10.xml",
        "hero.xml",
        "hero_a.xml",
        "heroine.xml",
    ];
    let mut desk = Desk::with(&[&Vec::from_iter(names.iter().rev().map(|&it| (it, ATLAS)))]);
    assert_eq!(desk.catch_up(), names);
}

#[test]
fn it_knows_who_uses_a_file_and_what_closing_frees() {
    let Desk { mut catalogue, mut files, .. } = a_mod();
    assert_eq!(texts(catalogue.uses(A)), [HERO, HERO_PNG]);
    assert_eq!(texts(&catalogue.used_by(HERO_PNG)), [A, B, HERO]);
    assert_eq!(catalogue.owner_of(HERO, None).as_deref(), Some(A));
    assert_eq!(catalogue.owner_of(HERO, Some(B)).as_deref(), Some(B));
    assert_eq!(catalogue.owner_of(LOGO, Some(B)), None);
    assert_eq!(texts(&catalogue.freed_by(A, &mut files)), [A]);
    assert_eq!(texts(&catalogue.freed_by(LOGO, &mut files)), [LOGO, "m/images/logo.png"]);
    assert_eq!(texts(&catalogue.freed_by(RUN, &mut files)), [RUN, "m/images/run/run10.png"]);
}

#[test]
fn a_change_makes_stale_only_what_it_can_affect() {
    let mut desk = a_mod();
    desk.edit(HERO, &String::from_utf8_lossy(ATLAS).replace("0001", "0002"));
    assert_eq!(desk.catch_up(), [A, B, HERO]);
    desk.take(&[("other/hero.xml", ATLAS), ("other/hero.png", &SHEET)]);
    assert_eq!(desk.catch_up(), ["other/hero.xml"]);
    desk.files.remove(HERO_PNG);
    assert_eq!(desk.catch_up(), [A, B, HERO]);
    desk.take(&[("hero.png", &SHEET)]);
    assert_eq!(desk.catch_up(), [A, B, HERO]);
    assert_eq!(texts(&desk.catalogue.used_by("hero.png")), [A, B, HERO]);
}

#[test]
fn an_animate_folder_that_wins_over_a_sheet_makes_its_characters_stale() {
    let mut desk = a_mod();
    desk.edit("m/images/characters/hero/Animation.json", r#"{"AN": {"TL": {}}}"#);
    assert!(desk.catch_up().contains(&A.into()));
    assert_eq!(desk.catalogue.owner_of(HERO, None), None);
}

#[test]
fn a_reading_from_before_an_edit_leaves_the_sprite_pending() {
    let mut desk = Desk::with(&[&[(A, PSYCH), (HERO, ATLAS), (HERO_PNG, &SHEET)]]);
    let old = desk.read(A);
    desk.edit(HERO, "<TextureAtlas/>");
    desk.catalogue.record(&old, &mut desk.files);
    assert_eq!(desk.catch_up(), [A, HERO]);
}

#[test]
fn a_sprite_stays_listed_while_broken_and_keeps_its_image() {
    let mut desk = a_mod();
    desk.catalogue.take_changes(&mut desk.files);
    desk.edit(LOGO, "oops");
    desk.catch_up();
    let changes = desk.catalogue.take_changes(&mut desk.files);
    let changed = Vec::from_iter(changes.changed.iter().map(|it| (&*it.path, it.errors)));
    assert_eq!(changed, [(LOGO, 1)]);
}

#[test]
fn the_games_files_leave_the_list_and_come_back() {
    let mut desk = a_mod();
    let listed = desk.catalogue.take_changes(&mut desk.files).order.unwrap();
    desk.files.set_game("m", true);
    assert_eq!(desk.catalogue.take_changes(&mut desk.files).removed, listed);
    desk.files.set_game("m", false);
    desk.catch_up();
    let changes = desk.catalogue.take_changes(&mut desk.files);
    assert_eq!((changes.changed.len(), changes.order), (listed.len(), Some(listed)));
}

#[test]
fn the_first_sprite_is_a_whole_one_and_a_character_before_its_atlas() {
    let broken = creature("gone.png");
    let mut desk = Desk::with(&[&[
        ("a.sprite", &broken),
        ("hero.xml", ATLAS),
        ("hero.png", &SHEET),
        ("z.json", PSYCH),
        ("photo.png", &SHEET),
    ]]);
    desk.catch_up();
    let Desk { catalogue, files, .. } = &mut desk;
    assert_eq!(catalogue.first(None, files).as_deref(), Some("z.json"));
    for (dropped, first) in
        [("a.sprite", "a.sprite"), ("hero.png", "z.json"), ("photo.png", "photo.png")]
    {
        assert_eq!(catalogue.first(Some(&[dropped.into()]), files).as_deref(), Some(first));
    }
    assert_eq!(catalogue.default_sprite(files).as_deref(), Some("hero.xml"));
}

#[test]
fn a_file_is_found_by_whole_parts_of_its_path() {
    let Desk { files, .. } = a_mod();
    assert_eq!(Catalogue::find("characters/a.json", &files).as_deref(), Some(A));
    assert_eq!(Catalogue::find("racters/a.json", &files), None);
}

#[test]
fn a_body_wears_only_layers_that_are_named_after_it() {
    let sprite = |more| {
        format!(
            "<sprite><variant_3 image='x_FRAME.png' {more} action='Standing1 1 1' cx='1' cy='1'/></sprite>"
        )
    };
    let (body, layer) = (sprite("equipanim='e'"), sprite(""));
    let (body, layer) = (body.as_bytes(), layer.as_bytes());
    let mut desk = Desk::with(&[&[
        ("w/hero.xml", body),
        ("w/hero_big.xml", body),
        ("w/hero_big_shield.xml", layer),
        ("w/hero_sword.xml", layer),
        ("w/hero_wand.xml", layer),
        ("w/heroHelm.xml", layer),
        ("w/heroine_armor.xml", layer),
    ]]);
    desk.catch_up();
    assert_eq!(texts(&desk.catalogue.outfit("w/hero.xml")), ["w/heroHelm.xml", "w/hero_sword.xml"]);
    assert_eq!(texts(&desk.catalogue.outfit("w/hero_big.xml")), ["w/hero_big_shield.xml"]);
    assert_eq!(desk.catalogue.wardrobe("w/hero.xml").len(), 5);
    assert_eq!(desk.catalogue.wardrobe("w/hero_sword.xml"), []);
}
