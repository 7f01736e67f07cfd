//! A copy of a sprite that faces the other way.

use super::super::document::Dialect;
use super::super::settings::Settings;
use super::{Parsed, art, check_size, dialect};
use crate::change::{Refusal, refuse};

/// Each character, then the one that looks like its reflection.
const PAIRS: &[u8] = br"<>/\()[]{}";

/// The text of the copy. It holds all the art, and a legacy sprite's copy is tagged.
pub fn mirrored(file: &Parsed) -> Result<String, Refusal> {
    let Parsed { document, settings, source } = file;
    if !document.rows().all(str::is_ascii) {
        return refuse([art::ONLY_ASCII, ", so type over the others first"].concat());
    }
    let size @ [width, height] = art::full_size(file);
    check_size(size, document.frames.len())?;
    let reflect = |own: char| {
        let pair = PAIRS.iter().position(|&it| char::from(it) == own);
        let other = pair.map_or(own, |at| char::from(PAIRS[at ^ 1]));
        // A cell is drawn in the copy exactly if it is in the original.
        if [own, other].map(Some).contains(&settings.transparency) { own } else { other }
    };
    let turn = |row: &str| {
        let cells = Vec::from_iter(row.chars().chain(std::iter::repeat(' ')).take(width));
        cells.into_iter().rev().map(reflect).collect()
    };
    let frames = document.frames.iter().map(|art| {
        (0..height).map(|row| turn(art.rows.get(row).unwrap_or(&""))).collect::<Vec<String>>()
    });
    let to = if document.dialect == Dialect::Simple { Dialect::Simple } else { Dialect::Tagged };
    let settings = Settings { width, height, ..*settings };
    Ok(dialect::text(to, &settings, &Vec::from_iter(frames), source.newline()))
}
