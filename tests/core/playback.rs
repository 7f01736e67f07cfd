//! Time to frame.

use crate::host::{dropped, png};
use proptest::prelude::*;
use spritescope::{Pace, Playhead, Schedule, Timing};
use std::rc::Rc;

/// The frames shown at each of the first `count` tenths of a second.
fn tenths(schedule: &Schedule, count: u32) -> Vec<usize> {
    (0..count).map(|tenth| schedule.frame_at(f64::from(tenth) * 100.0)).collect()
}

fn playhead(path: &str, text: &str) -> Playhead {
    let opened = dropped(&[(path, text.as_bytes()), ("a.png", &png(4, 4))]);
    Playhead::new(Rc::new(opened.sprite), Pace::default())
}

fn select(playhead: &mut Playhead, name: &str) {
    playhead.select(playhead.sprite().find(name).unwrap());
}

fn name(playhead: &Playhead) -> &str {
    &playhead.animation().unwrap().name
}

const CREATURE: &str = r#"(supertux-sprite
  (action (name "default") (loops 1) (images "a.png" "a.png" "a.png"))
  (action (name "left") (images "a.png" "a.png" "a.png" "a.png"))
  (action (name "right") (mirror-action "left"))
  (action (name "held") (fps 0) (images "a.png" "a.png")))"#;

const HERO: &str = r#"<sprite><variant_3 image="FRAME.png" w="4" h="4" fps="10"
  action="Standing1 1 1" action="Attacking1 2 3" action="Attacking2 4 6" action="Falling 7 9"/>
</sprite>"#;

#[test]
fn later_passes_start_at_the_loop_frame_and_the_last_holds() {
    let timing = Timing { passes: Some(3), loop_from: 2, ..Timing::once(10.0) };
    let schedule = Schedule::new(&timing, 4, false);
    assert_eq!(tenths(&schedule, 10), [0, 1, 2, 3, 2, 3, 2, 3, 3, 3]);
    assert_eq!(schedule.end(), Some(800.0));
}

#[test]
fn zero_passes_show_the_last_frame_and_zero_fps_the_first() {
    let none = Timing { passes: Some(0), ..Timing::once(10.0) };
    assert_eq!(tenths(&Schedule::new(&none, 3, false), 2), [2, 2]);
    for held in [Timing::looping(0.0), Timing::once(0.0), Timing::looping(-5.0)] {
        assert_eq!(tenths(&Schedule::new(&held, 3, false), 2), [0, 0]);
    }
}

#[test]
fn frames_keep_their_own_durations_both_ways() {
    let timing = Timing { durations: vec![100.0, 300.0, 200.0], ..Timing::looping(24.0) };
    assert_eq!(tenths(&Schedule::new(&timing, 3, false), 7), [0, 1, 1, 1, 2, 2, 0]);
    assert_eq!(tenths(&Schedule::new(&timing, 3, true), 7), [2, 2, 1, 1, 1, 0, 2]);
}

#[test]
fn an_hour_of_uneven_steps_does_not_drift() {
    let mut playhead = playhead("a.sprite", CREATURE);
    select(&mut playhead, "left");
    for _ in 0..216_000 {
        playhead.advance(1000.0 / 60.0);
    }
    playhead.advance(250.0);
    assert_eq!(playhead.frame(), (36_000 + 2) % 4);
}

#[test]
fn the_starting_action_repeats_until_it_is_switched_to() {
    let mut playhead = playhead("a.sprite", CREATURE);
    playhead.advance(400.0);
    assert_eq!((playhead.frame(), playhead.has_ended()), (1, false));
    select(&mut playhead, "left");
    select(&mut playhead, "default");
    playhead.advance(400.0);
    assert_eq!((playhead.frame(), playhead.has_ended()), (2, true));
}

#[test]
fn only_a_switch_within_a_family_keeps_the_frame() {
    let mut playhead = playhead("a.sprite", CREATURE);
    select(&mut playhead, "left");
    playhead.advance(250.0);
    select(&mut playhead, "right");
    assert_eq!(playhead.frame(), 2);
    select(&mut playhead, "default");
    assert_eq!(playhead.frame(), 0);
}

#[test]
fn a_held_animation_can_still_be_stepped_through() {
    let mut playhead = playhead("a.sprite", CREATURE);
    select(&mut playhead, "held");
    playhead.step(-1);
    playhead.advance(1000.0);
    assert_eq!(playhead.frame(), 1);
}

#[test]
fn a_new_reading_keeps_the_animation_by_name() {
    let mut before = playhead("a.sprite", CREATURE);
    select(&mut before, "left");
    before.advance(350.0);
    let edited = CREATURE.replace(
        "(action (name \"left\")",
        "(action (name \"new\") (images \"a.png\")) (action (name \"left\")",
    );
    before.reload(playhead("a.sprite", &edited).sprite().clone());
    assert_eq!((name(&before), before.frame()), ("left", 3));
}

#[test]
fn reversing_a_finished_fall_revives() {
    let mut playhead = playhead("hero.xml", HERO);
    select(&mut playhead, "Falling");
    playhead.advance(1000.0);
    playhead.set_pace(Pace { reverse: true, ..Pace::default() });
    assert_eq!((playhead.frame(), playhead.has_ended()), (2, false));
    playhead.advance(1000.0);
    assert_eq!((playhead.frame(), playhead.has_ended()), (0, true));
}

#[test]
fn attacks_rotate_and_carry_leftover_time() {
    let mut playhead = playhead("hero.xml", HERO);
    playhead.set_pace(Pace { rotation: Some(0), ..Pace::default() });
    assert_eq!(name(&playhead), "Attacking1");
    playhead.advance(320.0);
    assert_eq!((name(&playhead), playhead.frame()), ("Attacking2", 1));
    playhead.advance(180.0);
    assert_eq!((name(&playhead), playhead.frame()), ("Attacking1", 0));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// SuperTux's rule: frame k while k < N, then L + (k − N) mod (N − L).
    #[test]
    fn every_frame_boundary_follows_the_engines_formula(
        fps in 1u32..120, count in 1usize..40, from in 0usize..40, k in 0usize..100_000,
    ) {
        let (fps, loop_from) = (f64::from(fps), from % count);
        let schedule = Schedule::new(&Timing { loop_from, ..Timing::looping(fps) }, count, false);
        let expected = if k < count { k } else { loop_from + (k - count) % (count - loop_from) };
        prop_assert_eq!(schedule.frame_at(k as f64 * 1000.0 / fps), expected);
    }
}
