//! The keys that say how an action plays, which its mirrors and flips follow.

use super::super::actions::{Action, State};
use super::super::definition::{Derivation, Written};
use super::{Target, layout};
use crate::change::{Change, Refusal, number, refuse};
use crate::files::Source;
use crate::model::Patch;

pub fn fps(target: &Target, fps: f64) -> Result<Change, Refusal> {
    if fps < 0.0 {
        return refuse("a rate cannot be below 0");
    } else if fps == target.animation.timing.fps {
        return Ok(Change::default());
    }
    // A rate of 0 is the source's already.
    let follows = |it: &Written, source: &State| {
        it.fps.as_ref().is_none_or(|own| own.value != 0.0 && own.value == source.fps)
    };
    let text = [number(fps)?];
    Ok(shared(target, follows, |it| set(target.source, it, "fps", &text)))
}

pub fn loops(target: &Target, loops: Option<u32>) -> Change {
    let follows = |it: &Written, source: &State| {
        it.loops.as_ref().is_some_and(|own| own.value == source.loops.unwrap_or(-1))
    };
    shared(target, follows, |it| match loops {
        Some(loops) => set(target.source, it, "loops", &[loops.to_string()]),
        None if it.derived.is_some() => set(target.source, it, "loops", &["-1".into()]),
        None => reset(target, it, "loops", "-1"),
    })
}

pub fn loop_frame(target: &Target, frame: usize) -> Result<Change, Refusal> {
    let count = target.animation.count().max(1);
    if !(1..=count).contains(&frame) {
        return refuse(format!("the frame to repeat from must be from 1 to {count}"));
    }
    let follows = |it: &Written, source: &State| {
        it.loop_frame.as_ref().is_none_or(|own| own.value == source.loop_frame)
    };
    Ok(shared(target, follows, |it| match frame {
        1 => reset(target, it, "loop-frame", "1"),
        _ => set(target.source, it, "loop-frame", &[frame.to_string()]),
    }))
}

pub fn unisolid(target: &Target, is_on: bool) -> Change {
    let follows = |it: &Written, source: &State| {
        it.unisolid.as_ref().is_none_or(|own| own.value == source.unisolid)
    };
    shared(target, follows, |it| match is_on {
        true => set(target.source, it, "unisolid", &["#t".into()]),
        false => reset(target, it, "unisolid", "#f"),
    })
}

pub fn family(target: &Target, name: &str) -> Change {
    let Target { source, written, .. } = *target;
    Change::new(match name.trim() {
        "" => reset(
            target,
            written,
            "family_name",
            &layout::literal(&["::", written.name()].concat()),
        ),
        name => set(source, written, "family_name", &[layout::literal(name)]),
    })
}

/// Writes to the target, and to each mirror or flip of it that `follows` its own source.
fn shared(
    target: &Target,
    follows: impl Fn(&Written, &State) -> bool,
    write: impl Fn(&Written) -> Vec<Patch>,
) -> Change {
    let mut patches = write(target.written);
    for (action, source) in target.followers() {
        if follows(action.written, &source.state) {
            patches.extend(write(action.written));
        }
    }
    Change::new(patches)
}

impl<'t> Target<'t> {
    /// The mirrors and flips that show its frames, each with the action that it names.
    pub fn followers(&self) -> impl Iterator<Item = (&'t Action<'t>, &'t Action<'t>)> + use<'t> {
        let (actions, mut is_reached) = (self.actions, vec![false; self.actions.len()]);
        is_reached[self.index] = true;
        actions.iter().enumerate().skip(self.index + 1).filter_map(move |(index, action)| {
            let source = action.source.filter(|&source| is_reached[source])?;
            is_reached[index] = true;
            let (how, _) = action.written.derived.as_ref()?;
            (*how != Derivation::Clone).then(|| (action, &actions[source]))
        })
    }
}

/// Takes a key back to its default: by removing it, unless another value would then count.
fn reset(target: &Target, written: &Written, key: &str, default: &str) -> Vec<Patch> {
    let list = written.list;
    let is_own = |index: &usize| list.values[*index].field().is_some_and(|it| it.key == key);
    let states_it = |it: &&Written| it.name() == written.name() && it.list.get(key).is_some();
    let in_earlier = target.all.iter().filter(states_it).any(|it| it.list.span != list.span);
    match Vec::from_iter((0..list.values.len()).filter(is_own))[..] {
        [] if !in_earlier => Vec::new(),
        [only] if !in_earlier => vec![layout::remove_item(target.source, list, only)],
        _ => set(target.source, written, key, &[default.into()]),
    }
}

/// Gives a field these values. A number that is already right keeps its spelling.
pub fn set(source: &Source, written: &Written, key: &str, texts: &[String]) -> Vec<Patch> {
    let Some(field) = written.list.get(key) else {
        let text = format!("({key} {})", texts.join(" "));
        return vec![layout::add_field(source, written.list, written.frames, &text)];
    };
    let mut patches = Vec::new();
    let end = field.values.last().map_or(field.key_span.end, |last| last.span.end);
    for (index, text) in texts.iter().enumerate() {
        let is_right = |old: &str| old.parse::<f64>().is_ok_and(|old| text.parse() == Ok(old));
        match field.values.get(index) {
            Some(node) if is_right(&source.text[node.span.clone()]) => {}
            Some(node) => patches.push(Patch::new(node.span.clone(), text)),
            None => patches.push(Patch::new(end..end, [" ", text].concat())),
        }
    }
    if field.values.len() > texts.len() {
        patches.push(Patch::new(field.values[texts.len() - 1].span.end..end, ""));
    }
    patches
}
