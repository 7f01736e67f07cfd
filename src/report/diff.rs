//! What `diff` prints.

use super::Style;
use super::excerpt::inline;
use super::github::{data, property};
use crate::diff::{Change, Differences, Problem, grouped};
use crate::wording::counted;
use annotate_snippets::renderer::{AnsiColor, Style as Ink};
use std::fmt::Write;

/// How many of the sprites that both sides lack files for are named.
const MOST_INCOMPLETE: usize = 3;

/// The changes and a summary. For [`Style::Human`], the problems are left to [`problem`].
pub fn differences(found: &Differences, style: Style, colour: bool) -> String {
    let mut text = match style {
        Style::Github => annotations(found),
        _ => changes(&found.changes, colour),
    };
    if !found.incomplete.is_empty() {
        let count = counted(found.incomplete.len(), "sprite");
        _ = writeln!(
            text,
            "Note: {count} could be compared only in part, for the same reason on both sides:"
        );
        for each in found.incomplete.iter().take(MOST_INCOMPLETE) {
            _ = writeln!(text, "  - {}", problem(each));
        }
        if found.incomplete.len() > MOST_INCOMPLETE {
            text += "  - Run with --format json to list the rest.\n";
        }
    }
    text + &summary(found)
}

/// One line, without its end.
pub fn problem(Problem { path, line, message }: &Problem) -> String {
    let line = if *line > 1 { format!(":{line}") } else { String::new() };
    inline(&format!("{path}{line}: {message}"))
}

/// Each sprite's changes under its name. Animations that changed alike share a line.
fn changes(changes: &[Change], colour: bool) -> String {
    let ink = |ink: Ink| if colour { ink } else { Ink::new() };
    let (bold, cyan) = (ink(Ink::new().bold()), ink(AnsiColor::Cyan.on_default()));
    let mut text = String::new();
    for own in changes.chunk_by(|a, b| a.sprite == b.sprite) {
        _ = writeln!(text, "{bold}{}{bold:#}", inline(&own[0].sprite));
        let keyed = own.iter().map(|it| ((&it.message, it.animation.is_some()), &it.animation));
        for ((message, is_named), names) in grouped(keyed) {
            let names = Vec::from_iter(names.into_iter().flatten().map(|name| inline(name)));
            let names = format!("{cyan}{}{cyan:#}: ", names.join(", "));
            _ = writeln!(text, "  {}{}", if is_named { &names } else { "" }, inline(message));
        }
        text.push('\n');
    }
    text
}

fn annotations(found: &Differences) -> String {
    let mut text = String::new();
    for Problem { path, line, message } in &found.problems {
        let (file, message) = (property(path), data(message));
        _ = writeln!(text, "::error file={file},line={line},title=Not compared::{message}");
    }
    // GitHub shows only the first few of a step's annotations, so each says as much as it can.
    for own in found.changes.chunk_by(|a, b| (&a.sprite, &a.animation) == (&b.sprite, &b.animation))
    {
        let Change { sprite, animation, path, line, .. } = &own[0];
        let messages = Vec::from_iter(own.iter().map(|change| &*change.message)).join("; ");
        let message = data(&format!("{}: {messages}", animation.as_ref().unwrap_or(sprite)));
        let (file, title) = (property(path), property(sprite));
        _ = writeln!(text, "::notice file={file},line={line},title={title}::{message}");
    }
    text
}

fn summary(found: &Differences) -> String {
    let files = found.changes.chunk_by(|a, b| a.sprite == b.sprite).count();
    let changes =
        format!("{} in {}", counted(found.changes.len(), "change"), counted(files, "file"));
    let problems = counted(found.problems.len(), "problem");
    match (found.changes.is_empty(), found.problems.is_empty()) {
        (true, true) => format!("No changes in {}.\n", found.extent()),
        (false, true) => format!("{changes}, out of {}.\n", found.extent()),
        (true, false) => format!("The comparison is not complete, because of {problems}.\n"),
        (false, false) => format!("{changes}. There may be more, because of {problems}.\n"),
    }
}
