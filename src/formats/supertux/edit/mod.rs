//! Edits to a SuperTux sprite, written in the layout that the file already has.

mod actions;
mod images;
mod layout;
mod loss;
mod values;

pub use actions::start;

use super::definition::{self, Derivation, Written};
use super::reading::SpriteReader;
use super::syntax;
use crate::change::{Change, Refusal, refuse};
use crate::files::Source;
use crate::formats::editing::{Editor, UNSOUND};
use crate::model::Animation;
use crate::wording::quoted;
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use tsify::Tsify;

/// An edit to the action on stage. Images are named by their paths among the open files.
#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum SupertuxEdit {
    AddAction {
        name: String,
        images: Vec<String>,
    },
    RemoveAction {},
    Rename(String),
    Duplicate {},
    Mirror {},
    Fps(f64),
    /// A number of passes, or none to loop without end.
    Loops(Option<u32>),
    /// `[x, y, width, height]`.
    Hitbox([f64; 4]),
    AddImages(Vec<String>),
    RemoveImage(usize),
    /// Swaps an image with the one at the second place.
    SwapImages([usize; 2]),
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct SupertuxForm {
    /// The entries that give the action its frames, as written.
    entries: Vec<String>,
    /// Whether those are a list of images, to which more can be added.
    takes_images: bool,
    /// How it is derived and from which action, as in `["mirrors", "left"]`.
    derived: Option<(&'static str, String)>,
    /// A clone ignores any values of its own.
    is_clone: bool,
    /// The open images that it could use.
    images: Vec<Rc<str>>,
}

/// The action on stage, among all that are written.
struct Target<'t> {
    source: &'t Source,
    all: &'t [Written<'t>],
    written: &'t Written<'t>,
    animation: &'t Animation,
}

pub fn change(editor: &mut Editor, edit: &SupertuxEdit) -> Result<Change, Refusal> {
    let mut change = with_target(editor, |target| match edit {
        SupertuxEdit::AddAction { name, images } => actions::add(target, name, images),
        SupertuxEdit::RemoveAction {} => actions::remove(target),
        SupertuxEdit::Rename(name) => actions::rename(target, name),
        SupertuxEdit::Duplicate {} => actions::duplicate(target),
        SupertuxEdit::Mirror {} => actions::mirror(target),
        SupertuxEdit::Fps(fps) => values::fps(target.unless_clone()?, *fps),
        SupertuxEdit::Loops(loops) => values::loops(target.unless_clone()?, *loops),
        SupertuxEdit::Hitbox(hitbox) => values::hitbox(target.unless_clone()?, *hitbox),
        SupertuxEdit::AddImages(paths) => images::add(target, paths),
        SupertuxEdit::RemoveImage(index) => images::remove(target, *index),
        SupertuxEdit::SwapImages(places) => images::swap(target, *places),
    })?;
    let losses = [change.outcome.loss.take(), loss::comments(editor.source, &change)];
    change.outcome.loss = losses.into_iter().flatten().reduce(|a, b| format!("{a}, and {b}"));
    Ok(change)
}

pub fn form(editor: &mut Editor) -> Result<SupertuxForm, Refusal> {
    let images = images::within_reach(editor.reader.files(), editor.source);
    with_target(editor, |target| {
        let Written { derived, frames, .. } = target.written;
        Ok(SupertuxForm {
            entries: images::labels(target),
            takes_images: frames.is_none_or(|field| field.key == "images"),
            derived: derived.as_ref().map(|(how, name)| (how.verb(), name.value.clone())),
            is_clone: target.unless_clone().is_err(),
            images,
        })
    })
}

fn with_target<T>(
    editor: &mut Editor,
    work: impl FnOnce(&Target) -> Result<T, Refusal>,
) -> Result<T, Refusal> {
    let (source, animation) = (editor.source, editor.animation().cloned());
    let reading = &mut SpriteReader { reader: &mut editor.reader, source };
    let Some(tree) = syntax::parse(reading).filter(|tree| tree.sound) else {
        return refuse(UNSOUND);
    };
    let (all, animation) = (definition::read(reading, &tree), animation?);
    match all.iter().rfind(|written| written.name() == animation.name) {
        Some(written) => work(&Target { source, all: &all, written, animation: &animation }),
        None => refuse(UNSOUND),
    }
}

impl Target<'_> {
    fn unless_clone(&self) -> Result<&Self, Refusal> {
        match &self.written.derived {
            Some((Derivation::Clone, name)) => refuse(format!(
                "a clone takes this from {}, so change it there",
                quoted(&name.value)
            )),
            _ => Ok(self),
        }
    }
}
