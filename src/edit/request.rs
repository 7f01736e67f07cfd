//! The edits that can be asked for, and the way in to all of them.

use super::typing::{self, Typed};
use crate::change::{Edited, Refusal, refuse};
use crate::files::Files;
use crate::fix::apply_fixes;
use crate::formats::editing::{self, FormatEdit, Subject};
use crate::formats::read;
use serde::Deserialize;
use tsify::Tsify;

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
    /// The fix of the diagnostic with this index, which the user has confirmed by choosing it.
    Fix(usize),
    /// The diagnostic with the first index, and its choice with the second.
    Choose([usize; 2]),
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
        Edit::Fix(index) | Edit::Choose([index, _]) => {
            let sprite = read(files, &subject.path, &subject.options);
            let Some(problem) = sprite.diagnostics.get(*index) else {
                return refuse("that problem is no longer there");
            };
            let fix = match edit {
                Edit::Choose([_, choice]) => problem.choices.get(*choice),
                _ => problem.fix.as_ref(),
            };
            let Some((fixed, _)) = apply_fixes(&*source(files, &problem.path)?, fix) else {
                return refuse(
                    "that fix would alter bytes that are not UTF-8, shown as �; type over them first",
                );
            };
            Ok(Edited {
                path: fixed.path.clone(),
                bytes: fixed.bytes().into(),
                ..Edited::default()
            })
        }
        Edit::Format(edit) => {
            let source = source(files, &subject.path)?;
            editing::change(files, &source, subject, edit)?.apply(&source)
        }
    }
}
