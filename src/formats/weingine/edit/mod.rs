//! Edits to a WeiNGINE action, and to the size and centre of its block.

mod spelling;

use super::definition::{Action, DEFAULT_FPS, Definition};
use super::document::{Document, Field, Key};
use crate::change::{Change, Movement, Refusal, number, refuse};
use crate::files::Source;
use crate::formats::editing::{Editor, UNSOUND};
use crate::model::{Patch, codes, limits};
use serde::{Deserialize, Serialize};
use spelling::Side;
use tsify::Tsify;

/// An edit to the action on stage.
#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum WeingineEdit {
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
pub struct WeingineForm {
    range: [u32; 2],
}

pub fn change(editor: &mut Editor, edit: &WeingineEdit) -> Result<Change, Refusal> {
    let (source, document) = (editor.source, parse(editor)?);
    let definition = Definition::resolve(&document, &mut |_| {});
    let action = action(editor, &definition)?;
    let fields = &document.blocks[action.look].fields;
    let frame = editor.frame()?;
    let is_mirrored = frame.quads().first().is_some_and(|quad| quad.matrix.0[0] < 0.0);
    let gain = [if is_mirrored { -1.0 } else { 1.0 }, 1.0];
    let centre = |to: [f64; 2]| {
        let patches = set(source, fields, [Key::Cx, Key::Cy], frame.origin, to)?;
        let moved = [0, 1].map(|axis| (frame.origin[axis] - to[axis]) * gain[axis] + 0.0);
        Ok(Change::new(patches).moving(moved))
    };
    match *edit {
        WeingineEdit::Range([first, last]) if first > last => {
            refuse("the first frame cannot come after the last")
        }
        WeingineEdit::Range([first, last]) if (last - first) as usize >= limits::FRAMES => {
            refuse(format!("that is more than the limit of {} frames", limits::FRAMES))
        }
        WeingineEdit::Range(range) => {
            let words = source.text[action.span.clone()].split_whitespace().rev();
            let numbers = words.zip(range.into_iter().rev());
            let changed = numbers.filter(|(word, new)| word.parse() != Ok(*new));
            let patch = |(word, new): (_, u32)| Patch::new(source.span_of(word), new.to_string());
            Ok(Change::new(changed.map(patch).collect()))
        }
        WeingineEdit::Fps(fps) if fps > 0.0 => rate(source, &definition, fields, action, fps),
        WeingineEdit::Size(size) if size.iter().all(|&side| side > 0.0) => {
            set(source, fields, [Key::W, Key::H], frame.size, size).map(Change::new)
        }
        WeingineEdit::Fps(_) | WeingineEdit::Size(_) => refuse("that must be a number above 0"),
        WeingineEdit::Centre(to) => centre(to),
        WeingineEdit::MoveCentre(by) => {
            let (add, _) = by.resolve(gain);
            centre([0, 1].map(|axis| frame.origin[axis] + add[axis]))
        }
    }
}

pub fn form(editor: &mut Editor) -> Result<WeingineForm, Refusal> {
    let document = parse(editor)?;
    let definition = Definition::resolve(&document, &mut |_| {});
    let numbers = &action(editor, &definition)?.numbers;
    Ok(WeingineForm { range: [*numbers.start(), *numbers.end()] })
}

fn parse<'a>(editor: &Editor<'a>) -> Result<Document<'a>, Refusal> {
    let mut is_sound = true;
    let document =
        Document::parse(editor.source, &mut |it| is_sound &= it.code != codes::WEINGINE_SYNTAX);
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

/// Gives an action a rate of its own, and writes out the old one for those that shared it.
fn rate(
    source: &Source,
    definition: &Definition,
    fields: &[Field],
    action: &Action,
    fps: f64,
) -> Result<Change, Refusal> {
    let mut timed: Vec<_> =
        fields.iter().filter(|it| matches!(it.key, Key::Action | Key::Fps)).collect();
    let rates_lead = timed.first().is_some_and(|first| first.key == Key::Fps);
    // From here on, each rate follows the actions that it covers.
    if rates_lead {
        timed.reverse();
    }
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
