//! The back end that draws a list on a 2D canvas.

use super::command::Colour;
use super::{Command, Palette, Viewport};
use crate::model::{Matrix, Quad, Rect};
use js_sys::Reflect;
use web_sys::{CanvasRenderingContext2d, ImageBitmap};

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
    view: Viewport,
    list: &[Command],
    smooth: bool,
    pixels: Pixels,
) {
    let mut brush = Brush { context, matrix: None, fill: None, font_set: false };
    brush.transform(Matrix::IDENTITY);
    context.clear_rect(0.0, 0.0, view.size[0], view.size[1]);
    context.set_image_smoothing_enabled(smooth);
    for command in list {
        match command {
            Command::Image { quad, palette } => {
                if let Some((bitmap, rect)) = pixels(quad, palette) {
                    brush.image(quad, &bitmap, rect);
                }
            }
            Command::Fill { rect, colour } => {
                brush.transform(Matrix::IDENTITY);
                brush.fill(*colour);
                context.fill_rect(rect.x, rect.y, rect.w, rect.h);
            }
            Command::Glyph { character, at, size, colour } => {
                brush.fill(*colour);
                brush.glyph(*character, *at, *size);
            }
            Command::Lines { segments, width, colour } => brush.lines(segments, *width, *colour),
        }
    }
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
struct Brush<'a> {
    context: &'a CanvasRenderingContext2d,
    matrix: Option<Matrix>,
    fill: Option<Colour>,
    font_set: bool,
}

impl Brush<'_> {
    fn transform(&mut self, matrix: Matrix) {
        if self.matrix.replace(matrix) != Some(matrix) {
            let [a, b, c, d, x, y] = matrix.0;
            let _ = self.context.set_transform(a, b, c, d, x, y);
        }
    }

    fn fill(&mut self, colour: Colour) {
        if self.fill.replace(colour) != Some(colour) {
            self.context.set_fill_style_str(&css(colour));
        }
    }

    fn image(&mut self, quad: &Quad, bitmap: &ImageBitmap, Rect { x, y, w, h }: Rect) {
        // The canvas ignores such a transform, and would draw with the one before.
        if !quad.matrix.0.iter().all(|number| number.is_finite()) {
            return;
        }
        self.transform(quad.matrix);
        let is_large = quad.image.size().is_some_and(|[w, h]| w * h > LARGE_PIXELS)
            && f64::from(bitmap.width()) * f64::from(bitmap.height()) > LARGE_PIXELS;
        if is_large {
            set_quality(self.context, "low");
        }
        let faded = quad.opacity < 1.0;
        if faded {
            self.context.set_global_alpha(quad.opacity.max(0.0));
        }
        let _ =
            self.context.draw_image_with_image_bitmap_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                bitmap, x, y, w, h, 0.0, 0.0, w, h,
            );
        if faded {
            self.context.set_global_alpha(1.0);
        }
        if is_large {
            shrink_smoothly(self.context);
        }
    }

    fn glyph(&mut self, character: char, [x, y]: [f64; 2], size: f64) {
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
}

fn css(colour: Colour) -> String {
    format!("#{:08x}", u32::from_be_bytes(colour))
}
