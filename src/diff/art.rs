//! The decoded art of one side of a sprite: its pieces, freed of their packing, and its frames.

use super::fingerprint::{Fingerprint, Piece};
use super::images::ImageFiles;
use crate::export::{Error, Host, Sources};
use crate::model::{Frame, Matrix, Paint, Quad};
use crate::render::raster::{self, Area, Baked, Pixmap};
use crate::render::{Command, Palette, Pen, draw_frame};
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

/// The ways in which a packer may mirror and turn a piece: whether rows and columns change
/// places, and whether each then runs backwards.
type Turn = [bool; 3];

/// What is known of one rectangle of an image.
struct Cut {
    /// The part of it that can be seen.
    seen: Area,
    digests: Vec<(Turn, u64)>,
}

pub struct Art {
    sources: Sources,
    baked: Baked,
    cuts: HashMap<(Rc<str>, Area), Cut>,
}

/// The draw list of a frame. `view` takes pixels from the sprite's position to the target.
pub fn list(frame: &Frame, view: Matrix) -> Vec<Command> {
    let mut list = Vec::new();
    let mut pen = Pen { list: &mut list, width: 1.0 };
    draw_frame(frame, frame.placement().then(view), &Palette::default(), Paint::PLAIN, &mut pen);
    list
}

impl Art {
    /// Ready to decode what these lists draw, and nothing else.
    pub fn new(lists: impl Iterator<Item = Vec<Command>>) -> Self {
        let sources = Sources::of_lists(lists.map(|list| (0, list)));
        Self { sources, baked: Baked::default(), cuts: HashMap::new() }
    }

    /// Decodes what a list needs, which stays until another is loaded.
    pub async fn load(&mut self, list: &[Command], host: &mut impl Host) -> Result<(), Error> {
        self.sources.load(list, host).await
    }

    /// Draws a list that was just loaded.
    pub fn draw(&self, list: &[Command], area: Area, smooth: bool) -> Pixmap {
        let mut canvas = Pixmap::new(area);
        let pixels = |quad: &_, palette: &_| self.sources.pixels(quad, palette);
        raster::draw(&mut canvas, list, smooth, &pixels, &self.baked);
        canvas
    }

    /// Sums up a frame that was just loaded, by its pixels.
    pub fn fingerprint(&mut self, frame: &Frame, view: Matrix, files: &ImageFiles) -> Fingerprint {
        Fingerprint::of(frame, view, &mut |quad, matrix| self.identify(quad, matrix, files))
    }

    /// Trims a piece and turns it the way in which it is drawn, which undoes any packing.
    fn identify(&mut self, quad: &Quad, matrix: Matrix, files: &ImageFiles) -> Option<Piece> {
        let Some(pixels) = self.sources.pixels(quad, &Palette::default()) else {
            return Some(files.identify(quad, matrix));
        };
        let area = Area::covering(quad.rect).within(pixels.area);
        let Cut { seen, digests } =
            self.cuts.entry((quad.image.path().clone(), area)).or_insert_with(|| {
                let seen = if area == pixels.area { pixels.art() } else { pixels.cut(area).art() };
                Cut { seen, digests: Vec::new() }
            });
        if seen.is_empty() {
            return None;
        }
        let corner = Matrix::translate(seen.x as f64 - quad.rect.x, seen.y as f64 - quad.rect.y);
        let placed = |turn| (turn, unturn(turn, *seen).then(corner).then(matrix));
        // The weights differ so that no two turns are ever as upright as each other.
        let upright = |Matrix([a, b, c, d, ..]): Matrix| a + 0.93 * d + 0.013 * b + 0.007 * c;
        let turns = (0..8).map(|bits| placed([1, 2, 4].map(|bit| bits & bit != 0)));
        let (turn, matrix) = turns.max_by(|a, b| upright(a.1).total_cmp(&upright(b.1)))?;
        let known = digests.iter().find(|it| it.0 == turn).map(|it| it.1);
        let digest = known.unwrap_or_else(|| digest(pixels, *seen, turn));
        digests.extend(known.is_none().then_some((turn, digest)));
        Some(Piece { digest, size: turned_size(turn, *seen).map(|side| side as f64), matrix })
    }
}

fn turned_size([swaps, ..]: Turn, area: Area) -> [i64; 2] {
    if swaps { [area.h, area.w] } else { [area.w, area.h] }
}

/// Takes a point of the turned piece to the piece as it lies in its image.
fn unturn([swaps, across, down]: Turn, area: Area) -> Matrix {
    let swap = if swaps { Matrix([0.0, 1.0, 1.0, 0.0, 0.0, 0.0]) } else { Matrix::IDENTITY };
    swap.then(Matrix::flip([area.w as f64, area.h as f64], [across, down]))
}

/// Sums up the pixels of an area, row by row once it is turned.
#[inline(never)]
fn digest(pixels: &Pixmap, area: Area, turn: Turn) -> u64 {
    let ([swaps, across, down], [width, height]) = (turn, turned_size(turn, area));
    let mut hasher = DefaultHasher::new();
    [width, height].hash(&mut hasher);
    let mut line = Vec::with_capacity(width as usize);
    for row in 0..height {
        line.clear();
        if swaps {
            let x = if across { area.right() - 1 - row } else { area.x + row };
            line.extend(area.rows().map(|y| pixels.values[pixels.offset(x, y)]));
        } else {
            let y = if down { area.bottom() - 1 - row } else { area.y + row };
            line.extend_from_slice(pixels.row(area, y));
        }
        if (swaps && down) || (!swaps && across) {
            line.reverse();
        }
        hasher.write(bytemuck::cast_slice(&line));
    }
    hasher.finish()
}
