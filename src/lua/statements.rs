//! The calls that have a line to themselves, which an edit can add to or remove safely.

use super::tokens::{Kind, Token, line_starts, tokens};
use crate::model::Span;

/// A call of a plain name that is a whole statement, alone on its lines but for a comment.
#[derive(Debug)]
pub struct Statement<'a> {
    pub name: &'a str,
    /// From its name to its closing bracket.
    pub call: Span,
    /// Its lines, with the last one's ending.
    pub lines: Span,
    pub indent: &'a str,
    /// Its first argument with its quotes, if that is one string.
    pub first: Option<&'a str>,
    /// How many commas it has between its own brackets.
    pub commas: usize,
    /// How many functions start before it. Statements with one number are in one function, or
    /// after its end.
    pub section: usize,
}

pub fn statements(source: &str) -> Vec<Statement<'_>> {
    let (tokens, starts) = (tokens(source), line_starts(source));
    let text = |token: &Token| &source[token.span.clone()];
    let (mut all, mut open, mut section) = (Vec::new(), Vec::<(usize, usize)>::new(), 0);
    for (index, token) in tokens.iter().enumerate() {
        match token.kind {
            Kind::Name if text(token) == "function" => section += 1,
            Kind::Symbol(b'(' | b'{' | b'[') => open.push((index, 0)),
            Kind::Symbol(b',') => open.last_mut().into_iter().for_each(|it| it.1 += 1),
            Kind::Symbol(b')' | b'}' | b']') => {
                let Some((bracket, commas)) = open.pop().filter(|_| open.is_empty()) else {
                    continue;
                };
                let found = statement(source, &starts, &tokens, bracket..index);
                all.extend(found.map(|it| Statement { commas, section, ..it }));
            }
            _ => {}
        }
    }
    all
}

/// The statement whose brackets are the tokens at the two ends of `brackets`.
fn statement<'a>(
    source: &'a str,
    starts: &[usize],
    tokens: &[Token],
    brackets: Span,
) -> Option<Statement<'a>> {
    let text = |token: &Token| &source[token.span.clone()];
    let before = |count: usize| brackets.start.checked_sub(count).map(|index| &tokens[index]);
    let name = before(1).filter(|it| it.kind == Kind::Name)?;
    let is_operand = before(2).is_some_and(|it| match it.kind {
        Kind::Symbol(symbol) => !b")}];".contains(&symbol),
        _ => ["return", "and", "or", "not", "if", "elseif", "while", "until", "in", "function"]
            .contains(&text(it)),
    });
    if is_operand || tokens[brackets.start].kind != Kind::Symbol(b'(') {
        return None;
    }
    let call = name.span.start..tokens[brackets.end].span.end;
    let start = starts[starts.partition_point(|it| *it <= call.start) - 1];
    let end = starts.get(starts.partition_point(|it| *it < call.end)).copied();
    let lines = start..end.unwrap_or(source.len());
    let indent = &source[start..call.start];
    let rest = source[call.end..lines.end].trim_start_matches([' ', '\t', ';', '\r', '\n']);
    let is_alone = indent.bytes().all(|it| matches!(it, b' ' | b'\t'))
        && (rest.is_empty() || rest.starts_with("--") && !rest.starts_with("--["));
    let first = match &tokens[brackets.start + 1..=brackets.end] {
        [it, Token { kind: Kind::Symbol(b',' | b')'), .. }, ..] if it.kind == Kind::Text => {
            Some(text(it))
        }
        _ => None,
    };
    let name = text(name);
    is_alone.then_some(Statement { name, call, lines, indent, first, commas: 0, section: 0 })
}

/// Where each string is written, with its quotes.
pub fn strings(source: &str) -> impl Iterator<Item = Span> {
    tokens(source).into_iter().filter(|it| it.kind == Kind::Text).map(|it| it.span)
}
