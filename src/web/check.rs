//! Checks, for the command line.

use super::sprite::SpriteHandle;
use super::{from_js, to_js};
use crate::files::path;
use crate::report::Report;
use wasm_bindgen::prelude::*;

/// One run of `spritescope check`. See [`Report`].
#[wasm_bindgen]
pub struct Checker(pub(super) Report);

#[wasm_bindgen]
impl Checker {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "CheckOptions")] options: JsValue,
    ) -> Result<Self, JsValue> {
        Ok(Self(Report::new(from_js(options)?)))
    }

    #[wasm_bindgen(js_name = addFixed)]
    pub fn add_fixed(&mut self, path: String, fixes: Vec<String>) -> String {
        self.0.add_fixed(path, fixes)
    }

    pub fn add(&mut self, handle: &SpriteHandle) -> String {
        self.0.add(&handle.sprite, &handle.set.files.borrow())
    }

    #[wasm_bindgen(js_name = hasFailed)]
    pub fn has_failed(&self) -> bool {
        self.0.has_failed()
    }

    pub fn summary(&self) -> Option<String> {
        self.0.summary()
    }

    pub fn findings(&self) -> JsValue {
        to_js(self.0.findings())
    }
}

/// Whether a sprite could be made of the file, going by its name.
#[wasm_bindgen(js_name = mayBeUsed)]
pub fn may_be_used(name: &str) -> bool {
    path::may_be_used(name)
}
