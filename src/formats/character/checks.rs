//! What is wrong between a character file and its atlases.

use super::definition::{Character, Engine, Entry, Written};
use super::search::Kind;
use super::sheets::{Art, Sheets};
use crate::files::path;
use crate::formats::atlas::{group, varying_box};
use crate::formats::reader::Reader;
use crate::model::{Diagnostic, Fix, Span, codes};
use crate::sorting::Sorting;
use crate::wording::{did_you_mean, listed, quoted};

/// An animation without its `key`.
pub fn unnamed(span: Span, key: &str) -> Diagnostic {
    let message = format!("this animation has no {key}, so the game can never play it");
    Diagnostic::error(codes::CHARACTER_UNNAMED, span, message)
        .help(format!("give it a {key}, such as idle"))
}

/// A Psych animation without `fps`.
pub fn no_rate(entry: &Entry) -> Diagnostic {
    let message = format!(
        "fps is missing, so {} may freeze this animation; it is shown at 24",
        Engine::Psych.release()
    );
    Diagnostic::warning(
        codes::CHARACTER_MISSING_FIELD,
        entry.span.start..entry.span.start + 1,
        message,
    )
    .help("add \"fps\"")
}

/// An animation that a later one of its name replaces.
pub fn replaced(entry: &Entry, line: usize) -> Diagnostic {
    let name = quoted(&entry.name.text);
    let message = format!("{name} is defined again on line {line}, so the game ignores this one");
    Diagnostic::warning(codes::CHARACTER_DUPLICATE_NAME, entry.name.span.clone(), message)
        .help("remove or rename one of them")
}

/// V-Slice loads only the kind of atlas that it is told of.
pub fn render_type(reader: &mut Reader, character: &Character, found: Kind) {
    let Some((_, span)) = character.kind.as_ref().filter(|(kind, _)| *kind != found) else {
        return;
    };
    let proper = match (found, character.sheets.len()) {
        (Kind::Animate, 1) => "animateatlas",
        (Kind::Animate, _) => "multianimateatlas",
        (Kind::Packer, _) => "packer",
        (_, 1) => "sparrow",
        _ => "multisparrow",
    };
    let message = format!("this sheet needs renderType {proper}, so the game will not find it");
    let write = || Fix::replace(["Write ", proper].concat(), span.clone(), proper);
    reader.report(
        Diagnostic::error(codes::VSLICE_RENDER_TYPE, span.clone(), message)
            .help(["set renderType to ", proper].concat())
            .fix(|| (!span.is_empty()).then(write)),
    );
}

/// An animation whose prefix finds nothing.
pub fn no_match(entry: &Entry, sheets: &Sheets, engine: Engine) -> Diagnostic {
    let name = quoted(&entry.name.text);
    let Some(prefix) = &entry.prefix else {
        let message = format!("{name} has no prefix or indices, so the game cannot play it");
        return Diagnostic::error(codes::CHARACTER_NO_FRAMES, entry.name.span.clone(), message)
            .help("give it the prefix of its frames in the atlas");
    };
    let files = listed(sheets.paths.iter().map(|file| quoted(path::name(file))));
    let cause = match sheets.libraries.is_empty() {
        true => format!("no frame in {files} starts with"),
        false => format!("no symbol or label in {files} is called"),
    };
    let message = format!("{cause} {}, so the game cannot play {name}", quoted(&prefix.text));
    let error = Diagnostic::error(codes::CHARACTER_NO_FRAMES, prefix.span.clone(), message);
    if !cfg!(feature = "editor") {
        return error;
    }
    let mut known: Vec<&str> = sheets.names.stems(&sheets.regions).take(1000).collect();
    known.extend(super::symbols::names(sheets, engine));
    known.dedup();
    known.truncate(1000);
    let corrected = corrected(&prefix.text, &known, sheets.libraries.is_empty());
    let stem = group::split(&prefix.text).0;
    let help = match corrected.as_deref().or_else(|| did_you_mean(stem, known.iter().copied())) {
        Some(near) => format!("did you mean {}?", quoted(near)),
        None if known.is_empty() => "fix the atlas first".into(),
        None => ["the atlas has ", &listed(known.iter().map(|it| quoted(it)))].concat(),
    };
    error.help(help).fix(|| rewrite(prefix, &corrected?))
}

/// The one spelling in the atlas that differs from `prefix` only by case or surrounding spaces.
fn corrected(prefix: &str, known: &[&str], may_go_on: bool) -> Option<String> {
    let (stem, digits) = if may_go_on { group::split(prefix.trim()) } else { (prefix.trim(), "") };
    let is_partial = may_go_on && digits.is_empty();
    let starts =
        known.iter().filter_map(|it| if is_partial { it.get(..stem.len()) } else { Some(it) });
    let mut same = starts.filter(|start| start.eq_ignore_ascii_case(stem));
    let first = same.next()?;
    let meant = [first, digits].concat();
    (same.all(|other| other == first) && meant != prefix && !meant.is_empty()).then_some(meant)
}

/// A fix that writes `text` as the prefix, if that needs no escapes in JSON or XML.
pub fn rewrite(prefix: &Written, text: &str) -> Option<Fix> {
    let is_plain = !text.contains(|c: char| c.is_control() || "\"'\\&<>".contains(c));
    is_plain.then(|| Fix::replace(["Write ", &quoted(text)].concat(), prefix.span.clone(), text))
}

/// An animation that is drawn flipped, and whose frames have boxes of different sizes.
pub fn jitter(character: &Character, entry: &Entry, art: &Art) -> Option<Diagnostic> {
    let Art::Regions(frames) = art else { return None };
    let is_flipped =
        character.flip ^ character.stands_as_player ^ character.is_mirrored() ^ entry.flip[0];
    let (atlas, _) = frames.first().filter(|_| is_flipped)?;
    let own = frames.iter().filter(|(other, _)| other.path == atlas.path);
    let note = varying_box(&entry.name.text, own.map(|(_, at)| &atlas.regions[*at]))?;
    Some(note.in_file(&atlas.path).fold_by(""))
}

/// Reports the indices for which nothing was `found`.
pub fn indices(reader: &mut Reader, entry: &Entry, found: &[Option<usize>]) {
    let missed = entry.indices.iter().zip(found).filter(|(_, found)| found.is_none());
    let mut missed: Vec<_> = missed.map(|(&index, _)| index).collect();
    if missed.is_empty() {
        return;
    }
    let is_all = missed.len() == found.len();
    // The game's own Girlfriend lists a frame too many, and skipping it does not show.
    let is_harmless = 5 * missed.len() <= found.len();
    missed.order();
    missed.dedup();
    let source = entry.prefix.as_ref().map_or("the atlas".into(), |prefix| quoted(&prefix.text));
    let (noun, them) = if missed.len() == 1 { ("frame", "it") } else { ("frames", "them") };
    let cause = format!("{source} has no {noun} {}", listed(missed.iter().map(i32::to_string)));
    let (span, name) = (entry.indices_span.clone(), quoted(&entry.name.text));
    let help = "an index is the number that follows the prefix in a frame's name; in an Animate \
                atlas, or without a prefix, it is a position from 0";
    if is_all {
        let message = format!("{cause}, so the game cannot play {name}");
        reader.report(Diagnostic::error(codes::CHARACTER_NO_FRAMES, span, message).help(help));
    } else {
        let message = format!("{cause}, so the game leaves {them} out of {name}");
        let problem = if is_harmless { Diagnostic::note } else { Diagnostic::warning };
        reader.lint(|| problem(codes::CHARACTER_MISSING_INDEX, span, message).help(help));
    }
}

/// Checks the names that the game will ask for.
pub fn names(reader: &mut Reader, character: &Character) {
    let has = |name: &str| character.entries.iter().any(|entry| entry.name.text == name);
    let start = character.list.start..(character.list.start + 1).min(character.list.end);
    // A character for the game-over screen never idles.
    if !(has("idle")
        || super::routine::dances(character.engine, has) != ["idle"]
        || has("firstDeath"))
    {
        let message = "there is no idle, and no pair of danceLeft and danceRight, so the \
                       character stays in its last pose between notes";
        let span = character.entries.first().map_or(start, |first| first.name.span.clone());
        // One that never sings, such as Pico on the speakers, is moved by the game's code.
        let is_scripted = !character.entries.is_empty()
            && !character.entries.iter().any(|it| it.name.text.starts_with("sing"));
        let problem = if is_scripted { Diagnostic::note } else { Diagnostic::warning };
        reader.report(
            problem(codes::CHARACTER_NO_IDLE, span, message)
                .help("name an animation idle, in small letters"),
        );
    }
    let poses = super::routine::DIRECTIONS.map(|pose| [pose.to_owned(), [pose, "miss"].concat()]);
    let asked =
        poses.iter().flatten().map(String::as_str).chain(["idle", "danceLeft", "danceRight"]);
    for proper in asked.filter(|proper| !has(proper)) {
        let mut names = character.entries.iter().map(|entry| &entry.name);
        if let Some(name) = names.find(|name| name.text.trim().eq_ignore_ascii_case(proper)) {
            let message =
                format!("the game asks for {proper}, so it never plays {}", quoted(&name.text));
            reader.report(
                Diagnostic::warning(codes::CHARACTER_MISSPELT_NAME, name.span.clone(), message)
                    .help(["write ", proper].concat())
                    .fix(|| rewrite(name, proper)),
            );
        }
    }
    let nexts = character.entries.iter().filter_map(|entry| entry.next.as_ref());
    for name in character.start.iter().chain(nexts).filter(|name| !has(&name.text)) {
        let message =
            format!("there is no animation {}, so the game cannot play it", quoted(&name.text));
        let warning =
            Diagnostic::warning(codes::CHARACTER_UNKNOWN_ANIMATION, name.span.clone(), message);
        reader.report(warning.help("name one of this file's animations"));
    }
}
