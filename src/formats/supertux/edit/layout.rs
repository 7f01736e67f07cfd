//! Puts items into lists and takes them out, as the file's author would have.

use super::super::reading::{indent, removal, separator};
use super::super::syntax::Field;
use crate::files::Source;
use crate::model::{Patch, Span};

/// A string as the game reads it.
pub fn literal(text: &str) -> String {
    ["\"", &text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"), "\""].concat()
}

/// Inserts `text`, which starts with its separator, after an item and any comment on that.
pub fn after(source: &Source, item: &Span, text: String) -> Patch {
    let rest = source.text[item.end..].split(['\r', '\n']).next().unwrap_or_default();
    let has_comment = rest.trim_start().starts_with(';') && text.starts_with(['\r', '\n']);
    let at = item.end + if has_comment { rest.len() } else { 0 };
    Patch::new(at..at, text)
}

/// Gives an action a field that it lacks, above the field that gives it its frames.
pub fn add_field(source: &Source, list: Field, frames: Option<Field>, text: &str) -> Patch {
    match (frames, list.values.last()) {
        (Some(Field { span, .. }), _) => {
            Patch::new(span.start..span.start, [text, &separator(source, span.start)].concat())
        }
        (None, Some(last)) => after(source, &last.span, separator(source, last.span.start) + text),
        (None, None) => after(source, list.key_span, [" ", text].concat()),
    }
}

/// Takes out the item at `index`, with the space that parted it from its neighbour.
pub fn remove_item(source: &Source, list: Field, index: usize) -> Patch {
    let span = &list.values[index].span;
    let text = &source.text;
    let before = index.checked_sub(1).map(|previous| list.values[previous].span.end);
    let next = list.values.get(index + 1).map(|next| next.span.start);
    let is_bare = |gap: Span| text[gap].trim().is_empty();
    let has_comment = text[span.end..].trim_start_matches([' ', '\t']).starts_with(';');
    match (before, next) {
        (Some(end), _) if is_bare(end..span.start) && !has_comment => Patch::new(end..span.end, ""),
        (_, Some(start)) if is_bare(span.end..start) => Patch::new(span.start..start, ""),
        _ => removal(text, span),
    }
}

/// What goes before another entry of a list such as `images`: a space if that is what parts
/// them now, else a new line that sets it under the last.
pub fn entry_separator(source: &Source, list: Field) -> String {
    let Some(last) = list.values.last() else { return " ".into() };
    let start = last.span.start;
    if list.values.len() > 1 || indent(&source.text, start).is_some() {
        return separator(source, start);
    }
    match indent(&source.text, list.span.start) {
        Some(blanks) => [source.newline(), blanks, &" ".repeat(start - list.span.start)].concat(),
        None => " ".into(),
    }
}

/// How a new action is laid out.
pub struct Style {
    /// What parts it from the action before.
    pub above: String,
    /// What goes before each of its fields.
    pub inside: String,
}

impl Style {
    /// That of an action in the file.
    pub fn like(source: &Source, action: Field) -> Self {
        let own = separator(source, action.span.start);
        let inside = action.values.last().map(|last| separator(source, last.span.start));
        let gap = if own == " " { "" } else { source.newline() };
        Self { above: [gap, &own].concat(), inside: inside.unwrap_or(" ".into()) }
    }

    pub fn action(&self, fields: &[String]) -> String {
        let fields = fields.iter().flat_map(|field| [&*self.inside, field]);
        [&*self.above, "(action"].into_iter().chain(fields).chain([")"]).collect()
    }

    /// An `images` field, with one path to a line.
    pub fn images(&self, paths: impl Iterator<Item = String>) -> String {
        let under = if self.inside == " " { "" } else { "        " };
        let literals: Vec<_> = paths.map(|path| literal(&path)).collect();
        format!("(images {})", literals.join(&[&self.inside, under].concat()))
    }
}
