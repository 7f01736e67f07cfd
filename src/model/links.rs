//! What a file refers to in the rest of its mod.

use super::{Diagnostic, Span};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

/// A file of a mod that is no sprite, and refers to other files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum DocumentKind {
    /// A list of songs for the story menu. V-Slice calls it a level.
    Week,
    /// A song's notes.
    Chart,
    /// What is kept of a song apart from its notes.
    Song,
    /// The place where a song is sung.
    Stage,
    /// A figure in the story menu.
    MenuCharacter,
    /// A SuperTux level.
    Level,
    /// A SuperTux world map.
    WorldMap,
    /// SuperTux's tiles.
    Tileset,
    /// `spritescope.json`.
    Settings,
}

/// What a character is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// It sings, and has an icon on the health bar.
    Singer,
    /// It also misses notes.
    Player,
    /// It has an icon on the health bar, and no notes to sing.
    Listener,
    /// It only dances.
    Dancer,
    /// It is shown when the player loses.
    Loser,
}

/// A problem only if the character has to play a part.
#[derive(Clone, Debug)]
pub struct Condition {
    /// The part.
    pub part: Part,
    /// Whether the character seems made for that part, even if no chart says so.
    pub is_likely: bool,
    /// The problem.
    pub diagnostic: Diagnostic,
}

/// Problems that `spritescope.json` leaves out.
#[derive(Clone, Debug)]
pub struct Ignore {
    /// A code, or `warnings` or `notes`.
    pub code: String,
    /// Patterns, from the folder of the settings. Without any, it holds for every file.
    pub paths: Vec<String>,
}

/// What a `spritescope.json` says.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// The folders of the game's own files.
    pub assets: Vec<String>,
    /// The problems to leave out.
    pub ignore: Vec<Ignore>,
}

/// What following one file's references found. It is empty unless they are followed.
#[derive(Clone, Debug, Default)]
pub struct Links {
    /// The top folder of its mod.
    pub home: Option<Rc<str>>,
    /// What it is, if it is no sprite and is checked all the same.
    pub kind: Option<DocumentKind>,
    /// It is a script, which is only searched for names.
    pub is_script: bool,
    /// The game loads it without being told to.
    pub is_loaded: bool,
    /// It could not be read, so there is no telling what it uses.
    pub is_unknown: bool,
    /// The files that it names and that were found, each character with its part.
    pub references: Vec<(Rc<str>, Option<Part>)>,
    /// The file names that were looked for, in lower case.
    pub sought: Vec<String>,
    /// The other files whose content bears on its problems.
    pub depends: Vec<Rc<str>>,
    /// Words in its strings that may be the names of files, or their starts.
    pub mentions: Vec<String>,
    /// Problems that depend on how it is used.
    pub conditions: Vec<Condition>,
    /// The animations that are played only if it is a game-over character.
    pub for_loser: Vec<Span>,
    /// What it says, if it is `spritescope.json`.
    pub settings: Option<Settings>,
}
