//! Edits to the position and the camera offset in a character's own file.

use super::{json, xml};
use crate::change::{Change, Refusal, number, refuse};
use crate::formats::atlas::number::float;
use crate::formats::character::{CODENAME, stance_keys};
use crate::formats::editing::{Editor, UNSOUND};
use crate::syntax::{json as json_syntax, xml as xml_syntax};

/// Adds to the position, or to the camera offset.
pub(in crate::formats) fn change(
    editor: &mut Editor,
    is_camera: bool,
    by: [f64; 2],
) -> Result<Change, Refusal> {
    let source = editor.source;
    if by == [0.0; 2] {
        return Ok(Change::default());
    } else if editor.sprite.format == CODENAME.id {
        let document =
            xml_syntax::Document::read(&mut editor.reader, source).filter(|it| !it.is_broken);
        let Some(root) = document.as_ref().and_then(|it| it.root()) else { return refuse(UNSOUND) };
        let names = if is_camera { ["camx", "camy"] } else { ["x", "y"] };
        let patch = |(name, by): (&str, f64)| {
            let written = root.attribute(name).and_then(|it| Some(float(&it.value())?.0));
            Ok(xml::set(source, root, name, &number(written.unwrap_or(0.0) + by)?))
        };
        let changed = names.into_iter().zip(by).filter(|(_, by)| *by != 0.0);
        return Ok(Change::new(changed.map(patch).collect::<Result<_, _>>()?));
    }
    let Some(keys) = stance_keys(source) else {
        return refuse(
            "this file has no position or camera of its own; move its place on the stage",
        );
    };
    let document =
        json_syntax::Document::read(&mut editor.reader, source).filter(|it| !it.is_damaged);
    let Some(root) = document.as_ref().and_then(|it| it.root()) else { return refuse(UNSOUND) };
    let key = keys[usize::from(is_camera)];
    let read = |item: json_syntax::Value| item.number().or_else(|| item.string()?.parse().ok());
    let written = root.get(key).into_iter().flat_map(json_syntax::Value::items);
    let written = Vec::from_iter(written.map(|it| read(it).unwrap_or(0.0)));
    let from = written.first_chunk().copied().unwrap_or([0.0; 2]);
    Ok(Change::new(json::set_pair(source, root, key, [0, 1].map(|axis| from[axis] + by[axis]))?))
}
