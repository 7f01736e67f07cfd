//! The colour that stands for some art, and the tint of a missed note.

use crate::render::raster::{Pixel, Pixmap, alpha};

/// What art without one solid pixel gets, as in Psych.
const GREY: [u8; 3] = [161; 3];

/// The commonest colour, where a vivid one counts for more than a grey, and outlines for little.
pub fn main_colour(art: &Pixmap) -> [u8; 3] {
    let mut bins = vec![(0_u64, [0_u64; 3]); 1 << 12];
    for &pixel in art.values.iter().filter(|&&pixel| alpha(pixel) >= 128) {
        let [red, green, blue, _] = pixel.to_le_bytes().map(u64::from);
        let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
        let weight = if most < 48 { 1 } else { 16 + most - least };
        let (total, sums) = &mut bins[(red >> 4 << 8 | green >> 4 << 4 | blue >> 4) as usize];
        *total += weight;
        *sums = [sums[0] + red * weight, sums[1] + green * weight, sums[2] + blue * weight];
    }
    let best = bins.into_iter().max_by_key(|&(total, _)| total).filter(|&(total, _)| total > 0);
    best.map_or(GREY, |(total, sums)| sums.map(|sum| ((sum + total / 2) / total) as u8))
}

/// The art in the cold purple that the games give a miss.
pub fn missed(art: &Pixmap) -> Pixmap {
    const TINT: [f32; 3] = [0.62, 0.52, 0.95];
    /// How much of its own colour a pixel keeps.
    const KEPT: f32 = 0.45;
    let tint = |&pixel: &Pixel| {
        let [red, green, blue, alpha] = pixel.to_le_bytes();
        let own = [red, green, blue].map(f32::from);
        let grey = 0.3 * own[0] + 0.59 * own[1] + 0.11 * own[2];
        let [red, green, blue] =
            [0, 1, 2].map(|at| ((grey + KEPT * (own[at] - grey)) * TINT[at] + 0.5) as u8);
        Pixel::from_le_bytes([red, green, blue, alpha])
    };
    Pixmap { area: art.area, values: art.values.iter().map(tint).collect() }
}
