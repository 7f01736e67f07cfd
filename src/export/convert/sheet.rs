//! Gathers an atlas's pictures, and puts them on one sheet.

use super::pack::{Packing, pack};
use crate::export::{Error, Options, limits, words};
use crate::model::limits::IMAGE_SIDE;
use crate::render::raster::{Area, Pixmap};
use std::collections::HashMap;

const PADDING: f64 = 2.0;
/// The largest sheet that every phone can load.
pub const PHONE_SIDE: i64 = 4096;

/// Trimmed pictures, each once, with its index.
#[derive(Default)]
pub struct Pictures {
    known: HashMap<Pixmap, usize>,
    bytes: f64,
}

impl Pictures {
    /// The index of the picture that is `art` of `canvas`.
    pub fn add(&mut self, canvas: &Pixmap, art: Area, held: f64) -> Result<usize, Error> {
        let mut picture =
            if art.is_empty() { Pixmap::new(art.or_pixel()) } else { canvas.cut(art) };
        picture.area = Area::sized(picture.area.w, picture.area.h);
        let (count, bytes) = (self.known.len(), picture.area.bytes());
        let index = *self.known.entry(picture).or_insert(count);
        self.bytes += if index == count { bytes } else { 0.0 };
        // The sheet will take as much again.
        if held + self.bytes * 2.0 > limits::MEMORY {
            let [bytes, limit] = [self.bytes, limits::MEMORY].map(words::bytes);
            return Err(Error::Refused(format!(
                "the frames come to more than {bytes}, which cannot be packed within the limit of {limit} of memory; choose a smaller scale or one animation"
            )));
        }
        Ok(index)
    }

    /// Without a size to keep within, the sheet is no larger than phones load, if it can be.
    pub fn sheet(self, options: &Options) -> Result<(Packing, Pixmap), Error> {
        let mut pictures = Vec::from_iter(self.known);
        pictures.sort_unstable_by_key(|&(_, index)| index);
        let sizes = Vec::from_iter(pictures.iter().map(|(picture, _)| picture.area));
        let within = |side| pack(&sizes, options.padding.unwrap_or(PADDING) as i64, side);
        let (most, asked) = (i64::from(IMAGE_SIDE), options.max_size.map(|side| side as i64));
        let smallest = |from: i64| {
            let sides = (0..=most.ilog2()).map(|power| 1 << power).filter(|&side| side >= from);
            sides.into_iter().find_map(|side| Some((side, within(side)?)))
        };
        let packing =
            asked.map_or_else(|| smallest(PHONE_SIDE).map(|(_, packing)| packing), within);
        let Some(packing) = packing else {
            let side = asked.unwrap_or(most);
            let larger = smallest(side + 1)
                .map(|(side, _)| format!("a size of {side}, "))
                .unwrap_or_default();
            let (count, bytes) = (sizes.len(), words::bytes(self.bytes));
            return Err(Error::Refused(format!(
                "its pictures ({count}, of {bytes} in all) do not fit on a sheet of {side}×{side}; choose {larger}a smaller scale or one animation"
            )));
        };
        limits::validate(packing.sheet, 1.0, self.bytes)?;
        let mut sheet = Pixmap::new(packing.sheet);
        for ((picture, _), place) in pictures.into_iter().zip(&packing.places) {
            sheet.paste(&picture, place.x, place.y);
        }
        Ok((packing, sheet))
    }
}
