//! Which files make an animation, and what its frames are called.

use super::*;
use spritescope::export::pack::{Anchor, Cutting};

#[test]
fn frames_are_found_however_they_are_numbered() {
    for files in [
        ["walk0001.png", "walk0002.png", "walk0010.png"],
        ["walk_1.png", "walk_2.png", "walk_10.png"],
        ["walk (1).png", "walk (2).png", "walk (10).png"],
        ["walk.png", "walk (2).png", "walk (10).png"],
        ["walk/1.png", "walk/2.png", "walk/10.png"],
        ["walk.zip/0.png", "walk.zip/1.png", "walk.zip/2.png"],
        ["walk_00009.png", "walk_00010.png", "walk_00011.png"],
        ["walk-1.PNG", "walk-2.png", "Walk-3.png"],
    ] {
        let mut desk = desk(&[(files[2], "B"), (files[0], "R"), (files[1], "G")]);
        let frames = Vec::from_iter(desk.packed(usual()).iter().map(|it| it.replace('W', "w")));
        assert_eq!(frames, ["walk0000 R", "walk0001 G", "walk0002 B"], "{files:?}");
    }
}

#[test]
fn the_page_sees_the_same_sequences() {
    let file = image("R");
    let opened =
        |names: [&str; 2]| dropped(&names.map(|it| (it, &file[..]))).sprite.animations.remove(0);
    let copies = opened(["walk (1).png", "walk (2).png"]);
    assert_eq!((&*copies.name, copies.count()), ("walk", 2));
    assert_eq!(opened(["run/1.png", "run/2.png"]).name, "run");
    let split = opened(["frame_00_delay-0.1s.png", "frame_01_delay-0.25s.png"]);
    assert_eq!((&*split.name, &*split.timing.durations), ("frame", &[100.0, 250.0][..]));
}

#[test]
fn delays_in_names_become_repeats() {
    let mut desk = desk(&[("frame_00_delay-0.1s.png", "R"), ("frame_01_delay-0.2s.png", "G")]);
    assert_eq!(desk.pack(usual()).unwrap().animations[0].fps, Some(10.0));
    assert_eq!(desk.sheet(0), ["frame0000 R", "frame0001 G", "frame0002 G"]);
}

#[test]
fn folders_name_what_the_files_do_not() {
    let files = ["a/hero/walk1.png", "a/imp/walk1.png", "a/jump/frame_1.png", "a/run/1.png"];
    let names = desk(&files.map(|it| (it, "R"))).packed(usual());
    assert_eq!(names, ["hero walk0000 R", "imp walk0000 R", "jump0000 R", "run0000 R"]);
}

#[test]
fn no_prefix_takes_another_animations_frames() {
    let files = [
        "left1.png",
        "left miss1.png",
        "left_alt1.png",
        "hit1_1.png",
        "hit10_1.png",
        "up20001.png",
    ];
    let mut desk = desk(&files.map(|it| (it, "R")));
    let animations = desk.pack(usual()).unwrap().animations;
    let prefixes = Vec::from_iter(animations.iter().map(|it| &*it.prefix));
    assert_eq!(prefixes, ["hit10", "hit1_", "left miss", "left-", "left_alt", "up2"]);
    let frames = desk.sheet(0);
    for prefix in prefixes {
        assert_eq!(frames.iter().filter(|it| it.starts_with(prefix)).count(), 1, "{prefix}");
    }
}

#[test]
fn clashing_files_are_both_named() {
    assert_eq!(
        desk(&[("art/walk1.png", "R"), ("art/walk_01.png", "G")]).refusal(usual()),
        "art/walk1.png and art/walk_01.png are both frame 1 of one animation; rename or remove one"
    );
    assert_eq!(
        desk(&[("walk.png", "R"), ("walk1.png", "G")]).refusal(usual()),
        "walk.png and walk1.png would both be the animation \"walk\"; rename one or leave it out"
    );
}

#[test]
fn an_unreadable_image_is_named() {
    let mut desk = desk(&[("a1.png", "R"), ("a2.png", "G")]);
    desk.given[1].1.truncate(45);
    assert!(desk.refusal(usual()).starts_with("a2.png cannot be read: "));
    desk.given[1].1 = b"text".into();
    assert!(desk.refusal(usual()).starts_with("a2.png is not a PNG, "));
}

#[test]
fn frames_of_mixed_sizes_need_an_anchor() {
    let mut desk = desk(&[("a1.png", "R"), ("a2.png", "GGG/GGG"), ("a3.png", "BBB/...")]);
    assert!(desk.refusal(usual()).starts_with("a1.png is 1×1, but a2.png is 3×2; "));
    let cutting = Cutting { anchor: Some(Anchor::Bottom), ..Cutting::default() };
    assert_eq!(desk.packed(PackOptions { cutting, ..usual() })[0], "a0000 .../.R.");
}

#[test]
fn strips_and_grids_are_cut_without_losing_art() {
    let grid = |grid: &str, rows| {
        let cutting = Cutting { grid: Some(grid.into()), rows, ..Cutting::default() };
        PackOptions { cutting, ..usual() }
    };
    let sheet = || desk(&[("a.png", "R....G/B.....")]);
    assert_eq!(
        sheet().packed(grid("2x1", false)),
        ["a0000 R.", "a0001 ..", "a0002 .G", "a0003 B."]
    );
    assert_eq!(sheet().packed(grid("2x1", true))[3], "a row 20000 B.");
    assert!(sheet().refusal(grid("4x1", false)).contains("would leave out some of its art"));
    for name in ["run_strip2.png", "run (2x1).png"] {
        assert_eq!(desk(&[(name, "R..G")]).packed(usual()), ["run0000 R.", "run0001 .G"]);
    }
    // It is a large drawing of a small icon, and no strip.
    assert_eq!(desk(&[("icon_1x1.png", "RG/BR")]).packed(usual()), ["icon_1x10000 RG/BR"]);
}
