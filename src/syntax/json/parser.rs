//! Builds a document from tokens, without recursion.

use super::fault::Fault;
use super::tokens::{Token, Tokens};
use super::value::{self, Node};
use super::{Document, Kind};
use crate::model::{Diagnostic, Span, codes, limits};
use crate::syntax::decimal;

/// What should come next in the innermost object or array.
#[derive(Clone, Copy, PartialEq)]
enum Expect {
    Key,
    Colon,
    Value,
    Comma,
}

pub struct Parser<'a> {
    pub document: Document<'a>,
    pub faults: Vec<(Fault, Span)>,
    /// The limit that stopped it.
    pub excess: Option<Diagnostic>,
}

struct Builder<'a> {
    text: &'a str,
    tokens: Tokens<'a>,
    nodes: Vec<Node>,
    /// The objects and arrays that have yet to close.
    open: Vec<usize>,
    expect: Expect,
    /// The token before this one.
    last: (Token, Span),
}

impl<'a> Parser<'a> {
    /// Reads up to `most` keys and values.
    pub fn run(text: &'a str, most: usize) -> Self {
        let (tokens, last) = (Tokens::new(text), (Token::Colon, 0..0));
        let mut builder = Builder {
            text,
            tokens,
            nodes: Vec::new(),
            open: Vec::new(),
            expect: Expect::Value,
            last,
        };
        let excess = builder.build(most);
        while !builder.open.is_empty() {
            builder.close(builder.last.1.end);
        }
        let faults = builder.tokens.faults.into_vec();
        let is_damaged = faults.iter().any(|(fault, _)| fault.loses_values());
        let document = Document { text, nodes: builder.nodes, is_damaged };
        Self { document, faults, excess }
    }
}

impl Builder<'_> {
    fn build(&mut self, most: usize) -> Option<Diagnostic> {
        while let Some((token, span)) = self.tokens.next() {
            if self.open.is_empty() && !self.nodes.is_empty() {
                self.fault(Fault::Surplus, span.start..self.text.trim_end().len().max(span.end));
                return None;
            } else if self.nodes.len() >= most {
                let message = format!("the file has more than the limit of {most} keys and values");
                return Some(Diagnostic::error(codes::LIMIT_VALUES, span, message));
            } else if matches!(token, Token::Open(_)) && self.open.len() >= limits::NESTING {
                let message = format!(
                    "things are nested deeper than the limit of {} levels",
                    limits::NESTING
                );
                return Some(Diagnostic::error(codes::LIMIT_NESTING, span, message));
            } else if !self.take(token, span.clone()) {
                return None;
            }
            self.last = (token, span);
        }
        match self.open.last().map(|&index| &self.nodes[index]) {
            _ if self.tokens.faults.is_hopeless() => {}
            Some(node) => self.fault(Fault::Unclosed, node.span()),
            None if self.nodes.is_empty() => self.fault(Fault::Empty, 0..0),
            None => {}
        }
        None
    }

    /// Adds a token. Gives whether there is any sense in going on.
    fn take(&mut self, token: Token, span: Span) -> bool {
        let inside = self.open.last().map(|&index| self.nodes[index].kind);
        let first = if inside == Some(Kind::Object) { Expect::Key } else { Expect::Value };
        let starts_value = matches!(token, Token::Open(_) | Token::Plain(_) | Token::Word);
        let after_last = self.last.1.end..self.last.1.end;
        if self.expect == Expect::Key && self.join_decimals(&span) {
            return true;
        }
        if starts_value && matches!(self.expect, Expect::Comma | Expect::Colon) {
            // A string that lacks its closing quote runs on to the next opening one.
            if let Some(line) = self.text[self.last.1.clone()].find(['\r', '\n']) {
                self.fault(Fault::OpenString, self.last.1.start..self.last.1.start + line);
                return false;
            } else if let Some(slip) = self.lost_quote(&span) {
                self.fault(Fault::OpenString, slip);
                return false;
            }
            let is_plain_key = self.last.0 == Token::Plain(Kind::String);
            let (fault, next) = match self.expect {
                Expect::Colon if is_plain_key && token != Token::Word => {
                    (Fault::MissingColon, Expect::Value)
                }
                Expect::Comma if token != Token::Word || self.is_word_valid(&span, first) => {
                    (Fault::MissingComma, first)
                }
                _ => {
                    self.fault(Fault::Unexpected(self.wanted()), span);
                    return false;
                }
            };
            self.fault(fault, after_last);
            self.expect = next;
        }
        match (token, self.expect) {
            (Token::Comma, Expect::Comma) => self.expect = first,
            (Token::Comma, expect) if expect == first => {
                let is_doubled = self.last.0 == Token::Comma && self.last.1.end == span.start;
                self.fault(Fault::ExtraComma(first == Expect::Value && !is_doubled), span);
            }
            (Token::Colon, Expect::Value) if inside == Some(Kind::Object) => {
                self.fault(Fault::ExtraColon, span);
            }
            (Token::Colon, Expect::Colon) => self.expect = Expect::Value,
            (Token::Close(kind), expect)
                if inside == Some(kind) && [first, Expect::Comma].contains(&expect) =>
            {
                if self.last.0 == Token::Comma {
                    self.fault(Fault::ExtraComma(false), self.last.1.clone());
                }
                self.close(span.end);
            }
            (Token::Plain(_) | Token::Word, Expect::Key) => {
                if token != Token::Plain(Kind::String) {
                    self.fault(Fault::BareKey, span.clone());
                }
                self.push(Kind::String, span, Expect::Colon);
            }
            (Token::Plain(kind), Expect::Value) => self.push(kind, span, Expect::Comma),
            (Token::Word, Expect::Value) => {
                let kind = value::kind_of_word(&self.text[span.clone()]);
                self.fault(Fault::Word(kind), span.clone());
                self.push(kind, span, Expect::Comma);
            }
            (Token::Open(kind), Expect::Value) => {
                self.open.push(self.nodes.len());
                self.push(
                    kind,
                    span,
                    if kind == Kind::Object { Expect::Key } else { Expect::Value },
                );
            }
            _ => {
                self.fault(Fault::Unexpected(self.wanted()), span);
                return false;
            }
        }
        true
    }

    /// Of the last token and the one at `span`, which has no mark before it, the one that shows
    /// quotes to be paired wrongly: it holds the marks that belong between strings.
    fn lost_quote(&self, span: &Span) -> Option<Span> {
        let (last, next) = (&self.text[self.last.1.clone()], &self.text[span.clone()]);
        let before = last.strip_suffix('"').map(str::trim_end);
        let after = next.strip_prefix('"').map(str::trim_start);
        let is_joined = self.last.1.end == span.start && next.ends_with('"') && after.is_none();
        if before.is_some_and(|text| is_joined || text.ends_with([':', ',', '[', '{'])) {
            return Some(self.last.1.clone());
        }
        after.filter(|text| text.starts_with([':', ',', ']', '}'])).map(|_| span.clone())
    }

    /// Takes the token at `span`, where a key should be, as the decimals of the number before it.
    fn join_decimals(&mut self, span: &Span) -> bool {
        let after = self.nodes.len();
        let Some(node) = self.nodes.last_mut().filter(|node| node.kind == Kind::Number) else {
            return false;
        };
        let whole = node.span().start..span.end;
        let is_decimal = whole.len() == node.span().len() + 1 + span.len()
            && decimal::with_point(&self.text[whole.clone()]).is_some()
            && !self.text[span.end..].trim_start().starts_with(':');
        if is_decimal {
            *node = Node::new(Kind::Number, whole.clone(), after);
            self.fault(Fault::DecimalComma, whole);
            self.expect = Expect::Comma;
        }
        is_decimal
    }

    /// Whether a word could start the next member, were there a comma before it.
    fn is_word_valid(&self, span: &Span, first: Expect) -> bool {
        match first {
            Expect::Key => self.text[span.end..].trim_start().starts_with(':'),
            _ => value::kind_of_word(&self.text[span.clone()]) != Kind::String,
        }
    }

    fn wanted(&self) -> &'static str {
        let in_object = self.open.last().is_some_and(|&at| self.nodes[at].kind == Kind::Object);
        match self.expect {
            Expect::Key => "a name in quotes",
            Expect::Colon => "a colon",
            Expect::Value => "a value",
            Expect::Comma if in_object => "a comma or }",
            Expect::Comma => "a comma or ]",
        }
    }

    fn push(&mut self, kind: Kind, span: Span, next: Expect) {
        self.nodes.push(Node::new(kind, span, self.nodes.len() + 1));
        self.expect = next;
    }

    fn close(&mut self, end: usize) {
        let after = self.nodes.len();
        if let Some(index) = self.open.pop() {
            let node = &mut self.nodes[index];
            *node = Node::new(node.kind, node.span().start..end, after);
        }
        self.expect = Expect::Comma;
    }

    fn fault(&mut self, fault: Fault, span: Span) {
        self.tokens.faults.add(fault, span);
    }
}
