//! Still PNGs.

use super::{failed, sample};
use crate::export::{Error, limits};
use crate::render::raster::Pixmap;
use png::{DeflateCompression, Filter};

const LEVEL: u8 = 6;

/// The canvas as a PNG of 8-bit RGBA.
pub fn png(canvas: &Pixmap) -> Result<Vec<u8>, Error> {
    let file = encode(canvas, best_filter(canvas)?, LEVEL)?;
    limits::validate_file(file.len())?;
    Ok(file)
}

fn best_filter(canvas: &Pixmap) -> Result<Filter, Error> {
    let sample = sample(canvas);
    let size = |filter| encode(&sample, filter, 3).map(|file| file.len());
    Ok(if size(Filter::NoFilter)? <= size(Filter::Adaptive)? {
        Filter::NoFilter
    } else {
        Filter::Adaptive
    })
}

fn encode(canvas: &Pixmap, filter: Filter, level: u8) -> Result<Vec<u8>, Error> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, canvas.area.w as u32, canvas.area.h as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_deflate_compression(DeflateCompression::Level(level));
    encoder.set_filter(filter);
    let mut writer = encoder.write_header().map_err(failed)?;
    writer.write_image_data(canvas.bytes()).and_then(|()| writer.finish()).map_err(failed)?;
    Ok(file)
}
