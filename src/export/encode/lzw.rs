//! A GIF's compression. Sprites are mostly runs of one colour, so a phrase that starts with one
//! jumps to the longest that is known, where a general coder would look up each pixel.
//!
//! It is kept in place of the gif crate's because `npm run bench -- lzw` shows it to be several
//! times as fast on sprites, for the same size.

use super::bits::Bits;

const CODES: u32 = 1 << 12;
const SLOT_BITS: u32 = 14;
/// The input is coded in stretches of this length. WebAssembly engines optimise a function only
/// between calls to it.
const STRETCH: usize = 1 << 14;

struct Coder {
    out: Bits,
    /// The bits in an index.
    depth: u32,
    next: u32,
    /// A hash table. Each entry is a phrase's code, the index after it, and the code of both.
    table: Box<[u32; 1 << SLOT_BITS]>,
    /// For each index, the codes of it twice, three times, and so on.
    runs: Vec<Vec<u16>>,
}

/// The size of an index in bits, and then the codes. Every index is below `colours`.
pub fn compress(indices: &[u8], colours: usize) -> Vec<u8> {
    let depth = colours.max(4).next_power_of_two().ilog2();
    let (table, runs) = (Box::new([0; _]), vec![Vec::new(); 256]);
    let mut coder = Coder { out: Bits::default(), depth, next: (1 << depth) + 2, table, runs };
    coder.out.put(depth, 8);
    coder.clear();
    let mut at = 0;
    while at < indices.len() {
        at += coder.stretch(&indices[at..]);
    }
    coder.emit((1 << depth) + 1);
    coder.out.into_bytes()
}

impl Coder {
    /// Codes whole phrases from the start of `input`, and gives their length.
    #[inline(never)]
    fn stretch(&mut self, input: &[u8]) -> usize {
        let mut at = 0;
        while at < input.len().min(STRETCH) {
            let (first, start) = (input[at], at);
            let known = &self.runs[usize::from(first)];
            let more = run(&input[at + 1..input.len().min(at + 1 + known.len())], first);
            let mut code = more.checked_sub(1).map_or(first.into(), |last| u32::from(known[last]));
            at += 1 + more;
            let mut free = None;
            while let Some(&index) = input.get(at) {
                match self.find(code << 8 | u32::from(index)) {
                    Ok(longer) => (code, at) = (longer, at + 1),
                    Err(slot) => {
                        free = Some((slot, index));
                        break;
                    }
                }
            }
            self.emit(code);
            if self.next == CODES {
                self.clear();
                continue;
            }
            if let Some((slot, index)) = free {
                self.table[slot] = (code << 8 | u32::from(index)) << 12 | self.next;
                if index == first && at == start + 1 + more {
                    self.runs[usize::from(first)].push(self.next as u16);
                }
            }
            self.next += 1;
        }
        at
    }

    /// The code of a phrase and an index, or the slot for it.
    #[inline]
    fn find(&self, key: u32) -> Result<u32, usize> {
        let mut slot = (key.wrapping_mul(0x9E37_79B1) >> (32 - SLOT_BITS)) as usize;
        loop {
            match self.table[slot] {
                0 => return Err(slot),
                entry if entry >> 12 == key => return Ok(entry % CODES),
                _ => slot = (slot + 1) % self.table.len(),
            }
        }
    }

    /// A decoder is one code behind, so a code is as wide as the last that was made.
    #[inline]
    fn emit(&mut self, code: u32) {
        self.out.put(code, (self.next - 1).ilog2() + 1);
    }

    fn clear(&mut self) {
        self.emit(1 << self.depth);
        self.next = (1 << self.depth) + 2;
        self.table.fill(0);
        self.runs.iter_mut().for_each(Vec::clear);
    }
}

/// How many of `input`'s first bytes are `value`.
#[inline]
fn run(input: &[u8], value: u8) -> usize {
    let (words, rest) = input.as_chunks::<8>();
    for (at, word) in words.iter().enumerate() {
        let difference = u64::from_le_bytes(*word) ^ u64::from_le_bytes([value; 8]);
        if difference != 0 {
            return at * 8 + difference.trailing_zeros() as usize / 8;
        }
    }
    words.len() * 8 + rest.iter().take_while(|&&byte| byte == value).count()
}
