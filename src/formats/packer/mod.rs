//! Sprite Sheet Packer atlases, as HaxeFlixel's `fromSpriteSheetPacker` reads them.

mod line;

use super::Format;
use super::atlas::{Atlas, AtlasReader, sheet};
use super::reader::Reader;
use crate::files::{Encoding, Files, Source, path};
use crate::model::{Diagnostic, Fix, Sprite, codes, limits};
use crate::syntax::encoding;
use std::rc::Rc;

pub const FORMAT: Format =
    Format { id: "packer", title: "Packer atlas", extensions: &["txt"], recognises, read };

/// Whether at least half of the first lines are frames. Beside its image, a file needs only
/// one, or lines that are nearly frames. Elsewhere, `sky = 0,0,255,255` is some other list.
fn recognises(source: &Source, files: &Files) -> bool {
    let lines = source.text.split(['\r', '\n']).filter(|line| !line.trim().is_empty());
    let lines: Vec<_> = lines.take(20).collect();
    let with = |commas, wanted: fn(usize) -> bool| {
        lines.iter().filter(|line| wanted(line::count_numbers(line, commas))).count()
    };
    let is_most = |count| count > 0 && 2 * count >= lines.len();
    is_most(with(false, |count| count == 4))
        || ((with(true, |count| count == 4) > 0 || is_most(with(true, |count| count >= 3)))
            && path::has_extension(&source.path, "txt")
            && sheet::may_be_beside(&source.path, files))
}

fn read(reader: &mut Reader, source: &Source) -> Sprite {
    let image = reader.options.image.as_deref();
    if image.is_none() && sheet::is_awaited(reader, &source.path) {
        return Sprite::default();
    }
    // On disk, whether an image is beside it is known only once its folder has been listed.
    reader.list(path::folder(&source.path));
    let Some(atlas) = load(reader, source, image) else { return Sprite::default() };
    // Without a sheet, it may be any list of four numbers, such as colours.
    Sprite { is_doubtful: !atlas.sheet.is_drawable(), ..atlas.sprite(reader) }
}

/// Reads any file as a Packer atlas, and reports its problems in it. `image` overrides the
/// search for its sheet. Gives nothing past a limit.
pub fn load(reader: &mut Reader, source: &Source, image: Option<&str>) -> Option<Rc<Atlas>> {
    let reading = &mut AtlasReader::new(reader, source);
    let body = source.text.trim_ascii();
    let lines = || body.split_inclusive('\n').flat_map(split_at_returns);
    let (count, last) =
        lines().take(limits::FRAMES + 1).fold((0, body), |(count, _), line| (count + 1, line));
    if !reading.allows_frames(count, source.span_of(last.trim_ascii())) {
        return None;
    }
    encoding::check(reading.reader, source, None);
    if source.encoding() == Encoding::Utf8Bom {
        reading.lint(|| {
            let message = "the file starts with a byte-order mark, which the game may read as \
                           part of the first name, so it may leave that frame out";
            Diagnostic::warning(codes::PACKER_BOM, 0..0, message)
                .help("save it as UTF-8 without a BOM")
                .fix(Fix::plain_utf8)
        });
    }
    let mut regions = Vec::with_capacity(count);
    for whole in lines() {
        let (span, text) = (source.span_of(whole), whole.trim_ascii());
        if text.is_empty() {
            let message = "there is a blank line between frames, so the game cannot load the file";
            let error = Diagnostic::error(codes::PACKER_BLANK_LINE, span.clone(), message);
            reading.report(
                error.help("remove it").fix(|| Fix::replace("Remove the blank line", span, "")),
            );
            continue;
        }
        if whole.ends_with('\r') {
            let end = span.end - 1..span.end;
            let message = "this line ends in CR only (an old Mac line ending), so the game misses the \
                 frame after it";
            let error = Diagnostic::error(codes::PACKER_LINE_ENDING, end.clone(), message);
            let error = error.help("save the file with LF or CRLF line endings");
            reading.report(error.fix(|| Fix::replace("End lines with LF", end, "\n")));
        }
        regions.extend(line::read(reading, text));
    }
    if body.is_empty() {
        let message = "the file is empty, so the game cannot load it";
        reading.report(Diagnostic::error(codes::PACKER_BAD_LINE, 0..0, message).help(line::SHAPE));
    }
    let sheet = sheet::find(reading, image, None, 0..0, &regions);
    Some(Atlas::new(reading, regions, sheet, 0..0))
}

/// Splits a line after each carriage return that has text on both sides.
fn split_at_returns(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = line;
    let ending = line.len() - line.trim_ascii_end().len();
    std::iter::from_fn(move || {
        let inner = rest.get(..rest.len().checked_sub(ending)?)?;
        let indent = inner.len() - inner.trim_ascii_start().len();
        let end = inner[indent..].find('\r').map_or(rest.len(), |at| indent + at + 1);
        let (piece, after) = rest.split_at(end);
        rest = after;
        Some(piece).filter(|piece| !piece.is_empty())
    })
}
