//! After one slip in a valid file, `--fix` gives back its meaning or changes nothing.

use crate::checking::properties::seeds;
use crate::host::Opened;
use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};
use serde_json::{Value, json};
use spritescope::fix::Reach;
use std::collections::BTreeMap;
use std::ops::Range;

const MARKS: &str = "\"',:;=/<>()[]{}~#";

/// A change to a file: what goes, and what takes its place.
pub type Slip = (Range<usize>, String);

/// How many slips came to each end.
#[derive(Debug, Default)]
pub struct Tally {
    pub restored: usize,
    pub left: usize,
    /// The changed lines of each file that was harmed.
    pub harmed: Vec<String>,
}

/// Every slip that can be made in a text. In text art the marks are art, and so is most else, so
/// there the slips are those of its header and of the ends of its lines.
pub fn slips(text: &str, is_art: bool) -> Vec<Slip> {
    let mut all = Vec::new();
    for (at, mark) in text.match_indices(|c| !is_art && MARKS.contains(c)) {
        let span = at..at + 1;
        all.extend([(span.clone(), String::new()), (span.clone(), mark.repeat(2))]);
        let mistyped = match mark {
            "\"" => Some("”"),
            "," => Some("."),
            ":" => Some(";"),
            _ => None,
        };
        all.extend(mistyped.map(|other| (span, other.into())));
    }
    for (at, _) in text.match_indices(' ').filter(|_| !is_art) {
        all.push((at..at + 1, "\u{A0}".into()));
    }
    for (at, _) in text.match_indices('.').filter(|_| !is_art) {
        all.push((at..at + 1, ",".into()));
    }
    let mut start = 0;
    for (number, whole) in text.split_inclusive('\n').enumerate() {
        let line = whole.trim_end_matches(['\r', '\n']);
        let (end, next) = (start + line.len(), start + whole.len());
        let is_tag =
            ["end", "HEADER", "BODY", "FOOTER"].contains(&line.trim_matches(['<', '/', '>']));
        all.extend([(end..end, " ".into()), (end..next, whole[line.len()..].repeat(2))]);
        if is_art {
            all.push((start + line.trim_end().len()..end, String::new()));
        }
        if is_art && (is_tag || number < 5) {
            all.extend([(start..next, String::new()), (start..start, " ".into())]);
            all.extend([line.to_lowercase(), line.to_uppercase()].map(|it| (start..end, it)));
        }
        start = next;
    }
    all.retain(|(span, new)| text[span.clone()] != *new);
    all
}

/// `count` of the slips, the same ones in every run.
pub fn some(mut slips: Vec<Slip>, count: usize) -> Vec<Slip> {
    let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[1; 32]);
    let count = count.min(slips.len());
    (0..count).map(|_| slips.swap_remove(random.random_range(0..slips.len()))).collect()
}

/// What a file means: how it plays, and for JSON every value as another parser reads it.
pub fn meaning(opened: &Opened, text: &str) -> Value {
    let mut played = opened.json();
    let values = serde_json::from_str::<Value>(text).ok();
    json!([played["format"].take(), played["start"].take(), played["animations"].take(), values])
}

impl Tally {
    /// Makes a slip in `text`, and counts what `fix` makes of that.
    pub fn add(
        &mut self,
        text: &str,
        (span, new): &Slip,
        fix: impl FnOnce(&str) -> String,
        is_restored: impl FnOnce(&str) -> bool,
    ) {
        let slipped = [&text[..span.start], new, &text[span.end..]].concat();
        let fixed = fix(&slipped);
        if fixed == slipped {
            self.left += 1;
        } else if fixed == text || is_restored(&fixed) {
            self.restored += 1;
        } else {
            let first_change = |other: &str| {
                let mut pairs = text.lines().zip(other.lines());
                let (own, other) = pairs.find(|(own, other)| own != other).unwrap_or_default();
                let at = own.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count();
                let near = &other[other.floor_char_boundary(at.saturating_sub(25))..];
                near.chars().take(50).collect::<String>().replace('"', "'")
            };
            self.harmed.push(format!("{} => {}", first_change(&slipped), first_change(&fixed)));
        }
    }
}

#[test]
fn one_slip_in_any_format_is_undone_or_left() {
    let mut tallies: BTreeMap<_, Tally> = BTreeMap::new();
    for (parser, seed) in seeds().into_iter().filter(|(parser, _)| parser.name != "image") {
        let fix =
            |text: &str| String::from_utf8(parser.fixed(text.as_bytes(), Reach::Certain)).unwrap();
        let text = fix(&String::from_utf8(seed).unwrap());
        let opened = parser.open(text.as_bytes());
        let meant = meaning(&opened, &text);
        let is_restored = |fixed: &str| meaning(&parser.open(fixed.as_bytes()), fixed) == meant;
        let tally = tallies.entry(opened.sprite.format).or_default();
        for slip in some(slips(&text, parser.name == "dragonfly"), 400) {
            tally.add(&text, &slip, fix, is_restored);
        }
    }
    println!("{tallies:#?}");
    assert_eq!(tallies.len(), 16);
    for (format, tally) in tallies {
        assert_eq!(tally.harmed, [""; 0], "{format}");
        // libGDX has no marks that a fix could put back, and Psych's stage parser minds few.
        assert!(tally.restored > 0 || ["libgdx", "psych-stage"].contains(&format), "{format}");
    }
}
