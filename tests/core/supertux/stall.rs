//! Input that could hang, overflow the stack or exhaust memory.

use super::{codes, fixed, names, open, sprite};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn deep_nesting_is_refused_and_earlier_actions_are_kept() {
    let deep = format!("{}{}", "(x ".repeat(50_000), ")".repeat(50_000));
    let opened = open(&sprite(&format!(r#"(action (name "a") (images "a.png")) {deep}"#)));
    assert_eq!((codes(&opened)[0], names(&opened)), ("limit/nesting", vec!["a"]));
}

#[test]
fn too_many_frames_are_refused_whether_listed_or_derived() {
    let images = |count| format!("(action (name \"a\") (images {}))", "\"a.png\" ".repeat(count));
    for count in [200_001, 5_000_000] {
        assert_eq!(codes(&open(&sprite(&images(count)))), ["limit/frames"]);
    }
    let clones: String =
        (0..300).map(|n| format!("(action (name \"{n}\") (clone-action \"a\"))")).collect();
    let opened = open(&sprite(&(images(1000) + &clones)));
    assert_eq!((codes(&opened), opened.sprite.animations.len()), (vec!["limit/frames"], 200));
}

#[test]
fn too_many_tokens_are_refused() {
    assert_eq!(codes(&open(&"()".repeat(2_000_001))), ["limit/file-size"]);
}

#[test]
fn actions_that_derive_from_each_other_have_no_frames() {
    let opened = open(&sprite(
        r#"(action (name "a") (clone-action "b")) (action (name "b") (clone-action "a"))"#,
    ));
    assert_eq!(codes(&opened), ["forward-reference"]);
    assert!(opened.sprite.animations.iter().all(|animation| animation.count() == 0));
}

const PIECES: &str = "( ( ) ) ) \" \\ ; \n \r # #t . , é \u{A0} // 1 -.5 .5 1e99 _ x action name \
    (supertux-sprite (action (action (name (images (fps (hitbox (mirror-action (clone-action \
    (regions (region (surfaces (surface (diffuse-texture (file (x-offset \"a\" \"A.png\" \"a.png\"";

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_has_a_reason_or_an_action_and_its_fixes_settle(
        edits in prop::collection::vec((any::<prop::sample::Index>(), any::<prop::sample::Index>(), 0..12_usize), 1..6),
    ) {
        let pieces: Vec<_> = PIECES.split(' ').chain([" ", ""]).collect();
        let mut text = include_str!("../../fixtures/supertux/walker.sprite").to_owned();
        for (place, piece, length) in edits {
            let start = text.floor_char_boundary(place.index(text.len()));
            text.replace_range(start..text.floor_char_boundary(start + length), piece.get::<&str>(&pieces));
        }
        let opened = open(&text);
        let plays = opened.sprite.animations.iter().all(|animation| animation.count() > 0);
        prop_assert!((plays && !names(&opened).is_empty()) || !codes(&opened).is_empty());
        prop_assert!(opened.sprite.diagnostics.iter().all(|each| text.get(each.span.clone()).is_some()));
        prop_assert!(!codes(&opened).contains(&"not-text"));
        fixed(&text);
    }
}
