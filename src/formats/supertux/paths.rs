//! Finds the files that a sprite names, as the game would.

use super::reading::{STOPS, SpriteReader};
use super::values::Spanned;
use crate::builtins::lowercase;
use crate::files::{Match, Source, path};
use crate::formats::reader::Sought;
use crate::model::{Diagnostic, Fix, Image, Location, codes};
use crate::wording::quoted;
use std::rc::Rc;

/// The image that a path means, which may be missing. What is wrong with it is reported.
pub fn image(reading: &mut SpriteReader, written: &Spanned<String>) -> Image {
    let sought = seek(reading, written);
    let at = Location { path: reading.source.path.clone(), span: written.span.clone() };
    #[cfg(feature = "editor")]
    if sought.is_missing()
        && crate::formats::references::is_game_image(
            reading.reader,
            &sought.wanted,
            &at.path,
            at.span.clone(),
        )
    {
        reading.reader.claim(&sought.image);
        return sought.image;
    }
    reading.reader.measure_later(&sought.image);
    if let Some(problem) = reading.reader.validate(&sought, &at, "the game draws a placeholder") {
        #[cfg(feature = "editor")]
        let problem = match sought.is_missing() && !reading.reader.has_reported(problem.code) {
            true => match crate::formats::references::about_moved(reading.reader, &sought.wanted) {
                Some(help) => problem.help(help),
                None => problem,
            },
            false => problem,
        };
        let corrected = || recased(reading.text(&written.span), sought.image.path());
        let fix = || Some(Fix::replace("Match the file's name", at.span, corrected()?));
        let problem = problem.fix(|| (sought.how == Match::Case).then(fix).flatten());
        reading.report(problem);
    }
    sought.image
}

/// The text of the `.surface` file that a path means.
pub fn surface(reading: &mut SpriteReader, written: &Spanned<String>) -> Option<Rc<Source>> {
    let (name, span) = (&written.value, &written.span);
    // Unlike an image's, this path reaches the file system untidied, in both releases.
    if name.contains('\\') || name.split('/').any(|step| matches!(step, "." | "..")) {
        let message = format!("a .surface path cannot have \".\", \"..\" or a backslash, {STOPS}");
        let tidy = path::resolve("", name);
        let certain = !tidy.starts_with("..") && !tidy.contains(['"', '\n', '\t']);
        let fix = || Fix::replace("Correct the path", span.clone(), ["\"", &tidy, "\""].concat());
        reading.report(
            Diagnostic::error(codes::SUPERTUX_SURFACE_PATH, span.clone(), message)
                .help("keep the file beside the sprite or below it, or write (surfaces …) here")
                .fix(|| certain.then(fix)),
        );
    } else if name.starts_with("images/") {
        reading.lint(|| {
            let message = "if this sprite is directly in the data folder, the game cannot open a \
                           .surface file from it";
            Diagnostic::warning(codes::SUPERTUX_SURFACE_FROM_ROOT, span.clone(), message)
                .help("move the sprite into the images folder")
        });
    }
    let wanted = resolve(reading, written);
    match reading.reader.find(&wanted) {
        None => {
            let message = format!("{} is missing, {STOPS}", quoted(path::name(&wanted)));
            let error = Diagnostic::error(codes::SUPERTUX_SURFACE_MISSING, span.clone(), message);
            let namesakes = reading.reader.files().namesakes(&wanted, &reading.reader.path);
            reading.reader.offer(&wanted, &namesakes);
            reading.reader.lacks(&wanted);
            reading
                .report(error.help(format!("add it as {}, or correct the name", quoted(&wanted))));
        }
        Some((found, Match::Case | Match::Misplaced)) => reading.lint(|| {
            let (wanted, found) = (quoted(&wanted), quoted(&found));
            let message = format!("the game looks for {wanted}, but the file is {found}");
            Diagnostic::warning(codes::SUPERTUX_SURFACE_NAME, span.clone(), message)
                .help("make the two the same, with the same capital and small letters")
        }),
        Some(_) => {}
    }
    reading.reader.text(&wanted)
}

fn seek(reading: &mut SpriteReader, written: &Spanned<String>) -> Sought {
    let wanted = resolve(reading, written);
    let sought = reading.reader.seek(&wanted);
    if sought.how == Match::Exact && !sought.is_missing() {
        return sought;
    }
    // 0.7 tries this name next. A stand-in for the first name counts for less than the file itself.
    if let Some(stem) = wanted.strip_suffix(".png") {
        let retired = reading.reader.seek(&[stem, ".deprecated.png"].concat());
        if !retired.is_missing() && (sought.is_missing() || retired.how == Match::Exact) {
            if retired.image.size().is_some() {
                reading.lint(|| deprecated(written, &retired));
            }
            return retired;
        }
    }
    with_slashes(reading, written).unwrap_or(sought)
}

fn deprecated(written: &Spanned<String>, found: &Sought) -> Diagnostic {
    let (old, new) = (quoted(path::name(&written.value)), quoted(path::name(&found.wanted)));
    let message = format!("{old} is no longer in the game; SuperTux 0.7 draws {new} in its place");
    Diagnostic::note(codes::SUPERTUX_DEPRECATED_IMAGE, written.span.clone(), message)
        .help("a later release may remove it, so keep a copy with your sprite")
        .fold_by("")
}

/// The image meant by a Windows path, whose single backslashes the game takes for escapes.
fn with_slashes(reading: &mut SpriteReader, written: &Spanned<String>) -> Option<Sought> {
    let (raw, span) = (reading.text(&written.span), &written.span);
    let slashed = raw.replace("\\\\", "/");
    if !slashed.contains('\\') || slashed.contains("\\\"") {
        return None;
    }
    let slashed = slashed.replace('\\', "/");
    let folder = path::folder(&reading.source.path);
    let sought = reading.reader.seek(&path::resolve(folder, slashed.trim_matches('"')));
    let message = format!(
        "a single backslash has a special meaning here, so the game looks for {} and draws a \
         placeholder",
        quoted(&written.value.replace(['\n', '\t'], " "))
    );
    reading.report(
        Diagnostic::error(codes::SUPERTUX_BACKSLASH, span.clone(), message)
            .help("separate folders with /")
            .fix(|| Fix::replace("Use forward slashes", span.clone(), slashed))
            .fold_by(""),
    );
    Some(sought)
}

/// Where a path leads from the file that names it.
fn resolve(reading: &mut SpriteReader, written: &Spanned<String>) -> String {
    let (name, span) = (&written.value, &written.span);
    let folder = path::folder(&reading.source.path);
    let wanted = path::resolve(folder, name);
    if name.starts_with('/') {
        reading.lint(|| {
            let message =
                "the game ignores a / at the start of a path, and starts from this file's folder";
            Diagnostic::warning(codes::SUPERTUX_LEADING_SLASH, span.clone(), message)
                .help("write the path from this file's folder, with .. to go up")
        });
    }
    if cfg!(feature = "editor") && name.contains("..") && leaves_data_root(reading, name) {
        let message =
            "this path leaves the add-on or the game's data folder, which the game cannot do";
        let warning = Diagnostic::warning(codes::SUPERTUX_ABOVE_DATA_ROOT, span.clone(), message);
        reading.report(warning.help("move the file into your add-on or the game's data folder"));
    }
    wanted
}

/// Whether a path climbs above the root that the game gives an add-on and its own data.
fn leaves_data_root(reading: &mut SpriteReader, name: &str) -> bool {
    let ups = path::resolve("", name).split('/').take_while(|&step| step == "..").count();
    let above = Vec::from_iter(path::folders_above(&reading.source.path));
    let is_top = |it: &&str| ["images", "levels", "custom"].contains(&path::name(it));
    let zip = above.iter().position(|it| path::has_extension(path::without_copy_mark(it), "zip"));
    let Some(depth) = zip.or_else(|| Some(above.iter().rposition(is_top)? + 1)) else {
        return false;
    };
    if ups <= depth {
        return false;
    }
    // The add-on's top may be higher than its folders' names suggest. Its .nfo file is there.
    let mut folder = path::resolve(path::folder(&reading.source.path), &"../".repeat(depth));
    for depth in depth..=zip.unwrap_or(ups.min(above.len() + 2)) {
        let files = reading.reader.list(&folder);
        if let Some(info) = files.iter().find(|it| path::has_extension(it, "nfo")) {
            let is_nested = reading.reader.peek(info).is_some_and(|it| has_format(&it.text));
            return ups > depth + if is_nested { 2 } else { 0 };
        }
        folder = path::resolve(&folder, "..");
    }
    true
}

/// Whether an .nfo file has a `format` other than 0, which puts the add-on in `custom/ID`.
fn has_format(info: &str) -> bool {
    let value = info.split_once("(format").and_then(|(_, rest)| rest.split_once(')'));
    value.is_some_and(|(number, _)| number.trim().parse::<i32>().is_ok_and(|it| it != 0))
}

/// A quoted path, with its steps in the letter case of the file that was found.
fn recased(raw: &str, found: &str) -> Option<String> {
    let written = raw.strip_prefix('"')?.strip_suffix('"')?;
    let mut steps: Vec<&str> = written.split('/').collect();
    for (step, real) in steps.iter_mut().rev().zip(found.rsplit('/')) {
        if lowercase(step) == lowercase(real) {
            *step = real;
        }
    }
    let corrected = steps.join("/");
    (corrected != written).then(|| ["\"", &corrected, "\""].concat())
}
