//! Typing in a text editor, which knows nothing of line ends or encodings.

use crate::change::Change;
use crate::files::Source;
use crate::model::Patch;
use serde::Deserialize;
use tsify::Tsify;

/// Text put in place of other text. Places are a line, from 1, and UTF-16 units along it.
#[derive(Debug, Deserialize, Tsify)]
pub struct Typed {
    from: [usize; 2],
    to: [usize; 2],
    /// With `\n` between its lines.
    text: String,
}

pub(super) fn change(source: &Source, typed: &[Typed]) -> Change {
    let patch = |typed: &Typed| {
        let span = offset(source, typed.from)..offset(source, typed.to);
        Patch::new(span, typed.text.replace('\n', source.newline()))
    };
    Change::new(typed.iter().map(patch).collect())
}

/// Where an editor's place is in the text.
pub(super) fn offset(source: &Source, [line, column]: [usize; 2]) -> usize {
    let Some(&start) = source.line_starts().get(line.saturating_sub(1)) else {
        return source.text.len();
    };
    let mut units = 0;
    let is_end = |character: char| {
        let reached = units >= column || matches!(character, '\r' | '\n');
        units += character.len_utf16();
        reached
    };
    source.text[start..].find(is_end).map_or(source.text.len(), |along| start + along)
}
