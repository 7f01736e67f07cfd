//! Packing, for JavaScript.

use super::export::{Bridge, OutputHost, thrown};
use super::{from_ts, to_js};
use crate::export::pack::{self, PackOptions};
use js_sys::Promise;
use js_sys::futures::future_to_promise;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// The animations that the images hold, each with any reason why it cannot be packed.
#[wasm_bindgen(js_name = surveyFrames, unchecked_return_type = "Promise<Survey>")]
pub fn survey_frames(
    paths: Vec<String>,
    options: Ts<PackOptions>,
    host: OutputHost,
) -> Result<Promise, JsValue> {
    let (options, mut bridge) = (from_ts(options)?, Bridge::new(host));
    Ok(future_to_promise(async move {
        let survey = pack::list(&paths, &options.cutting, options.name(), &mut bridge).await;
        survey.map(|it| to_js(&it)).map_err(|error| bridge.rejection(error))
    }))
}

/// Packs the images, and gives the host the files.
#[wasm_bindgen(js_name = packFrames, unchecked_return_type = "Promise<PackOutcome>")]
pub fn pack_frames(
    paths: Vec<String>,
    options: Ts<PackOptions>,
    host: OutputHost,
) -> Result<Promise, JsValue> {
    let (options, mut bridge) = (from_ts(options)?, Bridge::new(host));
    Ok(future_to_promise(async move {
        let outcome = pack::run(&paths, &options, &mut bridge).await;
        outcome.map(|it| to_js(&it)).map_err(|error| bridge.rejection(error))
    }))
}

/// Throws a `RangeError` for options that no frames could be packed with.
#[wasm_bindgen(js_name = validatePackOptions)]
pub fn validate_pack_options(options: Ts<PackOptions>) -> Result<(), JsValue> {
    from_ts(options)?.sheets().map(drop).map_err(thrown)
}
