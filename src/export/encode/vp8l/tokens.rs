//! Finds what can be copied from earlier pixels, or from the cache of recent colours.

pub const CACHE_BITS: u32 = 10;
const HASH_BITS: u32 = 16;
const LONGEST: usize = 4096;
/// Places below this name a pixel nearby, and the rest count back from here.
const NEAR_PLACES: usize = 120;
const WINDOW: usize = 1 << 18;
/// How many earlier places that start alike are tried.
const TRIES: usize = 24;
/// The first of the format's nearby places, as pixels to the left and rows up.
const NEAR: [[isize; 2]; 12] = [
    [0, 1],
    [1, 0],
    [1, 1],
    [-1, 1],
    [0, 2],
    [2, 0],
    [1, 2],
    [-1, 2],
    [2, 1],
    [-2, 1],
    [2, 2],
    [-2, 2],
];
/// Roughly the bits that one pixel takes if it is not copied, and that a copy takes besides
/// those of its place.
const PIXEL_COST: i32 = 5;
const COPY_COST: i32 = 6;

#[derive(Clone, Copy)]
pub enum Token {
    Literal(u32),
    Cached(u16),
    Copy { length: u16, place: u32 },
}

struct Parser<'a> {
    pixels: &'a [u32],
    /// How far back each nearby place is.
    near: [usize; NEAR.len()],
    /// By a hash of three pixels, one more than the last position at which they were seen.
    heads: Vec<u32>,
    /// For each position in the window, the head that it replaced.
    earlier: Vec<u32>,
    cache: Vec<Option<u32>>,
    tokens: Vec<Token>,
}

pub fn parse(pixels: &[u32], width: usize) -> Vec<Token> {
    let mut parser = Parser {
        pixels,
        near: NEAR.map(|[left, up]| (left + up * width as isize).max(1) as usize),
        heads: vec![0; 1 << HASH_BITS],
        earlier: vec![0; WINDOW.min(pixels.len())],
        cache: vec![None; 1 << CACHE_BITS],
        tokens: Vec::new(),
    };
    let mut at = 0;
    while at < pixels.len() {
        at += parser.step(at);
    }
    parser.tokens
}

impl Parser<'_> {
    /// Adds the token for the pixels from `at`, and gives how many it covers.
    #[inline(never)]
    fn step(&mut self, at: usize) -> usize {
        let (pixel, slot) = (self.pixels[at], cache_slot(self.pixels[at]));
        let (token, length) = match self.best_copy(at) {
            Some((length, place)) => {
                (Token::Copy { length: length as u16, place: place as u32 }, length)
            }
            None if self.cache[slot] == Some(pixel) => (Token::Cached(slot as u16), 1),
            None => (Token::Literal(pixel), 1),
        };
        self.tokens.push(token);
        for at in at..at + length {
            // The middle of a run has nothing to add to what its start did.
            let is_run =
                at > 0 && self.pixels.get(at - 1..at + 3).is_some_and(|four| four == [four[0]; 4]);
            if !is_run {
                self.cache[cache_slot(self.pixels[at])] = Some(self.pixels[at]);
                if let Some(hash) = self.hash(at) {
                    self.earlier[at % WINDOW] =
                        std::mem::replace(&mut self.heads[hash], at as u32 + 1);
                }
            }
        }
        length
    }

    /// The length and place of the copy that saves most, if any saves anything.
    fn best_copy(&self, at: usize) -> Option<(usize, usize)> {
        let ahead = &self.pixels[at..self.pixels.len().min(at + LONGEST)];
        let (mut best, mut saving) = ((0, 0), 0);
        // Places come cheapest first, so only a longer copy can be better.
        let mut consider = |from: usize, place: usize| {
            if ahead.get(best.0) == Some(&self.pixels[from + best.0]) {
                let length =
                    ahead.iter().zip(&self.pixels[from..]).take_while(|(a, b)| a == b).count();
                let own = length as i32 * PIXEL_COST - COPY_COST - place.ilog2() as i32;
                if own > saving {
                    (best, saving) = ((length, place), own);
                }
            }
        };
        for (place, &back) in (1..).zip(&self.near).filter(|&(_, &back)| back <= at) {
            consider(at - back, place);
        }
        let mut next = self.hash(at).map_or(0, |hash| self.heads[hash]);
        for _ in 0..TRIES {
            let Some(from) = (next as usize).checked_sub(1).filter(|from| at - from < WINDOW)
            else {
                break;
            };
            consider(from, at - from + NEAR_PLACES);
            next = self.earlier[from % WINDOW];
        }
        (saving > 0).then_some(best)
    }

    fn hash(&self, at: usize) -> Option<usize> {
        let three = self.pixels.get(at..at + 3)?;
        let mixed = three
            .iter()
            .fold(0_u32, |hash, &pixel| (hash.rotate_left(13) ^ pixel).wrapping_mul(0x9E37_79B1));
        Some((mixed >> (32 - HASH_BITS)) as usize)
    }
}

/// The format's own hash.
fn cache_slot(pixel: u32) -> usize {
    (pixel.wrapping_mul(0x1E35_A7BD) >> (32 - CACHE_BITS)) as usize
}
