//! The sheet of an atlas whose frames are being edited. New art goes where it is clear.

use super::text::AtlasText;
use crate::export::atlas::layout::take_from;
use crate::export::atlas::pictures::{PADDING, size_note};
use crate::export::{Error, decode, encode, limits, signature, words};
use crate::model::limits::IMAGE_SIDE;
use crate::render::raster::{Area, Pixmap};
use std::collections::HashSet;

/// Past this many pictures, finding the gaps between them takes too long, and they are small.
const MOST_SEARCHED: usize = 2000;

pub struct Canvas {
    sheet: Pixmap,
    before: Pixmap,
    /// The pictures on it.
    taken: Vec<Area>,
    /// The largest rectangles that hold no picture, nor the padding right of and below one.
    free: Vec<Area>,
}

impl Canvas {
    /// Erases the art of the `replaced` frame, unless another frame shows some of it. A fault is
    /// worded to follow the sheet's name.
    pub fn new(
        file: &[u8],
        atlas: &AtlasText,
        replaced: Option<(usize, usize)>,
    ) -> Result<Self, String> {
        if !file.starts_with(b"\x89PNG") {
            return Err("is not a PNG, so frames cannot be added to it".into());
        }
        let before = decode::whole(file).map_err(|why| format!("cannot be read: {why}"))?;
        let (mut sheet, mut seen, mut taken) = (before.clone(), HashSet::new(), Vec::new());
        for (group, slots) in atlas.groups.iter().map(|it| &it.slots).enumerate() {
            let kept = slots.iter().enumerate().filter(|&(at, _)| replaced != Some((group, at)));
            taken.extend(
                kept.map(|(_, it)| it.place).filter(|&it| !it.is_empty() && seen.insert(it)),
            );
        }
        let old =
            replaced.map(|(group, at)| atlas.groups[group].slots[at].place.within(sheet.area));
        if let Some(old) = old.filter(|&old| taken.iter().all(|it| it.within(old).is_empty())) {
            sheet.paste(&Pixmap::new(old), old.x, old.y);
        }
        let side = i64::from(IMAGE_SIDE) + PADDING;
        let mut free = vec![Area::sized(side, side)];
        let all = [sheet.area];
        for &area in if taken.len() > MOST_SEARCHED { &all } else { &taken[..] } {
            take_from(&mut free, padded(area));
        }
        Ok(Self { sheet, before, taken, free })
    }

    /// Where a picture is on the sheet. It is added if it is not there yet.
    pub fn put(&mut self, picture: &Pixmap) -> Result<Area, Error> {
        let clear = Pixmap::new(Area::sized(1, 1));
        let picture = if picture.area.is_empty() { &clear } else { picture };
        let size = Area::sized(picture.area.w, picture.area.h);
        let holds = |it: &&Area| {
            let mut rows = it.rows().zip(picture.area.rows());
            (it.w, it.h) == (size.w, size.h)
                && it.within(self.sheet.area) == **it
                && rows.all(|(y, own)| self.sheet.row(**it, y) == picture.row(picture.area, own))
        };
        if let Some(&place) = self.taken.iter().find(holds) {
            return Ok(place);
        }
        let place = self.find_room(size)?;
        let grown = self.sheet.area.union(place);
        if grown != self.sheet.area {
            limits::validate(grown, 3.0, 0.0)?;
            let old = std::mem::replace(&mut self.sheet, Pixmap::new(grown));
            self.sheet.paste(&old, 0, 0);
        }
        self.sheet.paste(picture, place.x, place.y);
        self.taken.push(place);
        take_from(&mut self.free, padded(place));
        Ok(place)
    }

    /// The sheet's file, unless nothing has changed. `file` is the old one.
    pub fn finish(self, file: &[u8], notes: &mut Vec<String>) -> Result<Option<Vec<u8>>, Error> {
        if self.sheet == self.before {
            return Ok(None);
        }
        if self.sheet.area != self.before.area {
            let [from, to] = [&self.before, &self.sheet].map(|it| words::size(it.area));
            notes.push(format!("The sheet has grown from {from} to {to}."));
            notes.extend(
                size_note(self.sheet.area).filter(|_| size_note(self.before.area).is_none()),
            );
        }
        let mut png = encode::png(&self.sheet)?;
        // The mark says that an image can be replaced without a copy, which a user's own cannot.
        if signature::is_signed(file) {
            signature::sign(&mut png, "image/png");
        }
        Ok(Some(png))
    }

    /// The clear place that makes the sheet grow the least.
    fn find_room(&mut self, size: Area) -> Result<Area, Error> {
        loop {
            let wanted = padded(size);
            let fitting = self.free.iter().filter(|gap| gap.w >= wanted.w && gap.h >= wanted.h);
            let cost = |place: &Area| {
                let grown = self.sheet.area.union(*place);
                (grown.w.max(grown.h), grown.w * grown.h, place.y, place.x)
            };
            let Some(place) =
                fitting.map(|gap| Area { x: gap.x, y: gap.y, ..size }).min_by_key(cost)
            else {
                let size = words::size(size);
                return Err(Error::Refused(format!(
                    "the sheet has no room for a frame of {size}, even at {IMAGE_SIDE} pixels a side; pack it again, or start another"
                )));
            };
            // Art that no frame shows may still be wanted.
            let around =
                Area { x: place.x - PADDING, y: place.y - PADDING, ..padded(padded(size)) };
            let stray = self.sheet.cut(around.within(self.sheet.area)).art();
            if stray.is_empty() {
                return Ok(place);
            }
            take_from(&mut self.free, padded(stray));
        }
    }
}

fn padded(area: Area) -> Area {
    Area { w: area.w + PADDING, h: area.h + PADDING, ..area }
}
