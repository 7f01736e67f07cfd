//! Each engine's arithmetic, from a frame's box to the screen.

use super::definition::{Character, Engine, Entry};
use super::sheets::Art;
use crate::model::{Facing, Frame, FrameSource, Matrix, Rect};
use std::borrow::Cow;

/// An animation's frames, where its engine draws them.
#[derive(Debug)]
pub struct Placed {
    art: Art,
    engine: Engine,
    flip: [bool; 2],
    /// Takes a point of the flipped box to pixels from the character's position.
    matrix: Matrix,
}

/// The boxes that the engines measure a character by.
#[derive(Clone, Copy)]
pub struct Measures {
    /// The atlas's first frame.
    pub first: [f64; 2],
    /// The idle's first frame.
    pub idle: [f64; 2],
}

impl Placed {
    pub fn new(art: Art, character: &Character, entry: &Entry, by: Measures) -> Self {
        let Character { engine, scale: s, shift: [gx, gy], .. } = *character;
        let m = if character.is_mirrored() { -1.0 } else { 1.0 };
        let [ox, oy] = by.first.map(|side| side / 2.0);
        // Where the box's corner lands without an offset.
        let corner = match engine {
            Engine::VSlice => [s * (gx - by.idle[0] / 2.0), s * (gy - by.idle[1])],
            _ => [m * gx + ox - m * s * ox, gy + oy - s * oy],
        };
        let effect = character.offset_effect();
        let [x, y] = [0, 1].map(|axis| corner[axis] + effect[axis] * entry.offset[axis]);
        let turns = character.stands_as_player != character.is_mirrored();
        let flip = [character.flip ^ turns ^ entry.flip[0], entry.flip[1]];
        Self { art, engine, flip, matrix: Matrix([m * s, 0.0, 0.0, s, x, y]) }
    }

    /// The box that the game flips and places, measured as the frame's origin is.
    fn game_box(&self, frame: &Frame) -> Rect {
        match &self.art {
            Art::Regions(_) => Rect::sized(frame.size),
            // Psych's Animate library draws a symbol from its registration point.
            Art::Clip(_) if self.engine == Engine::Psych => Rect::default(),
            Art::Clip(clip) => clip.game_box(),
        }
    }
}

impl FrameSource for Placed {
    fn count(&self) -> usize {
        self.art.count()
    }

    fn frame(&self, index: usize, _: Facing) -> Cow<'_, Frame> {
        let mut frame = self.art.frame(index);
        let Rect { x, y, w, h } = self.game_box(&frame);
        let to_game = Matrix::translate(-x, -y).then(Matrix::flip([w, h], self.flip));
        let to_screen = frame.placement().then(to_game).then(self.matrix);
        let [a, _, _, d, ..] = to_screen.0;
        let corner = to_screen.bounds(Rect::sized(frame.size));
        let scaled =
            Matrix::flip(frame.size, [a < 0.0, d < 0.0]).then(Matrix::scale(a.abs(), d.abs()));
        frame.content.transform(scaled);
        frame.size = [frame.size[0] * a.abs(), frame.size[1] * d.abs()];
        frame.origin = [0.0 - corner.x, 0.0 - corner.y];
        Cow::Owned(frame)
    }
}
