//! Finds the image that an atlas file describes.

use super::Reading;
use crate::files::{Access, Files, Match, path};
use crate::formats::reader::{Reader, Sought};
use crate::model::{Diagnostic, Image, Location, Span};
use crate::wording::quoted;
use std::rc::Rc;

/// The sheet: `chosen` if given, else the image with the file's base name, else the one that
/// the file names as `written`, else the only image there is. Problems are reported at `span`.
pub fn find(
    reading: &mut Reading,
    chosen: Option<&str>,
    written: Option<&str>,
    span: Span,
) -> Image {
    let atlas = &reading.source.path;
    let sought = match chosen {
        Some(chosen) => reading.reader.seek(chosen),
        None => search(reading.reader, atlas, written),
    };
    reading.reader.measure(&sought.image);
    let at = Location { path: atlas.clone(), span };
    if let Some(problem) = reading.reader.vet(&sought, &at, "the game has nothing to draw") {
        reading.report(problem);
    } else if chosen.is_none() && !is_namesake(sought.image.path(), atlas) {
        reading.lint(|| {
            let (shown, usual) =
                (path::name(sought.image.path()), [path::stem(atlas), ".png"].concat());
            let message = format!(
                "{} is shown, but Funkin' engines look only for the image named like this file, {}",
                quoted(shown),
                quoted(&usual)
            );
            Diagnostic::note("atlas/sheet-name", at.span, message)
                .help("give the two files the same name, unless your code loads each by its own")
        });
    }
    sought.image
}

/// Whether an image with the file's base name is beside it, or may yet turn out to be.
pub fn may_be_beside(atlas: &str, files: &Files) -> bool {
    files.access() == Access::Web
        || !files.is_listed(path::folder(atlas))
        || beside(atlas, files).is_some()
}

/// Asks for the size of the usual sheet, and says whether that has yet to come. The atlas will
/// then be read again, so there is no use in parsing it now.
pub fn is_awaited(reader: &mut Reader, atlas: &str) -> bool {
    let (usual, needs) = (usual(reader, atlas), reader.need_count());
    if usual.how == Match::Exact {
        reader.measure(&usual.image);
    }
    reader.need_count() > needs
}

fn usual(reader: &mut Reader, atlas: &str) -> Sought {
    reader.seek(&[path::without_extension(atlas), ".png"].concat())
}

fn search(reader: &mut Reader, atlas: &str, written: Option<&str>) -> Sought {
    let (folder, usual) = (path::folder(atlas), usual(reader, atlas));
    let is_placed =
        |sought: &Sought| !sought.is_missing() && matches!(sought.how, Match::Exact | Match::Case);
    if is_placed(&usual) || !reader.files().is_listed(folder) {
        return usual;
    }
    if let Some(other_kind) = beside(atlas, reader.files()) {
        let sought = reader.seek(&other_kind);
        if !sought.is_missing() {
            return sought;
        }
    }
    if !usual.is_missing() && usual.how == Match::Borrowed {
        return usual;
    }
    let written = written.map(str::trim).filter(|written| !written.is_empty());
    // Exporters also write whole paths of the artist's machine, of which only the name helps.
    let relative = written.filter(|written| !written.contains(':'));
    let name = written.and_then(|written| written.rsplit(['/', '\\', ':']).next());
    for candidate in relative.into_iter().chain(name) {
        let extension = if path::is_image(candidate) { "" } else { ".png" };
        let sought = reader.seek(&(path::resolve(folder, candidate) + extension));
        if is_placed(&sought) || (!sought.is_missing() && usual.is_missing()) {
            return sought;
        }
    }
    match usual.is_missing().then(|| only_image(atlas, reader.files())).flatten() {
        Some(only) => reader.seek(&only),
        None => usual,
    }
}

/// An image of any kind in the file's folder that has its base name.
fn beside(atlas: &str, files: &Files) -> Option<Rc<str>> {
    // On the web, the known files include those that were asked for in vain.
    let known =
        if files.access() == Access::Web { &[] } else { files.in_folder(path::folder(atlas)) };
    known.iter().filter(|other| is_namesake(other, atlas) && path::is_image(other)).min().cloned()
}

/// The only image in the file's folder or among the files given, unless it is another's.
fn only_image(atlas: &str, files: &Files) -> Option<Rc<str>> {
    let only = |paths: &mut dyn Iterator<Item = &Rc<str>>| {
        let mut images = paths.filter(|path| path::is_image(path));
        images.next().cloned().filter(|_| images.next().is_none())
    };
    let near = || only(&mut files.in_folder(path::folder(atlas)).iter());
    let image = match files.access() {
        Access::Web => None,
        Access::Disk => near(),
        Access::Given => near().or_else(|| only(&mut files.paths())),
    }?;
    let owns = |other: &Rc<str>| {
        &**other != atlas && is_namesake(other, &image) && path::may_be_definition(other)
    };
    (!files.paths().any(owns)).then_some(image)
}

fn is_namesake(a: &str, b: &str) -> bool {
    let (a, b) = (path::stem(a), path::stem(b));
    a.eq_ignore_ascii_case(b) || (!a.is_ascii() && a.to_lowercase() == b.to_lowercase())
}
