//! The tree of a file. lexpr reads a well-formed one; the rest are cut into tokens and balanced,
//! which explains their errors and recovers what was meant.

use super::reading::{REFUSED, SpriteReader};
use super::tokens::{self, Kind, Token};
use super::{brackets, keys};
use crate::builtins;
use crate::files::Encoding;
use crate::model::{Diagnostic, Fix, codes};
use crate::syntax::sexpr;

pub use crate::syntax::sexpr::{Field, Node, Value};

pub struct Tree<'t> {
    /// The top-level forms. The game wants exactly one.
    pub forms: Vec<Node<'t>>,
    /// Whether no token or bracket had to be assumed or dropped.
    pub sound: bool,
}

/// Reads a file as far as it can be read, and reports its syntax errors.
pub fn parse<'t>(reading: &mut SpriteReader<'t, '_>) -> Option<Tree<'t>> {
    check_encoding(reading)?;
    let well_formed = sexpr::read(&reading.source.text);
    if let Some(root) = well_formed.filter(|root| !brackets::is_misnested(root)) {
        return Some(Tree { forms: vec![root], sound: true });
    }
    let (tokens, clean) = tokens::scan(reading)?;
    let (tokens, balanced) = brackets::balance(reading, &tokens, clean);
    Some(Tree { forms: recovered(&mut tokens.iter()).0, sound: clean && balanced })
}

/// The file's first list with a key. Anything beside it is reported.
pub fn root<'t>(reading: &mut SpriteReader, tree: &'t Tree, expected: &str) -> Option<Field<'t>> {
    let lists = || tree.forms.iter().filter_map(Node::field);
    let Some(root) = lists().find(|list| list.key == expected).or(lists().next()) else {
        let span = tree.forms.first().map_or(0..0, |form| form.span.clone());
        let message = format!("the file has no ({expected}) list, {REFUSED}");
        let error = Diagnostic::error(codes::SUPERTUX_WRONG_ROOT, span, message);
        reading
            .report(error.help(format!("the file must be one list that starts with {expected}")));
        return None;
    };
    // Loose actions are all told of by their lack of a root.
    let loose = keys::find(root.key).is_some();
    for form in tree.forms.iter().filter(|form| !loose && form.span != *root.span) {
        let span = form.field().map_or(form.span.clone(), Field::head);
        let message = format!("this is outside the file's one list, {REFUSED}");
        let error = Diagnostic::error(codes::SUPERTUX_OUTSIDE_ROOT, span, message);
        reading.report(error.help("move it inside, or make it a comment with a semicolon"));
    }
    Some(root)
}

fn check_encoding(reading: &mut SpriteReader) -> Option<()> {
    let text = &reading.source.text;
    if text.bytes().take(256).any(|byte| byte == 0) {
        let message = format!(
            "the file is not text, or is UTF-16 without a byte-order mark (BOM), {REFUSED}"
        );
        let error = Diagnostic::error(codes::SUPERTUX_NOT_TEXT, 0..0, message);
        reading.report(error.help("if it is a sprite definition, save it as UTF-8"));
        return None;
    }
    let (code, cause) = match reading.source.encoding() {
        Encoding::Utf8 => return Some(()),
        Encoding::Utf8Bom => (codes::SUPERTUX_BOM, "starts with a byte-order mark"),
        Encoding::Utf16Le | Encoding::Utf16Be => (codes::SUPERTUX_UTF_16, "is saved as UTF-16"),
    };
    reading.report(
        Diagnostic::error(code, 0..0, format!("the file {cause}, so the game cannot load it"))
            .help("save it as UTF-8 without a byte-order mark (BOM)")
            .fix(Fix::plain_utf8),
    );
    Some(())
}

/// The items up to the next closing bracket of balanced tokens, and where that bracket ends.
fn recovered<'t>(tokens: &mut std::slice::Iter<Token<'t>>) -> (Vec<Node<'t>>, usize) {
    let mut items = Vec::new();
    while let Some(token) = tokens.next() {
        let mut span = token.span.clone();
        let value = match token.kind {
            Kind::Close => return (items, span.end),
            Kind::Open => {
                let (inner, end) = recovered(tokens);
                span.end = end;
                Value::List(inner)
            }
            Kind::Symbol => Value::Symbol(token.text),
            Kind::String => Value::String(unescaped(token.text)),
            Kind::Integer => token.text.parse().map_or(Value::Broken, Value::Integer),
            Kind::Real => builtins::decimal(token.text).map_or(Value::Broken, Value::Real),
            Kind::Boolean(value) => Value::Boolean(value),
            Kind::Broken => Value::Broken,
        };
        items.push(Node { span, value });
    }
    (items, 0)
}

/// A string as the game reads it: `\n` and `\t` are escapes, and any other backslash is dropped.
fn unescaped(written: &str) -> String {
    let mut text = String::with_capacity(written.len());
    let mut characters = written.chars();
    while let Some(character) = characters.next() {
        text.extend(match character {
            '\r' => None,
            '\\' => characters.next().map(|escape| match escape {
                'n' => '\n',
                't' => '\t',
                other => other,
            }),
            other => Some(other),
        });
    }
    text
}
