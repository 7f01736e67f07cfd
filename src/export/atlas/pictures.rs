//! Gathers an atlas's pictures, and puts them on sheets.

use super::layout::{Packing, pack};
use crate::export::{Error, Options, limits, words};
use crate::model::limits::IMAGE_SIDE;
use crate::render::raster::{Area, Pixmap};
use std::collections::HashMap;
use std::rc::Rc;

/// The pixels between pictures, unless the user says otherwise.
pub const PADDING: i64 = 2;
/// The largest sheet that every phone can load.
pub const PHONE_SIDE: i64 = 4096;

/// Trimmed pictures, each once, wherever in their frames they lie.
#[derive(Default)]
pub struct Pictures {
    all: Vec<Rc<Pixmap>>,
    /// The indices of the pictures with each hash.
    known: HashMap<u64, Vec<usize>>,
    bytes: f64,
}

impl Pictures {
    /// The index of a picture. An empty one becomes one clear pixel, which older games load too.
    pub fn add(&mut self, picture: Rc<Pixmap>, held: f64) -> Result<usize, Error> {
        let clear = || Rc::new(Pixmap::new(Area::sized(1, 1)));
        let picture = if picture.area.is_empty() { clear() } else { picture };
        let alike = self.known.entry(hash(&picture)).or_default();
        let is_same = |it: &Pixmap| it.area.w == picture.area.w && it.bytes() == picture.bytes();
        if let Some(&index) = alike.iter().find(|&&index| is_same(&self.all[index])) {
            return Ok(index);
        }
        alike.push(self.all.len());
        self.bytes += picture.area.bytes();
        self.all.push(picture);
        validate_memory(self.bytes, held)?;
        Ok(self.all.len() - 1)
    }

    pub fn sizes(&self, indices: &[usize]) -> Vec<Area> {
        indices.iter().map(|&at| Area::sized(self.all[at].area.w, self.all[at].area.h)).collect()
    }

    /// The sheet of some of the pictures, which `packing` has laid out.
    pub fn draw(&self, indices: &[usize], packing: &Packing) -> Result<Pixmap, Error> {
        limits::validate(packing.sheet, 1.0, self.bytes)?;
        let mut sheet = Pixmap::new(packing.sheet);
        for (&index, place) in indices.iter().zip(&packing.places) {
            sheet.paste(&self.all[index], place.x, place.y);
        }
        Ok(sheet)
    }

    /// All of them on one sheet.
    pub fn sheet(self, options: &Options) -> Result<(Packing, Pixmap), Error> {
        let indices = Vec::from_iter(0..self.all.len());
        let (sizes, gap) = (self.sizes(&indices), options.padding.map_or(PADDING, |it| it as i64));
        let asked = options.max_size.map(|side| side as i64);
        let Some(packing) = lay_out(&sizes, gap, asked) else {
            let side = asked.unwrap_or(IMAGE_SIDE.into());
            let larger = smallest(&sizes, gap, side + 1)
                .map(|(side, _)| format!("a size of {side}, "))
                .unwrap_or_default();
            let (count, bytes) = (sizes.len(), words::bytes(self.bytes));
            return Err(Error::Refused(format!(
                "its pictures ({count}, of {bytes} in all) do not fit on a sheet of {side}×{side}; choose {larger}a smaller scale or one animation"
            )));
        };
        let sheet = self.draw(&indices, &packing)?;
        Ok((packing, sheet))
    }
}

/// Without a size to keep within, the sheet is no larger than phones load, if it can be.
pub fn lay_out(sizes: &[Area], gap: i64, side: Option<i64>) -> Option<Packing> {
    match side {
        Some(side) => pack(sizes, gap, side),
        None => smallest(sizes, gap, PHONE_SIDE).map(|(_, packing)| packing),
    }
}

/// The first power of two, of at least `from`, that is a sheet's side within which they fit.
pub fn smallest(sizes: &[Area], gap: i64, from: i64) -> Option<(i64, Packing)> {
    let mut sides = (0..=IMAGE_SIDE.ilog2()).map(|power| 1 << power).filter(|&side| side >= from);
    sides.find_map(|side| Some((side, pack(sizes, gap, side)?)))
}

/// Refuses pictures of so many `bytes` that their sheet, which takes as much again, would not fit.
pub fn validate_memory(bytes: f64, held: f64) -> Result<(), Error> {
    if held + bytes * 2.0 > limits::MEMORY {
        let [bytes, limit] = [bytes, limits::MEMORY].map(words::bytes);
        return Err(Error::Refused(format!(
            "the frames come to more than {bytes}, which cannot be packed within the limit of {limit} of memory; choose a smaller scale or one animation"
        )));
    }
    Ok(())
}

/// What to tell the user of a sheet that is too large for some phones.
pub fn size_note(sheet: Area) -> Option<String> {
    let size = words::size(sheet);
    (sheet.w.max(sheet.h) > PHONE_SIDE).then(|| {
        format!(
            "The sheet is {size}, and some phones show one past {PHONE_SIDE} pixels a side as black."
        )
    })
}

/// The standard hasher would take as long as decoding the picture did.
fn hash(picture: &Pixmap) -> u64 {
    const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
    let pairs = picture.bytes().as_chunks::<8>().0.iter().map(|&pair| u64::from_le_bytes(pair));
    pairs.fold(picture.area.w as u64, |sum, pair| (sum.rotate_left(23) ^ pair).wrapping_mul(ODD))
}
