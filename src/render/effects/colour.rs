//! Changes each pixel's colour on its own. Clear pixels stay clear.

use crate::model::Paint;
use crate::render::pixels::{Pixel, Pixmap};

/// Applies a paint's colour transform.
pub fn transform(pixels: &mut Pixmap, paint: Paint) {
    let [red, green, blue, alpha]: [[u8; 256]; 4] = [0, 1, 2, 3].map(|at| {
        std::array::from_fn(|value| {
            (value as f64 * paint.multiply[at] + paint.offset[at] + 0.5) as u8
        })
    });
    for pixel in pixels.values.iter_mut().filter(|pixel| **pixel != 0) {
        let [r, g, b, a] = pixel.to_le_bytes();
        let (r, g, b) = (red[usize::from(r)], green[usize::from(g)], blue[usize::from(b)]);
        let a = alpha[usize::from(a)];
        *pixel = if a == 0 { 0 } else { Pixel::from_le_bytes([r, g, b, a]) };
    }
}

/// Applies a colour matrix.
pub fn mix(pixels: &mut Pixmap, rows: &[[f64; 4]; 3]) {
    let [red, green, blue] = rows.map(|row| row.map(|number| number as f32));
    for pixel in pixels.values.iter_mut().filter(|pixel| **pixel != 0) {
        let [r, g, b, a] = pixel.to_le_bytes();
        let (r, g, b) = (f32::from(r), f32::from(g), f32::from(b));
        let channel = |row: [f32; 4]| (row[0] * r + row[1] * g + row[2] * b + row[3] + 0.5) as u8;
        *pixel = Pixel::from_le_bytes([channel(red), channel(green), channel(blue), a]);
    }
}
