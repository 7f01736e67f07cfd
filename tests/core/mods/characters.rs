//! What a song asks of its characters.

use super::{Mod, NONE, samples};
use crate::host::png;

#[test]
fn a_singer_needs_four_poses_and_a_player_four_misses() {
    let sample = samples::psych().replacing("characters/imp.json", "singUP", "hey").replacing(
        "characters/hero.json",
        "singUPmiss",
        "hey",
    );
    let expected = [
        "warning mod/missing-miss characters/hero.json:4",
        "warning mod/missing-pose characters/imp.json:4",
    ];
    assert_eq!(sample.problems(), expected);
    let all = sample.findings();
    assert!(all.iter().any(|it| it.diagnostic.message.starts_with("singUP is missing")));
}

#[test]
fn the_part_decides_what_is_needed() {
    let chart = "data/my-song/my-song.json";
    let as_player = samples::psych().replacing(chart, "\"hero\"", "\"imp\"");
    assert_eq!(as_player.problems(), ["warning mod/missing-miss characters/imp.json:4"]);
    let dancer =
        samples::psych_character("imp").replace("singUP", "hey").replace("\"imp\"", "\"gone\"");
    let sample = samples::psych().with("characters/fan.json", dancer).replacing(
        chart,
        "\"stage\"",
        "\"gfVersion\": \"fan\", \"stage\"",
    );
    assert_eq!(sample.problems(), NONE);
}

#[test]
fn an_icon_must_be_cut_into_whole_faces() {
    let warns = |sample: Mod, icon: &str, [width, height]: [u32; 2]| {
        let problems = sample.with(icon, png(width, height)).problems();
        assert!(problems.iter().all(|it| it.contains("mod/icon-shape")), "{problems:?}");
        !problems.is_empty()
    };
    let sizes = [[150, 150], [450, 150], [302, 151], [200, 150], [60, 150], [600, 300], [64, 32]];
    let psych = sizes.map(|size| warns(samples::psych(), "images/icons/imp.png", size));
    assert_eq!(psych, [false, false, false, true, true, true, true]);
    // Codename scales a face to 150 px.
    let codename = sizes.map(|size| warns(samples::codename(), "images/icons/hero.png", size));
    assert_eq!(codename, [false, false, false, true, true, false, false]);
    let (icon, file) = ("images/icons/icon-imp.png", "data/characters/imp.json");
    assert_eq!(sizes.map(|size| warns(samples::vslice(), icon, size)), psych);
    let pixel =
        || samples::vslice().replacing(file, "\"version\"", "\"isPixel\": true, \"version\"");
    assert_eq!([[64, 32], [300, 150]].map(|size| warns(pixel(), icon, size)), [false, true]);
}
