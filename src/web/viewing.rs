//! What only the page asks of a player: recolouring, moving the camera, and tiles.

use super::from_ts;
use super::player::Player;
use crate::render::{Palette, Swap};
use crate::scene::Tiles;
use std::iter::once;
use tsify::Ts;
use wasm_bindgen::prelude::*;

impl Player {
    /// The point of the scene's plane under a point of the canvas, in CSS pixels.
    pub(super) fn point_at(&self, point: [f64; 2]) -> [f64; 2] {
        let viewport = self.viewport();
        viewport.camera().point(viewport.surface(), point)
    }
}

#[wasm_bindgen]
impl Player {
    /// Recolours the sprite, or for `part` 1 and up one of its layers.
    pub fn recolour(&self, part: usize, swaps: Vec<Ts<Swap>>) -> Result<(), JsValue> {
        let palette = Palette(swaps.into_iter().map(from_ts).collect::<Result<_, _>>()?);
        self.change(|viewport| {
            let figure = &mut viewport.scene.lead_mut().figure;
            if let Some(actor) = once(&mut figure.body).chain(&mut figure.layers).nth(part) {
                actor.palette = palette;
            }
            viewport.recast();
        });
        Ok(())
    }

    /// Plays these animations of the sprite together, each in a tile, until the next `show`.
    pub fn tile(&self, animations: &[usize], tiles: Ts<Tiles>) -> Result<(), JsValue> {
        let tiles = from_ts(tiles)?;
        self.change(|viewport| {
            viewport.scene.spread(animations, &viewport.settings.pace());
            viewport.scene.arrange(tiles, viewport.surface());
            viewport.tiles = Some(tiles);
            viewport.invalidate_images();
        });
        Ok(())
    }

    /// Sets the zoom, keeping in place what is at (x, y), in CSS pixels.
    pub fn zoom(&self, zoom: f64, x: f64, y: f64) {
        self.change(|viewport| {
            let camera = viewport.camera().zoomed(viewport.surface(), zoom, [x, y]);
            viewport.scene.lens.placed = Some(camera);
        });
    }

    /// Moves the art by so many CSS pixels.
    pub fn pan(&self, x: f64, y: f64) {
        self.change(|viewport| viewport.scene.lens.placed = Some(viewport.camera().panned([x, y])));
    }

    /// Fits the current animation, and leaves the camera there.
    pub fn fit(&self) {
        self.change(|viewport| viewport.scene.fit_animation(viewport.surface()));
    }
}
