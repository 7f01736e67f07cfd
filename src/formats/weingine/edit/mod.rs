//! Edits to a WeiNGINE action, and to the size and centre of its block.

mod actions;
mod layers;
mod spelling;

#[cfg(feature = "full")]
pub use actions::check_name;

use super::check::known_actions;
use super::definition::{Action, DEFAULT_FPS, Definition};
use super::document::{Document, Field, Key};
use super::layer;
use crate::change::{Change, Movement, Refusal, number, refuse};
use crate::files::Source;
use crate::formats::editing::{Editor, UNSOUND};
use crate::model::{Patch, codes};
use serde::{Deserialize, Serialize};
use spelling::Side;
use std::rc::Rc;
use tsify::Tsify;

/// An edit to the action on stage.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum WeingineEdit {
    /// Adds an action to its block, at its rate.
    AddAction {
        name: String,
        range: [u32; 2],
    },
    Rename(String),
    RemoveAction {},
    /// The numbers of its first frame and its last.
    Range([u32; 2]),
    /// Its rate. Actions that shared it keep theirs.
    Fps(f64),
    /// The size that frames are scaled to.
    Size([f64; 2]),
    /// The ground point.
    Centre([f64; 2]),
    /// Moves the ground point over the art as it is seen, which a mirrored facing reverses.
    MoveCentre(Movement),
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WeingineForm {
    range: [u32; 2],
    /// The highest number that any action uses.
    last_frame: u32,
    /// The game's actions that it lacks.
    unused: Vec<&'static str>,
    /// The files that follow its edits.
    layers: Vec<Rc<str>>,
}

/// One action of a file that is sound.
struct Target<'t> {
    source: &'t Source,
    definition: &'t Definition<'t>,
    action: &'t Action<'t>,
    /// Those of its block.
    fields: &'t [Field<'t>],
    /// Its frames' size and centre, stated or not.
    size: [f64; 2],
    centre: [f64; 2],
}

impl<'t> Target<'t> {
    /// `natural` is the size of frames for which none is stated.
    fn new(
        source: &'t Source,
        document: &'t Document,
        definition: &'t Definition,
        action: &'t Action,
        natural: [f64; 2],
    ) -> Self {
        let shape = definition.looks[action.look].shape;
        let size = [0, 1].map(|axis| shape.size[axis].unwrap_or(natural[axis]));
        let centre = [0, 1].map(|axis| shape.centre[axis].unwrap_or(size[axis] / 2.0));
        Self {
            source,
            definition,
            action,
            fields: &document.blocks[action.look].fields,
            size,
            centre,
        }
    }

    fn range(&self) -> [u32; 2] {
        [*self.action.numbers.start(), *self.action.numbers.end()]
    }

    fn change(&self, edit: &WeingineEdit) -> Result<Change, Refusal> {
        let Self { source, definition, action, fields, .. } = *self;
        let centre = |to| set(source, fields, [Key::Cx, Key::Cy], self.centre, to).map(Change::new);
        match *edit {
            WeingineEdit::AddAction { ref name, range } => actions::add(self, name, range),
            WeingineEdit::Rename(ref name) => actions::rename(self, name),
            WeingineEdit::RemoveAction {} => actions::remove(self),
            WeingineEdit::Range(range) => actions::set_range(self, range),
            WeingineEdit::Fps(fps) if fps > 0.0 => rate(source, definition, fields, action, fps),
            WeingineEdit::Size(size) if size.iter().all(|&side| side > 0.0) => {
                set(source, fields, [Key::W, Key::H], self.size, size).map(Change::new)
            }
            WeingineEdit::Fps(_) | WeingineEdit::Size(_) => refuse("that must be a number above 0"),
            WeingineEdit::Centre(to) => centre(to),
            // It is turned into the above first, by the facing that shows.
            WeingineEdit::MoveCentre(_) => centre(self.centre),
        }
    }
}

pub fn change(editor: &mut Editor, edit: &WeingineEdit) -> Result<Change, Refusal> {
    let (source, document) = (editor.source, parse(editor.source)?);
    let definition = Definition::resolve(&document, &mut |_| {});
    let frame = editor.frame()?;
    let target =
        Target::new(source, &document, &definition, action(editor, &definition)?, frame.size);
    let is_mirrored = frame.quads().first().is_some_and(|quad| quad.matrix.0[0] < 0.0);
    let gain = [if is_mirrored { -1.0 } else { 1.0 }, 1.0];
    let edit = &match *edit {
        WeingineEdit::MoveCentre(by) => {
            let (add, _) = by.resolve(gain);
            WeingineEdit::Centre([0, 1].map(|axis| target.centre[axis] + add[axis]))
        }
        _ => edit.clone(),
    };
    let mut change = target.change(edit)?;
    if let WeingineEdit::Centre(to) = edit {
        change =
            change.moving([0, 1].map(|axis| (target.centre[axis] - to[axis]) * gain[axis] + 0.0));
    }
    for file in layer::worn_by(&mut editor.reader, source, &document, &definition) {
        change.outcome.others.extend(layers::follow(&file, &target, edit)?);
    }
    Ok(change)
}

pub fn form(editor: &mut Editor) -> Result<WeingineForm, Refusal> {
    let document = parse(editor.source)?;
    let definition = Definition::resolve(&document, &mut |_| {});
    let numbers = &action(editor, &definition)?.numbers;
    let last = definition.actions.iter().map(|it| *it.numbers.end()).max().unwrap_or(0);
    let layers = layer::worn_by(&mut editor.reader, editor.source, &document, &definition);
    Ok(WeingineForm {
        range: [*numbers.start(), *numbers.end()],
        last_frame: last,
        unused: known_actions().filter(|name| definition.find(name).is_none()).collect(),
        layers: layers.iter().map(|it| it.path.clone()).collect(),
    })
}

fn parse(source: &Source) -> Result<Document<'_>, Refusal> {
    let mut is_sound = true;
    let document = Document::parse(source, &mut |it| is_sound &= it.code != codes::WEINGINE_SYNTAX);
    if is_sound { Ok(document) } else { refuse(UNSOUND) }
}

fn action<'d>(editor: &Editor, definition: &'d Definition) -> Result<&'d Action<'d>, Refusal> {
    let index = definition.find(&editor.animation()?.name);
    index.map_or_else(|| refuse(UNSOUND), |index| Ok(&definition.actions[index]))
}

/// Writes those of a pair of numbers that change. Of a repeated field, the last counts.
fn set(
    source: &Source,
    fields: &[Field],
    keys: [Key; 2],
    old: [f64; 2],
    new: [f64; 2],
) -> Result<Vec<Patch>, Refusal> {
    let mut patches = Vec::new();
    for axis in (0..2).filter(|&axis| old[axis] != new[axis]) {
        let (key, value) = (keys[axis], number(new[axis])?);
        patches.extend(match fields.iter().rfind(|field| field.key == key) {
            Some(field) => Some(Patch::new(field.span.clone(), value)),
            None => {
                fields.last().map(|last| spelling::beside(source, last, Side::After, key, &value))
            }
        });
    }
    Ok(patches)
}

/// A block's actions and rates, with each rate after the actions that it covers, and whether they
/// are written the other way round.
fn timed<'f>(fields: &'f [Field<'f>]) -> (Vec<&'f Field<'f>>, bool) {
    let mut timed =
        Vec::from_iter(fields.iter().filter(|it| matches!(it.key, Key::Action | Key::Fps)));
    let rates_lead = timed.first().is_some_and(|first| first.key == Key::Fps);
    if rates_lead {
        timed.reverse();
    }
    (timed, rates_lead)
}

/// Gives an action a rate of its own, and writes out the old one for those that shared it.
fn rate(
    source: &Source,
    definition: &Definition,
    fields: &[Field],
    action: &Action,
    fps: f64,
) -> Result<Change, Refusal> {
    let (timed, rates_lead) = timed(fields);
    let side = if rates_lead { Side::Before } else { Side::After };
    let Some(at) = timed.iter().position(|it| it.span == action.span) else {
        return refuse(UNSOUND);
    };
    let is = |index: usize, key| timed.get(index).is_some_and(|field| field.key == key);
    let insert =
        |index: usize, value: &str| spelling::beside(source, timed[index], side, Key::Fps, value);
    let old = |index: usize| {
        let action = definition.actions.iter().find(|action| action.span == timed[index].span);
        number(action.map_or(DEFAULT_FPS.into(), Action::fps))
    };
    let mut patches = vec![match timed.get(at + 1).filter(|next| next.key == Key::Fps) {
        Some(own) => Patch::new(own.span.clone(), number(fps)?),
        None => insert(at, &number(fps)?),
    }];
    if at > 0 && is(at - 1, Key::Action) {
        patches.push(insert(at - 1, &old(at - 1)?));
    }
    // The last rate also covers any actions after it.
    let last = timed.len() - 1;
    if last > at && (at + 2..=last).all(|index| is(index, Key::Action)) && is(last, Key::Action) {
        patches.push(insert(last, &old(last)?));
    }
    Ok(Change::new(patches))
}
