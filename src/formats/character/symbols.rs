//! What an animation's name and indices mean in an Animate atlas, in each engine.

use super::checks;
use super::definition::{Character, Engine, Entry, Written};
use super::search::Kind;
use super::sheets::Sheets;
use crate::formats::animate::{Clip, Game, Rules};
use crate::formats::reader::Reader;
use crate::model::{Diagnostic, FrameSource, codes};
use crate::wording::{listed, quoted};

/// How the character's engine reads an Animate atlas.
pub fn rules(character: &Character) -> Rules {
    let game = match character.engine {
        Engine::Psych => Game::Psych,
        Engine::VSlice => Game::VSlice,
        Engine::Codename => Game::Codename,
        Engine::Kade | Engine::KadeOffsets | Engine::Leather => Game::None,
    };
    Rules { game, plays_clips: character.plays_clips }
}

/// Whether an animation comes from an Animate atlas, where a character has several kinds.
pub fn is_animate(sheets: &Sheets, entry: &Entry) -> bool {
    !sheets.libraries.is_empty() && entry.kind.or(sheets.first_kind) == Some(Kind::Animate)
}

/// Fills in what the engines take from the atlas when the file leaves it out.
pub fn complete(reader: &mut Reader, character: &mut Character, sheets: &Sheets) {
    let Character { engine, is_damaged, .. } = *character;
    for entry in &mut character.entries {
        match (engine, sheets.libraries.first().filter(|_| is_animate(sheets, entry))) {
            (Engine::Psych, Some(library)) if entry.lacks_fps || entry.fps == 0.0 => {
                entry.fps = library.fps;
            }
            (Engine::Psych, None) if entry.lacks_fps && !is_damaged => {
                reader.lint(|| checks::no_rate(entry));
            }
            (Engine::VSlice, Some(library)) if find(sheets, engine, entry).is_none() => {
                stand_in(reader, sheets, entry, library.fps);
            }
            _ => {}
        }
    }
}

/// For an animation that it could not add, V-Slice plays a label or symbol of the same name, once
/// and at the atlas's rate.
fn stand_in(reader: &mut Reader, sheets: &Sheets, entry: &mut Entry, fps: f64) {
    let name = &entry.name.text;
    let is_label = label(sheets, name).is_some();
    if !is_label && symbol(sheets, name).is_none() {
        return;
    }
    if let Some(prefix) = entry.prefix.as_ref().filter(|prefix| prefix.text != *name) {
        reader.lint(|| {
            let [wanted, found] = [entry.is_label, is_label].map(kind_name);
            let (prefix_text, name) = (quoted(&prefix.text), quoted(name));
            let message =
                format!("there is no {wanted} {prefix_text}, so the game plays the {found} {name}");
            Diagnostic::warning(codes::VSLICE_STAND_IN, prefix.span.clone(), message)
                .help(format!("write the name of the {wanted} that you meant"))
        });
    }
    entry.prefix = Some(entry.name.clone());
    (entry.is_label, entry.fps, entry.looping) = (is_label, fps, false);
    (entry.indices, entry.flip) = (Vec::new(), [false; 2]);
}

/// The frames that the game gives an animation. Reports those that it asks for in vain.
pub fn select(reader: &mut Reader, sheets: &Sheets, engine: Engine, entry: &Entry) -> Option<Clip> {
    let Some((clip, is_label)) = find(sheets, engine, entry) else {
        if !sheets.is_partial {
            reader.report(not_found(sheets, engine, entry));
        }
        return None;
    };
    if entry.indices.is_empty() {
        reader.lint_if(|| ambiguous(sheets, entry).filter(|_| engine == Engine::Psych));
        return Some(clip);
    }
    let count = clip.count();
    let holds_last = engine == Engine::Psych && !entry.looping;
    let position = |index: &i32| match usize::try_from(*index).ok()? {
        at if is_label => Some(at).filter(|&at| at < count),
        at if holds_last => Some(at.min(count - 1)),
        at => Some(at % count),
    };
    let found = Vec::from_iter(entry.indices.iter().map(position));
    checks::indices(reader, entry, &found);
    if !is_label {
        reader.lint_if(|| past_end(entry, count, holds_last));
    }
    Some(clip.pick(found.into_iter().flatten()))
}

/// Every name that the engine can be asked for.
pub fn names(sheets: &Sheets, engine: Engine) -> impl Iterator<Item = &str> {
    let labels = sheets.libraries.iter().flat_map(|library| library.labels());
    let symbols = sheets.libraries.iter().flat_map(|library| library.loaded_symbols());
    labels.filter(move |_| engine != Engine::Psych).chain(symbols)
}

/// Whether the name is that of a symbol and of no label, which V-Slice has to be told.
pub fn is_only_symbol(sheets: &Sheets, name: &str) -> bool {
    label(sheets, name).is_none() && symbol(sheets, name).is_some()
}

/// What an animation names, and whether that is a label.
fn find(sheets: &Sheets, engine: Engine, entry: &Entry) -> Option<(Clip, bool)> {
    let name = &entry.prefix.as_ref()?.text;
    let by_label = || Some((label(sheets, name)?, true));
    let by_symbol = |name: &str| Some((symbol(sheets, name)?, false));
    match engine {
        Engine::Psych if entry.indices.is_empty() => match name.strip_suffix('\\') {
            Some(exact) => by_symbol(exact),
            None => by_symbol(name).or_else(|| by_symbol(starting(sheets, name).next()?)),
        },
        Engine::Psych => by_symbol(name),
        Engine::VSlice if entry.is_label => by_label(),
        Engine::VSlice => by_symbol(name),
        // Codename's releases differ on whether they read `label`, so either will do.
        _ if entry.is_label => by_label().or_else(|| by_symbol(name)),
        _ => by_symbol(name).or_else(by_label),
    }
}

fn label(sheets: &Sheets, name: &str) -> Option<Clip> {
    sheets.libraries.iter().find_map(|library| library.label(name)).filter(|it| it.count() > 0)
}

fn symbol(sheets: &Sheets, name: &str) -> Option<Clip> {
    sheets.libraries.iter().find_map(|library| library.symbol(name))
}

fn symbols(sheets: &Sheets) -> impl Iterator<Item = &str> {
    sheets.libraries.iter().flat_map(|library| library.symbols())
}

fn starting<'a>(sheets: &'a Sheets, start: &'a str) -> impl Iterator<Item = &'a str> {
    symbols(sheets).filter(move |name| name.starts_with(start))
}

fn kind_name(is_label: bool) -> &'static str {
    if is_label { "label" } else { "symbol" }
}

/// Says why, where the atlas has the name but the game does not take it.
fn not_found(sheets: &Sheets, engine: Engine, entry: &Entry) -> Diagnostic {
    let Some(Written { text, span }) = &entry.prefix else {
        return checks::no_match(entry, sheets, engine);
    };
    let (cause, help) = match engine {
        Engine::Psych if label(sheets, text).is_some() => (
            "is a frame label, and Psych plays only symbols",
            "write a symbol's name, with the numbers of these frames as its indices",
        ),
        Engine::Psych if !entry.indices.is_empty() && starting(sheets, text).next().is_some() => (
            "is only the start of a symbol's name, and with indices Psych needs all of it",
            "write the symbol's whole name",
        ),
        Engine::VSlice if symbol(sheets, text).is_some() => {
            ("is a symbol, not a frame label", "add \"animType\": \"symbol\"")
        }
        Engine::VSlice if label(sheets, text).is_some() => {
            ("is a frame label, not a symbol", "remove animType")
        }
        _ if symbols(sheets).any(|name| name == text) => (
            "is a symbol that the main timeline never uses",
            "in Animate, put the symbol on the main timeline, and export the atlas again",
        ),
        _ if !text.is_empty() && sheets.names.has_prefix(&sheets.regions, text) => (
            "is in a sheet that is not an Animate atlas",
            "give this animation that sheet's renderType",
        ),
        _ => return checks::no_match(entry, sheets, engine),
    };
    let message =
        format!("{} {cause}, so the game cannot play {}", quoted(text), quoted(&entry.name.text));
    Diagnostic::error(codes::CHARACTER_NO_FRAMES, span.clone(), message).help(help)
}

/// Psych takes whichever of the symbols that start alike it comes to first, in no fixed order.
fn ambiguous(sheets: &Sheets, entry: &Entry) -> Option<Diagnostic> {
    let Written { text, span } = entry.prefix.as_ref()?;
    let names = Vec::from_iter(starting(sheets, text).take(100));
    let shown = names.iter().find(|name| *name == text).or(names.first())?;
    let message = format!(
        "{} starts the names of the symbols {}, so the game may play any of them as {}",
        quoted(text),
        listed(names.iter().map(|name| quoted(name))),
        quoted(&entry.name.text)
    );
    let help = format!("end the whole name with two backslashes, as in \"{shown}\\\\\"");
    let warning = Diagnostic::warning(codes::CHARACTER_SHARED_PREFIX, span.clone(), message);
    (names.len() > 1).then(|| warning.help(help))
}

fn past_end(entry: &Entry, count: usize, holds_last: bool) -> Option<Diagnostic> {
    let index = entry.indices.iter().find(|&&index| i64::from(index) >= count as i64)?;
    let effect =
        if holds_last { "shows the last frame" } else { "starts again from the first frame" };
    let message = format!(
        "{} has no frame {index}, so the game {effect} instead",
        quoted(&entry.prefix.as_ref()?.text)
    );
    let warning =
        Diagnostic::warning(codes::CHARACTER_MISSING_INDEX, entry.indices_span.clone(), message);
    Some(warning.help(format!("use indices from 0 to {}", count - 1)))
}
