//! WebP's lossless bitstream. The `image-webp` crate writes one too, but without copies from
//! earlier pixels or a colour cache, which is most of what makes a sprite small.

mod huffman;
mod tokens;

use super::bits::Bits;
use huffman::Code;
use tokens::{CACHE_BITS, Token};

const SIGNATURE: u32 = 0x2F;
const PREDICTOR: u32 = 0;
const SUBTRACT_GREEN: u32 = 2;
/// Predicts the pixel to the left, plus the one above, less the one above and to the left.
const GRADIENT: u8 = 12;
const LENGTH_SYMBOLS: usize = 24;
const DISTANCE_SYMBOLS: usize = 40;

/// Encodes RGBA pixels. `predict` suits painted art, and its absence flat colours.
pub fn encode(pixels: &[u32], width: usize, predict: bool) -> Vec<u8> {
    let mut out = Bits::default();
    out.put(SIGNATURE, 8);
    out.put(width as u32 - 1, 14);
    out.put((pixels.len() / width) as u32 - 1, 14);
    // It has alpha, and is of version 0.
    out.put(1, 4);
    let argb = |pixel: &u32| {
        let [red, green, blue, alpha] = pixel.to_le_bytes();
        let taken = if predict { green } else { 0 };
        u32::from_le_bytes([blue.wrapping_sub(taken), green, red.wrapping_sub(taken), alpha])
    };
    let mut pixels = Vec::from_iter(pixels.iter().map(argb));
    if predict {
        out.put(SUBTRACT_GREEN << 1 | 1, 3);
        out.put(PREDICTOR << 1 | 1, 3);
        // Tiles of 512 pixels and no cache. They all have one predictor, so take no bits.
        out.put(7, 4);
        [GRADIENT, 0, 0, 0, 0].into_iter().for_each(|only| huffman::write_only(only, &mut out));
        to_residuals(&mut pixels, width);
    }
    // No more transforms, a cache, and one set of codes for the whole image.
    out.put(0, 1);
    out.put(CACHE_BITS << 1 | 1, 5);
    out.put(0, 1);
    write(&tokens::parse(&pixels, width), &mut out);
    out.into_bytes()
}

/// Replaces each pixel with its difference from the prediction.
fn to_residuals(pixels: &mut [u32], width: usize) {
    let mut above = Vec::new();
    for row in pixels.chunks_mut(width) {
        let own = row.to_vec();
        predict_row(&own, &above, row);
        above = own;
    }
}

#[inline(never)]
fn predict_row(own: &[u32], above: &[u32], out: &mut [u32]) {
    for (x, out) in out.iter_mut().enumerate() {
        let guess = match (x, above) {
            (0, []) => [0, 0, 0, 255],
            (0, _) => above[0].to_le_bytes(),
            (_, []) => own[x - 1].to_le_bytes(),
            _ => {
                let [left, top, corner] = [own[x - 1], above[x], above[x - 1]]
                    .map(|pixel| pixel.to_le_bytes().map(i16::from));
                std::array::from_fn(|at| (left[at] + top[at] - corner[at]).clamp(0, 255) as u8)
            }
        };
        let bytes = own[x].to_le_bytes();
        *out = u32::from_le_bytes(std::array::from_fn(|at| bytes[at].wrapping_sub(guess[at])));
    }
}

fn write(tokens: &[Token], out: &mut Bits) {
    let sizes = [256 + LENGTH_SYMBOLS + (1 << CACHE_BITS), 256, 256, 256, DISTANCE_SYMBOLS];
    let mut counts = sizes.map(|size| vec![0; size]);
    for token in tokens {
        symbols(*token, |alphabet, symbol, _| counts[alphabet][symbol] += 1);
    }
    let codes = counts.map(|counts| Code::write(&counts, out));
    for token in tokens {
        symbols(*token, |alphabet, symbol, [extra, bits]| {
            codes[alphabet].put(symbol, out);
            out.put(extra, bits);
        });
    }
}

/// Gives each symbol of a token: its alphabet, itself, and the value and count of its extra bits.
#[inline]
fn symbols(token: Token, mut visit: impl FnMut(usize, usize, [u32; 2])) {
    match token {
        Token::Literal(pixel) => {
            let [blue, green, red, alpha] = pixel.to_le_bytes();
            for (alphabet, channel) in [green, red, blue, alpha].into_iter().enumerate() {
                visit(alphabet, channel.into(), [0; 2]);
            }
        }
        Token::Cached(slot) => visit(0, 256 + LENGTH_SYMBOLS + usize::from(slot), [0; 2]),
        Token::Copy { length, place } => {
            for (alphabet, base, value) in [(0, 256, u32::from(length) - 1), (4, 0, place - 1)] {
                let bits = value.max(2).ilog2() - 1;
                visit(
                    alphabet,
                    base + (2 * bits + (value >> bits)) as usize,
                    [value % (1 << bits), bits],
                );
            }
        }
    }
}
