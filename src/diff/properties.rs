//! The changes that need no pixels to find: timing, hitboxes and settings.

use super::fingerprint::step;
use super::parts::{Part, Settings};
use super::words::{self, rounded};
use super::{Both, Change, ChangeKind};
use crate::model::{Animation, Rect, Sprite, Timing};

/// The facts that the game uses although no frame shows them, with what each is if left out.
const FACTS: [(&str, &str, &str); 6] = [
    ("Camera", "camera offset", "0, 0"),
    ("Icon", "health icon", "none"),
    ("Sing length", "sing length", "none"),
    ("Recolouring", "recolouring", "none"),
    ("Equipment", "equipment", "none"),
    ("Colour", "colour", "none"),
];

/// The changes to a whole sprite.
pub fn of_sprite(sprites: Both<&Sprite>) -> Vec<Change> {
    let mut changes = settings(sprites.map(sprite_settings).each_ref());
    for change in changes.iter_mut().filter(|it| it.message.starts_with("colour")) {
        change.kind = ChangeKind::Pixels;
    }
    if let [Some(old), Some(new)] = sprites.map(|it| it.stage.as_ref()) {
        let names = [old, new].map(|it| Vec::from_iter(it.stage.items.iter().map(|it| &*it.name)));
        changes.extend(stacking(names));
    }
    changes
}

fn sprite_settings(sprite: &Sprite) -> Settings {
    let fact = |&(label, name, otherwise): &(&str, &'static str, &str)| {
        let stated = sprite.facts.iter().find(|(own, _)| *own == label);
        (name, stated.map_or(otherwise, |(_, value)| value).to_owned())
    };
    let mut settings = Settings::from_iter(FACTS.iter().map(fact));
    let smooth = sprite.abilities.smooth.unwrap_or(true);
    settings.push(("smoothing", if smooth { "yes" } else { "no" }.into()));
    if let Some(stage) = sprite.stage.as_ref().map(|built| &built.stage) {
        settings.push(("zoom", stage.zoom.to_string()));
        settings.push(("first camera target", stage.opening.map_or("none".into(), words::point)));
    }
    if let Some(routine) = &sprite.abilities.routine {
        settings.push(("beats between dances", routine.dance_every.to_string()));
    }
    settings
}

/// The first two items of a stage that have changed places.
fn stacking([old, new]: Both<Vec<&str>>) -> Option<Change> {
    let count = |names: &[&str], name: &str| names.iter().filter(|own| **own == name).count();
    let is_shared = |name: &&&str| count(&old, name) == count(&new, name);
    let mut pairs = old.iter().filter(is_shared).zip(new.iter().filter(is_shared));
    let (front, back) = pairs.find(|(old, new)| old != new)?;
    Some(Change::new(ChangeKind::Placement, format!("{front} is now in front of {back}")))
}

fn settings([old, new]: Both<&Settings>) -> Vec<Change> {
    let changed = |(name, after): &(&str, String)| {
        let (_, before) = old.iter().find(|(own, before)| own == name && before != after)?;
        Some(Change::new(ChangeKind::Setting, format!("{name} changed from {before} to {after}")))
    };
    new.iter().filter_map(changed).collect()
}

/// The changes to one part, given which of its frames are paired and whether its art has moved.
pub fn of_part(parts: Both<&Part>, pairs: &[Both<usize>], has_moved: bool) -> Vec<Change> {
    let mut changes = Vec::new();
    if let [Some(old), Some(new)] = parts.map(Part::animation) {
        let timings = [&old.timing, &new.timing];
        let messages = [rate(timings, pairs), repeats(timings)].into_iter().flatten();
        changes.extend(messages.map(|message| Change::new(ChangeKind::Timing, message)));
        changes.extend(hitbox([old, new], has_moved).map(|it| Change::new(ChangeKind::Hitbox, it)));
    }
    if let [Some(old), Some(new)] = parts.map(|part| part.position)
        && old.map(step) != new.map(step)
    {
        changes.push(moved([new[0] - old[0], new[1] - old[1]], false));
    }
    changes.extend(settings(parts.map(|part| &part.settings)));
    changes
}

pub fn moved(by: [f64; 2], in_cells: bool) -> Change {
    let message = words::movement(by, in_cells);
    Change { by: Some(by.map(rounded)), ..Change::new(ChangeKind::Placement, message) }
}

fn rate([old, new]: Both<&Timing>, pairs: &[Both<usize>]) -> Option<String> {
    let lengths = |&[from, to]: &Both<usize>| [old.duration(from), new.duration(to)];
    let differs = |[old, new]: &Both<Option<f64>>| old.map(step) != new.map(step);
    let changed = Vec::from_iter(pairs.iter().map(lengths).filter(differs));
    let first = *changed.first()?;
    let is_even = |timing: &Timing| timing.durations.iter().all(|it| *it == timing.durations[0]);
    if is_even(old) && is_even(new) {
        let [from, to] = first.map(|length| length.map_or(0.0, |it| 1000.0 / it));
        // Two rates may differ by less than is usually shown.
        let shown = |rate| if rounded(from) == rounded(to) { rate } else { rounded(rate) };
        let verb = if to > from { "sped up" } else { "slowed down" };
        return Some(format!("{verb} from {} to {} fps", shown(from), shown(to)));
    }
    let total = |side: usize| rounded(changed.iter().filter_map(|it| it[side]).sum());
    let (from, to) = (total(0), total(1));
    Some(match changed.len() {
        1 => format!("the length of 1 frame changed from {from} to {to} ms"),
        count => format!("the lengths of {count} frames changed, in all from {from} to {to} ms"),
    })
}

fn repeats(timings: Both<&Timing>) -> Option<String> {
    let [old, new] = timings.map(|timing| {
        let passes = (!timing.looping).then(|| timing.passes.unwrap_or(1));
        let skipped = match timing.loop_from {
            _ if passes.is_some_and(|passes| passes < 2) => String::new(),
            0 => String::new(),
            1 => " without its first frame".into(),
            count => format!(" without its first {count} frames"),
        };
        match passes {
            None => format!("looping{skipped}"),
            Some(1) => "playing once".into(),
            Some(passes) => format!("playing {passes} times{skipped}"),
        }
    });
    (old != new).then(|| format!("changed from {old} to {new}"))
}

/// A hitbox's place in the image counts only if the art moved too. Otherwise the image was
/// trimmed or padded, and the game sees no difference.
fn hitbox(animations: Both<&Animation>, has_moved: bool) -> Option<String> {
    let size = |rect: Rect| words::size([rect.w, rect.h]);
    let corner = |rect: Rect| words::point([rect.x, rect.y]);
    let (old, new) = match animations.map(|animation| animation.hitbox) {
        [None, None] => return None,
        [None, Some(new)] => return Some(format!("a hitbox of {} was added", size(new))),
        [Some(old), None] => return Some(format!("the hitbox of {} was removed", size(old))),
        [Some(old), Some(new)] => (old, new),
    };
    let verb = match (new.w <= old.w && new.h <= old.h, new.w >= old.w && new.h >= old.h) {
        (true, _) => "shrunk",
        (_, true) => "grown",
        _ => "resized",
    };
    let resized =
        (size(old) != size(new)).then(|| format!("{verb} from {} to {}", size(old), size(new)));
    let shifted = (has_moved && corner(old) != corner(new))
        .then(|| format!("moved in the image from ({}) to ({})", corner(old), corner(new)));
    let parts = Vec::from_iter(resized.into_iter().chain(shifted));
    (!parts.is_empty()).then(|| format!("hitbox {}", parts.join(", and ")))
}
