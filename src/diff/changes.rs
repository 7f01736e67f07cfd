//! What a comparison finds.

use crate::wording::counted;
use serde::Serialize;
use tsify::Tsify;

/// What sort of change it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum ChangeKind {
    /// Only the new version has it.
    Added,
    /// Only the old version has it.
    Removed,
    /// It has another name.
    Renamed,
    /// Its rate, its repeats, or the number or order of its frames.
    Timing,
    /// Its hitbox.
    Hitbox,
    /// Its art was moved, resized or mirrored.
    Placement,
    /// Its art looks different.
    Pixels,
    /// Something else that the game uses, such as a character's camera.
    Setting,
    /// It has an error that it did not have, or the other way round.
    Error,
}

/// One change to a sprite, or to one of its animations.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null, rename = "SpriteChange")]
pub struct Change {
    /// What sort it is.
    pub kind: ChangeKind,
    /// The sprite's path within what was compared.
    pub sprite: String,
    /// The animation, or a stage's prop or slot. There is none for a change to the whole sprite.
    pub animation: Option<String>,
    /// What changed, such as "raised by 6 px".
    pub message: String,
    /// The file that defines it: the new one, unless the sprite was removed.
    pub path: String,
    /// The line in that file, from 1.
    pub line: usize,
    /// The old name of what was renamed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub from: Option<String>,
    /// How far art moved right and down: in pixels, or for text in cells.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub by: Option<[f64; 2]>,
    /// The frames that it is about, from 0, if it is about frames.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional)]
    pub frames: Vec<usize>,
    /// The facings that it is about, as keypad digits, unless that is all of them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional)]
    pub facings: Vec<u8>,
    /// The name of its before-and-after picture, if pictures were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub picture: Option<String>,
    /// The old frame and the new one that show it best.
    #[serde(skip)]
    pub(super) example: Option<[usize; 2]>,
}

/// A file that kept something from being compared.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[tsify(rename = "DiffProblem")]
pub struct Problem {
    /// The file.
    pub path: String,
    /// The line in it, from 1.
    pub line: usize,
    /// What is wrong.
    pub message: String,
}

/// What `diff --format json` prints.
#[derive(Debug, Default, Serialize, Tsify)]
pub struct Differences {
    /// True only if there is no change and no problem.
    pub same: bool,
    /// How many sprites were looked at, on either side.
    pub sprites: usize,
    /// How many images that no sprite draws were looked at.
    pub images: usize,
    /// In the order of their sprites' paths.
    #[tsify(type = "SpriteChange[]")]
    pub changes: Vec<Change>,
    /// What could not be compared.
    #[tsify(type = "DiffProblem[]")]
    pub problems: Vec<Problem>,
    /// The sprites that lack the same file, or are broken in the same way, on both sides.
    #[tsify(type = "DiffProblem[]")]
    pub incomplete: Vec<Problem>,
}

impl Change {
    /// A change that has yet to be told whose it is.
    pub(super) fn new(kind: ChangeKind, message: impl Into<String>) -> Self {
        Self {
            kind,
            sprite: String::new(),
            animation: None,
            message: message.into(),
            path: String::new(),
            line: 1,
            from: None,
            by: None,
            frames: Vec::new(),
            facings: Vec::new(),
            picture: None,
            example: None,
        }
    }

    pub(super) fn renamed(from: &str) -> Self {
        let message = format!("renamed from \"{from}\"");
        Self { from: Some(from.into()), ..Self::new(ChangeKind::Renamed, message) }
    }
}

impl Problem {
    pub(super) fn new(path: &str, message: impl Into<String>) -> Self {
        Self { path: path.into(), line: 1, message: message.into() }
    }
}

impl Differences {
    pub(super) fn finished(mut self) -> Self {
        // A lack on both sides is normal for a mod that uses the game's art. If nothing else is
        // there, the files were more likely taken out of their folders.
        if self.incomplete.len() == self.sprites && self.changes.is_empty() {
            self.problems.append(&mut self.incomplete);
        }
        self.changes.sort_by(|a, b| a.sprite.cmp(&b.sprite));
        self.problems.sort();
        self.problems.dedup();
        self.same = self.changes.is_empty() && self.problems.is_empty();
        self
    }

    /// What was looked at, such as "12 sprites and 3 other images".
    pub fn extent(&self) -> String {
        match (self.sprites, self.images) {
            (sprites, 0) => counted(sprites, "sprite"),
            (0, images) => counted(images, "image"),
            (sprites, images) => {
                format!("{} and {}", counted(sprites, "sprite"), counted(images, "other image"))
            }
        }
    }
}
