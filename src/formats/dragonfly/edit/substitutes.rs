//! ASCII to stand in for the characters that the engine cannot draw.

use super::super::line;
use serde::Serialize;
use std::collections::BTreeMap;
use tsify::Tsify;

/// The columns between tab stops, as in Notepad and in terminals.
const TAB: usize = 8;

/// Each entry is an ASCII character, then those that look like it.
const LOOKALIKES: &[&str] = &[
    "-─━┄┅┈┉╌╍╴╶‐‑‒–—―−¯‾¬",
    "|│┃┆┇┊┋╎╏╵╷║¦▏▕",
    "=═≡",
    "/╱⁄",
    "\\╲",
    "X╳×",
    ".·∙•░…¸",
    ":▒÷",
    "%▓",
    "\"“”„″¨▀▔",
    "'‘’‚′´",
    "_▁▂▃▄",
    "<‹«←◀◄",
    ">›»→▶►",
    "^↑▲△",
    "v↓▼▽",
    "*★☆✦♥♦♣♠",
    "o°º○◯øòóôõöω",
    "O●ØÒÓÔÕÖ",
    "aàáâãäå",
    "AÀÁÂÃÄÅ",
    "eèéêë",
    "EÈÉÊË",
    "iìíîï",
    "uùúûüµ",
    "UÙÚÛÜ",
    "cç¢©",
    "nñ",
    "!¡",
    "~≈",
];

/// A text with only characters that the engine draws.
#[derive(Debug, Serialize, Tsify)]
pub struct Substituted {
    /// With `\n` between its lines, and spaces for tabs.
    pub text: String,
    /// Each character that was replaced, and what took its place.
    pub swaps: Vec<(char, char)>,
}

/// Replaces each character that is not ASCII by the one `chosen` for it, or else by a lookalike.
pub fn substituted(text: &str, chosen: &[(char, char)]) -> Substituted {
    let (mut swaps, mut rows) = (BTreeMap::new(), Vec::new());
    let is_drawn = |it: &char| matches!(it, ' '..='~');
    for own in line::lines(text) {
        let mut row = String::new();
        for character in own.chars() {
            match character {
                ' '..='~' => row.push(character),
                '\t' => row += &" ".repeat(TAB - row.len() % TAB),
                '\u{2800}' => row.push(' '),
                _ if character.is_whitespace() => row.push(' '),
                // These take no cell of their own where the art came from.
                '\u{200B}'..='\u{200F}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' => {}
                _ => {
                    let choice = chosen.iter().find(|it| it.0 == character).map(|it| it.1);
                    let new = || choice.filter(is_drawn).unwrap_or_else(|| lookalike(character));
                    row.push(*swaps.entry(character).or_insert_with(new));
                }
            }
        }
        rows.push(row);
    }
    Substituted { text: rows.join("\n"), swaps: swaps.into_iter().collect() }
}

fn lookalike(character: char) -> char {
    let listed = LOOKALIKES.iter().find(|entry| entry.contains(character));
    listed.map(|entry| char::from(entry.as_bytes()[0])).unwrap_or(match character {
        '\u{2500}'..='\u{257F}' => '+',
        '\u{2580}'..='\u{25A0}' => '#',
        // The low byte of a Braille pattern has a bit for each dot.
        '\u{2801}'..='\u{28FF}' => {
            char::from(b" ..::**##"[(character as u8).count_ones() as usize])
        }
        // The full-width forms are in ASCII's order.
        '\u{FF01}'..='\u{FF5E}' => char::from((character as u32 - 0xFEE0) as u8),
        _ => '?',
    })
}
