//! The back end that draws a list into memory.

mod glyphs;
mod image;
mod shapes;

pub use super::pixels::{Area, Pixel, Pixmap, Plane, alpha, over};
pub use glyphs::has_glyph;
pub use image::{is_exact, is_upright};

use super::backend::{self, Backend};
use super::command::Colour;
use super::effects::Cache;
use super::{Command, Palette};
use crate::model::{Blend, Matrix, Quad, Rect, limits};
use image::Placed;

/// The pictures baked for effects, to be kept from one frame to the next.
pub type Baked = Cache<Pixmap>;

/// Finds pixels that hold a quad's rectangle, in the coordinates of its image.
pub type Pixels<'a> = &'a dyn Fn(&Quad, &Palette) -> Option<&'a Pixmap>;

/// Clears `target` and draws `list`.
pub fn draw(target: &mut Pixmap, list: &[Command], smooth: bool, pixels: Pixels, baked: &Baked) {
    target.values.fill(0);
    backend::run(&mut Raster::new(target, smooth, pixels, baked), list);
    baked.end_frame(limits::BAKED_BYTES);
}

/// A picture, and its place, at `scale` times the size.
#[cfg(feature = "full")]
pub fn scaled(picture: &Pixmap, scale: f64, smooth: bool) -> Pixmap {
    let rect = picture.area.to_rect();
    let matrix = Matrix([scale, 0.0, 0.0, scale, rect.x * scale, rect.y * scale]);
    let mut target = Pixmap::new(Area::covering(matrix.bounds(Rect::sized([rect.w, rect.h]))));
    // The sampler counts an image's pixels from 0, and a picture may start left of that.
    let source = Pixmap { area: Area::sized(picture.area.w, picture.area.h), ..picture.clone() };
    let placed = Placed { rect: source.area.to_rect(), matrix, opacity: 1.0 };
    image::draw(&mut target, placed, &source, smooth, None);
    target
}

struct Raster<'a, 'p> {
    target: &'a mut Pixmap,
    smooth: bool,
    pixels: Pixels<'p>,
    baked: &'a Baked,
    blend: Blend,
    /// Nothing has been drawn yet, so pixels can simply be copied.
    is_blank: bool,
}

impl<'a, 'p> Raster<'a, 'p> {
    fn new(target: &'a mut Pixmap, smooth: bool, pixels: Pixels<'p>, baked: &'a Baked) -> Self {
        Self { target, smooth, pixels, baked, blend: Blend::Normal, is_blank: true }
    }

    /// The target, which is about to be drawn on.
    fn target(&mut self) -> &mut Pixmap {
        self.is_blank = false;
        self.target
    }

    fn place(&mut self, placed: Placed, source: &Pixmap, smooth: bool) {
        let blend = (!self.is_blank).then_some(self.blend);
        image::draw(self.target(), placed, source, smooth, blend);
    }
}

impl Backend for Raster<'_, '_> {
    fn image(&mut self, quad: &Quad, palette: &Palette) {
        if let Some(source) = (self.pixels)(quad, palette) {
            self.place(quad.into(), source, self.smooth);
        }
    }

    fn set_smooth(&mut self, smooth: bool) {
        self.smooth = smooth;
    }

    fn fill(&mut self, rect: Rect, colour: Colour) {
        shapes::fill(self.target(), rect, Pixel::from_le_bytes(colour));
    }

    fn glyph(&mut self, character: char, at: [f64; 2], size: f64, colour: Colour) {
        glyphs::draw(self.target(), character, at, size, Pixel::from_le_bytes(colour));
    }

    fn lines(&mut self, segments: &[[[f64; 2]; 2]], width: f64, colour: Colour) {
        shapes::lines(self.target(), segments, width, Pixel::from_le_bytes(colour));
    }

    type Picture = Pixmap;

    fn set_blend(&mut self, blend: Blend) {
        self.blend = blend;
    }

    fn flatten(&mut self, area: Area, list: &[Command]) -> Option<Pixmap> {
        let mut target = Pixmap::new(area);
        backend::run(&mut Raster::new(&mut target, true, self.pixels, self.baked), list);
        Some(target)
    }

    fn store(&mut self, pixels: Pixmap) -> Option<Pixmap> {
        Some(pixels)
    }

    fn picture(&mut self, picture: &Pixmap, matrix: Matrix, opacity: f64, smooth: bool) {
        let placed = Placed { rect: picture.area.to_rect(), matrix, opacity };
        self.place(placed, picture, self.smooth || smooth);
    }

    fn cache(&self) -> &Baked {
        self.baked
    }
}

/// The pixels that `list` may touch.
pub fn extent(list: &[Command]) -> Area {
    let area = |command: &Command| match command {
        Command::Image { quad, .. } => Area::covering(quad.bounds()),
        Command::Effect(effect) => Area::covering(effect.node.bounds()),
        Command::Smooth(_) => Area::default(),
        Command::Fill { rect, .. } => Area::covering(*rect),
        Command::Glyph { character, at, size, .. } => glyphs::area(*character, *at, *size),
        Command::Lines { segments, width, .. } => {
            let each = segments.iter().map(|&segment| shapes::line_area(segment, *width));
            each.fold(Area::default(), Area::union)
        }
    };
    list.iter().map(area).fold(Area::default(), Area::union)
}
