//! Has the browser turn files into bitmaps.

use crate::render::Palette;
use crate::web::project::ImageHost;
use crate::web::{to_js, window};
use js_sys::futures::JsFuture;
use wasm_bindgen::prelude::*;
use web_sys::ImageBitmap;

/// Left, top, width and height, in whole pixels.
pub type Area = [i32; 4];

/// Decodes an image, or one part of it, in the given colours.
pub async fn file(
    host: &ImageHost,
    path: &str,
    palette: &Palette,
    crop: Option<Area>,
) -> Result<ImageBitmap, JsValue> {
    let decoding = host.bitmap(path, to_js(&crop));
    let bitmap: ImageBitmap = JsFuture::from(decoding).await?.unchecked_into();
    if !cfg!(feature = "editor") || palette.0.is_empty() {
        return Ok(bitmap);
    }
    let recolouring = recolour(&bitmap, palette);
    bitmap.close();
    Ok(JsFuture::from(recolouring?).await?.unchecked_into())
}

/// Copies part of a bitmap into one of its own.
pub async fn piece(bitmap: &ImageBitmap, [x, y, w, h]: Area) -> Result<ImageBitmap, JsValue> {
    let cutting = window()
        .create_image_bitmap_with_image_bitmap_and_a_sx_and_a_sy_and_a_sw_and_a_sh(
            bitmap, x, y, w, h,
        );
    Ok(JsFuture::from(cutting?).await?.unchecked_into())
}

fn recolour(bitmap: &ImageBitmap, palette: &Palette) -> Result<js_sys::Promise, JsValue> {
    let (width, height) = (bitmap.width(), bitmap.height());
    let canvas = web_sys::OffscreenCanvas::new(width, height)?;
    let context: web_sys::OffscreenCanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or("the browser gave no canvas")?.unchecked_into();
    context.draw_image_with_image_bitmap(bitmap, 0.0, 0.0)?;
    let mut pixels = context.get_image_data(0.0, 0.0, width.into(), height.into())?.data().0;
    palette.apply(&mut pixels);
    let pixels = wasm_bindgen::Clamped(&pixels[..]);
    let data = web_sys::ImageData::new_with_u8_clamped_array(pixels, width)?;
    window().create_image_bitmap_with_image_data(&data)
}
