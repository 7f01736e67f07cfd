//! The back end that draws a list into memory.

mod area;
mod glyphs;
mod image;
mod pixmap;
mod shapes;

pub use area::Area;
pub use glyphs::has_glyph;
pub use image::{is_exact, is_upright};
pub use pixmap::{Pixel, Pixmap, Plane, alpha, over};

use super::{Command, Palette};
use crate::model::Quad;

/// Finds pixels that hold a quad's rectangle, in the coordinates of its image.
pub type Pixels<'a> = &'a dyn Fn(&Quad, &Palette) -> Option<&'a Pixmap>;

/// Clears `target` and draws `list`.
pub fn draw(target: &mut Pixmap, list: &[Command], smooth: bool, pixels: Pixels) {
    target.values.fill(0);
    for (index, command) in list.iter().enumerate() {
        match command {
            Command::Image { quad, palette } => {
                if let Some(source) = pixels(quad, palette) {
                    image::draw(target, quad, source, smooth, index == 0);
                }
            }
            Command::Fill { rect, colour } => {
                shapes::fill(target, *rect, Pixel::from_le_bytes(*colour));
            }
            Command::Glyph { character, at, size, colour } => {
                glyphs::draw(target, *character, *at, *size, Pixel::from_le_bytes(*colour));
            }
            Command::Lines { segments, width, colour } => {
                shapes::lines(target, segments, *width, Pixel::from_le_bytes(*colour));
            }
        }
    }
}

/// The pixels that `list` may touch.
pub fn extent(list: &[Command]) -> Area {
    let area = |command: &Command| match command {
        Command::Image { quad, .. } => Area::covering(quad.bounds()),
        Command::Fill { rect, .. } => Area::covering(*rect),
        Command::Glyph { character, at, size, .. } => glyphs::area(*character, *at, *size),
        Command::Lines { segments, width, .. } => {
            let each = segments.iter().map(|&segment| shapes::line_area(segment, *width));
            each.fold(Area::default(), Area::union)
        }
    };
    list.iter().map(area).fold(Area::default(), Area::union)
}
