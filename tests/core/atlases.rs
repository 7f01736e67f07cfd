//! Atlases other than Sparrow and Packer.

mod animate;
mod aseprite;
mod corpus;
mod grid;
mod libgdx;
mod texturepacker;

use crate::host::{self, Opened};
use spritescope::{Facing, Frame};

/// Reads it beside a 64×64 sheet.
fn open(path: &str, text: &str) -> Opened {
    host::dropped(&[(path, text.as_bytes()), ("a.png", &host::png(64, 64))])
}

fn frames(opened: &Opened, name: &str) -> Vec<Frame> {
    let animation = &opened.sprite.animations[opened.sprite.find(name).unwrap()];
    animation.frames(Facing::SOUTH).map(|frame| frame.into_owned()).collect()
}

fn frame_names(opened: &Opened, name: &str) -> String {
    Vec::from_iter(frames(opened, name).into_iter().map(|frame| frame.name)).join(" ")
}

/// A frame's box, rectangle and matrix.
fn geometry(frame: &Frame) -> ([f64; 2], [f64; 4], [f64; 6]) {
    (frame.size, frame.quads()[0].rect.to_array(), frame.quads()[0].matrix.0)
}
