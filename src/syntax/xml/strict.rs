//! What the game's parser lets pass, though it is unlikely to be meant or is not strict XML.

use super::attribute::entity;
use super::parser::{Parser, name_length, space_length, split, trailing_space};
use crate::files::Source;
use crate::model::{Diagnostic, Fix, Span, codes};

pub enum StrictXmlNote {
    /// `&` or `<` standing for itself.
    BareCharacter,
    TextOutside,
    SecondRoot,
    /// `--` inside a comment.
    Dashes,
    LateDeclaration,
    /// Nothing between two attributes.
    NoSpace,
    /// White space after `<` or `</`.
    SpaceInTag,
    /// A tag without its `<`, which any parser takes for text.
    LostBracket,
}

impl StrictXmlNote {
    pub fn diagnostic(&self, span: Span, source: &Source) -> Diagnostic {
        let note = |cause: &str| {
            let message = [cause, ", which the game accepts but stricter XML tools do not"];
            Diagnostic::note(codes::XML_NOT_STRICT, span.clone(), message.concat())
        };
        match self {
            Self::BareCharacter => {
                let escaped = if &source.text[span.clone()] == "&" { "&amp;" } else { "&lt;" };
                note("& or < is written directly in the text")
                    .help("write &amp; for & and &lt; for <; the game reads them the same")
                    .fix(|| {
                        // An entity that lacks its `;` was meant as the character.
                        let names = ["amp", "lt", "gt", "quot", "apos", "#"];
                        let is_plain =
                            !names.iter().any(|it| source.text[span.end..].starts_with(it));
                        is_plain
                            .then(|| Fix::replace("Escape the character", span.clone(), escaped))
                    })
            }
            Self::LostBracket => {
                let message =
                    "this tag has no < at its start, so the game reads it as text and ignores it";
                Diagnostic::warning(codes::XML_LOST_BRACKET, span.clone(), message)
                    .help("add the <")
                    .fix(|| Fix::replace("Add the <", span.start..span.start, "<"))
            }
            Self::TextOutside => note("there is text outside the outermost tag")
                .help("remove it, or make it a comment: <!-- text -->"),
            Self::SecondRoot => note("this tag comes after the outermost one has closed")
                .help("the game ignores it: remove it, or move it inside"),
            Self::Dashes => note("this comment has -- inside it").help("use single dashes"),
            Self::LateDeclaration => note("the <?xml line is not at the very start of the file")
                .help("move it there, or remove it"),
            Self::NoSpace => note("there is no space before this attribute")
                .help("add a space")
                .fix(|| Fix::replace("Add a space", span.start..span.start, " ")),
            Self::SpaceInTag => note("there is a space at the start of this tag")
                .help("remove the space")
                .fix(|| Fix::replace("Remove the space", span.clone(), "")),
        }
    }
}

impl<'a> Parser<'a> {
    /// Looks at the text between two tags.
    pub(super) fn check_text(&mut self, span: Span) {
        if !cfg!(feature = "editor") {
            return;
        }
        let text = &self.text[span.clone()];
        let start = span.start + space_length(text);
        if start < span.end && self.open.is_empty() {
            self.strict_note(StrictXmlNote::TextOutside, start..span.end - trailing_space(text));
        } else if start < span.end {
            self.check_value(start..span.end);
            let mut at = span.start;
            for line in text.split_inclusive(['\r', '\n']) {
                let (indent, tag) = (space_length(line), line.trim_ascii());
                let (name, rest) = tag.split_at(name_length(tag));
                if !name.is_empty()
                    && tag.ends_with("/>")
                    && space_length(rest) > 0
                    && split(rest).is_some()
                {
                    self.strict_note(
                        StrictXmlNote::LostBracket,
                        at + indent..at + indent + name.len(),
                    );
                }
                at += line.len();
            }
        }
    }

    /// Looks for characters that should have been entities.
    pub(super) fn check_value(&mut self, span: Span) {
        if !cfg!(feature = "editor") {
            return;
        }
        let text = &self.text[span.clone()];
        for (at, byte) in text.bytes().enumerate() {
            if byte == b'<' || (byte == b'&' && entity(&text[at + 1..]).is_none()) {
                self.strict_note(
                    StrictXmlNote::BareCharacter,
                    span.start + at..span.start + at + 1,
                );
            }
        }
    }

    /// Looks at the body of the `<?…?>` that was just read, which began at `start`.
    pub(super) fn check_declaration(&mut self, start: usize, body: &'a str) {
        if !cfg!(feature = "editor") || !body.starts_with("xml ") {
            return;
        }
        if start > 0 {
            self.strict_note(StrictXmlNote::LateDeclaration, start..self.at);
        } else if let Some(at) = body.find("encoding") {
            self.document.encoding = split(&body[at..]).map(|attribute| attribute.raw);
        }
    }
}

/// Whether `text` starts with `start`, in any letter case.
pub fn starts_like(text: &str, start: &str) -> bool {
    text.get(..start.len()).is_some_and(|own| own.eq_ignore_ascii_case(start))
}
