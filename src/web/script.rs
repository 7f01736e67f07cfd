//! Hands a stage's Lua script to a worker, and takes back what it did.

use super::project::FileSet;
use super::{from_js, to_ts};
use crate::model::stage::{ProblemKind, ScriptOutcome, ScriptProblem};
use serde::Serialize;
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A run that the host should make, in answer to a need of the kind `script`.
#[derive(Serialize, Tsify)]
pub struct PendingScript {
    ticket: u32,
    /// For `runScript`.
    #[tsify(type = "unknown")]
    job: crate::model::stage::ScriptJob,
}

#[wasm_bindgen]
impl FileSet {
    /// Leaves every script to the host, even in a build that could run it.
    #[wasm_bindgen(js_name = deferScripts)]
    pub fn defer_scripts(&self) {
        self.files.borrow_mut().scripts().are_deferred = true;
    }

    #[wasm_bindgen(js_name = pendingScript)]
    pub fn pending_script(&self, path: &str) -> Option<Ts<PendingScript>> {
        let mut files = self.files.borrow_mut();
        let run = files.scripts().pending(path)?;
        Some(to_ts(&PendingScript { ticket: run.ticket, job: run.job.clone() }))
    }

    /// Takes what `runScript` gave, or the reason why it gave nothing.
    #[wasm_bindgen(js_name = setScriptOutcome)]
    pub fn set_script_outcome(&self, ticket: u32, outcome: JsValue, reason: Option<String>) {
        let mut files = self.files.borrow_mut();
        let Some(run) = files.scripts().ticketed(ticket) else { return };
        let outcome = from_js(outcome).unwrap_or_else(|_| {
            let reason = reason.as_deref().unwrap_or("its result could not be read");
            let problem = ScriptProblem {
                kind: ProblemKind::NotRun,
                span: 0..0,
                message: format!(
                    "the script could not be run ({reason}), so its props are not shown"
                ),
                help: Some("change the script, or reload the page, to try again".into()),
            };
            let stage = run.job.input.stage.clone();
            ScriptOutcome { stage, measures: Vec::new(), problems: vec![problem] }
        });
        run.outcome = Some(Rc::new(outcome));
    }
}

#[cfg(feature = "full")]
#[wasm_bindgen(js_name = runScript)]
pub fn run_script(job: JsValue) -> Result<JsValue, JsValue> {
    Ok(super::to_js(&crate::formats::stage::lua::run(&from_js(job)?)))
}
