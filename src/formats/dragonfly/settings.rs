//! The values that a sprite is played with: the engine's if it loads, else those that were meant.

use super::colour::{self, Colour};
use super::document::{Dialect, Document};
use super::field::{Field, Key};

/// Game code sets a legacy sprite's slowdown. This stands in for it.
pub const LEGACY_SLOWDOWN: usize = 5;

/// A transparency that v4.22 reads as a space, though it starts with a quote mark.
pub const QUOTED_SPACE: &str = "\" \"";

pub struct Settings {
    pub width: usize,
    pub height: usize,
    /// Ticks that each frame lasts. Zero holds the first.
    pub slowdown: usize,
    pub colour: Colour,
    pub transparency: Option<char>,
}

impl Settings {
    pub fn of(document: &Document) -> Self {
        let is_legacy = document.dialect == Dialect::Legacy;
        // The game loads a file with `Color red` as white, but never one with `Width 5`.
        let may_load = !is_legacy && Key::SIZES.iter().all(|&key| document.seen(key).is_some());
        let field = |key| if may_load { document.seen(key) } else { document.meant(key) };
        let widest = || document.rows().map(|row| row.chars().count()).max();
        let tallest = || document.frames.iter().map(|art| art.rows.len()).max();
        let height = document.common_height().or(document.size(Key::Height)).or_else(tallest);
        let slowdown = |field: &Field| usize::try_from(field.number()).unwrap_or(0);
        let colour = field(Key::Colour).and_then(|field| colour::named(field.value));
        Self {
            width: document.size(Key::Width).or_else(widest).unwrap_or(0).max(1),
            height: height.unwrap_or(1),
            slowdown: field(Key::Slowdown)
                .map_or(if is_legacy { LEGACY_SLOWDOWN } else { 0 }, slowdown),
            colour: colour.unwrap_or(colour::WHITE),
            transparency: field(Key::Transparency).and_then(transparency),
        }
    }
}

fn transparency(field: &Field) -> Option<char> {
    if field.value == QUOTED_SPACE { Some(' ') } else { field.value.chars().next() }
}
