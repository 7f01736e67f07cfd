//! Marks the images that Spritescope writes, so that a later run can tell them from a user's art.
//!
//! The mark ends the file, where an editor that saves the image again does not leave it.

/// A `tEXt` chunk with its length and checksum, and then `IEND`.
const PNG: &[u8] =
    b"\0\0\0\x14tEXtSoftware\0Spritescope\xFE\xF2\xF6\xC3\0\0\0\0IEND\xAE\x42\x60\x82";
/// A comment, and then the trailer.
const GIF: &[u8] = b"\x21\xFE\x0BSpritescope\0\x3B";
/// A chunk of our own, which the format tells readers to skip.
const WEBP: &[u8] = b"SOFT\x0C\0\0\0Spritescope\0";

const IEND_BYTES: usize = 12;
const RIFF_HEADER_BYTES: usize = 8;

/// Adds the mark to a file of this media type, if it is an image.
pub fn sign(file: &mut Vec<u8>, kind: &str) {
    let (replaced, mark) = match kind {
        "image/png" | "image/apng" => (IEND_BYTES, PNG),
        "image/gif" => (1, GIF),
        "image/webp" => (0, WEBP),
        _ => return,
    };
    file.truncate(file.len() - replaced);
    // Doubling a large file's buffer for these few bytes would waste memory.
    file.reserve_exact(mark.len());
    file.extend_from_slice(mark);
    if mark == WEBP {
        let length = (file.len() - RIFF_HEADER_BYTES) as u32;
        file[4..RIFF_HEADER_BYTES].copy_from_slice(&length.to_le_bytes());
    }
}

/// Whether a file that ends in these bytes is an image that Spritescope wrote. 64 are enough.
pub fn is_signed(end: &[u8]) -> bool {
    [PNG, GIF, WEBP].iter().any(|mark| end.ends_with(mark))
}
