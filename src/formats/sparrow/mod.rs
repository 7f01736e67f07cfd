//! Sparrow v2 atlases, as HaxeFlixel's `fromSparrow` reads them.

#[cfg(feature = "editor")]
pub mod edit;
mod fields;
mod subtexture;

use super::Format;
use super::atlas::{Atlas, AtlasReader, sheet};
use super::reader::Reader;
use crate::files::{Files, Source, path};
use crate::model::{Diagnostic, Fix, Patch, Sprite, codes};
use crate::sorting::Sorting;
use crate::syntax::encoding;
use crate::syntax::xml::{Document, Element};
use crate::wording::{did_you_mean, quoted};
use std::rc::Rc;

pub const FORMAT: Format =
    Format { id: "sparrow", title: "Sparrow atlas", extensions: &["xml"], recognises, read };

const FRAME_TAG: &str = "SubTexture";

fn recognises(source: &Source, files: &Files) -> bool {
    let (text, is_xml) = (source.text.trim_start(), path::has_extension(&source.path, "xml"));
    if !is_xml && !text.starts_with('<') {
        return false;
    }
    let document = Document::peek(source);
    let has = |name| document.elements().any(|element| element.name().eq_ignore_ascii_case(name));
    match document.root() {
        // TexturePacker's own XML has the same root, with `sprite` tags inside.
        Some(_) => has(FRAME_TAG) || (has("TextureAtlas") && !has("sprite")),
        None => {
            let is_stub = text.is_empty() || (text.starts_with('<') && !text.contains('\0'));
            is_xml && is_stub && sheet::may_be_beside(&source.path, files)
        }
    }
}

fn read(reader: &mut Reader, source: &Source) -> Sprite {
    let image = reader.options.image.as_deref();
    if image.is_none() && sheet::is_awaited(reader, &source.path) {
        return Sprite::default();
    }
    load(reader, source, image).map_or_else(Sprite::default, |atlas| atlas.sprite(reader))
}

/// Reads any file as a Sparrow atlas, and reports its problems in it. `image` overrides the
/// search for its sheet. Gives nothing past a limit.
pub fn load(reader: &mut Reader, source: &Source, image: Option<&str>) -> Option<Rc<Atlas>> {
    let document = Document::read(reader, source)?;
    let reading = &mut AtlasReader::new(reader, source);
    encoding::check(reading.reader, source, document.declared_utf16(source));
    let root = document.root();
    let tags = root.map_or_else(Vec::new, |root| frame_tags(reading, &document, root));
    if !reading.allows_frames(tags.len(), tags.last().map_or(0..0, |tag| tag.span())) {
        return None;
    }
    let mut regions = Vec::with_capacity(tags.len());
    regions.extend(tags.into_iter().filter_map(|tag| subtexture::read(reading, tag)));
    let written = root.and_then(|root| root.attribute("imagePath"));
    let span = match written {
        Some(written) => source.span_of(written.raw),
        None => root.map_or(0..0, Element::span),
    };
    let written = written.map(|written| written.value());
    let sheet = sheet::find(reading, image, written.as_deref(), span.clone(), &regions);
    Some(Atlas::new(reading, regions, sheet, span))
}

/// The elements to play: those that the game takes, or if it takes none, those meant as frames.
fn frame_tags<'a>(
    reading: &mut AtlasReader,
    document: &'a Document,
    root: Element<'a>,
) -> Vec<Element<'a>> {
    let taken: Vec<_> = root.children().filter(|child| child.name() == FRAME_TAG).collect();
    let mut children = root.children().peekable();
    let mut meant = Vec::new();
    for element in document.elements() {
        let is_child = children.next_if(|child| child.span() == element.span()).is_some();
        if is_child && element.name() == FRAME_TAG {
            continue;
        }
        let is_frame = element.name().eq_ignore_ascii_case(FRAME_TAG);
        // Where the XML is broken, that is why a frame is out of place.
        if is_frame && (taken.is_empty() || document.is_broken) {
            meant.push(element);
        }
        if (is_child || is_frame) && (!document.is_broken || element.name() != FRAME_TAG) {
            let source = reading.source;
            reading.lint(|| ignored(element, is_child, source));
        }
    }
    if taken.is_empty() && !document.is_broken {
        let message =
            "there is no SubTexture directly inside this tag, so the game finds no frames";
        let help = if meant.is_empty() {
            "export the sheet again as Sparrow v2"
        } else {
            "frames must be tags named SubTexture, directly inside the outermost tag"
        };
        reading
            .report(Diagnostic::error(codes::SPARROW_NO_FRAMES, root.span(), message).help(help));
    }
    if meant.is_empty() {
        return taken;
    }
    let mut taken = taken.into_iter().chain(meant).collect::<Vec<_>>();
    taken.order_by_key(|element| element.span().start);
    taken
}

/// An element that the game passes over.
fn ignored(element: Element, is_child: bool, source: &Source) -> Diagnostic {
    let (name, span) = (element.name(), source.span_of(element.name()));
    if !is_child {
        let message = "this frame is not directly inside the outermost tag, so the game ignores it";
        return Diagnostic::warning(codes::SPARROW_MISPLACED_FRAME, span, message)
            .help("put every SubTexture directly inside one TextureAtlas");
    }
    let message = format!("{} is not SubTexture, so the game ignores this tag", quoted(name));
    let warning = Diagnostic::warning(codes::SPARROW_UNKNOWN_TAG, span, message);
    if did_you_mean(name, [FRAME_TAG]).is_none() {
        return warning.help("remove it, unless another program reads it");
    }
    let names = [name].into_iter().chain(element.closing_name());
    let patches = names.map(|name| Patch::new(source.span_of(name), FRAME_TAG));
    warning
        .help("write SubTexture, with those capitals")
        .fix(|| Fix::new("Write SubTexture", patches.collect()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Access, Options};

    #[test]
    fn an_atlas_loaded_for_another_file_keeps_its_own_diagnostics() {
        let text = "<a><SubTexture name='b' x=0 y='0' w='1' h='1'/></a>";
        let source = Source::new("images/bf.xml".into(), text.into(), text.into());
        let (mut files, options) = (Files::new(Access::Given), Options::default());
        let mut reader = Reader::new(&mut files, "characters/bf.json", &options);
        let atlas = load(&mut reader, &source, None).unwrap();
        assert_eq!(&**atlas.sheet.path(), "images/bf.png");
        let diagnostics = reader.finish("", Sprite::default()).diagnostics;
        let paths: Vec<_> = diagnostics.iter().map(|each| &*each.path).collect();
        assert_eq!(paths, ["images/bf.xml"; 3]);
    }
}
