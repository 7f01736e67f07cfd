//! Blend modes, by the formulas that a canvas uses (W3C Compositing and Blending).

use super::{Pixel, over};
use crate::model::Blend;

/// Draws the pixels of `line` onto those of `row`.
#[inline(never)]
pub fn blend_row(line: &[Pixel], row: &mut [Pixel], blend: Blend) {
    let pairs = row.iter_mut().zip(line);
    match blend {
        Blend::Normal => pairs.for_each(|(under, &top)| *under = over(top, *under)),
        _ => pairs.for_each(|(under, &top)| *under = blended(top, *under, blend)),
    }
}

/// Where nothing is behind it, a pixel is drawn as it is.
fn blended(top: Pixel, under: Pixel, blend: Blend) -> Pixel {
    if top == 0 || under == 0 {
        return top | under;
    }
    let [top, under] = [top, under].map(|it| it.to_le_bytes().map(|byte| f32::from(byte) / 255.0));
    let (own, behind) = (top[3], under[3]);
    let both = own * behind;
    let alpha = if blend == Blend::Add { (own + behind).min(1.0) } else { own + behind - both };
    let channel = |at: usize| {
        let (top, under) = (top[at], under[at]);
        let mix = |mixed: f32| (own - both) * top + (behind - both) * under + both * mixed;
        let sum = match blend {
            Blend::Normal => mix(top),
            Blend::Add => own * top + behind * under,
            // The games subtract the faded colour, and only then stop at black.
            Blend::Subtract => (own - both) * top + behind * (under - own * top).max(0.0),
            Blend::Multiply => mix(top * under),
            Blend::Screen => mix(screen(top, under)),
            Blend::Darken => mix(top.min(under)),
            Blend::Lighten => mix(top.max(under)),
            Blend::Difference => mix((top - under).abs()),
            Blend::Invert => mix(1.0 - under),
            Blend::Overlay => mix(hard_light(under, top)),
            Blend::HardLight => mix(hard_light(top, under)),
        };
        sum / alpha
    };
    let channels = [channel(0), channel(1), channel(2), alpha];
    Pixel::from_le_bytes(channels.map(|share| (share * 255.0 + 0.5) as u8))
}

fn screen(a: f32, b: f32) -> f32 {
    a + b - a * b
}

fn hard_light(top: f32, under: f32) -> f32 {
    if top <= 0.5 { 2.0 * top * under } else { screen(2.0 * top - 1.0, under) }
}
