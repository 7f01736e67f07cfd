//! The calls that add and play a sprite's animations.

use super::call::Call;
use super::world::{Id, World};
use super::{Handler, Reply};
use crate::lua::{Refusal, Value};
use crate::model::stage::{Prop, PropAnimation};
use crate::wording::quoted;

/// Frames listed for one animation. Any more are left off.
const MOST_INDICES: usize = 2_000;

pub const CALLS: &[(&str, Handler)] = &[
    ("addAnimationByPrefix", add_by_prefix),
    ("luaSpriteAddAnimationByPrefix", add_by_prefix),
    ("addAnimationBySymbol", |world, call| add(world, call, Frames::Prefix, call.flag(4, false))),
    ("addAnimation", |world, call| add(world, call, Frames::Positions, call.flag(4, true))),
    ("addAnimationByIndices", add_by_indices),
    ("addAnimationBySymbolIndices", add_by_indices),
    ("addAnimationByIndicesLoop", |world, call| add(world, call, Frames::Indices, true)),
    ("luaSpriteAddAnimationByIndices", |world, call| add(world, call, Frames::Indices, false)),
    ("playAnim", play_with_offset),
    ("objectPlayAnimation", |world, call| play(world, call, false, call.number(3, 0.0))),
    ("luaSpritePlayAnimation", |world, call| play(world, call, false, 0.0)),
    ("addOffset", add_offset),
];

/// What the arguments after an animation's name are.
#[derive(Clone, Copy, PartialEq)]
enum Frames {
    Prefix,
    /// A prefix, and the numbers after it.
    Indices,
    /// Places in the sheet.
    Positions,
}

/// A prop with nothing but what decides the frame that shows.
pub fn showing(prop: &Prop, playing: Option<usize>, start_frame: usize, reverse: bool) -> Prop {
    let animation = playing.and_then(|index| prop.animations.get(index)).map(|it| PropAnimation {
        prefix: it.prefix.clone(),
        indices: it.indices.clone(),
        is_label: it.is_label,
        ..PropAnimation::default()
    });
    let (art, playing) = (prop.art.clone(), animation.as_ref().map(|_| 0));
    let animations = animation.into_iter().collect();
    Prop { art, animations, playing, start_frame, reverse, ..Prop::default() }
}

pub fn add_by_prefix(world: &mut World, call: &Call) -> Reply {
    add(world, call, Frames::Prefix, call.flag(4, true))
}

fn add_by_indices(world: &mut World, call: &Call) -> Reply {
    add(world, call, Frames::Indices, call.flag(5, false))
}

/// A table of numbers, or numbers between commas.
fn indices(value: &Value) -> Vec<i32> {
    let whole = |value: &Value| value.number().unwrap_or(0.0) as i32;
    match value {
        Value::Text(text) => {
            text.split(',').take(MOST_INDICES).map(|it| whole(&it.into())).collect()
        }
        Value::List(items) => items.iter().take(MOST_INDICES).map(whole).collect(),
        other => vec![whole(other)],
    }
}

fn add(world: &mut World, call: &Call, frames: Frames, looping: bool) -> Reply {
    let Some(id) = world.tagged(call) else { return Ok(false.into()) };
    world.count()?;
    let last = if frames == Frames::Indices { 3 } else { 2 };
    let animation = PropAnimation {
        name: call.text(1),
        prefix: (frames != Frames::Positions).then(|| call.text(2)),
        indices: if frames == Frames::Prefix { Vec::new() } else { indices(call.value(last)) },
        fps: call.number(last + 1, 24.0),
        looping,
        site: call.name_site(2, &world.sites),
        ..PropAnimation::default()
    };
    let Some(prop) = world.objects[id].prop() else { return Ok(true.into()) };
    let (index, is_first) = (prop.animations.len(), prop.playing.is_none());
    prop.animations.push(animation);
    let shown = showing(prop, Some(index), 0, false);
    if world.measure(shown)?.is_none() {
        world.objects[id].empty_animations.push(index);
    }
    if is_first {
        world.start(id, &call.text(1), true, false, 0.0);
        // The old names go straight to Flixel, which knows no offsets.
        if !call.name.starts_with("luaSprite") {
            world.take_offset(id, &call.text(1));
        }
    }
    Ok(true.into())
}

pub fn play_with_offset(world: &mut World, call: &Call) -> Reply {
    let tag = call.text(0);
    let Some(id) = world.find(&tag) else {
        if world.may_exist(&tag) {
            return Ok(true.into());
        }
        return Err(Refusal::Error(format!(
            "playAnim has no sprite with the tag {}",
            quoted(&tag)
        )));
    };
    world.start(id, &call.text(1), call.flag(2, false), call.flag(3, false), call.number(4, 0.0));
    world.take_offset(id, &call.text(1));
    Ok(true.into())
}

pub fn play(world: &mut World, call: &Call, reverse: bool, frame: f64) -> Reply {
    let id = world.tagged(call);
    id.inspect(|id| world.start(*id, &call.text(1), call.flag(2, false), reverse, frame));
    Ok(id.is_some().into())
}

fn add_offset(world: &mut World, call: &Call) -> Reply {
    let id = world.tagged(call);
    id.map(|id| world.objects[id].offsets.insert(call.text(1), call.pair(2)));
    Ok(id.is_some().into())
}

impl World {
    /// Flixel's `animation.play`, which ignores an unknown name.
    fn start(&mut self, id: Id, name: &str, is_forced: bool, reverse: bool, frame: f64) {
        let empty = self.objects[id].empty_animations.clone();
        let Some(prop) = self.objects[id].prop() else { return };
        let is_it = |index: &usize| prop.animations[*index].name == name && !empty.contains(index);
        let Some(index) = (0..prop.animations.len()).rfind(is_it) else { return };
        if is_forced || (prop.playing, prop.reverse) != (Some(index), reverse) {
            (prop.playing, prop.reverse, prop.start_frame) = (Some(index), reverse, frame as usize);
        }
    }

    /// An animation without an offset keeps the one before.
    fn take_offset(&mut self, id: Id, name: &str) {
        let object = &mut self.objects[id];
        if let Some(offset) = object.offsets.get(name).copied().filter(|_| object.prop().is_some())
        {
            object.item.placement.offset = offset;
        }
    }
}
