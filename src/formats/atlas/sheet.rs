//! Finds the image that an atlas file describes.

use super::{AtlasReader, Region};
use crate::builtins::lowercase;
use crate::files::{Access, Files, Match, path};
use crate::formats::reader::{Reader, Sought};
use crate::model::{Diagnostic, Fix, Image, ImageState, Location, Span, codes};
use crate::wording::quoted;
use std::rc::Rc;

/// The sheet: `chosen` if given, else the image with the file's base name, else the one that
/// the file names as `written`, else the only image there is, if the `regions` fit that. In a
/// Funkin' mod, the last two are only offered. Problems are reported at `span`.
pub fn find<'r>(
    reading: &mut AtlasReader,
    chosen: Option<&str>,
    written: Option<&str>,
    span: Span,
    regions: impl IntoIterator<Item = &'r Region>,
) -> Image {
    let atlas = &reading.source.path;
    let sought = match chosen {
        Some(chosen) => reading.reader.seek(chosen),
        None => search(reading.reader, atlas, written, || extent(regions)),
    };
    reading.reader.measure(&sought.image);
    let at = Location { path: atlas.clone(), span };
    if let Some(problem) = reading.reader.validate(&sought, &at, "the game has nothing to draw") {
        reading.report(problem);
    } else if cfg!(feature = "editor")
        && let Some(error) = undecodable(reading.reader, &sought.image, &at)
    {
        reading.report(error);
    } else if chosen.is_none() && !is_namesake(sought.image.path(), atlas) {
        reading.lint(|| {
            let (shown, usual) =
                (path::name(sought.image.path()), [path::stem(atlas), ".png"].concat());
            let message = format!(
                "{} is shown, but Funkin' engines look only for the image named like this file, {}",
                quoted(shown),
                quoted(&usual)
            );
            Diagnostic::note(codes::ATLAS_SHEET_NAME, at.span, message)
                .help("give the two files the same name, unless your code loads each one by name")
        });
    } else if cfg!(feature = "editor")
        && let Some(note) = written
            .filter(|_| chosen.is_none())
            .and_then(|written| stale_name(reading, written, &sought.image, at.span))
    {
        reading.report(note);
    }
    sought.image
}

/// An image that browsers show and Lime, which loads a desktop game's images, does not.
fn undecodable(reader: &mut Reader, image: &Image, at: &Location) -> Option<Diagnostic> {
    let format = image.unusual_format()?;
    // Outside a mod, an atlas that says it has a WebP may be for an engine that reads one.
    if !path::has_extension(image.path(), "png") && !reader.is_in_funkin_mod(&at.path) {
        return None;
    }
    let message = format!(
        "{} is really a {format} image, so the desktop game cannot load it; it reads only PNG and \
         JPEG",
        quoted(path::name(image.path()))
    );
    let error = Diagnostic::error(codes::IMAGE_WRONG_FORMAT, at.span.clone(), message);
    Some(error.help("open it in an image editor and export it as a PNG; renaming it is not enough"))
}

/// The file names another image than the one beside it. No Funkin' engine reads that name.
fn stale_name(
    reading: &mut AtlasReader,
    written: &str,
    sheet: &Image,
    span: Span,
) -> Option<Diagnostic> {
    let (source, name) = (reading.source, path::name(sheet.path()));
    let named = written.trim().rsplit(['/', '\\', ':']).next()?;
    let is_same = is_namesake(named, name) || named.eq_ignore_ascii_case(path::stem(name));
    if named.is_empty() || is_same || reading.is_in_funkin_mod() {
        return None;
    }
    let message = format!(
        "this names {}, but the sheet is {}; HaxeFlixel ignores the name here, but other programs \
         follow it",
        quoted(named),
        quoted(name)
    );
    let is_plain = source.text[span.clone()] == *written
        && !name.contains(|c: char| c.is_control() || "\"'\\&<>".contains(c));
    let write = || Fix::replace(["Write ", &quoted(name)].concat(), span.clone(), name);
    let note = Diagnostic::note(codes::ATLAS_OLD_IMAGE_NAME, span.clone(), message);
    Some(
        note.help(["write ", &quoted(name)].concat())
            .fix(|| is_plain.then(|| write().needs_confirming())),
    )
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

fn search(
    reader: &mut Reader,
    atlas: &str,
    written: Option<&str>,
    extent: impl FnOnce() -> [f64; 2],
) -> Sought {
    let (folder, usual) = (path::folder(atlas), usual(reader, atlas));
    if is_placed(&usual) || !reader.files().is_listed(folder) {
        return usual;
    }
    if let Some(other_kind) = beside(atlas, reader.files()) {
        let sought = reader.seek(&other_kind);
        if !sought.is_missing() {
            return sought;
        }
    }
    let is_web = reader.files().access() == Access::Web;
    let is_accepted = !is_web && reader.files().accepted(&usual.wanted).is_some();
    if is_accepted || (!usual.is_missing() && usual.how == Match::Borrowed) {
        return usual;
    }
    let named = as_written(reader, folder, written, usual.is_missing());
    if is_web {
        return named.unwrap_or(usual);
    }
    let is_named = named.is_some();
    let only = || only_image(atlas, reader.files()).filter(|_| usual.is_missing());
    let Some(other) = named.map(|it| it.image.path().clone()).or_else(only) else { return usual };
    let needs = reader.need_count();
    // A spritemap is the one kind of atlas whose image the engines load by the name written in it.
    let is_funkin =
        !(is_named && path::stem(atlas).starts_with("spritemap")) && reader.is_in_funkin_mod(atlas);
    let other = reader.seek(&other);
    let is_likely = is_named || fits(reader, &other.image, atlas, written, extent());
    if is_likely && !is_funkin && reader.need_count() == needs {
        return other;
    } else if is_likely && usual.is_missing() {
        reader.offer(&usual.wanted, &[other.image.path().clone()]);
    }
    usual
}

fn is_placed(sought: &Sought) -> bool {
    !sought.is_missing() && matches!(sought.how, Match::Exact | Match::Case)
}

/// The image that the file names. Unless `anywhere`, it must be at that path.
fn as_written(
    reader: &mut Reader,
    folder: &str,
    written: Option<&str>,
    anywhere: bool,
) -> Option<Sought> {
    let written = written.map(str::trim).filter(|written| !written.is_empty())?;
    // Exporters also write whole paths of the artist's machine, of which only the name helps.
    let relative = Some(written).filter(|written| !written.contains(':'));
    relative.into_iter().chain(written.rsplit(['/', '\\', ':']).next()).find_map(|candidate| {
        let extension = if path::is_image(candidate) { "" } else { ".png" };
        let sought = reader.seek(&(path::resolve(folder, candidate) + extension));
        (is_placed(&sought) || (anywhere && !sought.is_missing())).then_some(sought)
    })
}

/// How far right and down the regions reach.
fn extent<'r>(regions: impl IntoIterator<Item = &'r Region>) -> [f64; 2] {
    let rects = regions.into_iter().map(|region| region.rect).filter(|rect| rect.has_area());
    rects.fold([0.0; 2], |[w, h], rect| [rect.right().max(w), rect.bottom().max(h)])
}

/// Whether an image of another name can be the sheet: it holds every region, and either it is
/// named as a copy of the sheet would be, or the regions reach halfway across it and down it.
fn fits(
    reader: &mut Reader,
    image: &Image,
    atlas: &str,
    written: Option<&str>,
    extent: [f64; 2],
) -> bool {
    /// Exporters round a frame's edge past the sheet's by this much.
    const SLACK: f64 = 2.0;
    reader.measure(image);
    let ImageState::Measured(size) = image.state() else { return false };
    let own = lowercase(path::stem(image.path()));
    let is_copy_of = |name: &str| {
        let rest = own.strip_prefix(&lowercase(path::without_copy_mark(path::stem(name))));
        rest.is_some_and(|it| it.replace("copy", "").chars().all(|c| !c.is_alphabetic()))
    };
    let is_copy = is_copy_of(atlas) || written.is_some_and(is_copy_of);
    size.map(f64::from)
        .iter()
        .zip(extent)
        .all(|(&side, reach)| reach <= side + SLACK && (is_copy || 2.0 * reach >= side))
}

/// An image of any kind in the file's folder that has its base name.
fn beside(atlas: &str, files: &Files) -> Option<Rc<str>> {
    let known =
        if files.access() == Access::Web { &[] } else { files.in_folder(path::folder(atlas)) };
    known.iter().filter(|other| is_namesake(other, atlas) && path::is_image(other)).min().cloned()
}

/// The only image in the file's folder, or else among the loose files, that is no other atlas's.
/// One that is named as a copy of the sheet, such as `bf (1).png`, need not be alone.
fn only_image(atlas: &str, files: &Files) -> Option<Rc<str>> {
    let only = |paths: &mut dyn Iterator<Item = &Rc<str>>| {
        let mut images = paths.filter(|it| path::is_image(it) && files.has(it));
        images.next().cloned().filter(|it| images.next().is_none() && !files.has_own_atlas(it))
    };
    let is_copy = |it: &&Rc<str>| {
        path::without_copy_mark(path::stem(it))
            .eq_ignore_ascii_case(path::without_copy_mark(path::stem(atlas)))
    };
    let near = || files.in_folder(path::folder(atlas)).iter();
    let loose = || files.loose_files();
    only(&mut near().filter(is_copy)).or_else(|| only(&mut near())).or_else(|| {
        (files.access() == Access::Given)
            .then(|| only(&mut loose().filter(is_copy)).or_else(|| only(&mut files.paths())))?
    })
}

fn is_namesake(a: &str, b: &str) -> bool {
    let (a, b) = (path::stem(a), path::stem(b));
    a.eq_ignore_ascii_case(b) || (!a.is_ascii() && lowercase(a) == lowercase(b))
}
