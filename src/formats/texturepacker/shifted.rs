//! Finds Aseprite tags whose positions disagree with the frames' names.
//!
//! A tag counts the frames of the artist's file. Split Tags and Ignore Empty change which frames
//! the sheet has, and leave the tags as they were.

use super::layers::Stack;
use crate::formats::atlas::group;
use crate::model::{Diagnostic, Span, codes};
use crate::wording::quoted;
use foldhash::HashMap;
use std::ops::RangeInclusive;

/// A tag's name, its positions, and where it is written.
pub type Tag = (String, RangeInclusive<usize>, Span);

pub fn check(stacks: &[Stack], tags: &[Tag]) -> Vec<Diagnostic> {
    let stem = |at: usize| group::split(&stacks[at].name).0.trim_end_matches(group::SEPARATORS);
    let is_one_run = (1..stacks.len()).all(|at| stem(at) == stem(0));
    let mut found = Vec::new();
    let mut report = |(name, _, span): &Tag, cause: String, help| {
        let message = format!("the tag {} plays the wrong frames: {cause}", quoted(name));
        let warning = Diagnostic::warning(codes::ASEPRITE_SHIFTED_TAG, span.clone(), message);
        found.push(warning.help(help).fold_by(""));
    };
    if is_one_run {
        let Some(gap) = first_gap(stacks) else { return found };
        for tag in tags.iter().filter(|(_, range, _)| *range.end() >= gap) {
            let cause = format!("a frame was left out before {}", quoted(&stacks[gap].name));
            report(tag, cause, "export the sheet again with Ignore Empty turned off");
        }
        return found;
    }
    // The first and last frame that is named after each tag, as in `title #tag 0.aseprite`.
    let mut named: HashMap<&str, [usize; 2]> = HashMap::default();
    for at in 0..stacks.len() {
        let tag = stem(at).rsplit('#').next().unwrap_or_default();
        named.entry(tag).or_insert([at; 2])[1] = at;
    }
    let mut uses: HashMap<&str, usize> = HashMap::default();
    tags.iter().for_each(|(name, ..)| *uses.entry(name).or_default() += 1);
    for tag @ (name, range, _) in tags.iter().filter(|(name, ..)| uses[&**name] == 1) {
        if let Some([first, last]) = named.get(&**name)
            && !(range.contains(first) && range.contains(last))
        {
            let (from, to) = (range.start(), range.end());
            let cause = format!(
                "it asks for {from} to {to}, but the frames with its name are {first} to {last}"
            );
            report(
                tag,
                cause,
                "export the sheet again with Split Tags and Ignore Empty turned off",
            );
        }
    }
    found
}

/// The position of the first frame whose number skips ahead. Numbers may count from 0 or 1.
fn first_gap(stacks: &[Stack]) -> Option<usize> {
    let numbers: Vec<_> = stacks.iter().map(|it| group::number(&it.name)).collect::<Option<_>>()?;
    let first = *numbers.first().filter(|_| numbers.is_sorted_by(|a, b| a < b))?;
    (0..numbers.len()).find(|&at| numbers[at] != first.min(1) + at as u64)
}
