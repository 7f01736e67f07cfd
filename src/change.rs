//! What an edit does to a file.

use crate::files::Source;
use crate::model::{Patch, limits};
use crate::sorting::Sorting;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::rc::Rc;
use tsify::Tsify;

/// Why an edit was not made, in words for the user.
#[derive(Debug, PartialEq)]
pub struct Refusal(pub String);

/// A file after an edit.
#[derive(Debug, Default, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Edited {
    /// The file, which need not be the sprite's own definition.
    pub path: Rc<str>,
    /// All its bytes.
    #[serde(skip)]
    pub bytes: Vec<u8>,
    /// How far the art moved from the sprite's position, in pixels.
    pub moved: [f64; 2],
    /// The name of the animation to show next.
    pub animation: Option<String>,
    /// The frame to show next.
    pub frame: Option<usize>,
    /// The index of the prop or slot of a stage to select next.
    pub item: Option<usize>,
    /// The row and column of the cell to type in next.
    pub cell: Option<[usize; 2]>,
    /// The art or text that it deletes along the way. The user must agree to that first.
    pub loss: Option<String>,
    /// Other files that change with it, and are undone with it.
    #[serde(skip)]
    pub others: Vec<Edited>,
}

/// Patches to one file, and what they bring about.
#[derive(Default)]
pub(crate) struct Change {
    /// The file, unless it is the sprite's definition.
    pub source: Option<Rc<Source>>,
    /// In any order, but not overlapping. Insertions at one place keep their order.
    pub patches: Vec<Patch>,
    pub outcome: Edited,
}

/// A move of the art, right and down.
#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Movement {
    /// In pixels as drawn, as a drag gives it.
    Pixels([f64; 2]),
    /// In the units that the file is written in, as a key gives it.
    Steps([f64; 2]),
}

impl Movement {
    /// What to add to the written numbers, given the pixels that adding 1 moves the art by,
    /// and how far that then moves it.
    pub(crate) fn resolve(self, gain: [f64; 2]) -> ([f64; 2], [f64; 2]) {
        let add = [0, 1].map(|axis| match self {
            _ if gain[axis] == 0.0 => 0.0,
            Self::Pixels(by) => (by[axis] / gain[axis]).round(),
            Self::Steps(by) => by[axis] * gain[axis].signum(),
        });
        (add, [0, 1].map(|axis| add[axis] * gain[axis] + 0.0))
    }
}

impl Change {
    pub fn new(patches: Vec<Patch>) -> Self {
        Self { patches, ..Self::default() }
    }

    pub fn moving(mut self, moved: [f64; 2]) -> Self {
        self.outcome.moved = moved;
        self
    }

    pub fn showing(mut self, animation: impl Into<String>) -> Self {
        self.outcome.animation = Some(animation.into());
        self
    }

    pub fn at_frame(mut self, frame: usize) -> Self {
        self.outcome.frame = Some(frame);
        self
    }

    /// Makes the patches. One that writes what is already there is left out.
    pub fn apply(mut self, definition: &Source) -> Result<Edited, Refusal> {
        let source = self.source.as_deref().unwrap_or(definition);
        self.patches.retain(|patch| source.text.get(patch.span.clone()) != Some(&patch.text));
        self.patches.order_by_key(|patch| (patch.span.start, patch.span.end));
        let fits = |patch: &Patch| source.text.get(patch.span.clone()).is_some();
        if !self.patches.iter().all(fits)
            || self.patches.windows(2).any(|pair| pair[0].span.end > pair[1].span.start)
        {
            return refuse("this part of the file is too tangled to change; edit it in Source");
        }
        let copies_undecoded = |patch: &Patch| patch.text.contains(char::REPLACEMENT_CHARACTER);
        if source.first_undecoded().is_some() && self.patches.iter().any(copies_undecoded) {
            return refuse(
                "this would copy bytes that are not UTF-8, shown as �, and so alter them; \
                 type over them first",
            );
        }
        let bytes = source.patched(&self.patches, false);
        if bytes.len() > limits::DEFINITION_BYTES {
            let limit = limits::DEFINITION_BYTES >> 20;
            return refuse(format!("the file would pass the limit of {limit} MB"));
        }
        Ok(Edited { path: source.path.clone(), bytes, ..self.outcome })
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Refusal {}

pub(crate) fn refuse<T>(reason: impl Into<String>) -> Result<T, Refusal> {
    Err(Refusal(reason.into()))
}

/// A number as a person would write it, without the dust of binary fractions.
pub(crate) fn number(value: f64) -> Result<String, Refusal> {
    if value.abs() < 1e9 {
        Ok(((value * 1e6).round() / 1e6 + 0.0).to_string())
    } else {
        refuse("that is not a number which the game can use")
    }
}
