//! Checks, for the command line and the API.

use super::catalogue::Catalogue;
use super::project::FileSet;
use super::{from_ts, to_ts};
use crate::catalogue::{Finding, ReviewOptions};
use crate::files::path;
use crate::model::codes;
use crate::report::{CheckOptions, Findings, Report};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// One run of `spritescope check`. See [`Report`].
#[wasm_bindgen]
pub struct Checker {
    pub(super) report: Report,
    /// The findings of the last review that are printed in full.
    in_full: Vec<Finding>,
}

#[wasm_bindgen]
impl Checker {
    #[wasm_bindgen(constructor)]
    pub fn new(options: Ts<CheckOptions>) -> Result<Self, JsValue> {
        Ok(Self { report: Report::new(from_ts(options)?), in_full: Vec::new() })
    }

    /// Whether a diagnostic can have this code.
    #[wasm_bindgen(js_name = isCode)]
    pub fn is_code(code: &str) -> bool {
        codes::ALL_CODES.contains(&code)
    }

    #[wasm_bindgen(js_name = addFixed)]
    pub fn add_fixed(&mut self, path: String, fixes: Vec<String>) -> String {
        self.report.add_fixed(path, fixes)
    }

    /// Counts what is wrong with a catalogue's files. Gives the file of each finding to `print`.
    pub fn add(
        &mut self,
        catalogue: &mut Catalogue,
        options: Ts<ReviewOptions>,
    ) -> Result<Vec<String>, JsValue> {
        self.in_full = self.report.add(catalogue.reviewed(options)?);
        Ok(self.in_full.iter().map(|it| it.diagnostic.path.to_string()).collect())
    }

    /// The text of one of those findings.
    pub fn print(&mut self, index: usize, set: &FileSet) -> Option<String> {
        Some(self.report.print(self.in_full.get(index)?, &set.files.borrow()))
    }

    pub fn count(&self) -> usize {
        self.report.count()
    }

    #[wasm_bindgen(js_name = hasFailed)]
    pub fn has_failed(&self) -> bool {
        self.report.has_failed()
    }

    pub fn summary(&self) -> Option<String> {
        self.report.summary()
    }

    pub fn findings(&self) -> Ts<Findings> {
        to_ts(self.report.findings())
    }
}

/// Whether a sprite or a check of a mod could use the file, going by its name.
#[wasm_bindgen(js_name = mayBeUsed)]
pub fn may_be_used(name: &str) -> bool {
    path::may_be_used(name)
        || crate::formats::references::may_refer(name)
        || path::has_extension(name, "nfo")
        || path::has_extension(name, "satc")
}
