//! What v4.22 makes of a file. It gets an error if, and only if, the engine refuses it.

mod counts;
mod header;
mod layout;
mod rows;

use super::document::{Dialect, Document};
use super::line;
use super::settings::Settings;
use crate::files::Source;
use crate::formats::Reader;
use crate::model::{Diagnostic, Patch, Span};
use crate::wording::quoted;

pub fn all(reader: &mut Reader, source: &Source, document: &Document, settings: &Settings) {
    let mut check = Check { reader, source, document, settings, newline: source.newline() };
    if document.dialect == Dialect::Legacy {
        return check.legacy();
    }
    check.encoding();
    check.strays();
    if document.dialect == Dialect::Tagged {
        check.tags();
        check.ends();
        check.keys();
        check.transparency();
        check.version();
    } else {
        check.header_order();
    }
    check.sizes();
    check.slowdown();
    check.colour();
    check.counts();
    check.rows();
}

struct Check<'a, 'r> {
    reader: &'a mut Reader<'r>,
    source: &'a Source,
    document: &'a Document<'a>,
    settings: &'a Settings,
    newline: &'static str,
}

impl Check<'_, '_> {
    fn report(&mut self, diagnostic: Diagnostic) {
        self.reader.report(diagnostic);
    }

    fn span(&self, part: &str) -> Span {
        self.source.span_of(part)
    }

    /// Where the line after `text` starts.
    fn after(&self, text: &str) -> usize {
        line::after(&self.source.text, text)
    }

    /// Adds whole lines at the start of a line, or at the end of the file.
    fn insertion(&self, at: usize, lines: &[&str]) -> Patch {
        let is_open = at > 0 && !self.source.text[..at].ends_with(['\r', '\n']);
        let before = if is_open { self.newline } else { "" };
        Patch::new(at..at, [before, &lines.join(self.newline), self.newline].concat())
    }

    /// Removes a line, with its end.
    fn removal(&self, text: &str) -> Patch {
        Patch::new(self.span(text).start..self.after(text), "")
    }
}

/// An error, whose message goes on to say what the game does.
fn refusal(code: &'static str, span: Span, fault: &str) -> Diagnostic {
    Diagnostic::error(code, span, [fault, ", so the game will not load the sprite"].concat())
}

/// Text in quotes, with spaces as `·` and tabs as `→`. Long text keeps its end.
fn shown(text: &str) -> String {
    const MOST: usize = 40;
    let cut = text.char_indices().rev().nth(MOST - 1).map_or(0, |(at, _)| at);
    let visible = text[cut..].replace(' ', "·").replace('\t', "→").replace(char::is_control, "�");
    quoted(&[if cut > 0 { "…" } else { "" }, &visible].concat())
}
