//! The keys of the format: where each belongs and what it holds.

pub const SPRITE_ROOT: &str = "supertux-sprite";
pub const SURFACE_ROOT: &str = "supertux-surface";

/// The keys that give an action its frames. Of several, the game takes the first listed here.
pub const FRAME_SOURCES: [&str; 6] =
    ["mirror-action", "flip-action", "clone-action", "regions", "images", "surfaces"];

/// A list whose items are keys.
#[derive(Clone, Copy, PartialEq)]
pub enum Block {
    Sprite,
    Action,
    Regions,
    Surfaces,
    Surface,
    Texture,
}

/// What follows a key.
#[derive(Clone, Copy, PartialEq)]
pub enum Holds {
    Strings,
    Integers,
    Reals,
    Booleans,
    Keys(Block),
    /// Values that real files have, but that the current game does not read.
    Unread,
}

pub struct Key {
    pub name: &'static str,
    pub within: Block,
    pub holds: Holds,
}

const fn key(within: Block, name: &'static str, holds: Holds) -> Key {
    Key { name, within, holds }
}

pub const KEYS: [Key; 32] = [
    key(Block::Sprite, "action", Holds::Keys(Block::Action)),
    key(Block::Action, "name", Holds::Strings),
    key(Block::Action, "hitbox", Holds::Reals),
    key(Block::Action, "images", Holds::Strings),
    key(Block::Action, "fps", Holds::Reals),
    key(Block::Action, "loops", Holds::Integers),
    key(Block::Action, "loop-frame", Holds::Integers),
    key(Block::Action, "family_name", Holds::Strings),
    key(Block::Action, "unisolid", Holds::Booleans),
    key(Block::Action, "mirror-action", Holds::Strings),
    key(Block::Action, "flip-action", Holds::Strings),
    key(Block::Action, "clone-action", Holds::Strings),
    key(Block::Action, "regions", Holds::Keys(Block::Regions)),
    key(Block::Action, "surfaces", Holds::Keys(Block::Surfaces)),
    key(Block::Regions, "region", Holds::Strings),
    key(Block::Surfaces, "surface", Holds::Keys(Block::Surface)),
    key(Block::Surface, "diffuse-texture", Holds::Keys(Block::Texture)),
    key(Block::Surface, "displacement-texture", Holds::Keys(Block::Texture)),
    key(Block::Surface, "flip", Holds::Booleans),
    key(Block::Texture, "file", Holds::Strings),
    key(Block::Texture, "rect", Holds::Integers),
    key(Block::Texture, "wrap", Holds::Strings),
    key(Block::Texture, "filter", Holds::Strings),
    key(Block::Texture, "animate", Holds::Reals),
    key(Block::Action, "x-offset", Holds::Unread),
    key(Block::Action, "y-offset", Holds::Unread),
    key(Block::Action, "z-order", Holds::Unread),
    key(Block::Action, "flip-offset", Holds::Unread),
    key(Block::Surface, "translate", Holds::Unread),
    key(Block::Surface, "scale", Holds::Unread),
    key(Block::Surface, "rotate", Holds::Unread),
    key(Block::Surface, "rotate-center", Holds::Unread),
];

/// The place in [`KEYS`] of the key with exactly this name.
pub fn index(name: &str) -> Option<usize> {
    KEYS.iter().position(|key| key.name == name)
}

/// The key with exactly this name.
pub fn find(name: &str) -> Option<&'static Key> {
    index(name).map(|index| &KEYS[index])
}

impl Key {
    pub fn is_read_in(&self, block: Block) -> bool {
        self.within == block && self.holds != Holds::Unread
    }
}

impl Block {
    /// The key that opens it.
    pub fn name(self) -> &'static str {
        let opener = KEYS.iter().find(|key| key.holds == Holds::Keys(self));
        opener.map_or(SPRITE_ROOT, |key| key.name)
    }

    /// The keys that the game reads in it.
    pub fn keys(self) -> impl Iterator<Item = &'static str> {
        KEYS.iter().filter(move |key| key.is_read_in(self)).map(|key| key.name)
    }

    /// Whether it is a run of entries, in which a key may repeat.
    pub fn is_sequence(self) -> bool {
        matches!(self, Self::Sprite | Self::Regions | Self::Surfaces)
    }
}
