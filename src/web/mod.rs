//! The interface to JavaScript: a few handles with coarse calls. It is not public; the
//! TypeScript in `www/core` wraps it.

#[cfg(feature = "full")]
mod align;
mod bitmaps;
#[cfg(feature = "all-formats")]
mod catalogue;
#[cfg(feature = "full")]
mod character;
#[cfg(feature = "full")]
mod check;
#[cfg(feature = "editor")]
mod compare;
#[cfg(feature = "full")]
mod diff;
#[cfg(feature = "editor")]
mod edit;
#[cfg(feature = "editor")]
mod export;
#[cfg(feature = "editor")]
mod fix;
#[cfg(feature = "editor")]
mod game;
mod holdings;
#[cfg(feature = "full")]
mod make;
#[cfg(feature = "full")]
mod pack;
#[cfg(feature = "editor")]
mod performer;
#[cfg(not(feature = "editor"))]
mod plain;
mod player;
mod project;
#[cfg(feature = "editor")]
mod roots;
#[cfg(feature = "editor")]
mod script;
mod settings;
#[cfg(feature = "full")]
mod share;
#[cfg(feature = "editor")]
mod sheet;
#[cfg(feature = "full")]
mod snippet;
mod sprite;
#[cfg(feature = "editor")]
mod stage;
#[cfg(feature = "editor")]
mod stage_page;
mod summary;
#[cfg(feature = "editor")]
mod text;
#[cfg(feature = "full")]
mod text_art;
mod ticker;
#[cfg(feature = "editor")]
mod viewing;
mod viewport;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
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
    #[cfg(feature = "editor")]
    return Ok(serde_wasm_bindgen::from_value(value)?);
    #[cfg(not(feature = "editor"))]
    return Ok(T::deserialize(plain::Plain(value)).map_err(JsError::from)?);
}

/// [`to_js`], as the type that TypeScript is told of.
fn to_ts<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(to_js(value))
}

fn from_ts<T: Tsify + DeserializeOwned>(value: Ts<T>) -> Result<T, JsValue> {
    from_js(value.into())
}
