//! An atlas's symbols and their timelines.

use super::effects::Effects;
use super::parse::Builder;
use super::{Clip, Rules, loading};
use crate::model::{Location, Matrix, Quad, Rect, limits};
use foldhash::HashMap;
use std::cell::OnceCell;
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
    pub(super) pieces: Vec<Option<Quad>>,
    /// The index of each of the main timeline's labels.
    label_ids: HashMap<Rc<str>, usize>,
    pub fps: f64,
    /// Where the main timeline stood on Animate's stage.
    pub stage_matrix: Matrix,
    pub(super) rules: Rules,
}

/// A timeline.
#[derive(Debug, Default)]
pub struct Symbol {
    pub name: Rc<str>,
    pub is_defined: bool,
    /// Where it is defined, or until then where it is first used.
    pub location: Option<Location>,
    /// The game does not load it, as the main timeline never uses it.
    pub is_skipped: bool,
    /// Back to front.
    pub layers: Vec<Layer>,
    pub length: usize,
    pub labels: Vec<Label>,
    /// The most that one frame can take.
    pub cost: Cost,
    pub(super) game_box: OnceCell<Rect>,
}

/// The work of drawing one frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cost {
    /// Layers, symbols and pieces visited.
    pub steps: u64,
    pub pieces: u64,
    /// Masked layers, filters and tinted pieces.
    pub effects: u64,
}

#[derive(Debug)]
pub struct Layer {
    /// In the order of time.
    pub keyframes: Vec<Keyframe>,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Art,
    /// It is never drawn, and only cuts others.
    Mask,
    /// It is cut by the layer with this index.
    Masked(usize),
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
    pub effects: Option<Rc<Effects>>,
}

#[derive(Debug)]
pub struct Element {
    pub matrix: Matrix,
    pub effects: Option<Rc<Effects>>,
    pub shows: Shows,
}

#[derive(Clone, Copy, Debug)]
pub enum Shows {
    Piece(usize),
    Symbol(Instance),
}

/// A symbol inside another.
#[derive(Clone, Copy, Debug)]
pub struct Instance {
    pub id: usize,
    pub first: usize,
    /// The frame that ends its run. One before `first` is reached by way of the symbol's end.
    pub last: Option<usize>,
    pub mode: Mode,
}

/// How a nested symbol moves on from its first frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Loop,
    Once,
    Still,
}

impl Layer {
    pub fn keyframe(&self, frame: usize) -> Option<&Keyframe> {
        let begun = self.keyframes.partition_point(|key| key.frames.start <= frame);
        self.keyframes[..begun].last().filter(|key| frame < key.frames.end)
    }
}

impl Instance {
    /// Which of its symbol's `length` frames it shows, so many frames into its keyframe.
    pub fn frame(self, elapsed: usize, length: usize) -> usize {
        let (first, length) = (self.first, length.max(1));
        let run = match self.last.filter(|_| first < length) {
            Some(last) if last < first => length - first + last + 1,
            Some(last) => last.min(length - 1) - first + 1,
            None if self.mode == Mode::Once => return (first + elapsed).min(length - 1),
            None => length,
        };
        match self.mode {
            Mode::Loop => (first + elapsed % run) % length,
            Mode::Once => (first + elapsed.min(run - 1)) % length,
            Mode::Still => first,
        }
    }
}

impl Library {
    pub(super) fn new(builder: Builder, pieces: Vec<Option<Quad>>, fps: f64) -> Self {
        let Builder { symbols, ids, stage_matrix, rules, .. } = builder;
        let label_ids = symbols[MAIN].labels.iter().map(|it| it.name.clone()).zip(0..).collect();
        let stage_matrix = stage_matrix.unwrap_or(Matrix::IDENTITY);
        Self { symbols, ids, pieces, label_ids, fps, stage_matrix, rules }
    }

    /// The names of the main timeline's labels, in the order of time.
    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.symbols[MAIN].labels.iter().map(|label| &*label.name)
    }

    /// The names of the symbols that have frames, the main one first.
    pub fn symbols(&self) -> impl Iterator<Item = &str> {
        self.symbols.iter().filter(|symbol| symbol.length > 0).map(|symbol| &*symbol.name)
    }

    /// The names of those that the game loads.
    pub fn loaded_symbols(&self) -> impl Iterator<Item = &str> {
        self.symbols.iter().filter(|it| it.length > 0 && !it.is_skipped).map(|it| &*it.name)
    }

    pub fn piece_count(&self) -> usize {
        self.pieces.iter().flatten().count()
    }

    pub fn label(self: &Rc<Self>, name: &str) -> Option<Clip> {
        let label = &self.symbols[MAIN].labels[*self.label_ids.get(name)?];
        let frames = label.runs.iter().cloned().flatten().take(limits::FRAMES + 1);
        Some(Clip::new(self.clone(), MAIN, frames.collect(), label.location.clone()))
    }

    /// A symbol that the game has loaded.
    pub fn symbol(self: &Rc<Self>, name: &str) -> Option<Clip> {
        let is_loaded = |&&id: &&usize| self.symbols[id].length > 0 && !self.symbols[id].is_skipped;
        let find = |name: &str| self.ids.get(name).filter(is_loaded);
        let short = || find(loading::short_name(name)).filter(|_| self.rules.is_flixel_animate());
        Some(self.clip(*find(name).or_else(short)?))
    }

    /// The main timeline.
    pub fn whole(self: &Rc<Self>) -> Clip {
        self.clip(MAIN)
    }

    fn clip(self: &Rc<Self>, id: usize) -> Clip {
        let symbol = &self.symbols[id];
        Clip::new(self.clone(), id, (0..symbol.length).collect(), symbol.location.clone())
    }
}
