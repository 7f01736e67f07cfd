//! What the user can say about how a sprite is read.

use serde::Deserialize;
use tsify::Tsify;

/// Choices that change what is read.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct Options {
    /// The path of the sheet to use in place of the one that an atlas would find.
    pub image: Option<String>,
    /// Animations asked of an atlas. Each adds one after the guessed ones, in this order,
    /// and has no frames if nothing matches.
    pub requests: Vec<Request>,
    /// The side of the stage that a character stands on.
    pub slot: Slot,
    /// How to cut a plain image into frames, such as `32x32` or `32x32,margin=1,spacing=2`.
    pub grid: Option<String>,
    /// Whether a character is read for a stage, with its camera offset and its health icon.
    #[cfg(feature = "editor")]
    pub on_stage: bool,
    /// Whether to try each fix, so that its applicability is known. It costs more readings.
    #[cfg(feature = "editor")]
    pub prove_fixes: bool,
    /// The game's settings that a Psych stage's Lua script sees.
    #[cfg(feature = "editor")]
    pub script: crate::model::stage::ScriptSettings,
}

/// A side of the stage in Friday Night Funkin'.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Slot {
    /// The one that the character was made for.
    #[default]
    Auto,
    /// The left.
    Opponent,
    /// The right, where the game flips a character.
    Player,
}

/// An animation asked of an atlas, as game code would.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct Request {
    /// What to call the animation.
    pub name: String,
    /// The start of the frames' names.
    pub prefix: String,
    /// If not empty, the numbers after the prefix, in playing order.
    pub indices: Vec<i32>,
    /// If not empty, the frames' exact names. The prefix and indices are then unused.
    pub names: Vec<String>,
}
