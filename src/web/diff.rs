//! Comparisons, for the command line, the API and the page's worker.

use super::export::{Bridge, OutputHost, thrown};
use super::sprite::SpriteHandle;
use super::{from_js, from_ts, to_ts};
use crate::diff::{self, Differences, Listing, Options, Side, Version};
use crate::export::Error;
use crate::report::{self, Style};
use js_sys::Promise;
use js_sys::futures::{JsFuture, future_to_promise};
use tsify::Ts;
use wasm_bindgen::convert::TryFromJsValue;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const DIFF_HOST: &str = "
export interface DiffHost extends OutputHost {
    /** The handle is freed by the caller. */
    open(path: string): Promise<SpriteHandle>;
}";

#[wasm_bindgen]
extern "C" {
    /// The files of one side.
    #[wasm_bindgen(typescript_type = "DiffHost", extends = OutputHost)]
    pub type DiffHost;

    #[wasm_bindgen(method)]
    fn open(this: &DiffHost, path: &str) -> Promise;
}

impl Side for Bridge {
    async fn open(&mut self, path: &str) -> Result<Version, Error> {
        let opened = JsFuture::from(self.host.unchecked_ref::<DiffHost>().open(path)).await;
        let handle = opened.and_then(SpriteHandle::try_from_js_value).map_err(|thrown| {
            self.thrown = thrown;
            Error::Stopped
        })?;
        let mut files = handle.set.files.borrow_mut();
        let version = Version::new(handle.sprite.clone(), &files);
        // Memory would otherwise grow with the folder.
        handle.sprite.texts.iter().for_each(|text| files.release_text(text));
        Ok(version)
    }
}

/// What a comparison found.
#[wasm_bindgen]
pub struct Comparison(Differences);

#[wasm_bindgen]
impl Comparison {
    /// Pictures and progress go to the new side's host.
    #[wasm_bindgen(unchecked_return_type = "Promise<Comparison>")]
    pub fn run(
        #[wasm_bindgen(unchecked_param_type = "[Listing, Listing]")] listings: JsValue,
        old: DiffHost,
        fresh: DiffHost,
        options: Ts<Options>,
    ) -> Result<Promise, JsValue> {
        let (listings, options): ([Listing; 2], _) = (from_js(listings)?, from_ts(options)?);
        let mut sides = [old, fresh].map(|host| Bridge::new(host.into()));
        Ok(future_to_promise(async move {
            match diff::run(listings, &mut sides, &options).await {
                Ok(found) => Ok(Self(found).into()),
                Err(Error::Stopped) => {
                    Err(sides.into_iter().map(|it| it.thrown).find(|it| !it.is_undefined()).into())
                }
                Err(error) => Err(thrown(error)),
            }
        }))
    }

    pub fn differences(&self) -> Ts<Differences> {
        to_ts(&self.0)
    }

    /// The changes and a summary, as the command prints them.
    pub fn text(&self, style: Ts<Style>, colour: bool) -> Result<String, JsValue> {
        Ok(report::diff::differences(&self.0, from_ts(style)?, colour))
    }

    /// A line for each problem.
    pub fn problems(&self) -> Vec<String> {
        self.0.problems.iter().map(report::diff::problem).collect()
    }
}
