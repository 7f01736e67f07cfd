//! What the page's Compare asks of its two players: one camera for both.

use super::player::Player;
use crate::render::Camera;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Player {
    /// Fits what this player shows together with what another does, and leaves the camera there.
    #[wasm_bindgen(js_name = fitWith)]
    pub fn fit_with(&self, other: &Player) {
        let other = Some(other.viewport().scene.bounds()).filter(|it| it.has_area());
        self.change(|viewport| {
            let (surface, scene) = (viewport.surface(), &mut viewport.scene);
            let own = Some(scene.bounds()).filter(|it| it.has_area());
            let both = own.into_iter().chain(other).reduce(|a, b| a.union(b)).unwrap_or_default();
            let smooth = scene.lens.smooth.or(scene.sprite().abilities.smooth);
            let camera = Camera::fitting(both, surface, scene.lens.fit, scene.lens.margin, smooth);
            scene.lens.placed = Some(camera);
        });
    }

    /// Puts the camera where another player's is.
    #[wasm_bindgen(js_name = copyCamera)]
    pub fn copy_camera(&self, other: &Player) {
        let camera = Some(other.viewport().camera());
        if self.viewport().scene.lens.placed != camera {
            self.change(|viewport| viewport.scene.lens.placed = camera);
        }
    }
}
