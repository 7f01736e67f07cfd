//! Colours and blend modes, as the engines spell them.

use crate::model::Blend;

/// Flixel's names, with alpha, red, green and blue.
const NAMES: [(&str, u32); 15] = [
    ("transparent", 0x0000_0000),
    ("white", 0xFFFF_FFFF),
    ("gray", 0xFF80_8080),
    ("black", 0xFF00_0000),
    ("green", 0xFF00_8000),
    ("lime", 0xFF00_FF00),
    ("yellow", 0xFFFF_FF00),
    ("orange", 0xFFFF_A500),
    ("red", 0xFFFF_0000),
    ("purple", 0xFF80_0080),
    ("blue", 0xFF00_00FF),
    ("brown", 0xFF8B_4513),
    ("pink", 0xFFFF_C0CB),
    ("magenta", 0xFFFF_00FF),
    ("cyan", 0xFF00_FFFF),
];

/// The modes that Flixel draws, by OpenFL's name and number. It draws the others as normal.
const BLENDS: [(&str, u8, Blend); 6] = [
    ("add", 0, Blend::Add),
    ("darken", 2, Blend::Darken),
    ("lighten", 8, Blend::Lighten),
    ("multiply", 9, Blend::Multiply),
    ("screen", 12, Blend::Screen),
    ("subtract", 14, Blend::Subtract),
];

/// Red, green, blue and alpha, from a number that has alpha at its top.
pub fn from_number(argb: u32) -> [u8; 4] {
    argb.rotate_left(8).to_be_bytes()
}

/// As `FlxColor.fromString`: a name, or six or eight digits after `#` or `0x`.
pub fn parse(text: &str) -> Option<[u8; 4]> {
    let text = text.trim().to_ascii_lowercase();
    let Some(digits) = text.strip_prefix('#').or(text.strip_prefix("0x")) else {
        return NAMES.iter().find(|(name, _)| *name == text).map(|&(_, argb)| from_number(argb));
    };
    let is_hex = digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    let number = u32::from_str_radix(digits, 16).ok().filter(|_| is_hex)?;
    match digits.len() {
        6 => Some(from_number(number | 0xFF00_0000)),
        8 => Some(from_number(number)),
        _ => None,
    }
}

/// As Psych reads one: the digits may be bare, and after `0x` only the last six count.
pub fn parse_psych(text: &str) -> Option<[u8; 4]> {
    let text = text.trim();
    let last_six = text.get(text.len().saturating_sub(6)..).filter(|_| text.starts_with("0x"));
    let text = last_six.unwrap_or(text);
    parse(text).or_else(|| parse(&["#", text].concat()))
}

/// A blend mode by its name, in any letter case.
pub fn blend(name: &str) -> Blend {
    let found = BLENDS.iter().find(|it| it.0.eq_ignore_ascii_case(name.trim()));
    found.map_or(Blend::Normal, |it| it.2)
}

/// A blend mode by OpenFL's number.
pub fn blend_numbered(number: f64) -> Blend {
    BLENDS.iter().find(|it| f64::from(it.1) == number).map_or(Blend::Normal, |it| it.2)
}

/// The part of a colour that tints.
pub fn tint([red, green, blue, _]: [u8; 4]) -> [u8; 3] {
    [red, green, blue]
}
