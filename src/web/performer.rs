//! The play-test: a character that dances to a beat and sings when keys are pressed.

use super::player::Player;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Player {
    /// Starts a play-test at so many beats a minute, or without a number ends it.
    pub fn perform(&self, bpm: Option<f64>) {
        self.change(|viewport| {
            let playhead = &mut viewport.scene.lead_mut().playhead;
            playhead.perform(bpm);
            viewport.playing |= playhead.is_performing();
            viewport.invalidate_images();
        });
    }

    /// Strikes and holds a note. Lanes count from 0: left, down, up, right.
    pub fn sing(&self, lane: usize, miss: bool) {
        self.change(|it| it.scene.singer().cue(|performer| performer.press(lane, miss)));
    }

    /// Lets a note go.
    pub fn release(&self, lane: usize) {
        self.change(|it| it.scene.singer().cue(|performer| performer.release(lane)));
    }
}
