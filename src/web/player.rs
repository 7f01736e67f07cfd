//! A player, as JavaScript drives it.

use super::settings::{Keep, Settings};
use super::sprite::{SpriteHandle, facing};
use super::stage::Stage;
use super::ticker::{self, PlayerEntry};
use super::{from_js, to_js};
use crate::model::ImageState;
use crate::playback::Playhead;
use crate::render::{Actor, Palette, Viewport};
use js_sys::Function;
use serde::Serialize;
use std::cell::RefCell;
use std::rc::Rc;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen(typescript_custom_section)]
const LISTENER: &str = "
/**
 * `draw`: the frame or the view changed. `ready`: newly chosen frames are on the canvas.
 * `ended`: the last pass is over. `error`: an image did not decode; gives its path and why.
 */
export type PlayerListener = (
    ...event: ['draw' | 'ready' | 'ended', undefined] | ['error', [string, string]]
) => void;";

/// Where a player is. Times are in milliseconds.
#[derive(Serialize, Tsify)]
struct PlayerState {
    animation: usize,
    frame: usize,
    frames: usize,
    /// How far into the current pass it is.
    time: f64,
    /// The length of one pass.
    duration: f64,
    fps: f64,
    #[serde(rename = "loop")]
    looping: bool,
    playing: bool,
    ended: bool,
    /// A play-test is on.
    performing: bool,
    zoom: f64,
    /// The width and height of what the camera fits, in the sprite's pixels.
    size: [f64; 2],
}

/// The first image of an animation that cannot be drawn.
#[derive(Serialize, Tsify)]
struct Gap {
    /// 0 for the sprite's own, and from 1 for a layer's.
    part: usize,
    path: Rc<str>,
    /// There is no such file.
    missing: bool,
    /// No other image of the animation can be drawn either.
    total: bool,
}

/// Plays sprites on one canvas. Its listener is never called from within its methods.
#[wasm_bindgen]
pub struct Player {
    entry: Rc<PlayerEntry>,
    canvas: HtmlCanvasElement,
}

impl Player {
    /// Changes the stage, and has it drawn again.
    pub(super) fn change(&self, change: impl FnOnce(&mut Stage)) {
        let mut stage = self.entry.stage.borrow_mut();
        change(&mut stage);
        stage.stale = true;
        ticker::redraw_soon();
    }

    /// The point of the sprite's plane under a point of the canvas, in CSS pixels.
    pub(super) fn point_at(&self, point: [f64; 2]) -> [f64; 2] {
        let mut stage = self.entry.stage.borrow_mut();
        stage.camera().point(stage.view(), point)
    }

    fn move_playhead(&self, change: impl FnOnce(&mut Playhead)) {
        self.change(|stage| {
            let (before, time) = (stage.playhead.upcoming(), stage.playhead.time());
            change(&mut stage.playhead);
            if time != stage.playhead.time() {
                stage.clock = None;
            }
            if stage.settings.keep == Keep::Frame || before != stage.playhead.upcoming() {
                stage.invalidate_images();
            }
        });
    }
}

#[wasm_bindgen]
impl Player {
    #[wasm_bindgen(constructor)]
    pub fn new(
        canvas: HtmlCanvasElement,
        #[wasm_bindgen(unchecked_param_type = "PlayerListener")] listener: Function,
    ) -> Result<Self, JsValue> {
        let context = canvas.get_context("2d")?;
        let context = context.ok_or_else(|| JsError::new("the canvas cannot be drawn on in 2D"))?;
        let size = [canvas.width(), canvas.height()].map(f64::from);
        let stage = RefCell::new(Stage::new(context.unchecked_into(), size));
        let entry = Rc::new(PlayerEntry { stage, listener });
        ticker::register(&entry);
        Ok(Self { entry, canvas })
    }

    /// Shows a sprite, without layers. `keep` treats it as a new reading of the one before,
    /// and keeps the animation, time, colours and camera.
    pub fn show(&self, handle: &SpriteHandle, keep: bool) {
        self.change(|stage| {
            let sprite = handle.sprite.clone();
            if keep {
                stage.playhead.reload(sprite.clone());
            } else {
                stage.playhead = Playhead::new(sprite.clone(), stage.settings.pace());
                (stage.placed, stage.scene.body.palette) = (None, Palette::default());
            }
            stage.scene.body.sprite = sprite;
            stage.scene.layers.clear();
            stage.hosts = vec![handle.set.host.clone()];
            stage.reframe();
            stage.invalidate_images();
        });
    }

    /// Puts a layer over the sprite and the layers that it already wears.
    pub fn wear(&self, handle: &SpriteHandle) {
        self.change(|stage| {
            let sprite = handle.sprite.clone();
            stage.scene.layers.push(Actor { sprite, palette: Palette::default() });
            stage.hosts.push(handle.set.host.clone());
            stage.reframe();
            stage.invalidate_images();
        });
    }

    pub fn configure(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Settings")] settings: JsValue,
    ) -> Result<(), JsValue> {
        let new: Settings = from_js(settings)?;
        self.move_playhead(|playhead| playhead.set_pace(new.pace()));
        self.change(|stage| {
            let old = std::mem::replace(&mut stage.settings, new.clone());
            if (old.facing, old.ghost, old.keep) != (new.facing, new.ghost, new.keep) {
                stage.invalidate_images();
            }
            if (old.flip, old.framing) != (new.flip, new.framing) || old.overlays != new.overlays {
                stage.reframe();
            }
            let scene = &mut stage.scene;
            (scene.facing, scene.flip) = (facing(new.facing), new.flip);
            (scene.overlays, scene.ghost) = (new.overlays, new.ghost);
        });
        Ok(())
    }

    /// Switches to the animation with this index.
    pub fn select(&self, index: usize) {
        self.move_playhead(|playhead| playhead.select(index));
    }

    /// Plays, from the start if it has ended.
    pub fn play(&self) {
        self.change(|stage| {
            if stage.playhead.has_ended() {
                stage.playhead.seek(0.0);
            }
            stage.playing = true;
        });
    }

    pub fn pause(&self) {
        self.change(|stage| stage.playing = false);
    }

    /// Goes to a time, in milliseconds.
    pub fn seek(&self, time: f64) {
        self.move_playhead(|playhead| playhead.seek(time));
    }

    #[wasm_bindgen(js_name = seekFrame)]
    pub fn seek_frame(&self, index: usize) {
        self.move_playhead(|playhead| playhead.seek_frame(index));
    }

    pub fn step(&self, frames: i32) {
        self.move_playhead(|playhead| playhead.step(frames));
    }

    /// Stops time while the canvas cannot be seen.
    #[wasm_bindgen(js_name = setVisible)]
    pub fn set_visible(&self, visible: bool) {
        self.change(|stage| stage.visible = visible);
    }

    /// Sizes the canvas in device pixels, and draws it afresh.
    pub fn resize(&self, width: u32, height: u32, density: f64) {
        if (self.canvas.width(), self.canvas.height()) != (width, height) {
            self.canvas.set_width(width);
            self.canvas.set_height(height);
        }
        self.change(|stage| {
            stage.set_view(Viewport { size: [width, height].map(f64::from), density })
        });
    }

    /// What the current animation lacks.
    #[wasm_bindgen(unchecked_return_type = "Gap | null")]
    pub fn gap(&self) -> JsValue {
        let stage = self.entry.stage.borrow();
        let (mut gap, mut total) = (None, true);
        for index in 0..stage.playhead.count() {
            for (part, frame) in stage.scene.frames(stage.playhead.index(), index) {
                for image in frame.quads().iter().map(|quad| &quad.image) {
                    if image.is_drawable() {
                        total = false;
                    } else if gap.is_none() {
                        let missing = image.state() == ImageState::Missing;
                        gap = Some(Gap { part, path: image.path().clone(), missing, total });
                    }
                }
            }
        }
        to_js(&gap.map(|gap| Gap { total, ..gap }))
    }

    #[wasm_bindgen(unchecked_return_type = "PlayerState")]
    pub fn state(&self) -> JsValue {
        let mut stage = self.entry.stage.borrow_mut();
        let (zoom, bounds) = (stage.camera().zoom, stage.bounds());
        let (playhead, timing) = (&stage.playhead, stage.playhead.timing());
        to_js(&PlayerState {
            animation: playhead.index(),
            frame: playhead.frame(),
            frames: playhead.count(),
            time: playhead.schedule().within_pass(playhead.time()),
            duration: playhead.schedule().length(),
            fps: timing.fps,
            looping: timing.looping,
            playing: stage.playing && !playhead.has_ended(),
            ended: playhead.has_ended(),
            performing: playhead.is_performing(),
            zoom,
            size: [bounds.w, bounds.h],
        })
    }
}

#[cfg(feature = "full")]
#[wasm_bindgen]
impl Player {
    /// Recolours the sprite, or for `part` 1 and up one of its layers.
    pub fn recolour(
        &self,
        part: usize,
        #[wasm_bindgen(unchecked_param_type = "Swap[]")] swaps: JsValue,
    ) -> Result<(), JsValue> {
        let swaps: Vec<crate::render::Swap> = from_js(swaps)?;
        self.change(|stage| {
            let scene = &mut stage.scene;
            if let Some(actor) = [&mut scene.body].into_iter().chain(&mut scene.layers).nth(part) {
                actor.palette = Palette(swaps.into());
            }
            stage.invalidate_images();
        });
        Ok(())
    }

    /// Sets the zoom, keeping in place what is at (x, y), in CSS pixels.
    pub fn zoom(&self, zoom: f64, x: f64, y: f64) {
        self.change(|stage| stage.placed = Some(stage.camera().zoomed(stage.view(), zoom, [x, y])));
    }

    /// Moves the art by so many CSS pixels.
    pub fn pan(&self, x: f64, y: f64) {
        self.change(|stage| stage.placed = Some(stage.camera().panned([x, y])));
    }

    /// Fits the current animation, and leaves the camera there.
    pub fn fit(&self) {
        self.change(|stage| {
            let bounds = stage.scene.bounds(stage.playhead.index());
            let own = bounds.filter(|&bounds| bounds != stage.bounds());
            stage.placed = own.map(|bounds| stage.fitting(bounds));
        });
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        // Stops the loop, if this was the last to play.
        ticker::redraw_soon();
    }
}
