//! Edits to a stage, and to how a character stands on one.
//!
//! A value that is written as a plain number is patched where it is, in whichever file. For
//! anything else, each engine's module writes its own syntax.

mod addition;
mod character;
mod codename;
mod json;
mod lua;
mod psych;
mod vslice;
mod xml;

pub use addition::Addition;

use crate::change::{Change, Refusal, number, refuse};
use crate::files::{Source, path};
use crate::formats::editing::{Editor, UNSOUND};
use crate::model::Patch;
use crate::model::stage::{Site, Stage, StageEngine, StageItem};
use crate::syntax::{json as json_syntax, xml as xml_syntax};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use tsify::Tsify;

/// An edit to a stage. `item` is an index among its props and slots, back to front, and numbers
/// are in the file's own units.
#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "the fields are described together, above")]
pub enum StageEdit {
    /// Adds to the position of a prop or a slot.
    Move { item: usize, by: [f64; 2] },
    /// Adds to a slot's camera offset.
    MoveCamera { item: usize, by: [f64; 2] },
    /// Sets the scale.
    Scale { item: usize, to: [f64; 2] },
    /// Sets the scroll factors.
    Scroll { item: usize, to: [f64; 2] },
    /// Sets the camera's zoom.
    Zoom(f64),
    /// Moves it backwards or forwards, so that its index becomes `to`.
    Order { item: usize, to: usize },
    /// Adds a prop just behind the characters. `file` is the path of an image or its atlas.
    Add { file: String, position: [f64; 2] },
    /// Removes a prop.
    Remove { item: usize },
    /// Adds to a character's own position. Its subject is the character.
    MoveCharacter([f64; 2]),
    /// Adds to a character's own camera offset. Its subject is the character.
    MoveCharacterCamera([f64; 2]),
}

/// One of an item's pairs of numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Position,
    Camera,
    Scale,
    Scroll,
}

/// What is left to an engine's syntax, or to a script's.
pub enum Task<'a> {
    /// Gives an item's field this value.
    Set(&'a StageItem, Field, [f64; 2]),
    Zoom(f64),
    /// Moves the item with the first index so that it has the second.
    Order(usize, usize),
    Add(&'a Addition),
    Remove(&'a StageItem),
}

impl Field {
    /// An item's value, and where its two numbers are written.
    pub fn of(self, item: &StageItem) -> ([f64; 2], &[Option<Site>; 2]) {
        let StageItem { placement, sites, .. } = item;
        match self {
            Self::Position => (placement.position, &sites.position),
            Self::Camera => (item.slot().map_or([0.0; 2], |it| it.camera), &sites.camera),
            Self::Scale => (placement.scale, &sites.scale),
            Self::Scroll => (placement.scroll, &sites.scroll),
        }
    }
}

pub fn is_script(file: &str) -> bool {
    path::has_extension(file, "lua")
}

pub(in crate::formats) fn change(editor: &mut Editor, edit: &StageEdit) -> Result<Change, Refusal> {
    if let StageEdit::MoveCharacter(by) | StageEdit::MoveCharacterCamera(by) = edit {
        return character::change(editor, matches!(edit, StageEdit::MoveCharacterCamera(_)), *by);
    }
    let Some(built) = editor.sprite.stage.clone() else { return refuse(UNSOUND) };
    let stage = &built.stage;
    let find = |index: &usize| {
        stage.items.get(*index).ok_or(Refusal("that prop is no longer there".into()))
    };
    let moved =
        |item, field: Field, by: &[f64; 2]| [0, 1].map(|axis| field.of(item).0[axis] + by[axis]);
    let (change, shown) = match edit {
        StageEdit::Move { item, by } => (
            set(
                editor,
                stage,
                find(item)?,
                Field::Position,
                moved(find(item)?, Field::Position, by),
            ),
            Some(*item),
        ),
        StageEdit::MoveCamera { item, .. } if find(item)?.slot().is_none() => {
            return refuse("only a character's place has a camera");
        }
        StageEdit::MoveCamera { item, by } => (
            set(editor, stage, find(item)?, Field::Camera, moved(find(item)?, Field::Camera, by)),
            Some(*item),
        ),
        StageEdit::Scale { item, to } => {
            (set(editor, stage, find(item)?, Field::Scale, *to), Some(*item))
        }
        StageEdit::Scroll { item, to } => {
            (set(editor, stage, find(item)?, Field::Scroll, *to), Some(*item))
        }
        StageEdit::Zoom(to) if *to <= 0.0 => return refuse("the zoom must be more than 0"),
        StageEdit::Zoom(to) => match &stage.zoom_site {
            Some(site) if site.is_literal => (patch(editor, &[(site, stage.zoom, *to)]), None),
            site => (write(editor, stage, &Task::Zoom(*to), site.as_ref()), None),
        },
        StageEdit::Order { item, to } if item == to => (Ok(Change::default()), Some(*to)),
        StageEdit::Order { item, to } => {
            let sites = [find(item)?, find(to)?].map(|it| it.sites.whole.as_ref());
            let scripted = sites.into_iter().flatten().find(|it| is_script(&it.path));
            (write(editor, stage, &Task::Order(*item, *to), scripted), Some(*to))
        }
        StageEdit::Add { file, position } => {
            let addition = Addition::new(editor, stage, file, *position)?;
            let mut sites = stage.items.iter().filter_map(|it| it.sites.whole.as_ref());
            // A stage whose props are all in its script gets the new one there too.
            let has_own = stage.items.iter().any(|it| {
                it.prop().is_some()
                    && it.sites.whole.as_ref().is_some_and(|it| !is_script(&it.path))
            });
            let scripted = sites.rfind(|it| is_script(&it.path) && !has_own);
            (write(editor, stage, &Task::Add(&addition), scripted), Some(addition.index))
        }
        StageEdit::Remove { item } if find(item)?.slot().is_some() => {
            return refuse("a character's place cannot be removed");
        }
        StageEdit::Remove { item } => (
            write(editor, stage, &Task::Remove(find(item)?), find(item)?.sites.whole.as_ref()),
            None,
        ),
        StageEdit::MoveCharacter(_) | StageEdit::MoveCharacterCamera(_) => return refuse(UNSOUND),
    };
    let mut change = change?;
    change.outcome.item = shown;
    Ok(change)
}

fn set(
    editor: &mut Editor,
    stage: &Stage,
    item: &StageItem,
    field: Field,
    to: [f64; 2],
) -> Result<Change, Refusal> {
    let (from, sites) = field.of(item);
    let changed = || (0..2).filter(|&axis| from[axis] != to[axis]);
    let is_shared = sites[0].is_some() && sites[0] == sites[1];
    let literal = |axis: usize| {
        Some((sites[axis].as_ref().filter(|it| it.is_literal)?, from[axis], to[axis]))
    };
    let literals: Option<Vec<_>> = changed().map(literal).collect();
    match literals {
        Some(none) if none.is_empty() => Ok(Change::default()),
        Some(all) if !is_shared => patch(editor, &all),
        Some(all) if to[0] - from[0] == to[1] - from[1] => patch(editor, &all[..1]),
        _ => {
            let own = changed().filter_map(|axis| sites[axis].as_ref());
            let cause = own.chain(&item.sites.whole).find(|it| is_script(&it.path));
            let fixed = changed().filter_map(|axis| sites[axis].as_ref()).find(|it| !it.is_literal);
            match (cause, fixed) {
                (None, Some(site)) => Err(worked_out(editor, site)),
                _ => write(editor, stage, &Task::Set(item, field, to), fixed.or(cause)),
            }
        }
    }
}

/// Changes numbers by as much as the values that they give. Each comes with its old and new value.
fn patch(editor: &Editor, numbers: &[(&Site, f64, f64)]) -> Result<Change, Refusal> {
    let source = source_of(editor, numbers[0].0)?;
    let mut patches = Vec::new();
    for &(site, from, to) in numbers {
        if site.path != source.path {
            return refuse("these two numbers are in different files; change one at a time");
        }
        let written =
            source.text.get(site.span.clone()).and_then(|it| it.trim().parse::<f64>().ok());
        // A script's result may be older than its text.
        let Some(written) = written.or((!is_script(&site.path)).then_some(from)) else {
            return refuse("the script has changed since it was run; try again");
        };
        let sum = if is_script(&site.path) { written + to - from } else { to };
        patches.push(Patch::new(site.span.clone(), number(sum)?));
    }
    Ok(Change { source: Some(source), ..Change::new(patches) })
}

/// Does a task in the stage's own file, or in its script if `cause` lies there.
fn write(
    editor: &mut Editor,
    stage: &Stage,
    task: &Task,
    cause: Option<&Site>,
) -> Result<Change, Refusal> {
    let source = editor.source;
    let top = Site { path: source.path.clone(), span: 0..0, is_literal: false };
    if let Some(site) = cause.into_iter().chain([&top]).find(|it| is_script(&it.path)) {
        let script = source_of(editor, site)?;
        let patches = lua::write(&script, stage, task)?.ok_or_else(|| worked_out(editor, site))?;
        return Ok(Change { source: Some(script), ..Change::new(patches) });
    }
    let patches = if stage.engine == StageEngine::Codename {
        let document =
            xml_syntax::Document::read(&mut editor.reader, source).filter(|it| !it.is_broken);
        let Some(root) = document.as_ref().and_then(|it| it.root()) else { return refuse(UNSOUND) };
        codename::write(source, root, stage, task)?
    } else {
        let document =
            json_syntax::Document::read(&mut editor.reader, source).filter(|it| !it.is_damaged);
        let root = document.as_ref().and_then(|it| it.root());
        let Some(root) = root.filter(|it| it.kind() == json_syntax::Kind::Object) else {
            return refuse(UNSOUND);
        };
        let write = if stage.engine == StageEngine::Psych { psych::write } else { vslice::write };
        write(source, root, stage, task)?
    };
    Ok(Change::new(patches))
}

fn source_of(editor: &Editor, site: &Site) -> Result<Rc<Source>, Refusal> {
    editor
        .reader
        .files()
        .source(&site.path)
        .cloned()
        .ok_or(Refusal("the file has no text to edit".into()))
}

/// The refusal for a value that only the user can change.
fn worked_out(editor: &Editor, site: &Site) -> Refusal {
    let source = editor.reader.files().source(&site.path);
    let line = source.map_or(1, |it| it.line(site.span.start.min(it.text.len())));
    Refusal(format!(
        "this is decided by line {line} of {}; change it there, in Source",
        path::name(&site.path)
    ))
}

/// Two numbers as text.
fn numbers([x, y]: [f64; 2]) -> Result<[String; 2], Refusal> {
    Ok([number(x)?, number(y)?])
}

/// The white space that ends at an offset.
fn gap_before(source: &Source, end: usize) -> &str {
    let text = &source.text[..end];
    &text[text.trim_end().len()..]
}
