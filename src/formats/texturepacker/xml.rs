//! TexturePacker's generic XML, as HaxeFlixel's `fromTexturePackerXml` reads it.

use super::{bad_frame, no_frames};
use crate::files::Source;
use crate::formats::atlas::{Atlas, AtlasReader, Region, Trim, Turn, number, sheet};
use crate::formats::reader::Reader;
use crate::model::{Diagnostic, Rect};
use crate::syntax::decimal;
use crate::syntax::encoding;
use crate::syntax::xml::{Document, Element};
use std::rc::Rc;

/// Stages also have `sprite` tags, under another root and without an `n`.
pub fn recognises(source: &Source) -> bool {
    if !source.text.trim_start().starts_with('<') {
        return false;
    }
    Document::peek(source).root().is_some_and(|root| {
        let is_frame = |it: Element| ["n", "w"].iter().all(|name| it.attribute(name).is_some());
        let mut sprites = root.children().filter(|child| child.name() == "sprite");
        sprites.any(|sprite| root.name() == "TextureAtlas" || is_frame(sprite))
    })
}

/// Gives nothing past a limit.
pub fn load(reader: &mut Reader, source: &Source) -> Option<Rc<Atlas>> {
    let document = Document::read(reader, source)?;
    let chosen = reader.options.image.as_deref();
    let reading = &mut AtlasReader::new(reader, source);
    encoding::check(reading.reader, source, document.declared_utf16(source));
    let root = document.root()?;
    reading.allows_frames(root.children().count(), root.span()).then_some(())?;
    let regions: Vec<_> = root.children().filter_map(|tag| region(reading, tag)).collect();
    if regions.is_empty() {
        reading.report(no_frames(root.span()));
    }
    let written = root.attribute("imagePath");
    let span = written.map_or(root.span(), |written| source.span_of(written.raw));
    let sheet = sheet::find(
        reading,
        chosen,
        written.map(|it| it.value()).as_deref(),
        span.clone(),
        &regions,
    );
    Some(Atlas::new(reading, regions, sheet, span))
}

fn region(reading: &mut AtlasReader, tag: Element) -> Option<Region> {
    let whole = |name| Some(f64::from(number::integer(tag.attribute(name)?.raw)?.0));
    let is_trimmed = whole("oX").or(whole("oY")).is_some();
    let needed = ["x", "y", "w", "h", "oW", "oH"].into_iter().take(if is_trimmed { 6 } else { 4 });
    let mut lacking = needed.filter(|&name| whole(name).is_none());
    let name = tag.attribute("n");
    if let Some(what) = if name.is_none() { Some("n") } else { lacking.next() }
        && !tag.is_damaged()
    {
        reading.report(bad_frame(tag.span(), what));
    }
    let source = reading.source;
    for attribute in tag.attributes().iter().filter(|attribute| attribute.name != "n") {
        if let Some((read, rest)) = number::integer(attribute.raw)
            && rest.starts_with(',')
        {
            let warning =
                || decimal::warning(source.span_of(attribute.raw), attribute.raw, read.into());
            reading.lint(|| Diagnostic { fix: None, ..warning() });
        }
    }
    let is_turned = tag.attribute("r").is_some_and(|r| r.raw == "y");
    let mut region = Region {
        name: name?.value().into(),
        rect: Rect::new(whole("x")?, whole("y")?, whole("w")?, whole("h")?),
        turn: if is_turned { Turn::Anticlockwise } else { Turn::None },
        span: tag.span(),
        name_span: reading.source.span_of(name?.raw),
        ..Region::default()
    };
    if is_trimmed {
        let ([x, y], [w, h]) = (["oX", "oY"].map(|it| whole(it).unwrap_or(0.0)), region.upright());
        let size = [whole("oW").unwrap_or(x + w), whole("oH").unwrap_or(y + h)];
        region.trim = Some(Trim { offset: [x, y], size });
    }
    Some(region)
}
