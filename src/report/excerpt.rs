//! The lines around a span, made fit for a terminal.

use crate::files::Source;
use crate::model::Span;

/// A span of more lines than this is shown by its first.
const MOST_LINES: usize = 6;
/// Bytes kept before a span, of each line in it, and after it. A minified file is one line.
const MOST_BYTES: usize = 240;

pub struct Excerpt {
    /// Whole lines parted by LF, unless they were too long.
    pub text: String,
    /// The number of the first line.
    pub line: usize,
    /// Where the span is in `text`.
    pub span: Span,
    /// Whether `span` holds all that was asked for.
    pub is_whole: bool,
}

impl Excerpt {
    pub fn of(source: &Source, span: &Span) -> Self {
        let text = &source.text;
        let start = text.floor_char_boundary(span.start);
        let asked = text.floor_char_boundary(span.end).max(start);
        let line = source.line(start);
        let line_start = source.line_starts()[line - 1];
        // The end of the line that `at` is on, looking no further than can be shown.
        let line_end = |at: usize| {
            let rest = &text[at..text.floor_char_boundary(at + MOST_BYTES)];
            at + rest.find(['\r', '\n']).unwrap_or(rest.len())
        };
        let is_long = source.line(asked) - line >= MOST_LINES
            || text[start..asked].split(['\r', '\n']).any(|part| part.len() > MOST_BYTES);
        let end = if is_long { line_end(start) } else { asked };
        let from = text.ceil_char_boundary(start.saturating_sub(MOST_BYTES)).max(line_start);
        let to = line_end(end);

        let mut shown = String::from(if from > line_start { "…" } else { "" });
        shown += &visible(&text[from..start]);
        let marked = shown.len();
        shown += &with_edges_dotted(&visible(&text[start..end]));
        let span = marked..shown.len();
        shown += &visible(&text[end..to]);
        if to < text.len() && !text[to..].starts_with(['\r', '\n']) {
            shown.push('…');
        }
        Self { text: shown, line, span, is_whole: end == asked }
    }
}

/// Text whose lines end in LF, with nothing else in it that a terminal would obey.
pub fn visible(text: &str) -> String {
    let lines = text.replace("\r\n", "\n").replace('\r', "\n");
    lines.chars().map(|c| if matches!(c, '\n' | '\t') { c } else { harmless(c) }).collect()
}

/// Text on one line, with nothing in it that a terminal would obey.
pub fn inline(text: &str) -> String {
    text.chars().map(harmless).collect()
}

fn harmless(character: char) -> char {
    const CONTROL_PICTURES: u32 = 0x2400;
    match character {
        '\0'..' ' => char::from_u32(CONTROL_PICTURES + u32::from(character)).unwrap_or('?'),
        // The other controls, and those that reverse the direction of text.
        '\u{7F}'..='\u{9F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => '\u{FFFD}',
        _ => character,
    }
}

/// Shows the spaces at either end of one line as `·`, since they may be the very fault.
fn with_edges_dotted(text: &str) -> String {
    if text.contains('\n') {
        return text.into();
    }
    let rest = text.trim_start_matches(' ');
    let middle = rest.trim_end_matches(' ');
    let [before, after] = [text.len() - rest.len(), rest.len() - middle.len()];
    [&"·".repeat(before), middle, &"·".repeat(after)].concat()
}
