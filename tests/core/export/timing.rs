//! Delays, merged frames and repeats.

use super::*;
use gif::Repeat;
use proptest::prelude::*;

/// So many frames, no two alike.
fn distinct(count: usize) -> Vec<Vec<Rgba>> {
    (0..count).map(|index| vec![[index as u8, 0, 0, 255]]).collect()
}

fn delays(desk: &mut Desk, options: Options) -> Vec<u16> {
    gif_frames(&desk.file(options)).0.iter().map(|frame| frame.delay).collect()
}

#[test]
fn rounding_does_not_build_up() {
    // The frames end at 4.17, 8.33, 12.5, 16.67, 20.83 and 25 hundredths.
    let mut desk = Desk::action("(fps 24)", &distinct(6));
    let delays = delays(&mut desk, Options::default());
    assert_eq!(delays.iter().sum::<u16>(), 25);
    assert!(delays.iter().all(|delay| (4..=5).contains(delay)), "{delays:?}");
}

#[test]
fn frames_that_look_alike_merge_though_their_files_differ() {
    let frames = [RED, RED, RED, GREEN, RED, RED].map(|colour| vec![colour]);
    assert_eq!(delays(&mut Desk::action("", &frames), Options::default()), [30, 10, 20]);
}

#[test]
fn a_fast_gif_drops_frames_but_keeps_its_length_and_its_last_frame() {
    let mut desk = Desk::action("(fps 60)", &distinct(60));
    let outcome = desk.run(Options::default()).unwrap();
    assert!(outcome.notes[0].contains("50 frames a second"));
    let (frames, _) = gif_frames(&desk.written[0].1);
    assert_eq!(Vec::from_iter(frames.iter().map(|frame| frame.delay)), [2; 50]);
    assert_eq!(*frames[49].buffer, [59, 0, 0, 255]);
}

#[test]
fn a_delay_past_sixteen_bits_is_split() {
    let options = Options { fps: Some(0.001), ..Options::default() };
    assert_eq!(delays(&mut Desk::action("", &distinct(2)), options), [50_000; 4]);
}

#[test]
fn repeats_follow_the_definition_unless_the_user_says() {
    let repeat = |fields, looping| {
        let options = Options { looping, ..Options::default() };
        gif_frames(&Desk::action(fields, &distinct(2)).file(options)).1
    };
    assert_eq!(repeat("", None), Repeat::Infinite);
    assert_eq!(repeat("(loops 3)", None), Repeat::Finite(2));
    assert_eq!(repeat("(loops 1)", None), Repeat::Finite(0));
    assert_eq!(repeat("(loops 1)", Some(true)), Repeat::Infinite);
    assert_eq!(repeat("", Some(false)), Repeat::Finite(0));
}

#[test]
fn counted_passes_from_a_later_frame_are_written_out() {
    let file = Desk::action("(loops 3) (loop-frame 2)", &distinct(3)).file(Options::default());
    let shown = Vec::from_iter(gif_frames(&file).0.iter().map(|frame| frame.buffer[0]));
    assert_eq!(shown, [0, 1, 2, 1, 2, 1, 2]);
}

#[test]
fn a_held_action_is_a_still_until_it_is_given_a_rate() {
    let mut desk = Desk::action("(fps 0)", &distinct(3));
    assert_eq!(delays(&mut desk, Options::default()).len(), 1);
    assert_eq!(delays(&mut desk, Options { fps: Some(5.0), ..Options::default() }), [20; 3]);
}

#[test]
fn a_range_is_timed_by_itself() {
    let options = Options { from: Some(2.0), to: Some(99.0), ..Options::default() };
    assert_eq!(delays(&mut Desk::action("(fps 4)", &distinct(5)), options), [25; 3]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_rate_keeps_the_total_and_no_delay_is_slowed(fps in 0.5..200.0, count in 4..40_usize) {
        let options = Options { fps: Some(fps), ..Options::default() };
        let delays = delays(&mut Desk::action("", &distinct(count)), options);
        let total = delays.iter().map(|&delay| f64::from(delay) * 10.0).sum::<f64>();
        prop_assert!((total - count as f64 * 1000.0 / fps).abs() <= 5.001);
        prop_assert!(delays.iter().all(|&delay| delay >= 2));
        prop_assert!(fps > 50.0 || delays.len() == count);
    }
}

#[test]
fn the_rest_of_a_scene_is_drawn_as_it_is_when_each_frame_of_the_lead_starts() {
    let text = br#"(supertux-sprite (action (name "a") (fps 10) (images "r.png" "r.png" "r.png"))
        (action (name "b") (fps 5) (images "g.png" "b.png")))"#;
    let [r, g, b] = [RED, GREEN, BLUE].map(|colour| png(1, &[colour]));
    let files = [("a.sprite", &text[..]), ("r.png", &r), ("g.png", &g), ("b.png", &b)];
    let figure = Figure::of(Rc::new(dropped(&files).sprite));
    let [lead, mut other] = [0; 2].map(|_| Instance::new(figure.clone(), Pace::default()));
    other.playhead.select(1);
    other.transform = spritescope::Matrix::translate(1.0, 0.0);
    let (mut scene, mut desk) = (Scene::new(lead), Desk::of(&files));
    scene.add(other);
    desk.record(scene, Options::default()).unwrap();
    let (frames, _) = gif_frames(&desk.written[0].1);
    assert_eq!(Vec::from_iter(frames.iter().map(|frame| frame.delay)), [20, 10]);
    assert_eq!(frames[0].buffer[..], *[RED, GREEN].as_flattened());
    assert!(frames[1].buffer.ends_with(&BLUE));
}
