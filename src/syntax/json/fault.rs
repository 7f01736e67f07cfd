//! What makes Haxe's parser throw, and how to say it.

use super::Kind;
use super::value::unquoted;
use crate::builtins;
use crate::files::Source;
use crate::model::{Diagnostic, Fix, Span, codes};
use crate::syntax::decimal;
use crate::wording::quoted;

/// A file with this many faults is read no further.
const MOST: usize = 100_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    Empty,
    Comment,
    /// A space that is not ASCII's.
    Blank,
    /// With whether a value may have been deleted from before it.
    ExtraComma(bool),
    MissingComma,
    ExtraColon,
    MissingColon,
    /// A whole number in an object, a comma, and more digits.
    DecimalComma,
    NoOpeningQuote,
    /// Single or curly ones.
    Quotes,
    BareKey,
    /// A value that is not JSON, with what it was meant as.
    Word(Kind),
    Escape,
    OpenString,
    /// With what should be there.
    Unexpected(&'static str),
    Unclosed,
    /// Text after the outermost value.
    Surplus,
}

#[derive(Default)]
pub struct Faults(Vec<(Fault, Span)>);

impl Faults {
    pub fn add(&mut self, fault: Fault, span: Span) {
        if !self.is_hopeless() {
            self.0.push((fault, span));
        }
    }

    /// Whether to stop. After an open string, there is no telling text from structure.
    pub fn is_hopeless(&self) -> bool {
        self.0.len() >= MOST || matches!(self.0.last(), Some((Fault::OpenString, _)))
    }

    pub fn into_vec(self) -> Vec<(Fault, Span)> {
        self.0
    }
}

impl Fault {
    pub fn loses_values(self) -> bool {
        use Fault::*;
        matches!(self, Empty | OpenString | Unexpected(_) | Unclosed | Surplus)
    }

    pub fn diagnostic(self, span: Span, source: &Source) -> Diagnostic {
        let text = &source.text[span.clone()];
        let error = |code, cause: &str, help: &str| {
            let message = [cause, ", so the game cannot load the file"].concat();
            Diagnostic::error(code, span.clone(), message).help(help).fold_by(help)
        };
        let write = |title: &str, new: &str| Fix::replace(title, span.clone(), new);
        let in_quotes = || {
            let inner = unquoted(text);
            let is_plain = !inner.contains(['"', '\\']);
            is_plain.then(|| write("Use straight double quotes", &["\"", inner, "\""].concat()))
        };
        match self {
            Self::Empty => error(codes::JSON_EMPTY, "there is nothing here", "export it again"),
            Self::Comment => {
                error(codes::JSON_COMMENT, "JSON has no comments", "remove it").fix(|| {
                    let is_closed = text.starts_with("//") || text.ends_with("*/");
                    is_closed.then(|| write("Remove the comment", ""))
                })
            }
            Self::Blank => error(
                codes::JSON_ODD_SPACE,
                "this is not an ordinary space",
                "type a space in its place",
            )
            .fix(|| write("Use an ordinary space", " ")),
            Self::ExtraComma(is_gap) => error(
                codes::JSON_EXTRA_COMMA,
                "this comma does not have a value on both sides",
                "remove it",
            )
            .fix(|| write("Remove the comma", "").certain_if(!is_gap)),
            Self::MissingComma => {
                error(codes::JSON_MISSING_COMMA, "a comma is missing here", "add one")
                    .fix(|| write("Add the comma", ","))
            }
            Self::ExtraColon => {
                error(codes::JSON_UNEXPECTED, "there is an extra colon here", "delete it")
                    .fix(|| write("Remove the colon", ""))
            }
            Self::MissingColon => error(codes::JSON_UNEXPECTED, "a colon is missing here", "add :")
                .fix(|| write("Add the colon", ":")),
            Self::DecimalComma => {
                let cause = format!("{text} has a decimal comma");
                error(codes::JSON_DECIMAL_COMMA, &cause, "write decimals with a point, as in 1.5")
                    .fix(|| decimal::fix(span.clone(), text))
            }
            Self::NoOpeningQuote => {
                error(codes::JSON_QUOTES, "this text has no opening quote", "add \" at its start")
                    .fix(|| Fix::replace("Add the quote", span.start..span.start, "\""))
            }
            Self::Quotes => error(
                codes::JSON_QUOTES,
                "these are not straight double quotes",
                "write \" on both sides",
            )
            .fix(in_quotes),
            Self::BareKey => {
                let cause = format!("the name {} has no quotes", quoted(text));
                error(codes::JSON_QUOTES, &cause, "put \" on both sides").fix(in_quotes)
            }
            Self::Word(Kind::String) => {
                let cause = format!("{} is not a value", quoted(text));
                error(
                    codes::JSON_BAD_VALUE,
                    &cause,
                    "write a number, true, false, or text in quotes",
                )
            }
            Self::Word(kind) => {
                let proper = match builtins::decimal(text) {
                    Some(number) if kind == Kind::Number => builtins::decimal_text(number),
                    _ => text.to_ascii_lowercase(),
                };
                let cause = format!("JSON does not allow the spelling {}", quoted(text));
                error(codes::JSON_BAD_VALUE, &cause, &["write ", &proper].concat())
                    .fix(|| write("Correct the value", &proper))
                    .fold_by("spelling")
            }
            Self::Escape => error(
                codes::JSON_BACKSLASH,
                "this text has a single backslash, which JSON does not allow here",
                "write / in a path, or \\\\ for a backslash",
            ),
            Self::OpenString => {
                error(codes::JSON_QUOTES, "this text has no closing quote", "add \" at its end")
            }
            Self::Unexpected(wanted) => {
                let cause = format!("there is {} where {wanted} should be", quoted(unquoted(text)));
                error(
                    codes::JSON_UNEXPECTED,
                    &cause,
                    "check the brackets, quotes and commas just before it",
                )
            }
            Self::Unclosed => {
                let cause = format!("this {text} is never closed");
                error(
                    codes::JSON_UNCLOSED,
                    &cause,
                    "close it, or if the end of the file is missing, download it again",
                )
            }
            Self::Surplus => error(
                codes::JSON_SURPLUS,
                "there is text after the last closing bracket",
                "remove it, or the bracket that closes too early",
            ),
        }
    }
}
