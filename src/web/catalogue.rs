//! The catalogue of a set of files, as JavaScript asks it. See [`crate::catalogue::Catalogue`].

use super::project::FileSet;
use super::sprite::SpriteHandle;
use super::strings;
use crate::files::Files;
#[cfg(feature = "editor")]
use crate::sorting::Sorting;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
#[cfg(feature = "editor")]
use {
    super::{from_ts, to_ts},
    crate::catalogue::{Changes, Review, ReviewOptions},
    crate::model::Need,
    tsify::Ts,
};

#[wasm_bindgen]
pub struct Catalogue {
    pub(super) inner: crate::catalogue::Catalogue,
    pub(super) files: Rc<RefCell<Files>>,
}

#[wasm_bindgen]
impl Catalogue {
    #[wasm_bindgen(constructor)]
    pub fn new(set: &FileSet) -> Self {
        let inner = crate::catalogue::Catalogue::new(&mut set.files.borrow_mut());
        Self { inner, files: set.files.clone() }
    }

    /// The files that are new or stale, in the order to read them.
    pub fn pending(&mut self) -> Vec<String> {
        strings(&self.inner.pending(&mut self.files.borrow_mut()))
    }

    /// Notes what a reading found, and gives whether the file is listed.
    pub fn record(&mut self, handle: &SpriteHandle) -> bool {
        self.inner.record(&handle.sprite, &mut self.files.borrow_mut())
    }

    /// The sprite that the files stand for, once enough has been read to tell.
    #[wasm_bindgen(js_name = defaultSprite)]
    pub fn default_sprite(&mut self) -> Option<String> {
        self.inner.default_sprite(&mut self.files.borrow_mut()).map(|it| it.to_string())
    }

    /// The file whose path is `name`, or ends in it.
    pub fn find(&self, name: &str) -> Option<String> {
        crate::catalogue::Catalogue::find(name, &self.files.borrow()).map(|it| it.to_string())
    }
}

#[cfg(feature = "editor")]
#[wasm_bindgen]
impl Catalogue {
    /// Those of the paths that a search looks inside, in the order given.
    pub fn candidates(&self, mut among: Vec<String>) -> Vec<String> {
        among.retain(|path| crate::catalogue::Catalogue::is_candidate(path, &self.files.borrow()));
        among
    }

    /// Those of the paths that are images which no sprite uses.
    #[wasm_bindgen(js_name = looseAmong)]
    pub fn loose_among(&self, among: Vec<String>) -> Vec<String> {
        let among: foldhash::HashSet<&str> = among.iter().map(String::as_str).collect();
        strings(&self.inner.loose_images(|image| among.contains(image)))
    }

    /// The loose images that may be frames of one sprite with this one.
    #[wasm_bindgen(js_name = framesAround)]
    pub fn frames_around(&self, image: &str) -> Vec<String> {
        strings(&self.inner.frames_around(image, &self.files.borrow()))
    }

    /// Lets go of the texts that were read for a sprite.
    pub fn release(&self, path: &str) {
        self.inner.release(path, &mut self.files.borrow_mut());
    }

    #[wasm_bindgen(js_name = takeChanges)]
    pub fn take_changes(&mut self) -> Ts<Changes> {
        to_ts(&self.inner.take_changes(&mut self.files.borrow_mut()))
    }

    /// The character that an atlas is listed under.
    #[wasm_bindgen(js_name = ownerOf)]
    pub fn owner_of(&self, atlas: &str, preferred: Option<String>) -> Option<String> {
        self.inner.owner_of(atlas, preferred.as_deref()).map(|it| it.to_string())
    }

    /// The sprite to open for the files that have just come, or for all.
    pub fn first(&mut self, among: Option<Vec<String>>) -> Option<String> {
        self.inner.first(among.as_deref(), &mut self.files.borrow_mut()).map(|it| it.to_string())
    }

    /// The other files that a sprite uses, missing ones included.
    pub fn uses(&self, path: &str) -> Vec<String> {
        strings(self.inner.uses(path))
    }

    #[wasm_bindgen(js_name = usedBy)]
    pub fn used_by(&self, path: &str) -> Vec<String> {
        strings(&self.inner.used_by(path))
    }

    /// The weeks, charts, levels and characters that name a file.
    #[wasm_bindgen(js_name = referencedBy)]
    pub fn referenced_by(&self, path: &str) -> Vec<String> {
        strings(&self.inner.referenced_by(path))
    }

    /// The files besides sprites and images that a review depends on.
    pub fn informants(&self) -> Vec<String> {
        strings(&self.inner.informants())
    }

    /// Whether a file is a week, a chart, a level or the like, which is checked but not listed.
    #[wasm_bindgen(js_name = isDocument)]
    pub fn is_document(&self, path: &str) -> bool {
        self.inner.is_document(path)
    }

    /// Every file that is one, in no order.
    pub fn documents(&self) -> Vec<String> {
        self.inner.documents().map(|it| it.to_string()).collect()
    }

    /// The headers to supply for the texture memory to be complete.
    pub fn needs(&self) -> Vec<Ts<Need>> {
        self.inner.needs(&mut self.files.borrow_mut()).iter().map(to_ts).collect()
    }

    /// What is wrong with all that has been recorded, errors first.
    pub fn review(&mut self, options: Ts<ReviewOptions>) -> Result<Ts<Review>, JsValue> {
        let mut review = self.reviewed(options)?;
        review.findings.order_by_key(|it| it.diagnostic.severity);
        Ok(to_ts(&review))
    }

    /// The layers that a body could wear, back to front.
    pub fn wardrobe(&self, body: &str) -> Vec<String> {
        strings(&self.inner.wardrobe(body))
    }

    /// The layers that a body starts out wearing, back to front.
    pub fn outfit(&self, body: &str) -> Vec<String> {
        strings(&self.inner.outfit(body))
    }

    /// The files that closing a sprite frees, its own included.
    #[wasm_bindgen(js_name = freedBy)]
    pub fn freed_by(&mut self, path: &str) -> Vec<String> {
        strings(&self.inner.freed_by(path, &mut self.files.borrow_mut()))
    }

    /// Those of the paths that are neither listed nor used.
    pub fn strays(&self, mut among: Vec<String>) -> Vec<String> {
        among.retain(|path| self.inner.is_stray(path));
        among
    }
}

#[cfg(feature = "editor")]
impl Catalogue {
    pub(super) fn reviewed(&mut self, options: Ts<ReviewOptions>) -> Result<Review, JsValue> {
        Ok(self.inner.review(&mut self.files.borrow_mut(), &from_ts(options)?))
    }
}
