//! The names of a sprite's images, and the facings that have none of their own.

use crate::files::path;
use crate::formats::Reader;
use crate::formats::reader::Sought;
use crate::model::{Facing, Image, ImageState};
use std::fmt::Write;

pub const DIRECTION: &str = "DIRECTION";
pub const FRAME: &str = "FRAME";

/// The facings that are drawn by flipping the opposite ones.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mirror {
    #[default]
    None,
    West,
    East,
}

impl Mirror {
    pub fn named(value: &str) -> Option<Self> {
        match &*value.to_ascii_lowercase().replace(['-', ' ', ','], "") {
            "741" | "147" => Some(Self::West),
            "963" | "369" => Some(Self::East),
            "none" => Some(Self::None),
            _ => None,
        }
    }

    /// The side that a facing is on. North and south are on none.
    pub fn side(facing: Facing) -> Self {
        [Self::East, Self::West, Self::None][usize::from(facing.digit() % 3)]
    }

    pub fn flips(self, facing: Facing) -> bool {
        self != Self::None && self == Self::side(facing)
    }

    pub fn describe(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::West => "7, 4 and 1",
            Self::East => "9, 6 and 3",
        }
    }
}

/// An `image` field.
#[derive(Clone, Copy)]
pub struct Pattern<'a> {
    /// The definition's folder, in which the keywords mean nothing.
    pub folder: &'a str,
    pub written: &'a str,
    /// How many digits `FRAME` is padded to.
    pub digits: usize,
}

impl Pattern<'_> {
    /// Whether it could name a file. No file system takes a longer path.
    pub fn is_usable(written: &str) -> bool {
        (1..=1024).contains(&written.len())
    }

    /// The facings that may have images. Without `DIRECTION`, one stands for all.
    pub fn facings(&self) -> &'static [Facing] {
        if self.written.contains(DIRECTION) { &Facing::ALL } else { &[Facing::SOUTH] }
    }

    /// The name of one image, from the definition's folder.
    pub fn name(&self, facing: Facing, number: u32) -> String {
        // It is called for each of a hero's 30,000 images, where `replace` is slow to start.
        let mut name = String::with_capacity(self.written.len() + self.digits);
        let mut rest = self.written;
        while let Some(at) = rest.bytes().position(|byte| matches!(byte, b'D' | b'F')) {
            name += &rest[..at];
            let (keyword, value, digits) = match &rest[at..] {
                text if text.starts_with(DIRECTION) => (DIRECTION, facing.digit().into(), 1),
                text if text.starts_with(FRAME) => (FRAME, number, self.digits),
                text => {
                    name += &text[..1];
                    rest = &text[1..];
                    continue;
                }
            };
            _ = write!(name, "{value:0digits$}");
            rest = &rest[at + keyword.len()..];
        }
        name + rest
    }

    /// The path of one image.
    pub fn path(&self, facing: Facing, number: u32) -> String {
        path::resolve(self.folder, &self.name(facing, number))
    }

    pub fn seek(&self, reader: &mut Reader, facing: Facing, number: u32) -> Sought {
        let mut sought = reader.seek(&self.path(facing, number));
        if *sought.image.path() != sought.wanted && !self.may_stand_in(&sought) {
            sought.image = Image::new(sought.wanted.clone(), ImageState::Missing);
        }
        sought
    }

    /// With a keyword in a folder's name, a namesake elsewhere is another facing or frame.
    fn may_stand_in(&self, sought: &Sought) -> bool {
        let steps = self.written.rsplit(['/', '\\']);
        let pairs = sought.wanted.rsplit('/').zip(sought.image.path().rsplit('/'));
        let mut folders = steps.zip(pairs).skip(1);
        folders.all(|(step, (wanted, found))| {
            wanted.eq_ignore_ascii_case(found)
                || !(step.contains(DIRECTION) || step.contains(FRAME))
        })
    }
}
