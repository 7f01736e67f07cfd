//! Orders paths as people would: `hero` before `hero_sword`, and 2 before 10.

use crate::builtins::lowercase;
use crate::files::path;
use crate::sorting::Sorting;
use std::rc::Rc;

/// The paths in listing order.
pub fn sorted(paths: impl Iterator<Item = Rc<str>>) -> Vec<Rc<str>> {
    let mut keyed: Vec<_> = paths.map(|path| (key(&path), path)).collect();
    keyed.order();
    keyed.into_iter().map(|(_, path)| path).collect()
}

/// Bytes that sort a folder's end first, then punctuation, numbers by value, and letters.
pub fn key(file: &str) -> Vec<u8> {
    let lower = lowercase(path::without_extension(file));
    let mut key = Vec::with_capacity(lower.len() + 8);
    for run in lower.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        match run[0] {
            b'/' => key.push(0),
            b'0'..=b'9' => {
                let digits = &run[run.iter().take_while(|&&digit| digit == b'0').count()..];
                key.extend([2, digits.len().min(255) as u8].iter().chain(digits));
            }
            letter @ (b'a'..=b'z' | 0x80..) => key.push(letter),
            mark => key
                .extend([1, b" _-".iter().position(|&it| it == mark).map_or(mark, |at| at as u8)]),
        }
    }
    key
}
