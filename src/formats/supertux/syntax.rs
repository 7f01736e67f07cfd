//! The tree of a file, in which every node knows its span.
//!
//! lexpr builds it, from tokens that are balanced and corrected first: its own numbers and
//! escapes are not the game's, and it stops at the first error. The spans are the tokens',
//! since lexpr's take a level of recursion for each item of a list.

use super::reading::{REFUSED, SpriteReader};
use super::tokens::{self, Kind, Token};
use super::{brackets, keys};
use crate::files::Encoding;
use crate::model::{Diagnostic, Fix, Span};

pub struct Tree<'t> {
    /// The top-level forms. The game wants exactly one.
    pub forms: Vec<Node<'t>>,
    /// Whether no token or bracket had to be assumed or dropped.
    pub sound: bool,
}

pub struct Node<'t> {
    /// With its brackets or quotes.
    pub span: Span,
    pub value: Value<'t>,
}

pub enum Value<'t> {
    List(Vec<Node<'t>>),
    Symbol(&'t str),
    String(String),
    Integer(i32),
    Real(f64),
    Boolean(bool),
    /// Already reported as unreadable.
    Broken,
}

/// A list that starts with a symbol, such as `(fps 10)`.
#[derive(Clone, Copy)]
pub struct Field<'t> {
    pub key: &'t str,
    pub key_span: &'t Span,
    pub span: &'t Span,
    pub values: &'t [Node<'t>],
}

impl Node<'_> {
    pub fn field(&self) -> Option<Field<'_>> {
        let Value::List(items) = &self.value else { return None };
        let (Node { span: key_span, value: Value::Symbol(key) }, values) = items.split_first()?
        else {
            return None;
        };
        Some(Field { key, key_span, span: &self.span, values })
    }
}

impl<'t> Field<'t> {
    /// The fields in it, in order.
    pub fn fields(self) -> impl Iterator<Item = Field<'t>> {
        self.values.iter().filter_map(Node::field)
    }

    /// The field that the game reads for a key: the first.
    pub fn get(self, key: &str) -> Option<Field<'t>> {
        self.fields().find(|field| field.key == key)
    }

    /// Its opening bracket and key.
    pub fn head(self) -> Span {
        self.span.start..self.key_span.end
    }
}

/// Reads a file as far as it can be read, and reports its syntax errors.
pub fn parse<'t>(reading: &mut SpriteReader<'t, '_>) -> Option<Tree<'t>> {
    check_encoding(reading)?;
    let (tokens, clean) = tokens::scan(reading)?;
    let (tokens, balanced) = brackets::balance(reading, &tokens, clean);
    let mut corrected = String::with_capacity(reading.source.text.len());
    corrected.push('(');
    tokens.iter().for_each(|token| respell(token, &mut corrected));
    corrected.push(')');
    let Ok(forms) = lexpr::from_str(&corrected) else {
        let message = "the file cannot be read as lists in brackets";
        reading.report(Diagnostic::error("supertux/not-text", 0..0, message));
        return None;
    };
    Some(Tree { forms: nodes(forms, &mut tokens.iter()), sound: clean && balanced })
}

/// The file's first list with a key. Anything beside it is reported.
pub fn root<'t>(reading: &mut SpriteReader, tree: &'t Tree, expected: &str) -> Option<Field<'t>> {
    let lists = || tree.forms.iter().filter_map(Node::field);
    let Some(root) = lists().find(|list| list.key == expected).or(lists().next()) else {
        let span = tree.forms.first().map_or(0..0, |form| form.span.clone());
        let message = format!("the file has no ({expected}) list, {REFUSED}");
        let error = Diagnostic::error("supertux/wrong-root", span, message);
        reading.report(error.help(format!("the file must be one list, headed {expected}")));
        return None;
    };
    // Loose actions are all told of by their lack of a root.
    let loose = keys::find(root.key).is_some();
    for form in tree.forms.iter().filter(|form| !loose && form.span != *root.span) {
        let span = form.field().map_or(form.span.clone(), Field::head);
        let message = format!("this is outside the file's one list, {REFUSED}");
        let error = Diagnostic::error("supertux/outside-root", span, message);
        reading.report(error.help("move it inside, or make it a comment with a semicolon"));
    }
    Some(root)
}

fn check_encoding(reading: &mut SpriteReader) -> Option<()> {
    let text = &reading.source.text;
    if text.bytes().take(256).any(|byte| byte == 0) {
        let message = format!("the file is not text, or is UTF-16 without a mark, {REFUSED}");
        let error = Diagnostic::error("supertux/not-text", 0..0, message);
        reading.report(error.help("if it is a sprite definition, save it as UTF-8"));
        return None;
    }
    let (code, cause) = match reading.source.encoding() {
        Encoding::Utf8 => return Some(()),
        Encoding::Utf8Bom => ("supertux/bom", "starts with a byte-order mark"),
        Encoding::Utf16Le | Encoding::Utf16Be => ("supertux/utf-16", "is saved as UTF-16"),
    };
    reading.report(
        Diagnostic::error(code, 0..0, format!("the file {cause}, so the game cannot load it"))
            .help("save it as UTF-8 without a byte-order mark (BOM)")
            .fix(Fix::plain_utf8),
    );
    Some(())
}

/// Writes a token so that lexpr makes of it what the game does.
fn respell(token: &Token, out: &mut String) {
    match token.kind {
        Kind::Open => out.push('('),
        Kind::Close => out.push(')'),
        Kind::Boolean(value) => out.push_str(if value { "#t" } else { "#f" }),
        Kind::Broken => out.push_str("#nil"),
        // The game allows any character in a symbol, so its name is taken from the token.
        Kind::Symbol => out.push('s'),
        Kind::Integer => out.push_str(token.text.trim_start_matches('+')),
        Kind::Real => {
            let text = token.text.trim_start_matches(['+', '-']);
            let (digits, exponent) = text.split_at(text.find(['e', 'E']).unwrap_or(text.len()));
            let sign = if token.text.starts_with('-') { "-0" } else { "0" };
            let point = if digits.contains('.') { "0" } else { ".0" };
            out.extend([sign, digits, point, exponent]);
        }
        Kind::String => {
            out.push('"');
            let mut characters = token.text.chars();
            while let Some(character) = characters.next() {
                match character {
                    '\r' => {}
                    '\\' => match characters.next() {
                        Some(escape @ ('n' | 't' | '\\' | '"')) => out.extend(['\\', escape]),
                        other => out.extend(other),
                    },
                    _ => out.push(character),
                }
            }
            out.push('"');
        }
    }
    out.push(' ');
}

/// The items of a list, each with the span of the tokens that it was read from.
fn nodes<'t>(list: lexpr::Value, tokens: &mut std::slice::Iter<Token<'t>>) -> Vec<Node<'t>> {
    // It is taken apart item by item, as dropping a long lexpr list whole overflows the stack.
    let lexpr::Value::Cons(items) = list else { return Vec::new() };
    let node = |(item, _): (lexpr::Value, _)| {
        let token = tokens.next()?;
        let mut span = token.span.clone();
        let value = match item {
            lexpr::Value::Null | lexpr::Value::Cons(_) => {
                let items = nodes(item, tokens);
                span.end = tokens.next()?.span.end;
                Value::List(items)
            }
            lexpr::Value::Symbol(_) => Value::Symbol(token.text),
            lexpr::Value::String(text) => Value::String(text.into()),
            lexpr::Value::Bool(value) => Value::Boolean(value),
            lexpr::Value::Number(number) => match number.as_i64() {
                Some(integer) => Value::Integer(integer.try_into().ok()?),
                None => Value::Real(number.as_f64()?),
            },
            _ => Value::Broken,
        };
        Some(Node { span, value })
    };
    items.into_iter().map_while(node).collect()
}
