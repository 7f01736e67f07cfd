//! Some frames of one symbol, worked out when they are asked for.

use super::Library;
use crate::model::{Content, Facing, Frame, FrameSource, Location, Matrix, Rect};
use std::borrow::Cow;
use std::cell::OnceCell;
use std::rc::Rc;

/// Its frames share one box, which holds them all. Their origin is the registration point.
#[derive(Debug)]
pub struct Clip {
    library: Rc<Library>,
    symbol: usize,
    frames: Vec<usize>,
    location: Option<Location>,
    bounds: OnceCell<Rect>,
}

impl Clip {
    pub(super) fn new(
        library: Rc<Library>,
        symbol: usize,
        frames: Vec<usize>,
        location: Option<Location>,
    ) -> Self {
        Self { library, symbol, frames, location, bounds: OnceCell::new() }
    }

    /// Its frames at these positions, each of which is below its count.
    pub fn pick(self, positions: impl Iterator<Item = usize>) -> Self {
        let frames = positions.map(|at| self.frames[at]).collect();
        Self::new(self.library, self.symbol, frames, self.location)
    }

    /// The text of its symbol or label.
    pub fn location(&self) -> Option<Location> {
        self.location.clone()
    }

    /// The most steps that drawing every frame can take.
    pub fn cost(&self) -> u64 {
        self.library.symbols[self.symbol].cost.steps * self.frames.len() as u64
    }

    /// The box that V-Slice and Codename measure for the symbol's whole timeline.
    pub fn game_box(&self) -> Rect {
        self.library.timeline_box(self.symbol)
    }
}

impl FrameSource for Clip {
    fn count(&self) -> usize {
        self.frames.len()
    }

    fn frame(&self, index: usize, _: Facing) -> Cow<'_, Frame> {
        let Self { library, symbol, frames, .. } = self;
        let bounds = self.bounds.get_or_init(|| library.bounds(*symbol, frames.iter().copied()));
        let origin = [0.0 - bounds.x, 0.0 - bounds.y];
        let to_box = Matrix::translate(origin[0], origin[1]);
        let mut nodes = Vec::new();
        library.draw(*symbol, frames[index], to_box, &mut nodes);
        Cow::Owned(Frame {
            name: format!("{} {}", library.symbols[*symbol].name, frames[index]).into(),
            size: [bounds.w, bounds.h],
            origin,
            content: Content::from_nodes(nodes),
            location: self.location(),
        })
    }
}
