//! A character's atlases taken together, and the frames that each animation gets from them.

use super::definition::{Character, Engine, Entry};
use super::search::{self, Kind};
use super::{checks, prefixes, symbols};
use crate::files::{Source, path};
use crate::formats::animate::{self, Clip, Library};
use crate::formats::atlas::names::Names;
use crate::formats::atlas::{Atlas, Region};
use crate::formats::reader::Reader;
use crate::formats::{packer, sparrow, texturepacker};
use crate::model::{Diagnostic, Facing, Frame, FrameSource, codes, limits};
use foldhash::HashSet;
use std::rc::Rc;

/// Everything that a character can draw.
#[derive(Default)]
pub struct Sheets {
    /// The atlas files, in order.
    pub paths: Vec<Rc<str>>,
    /// The regions of every atlas, as the game joins them.
    pub regions: Vec<Region>,
    /// For each of those, its atlas and its index there.
    owners: Vec<(Rc<Atlas>, usize)>,
    /// Finds regions by their names, once all have been added.
    pub names: Names,
    pub libraries: Vec<Rc<Library>>,
    /// The kind of the first atlas.
    pub first_kind: Option<Kind>,
    /// Whether one could not be read, so that frames which are not found are no news.
    pub is_partial: bool,
}

/// An animation's frames, before the character places them.
#[derive(Debug)]
pub enum Art {
    Regions(Vec<(Rc<Atlas>, usize)>),
    Clip(Clip),
}

impl Art {
    pub fn count(&self) -> usize {
        match self {
            Self::Regions(regions) => regions.len(),
            Self::Clip(clip) => clip.count(),
        }
    }

    pub fn frame(&self, index: usize) -> Frame {
        match self {
            Self::Regions(regions) => regions[index].0.frame(regions[index].1),
            Self::Clip(clip) => clip.frame(index, Facing::SOUTH).into_owned(),
        }
    }
}

impl Sheets {
    pub fn load(reader: &mut Reader, character: &Character) -> Self {
        let mut sheets = Self { is_partial: character.sheets.is_empty(), ..Self::default() };
        for sheet in &character.sheets {
            let Some((kind, source)) = search::find(reader, character, sheet) else {
                sheets.is_partial = true;
                continue;
            };
            if sheets.paths.is_empty() {
                checks::render_type(reader, character, kind);
                sheets.first_kind = Some(kind);
            }
            let mut next = Some(source);
            let mut number = 1;
            while let Some(source) = next.take() {
                if sheets.paths.len() >= limits::SHEETS {
                    let message =
                        format!("there are more than the limit of {} sheets", limits::SHEETS);
                    reader.report(Diagnostic::error(
                        codes::LIMIT_SHEETS,
                        sheet.span.clone(),
                        message,
                    ));
                    return Self { is_partial: true, ..sheets };
                }
                sheets.is_partial |= sheets.add(reader, character, kind, &source).is_none();
                if kind.is_numbered() {
                    number += 1;
                    let wanted = path::child(
                        path::folder(&source.path),
                        &kind.ending()[1..].replace('1', &number.to_string()),
                    );
                    next = reader.text_in_place(&wanted);
                }
            }
        }
        sheets
    }

    pub fn add(
        &mut self,
        reader: &mut Reader,
        character: &Character,
        kind: Kind,
        source: &Source,
    ) -> Option<()> {
        self.paths.push(source.path.clone());
        let atlas = match kind {
            Kind::Animate => {
                let library = animate::load(reader, source, symbols::rules(character));
                return library.map(|it| self.libraries.push(it));
            }
            Kind::Sparrow | Kind::Numbered => sparrow::load(reader, source, None),
            Kind::Json => texturepacker::load(reader, source),
            Kind::Packer | Kind::NumberedPacker => packer::load(reader, source, None),
        }?;
        reader.allows_frames(self.regions.len() + atlas.regions.len(), 0..0).then_some(())?;
        self.join(character.engine, &atlas);
        Some(())
    }

    pub fn join(&mut self, engine: Engine, atlas: &Rc<Atlas>) {
        // Only Psych keeps a frame whose name an earlier sheet has.
        let earlier = self.regions.iter().filter(|_| engine != Engine::Psych);
        let taken: HashSet<_> = earlier.map(|region| region.name.clone()).collect();
        for (index, region) in atlas.regions.iter().enumerate() {
            if !taken.contains(&region.name) {
                self.regions.push(region.clone());
                self.owners.push((atlas.clone(), index));
            }
        }
    }

    /// At most so many frames from the start, in the file's order.
    #[cfg(feature = "editor")]
    pub fn first(&self, most: usize) -> Art {
        match self.libraries.first().map(|library| library.whole()) {
            Some(clip) => {
                let count = clip.count().min(most);
                Art::Clip(clip.pick(0..count))
            }
            None => Art::Regions(self.owners.iter().take(most).cloned().collect()),
        }
    }

    /// The frames that the game gives an animation. Reports those that it asks for in vain.
    pub fn select(&self, reader: &mut Reader, engine: Engine, entry: &Entry) -> Art {
        if symbols::is_animate(self, entry) {
            let clip = symbols::select(reader, self, engine, entry);
            return clip.map_or(Art::Regions(Vec::new()), Art::Clip);
        }
        let prefix = entry.prefix.as_ref().map(|prefix| prefix.text.as_str());
        let found = match prefix {
            None if matches!(engine, Engine::Psych | Engine::VSlice) => Vec::new(),
            None => positions(&entry.indices, self.regions.len()),
            Some(prefix) if entry.indices.is_empty() => {
                let found = self.names.by_prefix(&self.regions, prefix);
                reader.lint_if(|| prefixes::too_short(entry, self, &found));
                found.into_iter().map(Some).collect()
            }
            Some(prefix) => self.names.by_indices(&self.regions, prefix, &entry.indices),
        };
        let starts = |prefix| self.names.has_prefix(&self.regions, prefix);
        if self.is_partial {
        } else if found.is_empty() || prefix.is_some_and(|prefix| !starts(prefix)) {
            reader.report(checks::no_match(entry, self, engine));
        } else if let Some(error) = prefixes::holds_number(entry, self, &found) {
            reader.report(error);
        } else {
            checks::indices(reader, entry, &found);
        }
        Art::Regions(found.into_iter().flatten().map(|at| self.owners[at].clone()).collect())
    }
}

/// Each index as a position among `count`, if it is one.
fn positions(indices: &[i32], count: usize) -> Vec<Option<usize>> {
    indices.iter().map(|&index| usize::try_from(index).ok().filter(|&at| at < count)).collect()
}
