//! Animated PNGs. The chunks are put together here, since the `png` crate must be told the
//! number of frames before repeats have been merged.

use super::delta::{ChangedArea, Container};
use crate::export::Error;
use crate::render::raster::Area;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

pub struct Apng {
    canvas: Area,
    /// The chunks of the frames.
    body: Vec<u8>,
    frames: u32,
    sequence: u32,
}

impl Apng {
    pub fn new(canvas: Area) -> Self {
        Self { canvas, body: Vec::new(), frames: 0, sequence: 0 }
    }

    fn numbered(&mut self, name: &[u8; 4], parts: &[&[u8]]) {
        chunk(&mut self.body, name, &[&[&self.sequence.to_be_bytes()[..]], parts].concat());
        self.sequence += 1;
    }
}

impl Container for Apng {
    const GRID: i64 = 1;

    fn add(&mut self, patch: &ChangedArea, milliseconds: u16) -> Result<(), Error> {
        let Area { x, y, w, h } = patch.pixels.area;
        let place = [w, h, x, y].map(|number| (number as u32).to_be_bytes());
        let delay = [milliseconds, 1000].map(u16::to_be_bytes);
        let dispose_and_blend = [0, patch.blends.into()];
        self.numbered(b"fcTL", &[place.as_flattened(), delay.as_flattened(), &dispose_and_blend]);
        for data in image_data(&super::png(&patch.pixels)?) {
            match self.frames {
                0 => chunk(&mut self.body, b"IDAT", &[data]),
                _ => self.numbered(b"fdAT", &[data]),
            }
        }
        self.frames += 1;
        Ok(())
    }

    fn length(&self) -> usize {
        self.body.len()
    }

    fn finish(mut self, plays: u16) -> Vec<u8> {
        let mut head = SIGNATURE.to_vec();
        let size = [self.canvas.w, self.canvas.h].map(|side| (side as u32).to_be_bytes());
        let eight_bit_rgba = [8, 6, 0, 0, 0];
        chunk(&mut head, b"IHDR", &[size.as_flattened(), &eight_bit_rgba]);
        chunk(&mut head, b"acTL", &[&self.frames.to_be_bytes(), &u32::from(plays).to_be_bytes()]);
        chunk(&mut self.body, b"IEND", &[]);
        self.body.splice(..0, head);
        self.body
    }
}

fn chunk(out: &mut Vec<u8>, name: &[u8; 4], parts: &[&[u8]]) {
    out.extend((parts.iter().map(|part| part.len()).sum::<usize>() as u32).to_be_bytes());
    let start = out.len();
    out.extend(name);
    parts.iter().for_each(|part| out.extend_from_slice(part));
    out.extend(crc32fast::hash(&out[start..]).to_be_bytes());
}

/// The content of a still PNG's IDAT chunks.
fn image_data(file: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut rest = &file[SIGNATURE.len()..];
    let chunks = std::iter::from_fn(move || {
        let (length, after) = rest.split_first_chunk()?;
        let (named, after) = after.split_at_checked(4 + u32::from_be_bytes(*length) as usize)?;
        rest = after.get(4..)?;
        Some(named)
    });
    chunks.filter_map(|named| named.strip_prefix(b"IDAT"))
}
