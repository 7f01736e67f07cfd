//! The box blur, whose time does not grow with its size.

use crate::model::Blur;
use crate::render::pixels::{Area, Pixel, Pixmap, Plane, alpha};

/// Blurs colours weighted by their alpha, so that clear pixels do not darken the art. `scale` is
/// how many pixels there are to one of the blur's, across and down.
pub fn blur_pixels(pixels: &mut Pixmap, blur: Blur, scale: [f64; 2]) {
    let weights = blurred_alpha(pixels, blur, scale);
    for shift in [0, 8, 16] {
        let channel = blurred(pixels, blur, scale, |pixel| (pixel >> shift & 255) * alpha(pixel));
        for ((pixel, sum), weight) in pixels.values.iter_mut().zip(channel).zip(&weights.values) {
            let value = (sum / weight.max(0.01) + 0.5) as u8;
            *pixel = *pixel & !(255 << shift) | Pixel::from(value) << shift;
        }
    }
    for (pixel, weight) in pixels.values.iter_mut().zip(weights.values) {
        let alpha = Pixel::from((weight + 0.5) as u8);
        *pixel = if alpha == 0 { 0 } else { *pixel & 0xFF_FFFF | alpha << 24 };
    }
}

/// The pixels' alpha, from 0 to 255, blurred.
pub fn blurred_alpha(pixels: &Pixmap, blur: Blur, scale: [f64; 2]) -> Plane<f32> {
    Plane { area: pixels.area, values: blurred(pixels, blur, scale, alpha) }
}

fn blurred(pixels: &Pixmap, blur: Blur, scale: [f64; 2], read: impl Fn(Pixel) -> u32) -> Vec<f32> {
    let mut values: Vec<f32> = pixels.values.iter().map(|&pixel| read(pixel) as f32).collect();
    let mut spare = vec![0.0; values.len()];
    let width = pixels.area.w as usize;
    for axis in [0, 1] {
        let Some(window) = Window::new(blur.size[axis] * scale[axis]) else { continue };
        for _ in 0..blur.passes {
            if axis == 0 {
                let rows = values.chunks(width).zip(spare.chunks_mut(width));
                rows.for_each(|(from, to)| window.across(from, to));
            } else {
                window.down(&values, &mut spare, width);
            }
            std::mem::swap(&mut values, &mut spare);
        }
    }
    values
}

/// A box of any width, centred on a pixel. Beyond the edges of a plane there is nothing.
#[derive(Clone, Copy)]
struct Window {
    /// How many whole pixels it holds on each side of the middle one.
    radius: usize,
    /// How much it holds of the next one on each side.
    edge: f32,
    /// One over its width.
    share: f32,
}

impl Window {
    fn new(size: f64) -> Option<Self> {
        let half = (size - 1.0) / 2.0;
        let (radius, edge, share) = (half as usize, half.fract() as f32, (1.0 / size) as f32);
        (size > 1.0).then_some(Self { radius, edge, share })
    }

    #[inline(never)]
    fn across(self, from: &[f32], to: &mut [f32]) {
        let Self { radius, edge, share } = self;
        let at = |index: usize| if index < from.len() { from[index] } else { 0.0 };
        let mut sum: f32 = from.iter().take(radius + 1).sum();
        let mut before = 0.0;
        for (x, value) in to.iter_mut().enumerate() {
            let after = at(x + radius + 1);
            *value = (sum + edge * (before + after)) * share;
            before = at(x.wrapping_sub(radius));
            sum += after - before;
        }
    }

    /// Goes a row at a time, which keeps to the order of memory.
    fn down(self, from: &[f32], to: &mut [f32], width: usize) {
        let blank = vec![0.0; width];
        let row = |y: Option<usize>| y.and_then(|y| from.chunks(width).nth(y)).unwrap_or(&blank);
        let mut sums = blank.clone();
        for row in from.chunks(width).take(self.radius + 1) {
            sums.iter_mut().zip(row).for_each(|(sum, value)| *sum += value);
        }
        for (y, to) in to.chunks_mut(width).enumerate() {
            let (before, first) = (y.checked_sub(self.radius + 1), y.checked_sub(self.radius));
            self.step_down(
                [row(before), row(first), row(Some(y + self.radius + 1))],
                &mut sums,
                to,
            );
        }
    }

    #[inline(never)]
    fn step_down(self, [before, first, after]: [&[f32]; 3], sums: &mut [f32], to: &mut [f32]) {
        let width = to.len();
        let (before, first, after) = (&before[..width], &first[..width], &after[..width]);
        let sums = &mut sums[..width];
        for x in 0..width {
            to[x] = (sums[x] + self.edge * (before[x] + after[x])) * self.share;
            sums[x] += after[x] - first[x];
        }
    }
}

/// Averages each block of so many pixels across and down into one.
pub fn shrunk(pixels: Pixmap, [across, down]: [i64; 2]) -> Pixmap {
    if [across, down] == [1, 1] {
        return pixels;
    }
    let from = pixels.area;
    let area = Area::between(
        [from.x.div_euclid(across), from.y.div_euclid(down)],
        [(from.right() - 1).div_euclid(across) + 1, (from.bottom() - 1).div_euclid(down) + 1],
    );
    let columns = (from.x..from.right()).map(|x| (x.div_euclid(across) - area.x) as usize);
    let columns = Vec::from_iter(columns);
    let mut values = Vec::with_capacity((area.w * area.h) as usize);
    let mut sums = vec![[0_u32; 4]; area.w as usize];
    for y in area.rows() {
        for y in (y * down).max(from.y)..((y + 1) * down).min(from.bottom()) {
            add_row(pixels.row(from, y), &columns, &mut sums);
        }
        let count = (across * down) as u32;
        values.extend(sums.iter_mut().map(|sum| average(std::mem::take(sum), count)));
    }
    Pixmap { area, values }
}

#[inline(never)]
fn add_row(row: &[Pixel], columns: &[usize], sums: &mut [[u32; 4]]) {
    for (&pixel, &column) in row.iter().zip(columns).filter(|(pixel, _)| **pixel != 0) {
        let (sum, weight) = (&mut sums[column], alpha(pixel));
        sum[0] += (pixel & 255) * weight;
        sum[1] += (pixel >> 8 & 255) * weight;
        sum[2] += (pixel >> 16 & 255) * weight;
        sum[3] += weight;
    }
}

fn average([red, green, blue, weight]: [u32; 4], count: u32) -> Pixel {
    let channel = |sum: u32| (sum + weight / 2) / weight;
    match (weight + count / 2) / count {
        0 => 0,
        alpha => channel(red) | channel(green) << 8 | channel(blue) << 16 | alpha << 24,
    }
}
