//! Characters and stages.

use super::packing::{loose, packed};
use super::{Folder, NONE, changes, png};

const HERO: &str = "mod/characters/hero.json";
const STAGE: &str = "mod/data/stages/yard.json";

fn character(sheet: Folder) -> Folder {
    let text = r#"{"image":"hero","scale":1.3,"position":[0,0],"camera_position":[0,0],
        "animations":[{"anim":"idle","name":"idle","fps":24,"offsets":[0,0]}]}"#;
    sheet.with(HERO, text)
}

#[test]
fn a_scaled_character_is_the_same_after_a_repacking() {
    assert_eq!(changes(&character(loose("mod/images/")), &character(packed("mod/images/"))), NONE);
}

#[test]
fn a_character_has_offsets_a_scale_and_a_camera() {
    let old = character(loose("mod/images/"));
    let with = |from, to| changes(&old, &old.edited(HERO, from, to));
    // Flixel takes an offset from the position.
    assert_eq!(with("\"offsets\":[0,0]", "\"offsets\":[0,6]"), ["idle: raised by 6 px"]);
    assert_eq!(with("1.3", "2.6"), ["idle: resized to 200%"]);
    assert_eq!(
        with("\"camera_position\":[0,0]", "\"camera_position\":[5,0]"),
        [format!("{HERO}: camera offset changed from 0, 0 to 5, 0")]
    );
}

#[test]
fn a_stage_is_compared_by_its_props_and_slots() {
    let text = r#"{"version":"1.0.0","name":"Yard","cameraZoom":1,"props":[
        {"name":"sky","assetPath":"sky","position":[0,0],"zIndex":1,"scroll":[1,1]},
        {"name":"tree","assetPath":"tree","position":[40,50],"zIndex":2}],
        "characters":{"bf":{"zIndex":30,"position":[900,800]},"dad":{"zIndex":20,"position":[300,800]},
        "gf":{"zIndex":10,"position":[600,700]}}}"#;
    let old = Folder::default().with(STAGE, text).with("mod/images/sky.png", png("AB/CD"));
    let old = old.with("mod/images/tree.png", png("EF"));
    let with = |from, to| changes(&old, &old.edited(STAGE, from, to));
    assert_eq!(with("[40,50]", "[30,50]"), ["tree: moved left by 10 px"]);
    assert_eq!(with("[900,800]", "[900,780]"), ["bf: raised by 20 px"]);
    assert_eq!(with("[1,1]", "[0.5,1]"), ["sky: scroll factor changed from 1, 1 to 0.5, 1"]);
    assert_eq!(with("\"name\":\"tree\"", "\"name\":\"oak\""), ["oak: renamed from \"tree\""]);
    assert_eq!(
        with("\"zIndex\":1,", "\"zIndex\":3,"),
        [format!("{STAGE}: sky is now in front of tree")]
    );
    assert_eq!(
        changes(&old, &old.with("mod/images/tree.png", png("EX"))),
        ["tree: 1 pixel changed"]
    );
}
