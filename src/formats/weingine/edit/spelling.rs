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
    let text = spelt(source, neighbour, key, value);
    let separator = if is_element { separator(source, neighbour) } else { " ".into() };
    match side {
        Side::Before => Patch::new(span.start..span.start, text + &separator),
        Side::After => Patch::new(span.end..span.end, separator + &text),
    }
}

/// Adds a field after `last`, spelt and set apart as `model` is.
pub fn after(source: &Source, last: &Field, model: &Field, key: Key, value: &str) -> Patch {
    let end = whole(&source.text, &last.span).0.end;
    Patch::new(end..end, separator(source, model) + &spelt(source, model, key, value))
}

/// Takes out a field, with the space before it.
pub fn removal(source: &Source, field: &Field) -> Patch {
    let (span, _) = whole(&source.text, &field.span);
    Patch::new(source.text[..span.start].trim_end().len()..span.end, "")
}

/// What parts a field from the one before: a line break and its indent, or a space.
fn separator(source: &Source, field: &Field) -> String {
    let start = whole(&source.text, &field.span).0.start;
    let line = source.line_starts()[source.line(start) - 1];
    let indent = Some(&source.text[line..start]).filter(|it| it.trim().is_empty());
    indent.map_or(" ".into(), |indent| [source.newline(), indent].concat())
}

fn spelt(source: &Source, model: &Field, key: Key, value: &str) -> String {
    let (span, is_element) = whole(&source.text, &model.span);
    let written = &source.text[span];
    let mut word = KEYS.iter().find(|(_, own)| *own == key).map_or("", |(word, _)| word).to_owned();
    if written.trim_start_matches('<').starts_with(|c: char| c.is_ascii_uppercase()) {
        word[..1].make_ascii_uppercase();
    }
    let quote = written.chars().find(|c| QUOTES.contains(c)).unwrap_or('"');
    if is_element {
        format!("<{word} value={quote}{value}{quote}/>")
    } else {
        format!("{word}={quote}{value}{quote}")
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
