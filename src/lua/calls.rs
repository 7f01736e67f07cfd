//! Finds the text of a call that a script made, from its line, its name and its arguments.

use super::Value;
use super::tokens::{Kind, Token, line_starts, tokens};
use crate::model::Span;
use std::collections::HashMap;
use std::rc::Rc;

/// Of more calls of one name on one line, or arguments of one call, the rest are not told apart.
const MOST: usize = 64;

/// A call as it is written.
#[derive(Debug)]
pub struct CallSite {
    /// From its name to its closing bracket.
    pub span: Span,
    pub arguments: Vec<Argument>,
}

#[derive(Debug)]
pub struct Argument {
    /// For a literal string, without its quotes.
    pub span: Span,
    /// Its value, if it is one decimal number or one string without escapes.
    pub literal: Option<Value>,
}

/// The calls written in a script.
pub struct CallSites {
    source: Rc<str>,
    lines: Vec<usize>,
    /// By the line of the opening bracket, which is the one that Lua gives, and the name.
    calls: HashMap<(usize, String), Vec<CallSite>>,
    /// Where each string is first written.
    strings: HashMap<String, Span>,
}

impl CallSites {
    pub fn new(source: &Rc<str>) -> Self {
        let (tokens, lines) = (tokens(source), line_starts(source));
        let (mut calls, mut strings) = (HashMap::<_, Vec<_>>::new(), HashMap::new());
        // For each open bracket, the indices of it and of the commas directly in it.
        let mut open: Vec<Vec<usize>> = Vec::new();
        for (index, token) in tokens.iter().enumerate() {
            match token.kind {
                Kind::Symbol(b'(' | b'{' | b'[') => open.push(vec![index]),
                Kind::Symbol(b',') => open.last_mut().into_iter().for_each(|it| it.push(index)),
                Kind::Symbol(b')' | b'}' | b']') => {
                    let Some(mut marks) = open.pop() else { continue };
                    marks.push(index);
                    let Some((name, site)) = call(source, &tokens, &marks) else { continue };
                    let line = lines.partition_point(|it| *it <= tokens[marks[0]].span.start);
                    calls.entry((line, name.to_owned())).or_default().push(site);
                }
                Kind::Text => {
                    let Argument { span, literal } = argument(source, &tokens[index..=index]);
                    if let Some(Value::Text(text)) = literal {
                        strings.entry(text).or_insert(span);
                    }
                }
                _ => {}
            }
        }
        Self { source: source.clone(), lines, calls, strings }
    }

    /// The calls of `name` on a line whose literals agree with what was passed.
    pub fn find(&self, line: usize, name: &str, passed: &[Value]) -> Vec<&CallSite> {
        let agrees = |site: &&CallSite| {
            let mut written = site.arguments.iter().map(|it| it.literal.as_ref()).enumerate();
            written.all(|(index, it)| it.is_none() || it == passed.get(index))
        };
        let sites = self.calls.get(&(line, name.to_owned())).filter(|it| it.len() <= MOST);
        sites.into_iter().flatten().filter(agrees).collect()
    }

    /// Where this very string is first written, without its quotes.
    pub fn string(&self, text: &str) -> Option<Span> {
        self.strings.get(text).cloned()
    }

    /// A line, counted from 1, without the space around it.
    pub fn line(&self, line: usize) -> Span {
        let index = line.clamp(1, self.lines.len()) - 1;
        let end = self.lines.get(index + 1).copied().unwrap_or(self.source.len());
        let text = self.source[self.lines[index]..end].trim_ascii_end();
        let end = self.lines[index] + text.len();
        end - text.trim_ascii_start().len()..end
    }
}

/// The call of a plain name whose brackets and commas are the tokens at `marks`.
fn call<'a>(source: &'a str, tokens: &[Token], marks: &[usize]) -> Option<(&'a str, CallSite)> {
    let before = |count: usize| marks[0].checked_sub(count).map(|index| &tokens[index]);
    let name = before(1).filter(|it| it.kind == Kind::Name)?;
    let is_definition = before(2).is_some_and(|it| &source[it.span.clone()] == "function");
    if tokens[marks[0]].kind != Kind::Symbol(b'(') || is_definition {
        return None;
    }
    let parts = marks.windows(2).take(MOST).map(|pair| &tokens[pair[0] + 1..pair[1]]);
    let arguments = parts.filter(|it| !it.is_empty()).map(|it| argument(source, it)).collect();
    let span = name.span.start..tokens[*marks.last()?].span.end;
    Some((&source[name.span.clone()], CallSite { span, arguments }))
}

fn argument(source: &str, tokens: &[Token]) -> Argument {
    let span = tokens[0].span.start..tokens[tokens.len() - 1].span.end;
    let text = &source[span.clone()];
    match tokens {
        [Token { kind: Kind::Number, .. }]
        | [Token { kind: Kind::Symbol(b'-'), .. }, Token { kind: Kind::Number, .. }] => {
            Argument { span, literal: text.parse().ok().map(Value::Number) }
        }
        [Token { kind: Kind::Text, .. }] if !text.contains('\\') => {
            let inner = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
            match inner('"').or_else(|| inner('\'')) {
                Some(it) => {
                    Argument { span: span.start + 1..span.end - 1, literal: Some(it.into()) }
                }
                None => Argument { span, literal: None },
            }
        }
        _ => Argument { span, literal: None },
    }
}
