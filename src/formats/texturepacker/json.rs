//! The JSON of frames, as a list or by name, as HaxeFlixel's `fromTexturePackerJson` reads it.

use super::{bad_frame, no_frames};
use crate::files::Source;
use crate::formats::atlas::{Atlas, AtlasReader, Region, Trim, Turn, sheet};
use crate::formats::reader::Reader;
use crate::model::{Image, Rect, Span, limits};
use crate::syntax::json::{self, Document, Value};
use std::rc::Rc;

pub fn recognises(source: &Source) -> bool {
    let has = |word| source.text.contains(word);
    json::has_key(source, "frames") && (has("\"frame\"") || (has("\"meta\"") && has("\"image\"")))
}

/// Reads any file as such an atlas, without its durations. Gives nothing past a limit.
pub fn load(reader: &mut Reader, source: &Source) -> Option<Rc<Atlas>> {
    let document = Document::read(reader, source)?;
    let reading = &mut AtlasReader::new(reader, source);
    let Parts { frames, sheet, sheet_span } = parts(reading, &document)?;
    let timeless = |region| Region { duration: None, ..region };
    Some(Atlas::new(
        reading,
        frames.into_iter().flatten().map(timeless).collect(),
        sheet,
        sheet_span,
    ))
}

/// What an atlas is made from.
pub struct Parts {
    /// In the file's order. One that cannot be read is `None`.
    pub frames: Vec<Option<Region>>,
    pub sheet: Image,
    pub sheet_span: Span,
}

pub fn parts(reading: &mut AtlasReader, document: &Document) -> Option<Parts> {
    json::refuse_mark(reading.reader, reading.source);
    let root = document.root()?;
    let frames = frames(reading, document, root)?;
    let written = root.get("meta").and_then(|meta| meta.get("image"));
    let sheet_span = written.map_or(0..0, Value::inner_span);
    let (chosen, written) =
        (reading.reader.options.image.as_deref(), written.and_then(Value::string));
    let sheet = sheet::find(
        reading,
        chosen,
        written.as_deref(),
        sheet_span.clone(),
        frames.iter().flatten(),
    );
    Some(Parts { frames, sheet, sheet_span })
}

/// The `frames` of an object, as in [`Parts`]. Gives nothing past a limit.
pub fn frames(
    reading: &mut AtlasReader,
    document: &Document,
    holder: Value,
) -> Option<Vec<Option<Region>>> {
    let list = holder.get("frames");
    let listed = list.into_iter().flat_map(Value::items).map(|item| (item.get("filename"), item));
    let named = list.into_iter().flat_map(Value::members).map(|(name, item)| (Some(name), item));
    let items: Vec<_> = listed.chain(named).take(limits::FRAMES + 1).collect();
    let span = list.map_or(0..0, |list| list.span().start..list.span().start + 1);
    reading.allows_frames(items.len(), span.clone()).then_some(())?;
    if items.is_empty() && !document.is_damaged {
        reading.report(no_frames(span));
    }
    let frames = items.into_iter().map(|(name, item)| {
        let mut fault = None;
        let region = region(name, item, &mut fault);
        if let Some(what) = fault.filter(|_| !document.is_damaged) {
            reading.report(bad_frame(name.unwrap_or(item).span(), what));
        }
        region
    });
    Some(frames.collect())
}

/// Sets `fault` to the first member that the game needs and does not get.
fn region(name: Option<Value>, item: Value, fault: &mut Option<&'static str>) -> Option<Region> {
    let mut pair = |key, [a, b]: [&str; 2]| {
        let found = item.get(key).and_then(|it| Some([it.get(a)?.number()?, it.get(b)?.number()?]));
        *fault = fault.or(found.is_none().then_some(key));
        found
    };
    let ([x, y], upright) = (pair("frame", ["x", "y"])?, pair("frame", ["w", "h"])?);
    let (offset, size) = (pair("spriteSourceSize", ["x", "y"]), pair("sourceSize", ["w", "h"]));
    let Some((text, name_span)) = name.and_then(|it| Some((it.string()?, it.inner_span()))) else {
        *fault = Some("filename");
        return None;
    };
    let is_turned = item.get("rotated").and_then(Value::boolean) == Some(true);
    // Unlike Sparrow's, the width and height are those of the upright art.
    let [w, h] = if is_turned { [upright[1], upright[0]] } else { upright };
    let trim = Trim { offset: offset.unwrap_or_default(), size: size.unwrap_or(upright) };
    Some(Region {
        name: text.into(),
        rect: Rect::new(x, y, w, h),
        trim: Some(trim).filter(|trim| *trim != Trim { offset: [0.0; 2], size: upright }),
        turn: if is_turned { Turn::Anticlockwise } else { Turn::None },
        duration: item.get("duration").and_then(Value::number).filter(|&length| length > 0.0),
        span: name?.span().start.min(item.span().start)..item.span().end,
        name_span,
        ..Region::default()
    })
}
