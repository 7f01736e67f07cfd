//! Checks of each row of art. The engine counts bytes, not characters.

use super::{Check, refusal, shown};
use crate::formats::dragonfly::field::Key;
use crate::model::{Diagnostic, Fix, Patch, Span, codes};
use crate::wording::{counted, quoted};

const NO_BREAK_SPACE: char = '\u{A0}';

impl Check<'_, '_> {
    /// The length of every row in bytes, if all have the same and are not empty.
    pub fn common_width(&self) -> Option<usize> {
        let mut lengths = self.document.rows().map(|row| self.source.saved_length(self.span(row)));
        let first = lengths.next().filter(|&length| length > 0)?;
        lengths.all(|length| length == first).then_some(first)
    }

    pub fn rows(&mut self) {
        let document = self.document;
        let stated = document.size(Key::Width).unwrap_or(usize::MAX);
        // Such a row has an error of its own.
        let is_told = |row: &&str| has_only_odd_spaces(row) && row.len() > stated;
        document.rows().filter(|row| !is_told(row)).for_each(|row| self.characters(row));
        let Some((field, width)) = document.meant(Key::Width).zip(document.size(Key::Width)) else {
            return;
        };
        let common = self.common_width();
        let loses_art =
            || document.rows().any(|row| row.is_ascii() && !self.is_unseen(excess(row, width)));
        if let Some(drawn) = common.filter(|&drawn| drawn > width && loses_art()) {
            let fault = format!("the width is {width} but every row has {drawn} characters");
            let error = refusal(codes::DRAGONFLY_WIDTH, self.span(field.line), &fault);
            let fix = self.setting(field, drawn);
            return self.report(error.help(format!("set the width to {drawn}")).fix(|| fix));
        }
        let counts_agree = document.size(Key::Frames) == Some(document.frames.len())
            && document.size(Key::Height) == document.common_height();
        for row in document.rows() {
            let length = self.source.saved_length(self.span(row));
            if length < width {
                // Where the counts are wrong too, an empty line may be no row at all.
                let is_row = length > 0 || counts_agree;
                let may_be_cut = self.span(row).end == self.source.text.len() && !counts_agree;
                let fix = || self.padding(row, width - length).certain_if(!may_be_cut);
                self.report(
                    self.short(row, length, width, common.is_some()).fix(|| is_row.then(fix)),
                );
            } else if length > width {
                self.long(row, length, width);
            }
        }
    }

    fn padding(&self, row: &str, spaces: usize) -> Fix {
        let end = self.span(row).end;
        Fix::replace("Add spaces to the rows", end..end, " ".repeat(spaces))
    }

    fn short(&self, row: &str, length: usize, width: usize, like_all: bool) -> Diagnostic {
        let fault = match length {
            0 => format!("this row is empty but the width is {width}"),
            _ => format!(
                "the row {} has {} but the width is {width}",
                shown(row),
                measure(row, length)
            ),
        };
        let mut help = format!("add {} at its end", counted(width - length, "space"));
        if like_all {
            help += &format!(", or set the width to {length}, which every row has");
        } else {
            help += "; some editors remove spaces at the ends of lines when they save";
        }
        refusal(codes::DRAGONFLY_SHORT_ROW, self.span(row), &fault).help(help).fold_by("")
    }

    fn long(&mut self, row: &str, length: usize, width: usize) {
        let fault =
            format!("the row {} has {} but the width is {width}", shown(row), measure(row, length));
        let extra = excess(row, width);
        let error = if has_only_odd_spaces(row) {
            let patches = row.matches(NO_BREAK_SPACE).map(|it| Patch::new(self.span(it), " "));
            refusal(codes::DRAGONFLY_ODD_SPACE, self.span(row), &fault)
                .help(
                    "type its spaces again: they are no-break spaces, probably copied from a \
                       web page",
                )
                .fix(|| Fix::new("Use ordinary spaces", patches.collect()))
                .fold_by("")
        } else if length > row.chars().count() {
            refusal(codes::DRAGONFLY_BYTE_WIDTH, self.span(row), &fault)
                .help("the game counts bytes, so draw with ASCII characters, which take one each")
                .fold_by("")
        } else if self.is_unseen(extra) {
            refusal(codes::DRAGONFLY_LONG_ROW, self.span(extra), &fault)
                .help(format!("delete the {} at its end", shown(extra)))
                .fix(|| Fix::replace("Trim the rows", self.span(extra), ""))
                .fold_by("unseen")
        } else {
            refusal(codes::DRAGONFLY_LONG_ROW, self.span(extra), &fault)
                .help("shorten the row, or increase the width and add spaces to the other rows")
                .fold_by("art")
        };
        self.report(error);
    }

    /// Whether no art is lost with `text`.
    fn is_unseen(&self, text: &str) -> bool {
        text.chars().all(|c| c == ' ' || c == '\t' || Some(c) == self.settings.transparency)
    }

    fn characters(&mut self, row: &str) {
        if let Some((span, character)) = self.first(row, |c| !c.is_ascii()) {
            let message = match character {
                "\u{FFFD}" => {
                    "this byte is not ASCII, so what the game draws may be different on each \
                     computer"
                        .into()
                }
                _ => format!(
                    "{} is not ASCII, so the game draws each of its bytes as some other character",
                    quoted(character)
                ),
            };
            let warning = Diagnostic::warning(codes::DRAGONFLY_NON_ASCII, span, message);
            self.report(warning.help("draw with ASCII characters only").fold_by(""));
        }
        if let Some((span, _)) = self.first(row, |c| c == '\t') {
            let message = "a tab takes one cell in the game, even if your editor shows it wider";
            let note = Diagnostic::note(codes::DRAGONFLY_TAB, span, message);
            self.report(note.help("use spaces"));
        }
    }

    fn first<'a>(&self, row: &'a str, is_wanted: fn(char) -> bool) -> Option<(Span, &'a str)> {
        row.matches(is_wanted).next().map(|character| (self.span(character), character))
    }
}

/// Whether no-break spaces are all that keeps a row from being ASCII.
fn has_only_odd_spaces(row: &str) -> bool {
    !row.is_ascii() && row.chars().all(|c| c.is_ascii() || c == NO_BREAK_SPACE)
}

/// The characters of a row past `width`.
fn excess(row: &str, width: usize) -> &str {
    &row[row.char_indices().nth(width).map_or(row.len(), |(at, _)| at)..]
}

/// "5 characters", or "3 characters in 5 bytes".
fn measure(row: &str, bytes: usize) -> String {
    match row.chars().count() {
        count if count == bytes => counted(count, "character"),
        count => format!("{} in {bytes} bytes", counted(count, "character")),
    }
}
