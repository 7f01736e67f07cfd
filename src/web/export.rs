//! Exports, for JavaScript. The page only estimates them, and its worker runs them.

#![cfg_attr(not(feature = "full"), allow(dead_code, unused_imports))]

use super::sprite::SpriteHandle;
use super::{from_js, to_js};
use crate::export::{self, Error, File, Host, Names, Options};
use crate::model::stage::Role;
use crate::playback::Pace;
use crate::render::Palette;
use crate::scene::{Actor, Cast, Figure, Instance, Scene, StageView};
use js_sys::futures::{JsFuture, future_to_promise};
use js_sys::{Promise, Uint8Array};
use std::cell::RefCell;
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const OUTPUT_HOST: &str = "
/** A rejection from `progress` or `write` stops the export, which rejects with the same. */
export interface OutputHost {
    image(path: string): Promise<Uint8Array>;
    progress(share: number): Promise<void>;
    write(file: FileFacts, bytes: Uint8Array<ArrayBuffer>): Promise<void>;
}";

#[wasm_bindgen]
extern "C" {
    /// Where an export's images come from, and where its files go.
    #[wasm_bindgen(typescript_type = "OutputHost")]
    pub type OutputHost;

    #[wasm_bindgen(method)]
    fn image(this: &OutputHost, path: &str) -> Promise;

    #[wasm_bindgen(method)]
    fn progress(this: &OutputHost, share: f64) -> Promise;

    #[wasm_bindgen(method)]
    fn write(this: &OutputHost, file: JsValue, bytes: Uint8Array) -> Promise;
}

/// The host, and what it threw to stop the export.
pub(super) struct Bridge {
    pub host: OutputHost,
    pub thrown: JsValue,
}

impl Bridge {
    pub(super) fn new(host: OutputHost) -> Self {
        Self { host, thrown: JsValue::UNDEFINED }
    }

    /// What to reject with: the error, or what the host threw.
    pub(super) fn rejection(self, error: Error) -> JsValue {
        if error == Error::Stopped { self.thrown } else { thrown(error) }
    }

    async fn settle(&mut self, promise: Promise) -> Result<(), Error> {
        JsFuture::from(promise).await.map(drop).map_err(|thrown| {
            self.thrown = thrown;
            Error::Stopped
        })
    }
}

impl Host for Bridge {
    async fn image(&mut self, path: &str) -> Result<Vec<u8>, String> {
        match JsFuture::from(self.host.image(path)).await {
            Ok(bytes) => Ok(bytes.unchecked_into::<Uint8Array>().to_vec()),
            Err(error) => Err(error.unchecked_into::<js_sys::Error>().message().into()),
        }
    }

    async fn progress(&mut self, share: f64) -> Result<(), Error> {
        self.settle(self.host.progress(share)).await
    }

    async fn write(&mut self, file: File, bytes: Vec<u8>) -> Result<(), Error> {
        self.settle(self.host.write(to_js(&file), bytes[..].into())).await
    }
}

/// The file names given out in one batch of exports, which run one after another.
#[wasm_bindgen]
#[derive(Default)]
pub struct Batch(Rc<RefCell<Names>>);

#[wasm_bindgen]
impl Batch {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }
}

/// A sprite and its layers, ready to be exported.
#[wasm_bindgen]
#[derive(Default)]
pub struct Exporter(Vec<Actor>, Cast, StageView);

#[wasm_bindgen]
impl Exporter {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the body, and after that each layer from back to front.
    pub fn add(
        &mut self,
        handle: &SpriteHandle,
        #[wasm_bindgen(unchecked_param_type = "Swap[]")] swaps: JsValue,
    ) -> Result<(), JsValue> {
        self.0.push(Actor { sprite: handle.sprite.clone(), palette: Palette(from_js(swaps)?) });
        Ok(())
    }

    /// Puts a character on the body, if that is a stage.
    pub fn cast(&mut self, role: Ts<Role>, handle: &SpriteHandle) -> Result<(), JsValue> {
        self.1[super::from_ts(role)? as usize] = Some(handle.sprite.clone());
        Ok(())
    }

    /// Leaves out the items of a stage that have these indices.
    pub fn hide(&mut self, items: Vec<usize>) {
        self.2.hidden = items;
    }

    /// What an export as pictures would write. Throws if it would be refused.
    pub fn estimate(&self, options: Ts<Options>) -> Result<Ts<export::Estimate>, JsValue> {
        Ok(super::to_ts(&export::estimate(self.scene(), &parse(options)?).map_err(thrown)?))
    }

    #[cfg(feature = "full")]
    #[wasm_bindgen(unchecked_return_type = "Promise<OutputOutcome>")]
    pub fn run(
        &self,
        options: Ts<Options>,
        batch: &Batch,
        host: OutputHost,
    ) -> Result<Promise, JsValue> {
        let (scene, options, shared) = (self.scene(), parse(options)?, batch.0.clone());
        Ok(future_to_promise(async move {
            let (mut bridge, mut names) = (Bridge::new(host), shared.take());
            let outcome = export::run(scene, &options, &mut names, &mut bridge).await;
            shared.replace(names);
            Ok(to_js(&outcome.map_err(|error| bridge.rejection(error))?))
        }))
    }

    /// Writes one small still, for a gallery.
    #[cfg(feature = "full")]
    #[wasm_bindgen(unchecked_return_type = "Promise<void>")]
    pub fn poster(
        &self,
        limits: Ts<export::PosterLimits>,
        host: OutputHost,
    ) -> Result<Promise, JsValue> {
        let (scene, limits) = (self.scene(), super::from_ts(limits)?);
        Ok(future_to_promise(async move {
            let mut bridge = Bridge::new(host);
            let done = export::poster(scene, limits, &mut bridge).await;
            done.map(|()| JsValue::UNDEFINED).map_err(|error| bridge.rejection(error))
        }))
    }

    fn scene(&self) -> Scene {
        let mut actors = self.0.iter().cloned();
        let body = actors.next().unwrap_or_default();
        let figure = Figure { body, layers: actors.collect(), ..Figure::default() };
        let mut scene = Scene::new(Instance::new(figure, Pace::default()));
        scene.set_stage(self.1.clone(), self.2.clone());
        scene
    }
}

/// Whether a file that ends in these bytes is an image that Spritescope wrote. 64 are enough.
#[wasm_bindgen(js_name = isSigned)]
pub fn is_signed(end: &[u8]) -> bool {
    export::is_signed(end)
}

/// Whether a file that starts with these bytes is an image, whatever its name. 32 are enough.
#[wasm_bindgen(js_name = isImage)]
pub fn is_image(start: &[u8]) -> bool {
    imagesize::image_type(start).is_ok()
}

/// Throws a `RangeError` for options that no sprite could be exported with.
#[wasm_bindgen(js_name = vetOutputOptions)]
pub fn validate_output_options(options: Ts<Options>) -> Result<(), JsValue> {
    parse(options)?.validate().map_err(thrown)
}

/// An option that is undefined counts as left out.
pub(super) fn parse<T: Tsify + serde::de::DeserializeOwned>(options: Ts<T>) -> Result<T, JsValue> {
    let options = js_sys::Object::entries(JsValue::from(options).unchecked_ref());
    let given =
        options.filter(&mut |entry, _, _| !js_sys::Array::from(&entry).get(1).is_undefined());
    from_js(js_sys::Object::from_entries(&given)?.into())
}

pub(super) fn thrown(error: Error) -> JsValue {
    match error {
        Error::Option(reason) => js_sys::RangeError::new(&reason).into(),
        other => js_sys::Error::new(&other.to_string()).into(),
    }
}
