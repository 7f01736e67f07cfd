//! The tagged dialect, and the legacy one, which is the same without tags or a footer.

use super::document::{Art, Dialect, Document, Slot};
use super::field::{Field, Key, first_word};
use super::{colour, line};
use crate::wording::did_you_mean;

pub const TAGS: [&str; 6] = ["<HEADER>", "</HEADER>", "<BODY>", "</BODY>", "<FOOTER>", "</FOOTER>"];
pub const HEADER: usize = 0;
pub const HEADER_END: usize = 1;
pub const BODY: usize = 2;
pub const BODY_END: usize = 3;
pub const FOOTER: usize = 4;
pub const FOOTER_END: usize = 5;

/// The index of the tag that a line stands for, whatever its case, spaces or kind of slash.
fn tag(text: &str) -> Option<usize> {
    let inside = text.trim_ascii().strip_prefix('<')?.strip_suffix('>')?.trim_ascii();
    let name = inside.trim_matches(['/', '\\']);
    let section = ["header", "body", "footer"].iter().position(|word| line::reads(name, word))?;
    Some(2 * section + usize::from(name.len() < inside.len()))
}

/// Whether `lines` open with a header of keys.
pub fn starts(lines: &[&str]) -> bool {
    let fields = || lines.iter().filter_map(|text| Field::keyed(text));
    let has = |key| fields().any(|field| field.key == key && field.meant().is_some());
    let sizes = Key::SIZES.into_iter().filter(|&key| has(key)).count();
    if tag(lines[0]) == Some(HEADER) {
        return sizes > 0 || (lines[0] == TAGS[HEADER] && lines.contains(&TAGS[BODY]));
    }
    let has_art = lines.iter().any(|text| line::reads(text, "end") || tag(text).is_some());
    let is_plain =
        |field: Field| line::is_integer(field.value) || colour::named(field.value).is_some();
    Field::keyed(lines[0]).is_some_and(is_plain)
        && if has_art { sizes > 1 } else { sizes == 3 && has_colour(lines) }
}

fn has_colour(lines: &[&str]) -> bool {
    lines.iter().take(5).filter_map(|text| Field::keyed(text)).any(|field| field.key == Key::Colour)
}

pub fn parse<'a>(document: &mut Document<'a>, text: &'a str, lines: &[&'a str]) {
    let mut parser = Parser { at: line::start(text, lines[0]), document, text, lines };
    parser.tag(HEADER);
    parser.header();
    parser.tag(HEADER_END);
    if let Some((count, BODY)) = parser.next_tag() {
        parser.strays(count);
    }
    parser.tag(BODY);
    parser.body();
    parser.footer();
    let has_tags = document.tags.iter().any(|slot| slot.line.is_some());
    document.dialect = if has_tags { Dialect::Tagged } else { Dialect::Legacy };
}

struct Parser<'a, 'b> {
    document: &'b mut Document<'a>,
    text: &'a str,
    /// The lines left.
    lines: &'b [&'a str],
    /// Where they start.
    at: usize,
}

impl<'a, 'b> Parser<'a, 'b> {
    fn take(&mut self, count: usize) -> &'b [&'a str] {
        let (taken, rest) = self.lines.split_at(count);
        self.lines = rest;
        self.at = taken.last().map_or(self.at, |last| line::after(self.text, last));
        taken
    }

    fn strays(&mut self, count: usize) {
        let lines = self.take(count);
        self.document.strays.extend(lines);
    }

    /// How many lines come before the next tag, and which it is.
    fn next_tag(&self) -> Option<(usize, usize)> {
        self.lines.iter().enumerate().find_map(|(count, text)| Some((count, tag(text)?)))
    }

    /// Takes a tag if it comes next. An opening tag that comes again stands for its closing one.
    fn tag(&mut self, wanted: usize) {
        let found = self.lines.first().and_then(|text| tag(text));
        let is_next = found.is_some_and(|found| found == wanted || found | 1 == wanted);
        let at = self.at;
        self.document.tags[wanted] = Slot { at, line: is_next.then(|| self.take(1)[0]) };
    }

    fn header(&mut self) {
        // The engine passes over any other tag on its way to the exact one.
        let exact = self.lines.iter().position(|&text| text == TAGS[HEADER_END]);
        let exact = exact.filter(|count| self.lines.get(count + 1) == Some(&TAGS[BODY]));
        let count = match exact.map(|count| (count, HEADER_END)).or(self.next_tag()) {
            Some((count, HEADER | HEADER_END | BODY)) => count,
            _ => self.untagged_header_length(),
        };
        let start = self.at;
        self.fields(count, &Key::ALL[..Key::Version as usize]);
        self.document.header = start..self.at;
    }

    /// With no tag to end it, a header runs as far as its last new key.
    fn untagged_header_length(&self) -> usize {
        let (mut length, mut found) = (0, [false; Key::ALL.len()]);
        for (index, text) in self.lines.iter().enumerate() {
            match Field::keyed(text) {
                Some(field) if !found[field.key as usize] => {
                    found[field.key as usize] = true;
                    length = index + 1;
                }
                None if text.is_empty()
                    || (line::is_comment(text) && !found[Key::Height as usize]) => {}
                _ => break,
            }
        }
        length
    }

    fn fields(&mut self, count: usize, keys: &[Key]) {
        for &text in self.take(count) {
            let misspelt = || {
                let word =
                    did_you_mean(first_word(text).trim(), keys.iter().map(|key| key.word()))?;
                Some(Field::meaning(*keys.iter().find(|key| key.word() == word)?, text))
            };
            match Field::keyed(text).filter(|field| keys.contains(&field.key)).or_else(misspelt) {
                Some(field) => self.document.fields.push(field),
                None if text.is_empty() => self.document.strays.push(text),
                None => self.document.unknown.push(text),
            }
        }
    }

    fn body(&mut self) {
        self.document.body = self.at;
        let [width, height] = [Key::Width, Key::Height].map(|key| self.document.size(key));
        let mut runs = Vec::new();
        loop {
            // A row may read `end`, if it has a row's width and the frame ends where it should.
            let is_whole = height.and_then(|height| self.lines.get(height)) == Some(&"end");
            let is_art = |index, text: &str| {
                is_whole
                    && Some(index) < height
                    && Some(text.len()) == width
                    && text != TAGS[BODY_END]
            };
            let is_stop =
                |text| line::reads(text, "end") || line::reads(text, "eof") || tag(text).is_some();
            let mut lines = self.lines.iter().enumerate();
            let count = lines.position(|(index, text)| is_stop(text) && !is_art(index, text));
            let (rows, rest) = self.lines.split_at(count.unwrap_or(self.lines.len()));
            if rest.first().is_some_and(|text| line::reads(text, "end")) {
                runs.push((rows, Some(rest[0])));
                self.take(rows.len() + 1);
                continue;
            }
            let is_spare = |text| line::is_blank(text) || is_version(text);
            if !rows.iter().all(|text| is_spare(text)) {
                let used = rows.iter().rposition(|text| !text.is_empty() && !is_version(text));
                runs.push((self.take(used.map_or(0, |last| last + 1)), None));
            }
            break;
        }
        let lacks_ends = Some(runs.len()) < self.document.size(Key::Frames);
        for (rows, end) in runs {
            self.frames(rows, end, height, lacks_ends);
        }
    }

    /// Adds the rows between two `end` lines: one frame, or several if `end` lines are lacking.
    fn frames(
        &mut self,
        lines: &[&'a str],
        end: Option<&'a str>,
        height: Option<usize>,
        lacks_ends: bool,
    ) {
        let Document { frames, strays, .. } = &mut *self.document;
        let filled = lines.iter().filter(|text| !text.is_empty()).count();
        // An empty line is a row stripped of its spaces, unless the frame is whole without it.
        let keeps_empty = Some(filled) != height && (filled > 0 || Some(lines.len()) == height);
        let mut rows = Vec::new();
        for &text in lines {
            if keeps_empty || !text.is_empty() { &mut rows } else { &mut *strays }.push(text);
        }
        if rows.is_empty() {
            return strays.extend(end);
        }
        let height = height.filter(|height| lacks_ends && rows.len() % height == 0);
        let mut chunks = rows.chunks(height.unwrap_or(rows.len())).peekable();
        while let Some(rows) = chunks.next() {
            frames.push(Art { rows: rows.to_vec(), end: end.filter(|_| chunks.peek().is_none()) });
        }
    }

    fn footer(&mut self) {
        let filled = self.lines.iter().position(|text| !line::is_blank(text));
        if let Some(count) = filled.filter(|&count| line::reads(self.lines[count], "eof")) {
            self.strays(count);
            self.document.eof = Some(self.take(1)[0]);
        }
        if let Some((count, BODY | BODY_END)) = self.next_tag() {
            self.strays(count);
        }
        self.tag(BODY_END);
        if let Some((count, FOOTER)) = self.next_tag() {
            self.strays(count);
        }
        self.tag(FOOTER);
        let exact = self.lines.iter().position(|&text| text == TAGS[FOOTER_END]);
        let count = match exact.map(|count| (count, FOOTER_END)).or(self.next_tag()) {
            Some((count, FOOTER | FOOTER_END)) => count,
            _ => self.lines.iter().position(|text| is_version(text)).map_or(0, |last| last + 1),
        };
        self.fields(count, &[Key::Version]);
        self.tag(FOOTER_END);
        self.document.unread = &self.text[self.at..];
    }
}

fn is_version(text: &str) -> bool {
    Field::keyed(text)
        .is_some_and(|field| field.key == Key::Version && line::is_integer(field.value))
}
