//! Funkin' stages, for JavaScript. [`Player::show`] shows one like any other sprite.

use super::player::Player;
use super::project::FileSet;
use super::sprite::SpriteHandle;
use super::viewport::Viewport;
use super::{from_ts, to_js, to_ts};
use crate::formats::stage::{self, StageEdit, StageOutline};
use crate::formats::{Slot, cast_options};
use crate::model::stage::{Role, StageEngine};
use crate::scene::{Grip, StageView};
use crate::sorting::Sorting;
use serde::Serialize;
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A pixel that is clearer than this, out of 255, is picked only after those that are not.
const SOLID: u32 = 128;

/// What a viewport shows a stage with.
#[derive(Default)]
pub struct StageSetup {
    stage: Option<SpriteHandle>,
    cast: [Option<SpriteHandle>; 3],
    view: StageView,
}

/// How to read a character for a slot.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CastOptions {
    #[tsify(type = "\"opponent\" | \"player\"")]
    slot: &'static str,
    on_stage: bool,
}

/// The edit that ends a drag.
#[derive(Serialize, Tsify)]
pub struct StageDrag {
    /// The edit's subject: the stage or a character.
    path: Rc<str>,
    edit: StageEdit,
    /// What it adds to the numbers in the file.
    by: [f64; 2],
}

impl Viewport {
    /// Takes note of the sprite that has just become the lead, which may be a stage.
    pub fn show_stage(&mut self, handle: &SpriteHandle, keep: bool) {
        if handle.sprite.stage.is_none() {
            self.stage = StageSetup::default();
        } else {
            self.stage.stage = Some(handle.clone());
        }
        if !keep {
            self.scene.clear_stage();
        }
        self.restage();
    }

    fn restage(&mut self) {
        let StageSetup { stage, cast, view } = &self.stage;
        if let Some(stage) = stage {
            self.images.clear();
            cast.iter().flatten().chain([stage]).for_each(|it| self.images.admit_with_parts(it));
        }
        let cast = cast.each_ref().map(|it| Some(it.as_ref()?.sprite.clone()));
        self.scene.set_stage(cast, view.clone());
        self.images.invalidate();
    }
}

#[wasm_bindgen]
impl FileSet {
    /// A plain stage that has no file. Without an engine, it is Psych's.
    #[wasm_bindgen(js_name = standInStage)]
    pub fn stand_in_stage(&self, engine: Option<Ts<StageEngine>>) -> Result<SpriteHandle, JsValue> {
        let engine = engine.map(from_ts).transpose()?.unwrap_or(StageEngine::Psych);
        Ok(SpriteHandle { sprite: Rc::new(stage::stand_in(engine)), set: self.clone() })
    }
}

#[wasm_bindgen]
impl SpriteHandle {
    /// A stage's props and slots, for a list.
    #[wasm_bindgen(js_name = stageOutline)]
    pub fn stage_outline(&self) -> Option<Ts<StageOutline>> {
        stage::outline(&self.sprite, &self.set.files.borrow()).map(|it| to_ts(&it))
    }

    /// The options to read the character at `path` with, for a role on this stage.
    #[wasm_bindgen(js_name = castOptions)]
    pub fn cast_options(&self, role: Ts<Role>, path: &str) -> Result<Ts<CastOptions>, JsValue> {
        let options = cast_options(&self.sprite, from_ts(role)?, path);
        let slot = if options.slot == Slot::Player { "player" } else { "opponent" };
        Ok(to_ts(&CastOptions { slot, on_stage: options.on_stage }))
    }
}

#[wasm_bindgen]
impl Player {
    /// Puts a character on the stage that is shown, and on any that follow it directly.
    pub fn cast(&self, role: Ts<Role>, handle: &SpriteHandle) -> Result<(), JsValue> {
        self.recast(from_ts(role)?, Some(handle.clone()));
        Ok(())
    }

    /// Leaves a role empty.
    pub fn dismiss(&self, role: Ts<Role>) -> Result<(), JsValue> {
        self.recast(from_ts(role)?, None);
        Ok(())
    }

    /// Sets all of how the stage is shown. It also takes back a drag.
    #[wasm_bindgen(js_name = viewStage)]
    pub fn view_stage(&self, view: Ts<StageView>) -> Result<(), JsValue> {
        let view = from_ts(view)?;
        self.change(|viewport| {
            viewport.stage.view = view;
            viewport.restage();
        });
        Ok(())
    }

    /// What lies at a point of the canvas, in CSS pixels: marks, then art that is solid there, then
    /// art that is faint there, each from front to back.
    #[wasm_bindgen(js_name = stageHits, unchecked_return_type = "Grip[]")]
    pub fn stage_hits(&self, x: f64, y: f64) -> JsValue {
        let (point, viewport) = (self.point_at([x, y]), self.viewport());
        let hits = viewport.scene.hits(point, viewport.camera().zoom).into_iter();
        let mut hits = Vec::from_iter(hits.map(|(grip, list)| {
            (grip, (!list.is_empty()).then(|| viewport.opacity(&list)).flatten().unwrap_or(SOLID))
        }));
        hits.retain(|&(_, opacity)| opacity > 0);
        hits.order_by_key(|&(_, opacity)| opacity < SOLID);
        to_js(&Vec::from_iter(hits.into_iter().map(|(grip, _)| grip)))
    }

    /// A grip's left, top, width and height on the canvas, in CSS pixels. A point has no size.
    #[wasm_bindgen(js_name = stageBounds, unchecked_return_type = "[number, number, number, number] | null")]
    pub fn stage_bounds(&self, grip: Ts<Grip>) -> Result<JsValue, JsValue> {
        let viewport = self.viewport();
        let (surface, bounds) = (viewport.surface(), viewport.scene.grip_bounds(from_ts(grip)?));
        let on_canvas = bounds.map(|it| viewport.camera().matrix(surface).bounds(it).to_array());
        Ok(to_js(&on_canvas.map(|all| all.map(|it| it / surface.density))))
    }

    /// The point of the stage's world under one of the canvas, in CSS pixels.
    #[wasm_bindgen(js_name = stagePoint, unchecked_return_type = "[number, number] | null")]
    pub fn stage_point(&self, x: f64, y: f64) -> JsValue {
        to_js(&self.viewport().scene.world_point(self.point_at([x, y])))
    }

    /// Shows a grip moved by so many CSS pixels from where it is written, and gives the edit that
    /// would leave it there. No file changes.
    #[wasm_bindgen(js_name = dragStage)]
    pub fn drag_stage(
        &self,
        grip: Ts<Grip>,
        x: f64,
        y: f64,
    ) -> Result<Option<Ts<StageDrag>>, JsValue> {
        let (grip, mut by) = (from_ts(grip)?, [0.0; 2]);
        self.change(|viewport| {
            let zoom = viewport.camera().zoom;
            by = viewport.scene.drag(grip, [x / zoom, y / zoom]);
        });
        Ok(self.edit_of(grip, by))
    }

    /// The edit that moves a grip right and down, in the units of its file. Nothing changes.
    #[wasm_bindgen(js_name = stepStage)]
    pub fn step_stage(
        &self,
        grip: Ts<Grip>,
        x: f64,
        y: f64,
    ) -> Result<Option<Ts<StageDrag>>, JsValue> {
        let grip = from_ts(grip)?;
        let by = self.viewport().scene.steps(grip, [x, y]);
        Ok(self.edit_of(grip, by))
    }
}

impl Player {
    fn edit_of(&self, grip: Grip, by: [f64; 2]) -> Option<Ts<StageDrag>> {
        let viewport = self.viewport();
        let drag = viewport.scene.staging().and_then(|staging| {
            let stage = viewport.scene.sprite().path.clone();
            let character = |role: Role| Some(staging.cast()[role as usize].as_ref()?.path.clone());
            let (path, edit) = match grip {
                Grip::Item(item) => (stage, StageEdit::Move { item, by }),
                Grip::Camera(role) => {
                    (stage, StageEdit::MoveCamera { item: staging.slot_of(role), by })
                }
                Grip::Character(role) => (character(role)?, StageEdit::MoveCharacter(by)),
                Grip::CharacterCamera(role) => {
                    (character(role)?, StageEdit::MoveCharacterCamera(by))
                }
            };
            Some(StageDrag { path, edit, by })
        });
        drag.map(|it| to_ts(&it))
    }

    fn recast(&self, role: Role, handle: Option<SpriteHandle>) {
        self.change(|viewport| {
            viewport.stage.cast[role as usize] = handle;
            viewport.restage();
        });
    }
}
