//! The frames that HaxeFlixel gives an animation asked for by prefix, indices or names.

use super::{Region, number};
use crate::formats::Request;
use crate::sorting::Sorting;
use foldhash::HashMap;

/// The indices of the regions that a request plays, in order.
pub fn select(regions: &[Region], request: &Request) -> Vec<usize> {
    if !request.names.is_empty() {
        by_names(regions, &request.names).into_iter().flatten().collect()
    } else if !request.indices.is_empty() {
        by_indices(regions, &request.prefix, &request.indices).into_iter().flatten().collect()
    } else {
        by_prefix(regions, &request.prefix)
    }
}

/// As `addByPrefix`: every name that starts so, in the order of the number that follows.
pub fn by_prefix(regions: &[Region], prefix: &str) -> Vec<usize> {
    in_playing_order(regions, prefix, &with_prefix(regions, prefix))
}

/// The same, given the indices of the names that start so, in the atlas's order.
pub(super) fn in_playing_order(regions: &[Region], prefix: &str, found: &[usize]) -> Vec<usize> {
    let first = found.first().map_or("", |&index| &regions[index].name[prefix.len()..]);
    // Every name loses as many characters as the first has from its dot on.
    let suffix = first.find('.').map_or(0, |dot| first[dot..].chars().count());
    let order = |index: usize| {
        let name = &*regions[index].name;
        let end = name.char_indices().rev().take(suffix).last().map_or(name.len(), |(at, _)| at);
        // Haxe's `substring` swaps its ends if they cross.
        let between = &name[prefix.len().min(end)..prefix.len().max(end)];
        // Older releases sort by the signed number.
        number::integer(between).map_or(0, |(number, _)| number.unsigned_abs().into())
    };
    in_order(found.iter().map(|&index| (order(index), index)).collect())
}

/// As `addByIndices`: for each number, the first name that has it after the prefix, if any does.
fn by_indices(regions: &[Region], prefix: &str, numbers: &[i32]) -> Vec<Option<usize>> {
    let firsts = by_number(regions, prefix, &with_prefix(regions, prefix));
    numbers.iter().map(|number| firsts.get(number).copied()).collect()
}

/// For each number that follows the prefix in the names `found`, the first that has it.
pub(super) fn by_number(regions: &[Region], prefix: &str, found: &[usize]) -> HashMap<i32, usize> {
    let mut firsts = HashMap::default();
    for &index in found {
        if let Some((number, _)) = number::integer(&regions[index].name[prefix.len()..]) {
            firsts.entry(number).or_insert(index);
        }
    }
    firsts
}

/// As `addByNames`: for each name, the region that has it, if any does.
pub fn by_names(regions: &[Region], names: &[String]) -> Vec<Option<usize>> {
    let mut firsts = HashMap::default();
    for (index, region) in regions.iter().enumerate().filter(|(_, region)| !region.is_blank) {
        firsts.entry(&*region.name).or_insert(index);
    }
    names.iter().map(|name| firsts.get(name.as_str()).copied()).collect()
}

/// Indices sorted by the number that each comes with, then by themselves.
pub(super) fn in_order(mut numbered: Vec<(u64, usize)>) -> Vec<usize> {
    numbered.order();
    numbered.into_iter().map(|(_, index)| index).collect()
}

/// Each index whose name starts with `prefix`.
fn with_prefix(regions: &[Region], prefix: &str) -> Vec<usize> {
    (0..regions.len()).filter(|&index| regions[index].name.starts_with(prefix)).collect()
}
