//! Reads the small JSON and XML files of a mod. A broken one gets one error.

use super::follower::Name;
use crate::files::Source;
use crate::formats::reader::Reader;
use crate::model::{Diagnostic, Severity, codes};
use crate::syntax::{Sink, json, xml};

/// Keeps the first error that a parser finds.
#[derive(Default)]
pub struct FirstError(pub Option<Diagnostic>);

impl Sink for FirstError {
    fn add(&mut self, new: Diagnostic) {
        let is_earlier = |old: &Diagnostic| old.span.start <= new.span.start;
        if new.severity == Severity::Error && !self.0.as_ref().is_some_and(is_earlier) {
            self.0 = Some(new);
        }
    }
}

impl FirstError {
    /// Reports the error, and gives whether there was none.
    fn report(self, reader: &mut Reader) -> bool {
        let Some(error) = self.0 else { return true };
        reader.links().is_unknown = true;
        reader.report(error);
        false
    }
}

/// A file that the game reads with a strict parser.
pub fn json<'a>(reader: &mut Reader, source: &'a Source) -> Option<json::Document<'a>> {
    let mut first = FirstError::default();
    let document = json::Document::read(&mut first, source);
    if first.0.is_none() && document.as_ref().is_some_and(|it| it.root().is_none()) {
        first.add(empty());
    }
    first.report(reader).then_some(document)?
}

/// A file that Psych reads with TJSON, which takes comments and any number of commas.
pub fn lenient_json<'a>(reader: &mut Reader, source: &'a Source) -> Option<json::Document<'a>> {
    let document = json::Document::read(&mut FirstError::default(), source);
    document.filter(|it| !it.is_damaged && it.root().is_some()).or_else(|| json(reader, source))
}

pub fn xml<'a>(reader: &mut Reader, source: &'a Source) -> Option<xml::Document<'a>> {
    let mut first = FirstError::default();
    let document = xml::Document::read(&mut first, source);
    if first.0.is_none() && document.as_ref().is_some_and(|it| it.root().is_none()) {
        first.add(empty());
    }
    first.report(reader).then_some(document)?
}

fn empty() -> Diagnostic {
    Diagnostic::error(
        codes::FILE_DAMAGED,
        0..0,
        "the file holds no data, so the game cannot load it",
    )
    .help("restore it from a copy, or save it again")
}

/// A JSON string that is not empty.
pub fn string(value: Option<json::Value>) -> Option<Name> {
    let text = value?.string().filter(|it| !it.is_empty())?;
    Some(Name { text: text.into(), span: value?.inner_span() })
}

/// The values of a JSON array.
pub fn items<'a>(value: Option<json::Value<'a>>) -> impl Iterator<Item = json::Value<'a>> {
    value.into_iter().flat_map(json::Value::items)
}

/// An XML attribute that is not empty.
pub fn attribute(source: &Source, element: xml::Element, name: &str) -> Option<Name> {
    let attribute = element.attribute(name).filter(|it| !it.raw.is_empty())?;
    Some(Name { text: attribute.value().into(), span: source.span_of(attribute.raw) })
}

/// A part of an XML file's text, trimmed and with its entities decoded.
pub fn xml_text(source: &Source, part: &str) -> Name {
    let raw = part.trim();
    Name { text: xml::Attribute { name: "", raw }.value().into(), span: source.span_of(raw) }
}
