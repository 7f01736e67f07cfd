//! Where a frame's art lands in its box.

use super::open;
use crate::host::{self, numbers};
use spritescope::Facing;

const GEOMETRY: &str = include_str!("../../fixtures/sparrow/geometry.xml");

#[test]
fn trim_turn_flip_and_clamping_combine_as_in_the_engine() {
    let opened = open(GEOMETRY);
    let whole = [10.0, 20.0, 5.0, 7.0];
    for (name, rect, size, matrix) in [
        ("plain", whole, [5, 7], [1, 0, 0, 1, 0, 0]),
        ("trimmed", whole, [12, 16], [1, 0, 0, 1, 2, 3]),
        ("turned", whole, [7, 5], [0, -1, 1, 0, 0, 5]),
        ("mirrored", whole, [12, 16], [0, -1, -1, 0, 12 - 2, 3 + 5]),
        ("overflowing", whole, [3, 3], [1, 0, 0, 1, -4, 0]),
        ("cut", [60.0, 0.0, 4.0, 5.0], [7, 10], [0, -1, 1, 0, 0, 4]),
        ("fractional", [1.5, 20.0, 5.0, 7.0], [8, 7], [1, 0, 0, 1, 2, 0]),
    ] {
        let frame = &opened.animation(name)["frames"][0];
        assert_eq!(numbers(&frame["box"]), size.map(f64::from), "{name}");
        assert_eq!(numbers(&frame["quads"][0]["rect"]), rect, "{name}");
        assert_eq!(numbers(&frame["quads"][0]["matrix"]), matrix.map(f64::from), "{name}");
    }
}

#[test]
fn a_blank_frame_takes_its_time_and_draws_nothing() {
    let frame = &open(GEOMETRY).animation("blank")["frames"][0];
    assert_eq!(numbers(&frame["box"]), [1.0, 1.0]);
    assert_eq!(frame["quads"], serde_json::json!([]));
    assert_eq!(frame["duration"], 1000.0 / 24.0);
}

#[test]
fn a_missing_sheet_keeps_its_quads_unclamped() {
    let opened = host::dropped(&[("b.xml", GEOMETRY.as_bytes())]);
    let quad = &opened.animation("cut")["frames"][0]["quads"][0];
    assert_eq!(numbers(&quad["rect"]), [60.0, -2.0, 10.0, 7.0]);
    assert_eq!(quad["image"], "b.png");
    assert_eq!(opened.problems()[0], ("image/missing", 2));
}

#[test]
fn frames_and_animations_know_their_text() {
    let opened = open(GEOMETRY);
    let animation = &opened.sprite.animations[0];
    let frame = animation.frame(0, Facing::SOUTH).unwrap();
    for location in [&animation.location, &frame.location] {
        assert_eq!(
            &GEOMETRY[location.clone().unwrap().span],
            GEOMETRY.lines().nth(2).unwrap().trim()
        );
    }
    assert!(opened.sprite.facts.contains(&("Atlas frames", "8, from 3 pictures".into())));
}
