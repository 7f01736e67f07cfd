//! Blanks the file, line and column of each panic, which nothing reads once panics trap.

use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, Module};

/// A `Location` is four words: its file name's address and length, a line and a column.
const LOCATION_BYTES: usize = 16;

pub fn blank(module: &mut Module) {
    for id in Vec::from_iter(module.data.iter().map(|data| data.id())) {
        let data = module.data.get_mut(id);
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(start)), .. } = data.kind {
            blank_in(&mut data.value, start as usize);
        }
    }
}

/// `start` is the address of the first of `bytes`.
fn blank_in(bytes: &mut [u8], start: usize) {
    let location = |at: usize| {
        let (words, _) = bytes.get(at..at + LOCATION_BYTES)?.as_chunks();
        let [address, length] = [words[0], words[1]].map(|it| u32::from_le_bytes(it) as usize);
        let from = address.checked_sub(start)?;
        let name = bytes.get(from..=from.checked_add(length)?)?;
        // Only in a `Location` does the compiler put a zero after a file's name.
        let is_name = name.ends_with(b".rs\0") && name[..length].iter().all(u8::is_ascii_graphic);
        is_name.then_some([at..at + LOCATION_BYTES, from..from + length])
    };
    let places = (start.next_multiple_of(4) - start..bytes.len()).step_by(4);
    for range in Vec::from_iter(places.filter_map(location).flatten()) {
        bytes[range].fill(0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_locations_and_their_names_are_blanked() {
        let words = |words: [u32; 4]| words.map(u32::to_le_bytes).concat();
        let [location, texts] = [[100, 7, 12, 5], [108, 4, 112, 4]].map(words);
        let mut bytes = [b"a/bc.rs\0b.rsidle", &location[..], &texts].concat();
        blank_in(&mut bytes, 100);
        assert_eq!(bytes, [&[0; 8], &b"b.rsidle"[..], &[0; 16], &texts].concat());
    }
}
