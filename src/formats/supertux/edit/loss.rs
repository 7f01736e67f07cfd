//! The text that an edit would delete although the page does not show it.

use crate::change::Change;
use crate::files::Source;
use crate::wording::quoted;

/// Names the comments that a change deletes. One that is only moved is not lost.
pub fn comments(source: &Source, change: &Change) -> Option<String> {
    let replaced = change.patches.iter().filter_map(|patch| source.text.get(patch.span.clone()));
    let is_kept = |comment: &&str| change.patches.iter().any(|patch| patch.text.contains(comment));
    let lost = Vec::from_iter(replaced.flat_map(comments_in).filter(|it| !is_kept(it)));
    let first = quoted(lost.first()?);
    Some(match lost.len() - 1 {
        0 => format!("this also deletes the comment {first}"),
        more => format!("this also deletes the comment {first} and {more} more"),
    })
}

/// The comments in text that starts outside a string.
fn comments_in(text: &str) -> impl Iterator<Item = &str> {
    let mut is_in_string = false;
    text.split(['\r', '\n']).filter_map(move |line| {
        let mut characters = line.char_indices();
        while let Some((at, character)) = characters.next() {
            match character {
                '"' => is_in_string = !is_in_string,
                '\\' if is_in_string => _ = characters.next(),
                ';' if !is_in_string => return Some(line[at..].trim_end()),
                _ => {}
            }
        }
        None
    })
}
