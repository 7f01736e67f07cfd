//! Checks and fixes, for the command line.

use super::sprite::SpriteHandle;
use super::{from_js, to_js};
use crate::files::path;
use crate::report::{Report, harm};
use wasm_bindgen::prelude::*;

/// One run of `spritescope check`. See [`Report`].
#[wasm_bindgen]
pub struct Checker(Report);

/// A file before and after one round of fixes.
#[wasm_bindgen(getter_with_clone)]
pub struct MendedFile {
    pub path: String,
    pub before: Vec<u8>,
    pub after: Vec<u8>,
    pub fixes: Vec<String>,
}

#[wasm_bindgen]
impl Checker {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "CheckOptions")] options: JsValue,
    ) -> Result<Self, JsValue> {
        Ok(Self(Report::new(from_js(options)?)))
    }

    pub fn mend(&self, handle: &SpriteHandle) -> Vec<MendedFile> {
        let mended = self.0.mend(&handle.sprite, &handle.set.files.borrow());
        let files = mended.into_iter().map(|each| MendedFile {
            path: each.source.path.to_string(),
            before: each.source.bytes().into(),
            after: each.bytes,
            fixes: each.fixes,
        });
        files.collect()
    }

    /// Why the fixes that led from one reading to the other should not be saved.
    pub fn harm(&self, before: &SpriteHandle, after: &SpriteHandle) -> Option<String> {
        harm(&before.sprite, &after.sprite)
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
