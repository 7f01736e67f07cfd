//! Writes a new field in the spelling of its neighbour.

use super::super::document::{Field, KEYS, Key};
use crate::files::Source;
use crate::model::{Patch, Span};

const QUOTES: [char; 3] = ['"', '\'', '~'];

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Before,
    After,
}

pub fn beside(source: &Source, neighbour: &Field, side: Side, key: Key, value: &str) -> Patch {
    let (span, is_element) = whole(&source.text, &neighbour.span);
    let written = &source.text[span.clone()];
    let mut word = KEYS.iter().find(|(_, own)| *own == key).map_or("", |(word, _)| word).to_owned();
    if written.trim_start_matches('<').starts_with(|c: char| c.is_ascii_uppercase()) {
        word[..1].make_ascii_uppercase();
    }
    let quote = written.chars().find(|c| QUOTES.contains(c)).unwrap_or('"');
    let (text, separator) = if is_element {
        let line = source.line_starts()[source.line(span.start) - 1];
        let indent = Some(&source.text[line..span.start]).filter(|it| it.trim().is_empty());
        let separator = indent.map_or(" ".into(), |indent| [source.newline(), indent].concat());
        (format!("<{word} value={quote}{value}{quote}/>"), separator)
    } else {
        (format!("{word}={quote}{value}{quote}"), " ".into())
    };
    match side {
        Side::Before => Patch::new(span.start..span.start, text + &separator),
        Side::After => Patch::new(span.end..span.end, separator + &text),
    }
}

/// All the text of the field that has this value, and whether it is an element.
fn whole(text: &str, value: &Span) -> (Span, bool) {
    let before = text[..value.start].trim_end();
    let before = before.strip_suffix(QUOTES).unwrap_or(before).trim_end();
    let after = text[value.end..].trim_start();
    let after = after.strip_prefix(QUOTES).unwrap_or(after);
    let named = before.strip_suffix('=').unwrap_or(before).trim_end();
    let start = named.trim_end_matches(|c: char| c.is_alphanumeric()).len();
    if !before.ends_with('>') && !named[start..].eq_ignore_ascii_case("value") {
        return (start..text.len() - after.len(), false);
    }
    let (inside, mut rest) = after.split_once('>').unwrap_or((after, ""));
    let is_open = !before.ends_with('>') && !inside.ends_with('/');
    if is_open && rest.trim_start().starts_with("</") {
        rest = rest.split_once('>').map_or("", |(_, rest)| rest);
    }
    (before.rfind('<').unwrap_or(0)..text.len() - rest.len(), true)
}
