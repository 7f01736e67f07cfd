//! Reads a field's values as the types that the game demands.
//!
//! A value of the wrong type is an error. Where its meaning is plain, it is used all the same.

use super::reading::{STOPS, SpriteReader, removal};
use super::syntax::{Field, Node, Value};
use crate::builtins;
use crate::model::{Diagnostic, Fix, Span, codes};
use crate::syntax::sexpr::words::{self, Word};
use crate::wording::{counted, quoted};

/// Quotes that word processors and other languages use, and the game does not.
const OTHER_QUOTES: [char; 7] = ['\'', '`', '“', '”', '„', '‘', '’'];

/// A value, and where it is written.
#[derive(Clone)]
pub struct Spanned<T> {
    pub value: T,
    pub span: Span,
}

/// Reads one value of a field.
pub type Read<T> = fn(&mut SpriteReader, Field, &Node) -> Option<T>;

/// The value of a key that takes exactly one, with the span of the whole field.
pub fn single<T>(
    reading: &mut SpriteReader,
    field: Option<Field>,
    read: Read<T>,
) -> Option<Spanned<T>> {
    let field = field?;
    if field.values.len() != 1 {
        let (key, count) = (field.key, field.values.len());
        let message = format!("({key}) takes one value but has {count}, {STOPS}");
        let error = Diagnostic::error(codes::SUPERTUX_VALUE_COUNT, field.span.clone(), message);
        reading.report(error.help("give it one value, in double quotes if it is text"));
    }
    let first = field.values.first()?;
    let is_bare = matches!(first.value, Value::Symbol(_));
    if is_bare && field.values.len() > 1 {
        return None;
    }
    Some(Spanned { value: read(reading, field, first)?, span: field.span.clone() })
}

/// Every value of a field, or `None` if one cannot be read.
pub fn all<T>(reading: &mut SpriteReader, field: Field, read: Read<T>) -> Option<Vec<T>> {
    let values: Vec<T> =
        field.values.iter().filter_map(|node| read(reading, field, node)).collect();
    (values.len() == field.values.len()).then_some(values)
}

/// Warns of a field that the game skips for having the wrong number of values.
pub fn skipped(reading: &mut SpriteReader, field: Field, form: &str) {
    reading.lint(|| {
        let (key, count) = (field.key, counted(field.values.len(), "value"));
        let message = format!("({key}) has {count}, so the game skips it");
        Diagnostic::warning(codes::SUPERTUX_SKIPPED_KEY, field.span.clone(), message)
            .help(format!("write ({key} {form})"))
    });
}

/// A string, which may be marked for translation as `(_ "text")`.
pub fn translatable(reading: &mut SpriteReader, field: Field, node: &Node) -> Option<String> {
    match marked(node) {
        Some((text, _)) => Some(text.into()),
        None => string(reading, field, node),
    }
}

pub fn string(reading: &mut SpriteReader, field: Field, node: &Node) -> Option<String> {
    let written = reading.text(&node.span);
    let meant = match &node.value {
        Value::String(text) => return Some(text.clone()),
        Value::Symbol(_) | Value::Integer(_) | Value::Real(_) => {
            let bare = written.trim_end_matches(',').trim_matches(OTHER_QUOTES);
            // A word with a quote at one end only is part of a longer text.
            let whole = written.starts_with(OTHER_QUOTES) == written.ends_with(OTHER_QUOTES);
            let plain = whole
                && stands_alone(field, node)
                && !bare.is_empty()
                && !bare.contains(['\\', '\u{FFFD}']);
            plain.then(|| (bare.to_owned(), ["\"", bare, "\""].concat()))
        }
        _ => marked(node).map(|(text, span)| (text.into(), reading.text(span).into())),
    };
    wrong(reading, field, node, "text in straight double quotes", meant)
}

pub fn real(reading: &mut SpriteReader, field: Field, node: &Node) -> Option<f64> {
    match node.value {
        Value::Integer(value) => Some(value.into()),
        Value::Real(value) => Some(value),
        _ => {
            let meant = number_meant(reading, field, node);
            wrong(reading, field, node, "a number", meant)
        }
    }
}

pub fn integer(reading: &mut SpriteReader, field: Field, node: &Node) -> Option<i32> {
    if let Value::Integer(value) = node.value {
        return Some(value);
    }
    let meant = number_meant(reading, field, node).and_then(|(real, _)| {
        let whole = real as i32;
        (f64::from(whole) == real).then(|| (whole, whole.to_string()))
    });
    wrong(reading, field, node, "a whole number", meant)
}

pub fn boolean(reading: &mut SpriteReader, field: Field, node: &Node) -> Option<bool> {
    if let Value::Boolean(value) = node.value {
        return Some(value);
    }
    let meant = match reading.text(&node.span).trim_matches('"').to_ascii_lowercase().as_str() {
        "#t" | "t" | "true" | "yes" | "1" => Some((true, "#t".into())),
        "#f" | "f" | "false" | "no" | "0" => Some((false, "#f".into())),
        _ => None,
    };
    wrong(reading, field, node, "#t or #f", meant)
}

/// Whether a bare word is a whole value, and not part of a file name with spaces in it.
fn stands_alone(field: Field, node: &Node) -> bool {
    let is_part =
        |node: &Node| matches!(node.value, Value::Symbol(word) if !word.contains(['.', ',']));
    let before =
        &field.values[..field.values.partition_point(|other| other.span.start < node.span.start)];
    let is_word = matches!(node.value, Value::Symbol(_));
    field.values.len() == 1 || (is_word && !is_part(node) && !before.last().is_some_and(is_part))
}

fn marked<'t>(node: &'t Node) -> Option<(&'t str, &'t Span)> {
    match node.field().filter(|field| field.key == "_")?.values {
        [Node { value: Value::String(text), span }] => Some((text, span)),
        _ => None,
    }
}

/// The number behind `"10"`, `10,`, `1,5`, `.5` or `1.e3`, and how the game wants it spelt.
fn number_meant(reading: &SpriteReader, field: Field, node: &Node) -> Option<(f64, String)> {
    let mut text = reading.text(&node.span).trim_matches('"').trim_end_matches(',').to_owned();
    // `2,4 32,32` may be four numbers, and `1,000` a thousand.
    let decimals = text.split_once(',').map(|(_, decimals)| decimals.len());
    if field.values.len() != 2 && decimals != Some(3) {
        text = text.replace(',', ".");
    }
    if text.starts_with('.') && text.len() > 1 {
        text.insert(0, '0');
    }
    text = text.replace(".e", ".0e").replace(".E", ".0E");
    let kind = words::classify(&text);
    let value = builtins::decimal(&text)?;
    (kind != Word::Symbol && words::fits(&text, kind)).then_some((value, text))
}

/// Reports a value of the wrong type. `meant` is what it must stand for, and how to write that.
fn wrong<T>(
    reading: &mut SpriteReader,
    field: Field,
    node: &Node,
    wanted: &str,
    meant: Option<(T, String)>,
) -> Option<T> {
    let (value, spelling) = meant.unzip();
    if !matches!(node.value, Value::Broken) {
        report_type(reading, field.key, node, wanted, spelling);
    }
    value
}

fn report_type(
    reading: &mut SpriteReader,
    key: &str,
    node: &Node,
    wanted: &str,
    right: Option<String>,
) {
    let (span, written) = (&node.span, reading.text(&node.span));
    let found = match &node.value {
        Value::String(text) => ["the text ", &quoted(text)].concat(),
        Value::List(_) => "a list".into(),
        Value::Symbol(_) => ["the word ", &quoted(written)].concat(),
        _ => quoted(written).trim_matches('"').into(),
    };
    let message = format!("({key}) needs {wanted} but has {found}, {STOPS}");
    let error = Diagnostic::error(codes::SUPERTUX_WRONG_TYPE, span.clone(), message);
    let error = match right {
        Some(right) => error
            .help(format!("write {right}"))
            .fix(|| Fix::replace("Correct the value", span.clone(), right)),
        None if written == "," => error
            .help("put only spaces between values")
            .fix(|| Fix::replace("Remove the comma", removal(&reading.source.text, span).span, "")),
        None => error.help(format!("write {wanted} here")),
    };
    reading.report(error.fold_by([key, wanted].concat()));
}
