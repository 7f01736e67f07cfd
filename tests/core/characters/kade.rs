//! Kade's lists of offsets, for which the rest is guessed.

use super::*;
use spritescope::{Request, Slot};

const OFFSETS: &str = "idle 0 0\r\nsingUP 1 2\r\nsingUPmiss 3 4\r\ndanceRight 0 0\r\nhey 5 6\r\n";

#[test]
fn frames_are_guessed_from_names_and_what_cannot_be_is_noted() {
    let opened = open("someoneOffsets.txt", OFFSETS);
    assert_eq!(opened.problems(), [("kade/guessed", 1), ("kade/no-guess", 5)]);
    assert_eq!(frame_names(&opened, "singUP"), ["up0000", "up0001"]);
    assert_eq!(frame_names(&opened, "singUPmiss"), ["up miss0000"]);
    assert_eq!(frame_names(&opened, "danceRight"), ["idle0001"]);
}

#[test]
fn a_request_under_an_animations_name_replaces_the_guess() {
    let request = Request { name: "hey".into(), prefix: "first".into(), ..Request::default() };
    let opened = open_with(
        "aOffsets.txt",
        OFFSETS,
        &Options { requests: vec![request], slot: Slot::Opponent, ..Options::default() },
    );
    assert_eq!(on_screen(&opened, "hey"), [1.0, 0.0, 0.0, 1.0, -5.0, -6.0]);
}

#[test]
fn odd_spacing_is_fixed() {
    assert_eq!(after_fixes("aOffsets.txt", &OFFSETS.replace("1 2", "1,\t2")), OFFSETS);
}
