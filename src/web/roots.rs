//! The roots of a set of files, as the page and the command line open and close them.

use super::project::FileSet;
use super::{from_ts, strings, to_ts};
use crate::files::{Arrival, Evidence, Probe, RootInfo, Snapshot};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl FileSet {
    /// The open files to compare with a drop before it is sorted.
    #[wasm_bindgen(js_name = dropProbes)]
    pub fn drop_probes(&self, names: Vec<String>) -> Vec<Ts<Probe>> {
        self.files.borrow().drop_probes(&names).iter().map(to_ts).collect()
    }

    /// Starts a drop, and says where each part of it belongs.
    #[wasm_bindgen(js_name = sortDrop)]
    pub fn sort_drop(
        &self,
        names: Vec<String>,
        evidence: Option<Ts<Evidence>>,
    ) -> Result<Vec<Ts<Arrival>>, JsValue> {
        let evidence = evidence.map(from_ts).transpose()?.unwrap_or_default();
        Ok(self.files.borrow_mut().sort_drop(&names, &evidence).iter().map(to_ts).collect())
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

    pub fn roots(&self) -> Vec<Ts<RootInfo>> {
        self.files.borrow().roots().iter().map(to_ts).collect()
    }

    #[wasm_bindgen(js_name = rootOf)]
    pub fn root_of(&self, path: &str) -> String {
        self.files.borrow().root_of(path).into()
    }

    /// The names and roots, for a worker or for a new instance of the core.
    pub fn snapshot(&self) -> Ts<Snapshot> {
        to_ts(&self.files.borrow().snapshot())
    }

    pub fn restore(&self, snapshot: Ts<Snapshot>) -> Result<(), JsValue> {
        self.files.borrow_mut().restore(from_ts(snapshot)?);
        Ok(())
    }

    /// Uses `found` in place of the missing file `wanted`. Without `found`, undoes that.
    pub fn accept(&self, wanted: &str, found: Option<String>) {
        self.files.borrow_mut().accept(wanted, found.as_deref());
    }
}

/// How many frames an animated GIF, PNG or WebP has. It is 0 for any other file.
#[wasm_bindgen(js_name = countFrames)]
pub fn count_frames(file: &[u8]) -> usize {
    crate::files::animated::delays(file).len()
}
