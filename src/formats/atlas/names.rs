//! An index of frames' names, for a character that asks many animations of a large atlas.

use super::{Region, group, selection};
use crate::sorting::Sorting;
use foldhash::HashMap;
use std::cell::{OnceCell, RefCell};

/// Gives what [`selection`] does, without a pass over every name for each animation. Every call
/// must be given the same regions.
#[derive(Debug, Default)]
pub struct Names {
    /// The regions' indices, in the order of their names.
    sorted: OnceCell<Vec<usize>>,
    /// The first region of each run whose names differ only in their numbers.
    runs: OnceCell<Vec<usize>>,
    numbered: RefCell<HashMap<String, HashMap<i32, usize>>>,
}

impl Names {
    /// As `addByPrefix`.
    pub fn by_prefix(&self, regions: &[Region], prefix: &str) -> Vec<usize> {
        selection::in_playing_order(regions, prefix, &self.in_atlas_order(regions, prefix))
    }

    /// As `addByIndices`.
    pub fn by_indices(
        &self,
        regions: &[Region],
        prefix: &str,
        numbers: &[i32],
    ) -> Vec<Option<usize>> {
        let mut numbered = self.numbered.borrow_mut();
        let firsts = numbered.entry(prefix.into()).or_insert_with(|| {
            selection::by_number(regions, prefix, &self.in_atlas_order(regions, prefix))
        });
        numbers.iter().map(|number| firsts.get(number).copied()).collect()
    }

    pub fn has_prefix(&self, regions: &[Region], prefix: &str) -> bool {
        !self.starting(regions, prefix).is_empty()
    }

    /// The names without their numbers, once for each run.
    pub fn stems<'a>(&'a self, regions: &'a [Region]) -> impl Iterator<Item = &'a str> {
        let stem = |index: usize| group::split(&regions[index].name).0;
        let is_first = |&index: &usize| index == 0 || stem(index - 1) != stem(index);
        let runs = self.runs.get_or_init(|| (0..regions.len()).filter(is_first).collect());
        runs.iter().map(move |&index| stem(index))
    }

    fn in_atlas_order(&self, regions: &[Region], prefix: &str) -> Vec<usize> {
        let mut found = self.starting(regions, prefix).to_vec();
        found.order();
        found
    }

    /// The regions whose names start so, in the order of their names.
    pub fn starting(&self, regions: &[Region], prefix: &str) -> &[usize] {
        let name = |&index: &usize| &*regions[index].name;
        let sorted = self.sorted.get_or_init(|| {
            let mut sorted: Vec<_> = (0..regions.len()).collect();
            sorted.order_by_key(name);
            sorted
        });
        let rest = &sorted[sorted.partition_point(|index| name(index) < prefix)..];
        &rest[..rest.partition_point(|index| name(index).starts_with(prefix))]
    }
}
