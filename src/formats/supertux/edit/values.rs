//! An action's rate, passes and hitbox.

use super::{Target, layout};
use crate::change::{Change, Refusal, number, refuse};
use crate::model::Patch;

pub fn fps(target: &Target, fps: f64) -> Result<Change, Refusal> {
    if fps < 0.0 {
        return refuse("a rate cannot be below 0");
    }
    Ok(Change::new(set(target, "fps", &[fps])?))
}

pub fn loops(target: &Target, loops: Option<u32>) -> Result<Change, Refusal> {
    let list = target.written.list;
    let is_loops = |index: &usize| list.values[*index].field().is_some_and(|it| it.key == "loops");
    let written: Vec<_> = (0..list.values.len()).filter(is_loops).collect();
    let is_inherited = target.written.derived.is_some()
        || target.all.iter().filter(|it| it.name() == target.written.name()).count() > 1;
    Ok(Change::new(match (loops, &written[..]) {
        (Some(loops), _) => set(target, "loops", &[loops.into()])?,
        (None, &[only]) if !is_inherited => vec![layout::remove_item(target.source, list, only)],
        (None, _) => set(target, "loops", &[-1.0])?,
    }))
}

pub fn hitbox(target: &Target, hitbox: [f64; 4]) -> Result<Change, Refusal> {
    // The game takes a side below 1 as not given.
    if hitbox[2] < 1.0 || hitbox[3] < 1.0 {
        return refuse("a hitbox must be at least 1 px wide and high");
    }
    let old = target.animation.hitbox.unwrap_or_default();
    // The hitbox's corner lies on the sprite's position, so it is the art that moves.
    Ok(Change::new(set(target, "hitbox", &hitbox)?).moving([old.x - hitbox[0], old.y - hitbox[1]]))
}

/// Gives a field these numbers. One that is already right keeps its spelling.
fn set(target: &Target, key: &str, numbers: &[f64]) -> Result<Vec<Patch>, Refusal> {
    let Target { source, written, .. } = *target;
    let texts = numbers.iter().map(|&value| number(value)).collect::<Result<Vec<_>, _>>()?;
    let Some(field) = written.list.get(key) else {
        let text = format!("({key} {})", texts.join(" "));
        return Ok(vec![layout::add_field(source, written.list, written.frames, &text)]);
    };
    let mut patches = Vec::new();
    let end = field.values.last().map_or(field.key_span.end, |last| last.span.end);
    for (index, text) in texts.iter().enumerate() {
        match field.values.get(index) {
            Some(node) if source.text[node.span.clone()].parse() == Ok(numbers[index]) => {}
            Some(node) => patches.push(Patch::new(node.span.clone(), text)),
            None => patches.push(Patch::new(end..end, [" ", text].concat())),
        }
    }
    if field.values.len() > texts.len() {
        patches.push(Patch::new(field.values[texts.len() - 1].span.end..end, ""));
    }
    Ok(patches)
}
