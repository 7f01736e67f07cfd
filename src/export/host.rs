//! What an export asks of its front end, and what it gives back.

use serde::Serialize;
use std::fmt;
use tsify::Tsify;

/// The front end of an export.
#[allow(async_fn_in_trait, reason = "the core runs on one thread")]
pub trait Host {
    /// The content of an image file, or why it cannot be read.
    async fn image(&mut self, path: &str) -> Result<Vec<u8>, String>;
    /// Hears how much is done, from 0 to 1. It may answer [`Error::Stopped`].
    async fn progress(&mut self, share: f64) -> Result<(), Error>;
    /// Takes a finished file. It may answer [`Error::Stopped`].
    async fn write(&mut self, file: File, bytes: Vec<u8>) -> Result<(), Error>;
}

/// Describes a finished file.
#[derive(Clone, Debug, Serialize, Tsify)]
#[tsify(missing_as_null, rename = "FileFacts")]
pub struct File {
    /// Safe on every system, and unlike any other of its batch.
    pub name: String,
    /// Its media type.
    #[serde(rename = "type")]
    pub kind: &'static str,
    /// An image's width and height.
    pub size: Option<[i64; 2]>,
    /// The milliseconds in one pass of an animated image.
    pub duration: Option<f64>,
    /// Names the files that belong together: a definition and its images, or numbered frames.
    pub group: String,
    /// It completes its group. A group that is never completed has failed.
    pub last: bool,
}

/// What there is to say of an export that wrote something.
#[derive(Debug, Default, Serialize, Tsify)]
#[tsify(missing_as_null, rename = "OutputOutcome")]
pub struct Outcome {
    /// What the format could not hold.
    pub notes: Vec<String>,
    /// What was left out, and why: animations, and frames that errors in the sprite cost.
    pub failures: Vec<String>,
    /// For a conversion, what its images take once decoded.
    pub memory: Option<TextureMemory>,
    /// The most colours that any GIF's frames had, before its palette was chosen.
    #[serde(skip)]
    pub(super) colours: usize,
}

/// Texture memory, in bytes at four a pixel.
#[derive(Debug, Serialize, Tsify)]
pub struct TextureMemory {
    /// Of the images that the frames came from.
    pub before: f64,
    /// Of the images written.
    pub after: f64,
    /// The two, and the saving, as a sentence.
    pub summary: String,
}

/// Why an export, or one animation of it, was not written.
#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    /// An option makes no sense, whatever the sprite.
    Option(String),
    /// The sprite cannot be exported as asked.
    Refused(String),
    /// The host called it off.
    Stopped,
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Option(reason) | Self::Refused(reason) => out.write_str(reason),
            Self::Stopped => out.write_str("the export was stopped"),
        }
    }
}

impl std::error::Error for Error {}

impl File {
    pub(crate) fn still(
        name: String,
        kind: &'static str,
        area: crate::render::raster::Area,
    ) -> Self {
        Self { size: Some([area.w, area.h]), ..Self::text(name, kind) }
    }

    pub(super) fn text(name: String, kind: &'static str) -> Self {
        Self { name, kind, size: None, duration: None, group: String::new(), last: true }
    }

    /// The same, when more of its group follows.
    pub(super) fn continued(self) -> Self {
        Self { last: false, ..self }
    }
}

impl Outcome {
    /// Adds a note, unless it has been made.
    pub(super) fn note(&mut self, note: impl Into<String>) {
        let note = note.into();
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }
}
