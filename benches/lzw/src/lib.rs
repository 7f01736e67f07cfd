//! The core's LZW coder and the gif crate's, in one WebAssembly module for `lzw.bench.js`.

#[path = "../../../src/export/encode/bits.rs"]
mod bits;
#[path = "../../../src/export/encode/lzw.rs"]
mod lzw;

use std::sync::Mutex;
use weezl::{BitOrder, encode::Encoder};

static FILE: Mutex<Vec<u8>> = Mutex::new(Vec::new());
static FRAMES: Mutex<Vec<Vec<u8>>> = Mutex::new(Vec::new());

/// Takes the next byte of a GIF.
#[unsafe(no_mangle)]
pub extern "C" fn push(byte: u8) {
    FILE.lock().unwrap().push(byte);
}

/// Unpacks the GIF's frames, and gives how many pixels they have.
#[unsafe(no_mangle)]
pub extern "C" fn decode() -> usize {
    let file = std::mem::take(&mut *FILE.lock().unwrap());
    let frames = gif::Decoder::new(&file[..]).unwrap().into_iter();
    *FRAMES.lock().unwrap() = frames.map(|frame| frame.unwrap().buffer.into_owned()).collect();
    total(<[u8]>::len)
}

/// Each of these packs all the frames, and gives the bytes that they take.
#[unsafe(no_mangle)]
pub extern "C" fn ours() -> usize {
    total(|frame| lzw::compress(frame, 256).len())
}

#[unsafe(no_mangle)]
pub extern "C" fn library() -> usize {
    total(|frame| Encoder::new(BitOrder::Lsb, 8).encode(frame).unwrap().len())
}

fn total(size: fn(&[u8]) -> usize) -> usize {
    FRAMES.lock().unwrap().iter().map(|frame| size(frame)).sum()
}
