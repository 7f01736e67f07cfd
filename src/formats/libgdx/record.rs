//! A name on a line of its own, and the `key: values` lines under it.

use crate::builtins::decimal_text;
use crate::files::{Source, path};
use crate::formats::atlas::{Region, Trim, Turn, number};
use crate::model::Rect;

const LEGACY: [&str; 6] = ["rotate", "xy", "size", "orig", "offset", "index"];
/// More fields than any packer writes.
const MOST_FIELDS: usize = 32;

/// A page or a region.
pub struct Record<'a> {
    pub name: &'a str,
    fields: Vec<(&'a str, &'a str)>,
    follows_blank: bool,
}

pub fn field(line: &str) -> Option<(&str, &str)> {
    line.split_once(':').map(|(key, values)| (key.trim(), values.trim()))
}

/// The lines, trimmed. LF, CRLF and a lone CR each end one.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r')).map(str::trim)
}

pub fn all(source: &Source) -> impl Iterator<Item = Record<'_>> {
    let mut lines = lines(&source.text).peekable();
    std::iter::from_fn(move || {
        let follows_blank = lines.peek()?.is_empty();
        let name = lines.find(|line| !line.is_empty())?;
        let mut fields = Vec::new();
        while let Some(line) = lines.next_if(|line| line.contains(':')) {
            fields.extend(field(line).filter(|_| fields.len() < MOST_FIELDS));
        }
        Some(Record { name, fields, follows_blank })
    })
}

impl Record<'_> {
    pub fn is_page(&self) -> bool {
        path::is_image(self.name) && self.get("xy").or(self.get("bounds")).is_none()
    }

    pub fn is_legacy(&self) -> bool {
        !self.follows_blank && self.fields.iter().map(|&(key, _)| key).eq(LEGACY)
    }

    /// The text of each list of numbers, and how many it should hold.
    pub fn number_lists(&self) -> impl Iterator<Item = (&str, usize)> {
        self.fields.iter().filter_map(|&(key, values)| match key {
            "index" => Some((values, 1)),
            "xy" | "size" | "orig" | "offset" => Some((values, 2)),
            "bounds" | "offsets" => Some((values, 4)),
            _ => None,
        })
    }

    pub fn region(&self, source: &Source) -> Option<Region> {
        let join = |a, b| {
            let ([a, b], [c, d]) = (self.numbers(a)?, self.numbers(b)?);
            Some([a, b, c, d])
        };
        let [x, y, w, h] = self.numbers("bounds").or_else(|| join("xy", "size"))?;
        let stated = self.numbers("offsets").or_else(|| join("offset", "orig"));
        let [left, bottom, width, height] = stated.unwrap_or([0.0, 0.0, w, h]);
        let trim = Trim { offset: [left, height - bottom - h], size: [width, height] };
        let is_turned = matches!(self.get("rotate"), Some("true" | "90"));
        let name = match self.numbers("index") {
            Some([index]) if index != -1.0 => [self.name, "_", &decimal_text(index)].concat(),
            _ => self.name.to_owned(),
        };
        let name_span = source.span_of(self.name);
        Some(Region {
            name: name.into(),
            // The size is that of the upright art.
            rect: if is_turned { Rect::new(x, y, h, w) } else { Rect::new(x, y, w, h) },
            trim: Some(trim).filter(|trim| *trim != Trim { offset: [0.0; 2], size: [w, h] }),
            turn: if is_turned { Turn::Clockwise } else { Turn::None },
            span: name_span.start..source.span_of(self.fields.last()?.1).end,
            name_span,
            ..Region::default()
        })
    }

    fn get(&self, key: &str) -> Option<&str> {
        self.fields.iter().find(|field| field.0 == key).map(|field| field.1)
    }

    fn numbers<const N: usize>(&self, key: &str) -> Option<[f64; N]> {
        let numbers = self.get(key)?.split(',').take(N + 1);
        let numbers = numbers.map(|text| Some(f64::from(number::integer(text)?.0)));
        numbers.collect::<Option<Vec<_>>>()?.try_into().ok()
    }
}
