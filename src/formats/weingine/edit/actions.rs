//! Adding, renaming and removing actions, and their ranges.

use super::super::document::Key;
use super::{Target, spelling, timed};
use crate::change::{Change, Refusal, number, refuse};
use crate::formats::editing::UNSOUND;
use crate::model::{Patch, limits};
use crate::wording::quoted;

pub fn add(target: &Target, name: &str, range: [u32; 2]) -> Result<Change, Refusal> {
    check_free(target, name)?;
    check_range(range)?;
    let Target { source, definition, fields, .. } = *target;
    let (_, rates_lead) = timed(fields);
    let last = |key| fields.iter().rfind(|it| it.key == key);
    let Some(action) = last(Key::Action) else { return refuse(UNSOUND) };
    let rate = last(Key::Fps);
    let end = rate.filter(|it| it.span.start > action.span.start).unwrap_or(action);
    let add_rate = |fps| {
        Ok(match rate {
            Some(model) => spelling::after(source, end, model, Key::Fps, &number(fps)?),
            None => spelling::beside(source, end, spelling::Side::After, Key::Fps, &number(fps)?),
        })
    };
    let value = format!("{name} {} {}", range[0], range[1]);
    let mut patches = vec![spelling::after(source, end, action, Key::Action, &value)];
    patches.insert(usize::from(!rates_lead), add_rate(target.action.fps())?);
    // The new rate would also cover the actions that no rate follows.
    let uncovered = definition.actions.iter().find(|it| !rates_lead && it.span == end.span);
    if let Some(uncovered) = uncovered {
        patches.insert(0, add_rate(uncovered.fps())?);
    }
    Ok(Change::new(patches).showing(name))
}

pub fn rename(target: &Target, name: &str) -> Result<Change, Refusal> {
    if !target.action.is(name) {
        check_free(target, name)?;
    }
    let old = target.source.text[target.action.span.clone()].split_whitespace().next();
    let patch = old.map(|old| Patch::new(target.source.span_of(old), name));
    Ok(Change::new(Vec::from_iter(patch)).showing(name))
}

pub fn remove(target: &Target) -> Result<Change, Refusal> {
    let Target { source, definition, action, fields, .. } = *target;
    let others = || definition.actions.iter().filter(|it| it.span != action.span);
    let Some(next) = others().rfind(|it| it.span.start < action.span.start).or(others().next())
    else {
        return refuse("a sprite needs at least one action");
    };
    let own = fields.iter().find(|it| it.span == action.span);
    // Its rate goes with it, unless that is another action's too.
    let rate =
        action.rate.filter(|own| others().flat_map(|it| it.rate).all(|it| it.span != own.span));
    let patches = own.into_iter().chain(rate).map(|it| spelling::removal(source, it));
    Ok(Change::new(patches.collect()).showing(next.name))
}

pub fn set_range(target: &Target, range: [u32; 2]) -> Result<Change, Refusal> {
    check_range(range)?;
    let source = target.source;
    let words = source.text[target.action.span.clone()].split_whitespace().rev();
    let changed = words.zip(range.into_iter().rev()).filter(|(word, new)| word.parse() != Ok(*new));
    let patch = |(word, new): (_, u32)| Patch::new(source.span_of(word), new.to_string());
    Ok(Change::new(changed.map(patch).collect()))
}

/// Refuses a name that a file cannot hold, since spaces part it from its numbers.
pub fn check_name(name: &str) -> Result<(), Refusal> {
    if name.is_empty() {
        refuse("an action needs a name")
    } else if name.contains(|c: char| !c.is_alphanumeric() && !"_-.".contains(c)) {
        refuse(format!(
            "{} is not one word of letters and digits, such as Attacking1",
            quoted(name)
        ))
    } else {
        Ok(())
    }
}

fn check_free(target: &Target, name: &str) -> Result<(), Refusal> {
    check_name(name)?;
    match target.definition.find(name) {
        Some(_) => refuse(format!("there is already an action named {}", quoted(name))),
        None => Ok(()),
    }
}

fn check_range([first, last]: [u32; 2]) -> Result<(), Refusal> {
    if first > last {
        refuse("the first frame cannot come after the last")
    } else if (last - first) as usize >= limits::FRAMES {
        refuse(format!("that is more than the limit of {} frames", limits::FRAMES))
    } else {
        Ok(())
    }
}
