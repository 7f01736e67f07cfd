//! Reads a file that quick-xml refused. It takes what only Haxe's parser accepts, and explains the
//! rest and goes on past it.

use super::fault::{Fault, LimitExceeded};
use super::parser::{MOST_PROBLEMS, Parser, name_length, space_length, trailing_space};
use super::strict::{StrictXmlNote, starts_like};
use crate::model::{Span, limits};

/// After this many closing tags that match nothing, only the innermost element is tried.
const MOST_SEARCHES: usize = 100;

impl<'a> Parser<'a> {
    /// Reads `text`, stopping past `most` elements.
    pub fn recover(text: &'a str, most: usize) -> Self {
        let mut parser = Self { text, ..Self::default() };
        while parser.excess.is_none() && parser.faults.len() < MOST_PROBLEMS {
            let start = parser.next_bracket();
            parser.check_text(parser.at..start);
            parser.follows_text = parser.at + space_length(parser.rest()) < start;
            if start == text.len() {
                break;
            }
            parser.at = start + 1;
            parser.markup(start);
            if parser.document.nodes.len() > most {
                // Open tags with attributes are more likely frames that lack their `/`.
                let is_bare = parser.document.nodes[most].attributes.is_empty();
                let is_deep = is_bare && parser.open.len() > limits::NESTING;
                let excess = if is_deep { LimitExceeded::Nesting } else { LimitExceeded::Tags };
                parser.excess = Some(excess(start..parser.at));
            }
        }
        parser.finish();
        parser
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// Where the next `<` is, or the end of the text.
    pub fn next_bracket(&self) -> usize {
        self.rest().find('<').map_or(self.text.len(), |offset| self.at + offset)
    }

    /// Moves past white space, and tells whether there was any.
    pub fn skip_space(&mut self) -> bool {
        let length = space_length(self.rest());
        self.at += length;
        length > 0
    }

    /// Moves past a name, which may be empty.
    pub fn name(&mut self) -> &'a str {
        let name = &self.rest()[..name_length(self.rest())];
        self.at += name.len();
        name
    }

    pub fn fault(&mut self, fault: Fault<'a>, span: Span) {
        self.document.is_broken = true;
        if self.faults.len() < MOST_PROBLEMS {
            self.faults.push((fault, span));
        }
    }

    /// Reads what follows the `<` at `start`.
    fn markup(&mut self, start: usize) {
        let gap = self.skip_space().then_some(start + 1..self.at);
        let rest = self.rest();
        if name_length(rest) > 0 {
            self.opening_tag(start);
        } else if rest.starts_with('/') {
            self.closing_tag(start);
        } else if rest.starts_with('?') {
            if let Some(body) = self.section(start, "?", "?>") {
                self.check_declaration(start, body);
            }
        } else if rest.starts_with("!--") {
            if self.section(start, "!--", "-->").is_some_and(|body| body.contains("--")) {
                self.strict_note(StrictXmlNote::Dashes, start..self.at);
            }
        } else if starts_like(rest, "![CDATA[") {
            self.section(start, "![CDATA[", "]]>");
        } else if starts_like(rest, "!DOCTYPE") {
            let has_subset = rest.bytes().find(|byte| b"[<>".contains(byte)) == Some(b'[');
            if !has_subset || self.section(start, "!DOCTYPE", "]").is_some() {
                self.section(start, "", ">");
            }
        } else {
            return self.fault(Fault::NoTagName, start..start + 1);
        }
        if let Some(gap) = gap {
            self.strict_note(StrictXmlNote::SpaceInTag, gap);
        }
    }

    /// Moves past a comment or the like and gives its body. Without an end, reading goes on
    /// at the next tag.
    fn section(&mut self, start: usize, opening: &str, end: &'static str) -> Option<&'a str> {
        self.at += opening.len();
        if !self.lacking.contains(&end) {
            if let Some((body, _)) = self.rest().split_once(end) {
                self.at += body.len() + end.len();
                return Some(body);
            }
            self.lacking.push(end);
        }
        self.fault(Fault::EndlessSection(end), start..self.at);
        self.at = self.next_bracket();
        None
    }

    fn closing_tag(&mut self, start: usize) {
        self.at += 1;
        if self.skip_space() {
            self.strict_note(
                StrictXmlNote::SpaceInTag,
                self.at - trailing_space(&self.text[..self.at])..self.at,
            );
        }
        let name = self.name();
        let name_end = self.at;
        self.skip_space();
        if self.rest().starts_with('>') {
            self.at += 1;
        } else {
            let limit = self.next_bracket();
            if let Some(length) = self.text[self.at..limit].find('>') {
                self.fault(Fault::Stray, self.at..self.at + length);
                self.at += length + 1;
            } else {
                let end = (self.at == limit).then_some(">");
                self.fault(Fault::EndlessTag(end), start..name_end);
                self.at = limit;
            }
        }
        self.close(name, name_end - name.len()..name_end, start..self.at);
    }

    fn close(&mut self, name: &'a str, name_span: Span, tag: Span) {
        let nodes = &self.document.nodes;
        let reach = if self.failed_searches < MOST_SEARCHES { self.open.len() } else { 1 };
        let mut outward = self.open.iter().rev().take(reach);
        let inner = outward.position(|&(index, _)| nodes[index].name.eq_ignore_ascii_case(name));
        self.failed_searches += usize::from(inner.is_none());
        let just_ended = [nodes.first(), nodes.last()].into_iter().flatten();
        let is_repeat =
            just_ended.filter(|node| node.end == nodes.len()).any(|node| node.name == name)
                && nodes[0].name != nodes[nodes.len() - 1].name
                && !self.follows_text;
        // With no match, it is a slip for the element just opened, or for the root if it is last.
        let is_slip = match self.open[..] {
            [] => false,
            [_] => space_length(self.rest()) == self.rest().len(),
            [.., (index, _)] => index + 1 == nodes.len(),
        };
        let Some(inner) = inner.or(is_slip.then_some(0)) else {
            return self.fault(Fault::Surplus { name, is_repeat }, tag);
        };
        self.abandon(self.open.len() - inner);
        let Some((index, depth)) = self.open.pop() else { return };
        if let Some((_, outer)) = self.open.last_mut() {
            *outer = (depth + 1).max(*outer);
        }
        if depth >= limits::NESTING {
            self.excess = Some(LimitExceeded::Nesting(tag));
        }
        let end = self.document.nodes.len();
        let node = &mut self.document.nodes[index];
        (node.end, node.closing_name) = (end, Some(name));
        if node.name != name {
            let opened = node.name;
            self.fault(Fault::Mismatch(opened), name_span);
        }
    }

    /// Gives up on all but the outermost `kept` open elements.
    fn abandon(&mut self, kept: usize) {
        for (index, _) in self.open.split_off(kept.min(self.open.len())) {
            let node = &self.document.nodes[index];
            let next = self.document.nodes.get(index + 1);
            // Followed by its like, or by nothing, it was surely meant to be empty.
            let is_empty = next.is_none_or(|next| next.name == node.name);
            let fault = Fault::Unclosed { name: node.name, is_empty };
            self.fault(fault, node.span.clone());
        }
    }

    fn finish(&mut self) {
        let nodes = &self.document.nodes;
        if let [(0, _), .., (last, _)] = self.open[..]
            && last + 1 == nodes.len()
            && nodes[last].name == nodes[0].name
            && nodes[last].attributes.is_empty()
        {
            let span = nodes[last].span.clone();
            self.open.pop();
            self.abandon(1);
            self.document.nodes.pop();
            self.document.nodes[0].end = last;
            return self.fault(Fault::NoSlash, span);
        }
        self.abandon(1);
        let end = self.document.nodes.len();
        if let Some((index, _)) = self.open.pop() {
            let node = &mut self.document.nodes[index];
            node.end = end;
            let (name, span) = (node.name, node.span.clone());
            // A file that stops inside a tag has its error already.
            let is_cut = self.faults.iter().any(|(fault, _)| matches!(fault, Fault::CutShort));
            if !is_cut {
                let is_sound = !self.document.is_broken;
                self.fault(Fault::UnclosedRoot { name, is_sound }, span);
            }
        } else if end == 0 && !self.document.is_broken {
            self.fault(Fault::Empty, 0..0);
        }
    }
}
