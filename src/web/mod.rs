//! The interface to JavaScript: a few handles with coarse calls. It is not public; the
//! TypeScript in `www/core` wraps it.

mod bitmaps;
#[cfg(feature = "all-formats")]
mod catalogue;
#[cfg(feature = "full")]
mod check;
#[cfg(feature = "full")]
mod edit;
#[cfg(feature = "full")]
mod export;
#[cfg(feature = "full")]
mod fix;
#[cfg(feature = "full")]
mod performer;
mod player;
mod project;
#[cfg(feature = "full")]
mod roots;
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

fn strings(paths: &[std::rc::Rc<str>]) -> Vec<String> {
    paths.iter().map(|path| path.to_string()).collect()
}

fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, JsValue> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}
