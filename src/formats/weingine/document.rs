//! A file's `variant_3` blocks and their fields, in either spelling, with their places.

use super::scanner::{Scanner, Token};
use crate::files::{Source, path};
use crate::model::{Diagnostic, Fix, Span, codes};
use std::borrow::Cow;

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Name,
    Base,
    Image,
    Action,
    Fps,
    W,
    H,
    Cx,
    Cy,
    Recoloration,
    Equipanim,
    Digits,
    Mirror,
}

pub const KEYS: [(&str, Key); 13] = [
    ("name", Key::Name),
    ("base", Key::Base),
    ("image", Key::Image),
    ("action", Key::Action),
    ("fps", Key::Fps),
    ("w", Key::W),
    ("h", Key::H),
    ("cx", Key::Cx),
    ("cy", Key::Cy),
    ("recoloration", Key::Recoloration),
    ("equipanim", Key::Equipanim),
    ("digits", Key::Digits),
    ("mirror", Key::Mirror),
];

#[derive(Default)]
pub struct Document<'a> {
    /// The name in the first tag.
    pub root: Span,
    pub blocks: Vec<Block<'a>>,
    /// The names of fields that are unknown, or outside every block.
    pub unknown: Vec<&'a str>,
    /// Whether it has a `variant_1` or another method that cannot be read.
    pub has_other_variant: bool,
}

/// One `variant_3`.
pub struct Block<'a> {
    /// The name in its opening tag.
    pub span: Span,
    pub fields: Vec<Field<'a>>,
}

/// An attribute of a block, or a child element.
pub struct Field<'a> {
    pub key: Key,
    /// Trimmed, with entities replaced.
    pub value: Cow<'a, str>,
    /// The value as written, without its quotes.
    pub span: Span,
}

/// Whether the file's root is a `sprite` of this engine's, or a bare variant.
pub fn recognises(source: &Source) -> bool {
    let text = source.text.trim_start();
    if !text.starts_with('<') {
        return false;
    }
    let listing = text.strip_prefix("<<<<").map(|rest| rest.trim_start_matches(['<', ' ']));
    let is_listed =
        listing.and_then(|rest| rest.get(..7)).is_some_and(|space| is(space, "sprite/"));
    let mut names = Scanner::new(source).filter_map(|token| match token {
        Token::Open(name) => Some(name),
        _ => None,
    });
    is_listed
        || match names.next() {
            Some(root) if is(root, "sprite") => {
                path::has_extension(&source.path, "sprite") || names.any(is_variant)
            }
            root => root.is_some_and(is_variant),
        }
}

fn is(name: &str, wanted: &str) -> bool {
    name.eq_ignore_ascii_case(wanted)
}

fn is_variant(name: &str) -> bool {
    name.split_at_checked(8)
        .is_some_and(|(start, number)| is(start, "variant_") && number.len() == 1)
}

impl<'a> Document<'a> {
    pub fn parse(source: &'a Source, report: &mut dyn FnMut(Diagnostic)) -> Self {
        let mut document = Self::default();
        // The open `sprite`, the open variant, and the element whose value comes next.
        let (mut sprite, mut variant, mut element) = (None, None, None);
        let mut is_sound = true;
        for token in Scanner::new(source) {
            let in_block = variant.is_some_and(|name| is(name, "variant_3"));
            match token {
                Token::Open(name) => {
                    let span = source.span_of(name);
                    if document.root.is_empty() {
                        document.root = span.clone();
                        if !is(name, "sprite") {
                            report(no_root(span.clone()));
                        }
                    }
                    element = None;
                    if is(name, "sprite") {
                        sprite = Some(name);
                    } else if is_variant(name) {
                        variant
                            .replace(name)
                            .into_iter()
                            .for_each(|open| report(unclosed(source, open)));
                        if is(name, "variant_3") {
                            document.blocks.push(Block { span, fields: Vec::new() });
                        } else {
                            document.has_other_variant = true;
                            report(unpublished(name, span));
                        }
                    } else if in_block || variant.is_none() {
                        element = Some(name);
                    }
                }
                Token::Attribute(name, value) => match element {
                    Some(element) if is(name, "value") => {
                        document.add(source, element, value, in_block)
                    }
                    None if in_block => document.add(source, name, value, true),
                    None if variant.is_some() || name.starts_with("xml") => {}
                    _ => document.unknown.push(name),
                },
                Token::Text(text) => match element.take() {
                    Some(element) => {
                        document.add(source, element, text.trim_matches(['~', '"']), in_block)
                    }
                    None if in_block => document.unknown.push(text),
                    None => {}
                },
                Token::Close(name) if is(name, "sprite") => sprite = None,
                Token::Close(name) if is_variant(name) => (variant, element) = (None, None),
                Token::Close(_) => element = None,
                Token::Fault(fault) => {
                    is_sound = false;
                    report(fault);
                }
            }
        }
        // After a fault, a tag that seems unclosed is most likely the same fault again.
        match (variant, sprite) {
            (Some(open), _) if is_sound => report(unclosed(source, open)),
            (None, Some(open)) if is_sound => {
                report(unclosed(source, open).fix(|| closing(source, open)))
            }
            _ => {}
        }
        document
    }

    /// The first value that any block gives for `key`, unless it is empty.
    pub fn value(&self, key: Key) -> Option<&str> {
        let field = self.fields().find(|field| field.key == key && !field.value.is_empty());
        field.map(|field| &*field.value)
    }

    pub fn fields(&self) -> impl Iterator<Item = &Field<'a>> {
        self.blocks.iter().flat_map(|block| &block.fields)
    }

    fn add(&mut self, source: &Source, name: &'a str, written: &'a str, in_block: bool) {
        let key = KEYS.iter().find(|(word, _)| is(name, word)).filter(|_| in_block);
        let Some((&(_, key), block)) = key.zip(self.blocks.last_mut()) else {
            return self.unknown.push(name);
        };
        let written = written.trim();
        let value = quick_xml::escape::unescape(written).unwrap_or(written.into());
        block.fields.push(Field { key, value, span: source.span_of(written) });
    }
}

fn no_root(span: Span) -> Diagnostic {
    let message = "the file does not start with <sprite>, so the game will not read it as a sprite";
    Diagnostic::error(codes::WEINGINE_NO_ROOT, span, message)
        .help("put <sprite> before it and </sprite> after it")
}

fn unpublished(name: &str, span: Span) -> Diagnostic {
    let message = ["the layout of ", name, " is not public, so it cannot be shown"].concat();
    Diagnostic::error(codes::WEINGINE_UNPUBLISHED_VARIANT, span, message)
        .help("describe the sprite as a variant_3")
}

fn unclosed(source: &Source, name: &str) -> Diagnostic {
    let message = ["<", name, "> is never closed, so the game may not read the file"].concat();
    Diagnostic::error(codes::WEINGINE_UNCLOSED, source.span_of(name), message)
        .help(["add </", name, "> where it ends"].concat())
}

fn closing(source: &Source, name: &str) -> Fix {
    let (end, tag) = (source.text.trim_end().len(), ["</", name, ">"].concat());
    Fix::replace(["Add ", &tag].concat(), end..end, [source.newline(), &tag].concat())
        .certain_if(!source.may_be_cut_short())
}
