//! Cuts the engine's near-XML into tags and attributes, and carries on past any fault.
//!
//! Tilde strings may hold `>` and quotes, so an XML reader cannot find where these tags end.

use crate::files::Source;
use crate::model::{Diagnostic, Fix, Span, codes};

/// Every string is a slice of the file.
pub enum Token<'a> {
    /// The name of an opening tag. Its attributes come next.
    Open(&'a str),
    /// A name, and a value without its quotes.
    Attribute(&'a str, &'a str),
    /// The name of a closing tag, or of a tag that closed itself.
    Close(&'a str),
    /// Text between tags, trimmed and not empty.
    Text(&'a str),
    Fault(Diagnostic),
}

pub struct Scanner<'a> {
    source: &'a Source,
    rest: &'a str,
    /// The name of the opening tag being read.
    inside: Option<&'a str>,
    fault: Option<Diagnostic>,
}

impl<'a> Scanner<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self { source, rest: &source.text, inside: None, fault: None }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, keeps: fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|c| !keeps(c)).unwrap_or(self.rest.len()))
    }

    /// Takes `mark` and any space before it, if it comes next.
    fn eat(&mut self, mark: &str) -> bool {
        self.rest.trim_start().strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    fn name(&mut self) -> &'a str {
        self.rest = self.rest.trim_start();
        self.take_while(|c| c.is_alphanumeric() || "_-:.".contains(c))
    }

    fn fault(&mut self, span: Span, what: &str, help: &str, fix: Option<Fix>) {
        let message = [what, ", so the game may not read the file"].concat();
        self.fault =
            Some(Diagnostic::error(codes::WEINGINE_SYNTAX, span, message).help(help).fix(|| fix));
    }

    fn skip_past(&mut self, end: &str) {
        let found = self.rest.find(end);
        if found.is_none() {
            let at = self.source.span_of(self.rest).start;
            self.fault(
                at..at,
                "this comment is never closed",
                &["end it with ", end].concat(),
                None,
            );
        }
        self.take(found.map_or(self.rest.len(), |at| at + end.len()));
    }

    /// Reads what comes between tags, or the start of one.
    fn content(&mut self) -> Option<Token<'a>> {
        // The engine's listings open with eight of these and the resource's name.
        if self.eat("<<<<") {
            self.take_while(|c| c != '\n' && c != '\r');
        } else if self.eat("<!--") {
            self.skip_past("-->");
        } else if self.eat("<?") || self.eat("<!") {
            self.skip_past(">");
        } else if !self.eat("<") {
            let text = self.take_while(|c| c != '<').trim();
            return (!text.is_empty()).then_some(Token::Text(text));
        } else if self.eat("/") {
            let name = self.name();
            if !self.eat(">") {
                self.unended(name);
            }
            return Some(Token::Close(name));
        } else {
            self.inside = Some(self.name());
            return self.inside.map(Token::Open);
        }
        None
    }

    fn unended(&mut self, tag: &str) {
        let span = self.source.span_of(tag);
        self.fault(span, "this tag has no closing \">\"", "end it with \">\" or \"/>\"", None);
    }

    /// Reads one attribute of `tag`, or the end of it.
    fn attribute(&mut self, tag: &'a str) -> Option<Token<'a>> {
        self.rest = self.rest.trim_start();
        self.inside = None;
        if self.eat("/>") {
            return Some(Token::Close(tag));
        } else if self.eat(">") {
            return None;
        } else if self.rest.is_empty() || self.rest.starts_with('<') {
            self.unended(tag);
            return None;
        }
        self.inside = Some(tag);
        let name = self.name();
        if !name.is_empty() && self.eat("=") {
            return Some(Token::Attribute(name, self.value()));
        }
        let mut span = self.source.span_of(name);
        if name.is_empty() {
            span.end += self.take(self.rest.ceil_char_boundary(1)).len();
            span.end += self.take_while(|c| !c.is_whitespace() && !"</>".contains(c)).len();
        }
        self.fault(span, "this is not a field", "write each field as name=\"value\"", None);
        None
    }

    fn value(&mut self) -> &'a str {
        self.rest = self.rest.trim_start();
        let Some(quote) = self.rest.chars().next().filter(|&c| "\"'~“”".contains(c)) else {
            let word = self.rest.find([' ', '\t', '\r', '\n', '<', '>']).unwrap_or(self.rest.len());
            let value = self.take(self.rest[..word].trim_end_matches('/').len());
            self.requote(self.source.span_of(value), value, "this value has no quotes");
            return value;
        };
        let start = self.source.span_of(self.take(quote.len_utf8())).start;
        let closes = |c| c == quote || (!quote.is_ascii() && "“”\"".contains(c));
        let end = self.rest.find(|c| closes(c) || c == '<').unwrap_or(self.rest.len());
        let (inside, after) = self.rest.split_at(end);
        if after.starts_with(closes) && !inside.ends_with('=') {
            self.take(end);
            let end = self.source.span_of(self.take(after.ceil_char_boundary(1))).end;
            if !quote.is_ascii() {
                self.requote(start..end, inside, "this value is in curly quotes");
            }
            return inside;
        }
        // The quote that was found, if any, opens the next field's value.
        let own = match inside.strip_suffix('=') {
            Some(own) => own.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_'),
            None => inside,
        };
        let own = own.split(['\r', '\n', '>']).next().unwrap_or(own);
        let value = self.take(own.trim_end().trim_end_matches('/').trim_end().len());
        let end = self.source.span_of(value).end;
        let is_certain =
            !after.is_empty() && quote.is_ascii() && !value.contains(['"', '\'', '~', '“', '”']);
        let fix = is_certain.then(|| Fix::replace("Close the quote", end..end, quote));
        self.fault(
            start..end,
            "this value has no closing quote",
            "end it with the same quote that starts it",
            fix,
        );
        value
    }

    fn requote(&mut self, span: Span, value: &str, what: &str) {
        let is_certain = !value.is_empty() && !value.contains(['"', '=']);
        let fix =
            Fix::replace("Put it in plain quotes", span.clone(), ["\"", value, "\""].concat());
        self.fault(span, what, "put it between plain double quotes", is_certain.then_some(fix));
    }
}

impl<'a> Iterator for Scanner<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let token = match (self.fault.take(), self.inside) {
                (Some(fault), _) => Some(Token::Fault(fault)),
                (None, Some(tag)) => self.attribute(tag),
                (None, None) if self.rest.is_empty() => return None,
                (None, None) => self.content(),
            };
            if token.is_some() {
                return token;
            }
        }
    }
}
