//! A named run of frames.

use super::{Facing, Frame, Location, Rect, Timing};
use std::borrow::Cow;
use std::fmt::Debug;
use std::rc::Rc;

/// Frames reached by index, whether stored or computed on demand.
pub trait FrameSource {
    /// How many there are.
    fn count(&self) -> usize;
    /// One frame. `index` is below [`count`](Self::count).
    fn frame(&self, index: usize, facing: Facing) -> Cow<'_, Frame>;
}

/// `Debug` is no supertrait, since a vtable would then hold float printing in every build.
impl Debug for dyn FrameSource {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{} frames", self.count())
    }
}

impl FrameSource for Vec<Frame> {
    fn count(&self) -> usize {
        self.len()
    }

    fn frame(&self, index: usize, _: Facing) -> Cow<'_, Frame> {
        Cow::Borrowed(&self[index])
    }
}

/// An animation or action. A broken one may have no frames.
#[derive(Clone, Debug)]
pub struct Animation {
    /// Its name in the definition.
    pub name: String,
    /// Its rate and repeats.
    pub timing: Timing,
    /// The solid part, as written: measured from the box's top-left corner.
    pub hitbox: Option<Rect>,
    /// Switching between animations of one family keeps the playback position.
    pub family: Option<String>,
    /// The text that defines it.
    pub location: Option<Location>,
    frames: Rc<dyn FrameSource>,
}

impl Animation {
    pub(crate) fn new(name: String, timing: Timing, frames: impl FrameSource + 'static) -> Self {
        Self { name, timing, hitbox: None, family: None, location: None, frames: Rc::new(frames) }
    }

    /// How many frames it has.
    pub fn count(&self) -> usize {
        self.frames.count()
    }

    /// One frame, or `None` past the last.
    pub fn frame(&self, index: usize, facing: Facing) -> Option<Cow<'_, Frame>> {
        (index < self.count()).then(|| self.frames.frame(index, facing))
    }

    /// Every frame, in order.
    pub fn frames(&self, facing: Facing) -> impl Iterator<Item = Cow<'_, Frame>> {
        (0..self.count()).map(move |index| self.frames.frame(index, facing))
    }

    /// What all its frames cover, in pixels from the sprite's position.
    pub fn bounds(&self, facing: Facing) -> Option<Rect> {
        self.frames(facing).map(|frame| frame.bounds()).reduce(Rect::union)
    }
}
