//! The engine's eight colours, and those that students' own engines add.

use super::line;

#[derive(Clone, Copy, PartialEq)]
pub struct Colour {
    pub name: &'static str,
    pub rgb: [u8; 3],
}

const fn colour(name: &'static str, rgb: u32) -> Colour {
    let [_, r, g, b] = rgb.to_be_bytes();
    Colour { name, rgb: [r, g, b] }
}

pub const WHITE: Colour = colour("white", 0xFFFFFF);

/// The colours that v4.22 has.
pub const ENGINE: [Colour; 8] = [
    colour("black", 0x000000),
    colour("red", 0xFF0000),
    colour("green", 0x00FF00),
    colour("yellow", 0xFFFF00),
    colour("blue", 0x0000FF),
    colour("magenta", 0xFF00FF),
    colour("cyan", 0x00FFFF),
    WHITE,
];

/// Shades are CSS's where it has the name, and otherwise a guess.
const STUDENTS: [Colour; 17] = [
    colour("orange", 0xFFA500),
    colour("gray", 0x808080),
    colour("grey", 0x808080),
    colour("dkgray", 0x505050),
    colour("ltgray", 0xD3D3D3),
    colour("purple", 0x800080),
    colour("violet", 0xEE82EE),
    colour("pink", 0xFFC0CB),
    colour("brown", 0xA52A2A),
    colour("tan", 0xD2B48C),
    colour("coral", 0xFF7F50),
    colour("teal", 0x008080),
    colour("turquoise", 0x40E0D0),
    colour("skyblue", 0x87CEEB),
    colour("seafoam", 0x93E9BE),
    colour("seametal", 0x5F8F96),
    colour("midgreen", 0x30B030),
];

/// The colour that `written` means, whatever its letter case and the spaces or quotes around it.
pub fn named(written: &str) -> Option<Colour> {
    let name = written.trim_matches([' ', '\t', '"', '\'', ':', '=']);
    let known = ENGINE.iter().chain(&STUDENTS).find(|colour| line::reads(name, colour.name));
    known.copied().or(line::reads(name, "default").then_some(WHITE))
}

/// The engine's colours, the most like `rgb` first. Black is last, as it hides a sprite.
#[cfg(feature = "editor")]
pub fn nearest(rgb: [u8; 3]) -> [Colour; 8] {
    // Every other colour is at full brightness, so only the tint is compared.
    let brightest = i32::from(rgb.into_iter().max().unwrap_or(0).max(1));
    let distance = |other: &Colour| match other.rgb {
        [0, 0, 0] => i32::MAX,
        other => (0..3)
            .map(|at| (i32::from(rgb[at]) * 255 / brightest - i32::from(other[at])).pow(2))
            .sum(),
    };
    let mut colours = ENGINE;
    // Eight are too few to be worth another copy of the library's sort in the download.
    for at in 0..colours.len() {
        let best = (at..colours.len()).min_by_key(|&it| distance(&colours[it])).unwrap_or(at);
        colours[at..=best].rotate_right(1);
    }
    colours
}
