//! A run of a stage's Lua script as plain data, so that a worker can make it.

use super::{Prop, Stage};
use crate::model::Span;
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use tsify::Tsify;

/// The game's settings that a stage's script can test.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct ScriptSettings {
    /// The Low Quality option.
    pub low_quality: bool,
    /// The Shaders option. No shader is drawn either way.
    pub shaders_enabled: bool,
    /// The song being played, as its chart names it.
    pub song_name: String,
}

/// All that a run depends on, but for the sizes of art.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScriptInput {
    /// The script's.
    pub path: Rc<str>,
    /// Its text.
    pub source: Rc<str>,
    /// What it is told of the game.
    pub settings: ScriptSettings,
    /// As its JSON file leaves it.
    pub stage: Stage,
}

/// The size of the frame that a prop shows. None if its art is missing or its animation is empty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Measure {
    /// Only what decides that frame.
    pub prop: Prop,
    /// Its width and height.
    pub size: Option<[f64; 2]>,
}

/// A script to run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ScriptJob {
    /// The script and its stage.
    pub input: Rc<ScriptInput>,
    /// The sizes known so far. The run guesses any other, so that it finds all that it needs.
    pub measures: Vec<Measure>,
}

/// What a script did.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ScriptOutcome {
    /// As the script leaves it.
    pub stage: Stage,
    /// The sizes that it went by. If all are right, so is the stage.
    pub measures: Vec<Measure>,
    /// What to tell the user.
    pub problems: Vec<ScriptProblem>,
}

/// A diagnostic in the script.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ScriptProblem {
    /// Which code it gets.
    pub kind: ProblemKind,
    /// Where in the script.
    pub span: Span,
    /// What is wrong, and what the game does.
    pub message: String,
    /// How to fix it.
    pub help: Option<String>,
}

/// Each has a diagnostic code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ProblemKind {
    /// The text is not Lua.
    Syntax,
    /// An error that the game has too.
    Error,
    /// It was stopped at a limit.
    Limit,
    /// An error that may come of what Spritescope does not know.
    Stopped,
    /// A call names no sprite.
    UnknownTag,
    /// A field's name looks like a slip.
    UnknownField,
    /// It hides the game's camera.
    Hidden,
    /// What it does that is not shown.
    Skipped,
    /// The worker failed.
    NotRun,
}
