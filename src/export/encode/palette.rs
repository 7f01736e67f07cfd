//! Chooses a GIF's colours, and finds the nearest for each pixel. There is no dithering, which
//! would shimmer from frame to frame.

use super::histogram::{Tally, hardened, runs, slot};
use crate::render::raster::Pixel;

/// How many times each colour is moved to the middle of the pixels that chose it.
const REFINEMENTS: usize = 4;
const CACHE_BITS: u32 = 15;

pub struct ColourTable {
    /// At most 256.
    pub colours: Vec<[u8; 3]>,
    search: Search,
    /// The indices lately found, by a hash of their pixels.
    cache: Vec<(Pixel, u8)>,
}

/// The channels of the colours side by side, so that many are compared at once.
struct Search([Vec<i32>; 3]);

/// Colours that will become one.
struct Group<'a> {
    tallies: &'a mut [Tally],
    /// By how much the squared error falls if it is cut in two at `cut`.
    gain: f64,
    cut: usize,
}

impl ColourTable {
    /// At most `most` colours: those counted, if they are so few.
    pub fn new(mut tallies: Vec<Tally>, most: usize) -> Self {
        let colours = if tallies.len() <= most {
            tallies.iter().map(mean).collect()
        } else {
            let start = divide(&mut tallies, most);
            (0..REFINEMENTS).fold(start, |colours, _| refine(&tallies, &colours))
        };
        let clear = (0, colours.len() as u8);
        Self { search: Search::new(&colours), cache: vec![clear; 1 << CACHE_BITS], colours }
    }

    /// The index that stands for transparency, unless colours take them all.
    pub fn clear(&self) -> Option<u8> {
        u8::try_from(self.colours.len()).ok()
    }

    /// Writes the index of each pixel.
    #[inline(never)]
    pub fn map(&mut self, pixels: &[Pixel], mut indices: &mut [u8]) {
        let clear = self.colours.len() as u8;
        runs(pixels, |pixel, length| {
            let known = &mut self.cache[slot(pixel, CACHE_BITS)];
            if known.0 != pixel {
                let [red, green, blue, alpha] = hardened(pixel).to_le_bytes();
                *known = (
                    pixel,
                    if alpha == 0 { clear } else { self.search.nearest([red, green, blue]) },
                );
            }
            match indices.split_off_mut(..length) {
                Some([only]) => *only = known.1,
                run => run.unwrap_or_default().fill(known.1),
            }
        });
    }
}

impl Search {
    fn new(colours: &[[u8; 3]]) -> Self {
        Self([0, 1, 2].map(|channel| colours.iter().map(|colour| colour[channel].into()).collect()))
    }

    #[inline(never)]
    fn nearest(&self, colour: [u8; 3]) -> u8 {
        let ([reds, greens, blues], [red, green, blue]) = (&self.0, colour.map(i32::from));
        let mut best = i32::MAX;
        for (index, ((r, g), b)) in reds.iter().zip(greens).zip(blues).enumerate() {
            let distance = (r - red).pow(2) + (g - green).pow(2) + (b - blue).pow(2);
            best = best.min(distance << 8 | index as i32);
        }
        best as u8
    }
}

fn mean(tally: &Tally) -> [u8; 3] {
    tally.sums.map(|sum| ((sum + tally.count / 2) / tally.count.max(1)) as u8)
}

fn join(mut all: Tally, one: &Tally) -> Tally {
    all.count += one.count;
    all.sums = std::array::from_fn(|channel| all.sums[channel] + one.sums[channel]);
    all
}

/// Cuts the colours into groups, always where that takes most off the error.
fn divide(tallies: &mut [Tally], most: usize) -> Vec<[u8; 3]> {
    let mut groups = vec![Group::new(tallies)];
    while groups.len() < most {
        let best = (0..groups.len()).max_by(|&a, &b| groups[a].gain.total_cmp(&groups[b].gain));
        let Some(best) = best.filter(|&at| groups[at].cut > 0) else { break };
        let Group { tallies, cut, .. } = groups.swap_remove(best);
        let (low, high) = tallies.split_at_mut(cut);
        groups.extend([Group::new(low), Group::new(high)]);
    }
    groups.iter().map(|group| mean(&group.tallies.iter().fold(Tally::default(), join))).collect()
}

/// One round of k-means.
fn refine(tallies: &[Tally], colours: &[[u8; 3]]) -> Vec<[u8; 3]> {
    let (search, mut chosen) = (Search::new(colours), vec![Tally::default(); colours.len()]);
    for tally in tallies {
        let own = &mut chosen[usize::from(search.nearest(mean(tally)))];
        *own = join(*own, tally);
    }
    chosen.iter().filter(|tally| tally.count > 0).map(mean).collect()
}

impl<'a> Group<'a> {
    /// Finds the best cut along any channel, and puts the colours on their sides of it.
    fn new(tallies: &'a mut [Tally]) -> Self {
        let all = tallies.iter().fold(Tally::default(), join);
        let mut levels = [[Tally::default(); 256]; 3];
        for tally in &*tallies {
            for (levels, level) in levels.iter_mut().zip(mean(tally)) {
                levels[usize::from(level)] = join(levels[usize::from(level)], tally);
            }
        }
        let mut best = (0.0, 0, 0);
        for (channel, levels) in levels.iter().enumerate() {
            let mut low = Tally::default();
            for (level, tally) in levels.iter().enumerate().filter(|(_, tally)| tally.count > 0) {
                low = join(low, tally);
                let (below, above) = (low.count as f64, (all.count - low.count) as f64);
                let apart = |at: usize| {
                    low.sums[at] as f64 / below - (all.sums[at] - low.sums[at]) as f64 / above
                };
                let gain = (0..3).map(|at| apart(at).powi(2)).sum::<f64>() * below * above
                    / (below + above);
                if above > 0.0 && gain > best.0 {
                    best = (gain, channel, level);
                }
            }
        }
        let (gain, channel, level) = best;
        let mut cut = 0;
        for at in (0..tallies.len()).filter(|_| gain > 0.0) {
            if usize::from(mean(&tallies[at])[channel]) <= level {
                tallies.swap(at, cut);
                cut += 1;
            }
        }
        Self { tallies, gain, cut }
    }
}
