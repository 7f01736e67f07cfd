//! Draws a rectangle of an image through a matrix.

use crate::model::{Blend, Matrix, Quad, Rect};
use crate::render::pixels::{Area, Pixel, Pixmap, alpha, blend_row, faded};

/// The most samples along each side of a target pixel.
const MOST_SAMPLES: f64 = 64.0;
/// How far a number may be from a whole one and count as whole.
const SLACK: f64 = 1e-6;

/// A quad without its image.
#[derive(Clone, Copy)]
pub struct Placed {
    pub rect: Rect,
    pub matrix: Matrix,
    pub opacity: f64,
}

impl From<&Quad> for Placed {
    fn from(&Quad { rect, matrix, opacity, .. }: &Quad) -> Self {
        Self { rect, matrix, opacity }
    }
}

/// A quad, made ready to be read backwards from the target.
struct Sampler<'a> {
    source: &'a Pixmap,
    /// What is drawn of the image.
    rect: Rect,
    /// The pixels under `rect`. No other is read, so a sheet's neighbours never bleed in.
    cells: Area,
    /// Takes the target to the image.
    back: Matrix,
    /// How far the image's x and y move for one pixel of the target.
    stride: [f64; 2],
    /// Where a target pixel is sampled, from its centre, in the image's pixels.
    samples: Vec<[f64; 2]>,
    /// Whether a pixel on an edge is either in or out, as suits level art that is not smoothed.
    hard: bool,
}

/// Whether drawing the quad only moves, mirrors or quarter-turns its pixels.
pub fn is_exact(quad: impl Into<Placed>) -> bool {
    let quad = quad.into();
    let [a, b, c, d, x, y] = quad.matrix.0;
    let whole = |number: &f64| (number - number.round()).abs() < SLACK;
    let one = |number: f64| (number - 1.0).abs() < SLACK;
    quad.matrix.0.iter().chain(&quad.rect.to_array()).all(whole)
        && [a.abs() + b.abs(), c.abs() + d.abs(), (a * d - b * c).abs()].into_iter().all(one)
        && (x + y).is_finite()
}

/// Whether the matrix keeps edges level and plumb.
pub fn is_upright(Matrix([a, b, c, d, ..]): Matrix) -> bool {
    b.abs() + c.abs() < SLACK || a.abs() + d.abs() < SLACK
}

/// Draws `quad` from `source`, which holds its part of the image. Without a blend mode, its
/// pixels replace the target's.
pub fn draw(
    target: &mut Pixmap,
    quad: Placed,
    source: &Pixmap,
    smooth: bool,
    blend: Option<Blend>,
) {
    let Some(sampler) = Sampler::new(quad, source, smooth) else { return };
    let own =
        Rect { x: sampler.rect.x - quad.rect.x, y: sampler.rect.y - quad.rect.y, ..sampler.rect };
    let part = Area::covering(quad.matrix.bounds(own)).within(target.area);
    let (exact, opacity) = (is_exact(quad), quad.opacity as f32);
    let mut line = vec![0; part.w as usize];
    for y in part.rows() {
        let start = sampler.back.apply([part.x as f64 + 0.5, y as f64 + 0.5]);
        match (exact, smooth) {
            (true, _) => sampler.copy(start, &mut line),
            (_, true) => sampler.each(start, &mut line, Sampler::smooth),
            _ => sampler.each(start, &mut line, Sampler::nearest),
        }
        if opacity < 1.0 {
            line.iter_mut().for_each(|pixel| *pixel = faded(*pixel, opacity));
        }
        match blend {
            Some(blend) => blend_row(&line, target.row_mut(part, y), blend),
            None => target.row_mut(part, y).copy_from_slice(&line),
        }
    }
}

impl<'a> Sampler<'a> {
    fn new(quad: Placed, source: &'a Pixmap, smooth: bool) -> Option<Self> {
        let cells = Area::covering(quad.rect).within(source.area);
        let (limit, wanted) = (cells.to_rect(), quad.rect);
        let (x, y) = (wanted.x.max(limit.x), wanted.y.max(limit.y));
        let (right, bottom) =
            (wanted.right().min(limit.right()), wanted.bottom().min(limit.bottom()));
        let [a, b, c, d, tx, ty] = quad.matrix.0;
        let inverse = [d, -b, -c, a, 0.0, 0.0].map(|number| number / (a * d - b * c));
        let back = Matrix::translate(-tx, -ty)
            .then(Matrix(inverse))
            .then(Matrix::translate(wanted.x, wanted.y));
        if cells.is_empty() || !back.0.iter().all(|number| number.is_finite()) {
            return None;
        }
        // Shrunken art is sampled once for each of its own pixels, which averages them.
        let [a, b, c, d, ..] = back.0;
        let spread = |reach: f64| {
            let count = (reach - 0.25).ceil().clamp(1.0, MOST_SAMPLES);
            (0..count as u32).map(move |step| (f64::from(step) + 0.5) / count - 0.5)
        };
        let across = |j| spread(a.hypot(b)).map(move |i| [a * i + c * j, b * i + d * j]);
        Some(Self {
            source,
            rect: Rect::new(x, y, right - x, bottom - y),
            cells,
            back,
            stride: [a.hypot(c), b.hypot(d)],
            samples: spread(c.hypot(d)).flat_map(across).collect(),
            hard: !smooth && is_upright(quad.matrix),
        })
    }

    /// Fills a line whose pixels each lie on one of the image's.
    #[inline(never)]
    fn copy(&self, [u, v]: [f64; 2], line: &mut [Pixel]) {
        let [a, b, ..] = self.back.0.map(|number| number.round() as isize);
        let (values, step) = (&self.source.values, a + b * self.source.area.w as isize);
        let start = self.source.offset(u.floor() as i64, v.floor() as i64);
        if let (1, Some(run)) = (step, values.get(start..start.saturating_add(line.len()))) {
            return line.copy_from_slice(run);
        }
        for (along, pixel) in line.iter_mut().enumerate() {
            let at = start.wrapping_add_signed(along as isize * step);
            *pixel = values.get(at).copied().unwrap_or(0);
        }
    }

    #[inline(never)]
    fn each(&self, [u, v]: [f64; 2], line: &mut [Pixel], read: impl Fn(&Self, f64, f64) -> Pixel) {
        let [a, b, ..] = self.back.0;
        for (along, pixel) in line.iter_mut().enumerate() {
            let (u, v) = (u + a * along as f64, v + b * along as f64);
            *pixel = match self.coverage(u, v) {
                1.0.. => read(self, u, v),
                ..=0.0 => 0,
                share => faded(read(self, u, v), share as f32),
            };
        }
    }

    /// How much of the target pixel centred on (u, v) the quad covers.
    #[inline]
    fn coverage(&self, u: f64, v: f64) -> f64 {
        let along = |from: f64, side: f64, stride: f64| {
            if from >= stride && side - from >= stride {
                1.0
            } else if self.hard && side >= stride {
                f64::from(from > SLACK && from <= side + SLACK)
            } else {
                ((from / stride).min(0.5) + ((side - from) / stride).min(0.5)).max(0.0)
            }
        };
        along(u - self.rect.x, self.rect.w, self.stride[0])
            * along(v - self.rect.y, self.rect.h, self.stride[1])
    }

    #[inline]
    fn at(&self, x: f64, y: f64) -> Pixel {
        let Area { x: left, y: top, w, h } = self.cells;
        let (x, y) = ((x as i64).clamp(left, left + w - 1), (y as i64).clamp(top, top + h - 1));
        self.source.values[self.source.offset(x, y)]
    }

    fn nearest(&self, u: f64, v: f64) -> Pixel {
        // A centre on the line between two pixels takes the first, as on a canvas.
        self.at(u - SLACK, v - SLACK)
    }

    /// Averages by alpha, so that the colour of what cannot be seen does not fringe the art.
    fn smooth(&self, u: f64, v: f64) -> Pixel {
        let mut sum = [0.0_f32; 4];
        let mut add = |pixel: Pixel, share: f32| {
            let weight = alpha(pixel) as f32 * share;
            let channels = (pixel & 0xFF_FFFF | 1 << 24).to_le_bytes().map(f32::from);
            sum = std::array::from_fn(|at| sum[at] + channels[at] * weight);
        };
        for [du, dv] in &self.samples {
            let (u, v) = (u + du - 0.5, v + dv - 0.5);
            let (x, y) = (u.floor(), v.floor());
            let (right, down) = ((u - x) as f32, (v - y) as f32);
            let four = [
                self.at(x, y),
                self.at(x + 1.0, y),
                self.at(x, y + 1.0),
                self.at(x + 1.0, y + 1.0),
            ];
            if four == [four[0]; 4] {
                add(four[0], 1.0);
            } else {
                add(four[0], (1.0 - right) * (1.0 - down));
                add(four[1], right * (1.0 - down));
                add(four[2], (1.0 - right) * down);
                add(four[3], right * down);
            }
        }
        let alpha = (sum[3] / self.samples.len() as f32 + 0.5) as u8;
        if alpha == 0 {
            return 0;
        }
        let [red, green, blue, _] = sum.map(|channel| (channel / sum[3] + 0.5) as u8);
        Pixel::from_le_bytes([red, green, blue, alpha])
    }
}
