//! Warnings and notes about one definition.

use super::abilities::{self, ROTATIONS};
use super::definition::{DEFAULT_FPS, Definition};
use super::document::{Document, KEYS, Key};
use super::pattern::{DIRECTION, FRAME};
use crate::files::{Source, path};
use crate::formats::Reader;
use crate::model::{Diagnostic, Fix, Patch, codes};
use crate::wording::{did_you_mean, quoted};
use foldhash::HashSet;

/// The documented actions that are in no rotation.
const SINGLES: [&str; 7] =
    ["Standing", "Standing1", "Standing2", "Standing3", "Walking", "Falling", "Dead"];

/// The names of the documented actions, each once.
pub fn known_actions() -> impl Iterator<Item = &'static str> {
    let (mut seen, rotated) = (HashSet::default(), ROTATIONS.iter().flat_map(|(_, names)| *names));
    SINGLES.iter().chain(rotated).copied().filter(move |name| seen.insert(*name))
}

pub fn all(reader: &mut Reader, source: &Source, document: &Document, definition: &Definition) {
    unknown_fields(reader, source, document);
    unused_fields(reader, document, definition);
    values(reader, document, definition);
    keywords(reader, source, document);
    actions(reader, definition);
}

fn unknown_fields(reader: &mut Reader, source: &Source, document: &Document) {
    let words = KEYS.map(|(word, _)| word);
    for &name in &document.unknown {
        let near = did_you_mean(name, words.into_iter().filter(|word| word.len() > 2));
        let help = match near {
            _ if words.iter().any(|word| word.eq_ignore_ascii_case(name)) => {
                "make it an attribute of variant_3, or a child with a value".into()
            }
            Some(word) => format!("did you mean {}?", quoted(word)),
            None => ["the fields of variant_3 are ", &words.join(", ")].concat(),
        };
        let message = format!("{} is not a known field here, so it is ignored", quoted(name));
        reader.report(
            Diagnostic::warning(codes::WEINGINE_UNKNOWN_FIELD, source.span_of(name), message)
                .help(help),
        );
    }
}

/// Values that a later one replaces, and rates that apply to no action.
fn unused_fields(reader: &mut Reader, document: &Document, definition: &Definition) {
    let rates = definition.actions.iter().filter_map(|action| action.rate);
    let used: HashSet<_> = rates.map(|rate| rate.span.start).collect();
    let all_read = definition.actions.len()
        == document.fields().filter(|field| field.key == Key::Action).count();
    for block in &document.blocks {
        let mut later = [false; KEYS.len()];
        for field in block.fields.iter().rev() {
            let (word, span) = (KEYS[field.key as usize].0, field.span.clone());
            let is_repeated = std::mem::replace(&mut later[field.key as usize], true);
            if field.key == Key::Fps && all_read && !used.contains(&span.start) {
                let message = "this fps belongs to no action, so it is ignored";
                let help = "put each fps after its actions, or each before its actions";
                reader.report(
                    Diagnostic::warning(codes::WEINGINE_UNUSED_FPS, span, message).help(help),
                );
            } else if is_repeated && !matches!(field.key, Key::Fps | Key::Action) {
                let message =
                    format!("this block sets {} twice, and only one is used", quoted(word));
                let help = "keep one, or start another variant_3 for the actions that differ";
                reader.report(
                    Diagnostic::warning(codes::WEINGINE_DUPLICATE_FIELD, span, message).help(help),
                );
            }
        }
    }
}

fn values(reader: &mut Reader, document: &Document, definition: &Definition) {
    for field in document.fields().filter(|field| field.key == Key::Recoloration) {
        if !field.value.is_empty() && abilities::regions(&field.value).is_none() {
            let message = format!(
                "the regions of {} are not known, so it cannot be recoloured here",
                quoted(&field.value)
            );
            let note =
                Diagnostic::note(codes::WEINGINE_UNKNOWN_SCHEME, field.span.clone(), message);
            reader.report(
                note.help("a scheme's name ends in its number of regions, as in \"generic-6\""),
            );
        }
    }
    let states = |key| document.fields().any(|field| field.key == key);
    let has_centre = states(Key::Cx) && states(Key::Cy);
    if !definition.actions.is_empty() && !has_centre {
        let message = "cx or cy is not given, so the middle of the frame is used as the point that it \
             stands on";
        let note =
            Diagnostic::note(codes::WEINGINE_NO_CENTRE, document.blocks[0].span.clone(), message);
        reader.report(
            note.help("set cx and cy to the point between the feet, from the top-left corner"),
        );
    }
}

/// Patterns in which a keyword is not in capitals, or that have no `FRAME`.
fn keywords(reader: &mut Reader, source: &Source, document: &Document) {
    for field in
        document.fields().filter(|field| field.key == Key::Image && !field.value.is_empty())
    {
        if field.value.contains(FRAME) && field.value.contains(DIRECTION) {
            continue;
        }
        let written = &source.text[field.span.clone()];
        let (capitals, name) = (written.to_ascii_uppercase(), path::name(written));
        let lacking = [DIRECTION, FRAME].into_iter().filter(|word| !written.contains(word));
        let patches = lacking.filter_map(|word| {
            let at = capitals.rfind(word).filter(|&at| at >= written.len() - name.len())?;
            let start = field.span.start + at;
            Some(Patch::new(start..start + word.len(), word))
        });
        let patches: Vec<_> = patches.collect();
        let literal = path::resolve(path::folder(&source.path), &field.value);
        let span = field.span.clone();
        if !patches.is_empty() && reader.seek(&literal).is_missing() {
            let message = "DIRECTION and FRAME are replaced only when in capitals";
            let warning = Diagnostic::warning(codes::WEINGINE_KEYWORD_CASE, span, message);
            let fix = || Fix::new("Write the keywords in capitals", patches);
            reader.report(warning.help("write them in capitals").fix(fix));
        } else if !field.value.contains(FRAME) {
            let message = "the pattern has no FRAME, so every frame shows the same image";
            let note = Diagnostic::note(codes::WEINGINE_NO_FRAME_KEYWORD, span, message);
            reader.report(note.help("put FRAME where the number is in the images' names"));
        }
    }
}

fn actions(reader: &mut Reader, definition: &Definition) {
    for (name, span) in &definition.repeated {
        let message = format!("{} is already defined, so this one is ignored", quoted(name));
        let warning = Diagnostic::warning(codes::WEINGINE_DUPLICATE_ACTION, span.clone(), message);
        reader.report(warning.help("rename it or remove it"));
    }
    if let Some(first) = definition.actions.first().filter(|_| definition.standing().is_none()) {
        let message = "there is no Standing1 or Standing, so the game has nothing to show when \
                       the creature is idle or an action is missing";
        let warning = Diagnostic::warning(codes::WEINGINE_NO_STANDING, first.span.clone(), message);
        reader.report(warning.help("add an action such as \"Standing1 1 1\""));
    }
    for action in &definition.actions {
        let (name, span) = (quoted(action.name), action.span.clone());
        if action.rate.is_none() && action.count() > 1 {
            let message = format!(
                "{name} has no fps, so its speed is unknown; it plays at {DEFAULT_FPS} here"
            );
            let warning = Diagnostic::warning(codes::WEINGINE_NO_FPS, span.clone(), message);
            reader.report(warning.help("add an fps after it, in the same variant_3").fold_by(""));
        }
        if !known_actions().any(|known| action.is(known)) {
            let near = did_you_mean(action.name, known_actions())
                .filter(|near| definition.find(near).is_none());
            let message = format!(
                "{name} is not one of the game's known actions, so the game may never play it"
            );
            let note = Diagnostic::note(codes::WEINGINE_UNKNOWN_ACTION, span, message);
            reader.report(match near {
                Some(near) => note.help(format!("did you mean {}?", quoted(near))),
                None => note
                    .help("creatures use names such as Standing1, Walking and Attacking1")
                    .fold_by(""),
            });
        }
    }
}
