//! The play-test. At 120 BPM, a beat is 500 ms and a step 125.

use super::*;
use spritescope::{Pace, Playhead};
use std::rc::Rc;

fn start(path: &str, text: &str) -> Playhead {
    let mut playhead = Playhead::new(Rc::new(open(path, text).sprite), Pace::default());
    playhead.perform(Some(120.0));
    playhead
}

/// The animation and frame after so many more milliseconds.
fn after(playhead: &mut Playhead, milliseconds: f64) -> (&str, usize) {
    playhead.advance(milliseconds);
    (&playhead.animation().unwrap().name, playhead.frame())
}

fn tap(playhead: &mut Playhead, lane: usize) {
    playhead.cue(|it| it.press(lane, false));
    playhead.cue(|it| it.release(lane));
}

const UP: &str = r#""anim": "singUP", "name": "up0", "fps": 10"#;

#[test]
fn outside_a_play_test_the_idle_repeats_until_a_pose_is_chosen() {
    let playhead = &mut start("c.json", &psych("", &[IDLE, UP]));
    playhead.perform(None);
    playhead.advance(10_000.0);
    assert!(!playhead.has_ended());
    playhead.select(1);
    playhead.advance(10_000.0);
    assert!(playhead.has_ended());
}

#[test]
fn outside_a_play_test_a_dancer_takes_both_steps_until_one_is_chosen() {
    let step = |name| format!(r#""anim": "{name}", "name": "up0", "fps": 10"#);
    let text = psych("", &[&step("danceLeft"), &step("danceRight")]);
    let playhead = &mut Playhead::new(Rc::new(open("c.json", &text).sprite), Pace::default());
    let (first, length) = (playhead.index(), playhead.schedule().length());
    for steps in 1..5 {
        playhead.advance(length);
        assert_eq!(playhead.index(), (first + steps) % 2);
    }
    playhead.select(first);
    playhead.advance(10_000.0);
    assert_eq!((playhead.index(), playhead.has_ended()), (first, true));
}

#[test]
fn an_idle_restarts_every_second_beat_unless_it_is_still_playing() {
    let playhead = &mut start("c.json", &psych("", &[IDLE]));
    assert_eq!(after(playhead, 999.0), ("idle", 1));
    assert_eq!(after(playhead, 2.0), ("idle", 0));
    assert!(playhead.moves());
    // This one takes 1,333 ms, so it waits for the beat at 2,000.
    let playhead = &mut start("c.json", &psych("", &[&format!(r#"{IDLE}, "fps": 1.5"#)]));
    assert_eq!(after(playhead, 1999.0), ("idle", 1));
    assert_eq!(after(playhead, 2.0), ("idle", 0));
}

#[test]
fn left_and_right_dances_alternate_on_every_beat() {
    let dances =
        [r#""anim": "danceLeft", "name": "left""#, r#""anim": "danceRight", "name": "right""#];
    let playhead = &mut start("c.json", &psych("", &[IDLE, dances[0], dances[1]]));
    assert_eq!(after(playhead, 499.0).0, "danceRight");
    assert_eq!(after(playhead, 2.0).0, "danceLeft");
    assert_eq!(after(playhead, 1500.0).0, "danceRight");
}

#[test]
fn a_psych_pose_leads_to_its_loop_and_lasts_a_tenth_longer_than_its_steps() {
    let looped = r#""anim": "singUP-loop", "name": "left", "loop": true"#;
    let playhead = &mut start("c.json", &psych(r#""sing_duration": 4,"#, &[IDLE, UP, looped]));
    tap(playhead, 0);
    assert_eq!(after(playhead, 0.0).0, "idle");
    tap(playhead, 2);
    assert_eq!(after(playhead, 199.0), ("singUP", 1));
    assert_eq!(after(playhead, 350.0).0, "singUP-loop");
    assert_eq!(after(playhead, 2.0), ("idle", 0));
}

#[test]
fn a_held_psych_note_strikes_again_on_every_step() {
    let playhead = &mut start("c.json", &psych("", &[IDLE, UP]));
    playhead.cue(|it| it.press(2, false));
    assert_eq!(after(playhead, 5110.0), ("singUP", 1));
    assert_eq!(after(playhead, 20.0), ("singUP", 0));
    playhead.cue(|it| it.release(2));
    assert_eq!(after(playhead, 540.0).0, "singUP");
    assert_eq!(after(playhead, 10.0).0, "idle");
}

#[test]
fn a_held_vslice_note_plays_its_hold_and_then_its_end() {
    let text = r#"{"assetPath": "a", "singTime": 2, "animations": [
        {"name": "idle", "prefix": "idle"}, {"name": "singUP", "prefix": "up0"},
        {"name": "singUPmiss", "prefix": "up miss"},
        {"name": "singUP-hold", "prefix": "left", "looped": true},
        {"name": "singUP-end", "prefix": "right", "frameRate": 10}]}"#;
    let playhead = &mut start("c.json", text);
    playhead.cue(|it| it.press(2, false));
    assert_eq!(after(playhead, 3000.0).0, "singUP-hold");
    playhead.cue(|it| it.release(2));
    assert_eq!(after(playhead, 99.0).0, "singUP-end");
    assert_eq!(after(playhead, 2.0).0, "idle");
    // A miss lasts twice the two steps.
    playhead.cue(|it| it.press(2, true));
    playhead.cue(|it| it.release(2));
    assert_eq!(after(playhead, 499.0).0, "singUPmiss");
    assert_eq!(after(playhead, 2.0).0, "idle");
}

#[test]
fn a_new_reading_keeps_the_play_test_and_a_sprite_that_is_no_character_has_none() {
    let playhead = &mut start("c.json", &psych("", &[IDLE, UP]));
    playhead.reload(Rc::new(open("c.json", &psych("", &[UP, IDLE])).sprite));
    tap(playhead, 2);
    assert_eq!(after(playhead, 0.0).0, "singUP");
    playhead.select(0);
    assert_eq!(after(playhead, 5000.0), ("singUP", 1));
    assert!(!start("a.xml", ATLAS).is_performing());
}

#[test]
fn a_held_psych_note_goes_on_to_its_hold_and_does_not_restart_it() {
    let hold = r#""anim": "singUP-hold", "name": "idle", "fps": 1, "loop": true"#;
    let playhead = &mut start("c.json", &psych("", &[IDLE, UP, hold]));
    playhead.cue(|it| it.press(2, false));
    assert_eq!(after(playhead, 124.0), ("singUP", 1));
    assert_eq!(after(playhead, 2.0), ("singUP-hold", 0));
    assert_eq!(after(playhead, 1000.0), ("singUP-hold", 1));
    // The last step began at 1,125 ms, and the pose lasts 550 from there.
    playhead.cue(|it| it.release(2));
    assert_eq!(after(playhead, 548.0).0, "singUP-hold");
    assert_eq!(after(playhead, 2.0).0, "idle");
}

#[test]
fn a_psych_miss_ends_with_its_animation_on_the_idles_last_frame() {
    let miss = r#""anim": "singUPmiss", "name": "up miss", "fps": 10"#;
    let playhead = &mut start("c.json", &psych("", &[IDLE, UP, miss]));
    playhead.cue(|it| it.press(2, true));
    assert_eq!(after(playhead, 99.0).0, "singUPmiss");
    assert_eq!(after(playhead, 2.0), ("idle", 1));
    assert_eq!(after(playhead, 898.0), ("idle", 1));
    assert_eq!(after(playhead, 2.0), ("idle", 0));
}

#[test]
fn vslice_dances_with_a_left_step_alone_on_every_second_beat() {
    let text = r#"{"assetPath": "a", "animations": [
        {"name": "idle", "prefix": "idle"}, {"name": "danceLeft", "prefix": "up0"}]}"#;
    let playhead = &mut start("c.json", text);
    assert_eq!(playhead.sprite().start, 1);
    assert_eq!(after(playhead, 501.0), ("danceLeft", 1));
    assert_eq!(after(playhead, 500.0), ("danceLeft", 0));
    assert_eq!(open("c.json", &text.replace(r#""idle","#, r#""hey","#)).problems(), []);
}

#[test]
fn a_codename_interval_below_one_is_one() {
    for interval in ["0", "-2"] {
        let text = format!(
            r#"<character sprite="a" interval="{interval}"><anim name="idle" anim="idle"/></character>"#
        );
        let playhead = &mut start("c.xml", &text);
        assert_eq!(after(playhead, 499.0), ("idle", 1));
        assert_eq!(after(playhead, 2.0), ("idle", 0));
    }
}
