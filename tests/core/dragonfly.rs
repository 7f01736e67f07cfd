//! Dragonfly sprites.

mod checks;
mod corpus;
mod mutations;
mod playing;
mod window;

use crate::host::{self, Opened};
use spritescope::{Content, Facing};

const SIMPLE: &str = "2\n3\n2\n4\ngreen\n o \n/|\\\n\\o/\n | \n";
const TAGGED: &str = "<HEADER>\nframes 2\nwidth 3\nheight 2\ncolor green\nslowdown 4\n</HEADER>\n\
    <BODY>\n o \n/|\\\nend\n\\o/\n | \nend\n</BODY>\n<FOOTER>\nversion 1\n</FOOTER>\n";
const LEGACY: &str =
    "frames 2\nwidth 3\nheight 2\ncolor green\n o \n/|\\\nend\n\\o/\n | \nend\neof\n";
/// The art of all three.
const ART: [[&str; 2]; 2] = [[" o ", "/|\\"], ["\\o/", " | "]];

fn open(bytes: impl AsRef<[u8]>) -> Opened {
    host::dropped(&[("dancer-spr.txt", bytes.as_ref())])
}

fn fixed(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    host::fixed(&[("dancer-spr.txt", bytes.as_ref())])
}

/// The rows of each frame.
fn art(opened: &Opened) -> Vec<Vec<String>> {
    let frames = opened.sprite.animations[0].frames(Facing::SOUTH);
    let rows = frames.map(|frame| match &frame.content {
        Content::Grid(grid) => grid.rows.to_vec(),
        _ => panic!("not text"),
    });
    rows.collect()
}

fn fact<'a>(opened: &'a Opened, label: &str) -> &'a str {
    &opened.sprite.facts.iter().find(|fact| fact.0 == label).unwrap().1
}

/// Whether `after` has every visible character of `before`'s art, in order.
fn keeps_art(before: &Opened, after: &Opened) -> bool {
    let (before, after) = (art(before).concat().concat(), art(after).concat().concat());
    let mut after = after.chars();
    before.chars().filter(|&c| c != ' ').all(|c| after.any(|other| other == c))
}
