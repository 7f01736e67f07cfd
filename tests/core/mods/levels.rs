//! SuperTux's levels, and the files that the game has moved.

use super::{Mod, NONE, samples};
use spritescope::Applicability;

fn with_object(object: &str) -> Mod {
    samples::supertux().with("levels/isle/two.stl", format!("(supertux-level (sector\n{object}))"))
}

#[test]
fn a_moved_file_gets_its_new_place() {
    let all = with_object(r#"(decal (sprite "/images/worldmap/halloween/home.png"))"#).findings();
    let fix = all[0].diagnostic.fix.as_ref().unwrap();
    assert_eq!(fix.patches[0].text, "images/worldmap/deprecated/halloween/home.png");
    assert_eq!((all.len(), fix.applicability), (1, Applicability::Confirm));
}

#[test]
fn what_the_game_finds_by_itself_is_no_problem() {
    let objects = r#"(background (image "images/background/fog.png"))
        (decal (sprite "images/decal/forest/ghost-mushroom-1.png"))
        (mrbomb (sprite "images/creatures/mr_bomb/mr_bomb.sprite"))"#;
    let sprite = "images/isle/crab.sprite";
    let sample = with_object(objects).replacing(sprite, "crab-0.png", "../engine/missing.png");
    assert_eq!(sample.problems(), NONE);
}

#[test]
fn an_add_on_of_the_new_format_is_below_custom() {
    let level = |path| format!("(supertux-level (sector (decal (sprite \"{path}\"))))");
    let sample = Mod::default()
        .with("isle.nfo", "(supertux-addoninfo (format 1) (id \"isle\"))")
        .with("images/sign.png", crate::host::png(8, 8))
        .with("levels/new.stl", level("custom/isle/images/sign.png"))
        .with("levels/old.stl", level("images/sign.png"));
    assert_eq!(sample.problems(), ["error mod/missing-image levels/old.stl:1"]);
}

#[test]
fn a_broken_level_gets_one_error() {
    let deep = "(a ".repeat(100_000);
    for (object, expected) in [
        ("(decal (sprite \"gone.png\")", "mod/broken-level levels/isle/two.stl:1"),
        ("(decal (sprite \"gone.png))", "mod/broken-level levels/isle/two.stl:2"),
        (&deep, "limit/nesting levels/isle/two.stl:2"),
    ] {
        assert_eq!(with_object(object).problems(), [format!("error {expected}")]);
    }
}

#[test]
fn a_tileset_gets_one_warning_for_all_its_missing_images() {
    let sample =
        samples::supertux().without("images/isle/sand.png").without("images/isle/rocks.png");
    assert_eq!(sample.problems(), ["warning mod/missing-image images/isle/tiles.strf:2"]);
}

#[test]
fn a_sprite_is_told_where_the_game_has_moved_its_image() {
    let old = "../worldmap/halloween/home.png";
    let all =
        samples::supertux().replacing("images/isle/crab.sprite", "crab-0.png", old).findings();
    assert!(all[0].diagnostic.help.as_ref().unwrap().contains("deprecated/halloween/home.png"));
}

#[test]
fn the_games_tileset_wins_except_over_a_resource_pack() {
    let sample = samples::supertux()
        .with("images/tiles.strf", r#"(supertux-tiles (tile (images "gone.png")))"#)
        .with("levels/isle/two.stl", r#"(supertux-level (tileset "images/tiles.strf"))"#);
    assert_eq!(sample.problems(), NONE);
    let pack = sample.with("isle.nfo", r#"(supertux-addoninfo (type "resourcepack"))"#);
    assert_eq!(pack.problems(), ["warning mod/missing-image images/tiles.strf:1"]);
}
