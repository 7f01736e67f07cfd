//! The interface to JavaScript: a few handles with coarse calls. It is not public; the
//! TypeScript in `www/core` wraps it.

mod bitmaps;
#[cfg(feature = "full")]
mod check;
#[cfg(feature = "full")]
mod edit;
#[cfg(feature = "full")]
mod export;
#[cfg(feature = "full")]
mod performer;
mod player;
mod project;
mod settings;
#[cfg(feature = "full")]
mod sheet;
mod sprite;
mod stage;
mod summary;
mod ticker;

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

fn window() -> web_sys::Window {
    js_sys::global().unchecked_into()
}

/// Plain data for JavaScript, with `null` for `None`.
fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or_else(Into::into)
}

fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, JsValue> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}
