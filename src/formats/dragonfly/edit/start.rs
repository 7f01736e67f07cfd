//! A new sprite, and the art that it starts with.

use super::super::colour;
use super::super::document::Dialect;
use super::super::settings::{LEGACY_SLOWDOWN, Settings};
use super::{art, check_size, dialect, letters};
use crate::change::{Refusal, refuse};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// All that a new sprite holds.
#[derive(Debug, PartialEq, Deserialize, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct TextArt {
    /// The rows of each frame.
    pub frames: Vec<Vec<String>>,
    /// The ticks that each frame lasts.
    pub slowdown: usize,
    /// One of the engine's colours.
    pub colour: String,
    /// The character whose cells are not drawn.
    pub transparency: Option<char>,
}

/// What a new sprite's art is made from.
#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
#[tsify(missing_as_null)]
pub enum ArtSource {
    /// ASCII art. Blank lines and columns around it are left off.
    Text {
        /// Its lines.
        text: String,
        /// Whether a blank line starts a new frame.
        splits: bool,
    },
    /// Words in large letters.
    Words {
        /// Each line is centred.
        text: String,
        /// Whether each dot of a letter is two cells wide, which makes it about square.
        wide: bool,
        /// Without this, each letter is drawn with itself.
        ink: Option<char>,
    },
}

impl TextArt {
    /// For art that has no timing of its own.
    #[cfg(feature = "full")]
    pub(crate) const USUAL_SLOWDOWN: usize = LEGACY_SLOWDOWN;

    /// The name of the engine's colour that is most like this one, and can be seen.
    #[cfg(feature = "full")]
    pub(crate) fn colour_like(rgb: [u8; 3]) -> &'static str {
        // What is nearly black has no tint to go by.
        if rgb.iter().all(|&it| it < 48) { "white" } else { colour::nearest(rgb)[0].name }
    }

    /// The art, with every frame padded to one size.
    pub fn of(source: &ArtSource) -> Result<Self, Refusal> {
        let mut frames = match source {
            ArtSource::Text { text, splits } => frames_of(text, *splits),
            ArtSource::Words { text, wide, ink } => vec![letters::rows(text, *wide, *ink)?],
        };
        let [width, height] = size_of(&frames)?;
        for rows in &mut frames {
            rows.resize(height, String::new());
            rows.iter_mut().for_each(|row| *row += &" ".repeat(width - row.len()));
        }
        Ok(Self { frames, slowdown: LEGACY_SLOWDOWN, colour: "white".into(), transparency: None })
    }

    /// The text of a tagged sprite.
    pub(crate) fn text(&self) -> Result<String, Refusal> {
        let [width, height] = size_of(&self.frames)?;
        let is_whole =
            |rows: &Vec<String>| rows.len() == height && rows.iter().all(|it| it.len() == width);
        if !self.frames.iter().all(is_whole) {
            return refuse("the frames are not all of one size");
        }
        let Self { slowdown, transparency, .. } = *self;
        let colour = colour::named(&self.colour).unwrap_or(colour::WHITE);
        let settings = Settings { width, height, slowdown, colour, transparency };
        Ok(dialect::text(Dialect::Tagged, &settings, &self.frames, "\n"))
    }
}

/// A tagged sprite with one empty frame.
pub fn start(size @ [width, height]: [usize; 2]) -> Result<String, Refusal> {
    check_size(size, 1)?;
    let frames = vec![vec![" ".repeat(width); height]];
    TextArt { frames, slowdown: LEGACY_SLOWDOWN, colour: "white".into(), transparency: None }.text()
}

/// The width and height that hold every frame, if the engine can draw them.
fn size_of(frames: &[Vec<String>]) -> Result<[usize; 2], Refusal> {
    let rows = || frames.iter().flatten();
    if rows().any(|row| row.contains(|it| !matches!(it, ' '..='~'))) {
        return refuse(art::ONLY_ASCII);
    }
    let size = [rows().map(String::len).max(), frames.iter().map(Vec::len).max()];
    let size = size.map(Option::unwrap_or_default);
    if size.contains(&0) {
        return refuse("there is no art yet");
    }
    check_size(size, frames.len()).map(|()| size)
}

fn frames_of(text: &str, splits: bool) -> Vec<Vec<String>> {
    let lines = Vec::from_iter(super::super::line::lines(text).map(|it| it.trim_end_matches(' ')));
    let drawn = lines.iter().filter(|line| !line.is_empty());
    let indent = drawn.map(|it| it.len() - it.trim_start_matches(' ').len()).min().unwrap_or(0);
    let first = lines.iter().position(|line| !line.is_empty()).unwrap_or(0);
    let end = lines.iter().rposition(|line| !line.is_empty()).map_or(0, |last| last + 1);
    let frames = lines[first..end].split(|line| splits && line.is_empty());
    let row = |line: &&str| line.get(indent..).unwrap_or_default().to_owned();
    frames.filter(|rows| !rows.is_empty()).map(|rows| rows.iter().map(row).collect()).collect()
}
