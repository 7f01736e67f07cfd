//! Prefixes that match frames, but not the ones that were meant.

use super::checks::rewrite;
use super::definition::{Character, Entry};
use super::sheets::Sheets;
use super::{guess, symbols};
use crate::formats::atlas::group;
use crate::formats::reader::Reader;
use crate::model::{Diagnostic, Fix, codes};
use crate::sorting::Sorting;
use crate::wording::{listed, quoted};
use foldhash::HashSet;

/// A frame's name without its number.
fn stem(sheets: &Sheets, index: usize) -> &str {
    group::split(&sheets.regions[index].name).0
}

/// The prefix that takes the `count` frames named `own` and no others, if there is one.
fn exact(sheets: &Sheets, own: &str, count: usize) -> Option<String> {
    [[own, "0"].concat(), own.to_owned()].into_iter().find(|prefix| {
        let frames = sheets.names.starting(&sheets.regions, prefix);
        frames.len() == count && frames.iter().all(|&at| stem(sheets, at) == own)
    })
}

/// A prefix that takes in the frames of more than one of the atlas's animations.
pub fn too_short(entry: &Entry, sheets: &Sheets, found: &[usize]) -> Option<Diagnostic> {
    let prefix = entry.prefix.as_ref()?;
    let mut seen = HashSet::default();
    let mut stems: Vec<_> =
        found.iter().map(|&at| stem(sheets, at)).filter(|&it| seen.insert(it)).collect();
    stems.order_by_key(|stem| stem.len());
    let shortest = *stems.first().filter(|_| stems.len() > 1)?;
    // Only a prefix that spells out one animation's whole name leaves no doubt which was meant.
    let is_meant = !prefix.text.is_empty()
        && shortest.trim_end_matches(group::SEPARATORS).len() <= prefix.text.len();
    let guessed = (!is_meant).then(|| guess::likeliest_prefix(&entry.name.text, &stems)).flatten();
    let (own, name) = (guessed.unwrap_or(shortest), quoted(&entry.name.text));
    let others = Vec::from_iter(stems.iter().filter(|&&it| it != own));
    let message = match prefix.text.as_str() {
        "" => format!("the prefix is empty, so the game plays every frame of the sheet as {name}"),
        text => format!(
            "the prefix {} matches {} as well as {}, so the game mixes them in {name}",
            quoted(text),
            listed(others.iter().map(|other| quoted(other))),
            quoted(own),
        ),
    };
    let corrected = exact(sheets, own, found.iter().filter(|&&at| stem(sheets, at) == own).count());
    let help = match &corrected {
        _ if prefix.text.is_empty() && guessed.is_none() => {
            ["write a prefix; the atlas has ", &listed(stems.iter().map(|it| quoted(it)))].concat()
        }
        Some(corrected) => {
            format!("write {}, which matches only {}", quoted(corrected), quoted(own))
        }
        None => {
            "list its frames as indices, or rename them so that no others start the same".into()
        }
    };
    let corrected = corrected.filter(|_| is_meant || (prefix.text.is_empty() && guessed.is_some()));
    let warning = Diagnostic::warning(codes::CHARACTER_SHARED_PREFIX, prefix.span.clone(), message);
    Some(warning.help(help).fix(|| Some(rewrite(prefix, &corrected?)?.certain_if(is_meant))))
}

/// The name that a prefix has before the frame number, if it goes on into that number.
fn before_number<'a>(entry: &Entry, sheets: &'a Sheets) -> Option<&'a str> {
    let prefix = &entry.prefix.as_ref()?.text;
    let own = stem(sheets, *sheets.names.starting(&sheets.regions, prefix).first()?);
    (own.len() < prefix.len()).then_some(own)
}

/// Reports prefixes that have so much of a frame's number that they miss the other frames.
pub fn too_long(reader: &mut Reader, character: &Character, sheets: &Sheets) {
    let (entries, mut seen) = (&character.entries, HashSet::default());
    for entry in
        entries.iter().filter(|it| it.indices.is_empty() && !symbols::is_animate(sheets, it))
    {
        let (Some(prefix), Some(own)) = (&entry.prefix, before_number(entry, sheets)) else {
            continue;
        };
        if !seen.insert(&prefix.text) {
            continue;
        }
        // Where another animation draws on the same frames, they were shared out on purpose.
        let mut others = entries.iter().filter_map(|it| it.prefix.as_ref());
        let shares = |text: &str| {
            own.starts_with(text)
                || text
                    .strip_prefix(own)
                    .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
        };
        if others.any(|other| other.text != prefix.text && shares(&other.text)) {
            continue;
        }
        let count = |prefix: &str| {
            let frames = sheets.names.starting(&sheets.regions, prefix).iter();
            frames.filter(|&&at| stem(sheets, at) == own).count()
        };
        let is_all = sheets.names.starting(&sheets.regions, own).len()
            == sheets.names.starting(&sheets.regions, &prefix.text).len();
        if is_all {
            continue;
        }
        let (taken, all) = (count(&prefix.text), count(own));
        if taken < all {
            let message = format!(
                "the prefix {} includes a frame number, so {} gets only {taken} of the {all} frames",
                quoted(&prefix.text),
                quoted(&entry.name.text)
            );
            let corrected = exact(sheets, own, all).unwrap_or_else(|| own.to_owned());
            reader.report(
                Diagnostic::warning(
                    codes::CHARACTER_NUMBER_IN_PREFIX,
                    prefix.span.clone(),
                    message,
                )
                .help(format!(
                    "write {}; to play only some frames, list them as indices",
                    quoted(&corrected)
                ))
                .fix(|| rewrite(prefix, &corrected).map(Fix::needs_confirming)),
            );
        }
    }
}

/// Indices that all find nothing, because the prefix has taken the number that they would match.
pub fn holds_number(entry: &Entry, sheets: &Sheets, found: &[Option<usize>]) -> Option<Diagnostic> {
    let prefix = entry.prefix.as_ref().filter(|_| found.iter().all(Option::is_none))?;
    let own = before_number(entry, sheets)?;
    let meant = sheets.names.by_indices(&sheets.regions, own, &entry.indices);
    meant.iter().any(Option::is_some).then(|| {
        let message = format!(
            "the indices match no frame after {}, so the game cannot play {}",
            quoted(&prefix.text),
            quoted(&entry.name.text)
        );
        let help = format!("the prefix already has the frame number in it; write {}", quoted(own));
        Diagnostic::error(codes::CHARACTER_NO_FRAMES, prefix.span.clone(), message)
            .help(help)
            .fix(|| rewrite(prefix, own).map(Fix::needs_confirming))
    })
}
