//! One value of a document.

use super::Document;
use super::tokens::{CURLY, STRICT};
use crate::builtins;
use crate::model::Span;
use crate::syntax::decimal;
use jsonc_parser::Scanner;
use jsonc_parser::tokens::Token;
use std::borrow::Cow;

/// The kinds of value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Null,
    Boolean,
    Number,
    String,
    Array,
    Object,
}

/// A key or a value as it is stored. The limit on a file's size keeps offsets within 32 bits.
pub(super) struct Node {
    pub kind: Kind,
    span: [u32; 2],
    /// The index of the first node that is not inside it.
    after: u32,
}

impl Node {
    pub fn new(kind: Kind, span: Span, after: usize) -> Self {
        Self { kind, span: [span.start as u32, span.end as u32], after: after as u32 }
    }

    pub fn span(&self) -> Span {
        self.span[0] as usize..self.span[1] as usize
    }
}

/// A value, or the key of one. Asked for another kind than its own, it gives nothing.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    document: &'a Document<'a>,
    index: usize,
}

impl<'a> Value<'a> {
    pub(super) fn new(document: &'a Document<'a>, index: usize) -> Self {
        Self { document, index }
    }

    pub fn kind(self) -> Kind {
        self.node().kind
    }

    /// All of it, with its quotes or brackets.
    pub fn span(self) -> Span {
        self.node().span()
    }

    /// All of it but any quotes.
    pub fn inner_span(self) -> Span {
        let (raw, inner) = (self.raw(), unquoted(self.raw()));
        let start = self.span().start + (inner.as_ptr().addr() - raw.as_ptr().addr());
        start..start + inner.len()
    }

    /// Its text as written.
    pub fn raw(self) -> &'a str {
        &self.document.text[self.span()]
    }

    /// Whether it is a list that a syntax error ended early.
    pub fn is_cut_short(self) -> bool {
        self.kind() == Kind::Array && !self.raw().ends_with(']')
    }

    pub fn boolean(self) -> Option<bool> {
        (self.kind() == Kind::Boolean).then(|| self.raw().eq_ignore_ascii_case("true"))
    }

    /// Its number, unless that is past 32 bits.
    pub fn number(self) -> Option<f64> {
        let raw = (self.kind() == Kind::Number).then(|| self.raw())?;
        let number =
            builtins::decimal(raw).or_else(|| builtins::decimal(&decimal::with_point(raw)?))?;
        (number.abs() <= i32::MAX.into()).then_some(number)
    }

    /// Its text, with escapes resolved. With a bad escape, none are.
    pub fn string(self) -> Option<Cow<'a, str>> {
        let raw = (self.kind() == Kind::String).then(|| self.raw())?;
        if raw.contains('\\')
            && let Ok(Some(Token::String(text))) = Scanner::new(raw, &STRICT).scan()
        {
            return Some(text);
        }
        Some(unquoted(raw).into())
    }

    /// The values of an array.
    pub fn items(self) -> impl Iterator<Item = Self> {
        self.inside(Kind::Array)
    }

    /// The keys and values of an object, in the file's order and with any repeats.
    pub fn members(self) -> impl Iterator<Item = (Self, Self)> {
        let mut inside = self.inside(Kind::Object);
        std::iter::from_fn(move || inside.next().zip(inside.next()))
    }

    /// The key and value of an object's member. Of a repeated key the last counts, as in Haxe.
    pub fn member(self, key: &str) -> Option<(Self, Self)> {
        self.members().filter(|(own, _)| own.string().is_some_and(|own| own == key)).last()
    }

    /// The value of an object's member. Haxe cannot tell `null` from a missing one, nor does this.
    pub fn get(self, key: &str) -> Option<Self> {
        self.member(key).map(|(_, value)| value).filter(|value| value.kind() != Kind::Null)
    }

    fn inside(self, kind: Kind) -> impl Iterator<Item = Self> {
        let end = if self.kind() == kind { self.node().after as usize } else { 0 };
        let at = move |index| (index < end).then_some(Self { index, ..self });
        std::iter::successors(at(self.index + 1), move |last| at(last.node().after as usize))
    }

    fn node(self) -> &'a Node {
        &self.document.nodes[self.index]
    }
}

/// The text without the quotes around it, of whichever sort.
pub(super) fn unquoted(raw: &str) -> &str {
    let is_quote = |c: char| matches!(c, '"' | '\'') || CURLY.contains(&c);
    match raw.strip_prefix(is_quote) {
        Some(rest) => rest.strip_suffix(is_quote).unwrap_or(rest),
        None => raw.strip_suffix('"').unwrap_or(raw),
    }
}

/// What a word that is not JSON was meant as, such as `True` or `.5`.
pub(super) fn kind_of_word(word: &str) -> Kind {
    if ["true", "false"].iter().any(|known| word.eq_ignore_ascii_case(known)) {
        Kind::Boolean
    } else if word.eq_ignore_ascii_case("null") {
        Kind::Null
    } else if builtins::decimal(word).is_some_and(f64::is_finite) {
        Kind::Number
    } else {
        Kind::String
    }
}
