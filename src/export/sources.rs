//! The decoded art of an export: only the rectangles that it draws, and only while it needs them.

use super::clip::Recording;
use super::{Error, Host, decode};
use crate::model::limits::BITMAP_BYTES;
use crate::model::{Image, Quad};
use crate::render::raster::{Area, Pixmap};
use crate::render::{Command, Palette};
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

/// One image in one palette. All its pieces are cut in one reading.
struct Source {
    image: Image,
    palette: Palette,
    /// Each area drawn, and the index of the piece that holds it.
    places: HashMap<Area, usize>,
    areas: Vec<Area>,
    bytes: f64,
    /// Empty until it is decoded, and again once it is let go.
    pieces: Vec<Pixmap>,
    failure: Option<Error>,
    last_animation: usize,
    last_use: u64,
}

#[derive(Default)]
pub struct Sources {
    all: Vec<Source>,
    by_path: HashMap<Rc<str>, Vec<usize>>,
    /// The indices of those that are decoded.
    held: Vec<usize>,
    clock: u64,
    /// The most bytes that will be held at once.
    pub peak: f64,
}

fn quads(list: &[Command]) -> impl Iterator<Item = (&Quad, &Palette)> {
    list.iter().flat_map(Command::pieces)
}

impl Sources {
    /// Finds what `clips` draw. They are in the order of their animations.
    pub fn new(clips: &[Recording]) -> Self {
        let lists =
            clips.iter().map(|clip| clip.frames.clone().map(|at| (clip.index, clip.list(at))));
        Self::of_lists(lists.flatten())
    }

    /// The same for draw lists, each with the index of its animation.
    pub fn of_lists(lists: impl Iterator<Item = (usize, Vec<Command>)>) -> Self {
        let mut sources = Self::default();
        let mut together = HashSet::new();
        for (index, list) in lists {
            let wanted = quads(&list).map(|(quad, palette)| sources.want(quad, palette, index));
            together.insert(distinct(wanted));
        }
        sources.all.iter_mut().for_each(Source::settle);
        let most = together.iter().map(|each| sources.bytes(each)).fold(BITMAP_BYTES, f64::max);
        sources.peak = most.min(sources.all.iter().map(|source| source.bytes).sum());
        sources
    }

    /// The bytes of the whole images, as a game would hold them.
    pub fn texture_bytes(&self) -> f64 {
        let sizes = self.by_path.values().filter_map(|same| self.all[same[0]].image.size());
        sizes.fold(0.0, |sum, [w, h]| sum + 4.0 * w * h)
    }

    /// Decodes what `list` draws, letting go of what was used longest ago to make room.
    pub async fn load(&mut self, list: &[Command], host: &mut impl Host) -> Result<(), Error> {
        self.clock += 1;
        let wanted = distinct(quads(list).filter_map(|(quad, palette)| self.find(quad, palette)));
        wanted.iter().for_each(|&at| self.all[at].last_use = self.clock);
        for at in wanted {
            if self.all[at].pieces.is_empty() {
                self.make_room(self.all[at].bytes);
                self.all[at].decode(host).await?;
                self.held.push(at);
            }
        }
        Ok(())
    }

    /// Lets go of the images that no animation after this one draws.
    pub fn finish(&mut self, animation: usize) {
        let Self { all, held, .. } = self;
        let spent = Vec::from_iter(held.extract_if(.., |at| all[*at].last_animation <= animation));
        spent.into_iter().for_each(|at| all[at].pieces = Vec::new());
    }

    /// The piece that holds a quad of a list that was just loaded.
    pub fn pixels(&self, quad: &Quad, palette: &Palette) -> Option<&Pixmap> {
        let source = &self.all[self.find(quad, palette)?];
        source.pieces.get(*source.places.get(&Area::covering(quad.rect))?)
    }

    fn find(&self, quad: &Quad, palette: &Palette) -> Option<usize> {
        let same = self.by_path.get(quad.image.path())?;
        same.iter().copied().find(|&at| self.all[at].palette == *palette)
    }

    fn want(&mut self, quad: &Quad, palette: &Palette, animation: usize) -> usize {
        let at = self.find(quad, palette).unwrap_or_else(|| {
            self.by_path.entry(quad.image.path().clone()).or_default().push(self.all.len());
            self.all.push(Source::new(quad.image.clone(), palette.clone()));
            self.all.len() - 1
        });
        let (source, area) = (&mut self.all[at], Area::covering(quad.rect));
        source.last_animation = animation;
        source.places.entry(area).or_insert_with(|| {
            let image = source.image.size().map(|[w, h]| Area::sized(w as i64, h as i64));
            source.areas.push(area.within(image.unwrap_or(area)));
            source.areas.len() - 1
        });
        at
    }

    fn bytes(&self, indices: &[usize]) -> f64 {
        indices.iter().map(|&at| self.all[at].bytes).sum()
    }

    fn make_room(&mut self, wanted: f64) {
        let mut excess = self.bytes(&self.held) + wanted - BITMAP_BYTES;
        if excess > 0.0 {
            let Self { all, held, clock, .. } = self;
            held.sort_by_key(|&at| std::cmp::Reverse(all[at].last_use));
            while let Some(at) = held.pop_if(|at| excess > 0.0 && all[*at].last_use < *clock) {
                excess -= all[at].bytes;
                all[at].pieces = Vec::new();
            }
        }
    }
}

fn distinct(indices: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut indices = Vec::from_iter(indices);
    indices.sort_unstable();
    indices.dedup();
    indices
}

impl Source {
    fn new(image: Image, palette: Palette) -> Self {
        let (places, areas, pieces) = Default::default();
        Self {
            image,
            palette,
            places,
            areas,
            bytes: 0.0,
            pieces,
            failure: None,
            last_animation: 0,
            last_use: 0,
        }
    }

    /// Cuts one piece in place of many, where they overlap so much that this takes less.
    fn settle(&mut self) {
        let all = self.areas.iter().copied().fold(Area::default(), Area::union);
        self.bytes = self.areas.iter().map(|area| area.bytes()).sum();
        if self.bytes > all.bytes() {
            (self.areas, self.bytes) = (vec![all], all.bytes());
            self.places.values_mut().for_each(|piece| *piece = 0);
        }
    }

    async fn decode(&mut self, host: &mut impl Host) -> Result<(), Error> {
        if let Some(failure) = &self.failure {
            return Err(failure.clone());
        }
        let path = self.image.path();
        let pieces = host.image(path).await.and_then(|file| decode::pieces(&file, &self.areas));
        self.pieces = pieces.map_err(|reason| {
            let error = Error::Refused(format!("the image {path} cannot be read: {reason}"));
            self.failure.insert(error).clone()
        })?;
        for piece in &mut self.pieces {
            self.palette.apply(bytemuck::cast_slice_mut(&mut piece.values));
        }
        Ok(())
    }
}
