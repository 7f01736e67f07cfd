//! The back end that draws a list on a 2D canvas.

#[cfg(feature = "all-formats")]
mod effects;
#[cfg(feature = "editor")]
mod parts;

#[cfg(feature = "all-formats")]
pub use effects::{BAKED, ROOM};
#[cfg(feature = "editor")]
pub use parts::{opacity, redraw};

use super::backend::{self, Backend};
use super::command::Colour;
use super::{Command, Palette, Surface};
use crate::model::{Matrix, Quad, Rect};
use js_sys::Reflect;
use web_sys::{CanvasRenderingContext2d, ImageBitmap};
#[cfg(feature = "all-formats")]
use {
    super::effects::Cache,
    super::pixels::{Area, Pixmap},
    crate::model::{Blend, limits},
    effects::Picture,
};

/// The family under which the host registers Anonymous Pro, and what stands in for it.
const FONT: &str = "\"Spritescope Cells\", monospace";
/// Glyphs are scaled from this size, since browsers enforce a smallest font size.
const FONT_SIZE: f64 = 100.0;

/// A bitmap of more pixels than this is shrunk without averaging, which needs mipmaps of all
/// of it and can hold up the page for half a second.
pub const LARGE_PIXELS: f64 = 2048.0 * 2048.0;

/// Finds a quad's pixels: a bitmap, and the quad's rectangle within it.
pub type Pixels<'a> = &'a dyn Fn(&Quad, &Palette) -> Option<(ImageBitmap, Rect)>;

/// Clears the canvas and draws `list`.
pub fn draw(
    context: &CanvasRenderingContext2d,
    surface: Surface,
    list: &[Command],
    smooth: bool,
    pixels: Pixels,
) {
    let mut canvas = Canvas::new(context, Rect::sized(surface.size), smooth, pixels);
    canvas.transform(Matrix::IDENTITY);
    context.clear_rect(0.0, 0.0, surface.size[0], surface.size[1]);
    backend::run(&mut canvas, list);
    #[cfg(feature = "all-formats")]
    canvas.baked.end_frame(ROOM.get().min(limits::BAKED_BYTES));
}

/// Has shrunken art averaged, where the browser can. Resizing a canvas undoes this.
pub fn shrink_smoothly(context: &CanvasRenderingContext2d) {
    set_quality(context, "medium");
}

fn set_quality(context: &CanvasRenderingContext2d, quality: &str) {
    let _ = Reflect::set(context, &"imageSmoothingQuality".into(), &quality.into());
}

/// A context, and the state already set on it. Its calls fail only for a closed bitmap or a
/// number that is not finite, and there is then nothing to draw.
struct Canvas<'a> {
    context: &'a CanvasRenderingContext2d,
    pixels: Pixels<'a>,
    bounds: Rect,
    smooth: bool,
    matrix: Option<Matrix>,
    fill: Option<Colour>,
    font_set: bool,
    /// An image that it was to draw was not at hand.
    lacks_image: bool,
    #[cfg(feature = "all-formats")]
    blend: Blend,
    #[cfg(feature = "all-formats")]
    baked: std::rc::Rc<Cache<Picture>>,
}

impl<'a> Canvas<'a> {
    fn new(
        context: &'a CanvasRenderingContext2d,
        bounds: Rect,
        smooth: bool,
        pixels: Pixels<'a>,
    ) -> Self {
        context.set_image_smoothing_enabled(smooth);
        Self {
            context,
            pixels,
            bounds,
            smooth,
            matrix: None,
            fill: None,
            font_set: false,
            lacks_image: false,
            #[cfg(feature = "all-formats")]
            blend: Blend::Normal,
            #[cfg(feature = "all-formats")]
            baked: BAKED.with(Clone::clone),
        }
    }

    fn transform(&mut self, matrix: Matrix) {
        if self.matrix.replace(matrix) != Some(matrix) {
            let [a, b, c, d, x, y] = matrix.0;
            let _ = self.context.set_transform(a, b, c, d, x, y);
        }
    }

    fn set_fill(&mut self, colour: Colour) {
        if self.fill.replace(colour) != Some(colour) {
            self.context.set_fill_style_str(&css(colour));
        }
    }

    fn bitmap(&mut self, bitmap: &ImageBitmap, rect: Rect, matrix: Matrix, opacity: f64) {
        // The canvas ignores such a transform, and would draw with the one before.
        if !matrix.0.iter().all(|number| number.is_finite()) {
            return;
        }
        #[cfg(feature = "all-formats")]
        if effects::operation(self.blend).is_none() {
            self.blend_in_memory(bitmap, rect, matrix, opacity);
            return;
        }
        self.transform(matrix);
        let faded = opacity < 1.0;
        if faded {
            self.context.set_global_alpha(opacity.max(0.0));
        }
        let Rect { x, y, w, h } = rect;
        let _ =
            self.context.draw_image_with_image_bitmap_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                bitmap, x, y, w, h, 0.0, 0.0, w, h,
            );
        if faded {
            self.context.set_global_alpha(1.0);
        }
    }
}

impl Backend for Canvas<'_> {
    fn image(&mut self, quad: &Quad, palette: &Palette) {
        let Some((bitmap, rect)) = (self.pixels)(quad, palette) else {
            self.lacks_image = true;
            return;
        };
        let is_large = quad.image.size().is_some_and(|[w, h]| w * h > LARGE_PIXELS)
            && f64::from(bitmap.width()) * f64::from(bitmap.height()) > LARGE_PIXELS;
        if is_large {
            set_quality(self.context, "low");
        }
        self.bitmap(&bitmap, rect, quad.matrix, quad.opacity);
        if is_large {
            shrink_smoothly(self.context);
        }
    }

    fn set_smooth(&mut self, smooth: bool) {
        self.smooth = smooth;
        self.context.set_image_smoothing_enabled(smooth);
    }

    fn fill(&mut self, rect: Rect, colour: Colour) {
        self.transform(Matrix::IDENTITY);
        self.set_fill(colour);
        self.context.fill_rect(rect.x, rect.y, rect.w, rect.h);
    }

    fn glyph(&mut self, character: char, [x, y]: [f64; 2], size: f64, colour: Colour) {
        self.set_fill(colour);
        if !std::mem::replace(&mut self.font_set, true) {
            self.context.set_font(&format!("bold {}px {FONT}", FONT_SIZE as u32));
            // A right-to-left page would otherwise align each glyph by its other end.
            self.context.set_text_align("left");
        }
        let scale = size / FONT_SIZE;
        self.transform(Matrix([scale, 0.0, 0.0, scale, x, y]));
        let _ = self.context.fill_text(character.encode_utf8(&mut [0; 4]), 0.0, 0.0);
    }

    fn lines(&mut self, segments: &[[[f64; 2]; 2]], width: f64, colour: Colour) {
        self.transform(Matrix::IDENTITY);
        self.context.set_stroke_style_str(&css(colour));
        self.context.set_line_width(width);
        self.context.begin_path();
        for [from, to] in segments {
            self.context.move_to(from[0], from[1]);
            self.context.line_to(to[0], to[1]);
        }
        self.context.stroke();
    }

    #[cfg(feature = "all-formats")]
    type Picture = Picture;

    #[cfg(feature = "all-formats")]
    fn set_blend(&mut self, blend: Blend) {
        let is_new = std::mem::replace(&mut self.blend, blend) != blend;
        if let Some(operation) = effects::operation(blend).filter(|_| is_new) {
            let _ = self.context.set_global_composite_operation(operation);
        }
    }

    #[cfg(feature = "all-formats")]
    fn flatten(&mut self, area: Area, list: &[Command]) -> Option<Pixmap> {
        self.capture(area, true, &|canvas| backend::run(canvas, list))
    }

    #[cfg(feature = "all-formats")]
    fn store(&mut self, pixels: Pixmap) -> Option<Picture> {
        effects::store(&pixels)
    }

    #[cfg(feature = "all-formats")]
    fn picture(&mut self, Picture(bitmap): &Picture, matrix: Matrix, opacity: f64, smooth: bool) {
        let usual = self.smooth;
        self.smooth |= smooth;
        self.context.set_image_smoothing_enabled(self.smooth);
        let size = [bitmap.width(), bitmap.height()].map(f64::from);
        self.bitmap(bitmap, Rect::sized(size), matrix, opacity);
        self.smooth = usual;
        self.context.set_image_smoothing_enabled(usual);
    }

    #[cfg(feature = "all-formats")]
    fn cache(&self) -> &Cache<Picture> {
        &self.baked
    }
}

fn css(colour: Colour) -> String {
    format!("#{:08x}", u32::from_be_bytes(colour))
}
