//! Prefix codes, as WebP states them.

use super::Bits;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The order in which the lengths of the code for lengths are stated.
const ORDER: [usize; 19] = [17, 18, 0, 1, 2, 3, 4, 5, 16, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/// Each symbol's bits, reversed for writing, and their count.
pub struct Code(Vec<[u32; 2]>);

/// States a code of one symbol, which then takes no bits.
pub fn write_only(symbol: u8, out: &mut Bits) {
    out.put(u32::from(symbol) << 3 | 0b101, 11);
}

impl Code {
    /// Makes the code for symbols that occur so often, and states it.
    pub fn write(counts: &[u32], out: &mut Bits) -> Self {
        let mut used = (0..counts.len()).filter(|&symbol| counts[symbol] > 0);
        if let (Ok(only), None) = (u8::try_from(used.next().unwrap_or(0)), used.next()) {
            write_only(only, out);
            return Self(vec![[0; 2]; counts.len()]);
        }
        let lengths = lengths(counts, 15);
        let steps = steps(&lengths);
        // Two symbols are always used, since a lone one would be read as taking no bits.
        let mut step_counts = [0; ORDER.len()];
        step_counts[..2].fill(1);
        steps.iter().for_each(|&(symbol, ..)| step_counts[symbol] += 2);
        let step_lengths = self::lengths(&step_counts, 7);
        out.put((ORDER.len() as u32 - 4) << 1, 5);
        ORDER.iter().for_each(|&symbol| out.put(step_lengths[symbol], 3));
        // Every symbol's length follows.
        out.put(0, 1);
        let code = Self::canonical(&step_lengths);
        for (symbol, extra, bits) in steps {
            code.put(symbol, out);
            out.put(extra, bits);
        }
        Self::canonical(&lengths)
    }

    #[inline]
    pub fn put(&self, symbol: usize, out: &mut Bits) {
        let [bits, count] = self.0[symbol];
        out.put(bits, count);
    }

    fn canonical(lengths: &[u32]) -> Self {
        let (mut codes, mut next) = (vec![[0; 2]; lengths.len()], 0_u32);
        for length in 1..=15 {
            for (code, _) in codes.iter_mut().zip(lengths).filter(|&(_, &own)| own == length) {
                *code = [next.reverse_bits() >> (32 - length), length];
                next += 1;
            }
            next <<= 1;
        }
        Self(codes)
    }
}

/// The lengths with runs of zeros folded: each as a symbol, extra bits and their count.
fn steps(lengths: &[u32]) -> Vec<(usize, u32, u32)> {
    let mut steps = Vec::new();
    for run in lengths.chunk_by(|a, b| a == b).flat_map(|run| run.chunks(138)) {
        match (run[0], run.len() as u32) {
            (0, count @ 11..) => steps.push((18, count - 11, 7)),
            (0, count @ 3..) => steps.push((17, count - 3, 3)),
            _ => steps.extend(run.iter().map(|&length| (length as usize, 0, 0))),
        }
    }
    steps
}

/// Huffman's lengths. Rare symbols are counted as ever less rare until none is past `longest`.
fn lengths(counts: &[u32], longest: u32) -> Vec<u32> {
    let mut floor = 1;
    loop {
        let used = counts.iter().enumerate().filter(|&(_, &count)| count > 0);
        let mut heap =
            BinaryHeap::from_iter(used.map(|(node, &count)| Reverse((count.max(floor), node))));
        let mut parents = vec![None; counts.len()];
        while let (Some(Reverse(a)), Some(Reverse(b))) = (heap.pop(), heap.pop()) {
            let node = parents.len();
            (parents[a.1], parents[b.1]) = (Some(node), Some(node));
            parents.push(None);
            heap.push(Reverse((a.0.saturating_add(b.0), node)));
        }
        let mut depths = vec![0; parents.len()];
        for node in (0..parents.len()).rev() {
            depths[node] = parents[node].map_or(0, |parent| depths[parent] + 1);
        }
        depths.truncate(counts.len());
        if depths.iter().all(|&depth| depth <= longest) {
            return depths;
        }
        floor *= 2;
    }
}
