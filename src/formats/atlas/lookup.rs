//! Finds what to ask HaxeFlixel for, so that it gives exactly an animation's frames.

use super::names::Names;
use super::{Atlas, group};
use crate::model::{Animation, Facing, Frame, Lookup, Lookups};
use foldhash::HashMap;
use std::cell::OnceCell;
use std::rc::Rc;

/// An atlas, whose names are indexed when it is first asked.
#[derive(Debug)]
pub struct Finder {
    atlas: Rc<Atlas>,
    names: Names,
    /// Each region's index, by where its text starts.
    places: OnceCell<HashMap<usize, usize>>,
}

impl Lookups for Finder {
    fn of(&self, animation: &Animation) -> Lookup {
        let positions = animation.frames(Facing::SOUTH).map(|frame| self.position(&frame));
        let positions = positions.collect::<Option<Vec<_>>>().unwrap_or_default();
        if positions.is_empty() {
            return Lookup::default();
        }
        let (shared, stem) = self.shared_start(&positions);
        let prefix = self.prefix(&positions, shared, stem);
        let indices = prefix.is_none().then(|| self.indices(&positions, shared, stem)).flatten();
        let names = prefix.is_none().then(|| self.exact_names(&positions)).flatten();
        Lookup { prefix, indices, names, positions }
    }
}

impl Finder {
    pub fn new(atlas: Rc<Atlas>) -> Self {
        Self { atlas, names: Names::default(), places: OnceCell::new() }
    }

    /// A stack of Aseprite's layers is no frame of the game's, and nor is one that it drops.
    fn position(&self, frame: &Frame) -> Option<usize> {
        let regions = self.atlas.regions.iter().enumerate();
        let places =
            self.places.get_or_init(|| regions.map(|(at, it)| (it.span.start, at)).collect());
        places
            .get(&frame.location.as_ref()?.span.start)
            .copied()
            .filter(|_| frame.quads().len() < 2)
    }

    /// What all the names start with, and how much of that comes before their numbers.
    fn shared_start(&self, positions: &[usize]) -> (&str, usize) {
        let first = &*self.atlas.regions[positions[0]].name;
        let shared = positions.iter().fold(first, |shared, &at| {
            let pairs = shared.char_indices().zip(self.atlas.regions[at].name.chars());
            let last = pairs.take_while(|((_, own), other)| own == other).last();
            &shared[..last.map_or(0, |((at, own), _)| at + own.len_utf8())]
        });
        (shared, group::split(first).0.len().min(shared.len()))
    }

    /// The text before the number if that will do, else with the fewest digits, else shorter.
    fn prefix(&self, positions: &[usize], shared: &str, stem: usize) -> Option<String> {
        let regions = &self.atlas.regions;
        let lengths = (stem.max(1)..=shared.len()).chain((0..stem.max(1)).rev());
        let is_exact = |prefix: &&str| {
            self.names.starting(regions, prefix).len() == positions.len()
                && self.names.by_prefix(regions, prefix) == positions
        };
        lengths.filter_map(|length| shared.get(..length)).find(is_exact).map(String::from)
    }

    fn indices(
        &self,
        positions: &[usize],
        shared: &str,
        stem: usize,
    ) -> Option<(String, Vec<i32>)> {
        let (regions, prefix) = (&self.atlas.regions, &shared[..stem]);
        let number = |&at: &usize| Some(super::number::integer(&regions[at].name[stem..])?.0);
        let numbers: Vec<_> = positions.iter().map(number).collect::<Option<_>>()?;
        let found = self.names.by_indices(regions, prefix, &numbers);
        found.into_iter().eq(positions.iter().copied().map(Some)).then(|| (prefix.into(), numbers))
    }

    /// The game finds no blank frame by its name. Every other name is used once.
    fn exact_names(&self, positions: &[usize]) -> Option<Vec<Rc<str>>> {
        let regions = positions.iter().map(|&at| &self.atlas.regions[at]);
        regions.map(|region| (!region.is_blank).then(|| region.name.clone())).collect()
    }
}
