//! A picture as the art of a Dragonfly sprite, for the page's worker.

use super::export::{Bridge, OutputHost};
use super::{from_ts, to_js};
use crate::export::{TextArtOptions, text_art};
use js_sys::Promise;
use js_sys::futures::future_to_promise;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// See [`text_art`].
#[wasm_bindgen(js_name = pictureAsText, unchecked_return_type = "Promise<TextArt>")]
pub fn picture_as_text(
    paths: Vec<String>,
    options: Ts<TextArtOptions>,
    host: OutputHost,
) -> Result<Promise, JsValue> {
    let (options, mut bridge) = (from_ts(options)?, Bridge::new(host));
    Ok(future_to_promise(async move {
        let art = text_art(&paths, &options, &mut bridge).await;
        art.map(|it| to_js(&it)).map_err(|error| bridge.rejection(error))
    }))
}
