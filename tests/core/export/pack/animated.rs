//! Animated images, whose frames are worked out by hand from each format's specification.

use super::*;

fn of(name: &str, file: Vec<u8>) -> Desk {
    Desk { given: vec![(name.into(), file)], ..Desk::default() }
}

/// A GIF that is 3×1, from each frame's left edge, art, delay and disposal.
fn gif(frames: &[(u16, &str, u16, gif::DisposalMethod)]) -> Desk {
    let mut file = Vec::new();
    let mut encoder =
        gif::Encoder::new(&mut file, 3, 1, &[9, 9, 9, 255, 0, 0, 0, 255, 0, 0, 0, 255]).unwrap();
    for &(left, art, delay, dispose) in frames {
        let indices = Vec::from_iter(art.chars().map(|letter| ".RGB".find(letter).unwrap() as u8));
        let frame = gif::Frame::from_indexed_pixels(art.len() as u16, 1, indices, Some(0));
        encoder.write_frame(&gif::Frame { left, delay, dispose, ..frame }).unwrap();
    }
    drop(encoder);
    of("a.gif", file)
}

#[test]
fn a_gifs_frames_are_disposed_of_as_it_says() {
    use gif::DisposalMethod::{Background, Keep, Previous};
    let mut desk = gif(&[
        (0, "RR", 5, Keep),
        (1, "GG", 5, Previous),
        (0, "B", 5, Background),
        (1, ".B", 5, Keep),
    ]);
    assert_eq!(desk.packed(usual()), ["a0000 RR.", "a0001 RGG", "a0002 BR.", "a0003 .RB"]);
}

#[test]
fn delays_become_one_rate_and_repeats() {
    let timed = |delays: &[u16]| {
        let frames =
            Vec::from_iter(delays.iter().map(|&it| (0, "R", it, gif::DisposalMethod::Keep)));
        let animation = gif(&frames).pack(usual()).unwrap().animations.remove(0);
        (animation.fps.unwrap(), animation.frames)
    };
    assert_eq!(timed(&[4, 4]), (25.0, 2));
    assert_eq!(timed(&[10, 30, 20]), (10.0, 6));
    assert_eq!(timed(&[8, 12]), (25.0, 5));
    // Browsers slow a delay of 0 or 1 to a tenth of a second.
    assert_eq!(timed(&[0, 1, 10]), (10.0, 3));
    // One second at 24 fps, drawn on twos and rounded to hundredths.
    assert_eq!(timed(&[8, 9, 8, 8, 9, 8, 8, 9, 8, 8, 9, 8]), (12.0, 12));
    assert_eq!(timed(&[4, 4, 5, 4, 4, 4, 75]), (24.0, 24));
}

#[test]
fn an_apng_blends_and_leaves_out_a_picture_that_is_no_frame() {
    use png::{BlendOp, DisposeOp};
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 3, 1);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_animated(4, 0).unwrap();
    encoder.set_sep_def_img(true).unwrap();
    encoder.set_frame_delay(1, 24).unwrap();
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(pixels("GGG").1.as_flattened()).unwrap();
    for (left, art, blend, dispose) in [
        (0, "BBB", BlendOp::Source, DisposeOp::None),
        (1, "r.", BlendOp::Over, DisposeOp::Previous),
        (1, "r.", BlendOp::Source, DisposeOp::Background),
        (2, "G", BlendOp::Over, DisposeOp::None),
    ] {
        writer.set_frame_dimension(art.len() as u32, 1).unwrap();
        writer.set_frame_position(left, 0).unwrap();
        writer.set_blend_op(blend).unwrap();
        writer.set_dispose_op(dispose).unwrap();
        writer.write_image_data(pixels(art).1.as_flattened()).unwrap();
    }
    writer.finish().unwrap();
    let mut desk = of("a.png", file);
    assert!((desk.pack(usual()).unwrap().animations[0].fps.unwrap() - 24.0).abs() < 1e-9);
    assert_eq!(desk.sheet(0), ["a0000 BBB", "a0001 BpB", "a0002 Br.", "a0003 B.G"]);
}

fn webp() -> Vec<u8> {
    let chunk = |kind: &[u8], data: &[u8]| {
        [kind, &(data.len() as u32).to_le_bytes(), data, &[0][..data.len() % 2]].concat()
    };
    // The last byte of a frame's header has 2 for not blending, and 1 for being cleared after.
    let frame = |(half_left, art, flags): (u8, &str, u8)| {
        let mut still = Vec::new();
        let encoder = image_webp::WebPEncoder::new(&mut still);
        let (width, pixels) = pixels(art);
        encoder
            .encode(pixels.as_flattened(), width as u32, 1, image_webp::ColorType::Rgba8)
            .unwrap();
        let header = [half_left, 0, 0, 0, 0, 0, width as u8 - 1, 0, 0, 0, 0, 0, 50, 0, 0, flags];
        chunk(b"ANMF", &[&header, &still[12..]].concat())
    };
    let start = [chunk(b"VP8X", &[0x12, 0, 0, 0, 2, 0, 0, 0, 0, 0]), chunk(b"ANIM", &[255; 6])];
    let frames = [(0, "BBB", 2), (1, "G", 1), (0, "r..", 0), (0, ".r", 2)].map(frame);
    chunk(b"RIFF", &[b"WEBP".to_vec(), start.concat(), frames.concat()].concat())
}

#[test]
fn a_webp_clears_only_the_frame_that_asks_for_it() {
    let frames = of("a.webp", webp()).packed(usual());
    assert_eq!(frames, ["a0000 BBB", "a0001 BBG", "a0002 pB.", "a0003 .r."]);
}

#[test]
fn an_animated_image_that_is_cut_short_is_named() {
    let whole = gif(&[(0, "RGB", 5, gif::DisposalMethod::Keep); 3]).given.remove(0).1;
    for (name, file) in [("a.gif", whole), ("a.webp", webp())] {
        let reason = of(name, file[..file.len() - 6].to_vec()).refusal(usual());
        assert!(reason.starts_with(&format!("{name} cannot be read: ")), "{reason}");
    }
}

#[test]
fn numbered_gifs_are_each_an_animation() {
    let file = gif(&[(0, "RGB", 5, gif::DisposalMethod::Keep); 2]).given.remove(0).1;
    let mut desk = Desk::of(&[("hit1.gif", &file), ("hit2.gif", &file)]);
    let names = ["hit10000 RGB", "hit10001 RGB", "hit20000 RGB", "hit20001 RGB"];
    assert_eq!(desk.packed(usual()), names);
}
