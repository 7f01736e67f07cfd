//! A player, as JavaScript drives it.

use super::settings::Settings;
use super::sprite::SpriteHandle;
use super::ticker::{self, PlayerEntry};
use super::viewport::Viewport;
use super::{from_ts, to_ts};
use crate::model::{ImageState, limits};
use crate::playback::Playhead;
use crate::render::{Palette, Surface};
use crate::scene::{Actor, Pose};
use js_sys::Function;
use serde::Serialize;
use std::cell::{Ref, RefCell};
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

/// Where a player's lead is. Times are in milliseconds.
#[derive(Serialize, Tsify)]
pub struct PlayerState {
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
    /// Where the top-left corner of that is.
    corner: [f64; 2],
}

/// The first image of an animation that cannot be drawn.
#[derive(Serialize, Tsify)]
pub struct Gap {
    /// 0 for the sprite's own, and from 1 for a layer's.
    part: usize,
    path: Rc<str>,
    fault: ImageFault,
    /// No other image of the animation can be drawn either.
    total: bool,
}

/// Why an image cannot be drawn.
#[derive(Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum ImageFault {
    Missing,
    Unreadable,
    /// The limit is in pixels a side.
    TooLarge {
        width: u32,
        height: u32,
        limit: u32,
    },
    /// The limit is in megabytes.
    TooHeavy {
        limit: u32,
    },
}

impl From<ImageState> for ImageFault {
    fn from(state: ImageState) -> Self {
        match state {
            ImageState::Missing => Self::Missing,
            ImageState::TooLarge([width, height]) => {
                Self::TooLarge { width, height, limit: limits::IMAGE_SIDE }
            }
            ImageState::TooHeavy => Self::TooHeavy { limit: (limits::IMAGE_BYTES >> 20) as u32 },
            _ => Self::Unreadable,
        }
    }
}

/// Plays a scene on one canvas. Its listener is never called from within its methods.
#[wasm_bindgen]
pub struct Player {
    entry: Rc<PlayerEntry>,
    canvas: HtmlCanvasElement,
}

impl Player {
    pub(super) fn viewport(&self) -> Ref<'_, Viewport> {
        self.entry.viewport.borrow()
    }

    /// Changes the viewport, and has it drawn again.
    pub(super) fn change(&self, change: impl FnOnce(&mut Viewport)) {
        let mut viewport = self.entry.viewport.borrow_mut();
        change(&mut viewport);
        viewport.stale = true;
        ticker::redraw_soon();
    }
}

#[wasm_bindgen]
impl Player {
    #[wasm_bindgen(constructor)]
    pub fn new(
        canvas: HtmlCanvasElement,
        #[wasm_bindgen(unchecked_param_type = "(event: PlayerEvent) => void")] listener: Function,
    ) -> Result<Self, JsValue> {
        let context = canvas.get_context("2d")?;
        let context = context.ok_or_else(|| JsError::new("the canvas cannot be drawn on in 2D"))?;
        let size = [canvas.width(), canvas.height()].map(f64::from);
        let viewport = RefCell::new(Viewport::new(context.unchecked_into(), size));
        let entry = Rc::new(PlayerEntry { viewport, listener });
        ticker::register(&entry);
        Ok(Self { entry, canvas })
    }

    /// Shows a sprite alone, without layers. `keep` treats it as a new reading of the one before,
    /// and keeps the animation, time, colours and camera.
    pub fn show(&self, handle: &SpriteHandle, keep: bool) {
        self.change(|viewport| {
            #[cfg(feature = "editor")]
            if viewport.tiles.take().is_some() {
                viewport.scene = Default::default();
                viewport.settings.apply(&mut viewport.scene);
            }
            viewport.images.clear();
            let (sprite, lead) = (viewport.images.admit(handle), viewport.scene.lead_mut());
            lead.figure.body.sprite = sprite.clone();
            lead.figure.layers.clear();
            if keep {
                lead.playhead.reload(sprite);
            } else {
                lead.playhead = Playhead::new(sprite, viewport.settings.pace());
                lead.figure.body.palette = Palette::default();
                viewport.scene.lens.placed = None;
            }
            #[cfg(feature = "editor")]
            viewport.show_stage(handle, keep);
            viewport.recast();
        });
    }

    /// Puts a layer over the sprite and the layers that it already wears.
    pub fn wear(&self, handle: &SpriteHandle) {
        self.change(|viewport| {
            let layer =
                Actor { sprite: viewport.images.admit(handle), palette: Palette::default() };
            viewport.scene.lead_mut().figure.layers.push(layer);
            viewport.recast();
        });
    }

    pub fn configure(&self, settings: Ts<Settings>) -> Result<(), JsValue> {
        let settings = from_ts(settings)?;
        self.change(|viewport| viewport.configure(settings));
        Ok(())
    }

    /// Switches to the animation with this index.
    pub fn select(&self, index: usize) {
        self.change(|viewport| viewport.move_lead(|playhead| playhead.select(index)));
    }

    /// Plays, from the start if it has ended.
    pub fn play(&self) {
        self.change(|viewport| {
            let playhead = &mut viewport.scene.lead_mut().playhead;
            if playhead.has_ended() {
                playhead.seek(0.0);
            }
            viewport.playing = true;
        });
    }

    pub fn pause(&self) {
        self.change(|viewport| viewport.playing = false);
    }

    /// Goes to a time, in milliseconds.
    pub fn seek(&self, time: f64) {
        self.change(|viewport| viewport.move_lead(|playhead| playhead.seek(time)));
    }

    #[wasm_bindgen(js_name = seekFrame)]
    pub fn seek_frame(&self, index: usize) {
        self.change(|viewport| viewport.move_lead(|playhead| playhead.seek_frame(index)));
    }

    pub fn step(&self, frames: i32) {
        self.change(|viewport| viewport.move_lead(|playhead| playhead.step(frames)));
    }

    /// Stops time while the canvas cannot be seen.
    #[wasm_bindgen(js_name = setVisible)]
    pub fn set_visible(&self, visible: bool) {
        self.change(|viewport| viewport.visible = visible);
    }

    /// Sizes the canvas in device pixels, and draws it afresh.
    pub fn resize(&self, width: u32, height: u32, density: f64) {
        if (self.canvas.width(), self.canvas.height()) != (width, height) {
            self.canvas.set_width(width);
            self.canvas.set_height(height);
        }
        let size = [width, height].map(f64::from);
        self.change(|viewport| viewport.set_surface(Surface { size, density }));
    }

    /// What the current animation lacks.
    pub fn gap(&self) -> Option<Ts<Gap>> {
        let viewport = self.viewport();
        let (lead, mut gap, mut total) = (viewport.scene.lead(), None, true);
        for frame in 0..lead.playhead.count() {
            for (actor, frame) in lead.figure.frames(Pose { frame, ..lead.pose() }) {
                for image in frame.quads().iter().map(|quad| &quad.image) {
                    if image.is_drawable() {
                        total = false;
                    } else if gap.is_none() {
                        let layer =
                            lead.figure.layers.iter().position(|it| std::ptr::eq(it, actor));
                        let part = layer.map_or(0, |layer| layer + 1);
                        let (path, fault) = (image.path().clone(), image.state().into());
                        gap = Some(Gap { part, path, fault, total });
                    }
                }
            }
        }
        gap.map(|gap| to_ts(&Gap { total, ..gap }))
    }

    pub fn state(&self) -> Ts<PlayerState> {
        let viewport = self.viewport();
        let (playhead, bounds) = (&viewport.scene.lead().playhead, viewport.scene.bounds());
        let timing = playhead.timing();
        to_ts(&PlayerState {
            animation: playhead.index(),
            frame: playhead.frame(),
            frames: playhead.count(),
            time: playhead.schedule().within_pass(playhead.time()),
            duration: playhead.schedule().length(),
            fps: timing.fps,
            looping: timing.looping,
            playing: viewport.playing && !playhead.has_ended(),
            ended: playhead.has_ended(),
            performing: playhead.is_performing(),
            zoom: viewport.camera().zoom,
            size: [bounds.w, bounds.h],
            corner: [bounds.x, bounds.y],
        })
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        // Stops the loop, if this was the last to play.
        ticker::redraw_soon();
    }
}
