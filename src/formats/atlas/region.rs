//! One named rectangle of a sheet, and the frame that HaxeFlixel makes of it.

use crate::model::{Content, Frame, Image, Location, Matrix, Quad, Rect, Span};
use std::rc::Rc;

/// A frame as an atlas file states it. Every number is finite.
#[derive(Clone, Debug, Default)]
pub struct Region {
    pub name: Rc<str>,
    /// As it lies in the sheet, before clamping. Without area, nothing is drawn.
    pub rect: Rect,
    /// Without one, the box is the upright rectangle.
    pub trim: Option<Trim>,
    pub turn: Turn,
    /// Mirrors the whole box: left-right, then top-bottom.
    pub flip: [bool; 2],
    /// It is empty on purpose: its name may repeat, and cannot be asked for exactly.
    pub is_blank: bool,
    /// Its own length in milliseconds.
    pub duration: Option<f64>,
    /// All the text that defines it.
    pub span: Span,
    /// Its name within that.
    pub name_span: Span,
}

/// The box that art was cut out of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trim {
    /// Where the upright art's top-left corner lies in the box.
    pub offset: [f64; 2],
    /// Width and height of the box.
    pub size: [f64; 2],
}

/// The quarter turn that stands a region upright.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Turn {
    #[default]
    None,
    /// As in Sparrow and TexturePacker.
    Anticlockwise,
    /// As in libGDX.
    Clockwise,
}

impl Region {
    /// Width and height of the art once upright, before clamping.
    pub fn upright(&self) -> [f64; 2] {
        let [w, h] = [self.rect.w.max(0.0), self.rect.h.max(0.0)];
        if self.turn == Turn::None { [w, h] } else { [h, w] }
    }

    /// Width and height of the box.
    pub fn size(&self) -> [f64; 2] {
        match self.trim {
            Some(trim) => trim.size.map(|side| side.max(0.0)),
            None if self.is_blank => [1.0; 2],
            None => self.upright(),
        }
    }

    /// The rectangle with each edge moved inside the sheet, if the sheet's size is known.
    pub fn clamped(&self, sheet: &Image) -> Rect {
        let (rect, Some([w, h])) = (self.rect, sheet.size()) else { return self.rect };
        if rect.x >= 0.0 && rect.y >= 0.0 && rect.right() <= w && rect.bottom() <= h {
            return rect;
        }
        let within = |edge: f64, side: f64| edge.max(0.0).min(side);
        let (x, y) = (within(rect.x, w), within(rect.y, h));
        Rect::new(x, y, within(rect.right(), w) - x, within(rect.bottom(), h) - y)
    }

    pub(super) fn frame(&self, sheet: &Image, location: Location) -> Frame {
        let (rect, size) = (self.clamped(sheet), self.size());
        // Nothing makes up for a clamped edge, so the art shifts, as it does in the game.
        let [x, y] = self.trim.map_or([0.0; 2], |trim| trim.offset);
        let upright = Matrix(match self.turn {
            Turn::None => [1.0, 0.0, 0.0, 1.0, x, y],
            Turn::Anticlockwise => [0.0, -1.0, 1.0, 0.0, x, y + rect.w],
            Turn::Clockwise => [0.0, 1.0, -1.0, 0.0, x + rect.h, y],
        });
        let matrix = upright.then(Matrix::flip(size, self.flip));
        let quad = rect.has_area().then(|| Quad::new(sheet.clone(), rect, matrix));
        Frame {
            name: self.name.clone(),
            size,
            origin: [0.0; 2],
            content: Content::Quads(quad.into_iter().collect()),
            location: Some(location),
        }
    }
}
