//! A sprite's files for a web server, for JavaScript.

use super::sprite::SpriteHandle;
use super::{from_ts, to_ts};
use crate::export::Shrinker;
use crate::formats::Options;
use crate::share::{self, Hosting};
use js_sys::Uint8Array;
use serde::Serialize;
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl SpriteHandle {
    /// See [`share::hosting`]. `options` are those that it was read with.
    pub fn hosting(
        &self,
        options: Ts<Options>,
        top: Option<String>,
    ) -> Result<Ts<Hosting>, JsValue> {
        let (files, options) = (&mut self.set.files.borrow_mut(), from_ts(options)?);
        Ok(to_ts(&share::hosting(files, &self.sprite, &options, top.as_deref())))
    }
}

/// See [`Shrinker`].
#[wasm_bindgen]
pub struct SheetShrinker(Shrinker, SpriteHandle);

/// See [`crate::export::Shrunk`].
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ShrunkSheet {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array<ArrayBuffer>")]
    image: Uint8Array,
    atlas: Option<(Rc<str>, String)>,
}

#[wasm_bindgen]
impl SheetShrinker {
    #[wasm_bindgen(constructor)]
    pub fn new(handle: &SpriteHandle, animations: Vec<String>) -> Self {
        Self(Shrinker::new(&handle.sprite, &animations), handle.clone())
    }

    #[wasm_bindgen(js_name = isUnused)]
    pub fn is_unused(&self, path: &str) -> bool {
        self.0.is_unused(path)
    }

    #[wasm_bindgen(js_name = isSheet)]
    pub fn is_sheet(&self, path: &str) -> bool {
        self.0.is_sheet(path)
    }

    pub fn shrink(&self, path: &str, file: &[u8]) -> Result<Option<Ts<ShrunkSheet>>, JsError> {
        let shrunk = self.0.shrink(&self.1.set.files.borrow(), path, file)?;
        Ok(shrunk.map(|it| to_ts(&ShrunkSheet { image: it.image[..].into(), atlas: it.atlas })))
    }
}
