//! The draw list, which every back end follows. Coordinates are pixels of the target.

use super::Palette;
use crate::model::{Matrix, Quad, Rect};

/// Red, green, blue and straight alpha.
pub type Colour = [u8; 4];

/// One thing to draw, over whatever came before.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Part of an image.
    Image {
        /// Its matrix leads to the target.
        quad: Quad,
        /// Colours to replace first.
        palette: Palette,
    },
    /// Art with a colour transform, a blend mode, a mask or filters, or a solid box with any matrix.
    #[cfg(feature = "all-formats")]
    Effect(Box<super::effects::Effect>),
    /// Turns smoothing on or off for the images that follow.
    #[cfg(feature = "editor")]
    Smooth(bool),
    /// A solid rectangle.
    Fill {
        /// Where.
        rect: Rect,
        /// In what.
        colour: Colour,
    },
    /// One character of the cell font.
    Glyph {
        /// Which.
        character: char,
        /// The left end of its baseline.
        at: [f64; 2],
        /// The font size.
        size: f64,
        /// In what.
        colour: Colour,
    },
    /// Straight lines, drawn as one shape.
    Lines {
        /// The two ends of each.
        segments: Vec<[[f64; 2]; 2]>,
        /// How thick they are.
        width: f64,
        /// In what.
        colour: Colour,
    },
}

#[cfg(feature = "editor")]
impl Command {
    /// The parts of images that it needs, each with its palette.
    pub fn pieces(&self) -> impl Iterator<Item = (&Quad, &Palette)> {
        let (mut nested, mut own) = (Vec::new(), None);
        let palette = match self {
            Self::Image { quad, palette } => {
                own = Some(quad);
                Some(palette)
            }
            Self::Effect(effect) => {
                effect.node.art.pieces(&mut nested);
                Some(&effect.palette)
            }
            _ => None,
        };
        own.into_iter().chain(nested).filter_map(move |quad| Some((quad, palette?)))
    }
}

/// The bounds of where `rect` lands, with each edge on a whole pixel.
pub fn snapped(rect: Rect, matrix: Matrix) -> Rect {
    let rect = matrix.bounds(rect);
    let (x, y) = (rect.x.round(), rect.y.round());
    Rect::new(x, y, rect.right().round() - x, rect.bottom().round() - y)
}

/// The four sides of a rectangle, moved in so that lines `width` thick lie inside it.
pub fn sides(rect: Rect, width: f64) -> [[[f64; 2]; 2]; 4] {
    let (left, top, right, bottom) = (rect.x, rect.y, rect.right(), rect.bottom());
    let half = width / 2.0;
    [
        [[left, top + half], [right, top + half]],
        [[left, bottom - half], [right, bottom - half]],
        [[left + half, top], [left + half, bottom]],
        [[right - half, top], [right - half, bottom]],
    ]
}
