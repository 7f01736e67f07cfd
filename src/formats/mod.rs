//! One folder a format, and the table that lists them. Nothing after this knows a format.

#[cfg(feature = "all-formats")]
mod animate;
mod atlas;
#[cfg(feature = "all-formats")]
mod broken;
#[cfg(feature = "all-formats")]
mod catalogue;
#[cfg(feature = "all-formats")]
mod character;
#[cfg(feature = "editor")]
mod conflict;
#[cfg(feature = "all-formats")]
mod dragonfly;
#[cfg(feature = "editor")]
pub(crate) mod editing;
mod image;
#[cfg(feature = "all-formats")]
mod libgdx;
#[cfg(feature = "all-formats")]
mod mounts;
mod options;
mod packer;
mod reader;
#[cfg(feature = "editor")]
pub(crate) mod references;
mod report;
mod sparrow;
#[cfg(feature = "editor")]
pub(crate) mod stage;
#[cfg(feature = "all-formats")]
mod supertux;
#[cfg(feature = "all-formats")]
mod texturepacker;
#[cfg(feature = "all-formats")]
mod weingine;

#[cfg(feature = "all-formats")]
pub use catalogue::{is_atlas, is_character, is_listed};
#[cfg(feature = "full")]
pub(crate) use character::stated;
#[cfg(feature = "all-formats")]
pub use image::{ID as IMAGE, Numbered, sequence_name};
pub use options::{Options, Request, Slot};
#[cfg(feature = "editor")]
pub use stage::cast_options;
#[cfg(feature = "full")]
pub use {atlas::group::split as split_frame_name, image::grid::Grid};
#[cfg(feature = "full")]
pub use {
    image::GRID,
    supertux::edit::{literal, opposite},
    weingine::{Mirror, check_name, known_actions},
};

use crate::files::{Files, Source, path};
use crate::model::{Diagnostic, Sprite, codes};
use reader::Reader;

/// One row of [`FORMATS`].
struct Format {
    /// The name in JSON, and the start of its diagnostic codes.
    id: &'static str,
    /// The name for people.
    title: &'static str,
    /// What its files' names end in. No fix is made unasked in a file that ends otherwise.
    extensions: &'static [&'static str],
    /// Whether a file is of this format, even if badly broken. It goes by content.
    recognises: fn(&Source, &Files) -> bool,
    /// Reads it. The reader fills in the path, format, diagnostics and files used.
    read: fn(&mut Reader, &Source) -> Sprite,
}

/// Every text format. The first that recognises a file reads it.
const FORMATS: &[Format] = &[
    #[cfg(feature = "editor")]
    stage::PSYCH,
    #[cfg(feature = "editor")]
    stage::VSLICE,
    #[cfg(feature = "editor")]
    stage::CODENAME,
    #[cfg(feature = "all-formats")]
    weingine::FORMAT,
    #[cfg(feature = "all-formats")]
    supertux::FORMAT,
    #[cfg(feature = "all-formats")]
    animate::FORMAT,
    #[cfg(feature = "all-formats")]
    texturepacker::ASEPRITE,
    #[cfg(feature = "all-formats")]
    texturepacker::JSON,
    #[cfg(feature = "all-formats")]
    texturepacker::PHASER,
    #[cfg(feature = "all-formats")]
    texturepacker::XML,
    #[cfg(feature = "all-formats")]
    character::LEATHER,
    #[cfg(feature = "all-formats")]
    character::PSYCH,
    #[cfg(feature = "all-formats")]
    character::VSLICE,
    #[cfg(feature = "all-formats")]
    character::CODENAME,
    #[cfg(feature = "all-formats")]
    character::KADE,
    #[cfg(feature = "all-formats")]
    libgdx::FORMAT,
    sparrow::FORMAT,
    #[cfg(feature = "all-formats")]
    dragonfly::FORMAT,
    packer::FORMAT,
];

/// The format of a file that is no sprite, or that could not be read at all.
pub(crate) const UNKNOWN: &str = "unknown";
const NOT_A_SPRITE: &str = codes::FILE_NOT_A_SPRITE;

/// Reads the sprite at `path` from what `files` holds so far.
///
/// It never fails: what is wrong is in the diagnostics, and what is lacking in
/// [`Sprite::needs`].
pub fn read(files: &mut Files, path: &str, options: &Options) -> Sprite {
    let mut reader = Reader::new(files, path, options);
    if path::is_image(path) {
        let (format, sprite) = image::read(&mut reader);
        return reader.finish(format, sprite);
    }
    #[cfg(feature = "editor")]
    if references::read_document(&mut reader) {
        return reader.finish(UNKNOWN, Sprite::default());
    }
    let Some(source) = reader.definition() else {
        return reader.finish(UNKNOWN, Sprite::default());
    };
    let format = recognise(&source, reader.files());
    #[cfg(feature = "editor")]
    let format = format.or_else(|| recognise(&conflict::first_side(&source)?, reader.files()));
    #[cfg(feature = "all-formats")]
    let format = format.or_else(|| broken::recognise(&source, &mut reader));
    let Some(format) = format else {
        let error = not_a_sprite(&source);
        #[cfg(feature = "all-formats")]
        let error = broken::in_place(&source, reader.files(), error);
        reader.report(error);
        #[cfg(feature = "editor")]
        references::note_mentions(&mut reader, &source);
        return reader.finish(UNKNOWN, Sprite::default());
    };
    let mut sprite = (format.read)(&mut reader, &source);
    if cfg!(feature = "editor") {
        sprite.is_doubtful |= is_document(path)
            || !format.extensions.iter().any(|extension| path::has_extension(path, extension));
    }
    #[cfg(feature = "editor")]
    references::follow_sprite(&mut reader, format.id, &source, &sprite);
    let sprite = reader.finish(format.id, sprite);
    #[cfg(feature = "editor")]
    let sprite = conflict::report(sprite, files);
    sprite
}

fn recognise(source: &Source, files: &Files) -> Option<&'static Format> {
    FORMATS.iter().find(|format| (format.recognises)(source, files))
}

/// Whether a file's name says that it is for people to read, even if it quotes a sprite.
fn is_document(file: &str) -> bool {
    let name = path::name(file).to_ascii_lowercase().replace([' ', '_', '-'], "");
    let starts = ["readme", "howto", "changelog", "licence", "license", "contributing"];
    starts.iter().any(|start| name.starts_with(start)) && path::has_extension(file, "txt")
}

/// The name for people of the format with this id.
pub(crate) fn title(id: &str) -> &'static str {
    match FORMATS.iter().find(|format| format.id == id) {
        Some(format) => format.title,
        None if id == image::ID => "Image",
        None if id == image::GRID => "Image cut by a grid",
        None => "Not a sprite",
    }
}

fn not_a_sprite(source: &Source) -> Diagnostic {
    let error = |message| Diagnostic::error(NOT_A_SPRITE, 0..0, message);
    #[cfg(feature = "all-formats")]
    if animate::is_spritemap(source) {
        return error("this lists only the pieces of an Animate atlas")
            .help("open its whole folder, or the Animation.json in it");
    }
    #[cfg(feature = "all-formats")]
    if path::name(&source.path).eq_ignore_ascii_case("offsets.txt") {
        return error("this has only the offsets of a character")
            .help("for Leather Engine, open its whole folder, or the config.json in it");
    }
    if !cfg!(feature = "all-formats") || source.text.trim().is_empty() {
        error("the file is empty")
    } else if source.text.contains('\0') {
        error("this is not a sprite: it is not text, or is UTF-16 without a byte-order mark")
            .help("if it is a sprite definition, save it as UTF-8")
    } else {
        let mut titles: Vec<_> = FORMATS.iter().map(|format| format.title).collect();
        titles.dedup();
        error("this is not a sprite in any format that Spritescope reads")
            .help(["the formats are: ", &titles.join(", ")].concat())
    }
}
