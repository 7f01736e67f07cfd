//! A Funkin' stage as plain data: what stands where, back to front, and where each value is
//! written. It holds no pixels and no handles, so it can cross to a worker and back.

mod built;
mod placement;
mod prop;
mod script;
mod site;
mod slot;

pub use built::{BuiltStage, Stance, USUAL_BPM};
pub use placement::{CameraLayer, Placement};
pub use prop::{Dance, Prop, PropAnimation, PropArt, SheetKind};
pub use script::{
    Measure, ProblemKind, ScriptInput, ScriptJob, ScriptOutcome, ScriptProblem, ScriptSettings,
};
pub use site::{Site, Sites};
pub use slot::{Role, StageSlot};

use serde::{Deserialize, Serialize};
use std::rc::Rc;
use tsify::Tsify;

/// The game's screen, in pixels.
pub const SCREEN: [f64; 2] = [1280.0, 720.0];

/// An engine that has stage files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum StageEngine {
    /// Psych Engine.
    Psych,
    /// The official game, since the V-Slice update.
    VSlice,
    /// Codename Engine.
    Codename,
}

/// A stage as it is when a song starts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Stage {
    /// Whose rules find its images.
    pub engine: StageEngine,
    /// The library (Psych, V-Slice) or the folder within `images` (Codename) of its images.
    pub folder: String,
    /// The camera's zoom.
    pub zoom: f64,
    /// Where that is written.
    pub zoom_site: Option<Site>,
    /// Whether a zoom factor acts about the camera's place in the world, as in Codename's second
    /// API, and not about the middle of the screen.
    pub zooms_about_scroll: bool,
    /// Where the camera aims before the song starts, if the file says.
    pub opening: Option<[f64; 2]>,
    /// The share of the way to its target that the camera goes in a sixtieth of a second.
    pub easing: f64,
    /// The opacity of the health bar and its icons.
    pub hud_alpha: f64,
    /// Back to front within each camera layer. There is one slot for each [`Role`].
    pub items: Vec<StageItem>,
    /// The script that the game runs with it, if there is one.
    pub script: Option<Rc<str>>,
}

/// A prop, or the place of a character.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct StageItem {
    /// What the file calls it. Names need not differ.
    pub name: String,
    /// Which of the two it is.
    pub kind: ItemKind,
    /// Where and how it is drawn.
    pub placement: Placement,
    /// Where its values are written.
    pub sites: Sites,
}

/// What a [`StageItem`] is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum ItemKind {
    /// Scenery.
    Prop(Prop),
    /// The place of a character.
    Slot(StageSlot),
}

impl Stage {
    /// The index of a role's own slot among the items.
    pub fn slot(&self, role: Role) -> Option<usize> {
        self.items.iter().position(|it| it.slot().is_some_and(|slot| slot.role == Some(role)))
    }

    /// The slot that the character called `id` takes in a role. Codename looks for its name first.
    pub fn slot_for(&self, role: Role, id: &str) -> Option<usize> {
        let is_own = |it: &StageItem| it.slot().is_some() && it.name == id;
        let own =
            self.items.iter().position(is_own).filter(|_| self.engine == StageEngine::Codename);
        own.or_else(|| self.slot(role))
    }
}

impl StageItem {
    /// Its prop, if it is one.
    pub fn prop(&self) -> Option<&Prop> {
        match &self.kind {
            ItemKind::Prop(prop) => Some(prop),
            ItemKind::Slot(_) => None,
        }
    }

    /// Its slot, if it is one.
    pub fn slot(&self) -> Option<&StageSlot> {
        match &self.kind {
            ItemKind::Slot(slot) => Some(slot),
            ItemKind::Prop(_) => None,
        }
    }
}
