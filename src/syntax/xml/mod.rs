//! XML as Haxe's parser reads it, with spans, and with recovery where that parser throws.

mod attribute;
mod element;
mod fault;
mod parser;
#[cfg(feature = "all-formats")]
mod recovery;
mod strict;
#[cfg(feature = "all-formats")]
mod tag;
mod well_formed;

pub use attribute::Attribute;
pub use element::Element;

use super::Sink;
use crate::files::Source;
use crate::model::{Span, limits};
use element::Node;
use parser::Parser;

/// The elements of a file. Names and values are slices of its text.
///
/// An element that is never closed counts as empty, unless it is the root.
#[derive(Default)]
pub struct Document<'a> {
    /// In the order of their opening tags.
    nodes: Vec<Node<'a>>,
    attributes: Vec<Attribute<'a>>,
    /// The name in the declaration's `encoding`.
    encoding: Option<&'a str>,
    /// Whether the game's parser throws on it.
    pub is_broken: bool,
}

impl<'a> Document<'a> {
    /// Reads a file, with an error wherever the game throws and a note where only a strict
    /// parser would. Gives nothing past a limit.
    pub fn read(sink: &mut dyn Sink, source: &'a Source) -> Option<Self> {
        // Room for the most frames, and as many other tags.
        let parser = Parser::run(&source.text, 2 * limits::FRAMES);
        if let Some(excess) = &parser.excess {
            sink.add(excess.diagnostic().in_file(&source.path));
            return None;
        }
        if cfg!(feature = "all-formats") {
            for (fault, span) in &parser.faults {
                sink.add(fault.diagnostic(span.clone(), source).in_file(&source.path));
            }
        }
        if cfg!(feature = "editor") {
            for (note, span) in &parser.strict_notes {
                sink.add(note.diagnostic(span.clone(), source).in_file(&source.path));
            }
        }
        Some(parser.document)
    }

    /// The first few elements, enough to tell a format by. Reports nothing.
    pub fn peek(source: &'a Source) -> Self {
        Parser::run(&source.text, 24).document
    }

    /// Whether a file's first element has this name. It reads no further.
    pub fn starts_with(source: &Source, name: &str) -> bool {
        Parser::run(&source.text, 1).document.root().is_some_and(|root| root.name() == name)
    }

    /// The first element, which is the only one that the game looks inside.
    pub fn root(&self) -> Option<Element<'_>> {
        self.elements().next()
    }

    /// Every element, at any depth, in the file's order.
    pub fn elements(&self) -> impl Iterator<Item = Element<'_>> {
        (0..self.nodes.len()).map(|index| Element::new(self, index))
    }

    /// Where the declaration says that the file is UTF-16.
    pub fn declared_utf16(&self, source: &Source) -> Option<Span> {
        let is_utf16 = |name: &&str| strict::starts_like(name, "utf-16");
        self.encoding.filter(is_utf16).map(|name| source.span_of(name))
    }
}

/// Whether the game's parser throws on the file.
pub fn is_broken(source: &Source) -> bool {
    Parser::run(&source.text, 2 * limits::FRAMES).document.is_broken
}
