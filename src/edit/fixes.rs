//! Applies diagnostics' fixes to a file.

use crate::files::{Encoding, Source};
use crate::model::{Fix, Patch, Span};
use std::collections::BTreeMap;

/// The file's bytes after as many of `fixes` as do not touch each other, and how many that was.
///
/// A fix left out comes up again when the result is read.
pub fn apply_fixes<'a>(
    source: &Source,
    fixes: impl IntoIterator<Item = &'a Fix>,
) -> (Vec<u8>, usize) {
    let mut chosen: BTreeMap<usize, Patch> = BTreeMap::new();
    let (mut count, mut plain_utf8) = (0, false);
    for fix in fixes {
        if fix.patches.iter().any(|patch| touches(&chosen, &patch.span)) {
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
        count += 1;
        plain_utf8 |= fix.plain_utf8;
    }
    let patches: Vec<Patch> = chosen.into_values().collect();
    let bytes = source.patched(&patches, plain_utf8);
    // Bytes that did not decode may pass for a mark, once what stood before them has gone.
    if Encoding::of(&bytes).is_utf16() && !source.encoding().is_utf16() {
        return (source.bytes().to_vec(), 0);
    }
    (bytes, count)
}

fn touches(chosen: &BTreeMap<usize, Patch>, span: &Span) -> bool {
    chosen.range(..=span.end).next_back().is_some_and(|(_, other)| other.span.end >= span.start)
}
