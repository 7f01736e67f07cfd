//! Randomly damaged files, beside a strict loader written from the engine's observed rules.

use super::{LEGACY, SIMPLE, TAGGED, fact, fixed, keeps_art, open};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use spritescope::Severity;

const COLOURS: [&str; 8] = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];
const LINES: [&str; 22] = [
    "",
    " ",
    "   ",
    "end",
    "END",
    "eof",
    "0",
    "1",
    "3",
    "-1",
    "red",
    "xyz",
    "wxyz",
    "é ",
    "# note",
    "<BODY>",
    "</BODY>",
    "</HEADER>",
    "<FOOTER>",
    "height 1",
    "frames 1",
    "version 1",
];

fn atoi(text: &str) -> i64 {
    let text = text.trim_start();
    (1..=text.len()).rev().find_map(|end| text.get(..end)?.parse().ok()).unwrap_or(0)
}

/// Whether v4.22 loads the file.
pub fn engine_loads(bytes: &[u8]) -> bool {
    let text: String =
        bytes.iter().map(|&byte| if byte < 128 { byte.into() } else { '?' }).collect();
    let lines: Vec<_> = text.lines().collect();
    if lines.first() == Some(&"<HEADER>") {
        return loads_tagged(&lines).unwrap_or(false);
    }
    let [frames, width, height, slowdown, colour, rows @ ..] = &lines[..] else { return false };
    let [frames, width, height] = [frames, width, height].map(|line| atoi(line));
    frames.min(width).min(height) > 0
        && !slowdown.is_empty()
        && atoi(slowdown) >= 0
        && COLOURS.contains(colour)
        && rows.len() as i64 == frames * height
        && rows.iter().all(|row| row.len() as i64 == width)
}

fn loads_tagged(mut lines: &[&str]) -> Option<bool> {
    let mut section = |name: &str| {
        let end = lines.iter().position(|line| *line == format!("</{name}>"))?;
        let inside =
            lines[..end].strip_prefix(&[&*format!("<{name}>")][..]).map(|_| &lines[1..end])?;
        lines = &lines[end + 1..];
        (!inside.contains(&"")).then_some(inside)
    };
    let (header, body, footer) = (section("HEADER")?, section("BODY")?, section("FOOTER")?);
    let value = |key| header.iter().rev().find_map(|line| line.strip_prefix(key)?.get(1..));
    let [frames, width, height] = [value("frames")?, value("width")?, value("height")?].map(atoi);
    let is_frame = |lines: &[&str]| {
        lines
            .strip_suffix(&["end"])
            .is_some_and(|rows| rows.iter().all(|row| row.len() as i64 == width))
    };
    Some(
        frames.min(width).min(height) > 0
            && value("color").is_none_or(|name| COLOURS.contains(&name) || name == "default")
            && footer.iter().any(|line| line.starts_with("version"))
            && body.len() as i64 == frames * (height + 1)
            && body.chunks(height as usize + 1).all(is_frame),
    )
}

/// A clean file with a few lines removed, repeated, replaced, added or swapped.
fn damaged() -> impl Strategy<Value = String> {
    let edits = prop::collection::vec((0..5, 0..100_usize, 0..LINES.len()), 1..4);
    (prop::sample::select(&[SIMPLE, TAGGED, LEGACY][..]), edits).prop_map(|(clean, edits)| {
        let mut lines: Vec<_> = clean.lines().collect();
        for (kind, at, other) in edits {
            let (at, count) = (at % lines.len(), lines.len());
            match kind {
                0 => drop(lines.remove(at)),
                1 => lines.insert(at, lines[at]),
                2 => lines[at] = LINES[other],
                3 => lines.insert(at, LINES[other]),
                _ => lines.swap(at, (at + 1) % count),
            }
        }
        lines.join("\n") + "\n"
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn an_error_means_that_the_engine_refuses_it(text in damaged()) {
        let opened = open(&text);
        let is_legacy = opened.sprite.format == "dragonfly" && fact(&opened, "Dialect") == "legacy";
        let loads = opened.sprite.count(Severity::Error) == 0 && !is_legacy;
        prop_assert_eq!(loads, engine_loads(text.as_bytes()), "{:?}", opened.problems());
    }

    #[test]
    fn fixes_settle_and_delete_no_row(text in damaged()) {
        let (before, fixed) = (open(&text), String::from_utf8(fixed(&text)).unwrap());
        for row in [" o", "/|\\", "\\o/", " |"] {
            prop_assert_eq!(fixed.matches(row).count(), text.matches(row).count(), "{:?}", fixed);
        }
        if engine_loads(text.as_bytes()) {
            prop_assert!(engine_loads(fixed.as_bytes()) && keeps_art(&before, &open(&fixed)));
        }
    }
}
