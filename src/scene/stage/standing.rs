//! Where each character stands, and where the camera aims for it.

use super::Cast;
use crate::files::path;
use crate::model::stage::{Placement, Role, Stage, StageEngine, Stance};
use crate::model::{Facing, Matrix, Sprite};
use std::rc::Rc;

/// How tall the game's own character in each role is. The camera aims at one in an empty slot.
const HEIGHTS: [f64; 3] = [767.0, 412.0, 648.0];

/// One role's place on a stage.
#[derive(Debug)]
pub struct Standing {
    pub role: Role,
    pub sprite: Option<Rc<Sprite>>,
    pub stance: Stance,
    /// The index of its slot among the items.
    pub slot: usize,
    /// The index of the slot whose position it takes, which is nearly always the same.
    pub anchor: usize,
    pub is_shown: bool,
    /// Takes the sprite to the world.
    pub matrix: Matrix,
    /// The camera's target for it.
    pub target: [f64; 2],
}

pub fn all(stage: &Stage, cast: Cast) -> [Standing; 3] {
    let mut all = Role::ALL.map(|role| Standing::new(stage, role, cast[role as usize].clone()));
    let [opponent, _, girlfriend] = &mut all;
    girlfriend.is_shown = opponent.anchor == opponent.slot;
    all
}

impl Standing {
    fn new(stage: &Stage, role: Role, sprite: Option<Rc<Sprite>>) -> Self {
        let id = sprite.as_ref().map_or("", |it| path::stem(&it.path));
        let slot = stage.slot_for(role, id).unwrap_or(0);
        // Psych puts an opponent who is the girlfriend on her speakers, and leaves out her position.
        let is_on_speakers =
            stage.engine == StageEngine::Psych && role == Role::Opponent && id.starts_with("gf");
        let anchor = stage.slot(Role::Girlfriend).filter(|_| is_on_speakers).unwrap_or(slot);
        let mut stance = stance(role, sprite.as_deref());
        let blank = Placement::default();
        let placement = |index: usize| stage.items.get(index).map_or(&blank, |it| &it.placement);
        let on_feet = |engine| f64::from(u8::from(engine == StageEngine::VSlice));
        let feet = if is_on_speakers { Role::Girlfriend } else { role }.feet();
        let position = [0, 1].map(|axis| {
            let own = if is_on_speakers { stance.position[axis] } else { 0.0 };
            let converted = feet[axis] * (on_feet(stance.engine) - on_feet(stage.engine));
            placement(anchor).position[axis] + converted - own
        });
        if is_on_speakers {
            stance.position_effect[0] = [0.0; 2];
        }
        let own = stage.items.get(slot).and_then(|it| it.slot());
        let offset =
            own.map_or([0.0; 2], |it| [0, 1].map(|axis| it.camera[axis] + it.camera_lead[axis]));
        let mut target = [0, 1].map(|axis| position[axis] + stance.focus[axis] + offset[axis]);
        target[1] -= stance.rise * placement(slot).scale[1];
        let matrix = matrix(&stance, position, placement(slot));
        Self { role, sprite, stance, slot, anchor, is_shown: true, matrix, target }
    }
}

/// A sprite that is no character stands with its corner on the position, as in Psych.
fn stance(role: Role, sprite: Option<&Sprite>) -> Stance {
    let Some(sprite) = sprite else {
        let rise = HEIGHTS[role as usize] / 2.0;
        return Stance { engine: StageEngine::VSlice, rise, ..Stance::default() };
    };
    sprite.abilities.stance.clone().unwrap_or_else(|| {
        let first = sprite.animations.get(sprite.start).and_then(|it| it.frame(0, Facing::SOUTH));
        let bounds = first.map(|frame| frame.bounds()).unwrap_or_default();
        let middle = [bounds.x + bounds.w / 2.0, bounds.y + bounds.h / 2.0];
        Stance { pivot: middle, centre: middle, focus: middle, ..Stance::default() }
    })
}

/// Scales a character about its pivot, turns it about its centre, and moves it to `position`.
fn matrix(stance: &Stance, position: [f64; 2], slot: &Placement) -> Matrix {
    let centre = [0, 1].map(|axis| (stance.centre[axis] - stance.pivot[axis]) * slot.scale[axis]);
    let about_centre = Placement {
        position: [0, 1].map(|axis| position[axis] + stance.pivot[axis]),
        origin: centre,
        scale: slot.flip.map(|flip| if flip { -1.0 } else { 1.0 }),
        ..slot.clone()
    };
    Matrix::translate(-stance.pivot[0], -stance.pivot[1])
        .then(Matrix::scale(slot.scale[0], slot.scale[1]))
        .then(about_centre.matrix())
}
