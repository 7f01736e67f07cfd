//! The roots of a set of files, as the page and the command line open and close them.

use super::project::FileSet;
use super::{from_js, strings, to_js};
use crate::files::Evidence;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl FileSet {
    /// The open files to compare with a drop before it is sorted.
    #[wasm_bindgen(js_name = dropProbes, unchecked_return_type = "Probe[]")]
    pub fn drop_probes(&self, names: Vec<String>) -> JsValue {
        to_js(&self.files.borrow().drop_probes(&names))
    }

    /// Starts a drop, and says where each part of it belongs.
    #[wasm_bindgen(js_name = sortDrop, unchecked_return_type = "Arrival[]")]
    pub fn sort_drop(
        &self,
        names: Vec<String>,
        #[wasm_bindgen(unchecked_optional_param_type = "Evidence")] evidence: JsValue,
    ) -> Result<JsValue, JsValue> {
        let evidence: Option<Evidence> = from_js(evidence)?;
        Ok(to_js(&self.files.borrow_mut().sort_drop(&names, &evidence.unwrap_or_default())))
    }

    /// Opens a root or brings it up to date, and gives the paths that it has lost.
    #[wasm_bindgen(js_name = putRoot)]
    pub fn put_root(
        &self,
        root: &str,
        paths: Vec<String>,
        loose: bool,
        keep: Vec<String>,
    ) -> Vec<String> {
        strings(&self.files.borrow_mut().put_root(root, &paths, loose, &keep))
    }

    /// Closes a root, and gives the paths of its files.
    #[wasm_bindgen(js_name = closeRoot)]
    pub fn close_root(&self, root: &str) -> Vec<String> {
        strings(&self.files.borrow_mut().close_root(root))
    }

    #[wasm_bindgen(js_name = setGame)]
    pub fn set_game(&self, root: &str, is_game: bool) {
        self.files.borrow_mut().set_game(root, is_game);
    }

    #[wasm_bindgen(unchecked_return_type = "RootInfo[]")]
    pub fn roots(&self) -> JsValue {
        to_js(&self.files.borrow().roots())
    }

    #[wasm_bindgen(js_name = rootOf)]
    pub fn root_of(&self, path: &str) -> String {
        self.files.borrow().root_of(path).into()
    }

    /// The names and roots, for a worker or for a new instance of the core.
    #[wasm_bindgen(unchecked_return_type = "Snapshot")]
    pub fn snapshot(&self) -> JsValue {
        to_js(&self.files.borrow().snapshot())
    }

    pub fn restore(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Snapshot")] snapshot: JsValue,
    ) -> Result<(), JsValue> {
        self.files.borrow_mut().restore(from_js(snapshot)?);
        Ok(())
    }

    /// Uses `found` in place of the missing file `wanted`. Without `found`, undoes that.
    pub fn accept(&self, wanted: &str, found: Option<String>) {
        self.files.borrow_mut().accept(wanted, found.as_deref());
    }
}
