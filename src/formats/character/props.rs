//! The art of a stage's props, which the engines load and animate as they do a character's.

use super::codename::{ANIM_ATTRIBUTES, Tag};
use super::definition::{Character, Engine, Entry, Written};
use super::fields::Fields;
use super::placement::{Measures, Placed};
use super::search::Kind;
use super::sheets::{Art, Sheets};
use super::{psych, vslice};
use crate::files::Source;
use crate::formats::animate;
use crate::formats::atlas::{Atlas, AtlasReader};
use crate::formats::reader::Reader;
use crate::model::FrameSource;
use crate::model::stage::{PropAnimation, Site, StageEngine};
use crate::syntax::xml::Element;
use std::rc::Rc;

/// The atlases of one prop.
pub struct PropSheet {
    engine: Engine,
    sheets: Sheets,
}

impl From<StageEngine> for Engine {
    fn from(engine: StageEngine) -> Self {
        match engine {
            StageEngine::Psych => Self::Psych,
            StageEngine::VSlice => Self::VSlice,
            StageEngine::Codename => Self::Codename,
        }
    }
}

/// Whose behaviour a message describes.
pub fn release(engine: StageEngine) -> &'static str {
    Engine::from(engine).release()
}

impl PropSheet {
    pub fn new(engine: StageEngine) -> Self {
        Self { engine: engine.into(), sheets: Sheets::default() }
    }

    /// Regions that no file describes, such as the cells of an image.
    pub fn of(engine: StageEngine, atlas: Atlas) -> Self {
        let mut sheet = Self::new(engine);
        sheet.sheets.join(sheet.engine, &Rc::new(atlas));
        sheet
    }

    pub fn add(&mut self, reader: &mut Reader, kind: Kind, source: &Source) {
        let plays_clips = self.engine == Engine::VSlice;
        let character = Character { plays_clips, ..Character::new(self.engine) };
        self.sheets.first_kind.get_or_insert(kind);
        self.sheets.is_partial |= self.sheets.add(reader, &character, kind, source).is_none();
    }

    /// The atlas files, in order.
    pub fn paths(&self) -> &[Rc<str>] {
        &self.sheets.paths
    }

    /// The name of its first frame, without the number.
    pub fn first_prefix(&self) -> Option<&str> {
        self.sheets.names.stems(&self.sheets.regions).next()
    }

    /// The size that Flixel gives a sprite on loading it.
    pub fn first_size(&self) -> [f64; 2] {
        Measures::new(&self.unmoved(), &self.sheets, None).first
    }

    /// The size of one of an animation's frames, as `updateHitbox` measures it.
    pub fn size_of(&self, frames: &Placed, index: usize) -> [f64; 2] {
        match self.sheets.libraries.is_empty() && index < frames.count() {
            true => frames.frame(index, Default::default()).size,
            false => self.first_size(),
        }
    }

    /// An animation's frames, flipped, with the corner of their box at zero. Reports those that
    /// it asks for in vain. Without an animation, it gives the first frame.
    pub fn frames(
        &self,
        reader: &mut Reader,
        animation: Option<&PropAnimation>,
        flip: [bool; 2],
    ) -> Placed {
        let mut entry = animation.map(entry).unwrap_or_default();
        entry.flip = [0, 1].map(|axis| entry.flip[axis] ^ flip[axis]);
        let art = match (&entry.prefix, entry.indices.is_empty()) {
            (None, true) => self.sheets.first(if animation.is_some() { usize::MAX } else { 1 }),
            // Only Codename's characters may give positions, but any engine's props may.
            (None, false) => self.sheets.select(reader, Engine::Codename, &entry),
            _ => self.sheets.select(reader, self.engine, &entry),
        };
        let art = match &art {
            Art::Clip(clip) if !animate::allows(reader, clip.cost(), entry.span.clone()) => {
                Art::Regions(Vec::new())
            }
            _ => art,
        };
        let character = self.unmoved();
        Placed::new(art, &character, &entry, Measures::new(&character, &self.sheets, None))
    }

    /// A character that leaves its frames where they are. V-Slice would stand it on its feet.
    fn unmoved(&self) -> Character {
        let engine = if self.engine == Engine::Psych { Engine::Psych } else { Engine::Codename };
        Character {
            is_player: Some(false),
            applies_stage_matrix: self.engine == Engine::Codename,
            ..Character::new(engine)
        }
    }
}

fn entry(animation: &PropAnimation) -> Entry {
    let span = animation.site.as_ref().map_or(0..0, |site| site.span.clone());
    let written = |text: &String| Written { text: text.clone(), span: span.clone() };
    Entry {
        name: written(&animation.name),
        prefix: animation.prefix.as_ref().map(written),
        indices: animation.indices.clone(),
        indices_span: span.clone(),
        looping: animation.looping,
        flip: animation.flip,
        is_label: animation.is_label,
        span,
        ..Entry::default()
    }
}

fn animation(entry: Entry, path: &Rc<str>) -> PropAnimation {
    let span = entry.prefix.as_ref().unwrap_or(&entry.name).span.clone();
    PropAnimation {
        name: entry.name.text,
        prefix: entry.prefix.map(|prefix| prefix.text),
        indices: entry.indices,
        is_label: entry.is_label,
        fps: entry.fps,
        looping: entry.looping,
        flip: entry.flip,
        offset: entry.offset_spans.iter().any(Option::is_some).then_some(entry.offset),
        shift: [0.0; 2],
        site: Some(Site { path: path.clone(), span, is_literal: false }),
    }
}

/// The `animations` of a Psych or V-Slice prop.
pub fn json_animations(fields: &mut Fields, engine: StageEngine) -> Vec<PropAnimation> {
    let mut character = Character::new(engine.into());
    if engine == StageEngine::Psych {
        fields.entries(&mut character, &psych::KEYS, |_, _| {});
    } else {
        fields.entries(&mut character, &vslice::KEYS, |fields, entry| {
            vslice::flips(fields, entry);
            entry.is_label = fields.text("animType").is_none_or(|kind| kind.text != "symbol");
        });
    }
    character.entries.into_iter().map(|entry| animation(entry, &fields.reader.path)).collect()
}

/// An `<anim>` of a Codename prop, with at most so many indices.
pub fn xml_animation(
    reading: &mut AtlasReader,
    element: Element,
    most_indices: usize,
) -> Option<PropAnimation> {
    let entry = Tag::new(reading, element, ANIM_ATTRIBUTES).entry(most_indices)?;
    Some(animation(entry, &reading.source.path))
}
