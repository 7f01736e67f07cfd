//! Fixing, for the command line and the page.

use super::catalogue::Catalogue;
#[cfg(feature = "full")]
use super::check::Checker;
use super::from_js;
use super::project::FileSet;
use crate::fix::{self, Reach, Request};
use crate::model::Need;
use js_sys::Uint8Array;
use serde::Serialize;
use std::collections::HashSet;
use std::rc::Rc;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// What came of fixing a sprite. While there are `needs`, supply them and ask again.
#[derive(Default, Serialize, Tsify)]
pub struct FixOutcome {
    needs: Vec<Need>,
    files: Vec<FixedFile>,
    /// Each file that is left as it was because its fixes could not be proved, and why.
    refused: Vec<(Rc<str>, String)>,
}

/// A file with its fixes made.
#[derive(Serialize, Tsify)]
pub struct FixedFile {
    path: Rc<str>,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array<ArrayBuffer>")]
    before: Uint8Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array<ArrayBuffer>")]
    after: Uint8Array,
    /// The title of each kind of fix made.
    fixes: Vec<String>,
}

#[wasm_bindgen]
impl FileSet {
    /// A sprite's files with their certain fixes. Nothing is changed. See [`fix::fix`].
    #[wasm_bindgen(unchecked_return_type = "FixOutcome")]
    pub fn fixed(
        &self,
        path: &str,
        #[wasm_bindgen(unchecked_param_type = "Options")] options: JsValue,
    ) -> Result<JsValue, JsValue> {
        outcome(self, path, options, &Request { reach: Reach::Certain, wants: &|_| true })
    }
}

#[wasm_bindgen]
impl Catalogue {
    /// As `FileSet.fixed`, but it leaves the game's files alone, and what the settings ignore.
    #[wasm_bindgen(unchecked_return_type = "FixOutcome")]
    pub fn fixed(
        &self,
        set: &FileSet,
        path: &str,
        #[wasm_bindgen(unchecked_param_type = "Options")] options: JsValue,
    ) -> Result<JsValue, JsValue> {
        let own: HashSet<_> = {
            let files = set.files.borrow();
            files.paths().filter(|it| files.is_own(it)).cloned().collect()
        };
        let wants = |problem: &crate::model::Diagnostic| {
            own.contains(&problem.path) && !self.inner.ignores(problem)
        };
        outcome(set, path, options, &Request { reach: Reach::Certain, wants: &wants })
    }
}

#[cfg(feature = "full")]
#[wasm_bindgen]
impl Checker {
    /// A sprite's files with the fixes that this check was asked for. Nothing is changed.
    #[wasm_bindgen(unchecked_return_type = "FixOutcome")]
    pub fn fixed(
        &self,
        files: &FileSet,
        catalogue: &Catalogue,
        path: &str,
        #[wasm_bindgen(unchecked_param_type = "Options")] options: JsValue,
        #[wasm_bindgen(unchecked_param_type = "(path: string) => boolean")]
        may_change: &js_sys::Function,
    ) -> Result<JsValue, JsValue> {
        let wants = |problem: &crate::model::Diagnostic| {
            let answer = || may_change.call1(&JsValue::NULL, &JsValue::from_str(&problem.path));
            self.report.includes(problem)
                && !catalogue.inner.ignores(problem)
                && answer().is_ok_and(|answer| answer.is_truthy())
        };
        let reach = self.report.reach().unwrap_or(Reach::Certain);
        outcome(files, path, options, &Request { reach, wants: &wants })
    }
}

fn outcome(
    set: &FileSet,
    path: &str,
    options: JsValue,
    request: &Request,
) -> Result<JsValue, JsValue> {
    let file = |fixed: fix::Fixed| FixedFile {
        path: fixed.before.path.clone(),
        before: fixed.before.bytes().into(),
        after: fixed.after.bytes().into(),
        fixes: fixed.fixes,
    };
    Ok(super::to_js(
        &match fix::fix(&mut set.files.borrow_mut(), path, &from_js(options)?, request) {
            Ok(fix::Outcome { files, refused }) => FixOutcome {
                files: files.into_iter().map(file).collect(),
                refused,
                needs: Vec::new(),
            },
            Err(needs) => FixOutcome { needs, ..FixOutcome::default() },
        },
    ))
}
