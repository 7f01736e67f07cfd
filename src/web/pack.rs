//! Packing, for JavaScript.

use super::export::{Bridge, OutputHost, parse, thrown};
use super::sprite::SpriteHandle;
use super::{from_ts, to_js};
use crate::export::pack::{self, Cutting, FrameEdit, PackOptions};
use js_sys::futures::future_to_promise;
use js_sys::{Array, Promise, Uint8Array};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// The animations that the images hold, each with any reason why it cannot be packed.
#[wasm_bindgen(js_name = surveyFrames, unchecked_return_type = "Promise<Survey>")]
pub fn survey_frames(
    paths: Vec<String>,
    options: Ts<PackOptions>,
    host: OutputHost,
) -> Result<Promise, JsValue> {
    let (options, mut bridge) = (parse(options)?, Bridge::new(host));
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
    let (options, mut bridge) = (parse(options)?, Bridge::new(host));
    Ok(future_to_promise(async move {
        let outcome = pack::run(&paths, &options, &mut bridge).await;
        outcome.map(|it| to_js(&it)).map_err(|error| bridge.rejection(error))
    }))
}

/// Throws a `RangeError` for options that no frames could be packed with.
#[wasm_bindgen(js_name = validatePackOptions)]
pub fn validate_pack_options(options: Ts<PackOptions>) -> Result<(), JsValue> {
    parse(options)?.sheets().map(drop).map_err(thrown)
}

/// Whether this is the text of an atlas that packing wrote because the first was full.
#[wasm_bindgen(js_name = isLaterSheet)]
pub fn is_later_sheet(xml: &str) -> bool {
    xml.contains(pack::LATER_SHEET)
}

#[wasm_bindgen]
impl SpriteHandle {
    /// What came of an edit to this atlas's frames, its new bytes, and its sheet's if they differ.
    #[wasm_bindgen(
        js_name = editFrames,
        unchecked_return_type = "Promise<[Amended, Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer> | undefined]>"
    )]
    pub fn edit_frames(
        &self,
        edit: Ts<FrameEdit>,
        images: Vec<String>,
        cutting: Ts<Cutting>,
        host: OutputHost,
    ) -> Result<Promise, JsValue> {
        let (edit, cutting, sprite) = (from_ts(edit)?, parse(cutting)?, self.sprite.clone());
        let source = self.set.files.borrow().source(&sprite.path).cloned();
        let source =
            source.ok_or_else(|| JsError::new("it is not a Sparrow atlas that can be read"))?;
        Ok(future_to_promise(async move {
            let mut bridge = Bridge::new(host);
            let done = pack::amend(&sprite, &source, &edit, (&images, &cutting), &mut bridge).await;
            let done = done.map_err(|error| bridge.rejection(error))?;
            let png = JsValue::from(done.png.as_deref().map(Uint8Array::from));
            Ok(Array::of3(&to_js(&done), &Uint8Array::from(&done.xml[..]), &png).into())
        }))
    }
}
