//! What a character file says, whichever engine it is for, and where it says it.

use super::leather::Sides;
use super::search::Kind;
use crate::builtins::decimal_text;
use crate::files::path;
use crate::formats::Slot;
use crate::model::Span;

/// The rate of an animation that states none.
pub const FPS: f64 = 24.0;

/// Whose rules a character file follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    Psych,
    VSlice,
    Codename,
    /// Kade's JSON.
    Kade,
    /// Kade's older list of offsets, which leaves the rest to the game's code.
    KadeOffsets,
    Leather,
}

impl Engine {
    /// Whose behaviour a message describes. A fork or another release may differ.
    pub fn release(self) -> &'static str {
        match self {
            Self::Psych => "Psych Engine 1.0",
            Self::VSlice => "V-Slice 0.8",
            Self::Codename => "Codename Engine 1.0",
            Self::Kade | Self::KadeOffsets => "Kade Engine 1.8",
            Self::Leather => "Leather Engine",
        }
    }
}

/// A string of the file.
#[derive(Clone, Debug, Default)]
pub struct Written {
    pub text: String,
    /// Where it is, without its quotes. Empty if the file leaves it to be worked out.
    pub span: Span,
}

/// A character file.
#[derive(Debug)]
pub struct Character {
    pub engine: Engine,
    /// Each sheet's path within the engine's image folder, without an extension.
    pub sheets: Vec<Written>,
    /// The kind of atlas, where the file must name it, and the value that does.
    pub kind: Option<(Kind, Span)>,
    /// Moves every animation.
    pub shift: [f64; 2],
    pub scale: f64,
    pub smooth: bool,
    pub flip: bool,
    /// Whether the offsets were made in the player's slot, where the file says.
    pub is_player: Option<bool>,
    /// Whether it is being read for the player's slot.
    pub stands_as_player: bool,
    /// What Leather changes for each slot.
    pub sides: Sides,
    /// The movie clips of an Animate atlas play, instead of staying on their first frame.
    pub plays_clips: bool,
    /// An Animate atlas is moved to where it stood on Animate's stage.
    pub applies_stage_matrix: bool,
    /// The animation to start on.
    pub start: Option<Written>,
    /// How many steps, of four to a beat, a sing pose is held.
    pub sing_steps: f64,
    /// Beats between dances, where the file or its engine fixes them.
    pub dance_every: Option<f64>,
    /// In the file's order, with any repeats.
    pub entries: Vec<Entry>,
    /// What holds them: the array with its brackets, the root's opening tag, or the whole text.
    pub list: Span,
    /// Whether a syntax error may have hidden part of it.
    pub is_damaged: bool,
    /// What else it states, as label and value.
    pub facts: Vec<(&'static str, String)>,
}

/// One animation of a character file.
#[derive(Clone, Debug, Default)]
pub struct Entry {
    /// The object, the opening tag, or the line without its ending.
    pub span: Span,
    pub name: Written,
    /// The start of its frames' names, or in an Animate atlas a symbol or label.
    pub prefix: Option<Written>,
    /// Numbers after the prefix, or without one positions in the atlas.
    pub indices: Vec<i32>,
    pub indices_span: Span,
    pub fps: f64,
    /// A Psych file states no rate for it.
    pub lacks_fps: bool,
    pub looping: bool,
    pub flip: [bool; 2],
    pub offset: [f64; 2],
    /// The text of each number of the offset that is written.
    pub offset_spans: [Option<Span>; 2],
    /// In JSON, the value of `offsets`.
    pub offset_list: Option<Span>,
    /// In an Animate atlas, the prefix names a frame label sooner than a symbol.
    pub is_label: bool,
    /// The kind of atlas that it comes from, where V-Slice states one for it alone.
    pub kind: Option<Kind>,
    /// The animation that Kade plays when this one ends.
    pub next: Option<Written>,
}

impl Character {
    pub fn new(engine: Engine) -> Self {
        Self {
            engine,
            sheets: Vec::new(),
            kind: None,
            shift: [0.0; 2],
            scale: 1.0,
            smooth: true,
            flip: false,
            is_player: None,
            stands_as_player: false,
            sides: Sides::default(),
            plays_clips: false,
            applies_stage_matrix: false,
            start: None,
            sing_steps: 4.0,
            dance_every: None,
            entries: Vec::new(),
            list: 0..0,
            is_damaged: false,
            facts: Vec::new(),
        }
    }

    /// Puts it in a slot. `file` is its path.
    pub fn stand_in(&mut self, slot: Slot, file: &str) {
        // Only a player misses notes or loses. An opponent copied from one may still list those.
        let is_players = |entry: &Entry| {
            let name = &entry.name.text;
            (name.starts_with("sing") && name.contains("miss")) || name == "firstDeath"
        };
        let seems_player =
            || self.entries.iter().any(is_players) && !path::stem(file).ends_with("-opponent");
        self.stands_as_player = match slot {
            Slot::Auto => self.is_player.unwrap_or_else(seems_player),
            _ => slot == Slot::Player,
        };
    }

    /// Whether Codename mirrors it, offsets and all, for standing in the other slot.
    pub fn is_mirrored(&self) -> bool {
        self.engine == Engine::Codename && self.is_player != Some(self.stands_as_player)
    }

    /// Whether its left and right poses change places in its slot.
    pub fn swaps_poses(&self) -> bool {
        self.is_mirrored() || (self.stands_as_player && self.sides.swaps_poses)
    }

    /// How many screen pixels the art moves right and down when an offset's x and y grow by 1.
    pub fn offset_effect(&self) -> [f64; 2] {
        match self.engine {
            _ if self.sides.flips_offsets[usize::from(self.stands_as_player)] => [1.0, -1.0],
            Engine::Psych | Engine::Kade | Engine::KadeOffsets | Engine::Leather => [-1.0; 2],
            _ if self.is_mirrored() => [self.scale, -self.scale],
            Engine::VSlice | Engine::Codename => [-self.scale; 2],
        }
    }

    /// Adds a fact, if the file states it.
    pub fn state(&mut self, label: &'static str, value: Option<String>) {
        self.facts.extend(value.map(|value| (label, value)));
    }
}

/// Two numbers, as a fact.
pub fn pair_text([x, y]: [f64; 2]) -> String {
    [x, y].map(|it| decimal_text(it + 0.0)).join(", ")
}
