//! Checks of how a file was saved, and of the lines that hold it together.

use super::{Check, refusal, shown};
use crate::files::Encoding;
use crate::formats::dragonfly::document::Dialect;
use crate::formats::dragonfly::field::Key;
use crate::formats::dragonfly::line;
use crate::formats::dragonfly::settings::LEGACY_SLOWDOWN;
use crate::formats::dragonfly::tagged::{
    BODY, BODY_END, FOOTER, FOOTER_END, HEADER, HEADER_END, TAGS,
};
use crate::model::{Diagnostic, Fix, Patch, codes};
use crate::wording::{listed, quoted};

const VERSION: &str = "version 1";

impl Check<'_, '_> {
    /// The one warning of a legacy file. Its other faults show once it is converted.
    pub fn legacy(&mut self) {
        let document = self.document;
        let slowdown = format!("slowdown {LEGACY_SLOWDOWN}");
        let middle = [&slowdown, TAGS[HEADER_END], TAGS[BODY]];
        let middle = &middle[usize::from(document.meant(Key::Slowdown).is_some())..];
        let mut end = self.insertion(
            document.tags[BODY_END].at,
            &[TAGS[BODY_END], TAGS[FOOTER], VERSION, TAGS[FOOTER_END]],
        );
        if let Some(eof) = document.eof {
            end = Patch::new(self.removal(eof).span, end.text.trim_start());
        }
        let start = self.insertion(document.header.start, &[TAGS[HEADER]]);
        let patches = vec![start, self.insertion(document.header.end, middle), end];
        let message =
            "this is the old file format, which v4.4 reads but today's game will not load";
        let help = format!(
            "convert it to the tagged format; old games set the slowdown in code, so {} is used \
             for now",
            self.settings.slowdown
        );
        let span = document.fields.first().map_or(0..0, |field| self.span(field.line));
        // The result does not load in v4.4, which the game may well be built on.
        let fix = Fix::new("Convert to the tagged format", patches).needs_confirming();
        let warning = Diagnostic::warning(codes::DRAGONFLY_LEGACY, span, message).help(help);
        self.report(warning.fix(|| (!document.frames.is_empty()).then_some(fix)));
    }

    pub fn encoding(&mut self) {
        let fault = match self.source.encoding() {
            Encoding::Utf8 => None,
            Encoding::Utf8Bom => {
                Some((codes::DRAGONFLY_BOM, "the file starts with an invisible byte-order mark"))
            }
            _ => Some((codes::DRAGONFLY_UTF_16, "the file is saved as UTF-16")),
        };
        if let Some((code, fault)) = fault {
            let error = refusal(code, 0..0, fault).help("save it as UTF-8, without a BOM");
            self.report(error.fix(Fix::plain_utf8));
        }
        let text = &self.source.text;
        let read = &text[..text.len() - self.document.unread.len()];
        let is_lone = |&at: &usize| text.as_bytes().get(at + 1) != Some(&b'\n');
        let lone = read.match_indices('\r').map(|(at, _)| at).filter(is_lone);
        let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let patches: Vec<_> = lone.map(|at| Patch::new(at..at + 1, newline)).collect();
        // The engine drops a CR from the end of the last line, as from any other.
        if let Some(first) = patches.first().filter(|first| first.span.end < text.len()) {
            let at = first.span.start;
            let error = refusal(
                codes::DRAGONFLY_LINE_ENDS,
                at..at,
                "the lines end in CR only (old Mac line endings)",
            );
            let error = error.help("save it with LF or CRLF line endings");
            self.report(error.fix(|| Fix::new("Change the line endings", patches)));
        }
    }

    pub fn strays(&mut self) {
        let document = self.document;
        // Gaps between uneven frames are all that tells where each one ends.
        let gaps_matter = document.dialect == Dialect::Simple && document.common_height().is_none();
        let mut raise = self.header_raised();
        for &text in document.strays.iter().chain(&document.eof) {
            let span = self.span(text);
            let is_spare = !gaps_matter || span.start < document.body;
            let removal = |title| is_spare.then(|| Fix::new(title, vec![self.removal(text)]));
            let stray = |fault: &str| refusal(codes::DRAGONFLY_STRAY_LINE, span.clone(), fault);
            let error = if line::is_blank(text) {
                refusal(codes::DRAGONFLY_BLANK_LINE, span.clone(), "this line is blank")
                    .help("delete it; no blank line may come before, between or after the frames")
                    .fix(|| removal("Remove the blank lines"))
            } else if line::reads(text, "end") || line::reads(text, "eof") {
                stray(&format!("{} does not belong here", shown(text)))
                    .help("delete it")
                    .fix(|| removal("Remove the line"))
            } else if span.start >= document.header.start {
                stray("this line is not part of the header or of a frame")
                    .help("delete it, or if it is art, correct the sizes in the header")
            } else if document.dialect == Dialect::Simple {
                stray("this line comes before the frame count")
                    .help("delete it; the simple format has no comments")
            } else {
                stray("this line comes before <HEADER>")
                    .help("move it inside the header, where the game skips lines it does not know")
                    .fix(|| raise.take())
            };
            self.report(error);
        }
        if let Some(text) = line::lines(document.unread).find(|text| !line::is_blank(text)) {
            let message = "the game reads nothing after the footer";
            let warning =
                Diagnostic::warning(codes::DRAGONFLY_AFTER_FOOTER, self.span(text), message);
            self.report(warning.help("if this is art, move it inside the body"));
        }
    }

    /// Moves `<HEADER>` to the first line, above any comments.
    fn header_raised(&self) -> Option<Fix> {
        let tag = self.document.tags[HEADER].line?;
        let patches = vec![self.insertion(0, &[TAGS[HEADER]]), self.removal(tag)];
        Some(Fix::new("Move <HEADER> to the top", patches))
    }

    pub fn tags(&mut self) {
        let document = self.document;
        let mut missing = Vec::new();
        for (index, slot) in document.tags.iter().enumerate() {
            if index == FOOTER_END && document.meant(Key::Version).is_none() {
                missing.push((slot.at, VERSION));
            }
            match slot.line {
                Some(text) => self.spelling(text, TAGS[index]),
                None => missing.push((slot.at, TAGS[index])),
            }
        }
        // Text that was not understood may be what the tags should enclose.
        let is_certain = !document.frames.is_empty() && line::is_blank(document.unread);
        let may_be_cut = document.tags[BODY_END].line.is_none()
            && (document.size(Key::Frames) > Some(document.frames.len())
                || document.frames.last().is_some_and(|art| art.end.is_none()));
        for group in missing.chunk_by(|a, b| a.0 == b.0) {
            let (at, lines) = (group[0].0, Vec::from_iter(group.iter().map(|&(_, text)| text)));
            let names = listed(lines.iter().map(|text| quoted(text)));
            let (verb, help) = match lines.len() {
                1 => ("is", "add it here, on a line of its own"),
                _ => ("are", "add them here, each on a line of its own"),
            };
            let code = if lines == [VERSION] {
                codes::DRAGONFLY_MISSING_VERSION
            } else {
                codes::DRAGONFLY_MISSING_TAG
            };
            let fix = Fix::new(format!("Add {names}"), vec![self.insertion(at, &lines)]);
            let error = refusal(code, at..at, &format!("{names} {verb} missing")).help(help);
            self.report(error.fix(|| is_certain.then(|| fix.certain_if(!may_be_cut))));
        }
    }

    pub fn ends(&mut self) {
        let height = self.document.size(Key::Height);
        for art in &self.document.frames {
            if let Some(text) = art.end {
                self.spelling(text, "end");
                continue;
            }
            let last = art.rows[art.rows.len() - 1];
            let is_whole = height == Some(art.rows.len());
            let fix = Fix::new("Add \"end\"", vec![self.insertion(self.after(last), &["end"])]);
            let error = refusal(
                codes::DRAGONFLY_MISSING_END,
                self.span(last),
                "no \"end\" follows this frame",
            );
            let error = error.help("add a line that says \"end\" after each frame's last row");
            self.report(error.fix(|| is_whole.then_some(fix)));
        }
    }

    fn spelling(&mut self, text: &str, wanted: &str) {
        if text != wanted {
            let fault = format!("{} is not exactly {}", shown(text), quoted(wanted));
            let fix = Fix::replace(format!("Write {}", quoted(wanted)), self.span(text), wanted);
            let error = refusal(codes::DRAGONFLY_TAG_SPELLING, self.span(text), &fault);
            let error =
                error.help("use the same capital and small letters, and leave no spaces around it");
            self.report(error.fix(|| fix).fold_by(wanted));
        }
    }
}
