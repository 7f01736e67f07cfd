//! The values of the header.

use super::super::document::Dialect;
use super::super::field::Key;
use super::super::line;
use super::Parsed;
use crate::change::{Refusal, refuse};
use crate::model::Patch;

pub fn holds(dialect: Dialect, key: Key) -> bool {
    !matches!(
        (dialect, key),
        (Dialect::Legacy, Key::Slowdown | Key::Transparency) | (Dialect::Simple, Key::Transparency)
    )
}

pub fn set(file: &Parsed, key: Key, value: &str) -> Result<Vec<Patch>, Refusal> {
    let Parsed { source, document, .. } = file;
    if !holds(document.dialect, key) {
        let (dialect, word) = (document.dialect.name(), key.word());
        return refuse(format!("the {dialect} format has no {word}, so convert to tagged first"));
    }
    let is_simple = document.dialect == Dialect::Simple;
    let line = if is_simple { value.into() } else { [key.word(), " ", value].concat() };
    let patch = match document.meant(key) {
        Some(field) if field.is_seen() && !field.value.is_empty() => {
            Patch::new(source.span_of(field.value), value)
        }
        Some(field) => Patch::new(source.span_of(field.line), line),
        None => {
            // In the simple dialect, only its place tells what a line is.
            let precedes = |other: Key| {
                if is_simple { (other as u8) < key as u8 } else { other != Key::Version }
            };
            match document.fields.iter().rfind(|field| precedes(field.key)) {
                Some(field) => {
                    let end = source.span_of(field.line).end;
                    Patch::new(end..end, [source.newline(), &line].concat())
                }
                None => {
                    let start = document.header.start;
                    Patch::new(start..start, line + source.newline())
                }
            }
        }
    };
    Ok(vec![patch])
}

/// Makes the header state this frame count, width and height.
pub fn sizes(file: &Parsed, frames: usize, [width, height]: [usize; 2]) -> Vec<Patch> {
    let stated = |key| file.document.seen(key).map(|field| field.number());
    let sizes = Key::SIZES.into_iter().zip([frames, width, height]);
    let wrong = sizes.filter(|&(key, size)| stated(key) != i64::try_from(size).ok());
    wrong.flat_map(|(key, size)| set(file, key, &size.to_string()).unwrap_or_default()).collect()
}

pub fn transparency(file: &Parsed, text: &str) -> Result<Vec<Patch>, Refusal> {
    match text.as_bytes() {
        [b' '..=b'~'] => set(file, Key::Transparency, text),
        [] => {
            let fields = file.document.fields.iter().filter(|it| it.key == Key::Transparency);
            let text = &file.source.text;
            Ok(fields
                .map(|it| Patch::new(line::start(text, it.line)..line::after(text, it.line), ""))
                .collect())
        }
        _ => refuse("transparency is one ASCII character"),
    }
}
