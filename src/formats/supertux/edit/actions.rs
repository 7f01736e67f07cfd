//! Whole actions: adding, removing, renaming and copying them, and a file of new ones.

use super::super::actions::{DEFAULT_FPS, State};
use super::super::definition::Derivation;
use super::super::keys::SPRITE_ROOT;
use super::super::reading::removal;
use super::super::syntax::{Field, Node, Value};
use super::hitbox::reflected;
use super::layout::{self, Style, literal};
use super::{Target, images, values};
use crate::change::{Change, Refusal, number, refuse};
use crate::files::{Files, path};
use crate::formats::{Options, read};
use crate::model::{Patch, Rect, Span};
use crate::wording::quoted;

pub fn add(target: &Target, name: &str, paths: &[String]) -> Result<Change, Refusal> {
    check_name(target, name)?;
    if paths.is_empty() {
        return refuse("an action needs at least one image");
    }
    let Target { source, written, .. } = *target;
    let style = Style::like(source, written.list);
    // A creature's actions share a hitbox, or it would jump when one follows another.
    let mut fields = vec![field("name", &literal(name)), field("fps", &number(DEFAULT_FPS)?)];
    fields.push(field("hitbox", &numbers(target.actions[target.index].state.hitbox)?.join(" ")));
    fields.push(style.images(paths.iter().map(|image| images::relative(&source.path, image))));
    let last = target.all.last().unwrap_or(written);
    Ok(Change::new(vec![layout::after(source, last.list.span, style.action(&fields))])
        .showing(name))
}

pub fn remove(target: &Target) -> Result<Change, Refusal> {
    let name = target.written.name();
    let (own, others): (Vec<_>, Vec<_>) = target.all.iter().partition(|it| it.name() == name);
    for other in &others {
        if let Some((how, _)) = other.derived.as_ref().filter(|(_, from)| from.value == name) {
            let (other, verb) = (quoted(other.name()), how.verb());
            return refuse(format!("{other} {verb} this action, so remove that one first"));
        }
    }
    let start = target.written.list.span.start;
    let Some(next) = others.iter().rfind(|it| it.list.span.start < start).or(others.first()) else {
        return refuse("a sprite needs at least one action");
    };
    let text = &target.source.text;
    let patches = own.iter().map(|written| {
        let span = written.list.span;
        let before = text[..span.start].trim_end();
        let has_comment = text[span.end..].trim_start_matches([' ', '\t']).starts_with(';');
        let follows_comment = before.rsplit(['\r', '\n']).next().is_some_and(|it| it.contains(';'));
        if has_comment || follows_comment {
            removal(text, span)
        } else {
            Patch::new(before.len()..span.end, "")
        }
    });
    let mut change = Change::new(patches.collect()).showing(next.name());
    change.outcome.loss = (own.len() > 1)
        .then(|| format!("{} is written {} times, and all of them go", quoted(name), own.len()));
    Ok(change)
}

pub fn rename(target: &Target, name: &str) -> Result<Change, Refusal> {
    let old = target.written.name();
    if name == old {
        return Ok(Change::default());
    }
    check_name(target, name)?;
    let names_it = |field: &Field| field.key == "name" || field.key.ends_with("-action");
    let fields = target.all.iter().flat_map(|written| written.list.fields()).filter(names_it);
    let spans = fields.filter_map(|field| text_of(field.values.first()?));
    let spans = spans.filter(|&(text, _)| text == old).map(|(_, span)| span);
    let mut patches: Vec<_> = spans.map(|span| Patch::new(span.clone(), literal(name))).collect();
    let Target { source, written, .. } = *target;
    if written.list.get("name").is_none() {
        let text = field("name", &literal(name));
        patches.push(layout::add_field(source, written.list, written.frames, &text));
    }
    Ok(Change::new(patches).showing(name))
}

pub fn duplicate(target: &Target) -> Result<Change, Refusal> {
    let Target { source, written, .. } = *target;
    let Some((_, span)) = written.list.get("name").and_then(|it| text_of(it.values.first()?))
    else {
        return refuse("give this action a name first");
    };
    let name = unused(&[written.name(), "-copy"].concat(), |name| target.has(name));
    let (list, above) = (written.list.span, Style::like(source, written.list).above);
    let (head, tail) = (&source.text[list.start..span.start], &source.text[span.end..list.end]);
    let copy = [&above, head, &literal(&name), tail].concat();
    Ok(Change::new(vec![layout::after(source, list, copy)]).showing(name))
}

/// Adds a mirror, a flip or a clone of the target below it.
pub fn derived(target: &Target, how: Derivation) -> Result<Change, Refusal> {
    let Target { source, written, .. } = *target;
    let old = written.name();
    let wanted = match how {
        Derivation::Mirror => {
            opposite(old, ["left", "right"]).unwrap_or([old, "-mirrored"].concat())
        }
        Derivation::Flip => opposite(old, ["up", "down"]).unwrap_or([old, "-flipped"].concat()),
        Derivation::Clone => [old, "-clone"].concat(),
    };
    let name = unused(&wanted, |name| target.has(name));
    let mut fields = vec![field("name", &literal(&name))];
    if how != Derivation::Clone {
        let own = not_passed_on(&target.actions[target.index].state, how)?;
        fields.extend(own.iter().map(|(key, values)| field(key, &values.join(" "))));
    }
    fields.push(field(how.key(), &literal(old)));
    let action = Style::like(source, written.list).action(&fields);
    Ok(Change::new(vec![layout::after(source, written.list.span, action)]).showing(name))
}

/// Makes a derived action in another way, or from another action, with the values that suit that.
pub fn derive_from(target: &Target, how: Derivation, name: &str) -> Result<Change, Refusal> {
    let Target { source, written, .. } = *target;
    let Some(frames) = written.frames.filter(|_| written.derived.is_some()) else {
        return refuse("this action has frames of its own");
    };
    let above = &target.actions[..target.index];
    let from = above.iter().rfind(|it| it.written.name() == name && name != written.name());
    let Some(from) = from else {
        return refuse(format!("the game needs {} to come before this action", quoted(name)));
    };
    let mut patches = Vec::new();
    if how == Derivation::Clone {
        // A clone ignores these, and `check` would warn of them.
        let is_ignored =
            |it: &Field| ["fps", "hitbox", "loops", "loop-frame", "unisolid"].contains(&it.key);
        patches.extend(
            written.list.fields().filter(is_ignored).map(|it| removal(&source.text, it.span)),
        );
    } else {
        for (key, texts) in not_passed_on(&from.state, how)? {
            patches.extend(values::set(source, written, key, &texts));
        }
    }
    patches.push(Patch::new(frames.key_span.clone(), how.key()));
    patches.extend(values::set(source, written, frames.key, &[literal(name)]));
    Ok(Change::new(patches))
}

/// The keys that a mirror or a flip must state to match its source, which the game leaves to it.
fn not_passed_on(
    source: &State,
    how: Derivation,
) -> Result<Vec<(&'static str, Vec<String>)>, Refusal> {
    let Some(hitbox) = reflected(source.hitbox, source, how.axes()) else {
        return refuse("the action's first image is needed, to mirror the hitbox in it");
    };
    let mut fields = vec![("fps", vec![number(source.fps)?]), ("hitbox", numbers(hitbox)?)];
    fields.extend(
        (source.loop_frame != 1).then(|| ("loop-frame", vec![source.loop_frame.to_string()])),
    );
    fields.extend(source.unisolid.then(|| ("unisolid", vec!["#t".into()])));
    Ok(fields)
}

/// A name with one of two words in place of the other.
pub fn opposite(name: &str, [one, other]: [&str; 2]) -> Option<String> {
    // "up" is also in "jump-duplicate", so a short word counts only by itself.
    let has = |word: &str| match word.len() {
        ..3 => name.split(['-', '_', ' ']).any(|part| part == word),
        _ => name.contains(word),
    };
    match (has(one), has(other)) {
        (true, false) => Some(name.replace(one, other)),
        (false, true) => Some(name.replace(other, one)),
        _ => None,
    }
}

/// A sprite at `path`, with an action for each still or sequence that starts at one of `firsts`.
pub fn start(files: &mut Files, path: &str, firsts: &[String]) -> Result<String, Refusal> {
    if firsts.is_empty() {
        return refuse("a sprite needs at least one image");
    }
    let style = Style { above: "\n  ".into(), inside: "\n    ".into() };
    let (mut names, mut actions) = (Vec::<String>::new(), Vec::new());
    for first in firsts {
        let stem =
            path::stem(first).trim_end_matches(|c: char| c.is_ascii_digit() || "-_ ".contains(c));
        // Frames named only by their numbers are in a folder named after their action.
        let is_below = path::folder(first) != path::folder(path);
        let stem = if stem.is_empty() && is_below { path::name(path::folder(first)) } else { stem };
        let stem = if firsts.len() == 1 || stem.is_empty() { "default" } else { stem };
        let name = unused(stem, |name| names.iter().any(|other| other == name));
        let images = read(files, first, &Options::default()).images;
        let mut fields = vec![field("name", &literal(&name)), field("fps", &number(DEFAULT_FPS)?)];
        let size = images.first().and_then(|image| image.size());
        fields.extend(size.map(|[width, height]| format!("(hitbox 0 0 {width} {height})")));
        fields.push(style.images(images.iter().map(|image| images::relative(path, image.path()))));
        actions.push(style.action(&fields));
        names.push(name);
    }
    Ok(format!("({SPRITE_ROOT}{})\n", actions.join("\n")))
}

impl Target<'_> {
    fn has(&self, name: &str) -> bool {
        self.all.iter().any(|written| written.name() == name)
    }
}

fn check_name(target: &Target, name: &str) -> Result<(), Refusal> {
    if name.trim().is_empty() {
        refuse("an action needs a name")
    } else if target.has(name) {
        refuse(format!("there is already an action named {}", quoted(name)))
    } else {
        Ok(())
    }
}

/// `name`, or if that is taken, the first of `name-2`, `name-3`… that is not.
fn unused(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2..usize::MAX).map(|count| format!("{name}-{count}"));
    [name.to_owned()].into_iter().chain(numbered).find(|it| !is_taken(it)).unwrap_or_default()
}

fn field(key: &str, value: &str) -> String {
    format!("({key} {value})")
}

fn numbers(hitbox: Rect) -> Result<Vec<String>, Refusal> {
    hitbox.to_array().into_iter().map(number).collect()
}

/// A string and its place, even inside `(_ "text")`.
fn text_of<'n>(node: &'n Node) -> Option<(&'n str, &'n Span)> {
    match &node.value {
        Value::String(text) => Some((text, &node.span)),
        Value::List(items) => text_of(items.last()?),
        _ => None,
    }
}
