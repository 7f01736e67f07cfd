//! Editing, for the page.

use super::player::Player;
use super::project::FileSet;
use super::sprite::SpriteHandle;
use super::{from_ts, to_js};
use crate::edit::{self, Blank, Edit, History, Subject};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl FileSet {
    /// A file's bytes after an edit, which it does not make, and those of any other files that
    /// change with it. Throws the reason for a refusal.
    #[wasm_bindgen(
        unchecked_return_type = "[Uint8Array<ArrayBuffer>, Edited, ...[string, Uint8Array<ArrayBuffer>][]]"
    )]
    pub fn edited(&self, subject: Ts<Subject>, edit: Ts<Edit>) -> Result<Vec<JsValue>, JsValue> {
        let (subject, edit) = (from_ts(subject)?, from_ts(edit)?);
        let edited =
            edit::edit(&mut self.files.borrow_mut(), &subject, &edit).map_err(JsError::from)?;
        let bytes = |it: &edit::Edited| JsValue::from(js_sys::Uint8Array::from(&it.bytes[..]));
        let other = |it: &edit::Edited| js_sys::Array::of2(&(*it.path).into(), &bytes(it)).into();
        let others = edited.others.iter().map(other);
        Ok([bytes(&edited), to_js(&edited)].into_iter().chain(others).collect())
    }

    /// The values for a format's controls, or the reason why it has none.
    #[wasm_bindgen(unchecked_return_type = "Form | string")]
    pub fn form(&self, subject: Ts<Subject>) -> Result<JsValue, JsValue> {
        let form = edit::form(&mut self.files.borrow_mut(), &from_ts(subject)?);
        Ok(form.map_or_else(|refusal| refusal.0.into(), |form| to_js(&form)))
    }

    /// See [`edit::matches`].
    pub fn matches(&self, subject: Ts<Subject>, prefix: &str) -> Result<SpriteHandle, JsValue> {
        let sprite = edit::matches(&mut self.files.borrow_mut(), &from_ts(subject)?, prefix);
        Ok(SpriteHandle { sprite: sprite.map_err(JsError::from)?.into(), set: self.clone() })
    }

    /// The text of a new sprite. Throws the reason for a refusal.
    pub fn start(&self, path: &str, blank: Ts<Blank>) -> Result<String, JsValue> {
        let text = edit::start(&mut self.files.borrow_mut(), path, &from_ts(blank)?);
        Ok(text.map_err(JsError::from)?)
    }

    /// A text file's bytes, if it has been read.
    #[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer> | undefined")]
    pub fn bytes(&self, path: &str) -> Option<Vec<u8>> {
        self.files.borrow().source(path).map(|source| source.bytes().to_vec())
    }
}

#[wasm_bindgen]
impl SpriteHandle {
    /// See [`edit::breakage`].
    pub fn breakage(&self, good: &Self) -> Option<usize> {
        edit::breakage(&self.sprite, &good.sprite)
    }

    /// See [`edit::frame_at`].
    #[wasm_bindgen(js_name = frameAt, unchecked_return_type = "[number, number | null] | null")]
    pub fn frame_at(&self, path: &str, line: usize, column: usize, current: usize) -> JsValue {
        let files = self.set.files.borrow();
        let found = files
            .source(path)
            .and_then(|source| edit::frame_at(&self.sprite, source, [line, column], current));
        to_js(&found)
    }

    /// What an animation covers, in pixels from the sprite's position.
    #[wasm_bindgen(unchecked_return_type = "[number, number, number, number] | null")]
    pub fn bounds(&self, animation: usize) -> JsValue {
        let animation = self.sprite.animations.get(animation);
        to_js(&animation.and_then(|it| it.bounds(Default::default())).map(|it| it.to_array()))
    }
}

#[wasm_bindgen]
impl Player {
    /// Where the sprite's position is on the canvas, in CSS pixels.
    #[wasm_bindgen(unchecked_return_type = "[number, number]")]
    pub fn origin(&self) -> JsValue {
        let (corner, next) = (self.point_at([0.0; 2]), self.point_at([1.0; 2]));
        to_js(&[0, 1].map(|axis| corner[axis] / (corner[axis] - next[axis])))
    }
}

/// See [`History`].
#[wasm_bindgen]
#[derive(Default)]
pub struct EditHistory(History);

#[wasm_bindgen]
impl EditHistory {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn record(&mut self, path: &str, before: &[u8], after: &[u8], continues: bool) -> bool {
        self.0.record(path, before, after, continues)
    }

    #[wasm_bindgen(unchecked_return_type = "[undo: string | null, redo: string | null]")]
    pub fn next(&self) -> JsValue {
        to_js(&self.0.next())
    }

    #[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer> | undefined")]
    pub fn undo(&mut self, bytes: &[u8]) -> Option<Vec<u8>> {
        self.0.undo(bytes)
    }

    #[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer> | undefined")]
    pub fn redo(&mut self, bytes: &[u8]) -> Option<Vec<u8>> {
        self.0.redo(bytes)
    }

    #[wasm_bindgen(js_name = isMidway)]
    pub fn is_midway(&self) -> bool {
        self.0.is_midway()
    }

    pub fn forget(&mut self, path: &str) {
        self.0.forget(path);
    }
}
