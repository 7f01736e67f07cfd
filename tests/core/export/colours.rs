//! A GIF's palette and transparency.

use super::*;
use proptest::prelude::*;

/// What a viewer shows of a GIF one row high, over two passes, if it never clears between them.
fn played(file: &[u8], width: usize) -> Vec<Vec<Rgba>> {
    let (frames, mut screen, mut shown) = (gif_frames(file).0, vec![CLEAR; width], Vec::new());
    for frame in frames.iter().chain(&frames) {
        assert!(frame.palette.is_none(), "every frame shares one palette");
        let part = usize::from(frame.left)..usize::from(frame.left + frame.width);
        for (at, pixel) in part.clone().zip(frame.buffer.as_chunks::<4>().0) {
            screen[at] = if pixel[3] == 0 { screen[at] } else { *pixel };
        }
        shown.push(screen.clone());
        if frame.dispose == gif::DisposalMethod::Background {
            screen[part].fill(CLEAR);
        }
    }
    shown
}

#[test]
fn as_many_colours_as_fit_are_exact() {
    let colours =
        |count| Vec::from_iter((0..count).map(|at: u16| [at as u8, 7, (at / 2) as u8, 255]));
    for row in [colours(256), [colours(255), vec![CLEAR]].concat()] {
        let frames = [row.clone(), row.into_iter().rev().collect()];
        let mut desk = Desk::action("", &frames);
        assert_eq!(desk.run(Options::default()).unwrap().notes, [""; 0]);
        assert_eq!(played(&desk.written[0].1, 256)[..2], frames);
    }
}

#[test]
fn more_colours_than_fit_come_close_and_it_says_so() {
    let colour = |at: usize| [(at % 250) as u8, (at / 250) as u8, 90, 255];
    let pixels = Vec::from_iter((0..250 * 200).map(colour));
    let mut desk = Desk::of(&[("a.png", &png(250, &pixels))]);
    assert!(desk.run(Options::default()).unwrap().notes[0].contains("256 colours"));
    let (frames, _) = gif_frames(&desk.written[0].1);
    let pairs = frames[0].buffer.iter().zip(pixels.as_flattened());
    let error: f64 = pairs.map(|(&a, &b)| f64::from(a.abs_diff(b)).powi(2)).sum();
    // 255 equal squares are 14 levels a side, which is an error of 2 × 14² ÷ 12 = 33 a pixel.
    assert!(error / 50_000.0 < 40.0, "{}", error / 50_000.0);
}

#[test]
fn faint_pixels_vanish_or_blend_with_a_background() {
    let frames = [vec![[200, 0, 0, 127], [200, 0, 0, 128]]];
    let file = Desk::action("", &frames).file(Options::default());
    assert_eq!(played(&file, 2)[0], [CLEAR, [200, 0, 0, 255]]);
    let options = Options { background: Some("#00F".into()), ..Options::default() };
    let file = Desk::action("", &frames).file(options);
    assert_eq!(played(&file, 2)[0], [[100, 0, 128, 255], [100, 0, 127, 255]]);
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..Default::default() })]

    #[test]
    fn nothing_leaves_a_trail_even_across_the_loop(
        mut frames in prop::collection::vec(
            prop::collection::vec(prop::sample::select(&[CLEAR, CLEAR, RED, GREEN][..]), 5),
            1..6,
        )
    ) {
        let file = Desk::action("", &frames).file(Options::default());
        frames.dedup();
        prop_assert_eq!(played(&file, 5), [&frames[..], &frames].concat());
    }
}
