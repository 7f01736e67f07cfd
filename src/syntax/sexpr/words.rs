//! Where SuperTux ends a bare word, and what it takes one for.

use crate::builtins;

#[derive(Clone, Copy, PartialEq)]
pub enum Word {
    Symbol,
    Integer,
    Real,
}

/// Whether the game takes a word for an integer, a real or a symbol.
///
/// Both releases read `1.`, `.55` and `-.5` as numbers, but `.5` and `1.e3` as symbols.
pub fn classify(word: &str) -> Word {
    fn digits(text: &str) -> (usize, &str) {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        (text.len() - rest.len(), rest)
    }
    // After a sign, the game's lexer passes over anything up to the first digit or point.
    let unsigned = word
        .strip_prefix(['+', '-'])
        .map(|rest| rest.trim_start_matches(|c: char| c != '.' && !c.is_ascii_digit()));
    let (whole, mut rest) = digits(unsigned.unwrap_or(word));
    match rest.strip_prefix('.').map(digits) {
        None if whole == 0 => return Word::Symbol,
        None if rest.is_empty() => return Word::Integer,
        None => {}
        Some((0, "")) if whole > 0 => return Word::Real,
        Some((0, _)) => return Word::Symbol,
        Some((1, _)) if whole == 0 && unsigned.is_none() => return Word::Symbol,
        Some((_, after)) => rest = after,
    }
    let exponent = rest.strip_prefix(['e', 'E']).map(|e| e.strip_prefix(['+', '-']).unwrap_or(e));
    match exponent.map(digits) {
        Some((1.., "")) => Word::Real,
        None if rest.is_empty() => Word::Real,
        _ => Word::Symbol,
    }
}

/// Whether the game can hold a word that [`classify`] calls a number. It has 32 bits for each.
pub fn fits(word: &str, kind: Word) -> bool {
    match kind {
        Word::Integer => word.parse::<i32>().is_ok(),
        _ => builtins::decimal(word).is_some_and(|real| real.abs() <= f32::MAX.into()),
    }
}

pub fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

pub fn ends_word(byte: u8) -> bool {
    is_space(byte) || matches!(byte, b'"' | b'(' | b')' | b';')
}

/// The bare word that `text` starts with.
pub fn word(text: &str) -> &str {
    &text[..text.bytes().position(ends_word).unwrap_or(text.len())]
}
