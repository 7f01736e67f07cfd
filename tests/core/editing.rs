//! Edits: what they write, and that they write nothing else.

mod character;
mod corpus;
mod dragonfly;
mod drawing;
mod sparrow;
mod supertux;
mod supertux_derived;
mod typing;
mod undo;
mod weingine;

use crate::host::{self, Opened};
use serde_json::{Value, json};
use spritescope::edit::{self, Edited, Refusal, Subject};

/// Some dropped files, the first of which is a sprite being edited.
pub struct Desk {
    pub files: Vec<(String, Vec<u8>)>,
    pub subject: Subject,
}

impl Desk {
    pub fn new(path: &str, text: impl AsRef<[u8]>) -> Self {
        let subject = Subject { path: path.into(), facing: 2, ..Subject::default() };
        Self { files: vec![(path.into(), text.as_ref().into())], subject }
    }

    pub fn with(mut self, path: &str, bytes: impl AsRef<[u8]>) -> Self {
        self.files.push((path.into(), bytes.as_ref().into()));
        self
    }

    /// Puts an animation on stage.
    pub fn on(mut self, name: &str) -> Self {
        self.subject.animation = self.open().sprite.find(name).unwrap();
        self
    }

    pub fn at_frame(mut self, frame: usize) -> Self {
        self.subject.frame = frame;
        self
    }

    pub fn open(&self) -> Opened {
        let files: Vec<_> = self.files.iter().map(|(path, bytes)| (&**path, &**bytes)).collect();
        host::in_memory(spritescope::Access::Given, &files, &self.subject.options)
    }

    /// Makes an edit, given as the page gives it.
    pub fn request(&mut self, request: Value) -> Result<Edited, Refusal> {
        let request = serde_json::from_value(request).unwrap();
        let edited = edit::edit(&mut self.open().files, &self.subject, &request)?;
        let file = self.files.iter_mut().find(|(path, _)| **path == *edited.path).unwrap();
        file.1.clone_from(&edited.bytes);
        Ok(edited)
    }

    /// Makes an edit of a format's own, and gives the text of the file that it changed.
    pub fn edit(mut self, format: &str, edit: Value) -> String {
        let edited = self.request(json!({ "format": { format: edit } })).unwrap();
        String::from_utf8(edited.bytes).unwrap()
    }

    pub fn refusal(mut self, format: &str, edit: Value) -> String {
        self.request(json!({ "format": { format: edit } })).unwrap_err().0
    }
}
