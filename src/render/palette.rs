//! Recolouring: replaces the shades of chosen colours, and keeps the shading.

use serde::Deserialize;
use std::rc::Rc;
use tsify::Tsify;

/// Within this distance in tint a pixel is replaced outright, and from there it fades out.
const SAME_TINT: f32 = 0.07;
const OTHER_TINT: f32 = 0.13;

/// A colour on the sprite, and the one that takes its place.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
pub struct Swap {
    /// Red, green and blue of a pixel in the region.
    pub from: [u8; 3],
    /// What that pixel becomes. Darker and lighter ones become darker and lighter shades.
    pub to: [u8; 3],
}

/// A set of swaps. The default changes nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Palette(pub Rc<[Swap]>);

impl Palette {
    /// Recolours RGBA pixels with straight alpha. Each follows the swap nearest in tint.
    pub fn apply(&self, pixels: &mut [u8]) {
        for pixel in pixels.chunks_exact_mut(4).filter(|pixel| pixel[3] > 0) {
            let own = [pixel[0], pixel[1], pixel[2]];
            let distances = self.0.iter().map(|swap| (tint_distance(own, swap.from), swap));
            let Some((distance, swap)) = distances.min_by(|a, b| a.0.total_cmp(&b.0)) else {
                return;
            };
            let weight = ((OTHER_TINT - distance) / (OTHER_TINT - SAME_TINT)).clamp(0.0, 1.0);
            let shade = brightness(own) / brightness(swap.from).max(1.0);
            for (channel, to) in pixel.iter_mut().zip(swap.to) {
                let (old, new) = (f32::from(*channel), (f32::from(to) * shade).min(255.0));
                *channel = (old + (new - old) * weight).round() as u8;
            }
        }
    }
}

fn brightness(colour: [u8; 3]) -> f32 {
    colour.into_iter().map(f32::from).sum()
}

/// How far apart two colours are once brightness is taken out.
fn tint_distance(a: [u8; 3], b: [u8; 3]) -> f32 {
    // The added 1 makes black a grey.
    let share =
        |colour: [u8; 3], at: usize| (f32::from(colour[at]) + 1.0) / (brightness(colour) + 3.0);
    (0..3).map(|at| (share(a, at) - share(b, at)).powi(2)).sum::<f32>().sqrt()
}
