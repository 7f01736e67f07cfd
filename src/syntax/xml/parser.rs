//! The state of reading one file, and the way in.

use super::fault::{Fault, LimitExceeded};
use super::strict::StrictXmlNote;
use super::{Attribute, Document};
use crate::model::{Span, limits};
use quick_xml::events::attributes::Attributes;
use std::borrow::Cow;

/// Errors and notes past this many wait until the earlier ones are fixed.
pub const MOST_PROBLEMS: usize = limits::FRAMES;

#[derive(Default)]
pub struct Parser<'a> {
    pub text: &'a str,
    pub at: usize,
    pub document: Document<'a>,
    pub faults: Vec<(Fault<'a>, Span)>,
    pub strict_notes: Vec<(StrictXmlNote, Span)>,
    pub excess: Option<LimitExceeded>,
    /// Each open element's index, and the depth of the closed elements inside it.
    pub open: Vec<(usize, usize)>,
    /// Endings such as `-->` that the rest of the text is known to lack.
    pub lacking: Vec<&'static str>,
    pub failed_searches: usize,
    /// Whether text comes before the tag being read. It may be a tag that has lost its `<`.
    pub follows_text: bool,
}

impl<'a> Parser<'a> {
    /// Reads `text`, stopping past `most` elements.
    pub fn run(text: &'a str, most: usize) -> Self {
        let mut parser = Self { text, ..Self::default() };
        if parser.read_well_formed(most).is_some() {
            return parser;
        }
        #[cfg(feature = "all-formats")]
        return Self::recover(text, most);
        // Finding no sprite, the element fetches the build that can recover.
        #[cfg(not(feature = "all-formats"))]
        return Self::default();
    }

    pub fn strict_note(&mut self, strict_note: StrictXmlNote, span: Span) {
        if cfg!(feature = "editor") && self.strict_notes.len() < MOST_PROBLEMS {
            self.strict_notes.push((strict_note, span));
        }
    }
}

/// The attribute that `text` starts with.
pub fn split(text: &str) -> Option<Attribute<'_>> {
    borrowed(Attributes::new(text, 0).with_checks(false).next()?.ok()?)
}

pub fn borrowed(attribute: quick_xml::events::attributes::Attribute<'_>) -> Option<Attribute<'_>> {
    match attribute.value {
        Cow::Borrowed(raw) => Some(Attribute { name: attribute.key.into_inner(), raw }),
        Cow::Owned(_) => None,
    }
}

/// The length of the name that `text` starts with. Haxe allows only ASCII in one.
pub fn name_length(text: &str) -> usize {
    let in_name =
        |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b':' | b'.' | b'_' | b'-');
    text.bytes().take_while(in_name).count()
}

/// The length of the white space that `text` starts with.
pub fn space_length(text: &str) -> usize {
    text.bytes().take_while(is_space).count()
}

/// The length of the white space that `text` ends with.
pub fn trailing_space(text: &str) -> usize {
    text.bytes().rev().take_while(is_space).count()
}

pub fn is_space(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r' | b'\n')
}
