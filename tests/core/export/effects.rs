//! The pixels of Animate's effects, against their formulas.

use super::*;
use crate::animate_files::*;

const ORANGE: Rgba = [200, 100, 50, 255];
const GREY: Rgba = [100, 160, 220, 255];
const PIECES: [(&str, Rgba); 4] =
    [("orange", ORANGE), ("grey", GREY), ("half", [0, 0, 0, 128]), ("clear", CLEAR)];
/// How far the picture reaches above and left of the registration point.
const MARGIN: i32 = 40;

/// An exported frame.
struct Picture(usize, Vec<Rgba>);

impl Picture {
    fn at(&self, x: i32, y: i32) -> Rgba {
        self.1[(y + MARGIN) as usize * self.0 + (x + MARGIN) as usize]
    }

    fn alphas(&self, xs: impl IntoIterator<Item = i32>, y: i32) -> Vec<u8> {
        xs.into_iter().map(|x| self.at(x, y)[3]).collect()
    }

    fn seen(&self) -> usize {
        self.1.iter().filter(|pixel| pixel[3] > 0).count()
    }
}

/// An atlas of 10×10 pieces of one colour each, in which the symbol `dot` is the orange one.
fn atlas(layers: &str, symbols: &[String]) -> Desk {
    let text =
        document(layers, &[&[symbol("dot", &still(&piece("orange", "")))], symbols].concat());
    let row = PIECES.map(|(_, colour)| [colour; 10]).concat();
    Desk::of(&[
        ("Animation.json", text.as_bytes()),
        ("spritemap1.json", spritemap(&PIECES.map(|(name, _)| name)).as_bytes()),
        ("spritemap1.png", &png(row.len(), &row.repeat(10))),
    ])
}

fn frame(layers: &str, symbols: &[String], index: f64) -> Picture {
    let canvas = still(&piece("clear", &placed(10.0, (-MARGIN).into(), (-MARGIN).into())));
    let options = Options { from: Some(index), ..Options::default() };
    let (width, pixels) = atlas(&[layers, &canvas].join(","), symbols).still(options);
    Picture(width, pixels)
}

fn clip(fields: &str) -> String {
    instance("dot", &format!(r#""ST": "MC", {fields},"#))
}

fn dot(fields: &str) -> Picture {
    frame(&still(&clip(fields)), &[], 0.0)
}

#[track_caller]
fn assert_near(got: Rgba, expected: Rgba) {
    assert!(got.iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= 1), "{got:?} ≠ {expected:?}");
}

#[test]
fn each_colour_effect_multiplies_and_adds_by_its_own_keys() {
    for (effect, expected) in [
        (r##""M": "T", "TC": "#0000FF", "TM": 0.4, "AM": 0"##, [120, 60, 132, 255]),
        (r#""M": "CBRT", "BRT": 0.2"#, [211, 131, 91, 255]),
        (r#""mode": "Brightness", "brightness": -0.5"#, [100, 50, 25, 255]),
        (r#""M": "CA", "AM": 0.2, "RO": 99"#, [200, 100, 50, 51]),
        (r#""M": "AD", "RM": 2, "GM": 0.5, "GO": 7, "BO": -60, "AO": -55"#, [255, 57, 0, 200]),
        (r#""mode": "Advanced", "RedMultiplier": 0, "AlphaOffset": -5"#, [0, 100, 50, 250]),
    ] {
        let picture = dot(&format!(r#""C": {{{effect}}}"#));
        assert_eq!((picture.at(5, 5), picture.seen()), (expected, 100), "{effect}");
    }
}

#[test]
fn nested_colours_join_as_in_flixel_animate() {
    let inner = symbol("inner", &still(&clip(r#""C": {"M": "AD", "RM": 0.5, "RO": 10}"#)));
    let outer = instance("inner", r#""C": {"M": "AD", "RM": 0.2, "RO": 100},"#);
    // 200 × 0.5 × 0.2, and the outer offset times the inner multiplier, and the inner offset.
    assert_eq!(frame(&still(&outer), &[inner], 0.0).at(5, 5), [80, 100, 50, 255]);
}

#[test]
fn a_mask_is_not_drawn_and_multiplies_by_its_alpha() {
    let art = still(&piece("orange", &placed(4.0, 0.0, 0.0)));
    let shapes = [piece("grey", &placed(1.0, 35.0, 0.0)), piece("half", "")].join(",");
    let picture = frame(&masked(&still(&shapes), &art), &[], 0.0);
    assert_eq!([picture.at(37, 5), picture.at(5, 5)], [ORANGE, [200, 100, 50, 128]]);
    assert_eq!(picture.seen(), 150);
    assert_eq!(frame(&masked(&still(""), &art), &[], 0.0).seen(), 1600);
    let lost = masked(&still(&shapes), &art).replacen("window", "other", 1);
    assert_eq!(frame(&lost, &[], 0.0).seen(), 0);
}

#[test]
fn a_mask_moves_only_over_art_that_plays() {
    let [left, right] = [0.0, 20.0].map(|x| piece("grey", &placed(1.0, x, 0.0)));
    let mask = layer(&[(1, "", &left), (1, "", &right)]);
    let plays = [symbol("plays", &layer(&[(2, "", &piece("orange", ""))]))];
    for (name, expected) in [("dot", [255, 0]), ("plays", [0, 255])] {
        let art = layer(&[(2, "", &instance(name, &placed(4.0, 0.0, 0.0)))]);
        assert_eq!(frame(&masked(&mask, &art), &plays, 1.0).alphas([5, 25], 5), expected);
    }
}

#[test]
fn blend_modes_mix_with_what_is_behind_and_not_with_nothing() {
    let behind = still(&piece("grey", &placed(1.0, 5.0, 0.0)));
    let over_grey = |art: &str| frame(&[&still(art), &*behind].join(","), &[], 0.0);
    for (mode, expected) in [
        (0, [255, 255, 255]),
        (2, [100, 100, 50]),
        (3, [100, 60, 170]),
        (5, [188, 125, 86]),
        (6, [155, 95, 35]),
        (8, [200, 160, 220]),
        (9, [78, 63, 43]),
        (10, [200, 100, 50]),
        (11, [157, 140, 199]),
        (12, [222, 197, 227]),
        (14, [0, 60, 170]),
    ] {
        let picture = over_grey(&clip(&format!(r#""B": {mode}"#)));
        assert_eq!(picture.at(7, 5)[..3], expected, "mode {mode}");
        assert_eq!([picture.at(2, 5), picture.at(12, 5)], [ORANGE, GREY]);
    }
    assert_eq!(over_grey(&clip(r#""IN": "glow_bl9_a""#)).at(7, 5), [78, 63, 43, 255]);
    let faint = clip(r#""B": 14, "C": {"M": "CA", "AM": 0.4}"#);
    assert_eq!(over_grey(&faint).at(7, 5), [20, 120, 200, 255]);
    assert_eq!(over_grey(&instance("dot", r#""ST": "G", "B": 9,"#)).at(7, 5), ORANGE);
}

#[test]
fn a_mask_drops_blend_modes_but_for_that_of_a_lone_movie_clip() {
    let (grey, multiply) = (piece("grey", ""), clip(r#""B": 9"#));
    let shown = |art: &str| {
        frame(&[masked(&still(&grey), &still(art)), still(&grey)].join(","), &[], 0.0).at(5, 5)
    };
    assert_eq!(shown(&multiply), [78, 63, 43, 255]);
    assert_eq!(shown(&[&*grey, &multiply].join(",")), ORANGE);
}

#[test]
fn a_blur_is_a_box_in_the_parents_pixels_and_keeps_the_colour() {
    let blur = r#""F": {"BLF": {"BLX": 5, "BLY": 0, "Q": 1}}"#;
    let ramp = [0, 51, 102, 153, 204, 255];
    let picture = dot(blur);
    assert_eq!(picture.alphas(-3..3, 0), ramp);
    assert_eq!([picture.at(-2, 0), picture.at(5, -1)], [[200, 100, 50, 51], CLEAR]);
    assert_eq!(dot(&[&placed(2.0, 0.0, 0.0), blur].concat()).alphas(-3..3, 5), ramp);
    // Two boxes of 3 weigh their pixels 1, 2, 3, 2, 1.
    let twice = dot(r#""F": [{"name": "blurFilter", "blurX": 3, "blurY": 1, "quality": 2}]"#);
    assert_eq!(twice.alphas(-3..3, 5), [0, 28, 85, 170, 227, 255]);
    let graphic = instance("dot", &format!("{blur},"));
    assert_eq!(frame(&still(&graphic), &[], 0.0).seen(), 100);
}

#[test]
fn the_canvas_holds_a_wide_blur_whole() {
    let art = clip(r#""F": {"BLF": {"BLX": 30, "BLY": 14, "Q": 3}}"#);
    let (width, pixels) = atlas(&still(&art), &[]).still(Options::default());
    let total: u32 = pixels.iter().map(|pixel| u32::from(pixel[3])).sum();
    assert!(total.abs_diff(100 * 255) < 500, "{total}");
    assert!(pixels.chunks(width).all(|row| row[0][3] == 0 && row[width - 1][3] == 0));
}

#[test]
fn adjust_colour_turns_saturates_contrasts_and_brightens() {
    for (settings, expected) in [
        (r#""BRT": 17"#, [217, 117, 67, 255]),
        (r#""CT": 50"#, [236, 86, 11, 255]),
        // The grey is 0.3086 × 200 + 0.6094 × 100 + 0.082 × 50.
        (r#""SAT": -100, "BRT": 10"#, [137, 137, 137, 255]),
        (r#""H": 180"#, [54, 154, 204, 255]),
        (r#""H": 90"#, [50, 155, 54, 255]),
    ] {
        assert_near(dot(&format!(r#""F": {{"ACF": {{{settings}}}}}"#)).at(5, 5), expected);
    }
}

#[test]
fn a_glow_lies_around_or_within_the_art() {
    let glow = |more: &str| {
        dot(&format!(
            r##""F": {{"GF": {{"BLX": 5, "BLY": 0, "C": "#0000FF", "STR": 100 {more}}}}}"##
        ))
    };
    let outer = glow("");
    assert_eq!([-2, -1, 0].map(|x| outer.at(x, 5)), [[0, 0, 255, 51], [0, 0, 255, 102], ORANGE]);
    assert_eq!(glow(r#", "STR": 200, "A": 0.5"#).alphas(-2..0, 5), [51, 102]);
    assert_eq!(glow(r#", "KK": true"#).alphas(-2..2, 5), [51, 102, 0, 0]);
    let inner = glow(r#", "IN": true"#);
    assert_eq!([-1, 0, 2].map(|x| inner.at(x, 5)), [CLEAR, [120, 60, 132, 255], ORANGE]);
}

#[test]
fn a_shadow_falls_at_its_angle_in_both_shapes_of_file() {
    let common = r##""BLX": 0, "BLY": 0, "D": 4, "STR": 100, "C": "#00FF00""##;
    for filters in [
        format!(r#"{{"DSF": {{{common}, "AL": 90, "A": 1}}}}"#),
        format!(r#"[{{"N": "DSF", {common}, "A": 90}}]"#),
    ] {
        let picture = dot(&format!(r#""F": {filters}"#));
        assert_eq!([9, 10, 13, 14].map(|y| picture.at(5, y)), [ORANGE, GREEN, GREEN, CLEAR]);
    }
    let with = |flag| dot(&format!(r#""F": {{"DSF": {{{common}, "AL": 180, "{flag}": true}}}}"#));
    let row = |picture: Picture| [-2, 2, 8].map(|x| picture.at(x, 5));
    assert_eq!(row(with("HO")), [GREEN, GREEN, CLEAR]);
    assert_eq!(row(with("KK")), [GREEN, CLEAR, CLEAR]);
    assert_eq!(row(with("IN")), [CLEAR, ORANGE, GREEN]);
}

#[test]
fn a_bevel_lights_the_near_edge_and_shades_the_far_one() {
    let common = r##""BLX": 0, "BLY": 0, "D": 2, "AL": 0, "HC": "#FF0000", "SC": "#0000FF""##;
    for (kind, expected) in [
        ("inner", [CLEAR, RED, ORANGE, BLUE, CLEAR]),
        ("outer", [RED, ORANGE, ORANGE, ORANGE, BLUE]),
        ("full", [RED, RED, ORANGE, BLUE, BLUE]),
    ] {
        let picture = dot(&format!(r#""F": {{"BF": {{{common}, "T": "{kind}"}}}}"#));
        assert_eq!([-2, 1, 5, 8, 11].map(|x| picture.at(x, 5)), expected);
    }
}

#[test]
fn the_colour_effect_comes_after_the_filters() {
    let fields = r#""C": {"M": "CBRT", "BRT": -0.5}, "F": {"ACF": {"BRT": 50}}"#;
    assert_eq!(dot(fields).at(5, 5), [125, 75, 50, 255]);
}

#[test]
fn a_huge_blur_is_taken_as_the_largest() {
    let blurred = |size: u32, passes: u32| {
        let art = clip(&format!(r#""F": {{"BLF": {{"BLX": {size}, "BLY": 0, "Q": {passes}}}}}"#));
        atlas(&still(&art), &[]).still(Options::default())
    };
    // Three passes each reach 127 pixels.
    assert_eq!(blurred(255, 3).0, 10 + 2 * 381);
    assert_eq!(blurred(2_000_000_000, 1000), blurred(255, 3));
}

#[test]
fn a_vast_group_is_baked_at_a_size_that_fits() {
    let vast = clip(&[&placed(1e6, -5e6, -5e6), r#""F": {"ACF": {"BRT": 5}}"#].concat());
    let shrunk = instance("vast", &placed(1e-6, 5.0, 5.0));
    let picture = frame(&still(&shrunk), &[symbol("vast", &still(&vast))], 0.0);
    assert_eq!(picture.at(5, 5), [205, 105, 55, 255]);
}
