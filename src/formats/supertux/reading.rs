//! One file being read, and where its diagnostics go.

use crate::files::Source;
use crate::formats::reader::Reader;
use crate::model::{Diagnostic, Patch, Span, codes, limits};

/// What a syntax error leads to.
pub const REFUSED: &str = "so the game cannot load the file";
/// What an error inside an action leads to.
pub const STOPS: &str = "so the game stops loading the sprite here";

/// A `.sprite` or `.surface` file, with the reader of the sprite that it belongs to.
pub struct SpriteReader<'r, 'a> {
    pub reader: &'r mut Reader<'a>,
    pub source: &'r Source,
}

impl<'r> SpriteReader<'r, '_> {
    /// Records an error in this file.
    pub fn report(&mut self, diagnostic: Diagnostic) {
        self.reader.report(diagnostic.in_file(&self.source.path));
    }

    /// Records a warning or a note in this file. The player build leaves these out.
    #[inline(always)]
    pub fn lint(&mut self, diagnostic: impl FnOnce() -> Diagnostic) {
        self.reader.lint(|| diagnostic().in_file(&self.source.path));
    }

    /// As [`Reader::allows_frames`], for a span in this file.
    pub fn allows_frames(&mut self, count: usize, span: Span) -> bool {
        if count > limits::FRAMES {
            self.report(Reader::too_many_frames(span));
        }
        count <= limits::FRAMES
    }

    /// Whether nesting may go `depth` deep. If not, reports that at `span`.
    pub fn allows_depth(&mut self, depth: usize, span: Span) -> bool {
        if depth > limits::NESTING {
            let message =
                format!("things are nested deeper than the limit of {} levels", limits::NESTING);
            self.report(Diagnostic::error(codes::LIMIT_NESTING, span, message));
        }
        depth <= limits::NESTING
    }

    /// The text of a span, as written.
    pub fn text(&self, span: &Span) -> &'r str {
        &self.source.text[span.clone()]
    }
}

/// The blanks before `at`, if nothing else precedes it on its line.
pub fn indent(text: &str, at: usize) -> Option<&str> {
    const DEEPEST: usize = 200;
    let blanks =
        text[..at].bytes().rev().take(DEEPEST).take_while(|byte| matches!(byte, b' ' | b'\t'));
    let before = &text[..at - blanks.count()];
    (before.is_empty() || before.ends_with(['\n', '\r'])).then(|| &text[before.len()..at])
}

/// What parts the item at `at` from the one before: a line break and its indent, or a space.
pub fn separator(source: &Source, at: usize) -> String {
    indent(&source.text, at).map_or(" ".into(), |blanks| [source.newline(), blanks].concat())
}

/// Removes a span, with its line if nothing else is on it.
pub fn removal(text: &str, span: &Span) -> Patch {
    let rest = text[span.end..].trim_start_matches([' ', '\t']);
    let next_line = rest.strip_prefix("\r\n").or(rest.strip_prefix('\n'));
    let span = match (indent(text, span.start), next_line) {
        (Some(blanks), Some(next)) => span.start - blanks.len()..text.len() - next.len(),
        (Some(_), None) => span.clone(),
        (None, _) => text[..span.start].trim_end_matches([' ', '\t']).len()..span.end,
    };
    Patch::new(span, "")
}
