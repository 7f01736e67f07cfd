//! Turns canvases into the bytes of image files.

mod apng;
mod bits;
mod delta;
mod gif;
mod histogram;
mod lzw;
mod palette;
mod png;
mod vp8l;
mod webp;

pub use self::gif::Gif;
pub use self::png::png;
pub use apng::Apng;
pub use delta::DeltaEncoder;
pub use histogram::Histogram;
pub use webp::Webp;

use super::timeline::Clock;
use super::{Error, Format};
use crate::render::raster::{Area, Pixmap};

/// Writes an animated file, a frame at a time.
pub trait Encoder {
    /// Adds a frame. One that looks like the last only lengthens it.
    fn push(&mut self, canvas: &Pixmap, ticks: u32) -> Result<(), Error>;
    /// The whole file, once at least one frame was added.
    fn finish(self: Box<Self>) -> Result<Vec<u8>, Error>;
}

/// How an animated format counts time. Browsers slow any frame of 10 ms or less.
pub fn clock(format: Format) -> Option<Clock> {
    match format {
        Format::Gif => Some(Clock { tick: 10.0, shortest: 2 }),
        // An APNG could say 1/24 s, but browsers would cut that to 41 ms and drift.
        Format::Apng | Format::Webp => Some(Clock { tick: 1.0, shortest: 11 }),
        _ => None,
    }
}

/// Splits a time into equal parts that each fit in 16 bits.
fn delays(ticks: u32) -> impl Iterator<Item = u16> {
    let parts = ticks.div_ceil(u16::MAX.into()).max(1);
    (0..parts).map(move |part| (ticks / parts + u32::from(part < ticks % parts)) as u16)
}

/// Some bands of rows from all down the canvas, on which to try ways of packing it. Flat art
/// packs best as it is and painted art as differences, by a third or more either way.
fn sample(canvas: &Pixmap) -> Pixmap {
    const BAND: usize = 8;
    const SPACING: usize = 12;
    let width = canvas.area.w as usize;
    let bands = canvas.values.chunks(width * BAND);
    let stride = SPACING.min(bands.len().div_ceil(4));
    let values = Vec::from_iter(bands.skip(stride / 2).step_by(stride)).concat();
    Pixmap { area: Area::sized(canvas.area.w, (values.len() / width) as i64), values }
}

fn failed(error: impl std::fmt::Display) -> Error {
    Error::Refused(format!("it cannot be encoded: {error}"))
}
