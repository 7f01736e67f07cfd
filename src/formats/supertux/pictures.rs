//! The frames that an action lists for itself: images, regions or surfaces.

use super::keys::Block;
use super::reading::{STOPS, SpriteReader};
use super::syntax::{Field, Node};
use super::values::{self, Spanned};
use super::{fields, paths, surface};
use crate::model::{Diagnostic, Image, Rect, Span, codes};
use crate::wording::quoted;
use foldhash::HashMap;
use std::rc::Rc;

/// The size of what the game draws for an image that it cannot load.
const PLACEHOLDER: [f64; 2] = [128.0; 2];

/// One frame, before an action places it.
#[derive(Clone)]
pub struct Picture {
    pub image: Image,
    /// The part of the image that is written, unless it is the whole.
    pub part: Option<Rect>,
    /// Left-right and top-bottom.
    pub flip: [bool; 2],
    pub smooth: bool,
    /// Where the sprite lists it.
    pub span: Span,
}

/// An action's own frames, which those derived from it share.
#[derive(Default)]
pub struct Strip {
    pub pictures: Vec<Picture>,
    /// The size that the game derives a hitbox from.
    pub extent: [f64; 2],
    /// Whether every frame's size is known, and none is a placeholder's.
    pub measured: bool,
}

impl Picture {
    pub fn whole(image: Image, span: Span) -> Self {
        Self { image, part: None, flip: [false; 2], smooth: true, span }
    }

    /// What is drawn of the image.
    pub fn rect(&self) -> Rect {
        let loads = self.image.is_drawable() || self.image.size().is_some();
        let whole = || Rect::sized(self.image.size().unwrap_or(PLACEHOLDER));
        self.part.filter(|_| loads).unwrap_or_else(whole)
    }

    /// Narrows it to the part that `field` states.
    pub fn cut(&mut self, reading: &mut SpriteReader, part: Rect, field: Field) {
        let (key, span) = (field.key, field.span.clone());
        if !part.has_area() {
            let message = format!("this ({key}) has no area, so the game draws nothing or crashes");
            let help = match key {
                "rect" => {
                    "write (rect left top right bottom), where right is more than left, \
                           and bottom is more than top"
                }
                _ => "give it a width and a height above zero",
            };
            reading
                .report(Diagnostic::error(codes::SUPERTUX_REGION_SIZE, span, message).help(help));
        } else if let Some([w, h]) = self.image.size()
            && (part.x < 0.0 || part.y < 0.0 || part.right() > w || part.bottom() > h)
        {
            reading.lint(|| {
                let message = format!(
                    "this ({key}) goes outside its {w}×{h} image, so the game may draw the wrong \
                     pixels"
                );
                Diagnostic::warning(codes::SUPERTUX_REGION_OUTSIDE, span, message)
                    .help("(region) takes x y width height; (rect) takes left top right bottom")
            });
        }
        self.part = Some(Rect { w: part.w.max(0.0), h: part.h.max(0.0), ..part });
    }
}

/// Loads the frames of one sprite.
#[derive(Default)]
pub struct Loader {
    /// Each `.surface` file is read once.
    surfaces: HashMap<Rc<str>, Option<Picture>>,
    count: usize,
}

impl Loader {
    /// The frames of an `images`, `regions` or `surfaces` field.
    pub fn strip(&mut self, reading: &mut SpriteReader, field: Field) -> Strip {
        self.count += field.values.len();
        if !reading.reader.allows_frames(self.count, field.head()) {
            return Strip::default();
        }
        let mut pictures = Vec::new();
        let mut entries = 0;
        if field.key == "images" {
            entries = field.values.len();
            pictures.extend(field.values.iter().filter_map(|node| self.file(reading, field, node)));
        } else if field.key == "regions" {
            fields::validate(reading, field, Block::Regions);
            for region in field.fields().filter(|entry| entry.key == "region") {
                entries += usize::from(region.values.len() == 5);
                pictures.extend(self.region(reading, region));
            }
        } else {
            fields::validate(reading, field, Block::Surfaces);
            entries = field.values.len();
            pictures.extend(field.fields().filter_map(|entry| inline_surface(reading, entry)));
        }
        if entries == 0 {
            let message = format!(
                "({}) gives no frames, so the game freezes or crashes when it draws this action",
                field.key
            );
            let error = Diagnostic::error(codes::SUPERTUX_NO_FRAMES, field.head(), message);
            reading.report(error.help("list at least one frame, or remove the action"));
        }
        let extent = pictures.iter().fold([0.0_f64; 2], |[w, h], picture| match picture.part {
            // 0.7 compares a region's height with the widest width, not the tallest height.
            Some(part) if field.key == "regions" => [w.max(part.w), w.max(part.w).max(part.h)],
            _ => [w.max(picture.rect().w), h.max(picture.rect().h)],
        });
        let known = |picture: &Picture| picture.image.size().is_some();
        let measured = !pictures.is_empty() && pictures.iter().all(known);
        Strip { pictures, extent, measured }
    }

    /// The picture of an image or a `.surface` file.
    fn file(&mut self, reading: &mut SpriteReader, field: Field, node: &Node) -> Option<Picture> {
        let span = node.span.clone();
        let written = Spanned { value: values::string(reading, field, node)?, span: span.clone() };
        if !written.value.ends_with(".surface") {
            return Some(Picture::whole(paths::image(reading, &written), span));
        }
        let source = paths::surface(reading, &written)?;
        let known = self.surfaces.entry(source.path.clone());
        let picture = known.or_insert_with(|| surface::from_file(reading.reader, &source));
        Some(Picture { span, ..picture.clone()? })
    }

    fn region(&mut self, reading: &mut SpriteReader, region: Field) -> Option<Picture> {
        let [file, x, y, w, h] = region.values else {
            values::skipped(reading, region, "\"sheet.png\" x y width height");
            return None;
        };
        let [x, y, w, h] =
            [x, y, w, h].map(|node| values::integer(reading, region, node).map(f64::from));
        let mut picture =
            Picture { span: region.span.clone(), ..self.file(reading, region, file)? };
        picture.cut(reading, Rect::new(x?, y?, w?, h?), region);
        Some(picture)
    }
}

fn inline_surface(reading: &mut SpriteReader, entry: Field) -> Option<Picture> {
    if entry.key != "surface" {
        let message = format!("(surfaces) cannot hold {}, {STOPS}", quoted(entry.key));
        let error =
            Diagnostic::error(codes::SUPERTUX_NOT_A_SURFACE, entry.key_span.clone(), message);
        reading.report(error.help("write each frame as (surface (diffuse-texture (file …)))"));
        return None;
    }
    Some(Picture { span: entry.span.clone(), ..surface::read(reading, entry)? })
}
