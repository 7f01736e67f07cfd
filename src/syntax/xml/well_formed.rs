//! Reads a well-formed file with quick-xml.

use super::element::Node;
use super::fault::{LimitExceeded, MOST_ATTRIBUTES};
use super::parser::{Parser, borrowed, is_space, name_length};
use super::strict::StrictXmlNote;
use crate::model::{Span, limits};
use quick_xml::Reader;
use quick_xml::events::Event;
use quick_xml::events::attributes::Attributes;

impl Parser<'_> {
    /// Gives `None` if quick-xml refuses the file, or takes something that Haxe's parser may not.
    pub(super) fn read_well_formed(&mut self, most: usize) -> Option<()> {
        let text = self.text;
        // quick-xml would skip a second byte-order mark, and leave it out of its positions.
        let mut reader = Reader::from_str(Some(text).filter(|it| !it.starts_with('\u{FEFF}'))?);
        reader.config_mut().allow_dangling_amp = true;
        loop {
            let start = reader.buffer_position() as usize;
            let event = reader.read_event().ok()?;
            if matches!(event, Event::Text(_) | Event::GeneralRef(_)) {
                continue;
            }
            self.check_text(self.at..start);
            self.at = reader.buffer_position() as usize;
            let body = |before, after| text.get(start + before..self.at - after);
            match event {
                Event::Start(_) => self.element(start..self.at, true)?,
                Event::Empty(_) => self.element(start..self.at, false)?,
                Event::End(_) => {
                    let (index, _) = self.open.pop()?;
                    let end = self.document.nodes.len();
                    let node = &mut self.document.nodes[index];
                    node.end = end;
                    node.closing_name = Some(text.get(start + 2..start + 2 + node.name.len())?);
                }
                Event::Decl(_) | Event::PI(_) => self.check_declaration(start, body(2, 2)?),
                Event::Comment(_) if body(4, 3)?.contains("--") => {
                    self.strict_note(StrictXmlNote::Dashes, start..self.at);
                }
                Event::DocType(_) if body(1, 1)?.contains(['[', '<', '>']) => return None,
                Event::Eof => {
                    return (self.open.is_empty() && !self.document.nodes.is_empty()).then_some(());
                }
                _ => {}
            }
            if self.document.nodes.len() > most {
                self.excess = Some(LimitExceeded::Tags(start..self.at));
                return Some(());
            }
        }
    }

    /// Records the element whose opening tag is at `span`.
    fn element(&mut self, span: Span, is_open: bool) -> Option<()> {
        let inner = self.text.get(span.start + 1..span.end - if is_open { 1 } else { 2 })?;
        let name = &inner[..name_length(inner)];
        let (first, index) = (self.document.attributes.len(), self.document.nodes.len());
        if index > 0 && self.open.is_empty() {
            self.strict_note(StrictXmlNote::SecondRoot, span.start..span.start + 1 + name.len());
        }
        for attribute in Attributes::new(inner, name.len()).with_checks(false) {
            let attribute = borrowed(attribute.ok()?)?;
            let earlier = &self.document.attributes[first..];
            let [from, value] = [attribute.name, attribute.raw]
                .map(|it| it.as_ptr().addr() - self.text.as_ptr().addr());
            if !is_name(attribute.name)
                || earlier.len() == MOST_ATTRIBUTES
                || earlier.iter().any(|other| other.is_named(attribute.name))
            {
                return None;
            }
            if cfg!(feature = "editor") && attribute.raw.bytes().any(|it| matches!(it, b'<' | b'&'))
            {
                self.check_value(value..value + attribute.raw.len());
            }
            if cfg!(feature = "editor") && !is_space(self.text.as_bytes().get(from - 1)?) {
                self.strict_note(StrictXmlNote::NoSpace, from..from + attribute.name.len());
            }
            self.document.attributes.push(attribute);
        }
        if is_open {
            self.open.push((index, 0));
        }
        let attributes = first..self.document.attributes.len();
        let end = index + 1;
        let node = Node { name, closing_name: None, span, attributes, end, is_damaged: false };
        self.document.nodes.push(node);
        (!name.is_empty() && self.open.len() < limits::NESTING).then_some(())
    }
}

fn is_name(text: &str) -> bool {
    !text.is_empty() && name_length(text) == text.len()
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    const SOUND: &str = "<?xml version='1.0' encoding=\"utf-8\"?>\n<!DOCTYPE a>\n<!-- c -->\n\
        <a b=\"1\" c='&amp;>'>\n <d e = \"x\" f=\"\"/>&lt;<g><![CDATA[<]]></g >\n</a>\n";

    fn facts(parser: &Parser) -> String {
        let element = |it: super::super::Element| {
            let attributes = Vec::from_iter(it.attributes().iter().map(|it| (it.name, it.raw)));
            format!(
                "{:?}",
                (it.name(), it.closing_name(), it.span(), attributes, it.children().count())
            )
        };
        let notes = Vec::from_iter(parser.strict_notes.iter().map(|(_, span)| span));
        let elements = Vec::from_iter(parser.document.elements().map(element));
        format!("{:?}", (elements, notes, parser.faults.len(), parser.document.encoding))
    }

    #[test]
    fn a_sound_file_needs_no_recovery() {
        let mut parser = Parser { text: SOUND, ..Parser::default() };
        assert!(parser.read_well_formed(10).is_some());
        assert_eq!(Vec::from_iter(parser.document.elements().map(|it| it.name())), ["a", "d", "g"]);
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(5000))]

        #[test]
        fn recovery_reads_the_same_wherever_quick_xml_succeeds(
            slips in prop::collection::vec((0..SOUND.len() - 6, 0..3_usize, "[<>/\"'=&!?; a\n\x0C-]{0,2}"), 1..4),
        ) {
            let mut text = SOUND.to_owned();
            for (at, length, new) in slips {
                text.replace_range(at..at + length, &new);
            }
            prop_assert_eq!(facts(&Parser::run(&text, 99)), facts(&Parser::recover(&text, 99)), "{}", text);
        }
    }
}
