//! Making SuperTux and WeiNGINE sprites, for the page's worker.

use super::{from_ts, to_js, to_ts};
use crate::export::make::{self, CellGrid, CreaturePlan, Footing, StripPlan, StripSurvey};
use js_sys::{Array, Uint8Array};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// See [`make::survey_strip`].
#[wasm_bindgen(js_name = surveyStrip)]
pub fn survey_strip(file: &[u8], grid: Option<Ts<CellGrid>>) -> Result<Ts<StripSurvey>, JsValue> {
    let grid = grid.map(from_ts).transpose()?;
    Ok(to_ts(&make::survey_strip(file, grid).map_err(JsError::from)?))
}

/// See [`make::strip_sprite`].
#[wasm_bindgen(js_name = stripSprite, unchecked_return_type = "[string, Uint8Array<ArrayBuffer>][]")]
pub fn strip_sprite(file: &[u8], plan: Ts<StripPlan>) -> Result<Array, JsValue> {
    let files = make::strip_sprite(file, &from_ts(plan)?).map_err(JsError::from)?;
    let pair =
        |(name, bytes): (String, Vec<u8>)| Array::of2(&name.into(), &Uint8Array::from(&bytes[..]));
    Ok(files.into_iter().map(pair).collect())
}

/// See [`make::find_renders`].
#[wasm_bindgen(js_name = findRenders, unchecked_return_type = "Renders[]")]
pub fn find_renders(images: Vec<String>, root: &str) -> JsValue {
    to_js(&make::find_renders(&images, root))
}

/// See [`make::footing`].
#[wasm_bindgen]
pub fn footing(facings: Vec<u8>, files: Vec<Uint8Array>) -> Result<Ts<Footing>, JsValue> {
    let frames = Vec::from_iter(facings.into_iter().zip(files.iter().map(Uint8Array::to_vec)));
    Ok(to_ts(&make::footing(&frames).map_err(JsError::from)?))
}

/// See [`make::creature_xml`].
#[wasm_bindgen(js_name = creatureXml)]
pub fn creature_xml(plan: Ts<CreaturePlan>) -> Result<String, JsValue> {
    Ok(make::creature_xml(&from_ts(plan)?).map_err(JsError::from)?)
}

/// See [`make::weingine_actions`].
#[wasm_bindgen(js_name = weingineActions)]
pub fn weingine_actions() -> Vec<String> {
    make::weingine_actions().into_iter().map(String::from).collect()
}
