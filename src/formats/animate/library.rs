//! An atlas's symbols, and what each draws on a given frame.

use super::Clip;
use crate::model::{Location, Matrix, Quad, Rect, limits};
use std::cell::OnceCell;
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

/// The main timeline is the first symbol.
pub const MAIN: usize = 0;

/// Symbols of which none contains itself, and the pieces that they place.
#[derive(Debug)]
pub struct Library {
    pub(super) symbols: Vec<Symbol>,
    ids: HashMap<Rc<str>, usize>,
    /// Each upright at zero. A missing or empty one is `None`.
    pieces: Vec<Option<Quad>>,
    /// The index of each of the main timeline's labels.
    label_ids: HashMap<Rc<str>, usize>,
    pub fps: f64,
}

/// A timeline.
#[derive(Debug, Default)]
pub struct Symbol {
    pub name: Rc<str>,
    pub is_defined: bool,
    /// Where it is defined, or until then where it is first used.
    pub location: Option<Location>,
    /// Back to front, each in the order of time.
    pub layers: Vec<Vec<Keyframe>>,
    pub length: usize,
    pub labels: Vec<Label>,
    /// The most layers, symbols and pieces that one frame can visit.
    pub cost: u64,
    pub(super) bounds: OnceCell<Rect>,
}

/// A name for some of a timeline's frames.
#[derive(Debug)]
pub struct Label {
    pub name: Rc<str>,
    pub runs: Vec<Range<usize>>,
    pub location: Option<Location>,
}

/// What a layer shows for a run of frames.
#[derive(Debug)]
pub struct Keyframe {
    pub frames: Range<usize>,
    /// Back to front.
    pub elements: Vec<Element>,
}

#[derive(Debug)]
pub struct Element {
    pub matrix: Matrix,
    pub opacity: f64,
    pub shows: Shows,
}

#[derive(Clone, Copy, Debug)]
pub enum Shows {
    Piece(usize),
    Symbol { id: usize, first: usize, mode: Mode },
}

/// How a nested symbol moves on from its first frame.
#[derive(Clone, Copy, Debug)]
pub enum Mode {
    Loop,
    Once,
    Still,
}

impl Library {
    pub(super) fn new(
        symbols: Vec<Symbol>,
        ids: HashMap<Rc<str>, usize>,
        pieces: Vec<Option<Quad>>,
        fps: f64,
    ) -> Self {
        let label_ids = symbols[MAIN].labels.iter().map(|it| it.name.clone()).zip(0..).collect();
        Self { symbols, ids, pieces, label_ids, fps }
    }

    /// The names of the main timeline's labels, in the order of time.
    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.symbols[MAIN].labels.iter().map(|label| &*label.name)
    }

    /// The names of the symbols that have frames, the main one first.
    pub fn symbols(&self) -> impl Iterator<Item = &str> {
        self.symbols.iter().filter(|symbol| symbol.length > 0).map(|symbol| &*symbol.name)
    }

    /// Every name that a character can ask for.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.labels().chain(self.symbols())
    }

    pub fn piece_count(&self) -> usize {
        self.pieces.iter().flatten().count()
    }

    pub fn label(self: &Rc<Self>, name: &str) -> Option<Clip> {
        let label = &self.symbols[MAIN].labels[*self.label_ids.get(name)?];
        let frames = label.runs.iter().cloned().flatten().take(limits::FRAMES + 1);
        Some(Clip::new(self.clone(), MAIN, frames.collect(), label.location.clone()))
    }

    pub fn symbol(self: &Rc<Self>, name: &str) -> Option<Clip> {
        Some(self.clip(*self.ids.get(name).filter(|&&id| self.symbols[id].length > 0)?))
    }

    /// The main timeline.
    pub fn whole(self: &Rc<Self>) -> Clip {
        self.clip(MAIN)
    }

    fn clip(self: &Rc<Self>, id: usize) -> Clip {
        let symbol = &self.symbols[id];
        Clip::new(self.clone(), id, (0..symbol.length).collect(), symbol.location.clone())
    }

    /// What some frames of a symbol cover, measured from its registration point.
    pub(super) fn bounds(&self, id: usize, frames: impl Iterator<Item = usize>) -> Rect {
        let mut all: Option<Rect> = None;
        for frame in frames {
            self.draw(id, frame, Matrix::IDENTITY, 1.0, &mut |quad| {
                let own = quad.bounds();
                all = Some(all.map_or(own, |all| all.union(own)));
            });
        }
        all.unwrap_or_default()
    }

    /// Gives each piece of one frame of a symbol, back to front.
    pub(super) fn draw(
        &self,
        id: usize,
        frame: usize,
        outer: Matrix,
        opacity: f64,
        out: &mut dyn FnMut(Quad),
    ) {
        for layer in &self.symbols[id].layers {
            let begun = &layer[..layer.partition_point(|key| key.frames.start <= frame)];
            let Some(key) = begun.last().filter(|key| frame < key.frames.end) else { continue };
            for element in &key.elements {
                let (matrix, opacity) = (element.matrix.then(outer), opacity * element.opacity);
                match element.shows {
                    // Nested scales can multiply past any use.
                    _ if matrix.0.iter().any(|number| number.abs() > 1e12) => {}
                    Shows::Piece(piece) => {
                        if let Some(quad) = &self.pieces[piece] {
                            out(Quad { matrix: quad.matrix.then(matrix), opacity, ..quad.clone() });
                        }
                    }
                    Shows::Symbol { id, first, mode } => {
                        let length = self.symbols[id].length.max(1);
                        let reached = first + (frame - key.frames.start);
                        let frame = match mode {
                            Mode::Loop => reached % length,
                            Mode::Once => reached.min(length - 1),
                            Mode::Still => first,
                        };
                        self.draw(id, frame, matrix, opacity, out);
                    }
                }
            }
        }
    }
}
