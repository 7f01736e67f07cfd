//! What is said of a sheet that the game will not find.

use super::definition::Written;
use super::places::Places;
use super::search::{Found, Kind};
use crate::builtins::lowercase;
use crate::files::{Files, Match, path};
use crate::formats::reader::{Reader, misspelling_of};
use crate::model::{Diagnostic, Fix, codes};
use crate::wording::quoted;
use std::rc::Rc;

/// A sheet that is shown, though it is not at the path that the game asks for.
pub fn misplaced(
    files: &Files,
    from: &str,
    sheet: &Written,
    places: &Places,
    found: &Found,
) -> Option<Diagnostic> {
    let (span, name) = (sheet.span.clone(), quoted(&sheet.text));
    let file = quoted(files.shown(&found.source.path));
    match found.how {
        Match::Case => {
            let message = format!(
                "{name} is spelled differently in {file}, so the game will not find it on Linux \
                 and Android, where capital letters matter"
            );
            let warning = Diagnostic::warning(codes::CHARACTER_SHEET_CASE, span, message);
            Some(
                warning
                    .help("use the same capital and small letters in both")
                    .fix(|| match_case(files, from, sheet, found)),
            )
        }
        Match::Misplaced if places.is_laid_out => {
            let message = format!("{name} is not where the game will look; {file} is shown");
            let warning = Diagnostic::warning(codes::CHARACTER_MISPLACED_SHEET, span, message);
            let wanted = [&places.near[0], found.kind.ending()].concat();
            Some(warning.help(format!("move it to {}", quoted(&wanted))))
        }
        _ => None,
    }
}

/// Writes a sheet's name as it is on disk, if that is where the two differ.
fn match_case(files: &Files, from: &str, sheet: &Written, found: &Found) -> Option<Fix> {
    let name = sheet.text.rsplit(':').next()?;
    let place = found.source.path.strip_suffix(found.kind.ending())?;
    let on_disk = place.get(place.len().checked_sub(name.len())?..)?;
    // Psych has several names in one string, and Codename may have none.
    let written = files.source(from)?.text.get(sheet.span.clone())?;
    let start = sheet.span.start + written.find(name).filter(|_| !written.starts_with('<'))?;
    let title = ["Write ", &quoted(on_disk)].concat();
    (on_disk != name && lowercase(on_disk) == lowercase(name))
        .then(|| Fix::replace(title, start..start + name.len(), on_disk))
}

/// A name that ends in an extension.
pub fn extension(files: &Files, file: &str, sheet: &Written) -> Diagnostic {
    let extension = &sheet.text[path::without_extension(&sheet.text).len()..];
    let message =
        format!("the game adds the extension itself, so with {extension} it finds no sheet");
    let span = sheet.span.end.saturating_sub(extension.len())..sheet.span.end;
    let is_there =
        files.source(file).is_some_and(|it| it.text.get(span.clone()) == Some(extension));
    Diagnostic::error(codes::CHARACTER_SHEET_EXTENSION, sheet.span.clone(), message)
        .help(["remove ", extension].concat())
        .fix(|| is_there.then(|| Fix::replace("Remove the extension", span, "")))
}

/// A file that is where the atlas should be, and is something else.
pub fn not_an_atlas(files: &Files, sheet: &Written, file: &str) -> Diagnostic {
    let message =
        format!("{} is not an atlas, so the game has nothing to draw", quoted(files.shown(file)));
    Diagnostic::error(codes::CHARACTER_MISSING_SHEET, sheet.span.clone(), message)
        .help("export the sheet again with its list of frames, or correct the name")
}

/// A sheet that is nowhere to be found. `offered` are atlases of its name in other places.
pub fn absent(
    reader: &mut Reader,
    sheet: &Written,
    wanted: &str,
    kind: Kind,
    offered: &[Rc<str>],
    has_image: bool,
) -> Diagnostic {
    let message =
        format!("the sheet {} is missing, so the game has nothing to draw", quoted(&sheet.text));
    let renamed =
        cfg!(feature = "editor").then(|| better_name(reader, sheet, wanted, kind)).flatten();
    let files = reader.files();
    let beside = files.in_folder(path::folder(wanted)).iter();
    let atlases = beside.filter(|it| path::has_extension(it, "xml")).map(|it| path::stem(it));
    let (stem, file) = (path::stem(wanted), quoted(files.shown(wanted)));
    let help = match (renamed, misspelling_of(stem, atlases.filter(|&other| other != stem))) {
        (Some(help), _) => help,
        _ if !offered.is_empty() => reader.about_namesakes(wanted, offered),
        _ if has_image => format!("add {file}, which lists the frames in its PNG"),
        (_, Some(near)) => format!("did you mean {}?", quoted(near)),
        _ if kind == Kind::Animate => format!("add {file} with its spritemaps"),
        _ => format!("add {file} with its PNG, or correct the name"),
    };
    Diagnostic::error(codes::CHARACTER_MISSING_SHEET, sheet.span.clone(), message).help(help)
}

/// The error for a missing sheet, with the right help if the game has one of its name. There is
/// none in a check of a mod, which may rely on the game's files.
#[cfg(feature = "editor")]
pub fn unless_stock(
    reader: &mut Reader,
    sheet: &Written,
    places: &Places,
    error: Diagnostic,
) -> Option<Diagnostic> {
    use crate::formats::references::{ASSETS_HELP, is_left_to_game};
    if !places.is_stock() {
        return Some(error);
    }
    let file = reader.path.clone();
    if places.is_in_mod() && is_left_to_game(reader, &places.in_mod, &file, sheet.span.clone()) {
        return None;
    }
    let own = error.help.clone().unwrap_or_default();
    Some(error.help(format!("{own}. To use the game's own sheet of this name, {ASSETS_HELP}")))
}

/// Advice for a name that has one part too many.
fn better_name(reader: &mut Reader, sheet: &Written, wanted: &str, kind: Kind) -> Option<String> {
    let place = wanted.strip_suffix(kind.ending())?;
    let mut has_atlas = |place: &str, kinds: &[Kind]| {
        kinds.iter().any(|kind| reader.find_in_place(&[place, kind.ending()].concat()).is_some())
    };
    if path::is_generic(place) && has_atlas(path::folder(place), &[Kind::Animate]) {
        let folder = quoted(path::folder(&sheet.text));
        return Some(format!("an Animate atlas uses the name of its folder, so write {folder}"));
    }
    let (first, rest) = sheet.text.split_once('/')?;
    let above = place.strip_suffix(&*sheet.text)?;
    let shorter = [above, rest].concat();
    (path::is_called(above.trim_end_matches('/'), first) && has_atlas(&shorter, &Kind::ALL)).then(
        || format!("the game adds \"{first}/\" itself, so remove it and write {}", quoted(rest)),
    )
}
