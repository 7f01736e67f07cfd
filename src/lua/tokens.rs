//! Splits a script into tokens, to find where things are written. Lua itself knows only lines.

use crate::model::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Name,
    Number,
    /// A string, with its quotes or brackets.
    Text,
    /// One byte of anything else.
    Symbol(u8),
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
}

/// Every token outside comments. Any text gives some.
pub fn tokens(source: &str) -> Vec<Token> {
    let (bytes, mut start, mut all) = (source.as_bytes(), 0, Vec::new());
    while start < bytes.len() {
        let rest = &bytes[start..];
        let (kind, length) = match rest {
            [b'-', b'-', comment @ ..] => {
                let line = || run(comment, |it| !matches!(it, b'\n' | b'\r'));
                (None, 2 + long_bracket(comment).unwrap_or_else(line))
            }
            [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => (Some(Kind::Number), number(rest)),
            [b'"' | b'\'', ..] => (Some(Kind::Text), quoted(rest)),
            _ if is_in_name(rest[0]) => (Some(Kind::Name), run(rest, is_in_name)),
            _ if rest[0].is_ascii_whitespace() => (None, 1),
            _ => match long_bracket(rest) {
                Some(length) => (Some(Kind::Text), length),
                None => (Some(Kind::Symbol(rest[0])), 1),
            },
        };
        all.extend(kind.map(|kind| Token { kind, span: start..start + length }));
        start += length;
    }
    all
}

/// Where each line starts. As in Lua, CR, LF and either pair of them each end one.
pub fn line_starts(source: &str) -> Vec<usize> {
    let (bytes, mut at, mut starts) = (source.as_bytes(), 0, vec![0]);
    while at < bytes.len() {
        let is_break = matches!(bytes[at], b'\r' | b'\n');
        at += if matches!(bytes[at..], [b'\r', b'\n', ..] | [b'\n', b'\r', ..]) { 2 } else { 1 };
        starts.extend(is_break.then_some(at));
    }
    starts
}

fn is_in_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii()
}

fn run(bytes: &[u8], goes_on: impl Fn(u8) -> bool) -> usize {
    bytes.iter().take_while(|it| goes_on(**it)).count()
}

fn number(bytes: &[u8]) -> usize {
    let digits = run(bytes, |it| it.is_ascii_digit() || it == b'.');
    let sign = if matches!(bytes[digits..], [b'e' | b'E', b'+' | b'-', ..]) { 2 } else { 0 };
    digits + sign + run(&bytes[digits + sign..], is_in_name)
}

fn quoted(bytes: &[u8]) -> usize {
    let mut at = 1;
    while at < bytes.len() && bytes[at] != bytes[0] {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    bytes.len().min(at + 1)
}

/// The length of `[[…]]` or `[==[…]==]` at the start.
fn long_bracket(bytes: &[u8]) -> Option<usize> {
    let level = run(bytes.strip_prefix(b"[")?, |it| it == b'=');
    (bytes.get(level + 1) == Some(&b'[')).then_some(())?;
    let closes = |at: &usize| {
        bytes[*at] == b']'
            && run(&bytes[at + 1..], |it| it == b'=') == level
            && bytes.get(at + level + 1) == Some(&b']')
    };
    Some((level + 2..bytes.len()).find(closes).map_or(bytes.len(), |at| at + level + 2))
}
