//! Repeats an edit of a body in a layer that it wears.

use super::super::definition::Definition;
use super::{Target, WeingineEdit, parse};
use crate::change::{Edited, Refusal, refuse};
use crate::files::{Source, path};

/// The layer's file after the edit, unless that does not concern it.
pub fn follow(
    source: &Source,
    body: &Target,
    edit: &WeingineEdit,
) -> Result<Option<Edited>, Refusal> {
    let in_layer =
        |Refusal(reason)| Refusal(format!("in the layer {}, {reason}", path::name(&source.path)));
    let document = parse(source).map_err(in_layer)?;
    let definition = Definition::resolve(&document, &mut |_| {});
    let twin = definition.find(body.action.name);
    // Without that action, its block is the one with another action of the body's block.
    let mut neighbours = body.definition.actions.iter().filter(|it| it.look == body.action.look);
    let Some(index) = twin.or_else(|| neighbours.find_map(|it| definition.find(it.name))) else {
        return Ok(None);
    };
    let own = Target::new(source, &document, &definition, &definition.actions[index], body.size);
    // A value that differs on purpose moves as far as the body's did, or else stays.
    let edit = match *edit {
        WeingineEdit::Centre(to) => WeingineEdit::Centre(
            [0, 1].map(|axis| own.centre[axis] + (to[axis] - body.centre[axis])),
        ),
        WeingineEdit::Size(_) if own.size == body.size => edit.clone(),
        WeingineEdit::AddAction { ref name, .. } if definition.find(name).is_none() => edit.clone(),
        _ if twin.is_none() => return Ok(None),
        WeingineEdit::Range(to) if own.action.count() == body.action.count() => {
            let shift = i64::from(own.range()[0]) - i64::from(body.range()[0]);
            let [Some(first), Some(last)] = to.map(|it| it.checked_add_signed(shift as i32)) else {
                return refuse("there is no such frame").map_err(in_layer);
            };
            WeingineEdit::Range([first, last])
        }
        WeingineEdit::Fps(_) if own.action.fps() == body.action.fps() => edit.clone(),
        WeingineEdit::Rename(ref name) if definition.find(name).is_none_or(|it| it == index) => {
            edit.clone()
        }
        WeingineEdit::RemoveAction {} if definition.actions.len() > 1 => edit.clone(),
        _ => return Ok(None),
    };
    own.change(&edit).and_then(|change| change.apply(source)).map(Some).map_err(in_layer)
}
