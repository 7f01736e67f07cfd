//! Making and porting a character, for JavaScript.

use super::export::{Bridge, OutputHost, parse, thrown};
use super::sprite::SpriteHandle;
use super::{to_js, to_ts};
use crate::export::character::{self, Options, Plan, Source};
use js_sys::Promise;
use js_sys::futures::future_to_promise;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// What a character is made from. See [`Source`].
#[wasm_bindgen]
pub struct CharacterMaker(Source);

#[wasm_bindgen]
impl CharacterMaker {
    /// Throws a `RangeError` for options that no character could be written with.
    pub fn validate(options: Ts<Options>) -> Result<(), JsValue> {
        parse(options)?.validate().map_err(thrown)
    }

    /// `handle` was read in full, for its slot and for a stage.
    #[wasm_bindgen(js_name = ofSprite)]
    pub fn of_sprite(handle: &SpriteHandle) -> Result<Self, JsValue> {
        let files = &mut handle.set.files.borrow_mut();
        Source::of_sprite(files, handle.sprite.clone()).map(Self).map_err(thrown)
    }

    #[wasm_bindgen(js_name = ofFrames, unchecked_return_type = "Promise<CharacterMaker>")]
    pub fn of_frames(
        paths: Vec<String>,
        options: Ts<Options>,
        host: OutputHost,
    ) -> Result<Promise, JsValue> {
        let options = parse(options)?;
        Ok(future_to_promise(async move {
            let mut bridge = Bridge::new(host);
            let source = Source::of_frames(&paths, &options, &mut bridge).await;
            Ok(Self(source.map_err(|error| bridge.rejection(error))?).into())
        }))
    }

    #[wasm_bindgen(js_name = deathPath)]
    pub fn death_path(&self) -> Option<String> {
        self.0.death_path()
    }

    #[wasm_bindgen(js_name = addDeath)]
    pub fn add_death(&mut self, handle: &SpriteHandle, is_named: bool) -> Result<(), JsValue> {
        let files = &mut handle.set.files.borrow_mut();
        self.0.add_death(files, handle.sprite.clone(), is_named).map_err(thrown)
    }

    #[wasm_bindgen(js_name = setIcon)]
    pub fn set_icon(&mut self, pictures: Vec<String>) {
        self.0.set_icon(pictures);
    }

    pub fn plan(&self, options: Ts<Options>) -> Result<Ts<Plan>, JsValue> {
        Ok(to_ts(&character::plan(&self.0, &parse(options)?).map_err(thrown)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Promise<CharacterOutcome>")]
    pub fn write(&self, options: Ts<Options>, host: OutputHost) -> Result<Promise, JsValue> {
        let (source, options) = (self.0.clone(), parse(options)?);
        Ok(future_to_promise(async move {
            let mut bridge = Bridge::new(host);
            let outcome = character::write(&source, &options, &mut bridge).await;
            Ok(to_js(&outcome.map_err(|error| bridge.rejection(error))?))
        }))
    }
}
