//! The edits that can be asked for, and the way in to all of them.

use super::typing::{self, Typed};
use super::{Edited, Refusal, refuse};
use crate::files::Files;
use crate::formats::editing::{self, FormatEdit};
use crate::formats::{Options, read};
use crate::model::Diagnostic;
use crate::report::mending::{self, Mended, Reach};
use serde::Deserialize;
use tsify::Tsify;

/// The sprite being edited, and what of it is on stage.
#[derive(Debug, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct Subject {
    /// Its definition.
    pub path: String,
    /// How it is read.
    pub options: Options,
    /// The index of the animation.
    pub animation: usize,
    /// The index of the frame.
    pub frame: usize,
    /// A keypad digit.
    pub facing: u8,
}

/// One change to one file.
#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Edit {
    /// Typing, at one place or several.
    Type {
        /// One of the sprite's text files.
        path: String,
        /// The changes, all placed in the text as it was before them.
        changes: Vec<Typed>,
    },
    /// The fix of the diagnostic with this index.
    Fix(usize),
    /// As many certain fixes as can be made at once, in the first file that has any. Others may come
    /// up when the result is read.
    FixAll {},
    /// An edit that only some formats have.
    Format(FormatEdit),
}

/// Gives a file's bytes after an edit. `files` holds what was needed to read the sprite, and is
/// left as it was: the host decodes the bytes and supplies them like any others.
pub fn edit(files: &mut Files, subject: &Subject, edit: &Edit) -> Result<Edited, Refusal> {
    let source = |files: &Files, path: &str| {
        files.source(path).cloned().ok_or(Refusal("the file has no text to edit".into()))
    };
    match edit {
        Edit::Type { path, changes } => {
            let source = source(files, path)?;
            typing::change(&source, changes).apply(&source)
        }
        Edit::Fix(index) => {
            let sprite = read(files, &subject.path, &subject.options);
            fixed(files, Vec::from_iter(sprite.diagnostics.get(*index)), Reach::All)
        }
        Edit::FixAll {} => {
            let sprite = read(files, &subject.path, &subject.options);
            fixed(files, sprite.diagnostics.iter().collect(), Reach::Certain)
        }
        Edit::Format(edit) => {
            let source = source(files, &subject.path)?;
            editing::change(files, &source, subject, edit)?.apply(&source)
        }
    }
}

fn fixed(files: &Files, diagnostics: Vec<&Diagnostic>, reach: Reach) -> Result<Edited, Refusal> {
    match mending::round(diagnostics, files, reach).into_iter().next() {
        Some(Mended { source, bytes, .. }) => {
            Ok(Edited { path: source.path.clone(), bytes, ..Edited::default() })
        }
        None if reach == Reach::Certain => {
            refuse("each fix that is left needs your say, so use its own button")
        }
        None => refuse(
            "that fix would alter bytes that are not UTF-8, shown as �; type over them first",
        ),
    }
}
