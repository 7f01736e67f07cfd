//! What the core asks its host for.

use super::Facing;
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

/// A file or folder that the host should supply before the sprite is read again.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Tsify)]
pub struct Need {
    /// What is wanted of it.
    pub kind: NeedKind,
    /// Its path.
    pub path: Rc<str>,
}

/// What is wanted of a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum NeedKind {
    /// The whole file, as text and as bytes.
    Text,
    /// Enough of the start of an image to tell its size.
    Header,
    /// The names in a folder.
    Listing,
    /// A run of a stage's Lua script, where the core leaves that to a worker.
    #[cfg(feature = "editor")]
    Script,
}

/// How much of a sprite the host means to use, which decides the images it must measure.
#[derive(Clone, Copy, Debug)]
pub enum Coverage {
    /// One animation, by index, at one facing.
    Animation(usize, Facing),
    /// Enough to list and check all of it.
    Outline,
    /// Every frame at one facing.
    Everything(Facing),
}
