//! libGDX atlases. HaxeFlixel's `fromLibGdx` reads only one page of the old seven-line records.

mod record;

use super::Format;
use super::atlas::{Atlas, AtlasReader, sheet};
use super::reader::Reader;
use crate::files::{Source, path};
use crate::model::{Diagnostic, Fix, Patch, Sprite, codes, limits};
use crate::syntax::decimal;
use crate::syntax::encoding;
use record::Record;
use std::rc::Rc;

pub const FORMAT: Format = Format {
    id: "libgdx",
    title: "libGDX atlas",
    extensions: &["atlas", "pack", "txt"],
    recognises: |source, _| recognises(source),
    read: |reader, source| {
        load(reader, source).map_or_else(Sprite::default, |it| it.sprite(reader))
    },
};

/// Whether an image's name is followed by a region's position.
fn recognises(source: &Source) -> bool {
    let mut lines = record::lines(source.text.trim_start()).take(40);
    let has_position = |line| matches!(record::field(line), Some(("xy" | "bounds", _)));
    lines.next().is_some_and(path::is_image) && lines.any(has_position)
}

/// Later pages are not shown, but they are the atlas's files all the same.
#[cfg(feature = "editor")]
fn claim_pages<'a>(reading: &mut AtlasReader, records: impl Iterator<Item = Record<'a>>) {
    for page in records.take(limits::FRAMES).filter(Record::is_page) {
        let found =
            reading.reader.seek(&path::resolve(path::folder(&reading.source.path), page.name));
        if !found.is_missing() {
            reading.reader.claim(&found.image);
        }
    }
}

/// Gives nothing past a limit.
fn load(reader: &mut Reader, source: &Source) -> Option<Rc<Atlas>> {
    let chosen = reader.options.image.as_deref();
    let reading = &mut AtlasReader::new(reader, source);
    encoding::check(reading.reader, source, None);
    check_line_ends(reading);
    let mut records = record::all(source);
    let page = records.next()?;
    let mut regions = Vec::new();
    for record in records.by_ref().take(limits::FRAMES + 1) {
        if record.is_page() {
            let message = "the game reads only an atlas's first page, so it cannot load the frames \
                           from here on, and they are not shown";
            let error = Diagnostic::error(
                codes::LIBGDX_SEVERAL_PAGES,
                source.span_of(record.name),
                message,
            );
            reading.report(error.help("pack everything on one page"));
            #[cfg(feature = "editor")]
            claim_pages(reading, std::iter::once(record).chain(records));
            break;
        }
        check(reading, &record);
        regions.extend(record.region(source));
    }
    reading.allows_frames(regions.len(), 0..0).then_some(())?;
    let span = source.span_of(page.name);
    if record::all(source).nth(1).is_none() {
        let message = "the atlas ends before its first frame, so nothing can play";
        let error = Diagnostic::error(codes::LIBGDX_NO_FRAMES, span.clone(), message);
        reading.report(
            error.help("pack it again, or if the end of the file is missing, download it again"),
        );
    }
    let sheet = sheet::find(reading, chosen, Some(page.name), span.clone(), &regions);
    Some(Atlas::new(reading, regions, sheet, span))
}

/// HaxeFlixel splits the text at line feeds only.
fn check_line_ends(reading: &mut AtlasReader) {
    let text = reading.source.text.trim_end();
    let is_lone = |&at: &usize| text.as_bytes().get(at + 1) != Some(&b'\n');
    let lone = || text.match_indices('\r').map(|(at, _)| at).filter(is_lone);
    let Some(first) = lone().next() else { return };
    let message =
        "the lines end in CR only (old Mac line endings), so the game cannot load the file";
    let patches = || lone().map(|at| Patch::new(at..at + 1, "\n")).collect();
    reading.report(
        Diagnostic::error(codes::LIBGDX_LINE_ENDS, first..first + 1, message)
            .help("save the file with LF or CRLF line endings")
            .fix(|| Fix::new("End lines with LF", patches())),
    );
}

fn check(reading: &mut AtlasReader, record: &Record) {
    let source = reading.source;
    let span = source.span_of(record.name);
    for (values, count) in record.number_lists().filter(|_| cfg!(feature = "editor")) {
        if let Some(warning) = decimal::in_list(source.span_of(values), values, count) {
            reading.lint(|| Diagnostic { fix: None, ..warning });
        }
    }
    if record.region(reading.source).is_none() {
        let message = "this frame has no usable position and size, so the game cannot draw it";
        let error = Diagnostic::error(codes::LIBGDX_BAD_FRAME, span, message);
        reading.report(error.help("give it the lines xy: X, Y and size: WIDTH, HEIGHT"));
    } else if !record.is_legacy() {
        let message = "HaxeFlixel reads only records of a name, rotate, xy, size, orig, offset \
                       and index, in that order with no blank lines, so it reads this one wrongly";
        let error = Diagnostic::error(codes::LIBGDX_NOT_LEGACY, span, message);
        reading.report(error.help("pack it again with legacyOutput turned on"));
    }
}
