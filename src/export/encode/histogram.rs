//! Counts the colours of all a GIF's frames, so that they can share one palette.

use super::palette::ColourTable;
use crate::render::raster::{Pixel, alpha};

/// Past this many colours, close ones are counted together. That bounds memory and time.
const MOST_COLOURS: usize = 1 << 15;
/// The table starts with 2 to this power slots, and is kept a quarter full at most.
const FIRST_BITS: u32 = 11;
/// Runs of one colour are found this many pixels at a time.
const BLOCK: usize = 8;

/// The pixels that fell together.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// Their opaque colour, without the bits that are ignored. It is 0 in a free slot.
    key: Pixel,
    pub count: u64,
    /// Of red, green and blue.
    pub sums: [u64; 3],
}

pub struct Histogram {
    /// A hash table, probed linearly.
    slots: Vec<Tally>,
    used: usize,
    /// The bits of a pixel that tell colours apart.
    mask: Pixel,
    has_clear: bool,
    has_faint: bool,
}

/// The pixel as a GIF can show it: opaque, or 0.
pub fn hardened(pixel: Pixel) -> Pixel {
    if alpha(pixel) < 128 { 0 } else { pixel | 0xFF00_0000 }
}

/// Spreads colours over a table of 2 to the power `bits` slots.
pub fn slot(pixel: Pixel, bits: u32) -> usize {
    (pixel.wrapping_mul(0x9E37_79B1) >> (32 - bits)) as usize
}

/// Calls `visit` with each run of equal pixels: its value and length.
#[inline]
pub fn runs(mut pixels: &[Pixel], mut visit: impl FnMut(Pixel, usize)) {
    while let Some(&pixel) = pixels.first() {
        let differs =
            |block: &[Pixel; BLOCK]| block.iter().fold(0, |any, &each| any | (each ^ pixel)) != 0;
        let mut length = 1;
        if pixels.get(1) == Some(&pixel) {
            length =
                pixels.as_chunks().0.iter().take_while(|block| !differs(block)).count() * BLOCK;
            length += pixels[length..].iter().take_while(|&&each| each == pixel).count();
        }
        visit(pixel, length);
        pixels = &pixels[length..];
    }
}

impl Default for Histogram {
    fn default() -> Self {
        let slots = vec![Tally::default(); 1 << FIRST_BITS];
        Self { slots, used: 0, mask: Pixel::MAX, has_clear: false, has_faint: false }
    }
}

impl Histogram {
    pub fn add(&mut self, pixels: &[Pixel]) {
        for part in pixels.chunks(1 << 14) {
            self.add_part(part);
        }
    }

    /// What a GIF of these pixels loses.
    pub fn losses(&self) -> impl Iterator<Item = &'static str> {
        let colours =
            "A GIF holds 256 colours, so the nearest were used. APNG and WebP keep them all.";
        let alpha = "A GIF has no partial transparency, so soft edges became hard. A background, APNG or WebP keeps them.";
        [(self.used > self.room(), colours), (self.has_faint, alpha)]
            .into_iter()
            .filter_map(|(lost, note)| lost.then_some(note))
    }

    /// How many colours there are. Of very many, close ones count as one.
    pub fn colours(&self) -> usize {
        self.used
    }

    /// A palette of as many colours as a GIF holds, or of no more than `limit`.
    pub fn palette(self, limit: Option<usize>) -> ColourTable {
        // An index is kept for transparency if it can be, since it also marks what did not change.
        let most = if self.used <= self.room() { self.room() } else { 255 };
        // With transparency's index, a power of two takes a bit less for each pixel.
        let most = limit.filter(|&limit| self.used > limit).map_or(most, |limit| limit - 1);
        ColourTable::new(self.slots.into_iter().filter(|tally| tally.key != 0).collect(), most)
    }

    fn room(&self) -> usize {
        256 - usize::from(self.has_clear)
    }

    // Kept apart, since WebAssembly engines optimise a function only between calls to it.
    #[inline(never)]
    fn add_part(&mut self, pixels: &[Pixel]) {
        runs(pixels, |pixel, length| {
            self.has_faint |= !matches!(alpha(pixel), 0 | 255);
            let (key, count) = (hardened(pixel), length as u64);
            if key == 0 {
                self.has_clear = true;
                return;
            }
            let [red, green, blue, _] = key.to_le_bytes().map(u64::from);
            self.count(Tally {
                key,
                count,
                sums: [red, green, blue].map(|channel| channel * count),
            });
            if self.used * 4 > self.slots.len() {
                self.make_room();
            }
        });
    }

    #[inline]
    fn count(&mut self, tally: Tally) {
        let key = tally.key & self.mask;
        let mut at = slot(key, self.slots.len().ilog2());
        while self.slots[at].key != key && self.slots[at].key != 0 {
            at = (at + 1) & (self.slots.len() - 1);
        }
        let slot = &mut self.slots[at];
        self.used += usize::from(slot.key == 0);
        slot.key = key;
        slot.count += tally.count;
        slot.sums = std::array::from_fn(|channel| slot.sums[channel] + tally.sums[channel]);
    }

    /// Enlarges the table, or if it is as large as it may be, ignores one more bit of each channel.
    #[cold]
    fn make_room(&mut self) {
        let mut size = self.slots.len();
        if self.used > MOST_COLOURS {
            self.mask &= (self.mask << 1 & 0xFE_FEFE) | 0xFF00_0000;
        } else {
            size *= 2;
        }
        let old = std::mem::replace(&mut self.slots, vec![Tally::default(); size]);
        self.used = 0;
        old.into_iter().filter(|tally| tally.key != 0).for_each(|tally| self.count(tally));
    }
}
