//! What is refused, and how soon.

use super::*;

fn refusal(desk: &mut Desk, options: Options) -> String {
    match desk.run(options) {
        Err(Error::Refused(reason)) => reason,
        other => panic!("{other:?}"),
    }
}

#[test]
fn too_large_an_export_is_refused_with_its_size_before_any_image_is_read() {
    let mut desk = Desk::of(&[("a.png", &png(100, &[RED; 100 * 100]))]);
    let scaled = |scale| Options { scale: Some(scale), ..Options::default() };
    assert!(refusal(&mut desk, scaled(200.0)).contains("20000×20000 pixels (1.6 GB)"));
    assert!(refusal(&mut desk, scaled(150.0)).contains("15000×15000 pixels it would need 4.5 GB"));
    assert_eq!(desk.reads, 0);
}

#[test]
fn art_a_long_way_from_its_box_is_refused_in_every_format() {
    let xml = br#"<TextureAtlas><SubTexture name="a" x="0" y="0" width="1" height="1"
        frameX="2000000000" frameY="-2000000000" frameWidth="1" frameHeight="1"/></TextureAtlas>"#;
    let mut desk = Desk::of(&[("a.xml", xml), ("a.png", &png(1, &[RED]))]);
    for format in [Format::Gif, Format::Webp, Format::Frames, Format::Sheet, Format::Supertux] {
        let options = Options { format, crop: true, align: true, ..Options::default() };
        assert!(refusal(&mut desk, options).contains("2000000001×2000000001"));
    }
}

#[test]
fn a_missing_or_damaged_image_costs_only_its_own_animation() {
    let text = br#"(supertux-sprite (action (name "gone") (images "x.png"))
        (action (name "torn") (images "torn.png")) (action (name "fine") (images "a.png")))"#;
    let image = png(1, &[RED]);
    let mut desk = Desk::of(&[("a.sprite", text), ("a.png", &image), ("torn.png", &image[..40])]);
    let Outcome { failures, .. } = desk.run(Options { all: true, ..Options::default() }).unwrap();
    assert_eq!(failures[0], "\"gone\": the image x.png is missing");
    assert!(failures[1].starts_with("\"torn\": the image torn.png cannot be read"));
    assert_eq!(Vec::from_iter(desk.written.iter().map(|(file, _)| &*file.name)), ["a-fine.gif"]);
}

#[test]
fn a_frame_past_the_end_is_named() {
    let options = Options { from: Some(2.0), ..Options::default() };
    let reason = refusal(&mut Desk::action("", &[vec![RED], vec![BLUE]]), options);
    assert_eq!(reason, "\"a\": there is no frame 2; the frames are 0 to 1");
}

#[test]
fn senseless_options_are_told_from_a_bad_sprite() {
    let base = Options::default;
    for options in [
        Options { scale: Some(f64::NAN), ..base() },
        Options { fps: Some(0.0), ..base() },
        Options { from: Some(3.0), to: Some(2.0), ..base() },
        Options { from: Some(0.5), ..base() },
        Options { facing: Some(5.0), ..base() },
        Options { background: Some("#+2345678".into()), ..base() },
        Options { background: Some("é1".into()), ..base() },
    ] {
        assert!(matches!(options.validate(), Err(Error::Option(_))), "{options:?}");
    }
}

#[test]
fn a_stopped_export_writes_nothing() {
    let mut desk = Desk { patience: Some(3), ..Desk::action("", &[vec![RED], vec![BLUE]]) };
    assert_eq!(desk.run(Options::default()).unwrap_err(), Error::Stopped);
    assert!(desk.written.is_empty());
}
