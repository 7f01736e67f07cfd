//! What the page's In game view asks of a player.

use super::player::Player;
use super::sprite::SpriteHandle;
use super::viewport::Viewport;
use crate::playback::Pace;
use crate::scene::{Figure, Instance};
use wasm_bindgen::prelude::*;

impl Player {
    /// Has `arrange` add instances and scenery to the lead, in place of any that it had.
    pub(super) fn show_game(&self, arrange: impl FnOnce(&mut Viewport)) {
        self.change(|viewport| {
            viewport.scene.clear_scenery();
            viewport.images.keep_only(&viewport.scene.lead().figure);
            arrange(viewport);
            viewport.invalidate_images();
        });
    }
}

#[wasm_bindgen]
impl Player {
    /// Shows the sprite alone again.
    #[wasm_bindgen(js_name = leaveGame)]
    pub fn leave_game(&self) {
        self.show_game(|_| {});
    }

    /// See [`Scene::stand_on_floor`](crate::scene::Scene::stand_on_floor).
    #[wasm_bindgen(js_name = showFloor)]
    pub fn show_floor(&self, speed: f64, has_sky: bool) {
        self.show_game(|viewport| viewport.scene.stand_on_floor(speed, has_sky));
    }

    /// Puts another sprite on that floor, in one of its animations.
    #[wasm_bindgen(js_name = standBeside)]
    pub fn stand_beside(&self, handle: &SpriteHandle, animation: usize) {
        self.change(|viewport| {
            let pace = Pace { looping: Some(true), ..Pace::default() };
            let mut other = Instance::new(Figure::of(viewport.images.admit(handle)), pace);
            other.playhead.select(animation);
            other.overlays = viewport.settings.overlays.clone();
            viewport.scene.stand_beside(other);
            viewport.invalidate_images();
        });
    }

    /// See [`Scene::walk_on_ground`](crate::scene::Scene::walk_on_ground).
    #[wasm_bindgen(js_name = showGround)]
    pub fn show_ground(&self, speed: f64, every_facing: bool) {
        self.show_game(|viewport| viewport.scene.walk_on_ground(speed, every_facing));
    }

    /// Has the camera follow all that shows, wherever it was put.
    #[wasm_bindgen(js_name = resetCamera)]
    pub fn reset_camera(&self) {
        self.change(|viewport| viewport.scene.lens.placed = None);
    }
}
