//! What only the page asks about a stage: whom to put on it, and what its fields show.

use super::catalogue::Catalogue;
use super::sprite::SpriteHandle;
use super::{from_ts, strings, to_ts};
use crate::catalogue::{Booking, Casting};
use crate::files::path;
use crate::formats::stage::prop_images;
use crate::model::stage::Role;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The numbers in a character's file that place it and its camera.
#[derive(Serialize, Tsify)]
pub struct StanceNumbers {
    position: [f64; 2],
    camera: [f64; 2],
}

#[wasm_bindgen]
impl Catalogue {
    /// See [`crate::catalogue::Catalogue::cast_of`].
    #[wasm_bindgen(js_name = castOf)]
    pub fn cast_of(&self, stage: &str) -> Ts<Casting> {
        to_ts(&self.inner.cast_of(stage, &self.files.borrow()))
    }

    /// See [`crate::catalogue::Catalogue::booking_of`].
    #[wasm_bindgen(js_name = bookingOf)]
    pub fn booking_of(&self, character: &str, is_player: bool) -> Ts<Booking> {
        to_ts(&self.inner.booking_of(character, is_player, &self.files.borrow()))
    }
}

#[wasm_bindgen]
impl SpriteHandle {
    /// The index of the slot that the character at `file` takes in a role on this stage.
    #[wasm_bindgen(js_name = slotFor)]
    pub fn slot_for(&self, role: Ts<Role>, file: &str) -> Result<Option<usize>, JsValue> {
        let role = from_ts(role)?;
        Ok(self.sprite.stage.as_ref().and_then(|it| it.stage.slot_for(role, path::stem(file))))
    }

    /// Only a character that was read for a stage has these.
    pub fn stance(&self) -> Option<Ts<StanceNumbers>> {
        let stance = self.sprite.abilities.stance.as_ref()?;
        Some(to_ts(&StanceNumbers { position: stance.position, camera: stance.camera }))
    }

    /// See [`prop_images`].
    #[wasm_bindgen(js_name = propImages)]
    pub fn prop_images(&self) -> Vec<String> {
        strings(&prop_images(&self.sprite, &self.set.files.borrow()))
    }
}
