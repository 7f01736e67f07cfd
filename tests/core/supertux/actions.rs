//! Defaults, inheritance and redefinition, as in release 0.7.

use super::{codes, names, open, quad, sprite};
use crate::host::numbers;
use serde_json::Value;

const SOURCE: &str = r#"(action (name "src") (hitbox 2 4 10 12) (fps 5) (loops 3) (loop-frame 2)
    (images "a.png" "b.png"))"#;

/// The action `it`, written after [`SOURCE`].
fn after_source(keys: &str) -> Value {
    open(&sprite(&format!(r#"{SOURCE} (action (name "it") {keys})"#))).animation("it")
}

#[test]
fn a_hitbox_without_a_size_takes_the_rest_of_the_largest_frame() {
    for (hitbox, expected) in [
        ("", [0.0, 0.0, 64.0, 48.0]),
        ("(hitbox 4 50)", [4.0, 50.0, 60.0, -2.0]),
        ("(hitbox 4 8 0.9 7)", [4.0, 8.0, 60.0, 7.0]),
    ] {
        let action = after_source(&format!(r#"{hitbox} (images "a.png" "big.png")"#));
        assert_eq!(numbers(&action["hitbox"]), expected);
        assert_eq!(numbers(&action["frames"][1]["origin"]), expected[..2]);
        assert_eq!(
            (&action["fps"], &action["frames"][1]["name"]),
            (&10.0.into(), &"big.png".into())
        );
    }
}

#[test]
fn regions_keep_the_engines_slip_in_height() {
    let action =
        after_source(r#"(regions (region "big.png" 8 4 30 40) (region "big.png" 0 0 20 10))"#);
    assert_eq!(numbers(&action["hitbox"]), [0.0, 0.0, 30.0, 30.0]);
    assert_eq!(numbers(&quad(&action)["rect"]), [8.0, 4.0, 30.0, 40.0]);
}

#[test]
fn a_missing_region_is_a_placeholder_but_its_hitbox_is_as_written() {
    let action = after_source(r#"(regions (region "gone.png" 8 4 30 40))"#);
    assert_eq!(numbers(&action["hitbox"]), [0.0, 0.0, 30.0, 40.0]);
    assert_eq!(numbers(&action["frames"][0]["box"]), [128.0, 128.0]);
}

#[test]
fn a_mirror_inherits_hitbox_and_loops_but_not_rate_or_loop_frame() {
    let mirror = after_source(r#"(hitbox 9 9) (mirror-action "src")"#);
    assert_eq!(numbers(&mirror["hitbox"]), [2.0, 4.0, 10.0, 12.0]);
    assert_eq!((&mirror["fps"], &mirror["loops"]), (&10.0.into(), &3.into()));
    assert_eq!(mirror["loopFrom"], Value::Null);
    assert_eq!(numbers(&quad(&mirror)["matrix"]), [-1.0, 0.0, 0.0, 1.0, 40.0, 0.0]);
}

#[test]
fn a_flip_follows_the_rate_when_asked_and_keeps_a_half_sized_hitbox() {
    let flip = after_source(r#"(fps 0) (loops -1) (hitbox 1 1 5 0) (flip-action "src")"#);
    assert_eq!(numbers(&flip["hitbox"]), [1.0, 1.0, 5.0, 0.0]);
    assert_eq!((&flip["fps"], &flip["loop"]), (&5.0.into(), &true.into()));
    assert_eq!(numbers(&quad(&flip)["matrix"]), [1.0, 0.0, 0.0, -1.0, 0.0, 20.0]);
}

#[test]
fn mirroring_a_mirror_restores_the_original() {
    let twice =
        r#"(action (name "m") (mirror-action "src")) (action (name "it") (mirror-action "m"))"#;
    let action = open(&sprite(&format!("{SOURCE} {twice}"))).animation("it");
    assert_eq!(numbers(&quad(&action)["matrix"]), [1.0, 0.0, 0.0, 1.0, 0.0, 0.0]);
}

#[test]
fn a_clone_ignores_its_own_values() {
    let clone =
        after_source(r#"(fps 9) (loops 1) (loop-frame 1) (hitbox 0 0 5 5) (clone-action "src")"#);
    assert_eq!(numbers(&clone["hitbox"]), [2.0, 4.0, 10.0, 12.0]);
    assert_eq!(
        (&clone["fps"], &clone["loops"], &clone["loopFrom"]),
        (&5.0.into(), &3.into(), &1.into())
    );
}

#[test]
fn the_first_of_a_key_and_the_highest_frame_source_win() {
    let action =
        after_source(r#"(fps 3) (fps bad) (images 7) (clone-action 7) (flip-action "src")"#);
    assert_eq!((&action["fps"], &quad(&action)["matrix"][3]), (&3.0.into(), &(-1.0).into()));
}

#[test]
fn zero_loops_is_no_passes_and_zero_fps_holds() {
    let action = after_source(r#"(fps 0) (loops 0) (loop-frame 3) (images "a.png" "b.png")"#);
    assert_eq!((&action["loops"], &action["loop"]), (&0.into(), &false.into()));
    assert!(action["frames"][0]["duration"].is_null() && action["loopFrom"].is_null());
}

#[test]
fn derived_actions_share_a_family_unless_they_name_one() {
    let others = r#"(action (name "m") (mirror-action "src"))
        (action (name "c") (family_name "own") (clone-action "m"))
        (action (name "d") (clone-action "c"))"#;
    let animations = open(&sprite(&format!("{SOURCE} {others}"))).sprite.animations;
    let families: Vec<_> = animations.iter().map(|each| each.family.as_deref().unwrap()).collect();
    assert_eq!(families, ["::src", "::src", "own", "own"]);
}

#[test]
fn a_repeated_name_keeps_offset_rate_and_loops() {
    let again =
        r#"(action (name "m") (mirror-action "src")) (action (name "src") (images "big.png"))"#;
    let opened = open(&sprite(&format!("{SOURCE} {again}")));
    let action = opened.animation("src");
    assert_eq!(names(&opened), ["src", "m"]);
    assert_eq!(numbers(&action["hitbox"]), [2.0, 4.0, 62.0, 44.0]);
    assert_eq!((&action["fps"], &action["loops"]), (&5.0.into(), &3.into()));
    assert_eq!(quad(&opened.animation("m"))["image"], "m/a.png");
}

#[test]
fn it_starts_on_default_then_normal_then_the_first() {
    for (order, start) in
        [(["z", "normal", "default"], 2), (["z", "normal", "a"], 1), (["z", "b", "a"], 0)]
    {
        let actions = order.map(|name| format!(r#"(action (name "{name}") (images "a.png"))"#));
        let opened = open(&sprite(&actions.concat()));
        assert_eq!(opened.sprite.start, start);
        assert!(opened.sprite.abilities.start_repeats);
    }
}

#[test]
fn a_forward_reference_is_an_error_but_plays() {
    let opened = open(&sprite(&format!(r#"(action (name "it") (clone-action "src")) {SOURCE}"#)));
    assert_eq!(
        (codes(&opened), opened.sprite.animations[0].count()),
        (vec!["forward-reference"], 2)
    );
}

#[test]
fn animations_and_frames_point_at_their_text() {
    let text = sprite(SOURCE);
    let animation = &open(&text).sprite.animations[0];
    let frame = animation.frame(1, Default::default()).unwrap();
    assert_eq!(&text[animation.location.clone().unwrap().span], SOURCE);
    assert_eq!(&text[frame.location.clone().unwrap().span], "\"b.png\"");
}
