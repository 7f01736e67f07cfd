//! The pixels that the raster back end draws, and the canvas that it draws them on.

use super::*;

fn atlas(attributes: &str, width: usize, pixels: &[Rgba]) -> Desk {
    let xml = format!("<TextureAtlas><SubTexture name=\"a\" {attributes}/></TextureAtlas>");
    Desk::of(&[("a.xml", xml.as_bytes()), ("a.png", &png(width, pixels))])
}

fn scaled(scale: f64, smooth: Option<bool>) -> Options {
    Options { scale: Some(scale), smooth, ..Options::default() }
}

#[test]
fn every_alpha_is_kept_exactly_though_the_origin_is_a_fraction() {
    let row = Vec::from_iter((1..=255).map(|alpha| [201, 13, 77, alpha]));
    let mut desk = Desk::action("(hitbox 2.5 0.3 4 4)", std::slice::from_ref(&row));
    assert_eq!(desk.still(Options::default()), (255, row.clone()));
    let flipped = Options { flip: true, ..Options::default() };
    assert_eq!(desk.still(flipped).1, Vec::from_iter(row.into_iter().rev()));
}

#[test]
fn a_rotated_frame_turns_anticlockwise() {
    let mut desk =
        atlas(r#"x="0" y="0" width="3" height="1" rotated="true""#, 3, &[RED, GREEN, BLUE]);
    assert_eq!(desk.still(Options::default()), (1, vec![BLUE, GREEN, RED]));
}

#[test]
fn the_canvas_grows_to_hold_art_outside_the_box_and_crops_to_the_art() {
    let place =
        r#"x="0" y="0" width="2" height="1" frameX="1" frameY="0" frameWidth="3" frameHeight="1""#;
    let mut desk = atlas(place, 2, &[RED, GREEN]);
    assert_eq!(desk.still(Options::default()), (4, vec![RED, GREEN, CLEAR, CLEAR]));
    let cropped = Options { crop: true, background: Some("#00f".into()), ..Options::default() };
    assert_eq!(desk.still(cropped), (2, vec![RED, GREEN]));
}

#[test]
fn whole_enlargements_stay_crisp_unless_smoothing_is_asked_for() {
    let mut desk = Desk::action("", &[vec![RED, BLUE]]);
    assert_eq!(desk.still(scaled(2.0, None)).1[..4], [RED, RED, BLUE, BLUE]);
    let blend = [RED, [191, 0, 64, 255], [64, 0, 191, 255], BLUE];
    assert_eq!(desk.still(scaled(2.0, Some(true))).1[..4], blend);
}

#[test]
fn shrinking_averages_by_alpha_and_takes_nothing_from_a_neighbour() {
    let hidden = [0, 0, 255, 0];
    let sheet = [[GREEN, RED, hidden, GREEN], [GREEN, RED, hidden, GREEN]];
    let mut desk = atlas(r#"x="1" y="0" width="2" height="2""#, 4, sheet.as_flattened());
    assert_eq!(desk.still(scaled(0.5, None)), (1, vec![[255, 0, 0, 128]]));
    let (_, large) = desk.still(scaled(3.0, Some(true)));
    assert!(large.iter().all(|pixel| pixel[1] == 0 && pixel[2] == 0));
}

#[test]
fn only_the_rows_needed_are_decoded() {
    let noise =
        |at: u32| (at.wrapping_mul(2_654_435_761).rotate_left(at % 29) | 255 << 24).to_le_bytes();
    let pixels = Vec::from_iter((0..256 * 1024).map(noise));
    let mut desk = atlas(r#"x="0" y="1" width="2" height="1""#, 256, &pixels);
    let half = desk.given[1].1.len() / 2;
    desk.given[1].1.truncate(half);
    assert_eq!(desk.still(Options::default()).1, pixels[256..258]);
}

#[test]
fn a_sheet_is_read_once_for_all_its_animations() {
    let xml = br#"<TextureAtlas><SubTexture name="a" x="0" y="0" width="1" height="1"/>
        <SubTexture name="b" x="1" y="0" width="1" height="1"/></TextureAtlas>"#;
    let mut desk = Desk::of(&[("s.xml", xml), ("s.png", &png(2, &[RED, GREEN]))]);
    desk.run(Options { all: true, crop: true, ..Options::default() }).unwrap();
    assert_eq!(
        Vec::from_iter(desk.written.iter().map(|(file, _)| &*file.name)),
        ["s-a.gif", "s-b.gif"]
    );
    assert_eq!(desk.reads, 1);
    assert!(desk.shares.is_sorted() && desk.shares[0] == 0.0 && desk.shares.last() > Some(&0.8));
}

#[test]
fn grey_indexed_and_deep_pngs_read_as_rgba() {
    use png::{BitDepth, ColorType};
    let cases: [(_, _, &[u8], _); 4] = [
        (ColorType::Grayscale, BitDepth::One, &[0x80], [255; 4]),
        (ColorType::GrayscaleAlpha, BitDepth::Eight, &[9, 70], [9, 9, 9, 70]),
        (ColorType::Indexed, BitDepth::Two, &[0x40], [4, 5, 6, 99]),
        (ColorType::Rgb, BitDepth::Sixteen, &[1, 1, 2, 2, 3, 3], [1, 2, 3, 255]),
    ];
    for (colour, depth, data, expected) in cases {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, 1, 1);
        encoder.set_color(colour);
        encoder.set_depth(depth);
        if colour == ColorType::Indexed {
            encoder.set_palette(&[1, 2, 3, 4, 5, 6][..]);
            encoder.set_trns(&[255, 99][..]);
        }
        encoder.write_header().unwrap().write_image_data(data).unwrap();
        assert_eq!(Desk::of(&[("a.png", &file)]).still(Options::default()).1, [expected]);
    }
}

#[test]
fn a_trimmed_frame_shrinks_to_the_same_pixels_as_a_whole_one() {
    let row = [CLEAR, RED, RED, BLUE, CLEAR, CLEAR];
    let sheet = [row, row];
    let shrunk = |place| atlas(place, 6, sheet.as_flattened()).still(scaled(0.5, None));
    let expected = (3, vec![[255, 0, 0, 128], [128, 0, 128, 255], CLEAR]);
    assert_eq!(shrunk(r#"x="0" y="0" width="6" height="2""#), expected);
    let trim =
        r#"x="1" y="0" width="3" height="2" frameX="-1" frameY="0" frameWidth="6" frameHeight="2""#;
    assert_eq!(shrunk(trim), expected);
}
