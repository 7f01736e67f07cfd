//! Phaser's multi-atlas: a list of `textures`, each an image with TexturePacker's frames.

use super::{bad_frame, json, no_frames};
use crate::files::{Source, path};
use crate::formats::atlas::{Atlas, AtlasReader, Region, sheet};
use crate::formats::reader::Reader;
use crate::model::{Diagnostic, codes, limits};
use crate::syntax::json::{Document, Value, has_key};
use std::rc::Rc;

/// Models in glTF and Minecraft also have `textures`, without frames.
pub fn recognises(source: &Source) -> bool {
    let has = |word| source.text.contains(word);
    has_key(source, "textures") && has("\"frames\"") && has("\"frame\"") && has("\"image\"")
}

/// All the pages as one atlas. Gives nothing past a limit.
pub fn load(reader: &mut Reader, source: &Source) -> Option<Rc<Atlas>> {
    let document = Document::read(reader, source)?;
    let reading = &mut AtlasReader::new(reader, source);
    let (key, textures) = document.root()?.member("textures")?;
    reading.lint(|| {
        let message = "this is Phaser's multi-atlas layout, which HaxeFlixel games cannot read";
        Diagnostic::warning(codes::TEXTUREPACKER_MULTI_ATLAS, key.span(), message)
            .help("for Phaser, change nothing; for HaxeFlixel, convert it to a Sparrow atlas")
    });
    if let Some(extra) = textures.items().nth(limits::SHEETS) {
        let message = format!("there are more sheets than the limit of {}", limits::SHEETS);
        reading.report(Diagnostic::error(codes::LIMIT_SHEETS, extra.span(), message));
        return None;
    }
    let chosen = reading.reader.options.image.as_deref().filter(|_| textures.items().count() == 1);
    let (mut pages, mut count) = (Vec::new(), 0);
    for texture in textures.items() {
        let Some((written, span)) =
            texture.get("image").and_then(|it| Some((Value::string(it)?, it.inner_span())))
        else {
            if !document.is_damaged {
                reading.report(bad_frame(texture.span(), "image"));
            }
            continue;
        };
        let frames = json::frames(reading, &document, texture)?.into_iter().flatten();
        let regions = Vec::from_iter(frames.map(|it| Region { duration: None, ..it }));
        count += regions.len();
        reading.allows_frames(count, span.clone()).then_some(())?;
        let wanted = path::resolve(path::folder(&source.path), &written);
        let image = sheet::find(reading, chosen.or(Some(&wanted)), None, span.clone(), []);
        pages.push(Atlas::new(reading, regions, image, span));
    }
    if textures.items().next().is_none() && !document.is_damaged {
        reading.report(no_frames(key.span()));
    }
    Atlas::joined(&pages)
}
