//! Limits in pixels and bytes, and the speed and direction of an animation.

use super::*;

/// An action of `count` square frames of noise at 24 frames a second. No encoder makes it small.
fn noise(side: usize, count: usize) -> Desk {
    let mut desk = Desk::action("(fps 24)", &vec![vec![RED]; count]);
    let mut state = 1_u32;
    for (_, file) in &mut desk.given[1..] {
        let pixel = |_| {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let [red, green, blue, _] = state.to_be_bytes();
            [red, green, blue, 255]
        };
        *file = png(side, &Vec::from_iter((0..side * side).map(pixel)));
    }
    desk
}

fn within(bytes: usize) -> Options {
    Options { max_bytes: Some(bytes as f64), ..Options::default() }
}

#[test]
fn a_file_that_fits_is_as_it_would_be_without_a_limit() {
    let plain = noise(40, 2).file(Options::default());
    let mut desk = noise(40, 2);
    let outcome = desk.run(Options { max_size: Some(40.0), ..within(plain.len()) }).unwrap();
    assert_eq!(desk.written[0].1, plain);
    assert!(!outcome.notes.iter().any(|note| note.contains("To fit")));
}

#[test]
fn a_limit_in_pixels_scales_down_and_keeps_enlarged_pixels_square() {
    let mut desk = noise(40, 1);
    let outcome = desk.run(Options { max_size: Some(30.0), ..Options::default() }).unwrap();
    assert_eq!(desk.written[0].0.size, Some([30, 30]));
    assert_eq!(outcome.notes[0], "To fit in 30 pixels, a.gif was cut to 75% of the size (30×30).");
    let large = Options { scale: Some(8.0), max_size: Some(150.0), ..Options::default() };
    assert_eq!(noise(40, 1).still(large).0, 120);
}

#[test]
fn a_limit_in_pixels_counts_only_what_is_left_after_cropping() {
    let row = [vec![CLEAR; 60], vec![RED; 20], vec![CLEAR; 60]].concat();
    let options = Options { crop: true, max_size: Some(30.0), ..Options::default() };
    assert_eq!(Desk::action("", &[row]).still(options), (20, vec![RED; 20]));
}

#[test]
fn a_near_miss_costs_only_scale_and_the_sheet_is_decoded_once() {
    for format in [Format::Gif, Format::Apng, Format::Webp, Format::Png, Format::Sheet] {
        let limit = noise(64, 2).file(Options { format, ..Options::default() }).len() * 8 / 10;
        let mut desk = noise(64, 2);
        let note = desk.run(Options { format, ..within(limit) }).unwrap().notes.remove(0);
        let length = desk.written[0].1.len();
        assert!((limit * 7 / 10..=limit).contains(&length), "{format:?}: {length} of {limit}");
        assert!(note.contains("% of the size") && !note.contains(" and "), "{note}");
        assert!(desk.reads <= 2 && desk.shares.is_sorted() && desk.written.len() == 1);
    }
}

#[test]
fn a_far_miss_costs_colours_and_frames_and_keeps_the_speed() {
    let mut desk = noise(96, 12);
    let note = desk.run(within(12_000)).unwrap().notes.remove(0);
    let cost = "64 colours and at most 12 frames a second (6 of 12 frames, at the same speed).";
    assert!(note.starts_with("To fit in 12 kB, a.gif") && note.ends_with(cost), "{note}");
    let file = &desk.written[0].1;
    let (frames, _) = gif_frames(file);
    assert!(file.len() <= 12_000);
    assert_eq!((frames.len(), frames.iter().map(|it| it.delay).sum()), (6, 50_u16));
    let pixels = frames.iter().flat_map(|it| it.buffer.chunks(4)).filter(|it| it[3] > 0);
    assert!(std::collections::HashSet::<_>::from_iter(pixels).len() <= 64);
}

#[test]
fn what_cannot_fit_is_refused_with_the_least_that_it_takes() {
    let mut desk = noise(64, 2);
    let Err(Error::Refused(reason)) = desk.run(within(200)) else { panic!("it was written") };
    assert!(reason.starts_with("a.gif cannot fit in 200 bytes: even at 32×32 pixels"), "{reason}");
    assert!(desk.written.is_empty());
    let packed = desk.run(Options { format: Format::Sparrow, ..within(200) });
    assert!(matches!(packed, Err(Error::Option(_))));
}

#[test]
fn each_animation_gets_its_own_scale_unless_they_must_line_up() {
    let text = br#"(supertux-sprite (action (name "big") (images "0.png"))
        (action (name "small") (images "1.png")))"#;
    let sizes = |align| {
        let [big, small] = [40, 10].map(|side| png(side, &vec![RED; side * side]));
        let mut desk = Desk::of(&[("a.sprite", text), ("0.png", &big), ("1.png", &small)]);
        desk.run(Options { all: true, align, max_size: Some(20.0), ..Options::default() }).unwrap();
        Vec::from_iter(desk.written.into_iter().map(|(file, _)| (file.name, file.size.unwrap()[0])))
    };
    assert_eq!(sizes(false), [("a-big.gif".into(), 20), ("a-small.gif".into(), 10)]);
    assert_eq!(sizes(true), [("a-big.gif".into(), 20), ("a-small.gif".into(), 20)]);
}

#[test]
fn it_can_be_stopped_between_tries() {
    let mut desk = Desk { patience: Some(6), ..noise(64, 2) };
    assert_eq!(desk.run(within(4000)).unwrap_err(), Error::Stopped);
    assert!(desk.written.is_empty());
}

#[test]
fn an_animation_can_be_sped_up_and_reversed() {
    let mut desk = Desk::action("(fps 10)", &[vec![RED], vec![GREEN], vec![BLUE]]);
    let file = desk.file(Options { speed: Some(2.0), reverse: true, ..Options::default() });
    let shown = Vec::from_iter(gif_frames(&file).0.iter().map(|it| (it.buffer.to_vec(), it.delay)));
    assert_eq!(shown, [BLUE, GREEN, RED].map(|colour| (colour.to_vec(), 5)));
}

#[test]
fn a_characters_idle_repeats_unless_it_is_told_not_to() {
    let pose = |name| format!(r#"{{"anim":"{name}","name":"a","fps":24,"loop":false}}"#);
    let text = format!(r#"{{"image":"a","animations":[{},{}]}}"#, pose("idle"), pose("hey"));
    let atlas = br#"<TextureAtlas><SubTexture name="a0" x="0" y="0" width="1" height="1"/>
        <SubTexture name="a1" x="1" y="0" width="1" height="1"/></TextureAtlas>"#;
    let sheet = png(2, &[RED, BLUE]);
    let repeats = |name: &str, looping| {
        let mut desk =
            Desk::of(&[("c.json", text.as_bytes()), ("a.xml", atlas), ("a.png", &sheet)]);
        let animation = Some(export::Choice::Name(name.into()));
        let file = desk.file(Options { animation, looping, ..Options::default() });
        gif_frames(&file).1 == gif::Repeat::Infinite
    };
    assert!(repeats("idle", None) && !repeats("idle", Some(false)) && !repeats("hey", None));
}

#[test]
fn a_dancer_takes_both_steps_unless_one_is_named() {
    let text = br#"{"image":"a","animations":[{"anim":"danceLeft","name":"l","fps":10},
        {"anim":"danceRight","name":"r","fps":5}]}"#;
    let atlas = br#"<TextureAtlas><SubTexture name="l0" x="0" y="0" width="1" height="1"/>
        <SubTexture name="l1" x="1" y="0" width="1" height="1"/>
        <SubTexture name="r0" x="2" y="0" width="1" height="1"/></TextureAtlas>"#;
    let sheet = png(3, &[RED, BLUE, GREEN]);
    let steps = |name: Option<&str>| {
        let mut desk = Desk::of(&[("c.json", text), ("a.xml", atlas), ("a.png", &sheet)]);
        let animation = name.map(|name| export::Choice::Name(name.into()));
        let (frames, repeat) = gif_frames(&desk.file(Options { animation, ..Options::default() }));
        assert_eq!(repeat, gif::Repeat::Infinite);
        Vec::from_iter(frames.iter().map(|frame| (frame.buffer.to_vec(), frame.delay)))
    };
    let [red, blue, green] = [RED, BLUE, GREEN].map(Vec::from);
    // Psych starts on the right.
    assert_eq!(steps(None), [(green, 20), (red.clone(), 10), (blue.clone(), 10)]);
    assert_eq!(steps(Some("danceLeft")), [(red, 10), (blue, 10)]);
}

#[test]
fn remarks_count_frames_as_the_caller_does() {
    let mut desk = Desk::action("(loop-frame 2)", &[vec![RED], vec![GREEN], vec![BLUE]]);
    let mut note =
        |count_from| desk.run(Options { count_from, ..Options::default() }).unwrap().notes;
    assert!(note(0)[0].contains("from frame 1,") && note(1)[0].contains("from frame 2,"));
}
