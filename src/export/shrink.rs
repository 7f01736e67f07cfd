//! Takes the art of unwanted animations out of a sprite's images, for a smaller download.
//!
//! The sprite keeps its own definition, so that it plays just as before. A Sparrow sheet is packed
//! again, and its frames are given their new places. Any other sheet keeps its size, and the
//! unwanted art is erased.

use super::atlas::layout::pack;
use super::{Error, decode, encode, limits};
use crate::files::{Files, Source};
use crate::model::limits::IMAGE_SIDE;
use crate::model::{Diagnostic, Facing, Sprite};
use crate::render::raster::{Area, Pixmap};
use crate::syntax::Sink;
use crate::syntax::xml::{Document, Element};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

const PADDING: i64 = 2;

/// What some animations draw of each of a sprite's images.
pub struct Shrinker(HashMap<Rc<str>, Sheet>);

#[derive(Default)]
struct Sheet {
    size: Area,
    wanted: HashSet<Area>,
    /// Whether any animation draws less than the whole of it.
    is_cut: bool,
    /// The text files that define its frames.
    atlases: HashSet<Rc<str>>,
}

/// An image with less in it.
pub struct Shrunk {
    /// A PNG file.
    pub image: Vec<u8>,
    /// The path and the new text of its atlas, if the frames have moved.
    pub atlas: Option<(Rc<str>, String)>,
}

impl Shrinker {
    /// Keeps the animations with these names. A layer keeps what it plays in their place.
    pub fn new(sprite: &Sprite, names: &[String]) -> Self {
        let falls_back = names.iter().any(|name| sprite.find(name).is_none());
        let fallback = sprite.abilities.fallback.filter(|_| falls_back);
        // A character that is given the first step of its dance goes on to the second.
        let dances = sprite.abilities.routine.as_ref().map_or(&[][..], |it| &it.dances);
        let is_dancing = dances.iter().any(|&step| names.contains(&sprite.animations[step].name));
        let facings = if sprite.abilities.facings { &Facing::ALL[..] } else { &[Facing::SOUTH] };
        let mut sheets = HashMap::<_, Sheet>::new();
        for (index, animation) in sprite.animations.iter().enumerate() {
            let is_kept = names.contains(&animation.name)
                || fallback == Some(index)
                || (is_dancing && dances.contains(&index));
            for frame in facings.iter().flat_map(|&facing| animation.frames(facing)) {
                for quad in frame.quads() {
                    let sheet = sheets.entry(quad.image.path().clone()).or_default();
                    let area = Area::covering(quad.rect);
                    sheet.size =
                        quad.image.size().map_or(area, |[w, h]| Area::sized(w as _, h as _));
                    sheet.is_cut |= area != sheet.size;
                    sheet.wanted.extend(is_kept.then_some(area));
                    sheet.atlases.extend(frame.location.as_ref().map(|at| at.path.clone()));
                }
            }
        }
        Self(sheets)
    }

    /// Whether the image at `path` is a whole frame that only unwanted animations show.
    pub fn is_unused(&self, path: &str) -> bool {
        self.0.get(path).is_some_and(|sheet| !sheet.is_cut && sheet.wanted.is_empty())
    }

    /// Whether the image at `path` is a sheet, which [`shrink`](Self::shrink) may make smaller.
    pub fn is_sheet(&self, path: &str) -> bool {
        self.0.get(path).is_some_and(|sheet| sheet.is_cut)
    }

    /// The sheet at `path`, whose content is `file`. There is none if that would be no smaller.
    pub fn shrink(&self, files: &Files, path: &str, file: &[u8]) -> Result<Option<Shrunk>, Error> {
        let Some(sheet) = self.0.get(path) else { return Ok(None) };
        let mut areas = Vec::from_iter(sheet.wanted.iter().map(|it| it.within(sheet.size)));
        areas.retain(|area| !area.is_empty());
        areas.sort_unstable_by_key(|area| (area.y, area.x, area.w, area.h));
        areas.dedup();
        let held = areas.iter().map(|area| area.bytes()).sum();
        if limits::validate(sheet.size, 1.0, held).is_err() {
            return Ok(None);
        }
        let pieces = decode::pieces(file, &areas)
            .map_err(|why| Error::Refused(format!("the image {path} cannot be read: {why}")))?;
        let only = sheet.atlases.iter().next().filter(|_| sheet.atlases.len() == 1);
        let source = only.and_then(|atlas| files.source(atlas));
        let (size, places, atlas) = match source.and_then(|it| repack(it, &areas, sheet.size)) {
            Some((size, places, text)) => (size, places, only.cloned().zip(Some(text))),
            None => (sheet.size, areas, None),
        };
        let mut canvas = Pixmap::new(size);
        for (piece, place) in pieces.into_iter().zip(places) {
            canvas.paste(&piece, place.x, place.y);
        }
        let image = encode::png(&canvas)?;
        Ok((image.len() < file.len()).then_some(Shrunk { image, atlas }))
    }
}

/// The atlas's problems were reported when the sprite was read.
struct Unheard;

impl Sink for Unheard {
    fn add(&mut self, _: Diagnostic) {}
}

/// Packs `areas` of a Sparrow atlas's sheet. Gives the new sheet, their places on it, and the
/// atlas's text. Its other frames keep their sizes, on which a character's place can depend, and
/// share one empty place.
fn repack(source: &Source, areas: &[Area], sheet: Area) -> Option<(Area, Vec<Area>, String)> {
    let document = Document::read(&mut Unheard, source).filter(|it| !it.is_broken)?;
    let tags = document.root()?.children().filter(|tag| tag.name() == "SubTexture");
    let frames = Option::<Vec<_>>::from_iter(tags.map(|tag| Some((tag, area_of(tag)?))))?;
    let indices = HashMap::<_, _>::from_iter(areas.iter().enumerate().map(|(at, &it)| (it, at)));
    let written = HashSet::<_>::from_iter(frames.iter().map(|&(_, area)| area));
    // A frame past the edge is cut off there, and would not be in another place.
    let is_inside = |area: &Area| area.is_empty() || area.within(sheet) == *area;
    let is_sound = !written.is_empty() && written.iter().all(is_inside);
    if !is_sound || !areas.iter().all(|it| written.contains(it)) {
        return None;
    }
    let others = written.iter().filter(|area| !indices.contains_key(area));
    let empty = others.fold(Area::sized(1, 1), |all, it| all.union(Area::sized(it.w, it.h)));
    let packing = pack(&[areas, &[empty]].concat(), PADDING, IMAGE_SIDE.into())?;
    let mut patches = BTreeMap::new();
    for (tag, area) in frames {
        let place = packing.places[indices.get(&area).copied().unwrap_or(areas.len())];
        for (name, value) in [("x", place.x), ("y", place.y)] {
            let span = source.span_of(tag.attribute(name)?.raw);
            patches.insert(span.start, (span.end, value));
        }
    }
    let (mut text, mut from) = (String::new(), 0);
    for (start, (end, value)) in patches {
        text.extend([&source.text[from..start], &value.to_string()]);
        from = end;
    }
    Some((packing.sheet, packing.places, text + &source.text[from..]))
}

/// A frame's rectangle, if it is written in plain whole numbers.
fn area_of(tag: Element) -> Option<Area> {
    let number = |names: &[&str]| {
        let attribute = names.iter().find_map(|name| tag.attribute(name))?;
        attribute.raw.parse::<u16>().ok().map(i64::from)
    };
    let (w, h) = (number(&["w", "width"])?, number(&["h", "height"])?);
    Some(Area { x: number(&["x"])?, y: number(&["y"])?, w, h })
}
