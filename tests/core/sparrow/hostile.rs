//! Input that is past a limit, or mangled at random.

use super::{RECT, after_fixes, atlas, named, open};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use spritescope::{Facing, Severity};

#[test]
fn input_past_a_limit_is_refused_by_name() {
    let attributes: String = (0..65).map(|index| format!(" a{index}=''")).collect();
    for (body, code) in [
        ("<SubTexture/>".repeat(200_001), "limit/frames"),
        ("<a>".repeat(101) + &"</a>".repeat(101), "limit/nesting"),
        (format!("<SubTexture{attributes}/>"), "xml/too-many-attributes"),
    ] {
        let opened = open(atlas(&body));
        assert_eq!((opened.problems(), opened.sprite.animations.len()), (vec![(code, 2)], 0));
    }
}

#[test]
fn many_unclosed_frames_are_one_error_and_not_deep_nesting() {
    let tags: String =
        (0..500).map(|index| format!("<SubTexture name='a{index}' {RECT}>")).collect();
    let opened = open(atlas(&tags));
    assert_eq!(opened.problems(), [("xml/unclosed-tag", 2)]);
    assert_eq!(opened.sprite.animations[0].count(), 500);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn mangled_text_gives_finite_frames_true_spans_and_fixes_that_settle(
        edits in prop::collection::vec((0..400_usize, 0..6_usize, "[<>/\"'=&!?é“ \n1.-]{0,3}"), 1..6),
    ) {
        let mut text: Vec<char> = named(&["a0", "a1", "b"]).chars().collect();
        for (at, length, new) in edits {
            let at = at % text.len();
            text.splice(at..text.len().min(at + length), new.chars());
        }
        let xml: String = text.into_iter().collect();
        let sprite = open(&xml).sprite;
        for found in &sprite.diagnostics {
            prop_assert!(xml.get(found.span.clone()).is_some());
        }
        for bounds in sprite.animations.iter().filter_map(|each| each.bounds(Facing::SOUTH)) {
            prop_assert!(bounds.to_array().iter().all(|number| number.is_finite()));
        }
        let fixed = after_fixes(&xml);
        prop_assert!(sprite.count(Severity::Error) > 0 || open(fixed).sprite.format == "sparrow");
    }
}
