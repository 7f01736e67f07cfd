//! Glows, drop shadows and bevels.

use super::blur::blurred_alpha;
use crate::model::{Shade, Side};
use crate::render::pixels::{Pixel, Pixmap, Plane, alpha, faded, over};

/// Paints a shade on or around the art. `scale` is how many pixels there are to one of the
/// shade's, across and down.
pub fn paint(pixels: &mut Pixmap, shade: &Shade, scale: [f64; 2]) {
    let copy = blurred_alpha(pixels, shade.blur, scale);
    let [dx, dy] = [0, 1].map(|axis| shade.shift[axis] * scale[axis]);
    let (colour, strength) = (Pixel::from_le_bytes(shade.colour), shade.strength as f32 / 255.0);
    let area = pixels.area;
    for y in area.rows() {
        let cast = shifted_row(&copy, y, [dx, dy]);
        let lit = shade
            .highlight
            .map(|own| (Pixel::from_le_bytes(own), shifted_row(&copy, y, [-dx, -dy])));
        for (x, pixel) in pixels.row_mut(area, y).iter_mut().enumerate() {
            let (colour, amount) = match &lit {
                Some((highlight, lit)) if lit[x] > cast[x] => (*highlight, lit[x] - cast[x]),
                Some((_, lit)) => (colour, cast[x] - lit[x]),
                None if shade.side == Side::Inner => (colour, 255.0 - cast[x]),
                None => (colour, cast[x]),
            };
            *pixel = combined(*pixel, faded(colour, amount * strength), shade);
        }
    }
}

fn combined(art: Pixel, paint: Pixel, shade: &Shade) -> Pixel {
    let covered = alpha(art) as f32 / 255.0;
    match (shade.side, shade.hides_art) {
        (Side::Inner, false) => faded(over(paint, art | 255 << 24), covered),
        (Side::Inner, true) => faded(paint, covered),
        (Side::Outer, false) => over(art, paint),
        (Side::Outer, true) => faded(paint, 1.0 - covered),
        (Side::Both, false) => over(paint, art),
        (Side::Both, true) => paint,
    }
}

/// Row `y` of the plane once that is moved, by any fraction of a pixel.
fn shifted_row(plane: &Plane<f32>, y: i64, [dx, dy]: [f64; 2]) -> Vec<f32> {
    let area = plane.area;
    let mut row = vec![0.0; area.w as usize];
    let neighbours = |shift: f64| {
        let (whole, part) = (shift.floor() as i64, (shift - shift.floor()) as f32);
        [(whole, 1.0 - part), (whole + 1, part)].into_iter().filter(|&(_, share)| share > 0.0)
    };
    for (dy, down) in neighbours(dy).filter(|(dy, _)| area.rows().contains(&(y - dy))) {
        for (dx, across) in neighbours(dx).filter(|(dx, _)| dx.abs() < area.w) {
            let from = &plane.row(area, y - dy)[(-dx).max(0) as usize..];
            for (sum, value) in row[dx.max(0) as usize..].iter_mut().zip(from) {
                *sum += value * across * down;
            }
        }
    }
    row
}
