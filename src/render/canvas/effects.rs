//! What the canvas needs for effects: pixels read and stored through a hidden canvas, and blend
//! modes. The canvas's own filters are not used, as some browsers lack them.

use super::{Canvas, shrink_smoothly};
use crate::model::{Blend, Matrix, Rect, limits};
use crate::render::effects::Cache;
use crate::render::pixels::{Area, Pixel, Pixmap, alpha, blend_row};
use js_sys::{Object, Reflect};
use std::cell::Cell;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, ImageBitmap, ImageData, OffscreenCanvas};

thread_local! {
    /// The baked pictures of every player.
    pub static BAKED: std::rc::Rc<Cache<Picture>> = Default::default();
    /// The part of the bitmap budget that decoded images leave free.
    pub static ROOM: Cell<f64> = const { Cell::new(limits::BITMAP_BYTES) };
}

/// A bitmap that is closed when dropped.
pub struct Picture(pub(super) ImageBitmap);

impl Drop for Picture {
    fn drop(&mut self) {
        self.0.close();
    }
}

/// The canvas's name for a blend mode, if it has that mode.
pub fn operation(blend: Blend) -> Option<&'static str> {
    Some(match blend {
        Blend::Normal => "source-over",
        Blend::Add => "lighter",
        Blend::Multiply => "multiply",
        Blend::Screen => "screen",
        Blend::Darken => "darken",
        Blend::Lighten => "lighten",
        Blend::Difference => "difference",
        Blend::Overlay => "overlay",
        Blend::HardLight => "hard-light",
        Blend::Subtract | Blend::Invert => return None,
    })
}

/// A canvas in main memory, whose pixels are freed as soon as it is dropped.
struct Hidden {
    canvas: OffscreenCanvas,
    context: CanvasRenderingContext2d,
}

impl Hidden {
    fn new(area: Area) -> Option<Self> {
        let canvas = OffscreenCanvas::new(area.w as u32, area.h as u32).ok()?;
        let options = Object::new();
        Reflect::set(&options, &"willReadFrequently".into(), &true.into()).ok()?;
        // The two kinds of context have the same methods.
        let context = canvas.get_context_with_context_options("2d", &options).ok()??;
        Some(Self { canvas, context: context.unchecked_into() })
    }
}

impl Drop for Hidden {
    fn drop(&mut self) {
        self.canvas.set_width(0);
    }
}

pub fn store(pixels: &Pixmap) -> Option<Picture> {
    let hidden = Hidden::new(pixels.area)?;
    write(&hidden.context, pixels)?;
    hidden.canvas.transfer_to_image_bitmap().ok().map(Picture)
}

impl Canvas<'_> {
    /// The pixels that `draw` leaves on a blank canvas, unless it lacked an image.
    pub(super) fn capture(
        &mut self,
        area: Area,
        smooth: bool,
        draw: &dyn Fn(&mut Canvas),
    ) -> Option<Pixmap> {
        let hidden = Hidden::new(area)?;
        shrink_smoothly(&hidden.context);
        let mut canvas = Canvas::new(&hidden.context, area.to_rect(), smooth, self.pixels);
        draw(&mut canvas);
        self.lacks_image |= canvas.lacks_image;
        (!canvas.lacks_image).then(|| read(&hidden.context, area))?
    }

    /// Draws a bitmap in a blend mode that the canvas lacks.
    pub(super) fn blend_in_memory(
        &mut self,
        bitmap: &ImageBitmap,
        rect: Rect,
        matrix: Matrix,
        opacity: f64,
    ) -> Option<()> {
        let bounds = Area::covering(matrix.bounds(Rect::sized([rect.w, rect.h])));
        let area = Some(bounds.within(Area::covering(self.bounds))).filter(|it| !it.is_empty())?;
        let matrix = matrix.then(Matrix::translate(-area.x as f64, -area.y as f64));
        let draw = |canvas: &mut Canvas| canvas.bitmap(bitmap, rect, matrix, opacity);
        let top = self.capture(Area::sized(area.w, area.h), self.smooth, &draw)?;
        let mut under = read(self.context, area)?;
        blend_row(&top.values, &mut under.values, self.blend);
        write(self.context, &under)
    }
}

fn read(context: &CanvasRenderingContext2d, area: Area) -> Option<Pixmap> {
    let Rect { x, y, w, h } = area.to_rect();
    let bytes = context.get_image_data(x, y, w, h).ok()?.data().0;
    let pixels = bytes.as_chunks().0.iter().map(|&bytes| Pixel::from_le_bytes(bytes));
    let values = pixels.map(|pixel| if alpha(pixel) == 0 { 0 } else { pixel }).collect();
    Some(Pixmap { area, values })
}

fn write(context: &CanvasRenderingContext2d, pixels: &Pixmap) -> Option<()> {
    let Area { x, y, w, .. } = pixels.area;
    let data = ImageData::new_with_u8_clamped_array(Clamped(pixels.bytes()), w as u32).ok()?;
    context.put_image_data(&data, x as f64, y as f64).ok()
}
