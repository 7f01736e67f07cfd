//! Animated, lossless WebP: the RIFF container around one still for each frame.

use super::delta::{ChangedArea, Container};
use super::{sample, vp8l};
use crate::export::Error;
use crate::render::raster::Area;

const HAS_ALPHA: u8 = 0x10;
const IS_ANIMATED: u8 = 0x02;
const REPLACES: u8 = 0x02;

pub struct Webp {
    canvas: Area,
    /// The chunks of the frames.
    body: Vec<u8>,
}

impl Webp {
    pub fn new(canvas: Area) -> Self {
        Self { canvas, body: Vec::new() }
    }
}

impl Container for Webp {
    const GRID: i64 = 2;

    fn add(&mut self, patch: &ChangedArea, milliseconds: u16) -> Result<(), Error> {
        let Area { x, y, w, h } = patch.pixels.area;
        let fields = [x / 2, y / 2, w - 1, h - 1, milliseconds.into()].map(three_bytes);
        let (trial, mut still) = (sample(&patch.pixels).values, Vec::new());
        let size = |predict| vp8l::encode(&trial, w as usize, predict).len();
        let stream = vp8l::encode(&patch.pixels.values, w as usize, size(true) < size(false));
        chunk(&mut still, b"VP8L", &[&stream]);
        let flags = if patch.blends { 0 } else { REPLACES };
        chunk(&mut self.body, b"ANMF", &[fields.as_flattened(), &[flags], &still]);
        Ok(())
    }

    fn length(&self) -> usize {
        self.body.len()
    }

    fn finish(mut self, plays: u16) -> Vec<u8> {
        let mut head = b"WEBP".to_vec();
        let size = [self.canvas.w - 1, self.canvas.h - 1].map(three_bytes);
        chunk(&mut head, b"VP8X", &[&[HAS_ALPHA | IS_ANIMATED, 0, 0, 0], size.as_flattened()]);
        let clear_background = [0; 4];
        chunk(&mut head, b"ANIM", &[&clear_background, &plays.to_le_bytes()]);
        let length = (head.len() + self.body.len()) as u32;
        self.body.splice(..0, [b"RIFF", &length.to_le_bytes(), &head[..]].concat());
        self.body
    }
}

fn three_bytes(number: i64) -> [u8; 3] {
    let [low, middle, high, ..] = number.to_le_bytes();
    [low, middle, high]
}

fn chunk(out: &mut Vec<u8>, name: &[u8; 4], parts: &[&[u8]]) {
    let length: usize = parts.iter().map(|part| part.len()).sum();
    out.extend(name);
    out.extend((length as u32).to_le_bytes());
    parts.iter().for_each(|part| out.extend_from_slice(part));
    out.resize(out.len() + length % 2, 0);
}
