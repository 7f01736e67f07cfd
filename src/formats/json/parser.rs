//! Builds a document from tokens, without recursion.

use super::fault::Fault;
use super::tokens::{Token, Tokens};
use super::value::{self, Node};
use super::{Document, Kind};
use crate::model::{Diagnostic, Span, limits};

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
                return Some(Diagnostic::error("limit/values", span, message));
            } else if matches!(token, Token::Open(_)) && self.open.len() >= limits::NESTING {
                let message = format!("nesting goes past the limit of {} levels", limits::NESTING);
                return Some(Diagnostic::error("limit/nesting", span, message));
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
        if starts_value && matches!(self.expect, Expect::Comma | Expect::Colon) {
            // A string that lacks its closing quote runs on to the next opening one.
            if let Some(line) = self.text[self.last.1.clone()].find(['\r', '\n']) {
                self.fault(Fault::OpenString, self.last.1.start..self.last.1.start + line);
                return false;
            } else if self.expect == Expect::Colon
                || token == Token::Word && !self.is_word_valid(&span, first)
            {
                self.fault(Fault::Unexpected(self.wanted()), span);
                return false;
            }
            self.fault(Fault::MissingComma, after_last);
            self.expect = first;
        }
        match (token, self.expect) {
            (Token::Comma, Expect::Comma) => self.expect = first,
            (Token::Comma, expect) if expect == first => self.fault(Fault::ExtraComma, span),
            (Token::Colon, Expect::Colon) => self.expect = Expect::Value,
            (Token::Close(kind), expect)
                if inside == Some(kind) && [first, Expect::Comma].contains(&expect) =>
            {
                if self.last.0 == Token::Comma {
                    self.fault(Fault::ExtraComma, self.last.1.clone());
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
