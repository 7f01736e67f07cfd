//! A set of files, as JavaScript fills it.

use super::sprite::SpriteHandle;
use super::{from_ts, to_ts};
use crate::files::{Access, Files, path};
use crate::formats::{self, Options};
use crate::model::limits;
use serde::Serialize;
use std::cell::RefCell;
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const IMAGE_HOST: &str = "
export interface ImageHost {
    /** Names an image's content. Images with one key are decoded once for all players. */
    key(path: string): string;
    /** Decodes an image, or the area of it with this left, top, width and height. */
    bitmap(path: string, area: [number, number, number, number] | null): Promise<ImageBitmap>;
}";

#[wasm_bindgen]
extern "C" {
    /// Where a project's image files come from.
    #[wasm_bindgen(typescript_type = "ImageHost")]
    #[derive(Clone)]
    pub type ImageHost;

    #[wasm_bindgen(method)]
    pub fn key(this: &ImageHost, path: &str) -> String;

    #[wasm_bindgen(method)]
    pub fn bitmap(this: &ImageHost, path: &str, area: JsValue) -> js_sys::Promise;
}

/// A set of files, and the sprites that can be read from them. See [`Files`].
#[wasm_bindgen]
#[derive(Clone)]
pub struct FileSet {
    pub(super) files: Rc<RefCell<Files>>,
    pub(super) host: ImageHost,
}

#[wasm_bindgen]
impl FileSet {
    #[wasm_bindgen(constructor)]
    pub fn new(access: Ts<Access>, host: ImageHost) -> Result<Self, JsValue> {
        let compose = |path: &str| js_sys::JsString::from(path).normalize("NFC").into();
        let files = Files::new(from_ts(access)?).composing_with(compose);
        Ok(Self { files: Rc::new(RefCell::new(files)), host })
    }

    pub fn add(&self, path: &str) {
        self.files.borrow_mut().add(path);
    }

    /// `text` is what `bytes` decode to, in UTF-8.
    #[wasm_bindgen(js_name = setText)]
    pub fn set_text(&self, path: &str, text: Vec<u8>, bytes: Vec<u8>) {
        let text = String::from_utf8(text).unwrap_or_default();
        self.files.borrow_mut().set_text(path, text, bytes);
        #[cfg(feature = "editor")]
        self.files.borrow_mut().scripts().trim();
    }

    #[wasm_bindgen(js_name = setTooLarge)]
    pub fn set_too_large(&self, path: &str, length: f64) {
        self.files.borrow_mut().set_too_large(path, length);
    }

    #[wasm_bindgen(js_name = setHeader)]
    pub fn set_header(&self, path: &str, bytes: &[u8]) {
        self.files.borrow_mut().set_header(path, bytes);
    }

    #[wasm_bindgen(js_name = setMissing)]
    pub fn set_missing(&self, path: &str) {
        self.files.borrow_mut().set_missing(path);
    }

    #[wasm_bindgen(js_name = setUnreadable)]
    pub fn set_unreadable(&self, path: &str, reason: &str) {
        self.files.borrow_mut().set_unreadable(path, reason);
    }

    pub fn read(&self, path: &str, options: Ts<Options>) -> Result<SpriteHandle, JsValue> {
        let options: Options = from_ts(options)?;
        let sprite = formats::read(&mut self.files.borrow_mut(), path, &options);
        #[cfg(feature = "editor")]
        let sprite = match options.prove_fixes {
            true => crate::fix::prove(&mut self.files.borrow_mut(), sprite, &options),
            false => sprite,
        };
        Ok(SpriteHandle { sprite: Rc::new(sprite), set: self.clone() })
    }
}

#[cfg(feature = "editor")]
#[wasm_bindgen]
impl FileSet {
    #[wasm_bindgen(js_name = addAsset)]
    pub fn add_asset(&self, path: &str) {
        self.files.borrow_mut().add_asset(path);
    }

    /// See [`Files::follow_references`].
    #[wasm_bindgen(js_name = followReferences)]
    pub fn follow_references(&self) {
        self.files.borrow_mut().follow_references();
    }

    pub fn remove(&self, path: &str) {
        self.files.borrow_mut().remove(path);
    }

    #[wasm_bindgen(js_name = setListing)]
    pub fn set_listing(&self, folder: &str, files: Vec<String>, folders: Vec<String>) {
        self.files.borrow_mut().set_listing(folder, &files, folders);
    }

    /// A file's decoded text, if it has been read.
    pub fn text(&self, path: &str) -> Option<String> {
        self.files.borrow().source(path).map(|source| source.text.clone())
    }
}

/// What a search makes of a file or folder, going by its name.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum FileKind {
    /// It may hold a sprite.
    Definition,
    Image,
    Zip,
    /// Something that a system or tool left behind. It is never opened.
    Clutter,
    Other,
}

#[wasm_bindgen(js_name = fileKind)]
pub fn file_kind(name: &str) -> Ts<FileKind> {
    to_ts(&match name {
        _ if path::is_clutter(name) => FileKind::Clutter,
        _ if path::may_be_definition(name) => FileKind::Definition,
        _ if path::is_image(name) => FileKind::Image,
        _ if path::has_extension(name, "zip") => FileKind::Zip,
        _ => FileKind::Other,
    })
}

/// Whether the start of an image is enough to tell its size.
#[wasm_bindgen(js_name = hasSize)]
pub fn has_size(bytes: &[u8]) -> bool {
    imagesize::blob_size(bytes).is_ok()
}

/// Where a path written in `folder` leads.
#[wasm_bindgen(js_name = resolvePath)]
pub fn resolve_path(folder: &str, written: &str) -> String {
    path::resolve(folder, written)
}

/// The limits that the host applies before it reads a file, in bytes.
#[derive(Serialize, Tsify)]
pub struct ByteLimits {
    definition: usize,
    image: usize,
    unpacked: f64,
}

#[wasm_bindgen(js_name = byteLimits)]
pub fn byte_limits() -> Ts<ByteLimits> {
    to_ts(&ByteLimits {
        definition: limits::DEFINITION_BYTES,
        image: limits::IMAGE_BYTES,
        unpacked: limits::UNPACKED_BYTES as f64,
    })
}
