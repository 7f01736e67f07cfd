//! The lower part of a picture as a grid of cells, and how well two such grids match.

use crate::render::raster::{Area, Pixmap, Plane, alpha};

/// The share of the idle's height over which a row's weight falls to 1/e, going up from the feet.
const FALLOFF: f32 = 0.12;
/// Colours count as unlike once their channels, each from 0 to 1, differ by this much in all.
const UNLIKE: f32 = 0.6;

#[derive(Clone, Copy, Default)]
struct Cell {
    colour: [f32; 3],
    alpha: f32,
    /// How sharply the picture changes here, from 0 to 1.
    edge: f32,
}

/// Part of a picture. Its rows count up from the bottom.
pub struct Sketch {
    cells: Plane<Cell>,
    /// Each row's sums of alpha and of edges.
    totals: Vec<[f32; 2]>,
    /// The pixel at its bottom left corner.
    pub corner: [i64; 2],
    /// Rows in the idle's height.
    height: f32,
}

/// The bounds of the art, without glows and dust that are far fainter than the rest.
pub fn solid_area(picture: &Pixmap) -> Option<Area> {
    let faintest = picture.values.iter().map(|&pixel| alpha(pixel)).max()? / 4;
    let area = picture.bounds_where(picture, |pixel, _| alpha(pixel) > faintest);
    (!area.is_empty()).then_some(area)
}

/// The x about which the lowest art in `part` balances. `height` is the idle's.
pub fn footing(picture: &Pixmap, part: Area, height: i64) -> i64 {
    let (mut moment, mut mass) = (0.0, 0.0);
    for y in part.rows() {
        let weight = f64::from(weight((part.bottom() - 1 - y) as f32 / height as f32));
        let alphas = picture.row(part, y).iter().map(|&pixel| u64::from(alpha(pixel)));
        let sums = alphas.zip(0..).fold((0, 0), |(xs, all), (own, x)| (xs + own * x, all + own));
        moment += weight * sums.0 as f64;
        mass += weight * sums.1 as f64;
    }
    part.x + (moment / mass) as i64
}

/// How much a row counts, given the share of the idle's height that lies below it.
fn weight(rise: f32) -> f32 {
    (-rise.max(0.0) / FALLOFF).exp()
}

impl Sketch {
    /// Averages `part` of a picture in squares of `cell` pixels, after a `margin` of less than a
    /// cell on its left and below it. `height` is the idle's.
    pub fn new(picture: &Pixmap, part: Area, margin: [i64; 2], cell: i64, height: i64) -> Self {
        let corner = [part.x - margin[0], part.bottom() + margin[1]];
        let [w, h] = [part.w + margin[0], part.h + margin[1]].map(|it| (it + cell - 1) / cell);
        let area = Area::sized(w, h);
        let mut sums = Plane::<[f32; 4]>::new(area);
        let full = 255.0 * (cell * cell) as f32;
        for y in part.rows() {
            let row = sums.row_mut(area, (corner[1] - 1 - y) / cell);
            let (first, rest) =
                picture.row(part, y).split_at(part.w.min(cell - margin[0]) as usize);
            let squares = std::iter::once(first).chain(rest.chunks(cell as usize));
            for (sum, pixels) in row.iter_mut().zip(squares) {
                for &pixel in pixels.iter().filter(|&&pixel| pixel != 0) {
                    let [red, green, blue, alpha] = pixel.to_le_bytes();
                    let share = f32::from(alpha) / full;
                    sum[0] += f32::from(red) / 255.0 * share;
                    sum[1] += f32::from(green) / 255.0 * share;
                    sum[2] += f32::from(blue) / 255.0 * share;
                    sum[3] += share;
                }
            }
        }
        let cells = with_edges(&sums);
        let total = |y| {
            let row = cells.row(area, y).iter();
            row.fold([0.0; 2], |[alpha, edge], it| [alpha + it.alpha, edge + it.edge])
        };
        let totals = area.rows().map(total).collect();
        Self { cells, totals, corner, height: height as f32 / cell as f32 }
    }

    /// From 0 to 1, how well `pose` matches this idle when its corner is `right` and `up` cells
    /// from this one's. Outline, colour and edges count equally, and low rows most.
    pub fn likeness(&self, pose: &Self, [right, up]: [i64; 2]) -> f32 {
        let both = self.cells.area.within(Area { x: right, y: up, ..pose.cells.area });
        let in_pose = Area { x: both.x - right, ..both };
        let [mut outline, mut colour, mut edges] = [0.0; 3];
        for y in both.rows() {
            let sums = overlap(self.cells.row(both, y), pose.cells.row(in_pose, y - up));
            let weight = weight(y as f32 / self.height);
            outline += weight * sums[0];
            colour += weight * sums[1];
            edges += weight * sums[2];
        }
        let (own, other) = (self.mass(0), pose.mass(up));
        let mean = |of: usize| ((own[of] + other[of]) / 2.0).max(f32::MIN_POSITIVE);
        ((outline + colour) / mean(0) + edges / mean(1)) / 3.0
    }

    /// Its weighted sums of alpha and of edges, when it stands `up` rows above the idle's feet.
    fn mass(&self, up: i64) -> [f32; 2] {
        self.totals.iter().zip(up..).fold([0.0; 2], |[alpha, edge], (row, y)| {
            let weight = weight(y as f32 / self.height);
            [alpha + weight * row[0], edge + weight * row[1]]
        })
    }
}

/// What two rows share: area, area of one colour, and edges of one colour.
#[inline(never)]
fn overlap(idle: &[Cell], pose: &[Cell]) -> [f32; 3] {
    let mut sums = [0.0; 3];
    for (a, b) in idle.iter().zip(pose) {
        if a.alpha == 0.0 || b.alpha == 0.0 {
            continue;
        }
        let shared = if a.alpha < b.alpha { a.alpha } else { b.alpha };
        sums[0] += shared;
        let apart = (a.colour[0] - b.colour[0]).abs()
            + (a.colour[1] - b.colour[1]).abs()
            + (a.colour[2] - b.colour[2]).abs();
        if apart < UNLIKE {
            let alike = 1.0 - apart / UNLIKE;
            sums[1] += shared * alike;
            sums[2] += if a.edge < b.edge { a.edge } else { b.edge } * alike;
        }
    }
    sums
}

/// Cells from their premultiplied colours.
fn with_edges(sums: &Plane<[f32; 4]>) -> Plane<Cell> {
    let Area { w, h, .. } = sums.area;
    let at = |x: i64, y: i64| {
        let is_inside = x >= 0 && x < w && y >= 0 && y < h;
        if is_inside { sums.values[(y * w + x) as usize] } else { [0.0; 4] }
    };
    let apart = |a: [f32; 4], b: [f32; 4]| {
        (a[0] - b[0]).abs() + (a[1] - b[1]).abs() + (a[2] - b[2]).abs() + (a[3] - b[3]).abs()
    };
    let mut cells = Plane::<Cell>::new(sums.area);
    for y in 0..h {
        for (cell, x) in cells.row_mut(sums.area, y).iter_mut().zip(0..) {
            let [red, green, blue, alpha] = at(x, y);
            if alpha > 0.0 {
                let change = apart(at(x - 1, y), at(x + 1, y)) + apart(at(x, y - 1), at(x, y + 1));
                let colour = [red / alpha, green / alpha, blue / alpha];
                *cell = Cell { colour, alpha, edge: (change / 2.0).min(1.0) * alpha };
            }
        }
    }
    cells
}
