//! Game code for an atlas, for the page's worker.

use super::sprite::SpriteHandle;
use super::to_ts;
use crate::snippet::{Snippets, snippets};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl SpriteHandle {
    /// See [`snippets`].
    pub fn snippets(&self) -> Ts<Snippets> {
        to_ts(&snippets(&self.sprite))
    }
}
