//! The tokens of a file, carrying on past whatever is not JSON.

use super::Kind;
use super::fault::{Fault, Faults};
use crate::model::Span;
use jsonc_parser::tokens::Token as Scanned;
use jsonc_parser::{Scanner, ScannerOptions};

/// Quotes that word processors put in place of straight ones.
pub const CURLY: [char; 2] = ['“', '”'];

pub const STRICT: ScannerOptions = ScannerOptions {
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    Open(Kind),
    Close(Kind),
    Comma,
    Colon,
    Plain(Kind),
    /// Text without quotes that is no value of JSON's.
    Word,
}

pub struct Tokens<'a> {
    text: &'a str,
    /// Scans the text from `base` on.
    scanner: Scanner<'a>,
    base: usize,
    /// Where the last token ended.
    end: usize,
    pub faults: Faults,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            scanner: Scanner::new(text, &STRICT),
            base: 0,
            end: 0,
            faults: Faults::default(),
        }
    }

    /// Makes what it can of the text at `start`, which the scanner refused, and moves past it.
    fn salvage(&mut self, start: usize) -> (Option<Token>, Span) {
        let rest = &self.text[start..];
        let string = Some(Token::Plain(Kind::String));
        let (token, length, fault) = if rest.starts_with("/*") {
            (None, rest.len(), Some(Fault::Comment))
        } else if rest.starts_with(['"', '\'']) || rest.starts_with(CURLY) {
            match string_length(rest) {
                Ok(length) if rest.starts_with('"') => (string, length, Some(Fault::Escape)),
                Ok(length) => (string, length, Some(Fault::Quotes)),
                Err(length) => (string, length, Some(Fault::OpenString)),
            }
        } else if let Some(length) = unopened_length(rest) {
            (string, length, Some(Fault::NoOpeningQuote))
        } else {
            let word = rest.split(|c: char| ends_word(c)).next().unwrap_or(rest);
            (Some(Token::Word), rest.ceil_char_boundary(word.len().max(1)), None)
        };
        let span = start..start + length;
        if let Some(fault) = fault {
            self.faults.add(fault, span.clone());
        }
        (self.base, self.scanner) = (span.end, Scanner::new(&self.text[span.end..], &STRICT));
        (token, span)
    }

    /// Reports the blanks before `start` that the scanner skips and Haxe does not.
    fn check_blanks(&mut self, start: usize) {
        let gap = &self.text[self.end..start];
        if gap.bytes().any(|byte| !matches!(byte, b' ' | b'\t' | b'\r' | b'\n')) {
            for (at, odd) in gap.match_indices(|c| !matches!(c, ' ' | '\t' | '\r' | '\n')) {
                self.faults.add(Fault::Blank, self.end + at..self.end + at + odd.len());
            }
        }
    }
}

impl Iterator for Tokens<'_> {
    type Item = (Token, Span);

    fn next(&mut self) -> Option<Self::Item> {
        while !self.faults.is_hopeless() {
            let scanned = self.scanner.scan();
            let span = self.base + self.scanner.token_start()..self.base + self.scanner.token_end();
            self.check_blanks(span.start);
            let is_whole = || self.text[span.end..].chars().next().is_none_or(ends_word);
            let (token, span) = match scanned {
                Ok(None) => return None,
                Ok(Some(Scanned::OpenBrace)) => (Some(Token::Open(Kind::Object)), span),
                Ok(Some(Scanned::OpenBracket)) => (Some(Token::Open(Kind::Array)), span),
                Ok(Some(Scanned::CloseBrace)) => (Some(Token::Close(Kind::Object)), span),
                Ok(Some(Scanned::CloseBracket)) => (Some(Token::Close(Kind::Array)), span),
                Ok(Some(Scanned::Comma)) => (Some(Token::Comma), span),
                Ok(Some(Scanned::Colon)) => (Some(Token::Colon), span),
                Ok(Some(Scanned::String(_))) => (Some(Token::Plain(Kind::String)), span),
                Ok(Some(Scanned::Number(_))) if is_whole() => {
                    (Some(Token::Plain(Kind::Number)), span)
                }
                Ok(Some(Scanned::Boolean(_))) if is_whole() => {
                    (Some(Token::Plain(Kind::Boolean)), span)
                }
                Ok(Some(Scanned::Null)) if is_whole() => (Some(Token::Plain(Kind::Null)), span),
                Ok(Some(Scanned::CommentLine(_) | Scanned::CommentBlock(_))) => {
                    self.faults.add(Fault::Comment, span.clone());
                    (None, span)
                }
                Ok(Some(_)) | Err(_) => self.salvage(span.start),
            };
            self.end = span.end;
            if let Some(token) = token {
                return Some((token, span));
            }
        }
        None
    }
}

fn ends_word(c: char) -> bool {
    matches!(c, ',' | ':' | '{' | '}' | '[' | ']' | '"' | '/') || c.is_whitespace()
}

/// The length of the string that starts `text`, or if it is not closed there, of its line.
fn string_length(text: &str) -> Result<usize, usize> {
    let closes = |c: char| match text.as_bytes()[0] {
        quote @ (b'"' | b'\'') => c == char::from(quote),
        _ => c == '"' || CURLY.contains(&c),
    };
    let mut is_escaped = false;
    for (at, c) in text.char_indices().skip(1) {
        if matches!(c, '\r' | '\n') {
            return Err(at);
        } else if closes(c) && !is_escaped {
            return Ok(at + c.len_utf8());
        }
        is_escaped = c == '\\' && !is_escaped;
    }
    Err(text.len())
}

/// The length of the string that starts `text`, if it has a closing quote and no opening one.
fn unopened_length(text: &str) -> Option<usize> {
    const LONGEST: usize = 200;
    let text = &text[..text.floor_char_boundary(LONGEST)];
    let end = text.find(['"', ',', ':', '{', '}', '[', ']', '\r', '\n', '\\'])?;
    let after = text[end..].strip_prefix('"')?.trim_ascii_start();
    after.starts_with([':', ',', '}', ']']).then_some(end + 1)
}
