//! One picture of an animation.

use super::{Image, Matrix, Rect, Span};
use std::rc::Rc;

/// One picture, placed in a box. Units are screen pixels, or cells for a [`Grid`].
#[derive(Clone, Debug)]
pub struct Frame {
    /// Its name in the atlas, or its image's file name.
    pub name: Rc<str>,
    /// Width and height of the box. Art outside it is drawn all the same.
    pub size: [f64; 2],
    /// The point of the box that lies on the sprite's position.
    pub origin: [f64; 2],
    /// What is drawn.
    pub content: Content,
    /// The text that defines it.
    pub location: Option<Location>,
}

/// A span of a named file.
#[derive(Clone, Debug)]
pub struct Location {
    /// The file.
    pub path: Rc<str>,
    /// The text within it.
    pub span: Span,
}

/// What a frame draws.
#[derive(Clone, Debug)]
pub enum Content {
    /// Pieces of images, back to front. A blank frame has none.
    Quads(Vec<Quad>),
    /// Art with effects.
    #[cfg(feature = "all-formats")]
    Tree(super::Tree),
    /// Characters.
    Grid(Grid),
}

/// A rectangle of an image, placed in a frame's box.
#[derive(Clone, Debug, PartialEq)]
pub struct Quad {
    /// The image, which may be missing.
    pub image: Image,
    /// The part of it that is drawn.
    pub rect: Rect,
    /// Takes a point measured from the corner of `rect` to the box.
    pub matrix: Matrix,
    /// From 0 to 1.
    pub opacity: f64,
}

/// Rows of characters, one to a cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    /// Top to bottom, all as wide as the box.
    pub rows: Rc<[String]>,
    /// How they are drawn.
    pub style: Rc<CellStyle>,
}

/// How a [`Grid`] is drawn. Each cell paints its backing, then its glyph.
#[derive(Clone, Debug, PartialEq)]
pub struct CellStyle {
    /// Width and height of a cell, in pixels.
    pub cell: [f64; 2],
    /// Font size in pixels, which is also how far the baseline is below the cell's top.
    pub glyph_size: f64,
    /// The glyphs' colour.
    pub ink: [u8; 3],
    /// The colour behind each glyph.
    pub backing: [u8; 3],
    /// How far the backing is moved from its cell, in cells.
    pub backing_shift: [f64; 2],
    /// Cells that hold this character are skipped.
    pub transparent: Option<char>,
}

impl Quad {
    /// An opaque quad.
    pub fn new(image: Image, rect: Rect, matrix: Matrix) -> Self {
        Self { image, rect, matrix, opacity: 1.0 }
    }

    /// The part of the box that it covers.
    pub fn bounds(&self) -> Rect {
        self.matrix.bounds(Rect::sized([self.rect.w, self.rect.h]))
    }
}

impl Content {
    /// What its pieces and their filters cover in the box. A grid has none.
    pub fn bounds(&self) -> Option<Rect> {
        match self {
            Self::Quads(quads) => quads
                .iter()
                .filter(|quad| quad.rect.has_area())
                .map(Quad::bounds)
                .reduce(Rect::union),
            #[cfg(feature = "all-formats")]
            Self::Tree(tree) => tree.nodes().iter().map(super::Node::bounds).reduce(Rect::union),
            Self::Grid(_) => None,
        }
    }

    /// Moves its art within the box. A grid stays as it is.
    pub fn transform(&mut self, matrix: Matrix) {
        match self {
            Self::Quads(quads) => {
                quads.iter_mut().for_each(|it| it.matrix = it.matrix.then(matrix))
            }
            #[cfg(feature = "all-formats")]
            Self::Tree(tree) => tree.transform(matrix),
            Self::Grid(_) => {}
        }
    }
}

impl Frame {
    /// The pieces of images that it needs, without their effects. A grid has none.
    pub fn quads(&self) -> &[Quad] {
        match &self.content {
            Content::Quads(quads) => quads,
            #[cfg(feature = "all-formats")]
            Content::Tree(tree) => tree.quads(),
            Content::Grid(_) => &[],
        }
    }

    /// Takes a point of the box to pixels measured from the sprite's position.
    pub fn placement(&self) -> Matrix {
        let to_origin = Matrix::translate(-self.origin[0], -self.origin[1]);
        match &self.content {
            Content::Grid(grid) => {
                to_origin.then(Matrix::scale(grid.style.cell[0], grid.style.cell[1]))
            }
            _ => to_origin,
        }
    }

    /// The box, grown to hold any art outside it, in pixels from the sprite's position.
    pub fn bounds(&self) -> Rect {
        let frame = Rect::sized(self.size);
        let grown = match &self.content {
            Content::Grid(grid) => {
                let [x, y] = grid.style.backing_shift;
                frame.union(Rect { x, y, ..frame })
            }
            art => art.bounds().map_or(frame, |art| frame.union(art)),
        };
        self.placement().bounds(grown)
    }
}
