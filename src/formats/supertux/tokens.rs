//! Cuts text into tokens by the game's lexical rules, and carries on past what breaks them.

use super::reading::{REFUSED, SpriteReader};
use crate::files::path;
use crate::model::{Diagnostic, Fix, Span, codes, limits};
use crate::syntax::sexpr::words::{Word, classify, ends_word, fits, is_space, word};
use crate::wording::quoted;

/// Spaces that come with text pasted from a web page. The game takes them for letters.
const ODD_SPACES: [char; 4] = ['\u{A0}', '\u{200B}', '\u{3000}', '\u{FEFF}'];

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Open,
    Close,
    Symbol,
    String,
    Integer,
    Real,
    Boolean(bool),
    /// A value that has been reported as unreadable.
    Broken,
}

#[derive(Clone)]
pub struct Token<'t> {
    pub kind: Kind,
    /// Empty if the token is missing from the file and has been assumed.
    pub span: Span,
    /// As written, but without a string's quotes.
    pub text: &'t str,
}

/// The key of the list that a text starts with.
pub fn first_key(text: &str) -> Option<&str> {
    fn skip_blanks(mut text: &str) -> &str {
        while let Some(comment) = text.trim_start().strip_prefix(';') {
            text = comment.trim_start_matches(|c| c != '\n' && c != '\r');
        }
        text.trim_start()
    }
    Some(word(skip_blanks(skip_blanks(text).strip_prefix('(')?)))
}

/// The file's tokens, and whether they were all as the game wants them. `None` past a limit.
pub fn scan<'t>(reading: &mut SpriteReader<'t, '_>) -> Option<(Vec<Token<'t>>, bool)> {
    let text = reading.source.text.as_str();
    let last_newline = text.rfind('\n');
    let mut scanner =
        Scanner { reading, text, tokens: Vec::new(), last_newline, next_quote: 0, sound: true };
    let (mut at, mut frames) = (0, 0);
    for _ in 0..=limits::TOKENS {
        let Some(blanks) = text.as_bytes()[at..].iter().position(|&byte| !is_space(byte)) else {
            return Some((scanner.tokens, scanner.sound));
        };
        let count = scanner.tokens.len();
        at = scanner.step(at + blanks);
        // A string that follows a string is a frame, so far too many show before any tree is built.
        if let [before, new] = &scanner.tokens[count.saturating_sub(1)..]
            && (before.kind, new.kind) == (Kind::String, Kind::String)
        {
            frames += 1;
            scanner.reading.allows_frames(frames, new.span.clone()).then_some(())?;
        }
    }
    let message =
        format!("the file has more than the limit of {} brackets and values", limits::TOKENS);
    reading.report(Diagnostic::error(codes::LIMIT_FILE_SIZE, at..at, message));
    None
}

struct Scanner<'s, 't, 'a> {
    reading: &'s mut SpriteReader<'t, 'a>,
    text: &'t str,
    tokens: Vec<Token<'t>>,
    last_newline: Option<usize>,
    /// Where the last search for a closing quote ended, so that no text is searched twice.
    next_quote: usize,
    sound: bool,
}

/// Each method takes where its token starts, and returns where the next may.
impl Scanner<'_, '_, '_> {
    fn step(&mut self, at: usize) -> usize {
        match &self.text.as_bytes()[at..] {
            [b'(', ..] => self.push(Kind::Open, at..at + 1),
            [b'#', b'(', ..] => self.push(Kind::Open, at..at + 2),
            [b')', ..] => self.push(Kind::Close, at..at + 1),
            [b';', ..] => self.comment(at),
            [b'"', ..] => self.string(at),
            [b'/', b'/', ..] => self.foreign_comment(at..at + 2),
            [b'#', b' ' | b'#', ..] => self.foreign_comment(at..at + 1),
            [b'#', ..] => self.constant(at),
            _ => self.bare_word(at),
        }
    }

    fn push(&mut self, kind: Kind, span: Span) -> usize {
        self.tokens.push(Token { kind, span: span.clone(), text: &self.text[span.clone()] });
        span.end
    }

    fn push_string(&mut self, span: Span, content: Span) -> usize {
        let text = &self.text[content];
        self.tokens.push(Token { kind: Kind::String, span: span.clone(), text });
        span.end
    }

    fn report(&mut self, diagnostic: Diagnostic) {
        self.sound = false;
        self.reading.report(diagnostic);
    }

    fn line_end(&self, at: usize) -> usize {
        self.text[at..].find(['\n', '\r']).map_or(self.text.len(), |length| at + length)
    }

    fn comment(&mut self, at: usize) -> usize {
        // Only a line feed ends a comment, and both releases wait for one for ever.
        if self.last_newline > Some(at) {
            return at + self.text[at..].find('\n').unwrap_or(1);
        }
        let end = self.line_end(at);
        let crlf = self.last_newline.is_some_and(|last| self.text[..last].ends_with('\r'));
        let message = "no line break follows this comment, so the game freezes while loading";
        self.report(
            Diagnostic::error(codes::SUPERTUX_FINAL_COMMENT, at..end, message)
                .help("end the comment with a line break (LF or CRLF)")
                .fix(|| {
                    let after = end + usize::from(end < self.text.len());
                    let newline = if crlf && after == end { "\r\n" } else { "\n" };
                    Fix::replace("Add a line break", after..after, newline)
                }),
        );
        end
    }

    fn foreign_comment(&mut self, mark: Span) -> usize {
        let message = format!("{} does not start a comment, {REFUSED}", &self.text[mark.clone()]);
        self.report(
            Diagnostic::error(codes::SUPERTUX_COMMENT_MARK, mark.clone(), message)
                .help("start comments with a semicolon")
                .fix(|| Fix::replace("Use a semicolon", mark.clone(), ";")),
        );
        self.line_end(mark.end)
    }

    fn string(&mut self, at: usize) -> usize {
        let bytes = self.text.as_bytes();
        if self.next_quote <= at {
            let mut end = at + 1;
            while bytes.get(end).is_some_and(|&byte| byte != b'"') {
                end += if bytes[end] == b'\\' { 2 } else { 1 };
            }
            self.next_quote = end.min(bytes.len());
        }
        // A quote with a blank before it and a word after it opens the next string.
        let end = self.next_quote;
        let opens = is_space(bytes[end - 1]) && bytes.get(end + 1).is_some_and(|&b| !ends_word(b));
        if end < bytes.len() && !opens {
            return self.push_string(at..end + 1, at + 1..end);
        }
        let rest = &self.text[at + 1..end];
        let content = rest[..rest.find([')', ';', '\n', '\r']).unwrap_or(rest.len())].trim_end();
        // In a region, numbers follow the file name.
        let name = content.trim_end_matches(|c: char| c == ' ' || c.is_ascii_digit());
        let content = if path::is_image(name) { name } else { content };
        let end = at + 1 + content.len();
        let certain = !content.is_empty() && !content.contains([' ', '\t', '(', '\\', '”']);
        self.missing_quote(at..end, "closing", certain.then_some(end));
        self.push_string(at..end, at + 1..end)
    }

    fn missing_quote(&mut self, span: Span, which: &str, place: Option<usize>) {
        let message = format!("this text has no {which} quote, {REFUSED}");
        self.report(
            Diagnostic::error(codes::SUPERTUX_MISSING_QUOTE, span, message)
                .help("put a straight double quote at each end")
                .fix(|| place.map(|at| Fix::replace("Add the quote", at..at, "\""))),
        );
    }

    fn constant(&mut self, at: usize) -> usize {
        let rest =
            self.text[at + 1..].trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
        let span = at..self.text.len() - rest.len();
        let written = &self.text[span.clone()];
        let (kind, meant) = match written.to_ascii_lowercase().as_str() {
            "#t" | "#true" => (Kind::Boolean(true), Some("#t")),
            "#f" | "#false" => (Kind::Boolean(false), Some("#f")),
            _ => (Kind::Broken, None),
        };
        if meant != Some(written) {
            let message = format!("{} is neither #t nor #f, {REFUSED}", quoted(written));
            self.report(
                Diagnostic::error(codes::SUPERTUX_UNKNOWN_CONSTANT, span.clone(), message)
                    .help("write #t for yes and #f for no; comments start with a semicolon")
                    .fix(|| meant.map(|m| Fix::replace(format!("Write {m}"), span.clone(), m))),
            );
        }
        self.push(kind, span)
    }

    fn bare_word(&mut self, at: usize) -> usize {
        if let Some(rest) = self.text[at..].strip_prefix(ODD_SPACES) {
            let span = at..self.text.len() - rest.trim_start_matches(ODD_SPACES).len();
            let message = format!("this looks blank but is not an ordinary space, {REFUSED}");
            let spaces = || self.text[span.clone()].replace(ODD_SPACES, " ");
            self.report(
                Diagnostic::error(codes::SUPERTUX_ODD_SPACE, span.clone(), message)
                    .help("type it again; these characters come from text copied from a web page")
                    .fix(|| Fix::replace("Use ordinary spaces", span.clone(), spaces())),
            );
            return span.end;
        }
        let word = word(&self.text[at..]);
        let span = at..at + word.len();
        let is_key = |back: usize| {
            let before = self.tokens.len().checked_sub(back + 1);
            before.is_none_or(|index| self.tokens[index].kind == Kind::Open)
        };
        if !is_key(0)
            && let [b'"', next, ..] = self.text.as_bytes()[span.end..]
            && (is_space(next) || next == b')')
        {
            let whole = is_key(1) || self.tokens.last().is_some_and(|t| t.kind == Kind::String);
            // In `""a.png"` a quote is doubled, not missing.
            let whole = whole && !self.text[..at].ends_with('"');
            self.missing_quote(
                at..span.end + 1,
                "opening",
                (whole && word.is_ascii()).then_some(at),
            );
            return self.push_string(at..span.end + 1, span);
        }
        match classify(word) {
            Word::Symbol if word == "." => {
                let message = format!("there is a dot on its own here, {REFUSED}");
                let error = Diagnostic::error(codes::SUPERTUX_DOTTED_PAIR, span.clone(), message);
                self.report(error.help("remove the dot"));
                span.end
            }
            Word::Symbol => self.push(Kind::Symbol, span),
            Word::Integer if fits(word, Word::Integer) => self.push(Kind::Integer, span),
            Word::Real if fits(word, Word::Real) => self.push(Kind::Real, span),
            _ => {
                let message =
                    format!("{} is not a number in the game's range, {REFUSED}", quoted(word));
                let error = Diagnostic::error(codes::SUPERTUX_NUMBER_RANGE, span.clone(), message);
                self.report(error.help("write a number between -2147483648 and 2147483647"));
                self.push(Kind::Broken, span)
            }
        }
    }
}
