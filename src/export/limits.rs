//! The most that an export may take. One past these is refused before anything is decoded.

use super::{Error, words};
use crate::model::limits::IMAGE_SIDE;
use crate::render::raster::Area;

/// Bytes of pixels held at once: decoded art, and the canvases drawn on.
pub const MEMORY: f64 = 2e9;
/// Bytes of all the frames of one animation, uncompressed.
pub const STREAM: f64 = 64e9;
/// Bytes in one file. Only encoding tells, so this one is met late.
pub const FILE: usize = 500_000_000;
/// Milliseconds in one pass.
pub const DURATION: f64 = 86_400_000.0;

const ADVICE: &str = "choose a smaller scale or fewer frames";

/// Refuses a canvas that is too large, when `copies` of it are held beside `art` bytes.
pub fn validate(canvas: Area, copies: f64, art: f64) -> Result<(), Error> {
    let (size, memory) = (words::size(canvas), canvas.bytes() * copies + art);
    if canvas.w.max(canvas.h) > IMAGE_SIDE.into() {
        let bytes = words::bytes(canvas.bytes());
        let limit = format!("the limit is {IMAGE_SIDE} pixels a side");
        return Err(Error::Refused(format!(
            "it would be {size} pixels ({bytes}), and {limit}; {ADVICE}"
        )));
    }
    if memory > MEMORY {
        let [memory, limit] = [memory, MEMORY].map(words::bytes);
        let need = format!("at {size} pixels it would need {memory} of memory");
        return Err(Error::Refused(format!("{need}, and the limit is {limit}; {ADVICE}")));
    }
    Ok(())
}

/// Refuses more frames than could be drawn in reasonable time.
pub fn validate_stream(canvas: Area, frames: usize) -> Result<(), Error> {
    let total = canvas.bytes() * frames as f64;
    if total > STREAM {
        let [total, limit] = [total, STREAM].map(words::bytes);
        let need = format!("{frames} frames of {} pixels come to {total}", words::size(canvas));
        return Err(Error::Refused(format!("{need}, and the limit is {limit}; {ADVICE}")));
    }
    Ok(())
}

/// Refuses a file that has grown too long.
pub fn validate_file(length: usize) -> Result<(), Error> {
    if length > FILE {
        let limit = words::bytes(FILE as f64);
        return Err(Error::Refused(format!("the file would be larger than {limit}; {ADVICE}")));
    }
    Ok(())
}
