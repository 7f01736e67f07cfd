//! Edits to a SuperTux sprite, written in the layout that the file already has.

mod actions;
mod hitbox;
mod images;
mod layout;
mod loss;
mod values;

pub use actions::start;
#[cfg(feature = "full")]
pub use {actions::opposite, layout::literal};

use super::actions::{Action, resolve};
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
    Flip {},
    Clone {},
    /// Changes how a derived action is made, or from which.
    Derive {
        how: Derivation,
        source: String,
    },
    Fps(f64),
    /// A number of passes, or none to loop without end.
    Loops(Option<u32>),
    /// The frame, from 1, on which later passes begin.
    LoopFrame(usize),
    Unisolid(bool),
    /// An empty name is the default.
    Family(String),
    /// `[x, y, width, height]`.
    Hitbox([f64; 4]),
    /// Gives its hitbox, or only the size of that, to these actions.
    #[serde(rename_all = "camelCase")]
    ShareHitbox {
        actions: Vec<String>,
        size_only: bool,
    },
    /// The rectangle of one of its regions.
    Region {
        index: usize,
        rect: [u32; 4],
    },
    /// Adds the cell of the sheet that follows its last region.
    AddRegion {},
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
    /// The rectangles of those that are regions.
    regions: Vec<Option<[f64; 4]>>,
    /// How it is derived, and from which action.
    derived: Option<(Derivation, String)>,
    /// The actions that it could be derived from.
    sources: Vec<String>,
    /// Its mirrors and flips.
    followers: Vec<String>,
    /// The actions that are clones, and so have no hitbox of their own.
    clones: Vec<String>,
    loop_frame: i32,
    unisolid: bool,
    /// As it is written, or empty.
    family: String,
    /// A clone ignores any values of its own.
    is_clone: bool,
    /// The open images that it could use.
    images: Vec<Rc<str>>,
}

/// The action on stage, among all that are written.
struct Target<'t> {
    source: &'t Source,
    all: &'t [Written<'t>],
    /// What the game makes of each.
    actions: &'t [Action<'t>],
    /// Its place among them.
    index: usize,
    written: &'t Written<'t>,
    animation: &'t Animation,
}

pub fn change(editor: &mut Editor, edit: &SupertuxEdit) -> Result<Change, Refusal> {
    let mut change = with_target(editor, |target| match edit {
        SupertuxEdit::AddAction { name, images } => actions::add(target, name, images),
        SupertuxEdit::RemoveAction {} => actions::remove(target),
        SupertuxEdit::Rename(name) => actions::rename(target, name),
        SupertuxEdit::Duplicate {} => actions::duplicate(target),
        SupertuxEdit::Mirror {} => actions::derived(target, Derivation::Mirror),
        SupertuxEdit::Flip {} => actions::derived(target, Derivation::Flip),
        SupertuxEdit::Clone {} => actions::derived(target, Derivation::Clone),
        SupertuxEdit::Derive { how, source } => actions::derive_from(target, *how, source),
        SupertuxEdit::Fps(fps) => values::fps(target.unless_clone()?, *fps),
        SupertuxEdit::Loops(loops) => Ok(values::loops(target.unless_clone()?, *loops)),
        SupertuxEdit::LoopFrame(frame) => values::loop_frame(target.unless_clone()?, *frame),
        SupertuxEdit::Unisolid(is_on) => Ok(values::unisolid(target.unless_clone()?, *is_on)),
        SupertuxEdit::Family(name) => Ok(values::family(target, name)),
        SupertuxEdit::Hitbox(hitbox) => hitbox::set(target.unless_clone()?, *hitbox),
        SupertuxEdit::ShareHitbox { actions, size_only } => {
            hitbox::share(target, actions, *size_only)
        }
        SupertuxEdit::Region { index, rect } => images::set_region(target, *index, *rect),
        SupertuxEdit::AddRegion {} => images::add_region(target),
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
        let Written { derived, frames, family, .. } = target.written;
        let state = &target.actions[target.index].state;
        let is_clone = |it: &&Written| matches!(it.derived, Some((Derivation::Clone, _)));
        Ok(SupertuxForm {
            entries: images::labels(target),
            takes_images: frames.is_none_or(|field| field.key == "images"),
            derived: derived.as_ref().map(|(how, name)| (*how, name.value.clone())),
            regions: images::regions(target),
            sources: target.sources().map(String::from).collect(),
            followers: target.followers().map(|(it, _)| it.written.name().into()).collect(),
            clones: target.all.iter().filter(is_clone).map(|it| it.name().into()).collect(),
            loop_frame: state.loop_frame,
            unisolid: state.unisolid,
            family: family.as_ref().map(|it| it.value.clone()).unwrap_or_default(),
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
    let Some(index) = all.iter().rposition(|written| written.name() == animation.name) else {
        return refuse(UNSOUND);
    };
    let (actions, written) = (&resolve(reading, &all, true), &all[index]);
    work(&Target { source, all: &all, actions, index, written, animation: &animation })
}

impl Target<'_> {
    /// The names of the actions above it, which are all that the game can derive it from.
    fn sources(&self) -> impl Iterator<Item = &str> {
        let above = self.actions[..self.index].iter().filter(|it| it.replaces.is_none());
        above.map(|it| it.written.name()).filter(|name| *name != self.written.name())
    }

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
