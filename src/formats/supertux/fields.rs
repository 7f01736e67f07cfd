//! Goes over the items of a block, and reports those that the game refuses or passes over.

use super::keys::{self, Block, Holds};
use super::reading::{STOPS, SpriteReader, removal};
use super::syntax::{Field, Value};
use crate::builtins::lowercase;
use crate::files::Source;
use crate::model::{Diagnostic, Fix, Patch, codes};
use crate::wording::{did_you_mean, quoted};

/// Reports the items of `list` that are no key of its block, or repeat one.
pub fn validate(reading: &mut SpriteReader, list: Field, block: Block) {
    for node in list.values {
        if node.field().is_none() && !matches!(node.value, Value::Broken) {
            let message = format!("a key in brackets is expected here, {STOPS}");
            let empty = reading.text(&node.span) == "()";
            let patch = || removal(&reading.source.text, &node.span);
            let error = Diagnostic::error(codes::SUPERTUX_STRAY_VALUE, node.span.clone(), message)
                .help("move this inside the key that it belongs to, or remove it")
                .fix(|| empty.then(|| Fix::new("Remove the empty list", vec![patch()])));
            reading.report(error);
        }
    }
    if !cfg!(feature = "editor") {
        return;
    }
    let mut firsts = [None; keys::KEYS.len()];
    let mut others = Vec::new();
    for field in list.fields() {
        match keys::index(field.key).filter(|&index| keys::KEYS[index].is_read_in(block)) {
            Some(_) if block.is_sequence() => {}
            Some(index) => match firsts[index] {
                Some(first) => reading.report(repeated(reading.source, first, field)),
                None => firsts[index] = Some(field),
            },
            None if block == Block::Sprite && field.get("action").is_some() => {}
            None => others.push(field),
        }
    }
    let mut offsets = true;
    for field in others {
        let diagnostic = match field.key {
            "x-offset" | "y-offset" if block == Block::Action => {
                let first = std::mem::take(&mut offsets);
                old_offset(field).fix(|| first.then(|| to_hitbox(reading.source, list)).flatten())
            }
            _ => unread(reading.source, field, block)
                .unwrap_or_else(|| unknown(field, block, &firsts)),
        };
        // In `surfaces` alone, an unknown key is fatal; that is reported as the list is read.
        if block != Block::Surfaces {
            reading.report(diagnostic);
        }
    }
}

fn repeated(source: &Source, first: Field, again: Field) -> Diagnostic {
    let message = format!("({}) is repeated, and the game reads only the first", again.key);
    let same = source.text[first.span.clone()] == source.text[again.span.clone()];
    Diagnostic::warning(codes::SUPERTUX_REPEATED_KEY, again.span.clone(), message)
        .help(format!("combine it with the one on line {}", source.line(first.span.start)))
        .fix(|| {
            same.then(|| Fix::new("Remove the repeat", vec![removal(&source.text, again.span)]))
        })
}

fn old_offset(field: Field) -> Diagnostic {
    let message = "(x-offset) and (y-offset) are from before 2006, and the game now ignores them";
    Diagnostic::warning(codes::SUPERTUX_OLD_OFFSET, field.span.clone(), message)
        .help("write (hitbox x y) instead")
}

/// Turns the offsets into the hitbox that replaced them, where that would take effect.
fn to_hitbox(source: &Source, action: Field) -> Option<Fix> {
    let offsets: Vec<_> =
        action.fields().filter(|f| matches!(f.key, "x-offset" | "y-offset")).collect();
    let number = |key| match action.get(key).map(|field| field.values) {
        None => Some("0"),
        Some([node]) if matches!(node.value, Value::Integer(_) | Value::Real(_)) => {
            Some(&source.text[node.span.clone()])
        }
        Some(_) => None,
    };
    let derived = keys::FRAME_SOURCES[..3].iter().any(|key| action.get(key).is_some());
    if derived || action.get("hitbox").is_some() {
        return None;
    }
    let hitbox = format!("(hitbox {} {})", number("x-offset")?, number("y-offset")?);
    let mut patches = vec![Patch::new(offsets.first()?.span.clone(), hitbox)];
    patches.extend(offsets[1..].iter().map(|field| removal(&source.text, field.span)));
    // The game ignores the offsets today, so the sprite moves once they are a hitbox.
    Some(Fix::new("Turn the offsets into a hitbox", patches).needs_confirming())
}

/// A key that real files have, but that the current game does not read.
fn unread(source: &Source, field: Field, block: Block) -> Option<Diagnostic> {
    let key = field.key;
    let message = match (block, key) {
        (Block::Sprite, "name") => {
            let message = "a sprite needs no (name); SuperTux 0.7 ignores it and logs a warning";
            let warning =
                Diagnostic::warning(codes::SUPERTUX_SPRITE_NAME, field.span.clone(), message);
            let fix = || Fix::new("Remove the name", vec![removal(&source.text, field.span)]);
            return Some(warning.help("remove it").fix(fix));
        }
        (_, "z-order") => "(z-order) is from before 2006, and the game now ignores it",
        (_, "linked-sprites" | "flip-offset") => {
            let message =
                format!("only development builds read ({key}); SuperTux 0.6.3 and 0.7 ignore it");
            let note = Diagnostic::note(codes::SUPERTUX_UNREAD_KEY, field.head(), message);
            return Some(note.help("keep it if the sprite is for a development build"));
        }
        (Block::Surface, "translate" | "scale" | "rotate" | "rotate-center") => {
            "the game ignores a surface's (translate), (scale), (rotate) and (rotate-center)"
        }
        _ => return None,
    };
    Some(
        Diagnostic::warning(codes::SUPERTUX_UNREAD_KEY, field.head(), message)
            .help("you can remove it"),
    )
}

fn unknown(field: Field, block: Block, present: &[Option<Field>]) -> Diagnostic {
    if let Some(key) = keys::find(field.key).filter(|key| key.holds != Holds::Unread) {
        let (name, home) = (key.name, key.within.name());
        let message = format!("({name}) is not directly inside ({home}), so the game ignores it");
        return Diagnostic::warning(codes::SUPERTUX_MISPLACED_KEY, field.head(), message)
            .help("check the brackets before it: one is probably in the wrong place");
    }
    let message =
        format!("{} is not a key of ({}), so the game ignores it", quoted(field.key), block.name());
    let warning = Diagnostic::warning(codes::SUPERTUX_UNKNOWN_KEY, field.key_span.clone(), message);
    match did_you_mean(field.key, block.keys()).and_then(keys::index) {
        Some(index) => {
            let key = &keys::KEYS[index];
            let slip = strsim::osa_distance(&lowercase(field.key), key.name) <= 1;
            let certain = slip && present[index].is_none() && suits(field, key);
            // What these do in the game is not drawn, so no reading could show it to be the same.
            let is_seen = key.name != "unisolid" && matches!(block, Block::Sprite | Block::Action);
            let title = format!("Write {}", key.name);
            let fix = || Fix::replace(title, field.key_span.clone(), key.name).certain_if(is_seen);
            warning.help(format!("did you mean ({})?", key.name)).fix(|| certain.then(fix))
        }
        None => warning
            .help(format!("the keys here are: {}", block.keys().collect::<Vec<_>>().join(", "))),
    }
}

/// Whether the game could read a field under this key. It ignores the field as it stands, so a
/// fix that woke a bad value would stop a sprite that loads.
fn suits(field: Field, key: &keys::Key) -> bool {
    let count_suits = match key.name {
        "hitbox" => matches!(field.values.len(), 2 | 4),
        "images" | "region" | "rect" | "wrap" | "animate" | "flip" => !field.values.is_empty(),
        _ if matches!(key.holds, Holds::Keys(_)) => !field.values.is_empty(),
        _ => field.values.len() == 1,
    };
    // A region's file is followed by numbers.
    let typed = if key.name == "region" { 1 } else { field.values.len() };
    count_suits
        && field.values[..typed].iter().all(|node| {
            matches!(
                (&node.value, key.holds),
                (Value::String(_), Holds::Strings)
                    | (Value::Integer(_), Holds::Integers | Holds::Reals)
                    | (Value::Real(_), Holds::Reals)
                    | (Value::Boolean(_), Holds::Booleans)
                    | (Value::List(_), Holds::Keys(_))
            )
        })
}
