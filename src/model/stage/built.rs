//! A stage with its art loaded, and what a character brings to it.

use super::{Stage, StageEngine};
use crate::model::Sprite;
use std::rc::Rc;

/// The beats a minute of a stage that is given no song.
pub const USUAL_BPM: f64 = 120.0;

/// A stage, ready to be drawn.
#[derive(Debug)]
pub struct BuiltStage {
    /// What stands where.
    pub stage: Stage,
    /// For each item that is a prop and has art to draw, a sprite whose frames lie in the world.
    pub props: Vec<Option<Rc<Sprite>>>,
}

/// How a character stands in a slot. Points are measured from the slot's position.
#[derive(Clone, Debug)]
pub struct Stance {
    /// Whose rules place it. V-Slice measures from the feet, and the others from a corner.
    pub engine: StageEngine,
    /// The position that its file states.
    pub position: [f64; 2],
    /// The camera offset that its file states.
    pub camera: [f64; 2],
    /// The point that a slot's scale leaves in place.
    pub pivot: [f64; 2],
    /// The point that it turns about.
    pub centre: [f64; 2],
    /// The point that the camera aims at, with the file's camera offset.
    pub focus: [f64; 2],
    /// How much higher than that the camera aims, in a slot of scale 1.
    pub rise: f64,
    /// How far the art moves when the position's x and y grow by 1: `[0]` in any slot, and
    /// `[1]` times the slot's scale.
    pub position_effect: [[f64; 2]; 2],
    /// How far the camera moves when the camera offset's x and y grow by 1.
    pub camera_effect: [f64; 2],
    /// Its health icon, centred on zero and facing right. The animations are the usual face,
    /// the losing one and the winning one, and the last two may have no frames.
    pub icon: Option<Rc<Sprite>>,
    /// The colour of its side of the health bar, if not the game's own.
    pub bar_colour: Option<[u8; 3]>,
}

impl Default for Stance {
    fn default() -> Self {
        Self {
            engine: StageEngine::Psych,
            position: [0.0; 2],
            camera: [0.0; 2],
            pivot: [0.0; 2],
            centre: [0.0; 2],
            focus: [0.0; 2],
            rise: 0.0,
            position_effect: [[1.0; 2], [0.0; 2]],
            camera_effect: [1.0; 2],
            icon: None,
            bar_colour: None,
        }
    }
}
