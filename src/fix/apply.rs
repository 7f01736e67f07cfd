//! Applies fixes to one file, whatever comes of them.

use crate::files::Source;
use crate::model::{Fix, Patch, Span};
use std::collections::BTreeMap;

/// The file after as many of `fixes` as do not touch each other, and the index of each of those.
///
/// A fix that would alter bytes which did not decode is left out. Any other that is left out
/// comes up again when the result is read. Gives nothing if no byte changes.
pub fn apply_fixes<'a>(
    source: &Source,
    fixes: impl IntoIterator<Item = &'a Fix>,
) -> Option<(Source, Vec<usize>)> {
    let mut chosen: BTreeMap<usize, Patch> = BTreeMap::new();
    let (mut made, mut plain_utf8) = (Vec::new(), false);
    for (index, fix) in fixes.into_iter().enumerate() {
        let is_blocked = fix.patches.iter().any(|patch| touches(&chosen, &patch.span));
        if is_blocked || !source.survives(&fix.patches) {
            continue;
        }
        for patch in &fix.patches {
            let before = chosen.range(..=patch.span.start).next_back();
            let after = chosen.range(patch.span.start..).next();
            let free = before.is_none_or(|(_, other)| other.span.end <= patch.span.start)
                && after
                    .is_none_or(|(&start, _)| start >= patch.span.end && start != patch.span.start);
            if free && source.text.get(patch.span.clone()).is_some() {
                chosen.insert(patch.span.start, patch.clone());
            }
        }
        made.push(index);
        plain_utf8 |= fix.plain_utf8;
    }
    let patches: Vec<Patch> = chosen.into_values().collect();
    let result = source.with_patches(&patches, plain_utf8)?;
    (result.bytes() != source.bytes()).then_some((result, made))
}

fn touches(chosen: &BTreeMap<usize, Patch>, span: &Span) -> bool {
    chosen.range(..=span.end).next_back().is_some_and(|(_, other)| other.span.end >= span.start)
}
