//! Changes to XML elements that keep the layout around them.

use super::gap_before;
use crate::files::Source;
use crate::model::{Patch, Span};
use crate::syntax::xml::Element;

/// Gives an attribute this text, adding it after the last if it is not there.
pub fn set(source: &Source, element: Element, name: &str, text: &str) -> Patch {
    if let Some(attribute) = element.attribute(name) {
        return Patch::new(source.span_of(attribute.raw), text);
    }
    let (at, quote) = match element.attributes().last().map(|it| source.span_of(it.raw).end) {
        Some(end) => (end + 1, source.text.get(end..=end).unwrap_or("\"")),
        None => (source.span_of(element.name()).end, "\""),
    };
    Patch::new(at..at, format!(" {name}={quote}{text}{quote}"))
}

/// All of an element, with its children and its closing tag.
pub fn extent(source: &Source, element: Element) -> Span {
    let name_end = element.closing_name().map(|name| source.span_of(name).end);
    let end = name_end.and_then(|at| Some(at + source.text[at..].find('>')? + 1));
    element.span().start..end.unwrap_or(element.span().end)
}

/// Removes an element with the line break before it.
pub fn remove(source: &Source, element: Element) -> Patch {
    let span = extent(source, element);
    Patch::new(span.start - line_start(source, element).len()..span.end, "")
}

/// Puts text on a line of its own, before or after an element.
pub fn insert(source: &Source, element: Element, is_after: bool, text: &str) -> Patch {
    let (span, gap) = (extent(source, element), line_start(source, element));
    match is_after {
        true => Patch::new(span.end..span.end, [gap, text].concat()),
        false => Patch::new(span.start..span.start, [text, gap].concat()),
    }
}

/// Adds elements at the end of the root.
pub fn append(source: &Source, root: Element, texts: &[String]) -> Vec<Patch> {
    if let Some(last) = root.children().last() {
        return texts.iter().map(|text| insert(source, last, true, text)).collect();
    }
    let (newline, end) = (source.newline(), root.span().end);
    let lines: String = texts.iter().flat_map(|text| [newline, "\t", text]).collect();
    vec![match root.closing_name() {
        Some(_) if source.text[end..].starts_with('<') => Patch::new(end..end, lines + newline),
        Some(_) => Patch::new(end..end, lines),
        None => Patch::new(end - 2..end, format!(">{lines}{newline}</{}>", root.name())),
    }]
}

/// The last line break before an element, and its indentation.
fn line_start<'a>(source: &'a Source, element: Element) -> &'a str {
    let gap = gap_before(source, element.span().start);
    &gap[gap.rfind(source.newline()).unwrap_or(0)..]
}
