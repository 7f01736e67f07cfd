//! Fixing, for the command line and the page.

use super::catalogue::Catalogue;
#[cfg(feature = "full")]
use super::check::Checker;
use super::project::FileSet;
use super::{from_ts, to_ts};
use crate::fix::{self, Reach, Request};
use crate::formats::Options;
use crate::model::Need;
use foldhash::HashSet;
use js_sys::Uint8Array;
use serde::Serialize;
use std::rc::Rc;
use tsify::{Ts, Tsify};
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
    pub fn fixed(&self, path: &str, options: Ts<Options>) -> Result<Ts<FixOutcome>, JsValue> {
        outcome(self, path, options, &Request { reach: Reach::Certain, wants: &|_| true })
    }
}

#[wasm_bindgen]
impl Catalogue {
    /// As `FileSet.fixed`, but it leaves the game's files alone, and what the settings ignore.
    pub fn fixed(
        &self,
        set: &FileSet,
        path: &str,
        options: Ts<Options>,
    ) -> Result<Ts<FixOutcome>, JsValue> {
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
    pub fn fixed(
        &self,
        files: &FileSet,
        catalogue: &Catalogue,
        path: &str,
        options: Ts<Options>,
        #[wasm_bindgen(unchecked_param_type = "(path: string) => boolean")]
        may_change: &js_sys::Function,
    ) -> Result<Ts<FixOutcome>, JsValue> {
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
    options: Ts<Options>,
    request: &Request,
) -> Result<Ts<FixOutcome>, JsValue> {
    let file = |fixed: fix::Fixed| FixedFile {
        path: fixed.before.path.clone(),
        before: fixed.before.bytes().into(),
        after: fixed.after.bytes().into(),
        fixes: fixed.fixes,
    };
    Ok(to_ts(&match fix::fix(&mut set.files.borrow_mut(), path, &from_ts(options)?, request) {
        Ok(fix::Outcome { files, refused }) => {
            FixOutcome { files: files.into_iter().map(file).collect(), refused, needs: Vec::new() }
        }
        Err(needs) => FixOutcome { needs, ..FixOutcome::default() },
    }))
}
