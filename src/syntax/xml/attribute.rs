//! One attribute, and the entities in its value.

use quick_xml::escape::resolve_xml_entity;
use std::borrow::Cow;

/// A name and a value. Both are slices of the file, so `Source::span_of` places them.
#[derive(Clone, Copy)]
pub struct Attribute<'a> {
    pub name: &'a str,
    /// The text between the quotes, as written.
    pub raw: &'a str,
}

impl<'a> Attribute<'a> {
    /// Quicker than `==`, which is a call in WebAssembly. Names tend to differ at their ends.
    #[inline(always)]
    pub fn is_named(&self, name: &str) -> bool {
        let (own, other) = (self.name.as_bytes(), name.as_bytes());
        own.len() == other.len() && (0..own.len()).rev().all(|at| own[at] == other[at])
    }

    /// The value with its entities decoded. A bare `&` or an unknown entity is kept.
    pub fn value(&self) -> Cow<'a, str> {
        if self.raw.bytes().all(|byte| byte != b'&') {
            return self.raw.into();
        }
        let mut pieces = self.raw.split('&');
        let mut value = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (character, rest) = entity(piece).unwrap_or(('&', piece));
            value.push(character);
            value.push_str(rest);
        }
        value.into()
    }
}

/// The character of the entity that `text` continues after its `&`, and the text that follows.
pub(super) fn entity(text: &str) -> Option<(char, &str)> {
    let length = text.bytes().position(|byte| !byte.is_ascii_alphanumeric() && byte != b'#')?;
    let (name, rest) = (&text[..length], text[length..].strip_prefix(';')?);
    let character = match name.strip_prefix('#') {
        Some(number) => {
            let (digits, radix) = number.strip_prefix('x').map_or((number, 10), |hex| (hex, 16));
            char::from_u32(u32::from_str_radix(digits, radix).ok()?)?
        }
        None => resolve_xml_entity(name)?.chars().next()?,
    };
    Some((character, rest))
}
