//! The edits that belong to a format, and the table that leads to each format's code for them.

use super::reader::Reader;
use super::{Options, character, dragonfly, image, read, sparrow, stage, supertux, weingine};
use crate::change::{Change, Refusal, refuse};
use crate::files::{Files, Source};
use crate::model::{Animation, Facing, Frame, Sprite};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::rc::Rc;
use tsify::Tsify;

#[cfg(feature = "full")]
pub use character::edit::Offsets;
pub use dragonfly::edit::{ArtSource, Stroke, StrokePreview, Substituted, TextArt, substituted};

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

/// An edit that only one format has.
#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum FormatEdit {
    /// Of a SuperTux sprite.
    Supertux(supertux::edit::SupertuxEdit),
    /// Of a Dragonfly sprite.
    Dragonfly(dragonfly::edit::DragonflyEdit),
    /// Of a WeiNGINE sprite.
    Weingine(weingine::edit::WeingineEdit),
    /// Of a Sparrow atlas, or of the one that a character draws from.
    Sparrow(sparrow::edit::SparrowEdit),
    /// Of a Friday Night Funkin' character.
    Character(character::edit::CharacterEdit),
    /// Of a stage, or of how a character stands on one.
    Stage(stage::StageEdit),
}

/// The written values that a format's controls show.
#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Form {
    /// Of a SuperTux action.
    Supertux(supertux::edit::SupertuxForm),
    /// Of a Dragonfly sprite.
    Dragonfly(dragonfly::edit::DragonflyForm),
    /// Of a WeiNGINE action.
    Weingine(weingine::edit::WeingineForm),
    /// A Sparrow atlas has only its frames' places, which the stage shows.
    Sparrow {},
    /// Of a character's animation.
    Character(character::edit::CharacterForm),
    /// Images that no definition uses, from which one can be made.
    Images {},
}

/// A sprite to start.
#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Blank {
    /// A SuperTux sprite, with an action for each of these stills and sequences.
    Supertux(Vec<String>),
    /// A Dragonfly sprite of this width and height, with one empty frame.
    Dragonfly([usize; 2]),
    /// A Dragonfly sprite with this art.
    Art(TextArt),
    /// A copy of the Dragonfly sprite at this path, which faces the other way.
    Mirror(String),
}

/// What a format's edits are given.
pub(super) struct Editor<'a> {
    /// For parsing again. What it is told goes nowhere.
    pub reader: Reader<'a>,
    pub source: &'a Source,
    pub sprite: Sprite,
    pub subject: &'a Subject,
}

impl<'a> Editor<'a> {
    fn new(files: &'a mut Files, source: &'a Source, subject: &'a Subject) -> Self {
        let sprite = read(files, &subject.path, &subject.options);
        Self {
            reader: Reader::new(files, &subject.path, &subject.options),
            source,
            sprite,
            subject,
        }
    }

    /// The animation on stage.
    pub fn animation(&self) -> Result<&Animation, Refusal> {
        let animation = self.sprite.animations.get(self.subject.animation);
        animation.ok_or(Refusal("the sprite has no animation to edit".into()))
    }

    pub fn facing(&self) -> Facing {
        Facing::from_digit(self.subject.facing).unwrap_or_default()
    }

    /// The frame on stage.
    pub fn frame(&self) -> Result<Cow<'_, Frame>, Refusal> {
        let frame = self.animation()?.frame(self.subject.frame, self.facing());
        frame.ok_or(Refusal("the animation has no frame to edit".into()))
    }
}

/// Why a file with broken syntax is edited only as text.
pub(super) const UNSOUND: &str = "the file's syntax must be fixed first, in Problems or Source";

pub(crate) fn change(
    files: &mut Files,
    source: &Rc<Source>,
    subject: &Subject,
    edit: &FormatEdit,
) -> Result<Change, Refusal> {
    let editor = &mut Editor::new(files, source, subject);
    match (edit, editor.sprite.format) {
        (FormatEdit::Supertux(edit), "supertux") => supertux::edit::change(editor, edit),
        (FormatEdit::Dragonfly(edit), "dragonfly") => dragonfly::edit::change(editor, edit),
        (FormatEdit::Weingine(edit), "weingine") => weingine::edit::change(editor, edit),
        (FormatEdit::Sparrow(edit), _) => sparrow::edit::change(editor, edit),
        (FormatEdit::Character(edit), _) => character::edit::change(editor, edit),
        (FormatEdit::Stage(edit), _) => stage::edit::change(editor, edit),
        _ => refuse(UNSOUND),
    }
}

/// What is written about the subject, for the controls that edit it.
pub fn form(files: &mut Files, subject: &Subject) -> Result<Form, Refusal> {
    let Some(source) = files.source(&subject.path).cloned() else {
        let format = read(files, &subject.path, &subject.options).format;
        let is_image = [image::ID, image::GRID].contains(&format);
        return if is_image { Ok(Form::Images {}) } else { refuse("the file cannot be read") };
    };
    let editor = &mut Editor::new(files, &source, subject);
    match editor.sprite.format {
        "supertux" => supertux::edit::form(editor).map(Form::Supertux),
        "dragonfly" => dragonfly::edit::form(editor).map(Form::Dragonfly),
        "weingine" => weingine::edit::form(editor).map(Form::Weingine),
        "sparrow" => Ok(Form::Sparrow {}),
        _ if editor.sprite.abilities.routine.is_some() => {
            character::edit::form(editor).map(Form::Character)
        }
        _ => refuse("this format is edited as text, in Source"),
    }
}

/// A sprite whose one animation has the frames that a prefix would give a character.
pub fn matches(files: &mut Files, subject: &Subject, prefix: &str) -> Result<Sprite, Refusal> {
    let Some(source) = files.source(&subject.path).cloned() else { return refuse(UNSOUND) };
    character::edit::matches(&mut Editor::new(files, &source, subject), prefix)
}

/// A character, with the offset of each of its animations.
#[cfg(feature = "full")]
pub fn offsets(files: &mut Files, subject: &Subject) -> Result<(Sprite, Offsets), Refusal> {
    const NO_CHARACTER: &str = "only a Friday Night Funkin' character has offsets";
    let Some(source) = files.source(&subject.path).cloned() else { return refuse(NO_CHARACTER) };
    let mut editor = Editor::new(files, &source, subject);
    if editor.sprite.abilities.routine.is_none() {
        return refuse(NO_CHARACTER);
    }
    let offsets = character::edit::offsets(&mut editor)?;
    Ok((editor.sprite, offsets))
}

/// The cells of a Dragonfly sprite that a stroke would change.
pub fn preview_stroke(
    files: &mut Files,
    subject: &Subject,
    stroke: &Stroke,
) -> Result<StrokePreview, Refusal> {
    let Some(source) = files.source(&subject.path).cloned() else { return refuse(UNSOUND) };
    dragonfly::edit::preview(&Editor::new(files, &source, subject), stroke)
}

/// The text of a new sprite that will be saved at `path`.
pub fn start(files: &mut Files, path: &str, blank: &Blank) -> Result<String, Refusal> {
    match blank {
        Blank::Supertux(images) => supertux::edit::start(files, path, images),
        Blank::Dragonfly(size) => dragonfly::edit::start(*size),
        Blank::Art(art) => art.text(),
        Blank::Mirror(path) => {
            let Some(source) = files.source(path).cloned() else { return refuse(UNSOUND) };
            let subject = Subject { path: path.clone(), ..Subject::default() };
            dragonfly::edit::mirrored(&Editor::new(files, &source, &subject))
        }
    }
}
