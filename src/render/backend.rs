//! What a back end must be able to do, and the one walk of a draw list that all share.

use super::command::Colour;
use super::{Command, Palette};
use crate::model::{Quad, Rect};
#[cfg(feature = "all-formats")]
use {
    super::effects::{self, Cache},
    super::pixels::{Area, Pixmap},
    crate::model::{Blend, Matrix},
};

/// A target that can be drawn on. Effects are worked out in `effects`, with the same code for
/// every back end, which only has to flatten lists and draw the pictures that come of them.
pub trait Backend {
    /// Draws part of an image.
    fn image(&mut self, quad: &Quad, palette: &Palette);
    /// Sets whether the images that follow are smoothed.
    fn set_smooth(&mut self, smooth: bool);
    /// Draws a solid rectangle.
    fn fill(&mut self, rect: Rect, colour: Colour);
    /// Draws a character of the cell font, from the left end of its baseline.
    fn glyph(&mut self, character: char, at: [f64; 2], size: f64, colour: Colour);
    /// Draws straight lines as one shape.
    fn lines(&mut self, segments: &[[[f64; 2]; 2]], width: f64, colour: Colour);

    /// Baked pixels, in the form that it draws fastest.
    #[cfg(feature = "all-formats")]
    type Picture;
    /// Sets how the images and pictures that follow are mixed with what is behind them.
    #[cfg(feature = "all-formats")]
    fn set_blend(&mut self, blend: Blend);
    /// Draws a list, smoothed, on a blank target of its own, which has its corner at zero.
    /// Gives nothing if an image is not at hand.
    #[cfg(feature = "all-formats")]
    fn flatten(&mut self, area: Area, list: &[Command]) -> Option<Pixmap>;
    /// Makes a picture of pixels that have their corner at zero.
    #[cfg(feature = "all-formats")]
    fn store(&mut self, pixels: Pixmap) -> Option<Self::Picture>;
    /// Draws a picture. `smooth` asks for smoothing even where images have none.
    #[cfg(feature = "all-formats")]
    fn picture(&mut self, picture: &Self::Picture, matrix: Matrix, opacity: f64, smooth: bool);
    /// The pictures that it has stored.
    #[cfg(feature = "all-formats")]
    fn cache(&self) -> &Cache<Self::Picture>;
}

/// Draws `list` over what the target holds.
pub fn run(backend: &mut impl Backend, list: &[Command]) {
    for command in list {
        match command {
            Command::Image { quad, palette } => backend.image(quad, palette),
            #[cfg(feature = "all-formats")]
            Command::Effect(effect) => effects::draw(backend, effect),
            #[cfg(feature = "editor")]
            Command::Smooth(smooth) => backend.set_smooth(*smooth),
            Command::Fill { rect, colour } => backend.fill(*rect, *colour),
            Command::Glyph { character, at, size, colour } => {
                backend.glyph(*character, *at, *size, *colour);
            }
            Command::Lines { segments, width, colour } => backend.lines(segments, *width, *colour),
        }
    }
}
