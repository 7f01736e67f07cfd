//! What the page's In game view asks of a player.

use super::player::Player;
use super::viewport::Viewport;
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

    /// Has the camera follow all that shows, wherever it was put.
    #[wasm_bindgen(js_name = resetCamera)]
    pub fn reset_camera(&self) {
        self.change(|viewport| viewport.scene.lens.placed = None);
    }
}
