//! Moves frames within their boxes, by their `frameX` and `frameY`.

use super::FRAME_TAG;
use crate::change::{Change, Movement, Refusal, number, refuse};
use crate::files::Source;
use crate::formats::atlas::number::{float, integer};
use crate::formats::editing::{Editor, UNSOUND};
use crate::model::{Frame, Patch};
use crate::syntax::xml::{Attribute, Document, Element};
use serde::Deserialize;
use std::collections::BTreeMap;
use tsify::Tsify;

/// An edit to the frames on stage, which may be a character's.
#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum SparrowEdit {
    NudgeFrame(Movement),
    /// Nudges every frame of the animation.
    NudgeAnimation(Movement),
}

pub fn change(editor: &mut Editor, edit: &SparrowEdit) -> Result<Change, Refusal> {
    const NOT_SPARROW: &str = "only the frames of a Sparrow atlas have places of their own";
    let (by, frames): (_, Vec<Frame>) = match *edit {
        SparrowEdit::NudgeFrame(by) => (by, vec![editor.frame()?.into_owned()]),
        SparrowEdit::NudgeAnimation(by) => {
            (by, editor.animation()?.frames(editor.facing()).map(|it| it.into_owned()).collect())
        }
    };
    let drawn = frames.iter().filter_map(|it| Some((it.location.as_ref()?, it.quads().first()?)));
    let Some((first, _)) = drawn.clone().next() else {
        return refuse("a blank frame has no art to move");
    };
    let Some(source) = editor.reader.files().source(&first.path).cloned() else {
        return refuse(NOT_SPARROW);
    };
    // A quad's matrix only scales, flips and turns by quarters, so this is how it maps the box.
    let gains: BTreeMap<_, _> = drawn
        .map(|(at, quad)| (at.span.start, quad.matrix.0))
        .map(|(start, [a, b, c, d, ..])| (start, [-(a + c), b - d]))
        .collect();
    let Some(document) = Document::read(&mut editor.reader, &source) else {
        return refuse(UNSOUND);
    };
    let mut change = Change::default();
    let mut found = 0;
    for element in document.elements().filter(|it| it.name().eq_ignore_ascii_case(FRAME_TAG)) {
        let Some(&gain) = gains.get(&element.span().start) else { continue };
        let (add, moved) = by.resolve(gain);
        change.patches.extend(shift(&source, element, add)?);
        (change.outcome.moved, found) = (moved, found + 1);
    }
    if found < gains.len() {
        return refuse(NOT_SPARROW);
    }
    Ok(Change { source: Some(source), ..change })
}

/// Adds to a frame's `frameX` and `frameY`. One that is not trimmed gets its own size as a box.
fn shift(source: &Source, element: Element, add: [f64; 2]) -> Result<Vec<Patch>, Refusal> {
    let (Some(last), false) = (element.attributes().last(), element.is_damaged()) else {
        return refuse(UNSOUND);
    };
    if add == [0.0; 2] {
        return Ok(Vec::new());
    }
    let side = |names: [&str; 2]| {
        let written = names.into_iter().find_map(|name| element.attribute(name));
        written.and_then(|it| float(&it.value()).map(|(side, _)| side.ceil())).unwrap_or(0.0)
    };
    let mut size = [side(["width", "w"]), side(["height", "h"])];
    if element.attribute("rotated").is_some_and(|it| it.value() == "true") {
        size.reverse();
    }
    // Without frameX, the game ignores the other three.
    let is_trimmed = element.attribute("frameX").is_some();
    let whole = |it: &Attribute| integer(&it.value()).map_or(0.0, |(value, _)| f64::from(value));
    let end = source.span_of(last.raw).end;
    let Some(quote) = source.text[end..].chars().next().filter(|c| matches!(c, '"' | '\'')) else {
        return refuse(UNSOUND);
    };
    let mut patches = Vec::new();
    let names = ["frameX", "frameY", "frameWidth", "frameHeight"];
    for (index, name) in names.into_iter().enumerate() {
        let written = element.attribute(name);
        let old = written.filter(|_| is_trimmed).map(whole);
        let new = match index {
            0 | 1 => old.unwrap_or(0.0) + add[index],
            _ => old.unwrap_or(size[index - 2]),
        };
        let value = number(new)?;
        match written {
            Some(_) if old == Some(new) => {}
            Some(written) => patches.push(Patch::new(source.span_of(written.raw), value)),
            None => {
                patches.push(Patch::new(end + 1..end + 1, format!(" {name}={quote}{value}{quote}")))
            }
        }
    }
    Ok(patches)
}
