//! The place of a character on a stage.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// One of the three characters of a song.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// On the left.
    Opponent,
    /// On the right.
    Player,
    /// Behind them.
    Girlfriend,
}

impl Role {
    /// All three, in the order of their numbers.
    pub const ALL: [Self; 3] = [Self::Opponent, Self::Player, Self::Girlfriend];

    /// How far the feet of the game's own character are from its slot's position, in an engine
    /// that measures from a corner. They are those of Psych's Dad, Boyfriend and Girlfriend.
    pub fn feet(self) -> [f64; 2] {
        [[214.0, 767.0], [210.0, 762.0], [352.0, 657.0]][self as usize]
    }
}

/// The place of a character.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StageSlot {
    /// Whose it is. Without a role, it is for the character that has the item's name.
    pub role: Option<Role>,
    /// Whether the character is turned to face left, as a player is.
    pub is_player: bool,
    /// The stage's own offset for the camera's target.
    pub camera: [f64; 2],
    /// What the engine adds to that.
    pub camera_lead: [f64; 2],
}
