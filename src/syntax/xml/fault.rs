//! What makes the game's parser throw, and what is past a limit.

use super::parser::trailing_space;
use crate::files::Source;
use crate::model::{Diagnostic, Fix, Span, codes, limits};
use crate::wording::{did_you_mean, message, quoted};

/// Attributes in one tag.
pub const MOST_ATTRIBUTES: usize = 64;

pub enum Fault<'a> {
    /// No element at all.
    Empty,
    /// The file stops inside a tag.
    CutShort,
    /// A `<` that starts no tag.
    NoTagName,
    /// A comment or the like lacks this ending.
    EndlessSection(&'static str),
    /// A tag lacks its end, which is given if it is certain.
    EndlessTag(Option<&'static str>),
    /// `/ >`.
    SplitEnd,
    /// Something in a tag that is no attribute.
    Stray,
    /// `name"value"`.
    NoEquals,
    /// This value is not between straight quotes.
    Quotes(&'a str),
    Repeated {
        name: &'a str,
        is_same: bool,
    },
    Unclosed {
        name: &'a str,
        is_empty: bool,
    },
    /// `is_sound` if nothing else is wrong with the file.
    UnclosedRoot {
        name: &'a str,
        is_sound: bool,
    },
    /// A closing tag's name differs from this one, which was opened.
    Mismatch(&'a str),
    /// A closing tag with nothing to close. `is_repeat` if its element has just ended.
    Surplus {
        name: &'a str,
        is_repeat: bool,
    },
    /// The root's closing tag is written as an opening one.
    NoSlash,
}

impl Fault<'_> {
    pub fn diagnostic(&self, span: Span, source: &Source) -> Diagnostic {
        let (at, end, written) = (span.clone(), span.end, &source.text[span.clone()]);
        let error = |code, cause: &[&str]| {
            let message = cause.concat() + ", so the game cannot load the file";
            Diagnostic::error(code, at.clone(), message)
        };
        match *self {
            Self::Empty => error(codes::XML_EMPTY, &["there are no tags"]).help("export it again"),
            Self::CutShort => {
                error(codes::XML_CUT_SHORT, &["the text stops in the middle of this tag"])
                    .help("the rest was lost in saving or copying: export or download it again")
            }
            Self::NoTagName => {
                error(codes::XML_BAD_TAG, &["this < does not start a tag or a comment"])
                    .help("remove it, or write a comment as <!-- text -->")
            }
            Self::EndlessSection(ending) => {
                error(codes::XML_UNCLOSED_COMMENT, &["this is never ended with ", ending])
                    .help(["add ", ending, " where it should end"].concat())
            }
            Self::EndlessTag(ending) => {
                error(codes::XML_UNENDED_TAG, &["this tag has no > at its end"])
                    .help(ending.map_or(
                        "end it with />, or with > if tags go inside it",
                        |ending| {
                            if ending == ">" { "add >" } else { "add />" }
                        },
                    ))
                    .fix(|| ending.map(|ending| Fix::replace("End the tag", end..end, ending)))
            }
            Self::SplitEnd => error(codes::XML_SPLIT_END, &["there is a space between / and >"])
                .help("write />")
                .fix(|| Fix::replace("Remove the space", span, "/>")),
            Self::Stray => stray(written, error, span),
            Self::NoEquals => {
                error(codes::XML_NO_EQUALS, &[&quoted(written), " has no = after it"])
                    .help("write attributes as name=\"value\"")
                    .fix(|| Fix::replace("Add the =", end..end, "="))
                    .fold_by("")
            }
            Self::Quotes("") => error(codes::XML_QUOTES, &["this attribute has no value"])
                .help("write attributes as name=\"value\""),
            Self::Quotes(value) => {
                let cause = match written.chars().next() {
                    Some('“' | '”' | '„' | '‘' | '’') => "this value has curly quotes",
                    Some('"' | '\'') => "this value has no matching closing quote",
                    _ if written.ends_with('"') => "this value has no opening quote",
                    _ => "this value has no quotes around it",
                };
                let corrected = || ["\"", value, "\""].concat();
                error(codes::XML_QUOTES, &[cause]).help(["write ", &quoted(value)].concat()).fix(
                    || {
                        (!value.contains(['"', '=']))
                            .then(|| Fix::replace("Correct the quotes", span, corrected()))
                    },
                )
            }
            Self::Repeated { name, is_same } => {
                let start = span.start - trailing_space(&source.text[..span.start]);
                error(codes::XML_REPEATED_ATTRIBUTE, &[&quoted(name), " is given twice in one tag"])
                    .help("remove one of them; the first is shown")
                    .fix(|| is_same.then(|| Fix::replace("Remove the repeat", start..end, "")))
            }
            Self::Unclosed { name, is_empty } => {
                error(codes::XML_UNCLOSED_TAG, &["this ", &quoted(name), " tag is never closed"])
                    .help("end it with /> in place of >")
                    .fix(|| is_empty.then(|| Fix::replace("Close the tag", end - 1..end, "/>")))
            }
            Self::UnclosedRoot { name, is_sound } => {
                error(codes::XML_UNCLOSED_TAG, &["this ", &quoted(name), " tag is never closed"])
                    .help(
                        ["end the file with </", name, ">, and check that no lines were lost"]
                            .concat(),
                    )
                    .fix(|| is_sound.then(|| closing(name, source)))
                    .fold_by("")
            }
            Self::Mismatch(opened) => {
                let (found, open) = (quoted(written), quoted(opened));
                error(
                    codes::XML_MISMATCHED_TAG,
                    &["this closes ", &found, " but ", &open, " is open"],
                )
                .help("spell the opening and closing tags the same, with the same capitals")
                .fix(|| correction(opened, span, source))
            }
            Self::NoSlash => error(codes::XML_UNCLOSED_TAG, &["this closing tag has no /"])
                .help("add / after the <")
                .fix(|| Fix::replace("Add the /", span.start + 1..span.start + 1, "/")),
            Self::Surplus { name, is_repeat } => error(
                codes::XML_SURPLUS_TAG,
                &["this closes ", &quoted(name), ", which is not open"],
            )
            .help("remove it, or add the opening tag that it belongs to")
            .fix(|| is_repeat.then(|| Fix::replace("Remove the tag", span, ""))),
        }
    }
}

fn stray(
    written: &str,
    error: impl Fn(&'static str, &[&str]) -> Diagnostic,
    span: Span,
) -> Diagnostic {
    // Text pasted from a web page or a chat often has no-break spaces.
    if written.trim().is_empty() {
        return error(codes::XML_STRAY_TEXT, &["this looks like a space but is another character"])
            .help("type an ordinary space in its place")
            .fix(|| Fix::replace("Use an ordinary space", span, " "));
    }
    error(codes::XML_STRAY_TEXT, &[&quoted(written), " is inside a tag but is not an attribute"])
        .help("remove it, or write it as name=\"value\"; a quote inside a value is &quot;")
        .fold_by("")
}

/// Adds a closing tag as the file's last line.
fn closing(name: &str, source: &Source) -> Fix {
    let end = source.text.len() - trailing_space(&source.text);
    Fix::replace("Add the closing tag", end..end, [source.newline(), "</", name, ">"].concat())
        .certain_if(!source.may_be_cut_short())
}

/// Makes a closing tag match, if it is plainly the opening tag's name misspelt.
fn correction(opened: &str, span: Span, source: &Source) -> Option<Fix> {
    did_you_mean(&source.text[span.clone()], [opened])?;
    Some(Fix::replace("Match the opening tag", span, opened))
}

/// What there is too much of, and where that became clear.
pub enum LimitExceeded {
    Tags(Span),
    Attributes(Span),
    Nesting(Span),
}

impl LimitExceeded {
    pub fn diagnostic(&self) -> Diagnostic {
        let (code, span, most, what) = match self {
            Self::Tags(span) => (codes::LIMIT_FRAMES, span, limits::FRAMES, "frames"),
            Self::Attributes(span) => {
                (codes::XML_TOO_MANY_ATTRIBUTES, span, MOST_ATTRIBUTES, "attributes in a tag")
            }
            Self::Nesting(span) => {
                (codes::LIMIT_NESTING, span, limits::NESTING, "levels of nesting")
            }
        };
        Diagnostic::error(
            code,
            span.clone(),
            message!("the file goes past the limit of {most} {what}"),
        )
    }
}
