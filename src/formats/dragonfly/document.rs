//! A file's lines, sorted by the part that each plays. Every string is a slice of the file, so
//! [`Source::span_of`] gives its place.

use super::field::{Field, Key};
use super::{line, simple, tagged};
use crate::files::Source;
use crate::model::Span;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Dialect {
    #[default]
    Simple,
    Tagged,
    Legacy,
}

#[derive(Default)]
pub struct Document<'a> {
    pub dialect: Dialect,
    /// The values of the header and the footer, in the file's order.
    pub fields: Vec<Field<'a>>,
    /// The lines of the header, without its tags.
    pub header: Span,
    /// Where the first row of art is, or would be.
    pub body: usize,
    pub frames: Vec<Art<'a>>,
    /// The tagged dialect's tags, in the order of [`tagged::TAGS`].
    pub tags: [Slot<'a>; 6],
    /// The `eof` that ends the legacy dialect.
    pub eof: Option<&'a str>,
    /// Lines that the engine trips on, as they belong to no part.
    pub strays: Vec<&'a str>,
    /// Lines of the header or footer that set nothing.
    pub unknown: Vec<&'a str>,
    /// The text after the footer, which the engine never reads.
    pub unread: &'a str,
}

/// One frame as written.
pub struct Art<'a> {
    /// At least one.
    pub rows: Vec<&'a str>,
    /// The `end` line after it.
    pub end: Option<&'a str>,
}

/// The place of a tag.
#[derive(Clone, Copy, Default)]
pub struct Slot<'a> {
    /// The line that stands for it, however it is spelt.
    pub line: Option<&'a str>,
    /// Where that line starts, or should.
    pub at: usize,
}

impl Dialect {
    pub fn name(self) -> &'static str {
        ["simple", "tagged", "legacy"][self as usize]
    }
}

impl Art<'_> {
    /// From the start of its first row to the end of its last.
    pub fn span(&self, source: &Source) -> Span {
        source.span_of(self.rows[0]).start..source.span_of(self.rows[self.rows.len() - 1]).end
    }
}

impl<'a> Document<'a> {
    /// Sorts the lines of `text`, or gives `None` if it is no Dragonfly sprite.
    pub fn parse(text: &'a str) -> Option<Self> {
        let (is_simple, start) = recognise(text)?;
        let lines: Vec<_> = line::lines(text).collect();
        let (before, lines) = lines.split_at(start);
        let mut document = Self { strays: before.to_vec(), ..Self::default() };
        if is_simple {
            simple::parse(&mut document, text, lines);
        } else {
            tagged::parse(&mut document, text, lines);
        }
        Some(document)
    }

    /// The line that sets `key` for the engine. Of several, the last wins.
    pub fn seen(&self, key: Key) -> Option<&Field<'a>> {
        self.fields.iter().rfind(|field| field.key == key && field.is_seen())
    }

    /// The line that was meant to set `key`, even if the engine would pass over it.
    pub fn meant(&self, key: Key) -> Option<&Field<'a>> {
        self.seen(key).or_else(|| self.fields.iter().rfind(|field| field.key == key))
    }

    /// The frame count, width or height that the header states.
    pub fn size(&self, key: Key) -> Option<usize> {
        self.meant(key)?.meant()
    }

    pub fn rows(&self) -> impl Iterator<Item = &'a str> {
        self.frames.iter().flat_map(|art| &art.rows).copied()
    }

    /// The number of rows in each frame, if all have the same.
    pub fn common_height(&self) -> Option<usize> {
        let height = self.frames.first()?.rows.len();
        self.frames.iter().all(|art| art.rows.len() == height).then_some(height)
    }
}

/// Whether a sprite is of the simple dialect, and the index of its header's first line.
///
/// Blank lines, comments and one line of anything, such as a title, may come before it.
pub fn recognise(text: &str) -> Option<(bool, usize)> {
    /// Enough lines to hold a header and a first frame.
    const AHEAD: usize = 400;
    let lines: Vec<_> = line::lines(text).take(AHEAD).collect();
    let is_filler = |text| line::is_blank(text) || line::is_comment(text);
    (0..lines.len()).filter(|&index| !is_filler(lines[index])).take(2).find_map(|start| {
        let is_keyed = tagged::starts(&lines[start..]);
        (is_keyed || simple::starts(&lines[start..])).then_some((!is_keyed, start))
    })
}
