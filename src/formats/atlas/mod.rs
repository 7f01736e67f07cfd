//! What every atlas format shares: named regions of a sheet, and animations chosen by name.
//!
//! A format parses its file into [`Region`]s, finds the sheet with [`sheet::find`], and gives
//! both to [`Atlas::new`]. The file need not be the definition being read.

mod bounds;
mod checks;
pub mod group;
#[cfg(feature = "editor")]
mod lookup;
#[cfg(feature = "all-formats")]
pub mod names;
pub mod number;
mod reading;
mod region;
pub mod selection;
pub mod sheet;

#[cfg(feature = "all-formats")]
pub use checks::varying_box;
pub use reading::AtlasReader;
pub use region::{Region, Trim, Turn};

use super::reader::Reader;
use crate::files::path;
use crate::model::{
    Abilities, Animation, Facing, Frame, FrameSource, Image, Location, Span, Sprite, Timing,
};
use crate::sorting::Sorting;
use crate::wording::counted;
use foldhash::{HashMap, HashMapExt};
use std::borrow::Cow;
use std::collections::hash_map::Entry;
use std::rc::Rc;

/// The rate at which Friday Night Funkin' plays nearly everything.
const FPS: f64 = 24.0;

/// The frames that the game loads from one atlas file.
#[derive(Debug)]
pub struct Atlas {
    /// The atlas file.
    pub path: Rc<str>,
    /// Its image, which may be missing.
    pub sheet: Image,
    /// In the file's order, without those that the game drops.
    pub regions: Vec<Region>,
    /// Any more images, each with the index of its first region.
    #[cfg(feature = "all-formats")]
    later_sheets: Vec<(usize, Image)>,
}

impl Atlas {
    /// Drops regions whose names are taken, as the game does, and checks the rest against the
    /// sheet. `sheet_span` is where to report a fault of the sheet itself.
    pub fn new(
        reading: &mut AtlasReader,
        all: Vec<Region>,
        sheet: Image,
        sheet_span: Span,
    ) -> Rc<Self> {
        let mut regions: Vec<Region> = Vec::with_capacity(all.len());
        let mut firsts = HashMap::with_capacity(all.len());
        let source = reading.source;
        for region in all {
            if !region.is_blank {
                match firsts.entry(region.name.clone()) {
                    Entry::Vacant(entry) => drop(entry.insert(regions.len())),
                    Entry::Occupied(first) => {
                        reading.lint(|| checks::duplicate(&regions[*first.get()], &region, source));
                        continue;
                    }
                }
            }
            regions.push(region);
        }
        let atlas = Self::unchecked(source.path.clone(), sheet, regions);
        bounds::check(reading, &atlas, sheet_span);
        Rc::new(atlas)
    }

    /// Keeps every region, and reports nothing.
    pub fn unchecked(path: Rc<str>, sheet: Image, regions: Vec<Region>) -> Self {
        Self {
            path,
            sheet,
            regions,
            #[cfg(feature = "all-formats")]
            later_sheets: Vec::new(),
        }
    }

    /// The pages of one file as one atlas, if there are any.
    #[cfg(feature = "all-formats")]
    pub fn joined(pages: &[Rc<Self>]) -> Option<Rc<Self>> {
        let (first, later) = pages.split_first()?;
        let mut all =
            Self::unchecked(first.path.clone(), first.sheet.clone(), first.regions.clone());
        for page in later {
            all.later_sheets.push((all.regions.len(), page.sheet.clone()));
            all.regions.extend_from_slice(&page.regions);
        }
        Some(Rc::new(all))
    }

    /// Each image, with the index of its first region.
    fn sheets(&self) -> impl DoubleEndedIterator<Item = (usize, &Image)> {
        let sheets = std::iter::once((0, &self.sheet));
        #[cfg(feature = "all-formats")]
        let sheets = sheets.chain(self.later_sheets.iter().map(|(first, sheet)| (*first, sheet)));
        sheets
    }

    /// The frame of the region at `index`, with its origin at the box's top-left corner.
    pub fn frame(&self, index: usize) -> Frame {
        let region = &self.regions[index];
        let sheet =
            self.sheets().rfind(|&(first, _)| first <= index).map_or(&self.sheet, |it| it.1);
        region.frame(sheet, Location { path: self.path.clone(), span: region.span.clone() })
    }

    /// An animation of the regions at `indices`. Their own durations override the rate.
    pub fn animation(
        self: &Rc<Self>,
        name: String,
        mut timing: Timing,
        indices: Vec<usize>,
    ) -> Animation {
        let regions = || indices.iter().map(|&index| &self.regions[index]);
        if timing.fps > 0.0 && regions().any(|region| region.duration.is_some()) {
            let even = 1000.0 / timing.fps;
            timing.durations = regions().map(|region| region.duration.unwrap_or(even)).collect();
        }
        let span = regions().next().map(|first| first.span.clone());
        let mut animation = Animation::new(name, timing, Run { atlas: self.clone(), indices });
        animation.location = span.map(|span| Location { path: self.path.clone(), span });
        animation
    }

    /// The atlas on its own: its guessed animations, then those that the user asked for.
    pub fn sprite(self: &Rc<Self>, reader: &mut Reader) -> Sprite {
        let groups = group::guess(&self.regions, path::stem(&self.path));
        if cfg!(feature = "editor") {
            checks::groups(reader, self, &groups);
        }
        let play =
            |group: group::Group| self.animation(group.name, Timing::looping(FPS), group.indices);
        self.sprite_of(reader, groups.into_iter().map(play).collect())
    }

    /// The atlas with the animations that its file defines, then those that the user asked for.
    pub fn sprite_of(
        self: &Rc<Self>,
        reader: &mut Reader,
        mut animations: Vec<Animation>,
    ) -> Sprite {
        let play = |name, indices| self.animation(name, Timing::looping(FPS), indices);
        let is_idle = |animation: &Animation| animation.name.to_ascii_lowercase().contains("idle");
        let start = animations.iter().position(is_idle).unwrap_or(0);
        for request in &reader.options.requests {
            let indices = selection::select(&self.regions, request);
            let allowed = reader.allows_frames(indices.len(), 0..0);
            animations.push(play(request.name.clone(), if allowed { indices } else { Vec::new() }));
        }
        Sprite {
            animations,
            start,
            abilities: Abilities { takes_requests: true, ..Abilities::default() },
            #[cfg(feature = "editor")]
            lookups: Some(Rc::new(lookup::Finder::new(self.clone()))),
            facts: if cfg!(feature = "editor") { self.facts() } else { Vec::new() },
            ..Sprite::default()
        }
    }

    fn facts(&self) -> Vec<(&'static str, String)> {
        let (mut facts, mut pixels) = (Vec::new(), 0);
        for (_, sheet) in self.sheets() {
            facts.push(("Sheet", path::name(sheet.path()).to_owned()));
            if let Some([w, h]) = sheet.size().map(|size| size.map(|side| side as u64)) {
                facts.push(("Sheet size", format!("{w}×{h}")));
                pixels = (w * h).saturating_add(pixels);
            }
        }
        match pixels.div_ceil(250) {
            0 => {}
            kilobytes @ ..1000 => facts.push(("Texture memory", format!("{kilobytes} kB"))),
            kilobytes => facts.push(("Texture memory", format!("{} MB", (kilobytes + 500) / 1000))),
        }
        let page = |index| self.sheets().rfind(|&(first, _)| first <= index).map(|it| it.0);
        let drawn = self.regions.iter().enumerate().filter(|(_, region)| region.rect.has_area());
        let mut pictures: Vec<_> =
            drawn.map(|(at, it)| (page(at), it.rect.to_array().map(f64::to_bits))).collect();
        // A held pose repeats one picture, so most repeats go before the sort.
        pictures.dedup();
        pictures.order();
        pictures.dedup();
        let frames = format!("{}, from {}", self.regions.len(), counted(pictures.len(), "picture"));
        facts.push(("Atlas frames", frames));
        let count = |has: fn(&&Region) -> bool| self.regions.iter().filter(has).count();
        let kinds = [
            ("Trimmed", count(|region| region.trim.is_some())),
            ("Rotated", count(|region| region.turn != Turn::None)),
            ("Blank", count(|region| region.is_blank)),
        ];
        let present = kinds.into_iter().filter(|&(_, count)| count > 0);
        facts.extend(present.map(|(label, count)| (label, counted(count, "frame"))));
        facts
    }
}

/// Some of an atlas's frames, made when they are asked for.
#[derive(Debug)]
struct Run {
    atlas: Rc<Atlas>,
    indices: Vec<usize>,
}

impl FrameSource for Run {
    fn count(&self) -> usize {
        self.indices.len()
    }

    fn frame(&self, index: usize, _: Facing) -> Cow<'_, Frame> {
        Cow::Owned(self.atlas.frame(self.indices[index]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{ImageState, Rect};

    #[test]
    fn a_clockwise_region_with_its_own_duration_keeps_both() {
        let rect = Rect::new(0.0, 0.0, 3.0, 2.0);
        let turned =
            Region { rect, turn: Turn::Clockwise, duration: Some(250.0), ..Region::default() };
        let sheet = Image::new("a.png".into(), ImageState::Missing);
        let atlas = Rc::new(Atlas::unchecked("a".into(), sheet, vec![turned, Region::default()]));
        let animation = atlas.animation(String::new(), Timing::looping(10.0), vec![1, 0]);
        assert_eq!(animation.timing.durations, [100.0, 250.0]);
        // The top-left corner goes to the top right of a 2×3 box.
        assert_eq!(atlas.frame(0).quads()[0].matrix.0, [0.0, 1.0, -1.0, 0.0, 2.0, 0.0]);
    }
}
