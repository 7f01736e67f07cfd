//! Every parser's seeds, damaged at random or saved in other ways.

use super::promises::{PARSERS, Parser};
use crate::host;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use spritescope::Severity;
use std::fs;

/// Pieces that mean something to a parser, or that trip one.
const PIECES: &[&[u8]] = &[
    b"(",
    b")",
    b"\"",
    b"'",
    b"<",
    b">",
    b"/",
    b"=",
    b";",
    b",",
    b":",
    b"{",
    b"}",
    b"[",
    b"]",
    b"~",
    b"\\",
    b"&",
    b"#",
    b"-",
    b".",
    b" ",
    b"\t",
    b"\n",
    b"\r",
    b"\r\n",
    b"\0",
    b"\x1b[2J",
    b"0",
    b"-1",
    b"1e999",
    b"NaN",
    b"4294967296",
    b"<!--",
    b"\xE9",
    b"\xC3\xA9",
    b"\xC2\xA0",
    b"\xC2\x9B",
    b"\xE2\x80\x9C",
    b"\xEF\xBB\xBF",
    b"\xF0\x9F\x90\xA7",
];

fn seeds_of(parser: &Parser) -> Vec<Vec<u8>> {
    let folder = format!("{}/fuzz/seeds/{}", env!("CARGO_MANIFEST_DIR"), parser.name);
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| fs::read(path).unwrap()).collect()
}

/// The seeds of the sprites' parsers.
pub fn seeds() -> Vec<(Parser, Vec<u8>)> {
    all_seeds().into_iter().filter(|(parser, _)| !parser.is_document()).collect()
}

fn all_seeds() -> Vec<(Parser, Vec<u8>)> {
    let own = |parser: &Parser| {
        seeds_of(parser).into_iter().map(|seed| (parser.for_text(&seed), seed)).collect()
    };
    PARSERS.iter().flat_map::<Vec<_>, _>(own).collect()
}

fn damaged() -> impl Strategy<Value = (Parser, Vec<u8>)> {
    let edit = (0..5, any::<Index>(), 1..30_usize, select(PIECES));
    (select(all_seeds()), prop::collection::vec(edit, 1..4)).prop_map(
        |((parser, mut bytes), edits)| {
            for (kind, at, length, piece) in edits {
                let at = at.index(bytes.len() + 1);
                let end = |length: usize| bytes.len().min(at + length);
                let (span, new) = match kind {
                    0 => (at..end(1), Vec::new()),
                    1 => (at..end(length), Vec::new()),
                    2 => (at..at, bytes[at..end(length)].to_vec()),
                    3 => (at..end(1), piece.to_vec()),
                    _ => (at..at, piece.to_vec()),
                };
                bytes.splice(span, new);
            }
            (parser, bytes)
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn damaged_files_break_no_promise((parser, bytes) in damaged()) {
        parser.check(&bytes);
    }
}

#[test]
fn every_seed_reaches_its_parser_and_has_no_error() {
    for (parser, seed) in all_seeds() {
        assert!(parser.check(&seed), "{}", String::from_utf8_lossy(&seed));
        let opened = parser.open(&seed);
        assert_eq!(opened.sprite.count(Severity::Error), 0, "{:?}", opened.sprite.diagnostics);
    }
}

#[test]
fn a_file_cut_short_anywhere_breaks_no_promise() {
    for (parser, seed) in all_seeds() {
        for length in 0..seed.len() {
            parser.check(&seed[..length]);
        }
    }
}

#[test]
fn however_a_file_is_saved_it_plays_the_same() {
    for (parser, seed) in all_seeds() {
        let Ok(text) = String::from_utf8(seed) else { continue };
        let played = |bytes: &[u8]| parser.open(bytes).json()["animations"].take();
        let big_endian = host::utf16(&text).chunks(2).flat_map(|pair| [pair[1], pair[0]]).collect();
        let variants = [
            ("CRLF", text.replace('\n', "\r\n").into_bytes()),
            ("CR", text.replace('\n', "\r").into_bytes()),
            ("a BOM", ["\u{FEFF}", &text].concat().into_bytes()),
            ("UTF-16", host::utf16(&text.replace('\n', "\r\n"))),
            ("big-endian UTF-16", big_endian),
            ("no last line end", text.trim_end_matches('\n').into()),
            ("blank lines around it", ["\n", &text, "\n\n"].concat().into_bytes()),
        ];
        for (variant, bytes) in variants {
            assert_eq!(played(&bytes), played(text.as_bytes()), "{variant} in:\n{text}");
            parser.check(&bytes);
        }
    }
}
