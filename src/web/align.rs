//! Automatic alignment, for JavaScript.

use super::export::{Bridge, OutputHost, thrown};
use super::project::FileSet;
use super::{from_ts, to_js};
use crate::edit::Subject;
use crate::export::Aligner;
use js_sys::Promise;
use js_sys::futures::future_to_promise;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl FileSet {
    /// Proposes offsets for a character that has been read in full. The host is given no file.
    #[wasm_bindgen(unchecked_return_type = "Promise<Alignment>")]
    pub fn align(&self, subject: Ts<Subject>, host: OutputHost) -> Result<Promise, JsValue> {
        let aligner = Aligner::new(&mut self.files.borrow_mut(), &from_ts(subject)?);
        let aligner = aligner.map_err(thrown)?;
        Ok(future_to_promise(async move {
            let mut bridge = Bridge::new(host);
            let alignment = aligner.run(&mut bridge).await;
            Ok(to_js(&alignment.map_err(|error| bridge.rejection(error))?))
        }))
    }
}
