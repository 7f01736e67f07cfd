//! Sums up what a frame draws, apart from where it is drawn.

use crate::model::{Art, Content, Frame, Grid, Matrix, Node, Quad, Rect};
use std::hash::{DefaultHasher, Hash, Hasher};

/// Numbers that differ by less than one in this many are the same.
const STEPS: f64 = 4096.0;
/// Keeps the edges between steps away from round numbers, which the error in a sum could cross.
const BIAS: f64 = 0.381_966;

/// A quad, described in a way that does not depend on its sheet.
pub struct Piece {
    /// Sums up its pixels.
    pub digest: u64,
    /// The width and height of those pixels.
    pub size: [f64; 2],
    /// Places them.
    pub matrix: Matrix,
}

/// Describes a quad that a matrix places. It gives nothing for one that is clear.
pub type Identify<'a> = &'a mut dyn FnMut(&Quad, Matrix) -> Option<Piece>;

/// Frames with the same [`look`](Self::look) differ only in where they are.
#[derive(Clone, Copy, Debug)]
pub struct Fingerprint {
    /// Sums up its pieces and their colours.
    pub art: u64,
    /// Sums up how they lie, seen from the first.
    layout: u64,
    /// Where the first lies: in pixels from the sprite's position, or for text in cells.
    pub at: [f64; 2],
    /// What they cover. A blank frame has nothing.
    pub bounds: Option<Rect>,
}

pub fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// A number without the error that sums leave in it, for comparing.
pub fn step(number: f64) -> i64 {
    (number * STEPS + BIAS).floor() as i64
}

/// The characters that a grid draws, each after its column and row.
pub fn cells(grid: &Grid) -> impl Iterator<Item = ([i64; 2], char)> {
    let rows = grid.rows.iter().zip(0..);
    let all = rows.flat_map(|(row, y)| row.chars().zip(0..).map(move |(it, x)| ([x, y], it)));
    all.filter(|&(_, character)| Some(character) != grid.style.transparent)
}

impl Fingerprint {
    /// Of a frame, once `view` has been applied to its pixels. Text takes no view.
    pub fn of(frame: &Frame, view: Matrix, identify: Identify) -> Self {
        let mut sum = Sum::default();
        let matrix = frame.placement().then(view);
        match &frame.content {
            Content::Quads(quads) => {
                quads.iter().for_each(|quad| sum.add(&quad.into(), matrix, identify));
            }
            Content::Tree(tree) => tree.nodes().iter().for_each(|it| sum.add(it, matrix, identify)),
            Content::Grid(grid) => {
                for ([x, y], character) in cells(grid) {
                    character.hash(&mut sum.art);
                    let [x, y] = [x as f64 - frame.origin[0], y as f64 - frame.origin[1]];
                    sum.place(Matrix::translate(x, y), Rect::sized([1.0; 2]));
                }
            }
        }
        Self {
            art: sum.art.finish(),
            layout: sum.layout.finish(),
            at: sum.at.unwrap_or_default(),
            bounds: sum.bounds,
        }
    }

    /// What it draws, wherever that is.
    pub fn look(&self) -> u64 {
        hash((self.art, self.layout))
    }

    /// What it draws, and where.
    pub fn exact(&self) -> u64 {
        hash((self.look(), self.at.map(step)))
    }

    /// How far it is from an earlier frame of the same look.
    pub fn shift_from(&self, old: &Self) -> [f64; 2] {
        [0, 1].map(|axis| self.at[axis] - old.at[axis])
    }
}

#[derive(Default)]
struct Sum {
    art: DefaultHasher,
    layout: DefaultHasher,
    at: Option<[f64; 2]>,
    bounds: Option<Rect>,
}

impl Sum {
    fn add(&mut self, node: &Node, outer: Matrix, identify: Identify) {
        let matrix = node.matrix.then(outer);
        if node.paint.opacity() <= 0.0 {
            return;
        }
        match &node.art {
            Art::Piece(quad) => {
                let piece = quad.rect.has_area().then(|| identify(quad, matrix));
                let Some(piece) = piece.flatten() else { return };
                piece.digest.hash(&mut self.art);
                self.place(piece.matrix, Rect::sized(piece.size));
            }
            Art::Solid => self.place(matrix, node.art.bounds()),
            Art::Group(group) => {
                for nodes in [Some(&group.nodes), group.mask.as_ref()] {
                    let mut inner = Self { at: Some([0.0; 2]), ..Self::default() };
                    let members = nodes.into_iter().flatten();
                    members.for_each(|it| inner.add(it, Matrix::IDENTITY, identify));
                    (nodes.is_some(), inner.art.finish()).hash(&mut self.art);
                    inner.layout.finish().hash(&mut self.layout);
                }
                format!("{:?}", group.filters).hash(&mut self.art);
                self.place(matrix, group.bounds);
            }
        }
        let paint = node.paint;
        (paint.multiply.map(step), paint.offset.map(step), paint.blend as u8).hash(&mut self.art);
    }

    fn place(&mut self, matrix: Matrix, rect: Rect) {
        let [a, b, c, d, x, y] = matrix.0;
        let [left, top] = *self.at.get_or_insert([x, y]);
        [a, b, c, d, x - left, y - top].map(step).hash(&mut self.layout);
        let own = matrix.bounds(rect);
        self.bounds = Some(self.bounds.map_or(own, |all| all.union(own)));
    }
}
