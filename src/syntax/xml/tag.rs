//! Reads an opening tag of a file that quick-xml refused, and salvages its attributes.

use super::Attribute;
use super::element::Node;
use super::fault::{Fault, LimitExceeded, MOST_ATTRIBUTES};
use super::parser::{Parser, name_length, space_length, split, trailing_space};
use super::strict::StrictXmlNote;

/// Quotes, and what word processors turn them into.
const QUOTES: [char; 7] = ['"', '\'', '“', '”', '„', '‘', '’'];

impl<'a> Parser<'a> {
    /// Reads the tag whose `<` is at `start`, from its name on.
    pub(super) fn opening_tag(&mut self, start: usize) {
        let name = self.name();
        let (first, faults) = (self.document.attributes.len(), self.faults.len());
        let index = self.document.nodes.len();
        if index > 0 && self.open.is_empty() {
            self.strict_note(StrictXmlNote::SecondRoot, start..self.at);
        }
        // No search passes the next `<`, which keeps one lost quote from costing the file.
        let mut limit = self.next_bracket();
        let is_open = loop {
            let before = self.at;
            let is_spaced = self.skip_space();
            if self.at > limit {
                limit = self.next_bracket();
            }
            match self.rest().as_bytes() {
                [b'>', ..] => {
                    self.at += 1;
                    break true;
                }
                [b'/', ..] if self.empty_end(start) => break false,
                [] => {
                    self.fault(Fault::CutShort, start..before);
                    break index == 0;
                }
                [b'<', ..] => {
                    let ending =
                        if index == 0 { Some(">") } else { self.looks_empty(name).then_some("/>") };
                    self.fault(Fault::EndlessTag(ending), start..before);
                    self.at = before;
                    break index == 0;
                }
                _ => {}
            }
            let from = self.at;
            let Some(attribute) = self.plain(limit).or_else(|| self.salvage(limit)) else {
                continue;
            };
            let earlier = &self.document.attributes[first..];
            if let Some(twin) = earlier.iter().find(|other| other.name == attribute.name) {
                let is_same = twin.raw == attribute.raw;
                self.fault(Fault::Repeated { name: attribute.name, is_same }, from..self.at);
            } else if earlier.len() == MOST_ATTRIBUTES {
                self.excess = Some(LimitExceeded::Attributes(from..self.at));
                break false;
            } else {
                self.document.attributes.push(attribute);
                if !is_spaced && self.faults.len() == faults {
                    self.strict_note(StrictXmlNote::NoSpace, from..from + attribute.name.len());
                }
            }
        };
        if is_open {
            self.open.push((index, 0));
        }
        self.document.nodes.push(Node {
            name,
            closing_name: None,
            span: start..self.at,
            attributes: first..self.document.attributes.len(),
            end: index + 1,
            is_damaged: self.faults.len() > faults,
        });
    }

    /// At a `<`, whether the element before it is followed by its like or by its parent's end.
    fn looks_empty(&self, name: &str) -> bool {
        let (next, is_closing) = match self.rest().strip_prefix("</") {
            Some(next) => (next, true),
            None => (&self.rest()[1..], false),
        };
        (&next[..name_length(next)] == name) != is_closing
    }

    /// At a `/`, moves past the end of an empty element's tag if this is one.
    fn empty_end(&mut self, start: usize) -> bool {
        let slash = self.at;
        let next = slash + 1 + space_length(&self.rest()[1..]);
        match self.text.as_bytes().get(next) {
            Some(b'>') => {
                self.at = next + 1;
                if next > slash + 1 {
                    self.fault(Fault::SplitEnd, slash..self.at);
                }
            }
            Some(b'<') | None => {
                self.at = slash + 1;
                self.fault(Fault::EndlessTag(Some(">")), start..self.at);
            }
            Some(_) => return false,
        }
        true
    }

    /// Moves past an attribute that the game reads, if there is one before `limit`.
    fn plain(&mut self, limit: usize) -> Option<Attribute<'a>> {
        let length = name_length(self.rest());
        if !starts_attribute(self.rest(), length) {
            return None;
        }
        // A value may hold `<`, so one that is still open at the limit is tried without it.
        let attribute = split(&self.text[self.at..limit]).or_else(|| {
            let value = self.rest()[length..].trim_ascii_start()[1..].trim_ascii_start();
            value.starts_with(['"', '\'']).then(|| split(self.rest()))?
        })?;
        let start = attribute.raw.as_ptr().addr() - self.text.as_ptr().addr();
        let end = start + attribute.raw.len();
        // Without its closing quote, a value runs on to the next one's opening quote.
        if attribute.raw.trim_ascii_end().ends_with('=') || end > limit {
            let after = self.text[end + 1..].trim_ascii_start();
            let goes_on = after.starts_with("/>") || after.starts_with('>');
            if !goes_on && !starts_attribute(after, name_length(after)) {
                return None;
            }
        }
        self.at = end + 1;
        self.check_value(start..end);
        Some(attribute)
    }

    /// Reports what is here in place of an attribute, moves past it, and gives what was meant.
    fn salvage(&mut self, limit: usize) -> Option<Attribute<'a>> {
        let from = self.at;
        let name = self.name();
        let name_end = self.at;
        self.skip_space();
        if self.at == self.text.len() {
            return None;
        }
        if !name.is_empty() && self.rest().starts_with('=') {
            self.at += 1;
            return self.loose_value(limit).map(|raw| Attribute { name, raw });
        }
        if !name.is_empty()
            && let Some(quoted) = self.text[self.at..limit].strip_prefix('"')
            && let Some((raw, _)) = quoted.split_once('"')
            && !raw.contains('=')
        {
            self.fault(Fault::NoEquals, from..name_end);
            self.at += raw.len() + 2;
            return Some(Attribute { name, raw });
        }
        let rest = &self.text[from..limit];
        let first = rest.chars().next()?;
        let ends = |c: char| c.is_ascii_whitespace() || c == '/' || c == '>';
        // A mark such as a comma may have a sound attribute straight after it.
        let length = match name {
            "" => rest[first.len_utf8()..].find(|c: char| ends(c) || c.is_ascii_alphabetic()),
            _ => rest[first.len_utf8()..].find(ends),
        };
        self.at = length.map_or(limit, |length| from + first.len_utf8() + length);
        self.fault(Fault::Stray, from..self.at);
        None
    }

    /// Moves past a value that lacks a quote. It ends where the next attribute or the tag does.
    fn loose_value(&mut self, limit: usize) -> Option<&'a str> {
        let equals = self.at;
        self.skip_space();
        let from = self.at;
        let rest = &self.text[from..limit];
        if from > equals && starts_attribute(rest, name_length(rest)) {
            self.at = equals;
            self.fault(Fault::Quotes(""), equals - 1..equals);
            return None;
        }
        let body = rest.strip_prefix(QUOTES).unwrap_or(rest);
        let mut previous = ' ';
        let length = body.char_indices().find_map(|(at, c)| {
            let tail = &body[at..];
            let is_next = std::mem::replace(&mut previous, c).is_ascii_whitespace()
                && at > 0
                && starts_attribute(tail, name_length(tail));
            (is_next || matches!(c, '>' | '\r' | '\n') || tail.starts_with("/>")).then_some(at)
        });
        if length.is_none() && limit == self.text.len() {
            self.at = limit;
            return None;
        }
        let written = &body[..length.unwrap_or(body.len())];
        let written = &written[..written.len() - trailing_space(written)];
        let raw = written.strip_suffix(QUOTES).unwrap_or(written);
        self.at = limit - body.len() + written.len();
        self.fault(Fault::Quotes(raw), from..self.at);
        Some(raw)
    }
}

/// Whether `text`, which starts with a name of this length, goes on with `=`.
fn starts_attribute(text: &str, length: usize) -> bool {
    let rest = &text[length..];
    length > 0 && rest.as_bytes().get(space_length(rest)) == Some(&b'=')
}
