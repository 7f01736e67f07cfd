//! Edits to a Dragonfly sprite, which keep its rows padded and its header true.

mod arrange;
mod art;
mod dialect;
mod draw;
mod header;
mod letters;
mod mirror;
mod start;
mod substitutes;

pub use draw::{Stroke, StrokePreview};
pub use start::{ArtSource, TextArt, start};
pub use substitutes::{Substituted, substituted};

use super::colour;
use super::document::{Dialect, Document};
use super::field::Key;
use super::settings::Settings;
use crate::change::{Change, Refusal, refuse};
use crate::files::Source;
use crate::formats::editing::{Editor, UNSOUND};
use crate::model::limits;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// An edit to the sprite, or to the frame on stage.
#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum DragonflyEdit {
    Colour(String),
    Slowdown(u32),
    /// One character, or nothing for none.
    Transparency(String),
    /// Width and height. Rows are padded to them, and cut on a side that gets shorter.
    Size([usize; 2]),
    AddFrame {},
    DuplicateFrame {},
    RemoveFrame {},
    /// Blanks the cells `from` one row and column up `to` another, then types over those that
    /// follow `from`. The sprite grows to hold what is typed.
    Write {
        from: [usize; 2],
        to: [usize; 2],
        text: String,
    },
    Draw(Stroke),
    /// Makes the spaces around the art transparent, in every frame.
    FillOutside {},
    /// Moves the art of all frames alike, to the middle.
    Centre {},
    /// Removes the rows and columns around the art that are empty in every frame.
    Trim {},
    ToTagged {},
    ToSimple {},
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DragonflyForm {
    dialect: &'static str,
    colour: &'static str,
    /// The names that the engine has.
    colours: Vec<&'static str>,
    /// Red, green and blue of its glyphs.
    ink: [u8; 3],
    slowdown: usize,
    transparency: String,
    size: [usize; 2],
    /// The size that holds all the art, which is larger if the header is wrong.
    full_size: [usize; 2],
    /// Whether the dialect can state a slowdown, and a transparency.
    holds: [bool; 2],
    /// The rows of the frame on stage, with any art beyond the size.
    rows: Vec<String>,
}

/// A file, parsed.
struct Parsed<'a> {
    source: &'a Source,
    document: Document<'a>,
    settings: Settings,
}

pub fn change(editor: &mut Editor, edit: &DragonflyEdit) -> Result<Change, Refusal> {
    let (file, frame) = (&Parsed::of(editor)?, editor.subject.frame);
    let set = |key, value: &str| header::set(file, key, value).map(Change::new);
    match edit {
        DragonflyEdit::Colour(name) if colour::ENGINE.iter().any(|it| it.name == name) => {
            set(Key::Colour, name)
        }
        DragonflyEdit::Colour(_) => refuse("the engine has no such colour"),
        DragonflyEdit::Slowdown(ticks) => set(Key::Slowdown, &ticks.to_string()),
        DragonflyEdit::Transparency(text) => header::transparency(file, text).map(Change::new),
        DragonflyEdit::Size(size) => art::resize(file, *size),
        DragonflyEdit::AddFrame {} => art::add_frame(file, frame, false),
        DragonflyEdit::DuplicateFrame {} => art::add_frame(file, frame, true),
        DragonflyEdit::RemoveFrame {} => art::remove_frame(file, frame),
        DragonflyEdit::Write { from, to, text } => art::write(file, frame, *from, *to, text),
        DragonflyEdit::Draw(stroke) => draw::draw(file, frame, stroke),
        DragonflyEdit::FillOutside {} => draw::fill_outside(file),
        DragonflyEdit::Centre {} => arrange::centre(file, false),
        DragonflyEdit::Trim {} => arrange::centre(file, true),
        DragonflyEdit::ToTagged {} => dialect::convert(file, Dialect::Tagged),
        DragonflyEdit::ToSimple {} => dialect::convert(file, Dialect::Simple),
    }
}

pub fn form(editor: &mut Editor) -> Result<DragonflyForm, Refusal> {
    let file @ Parsed { document, settings, .. } = &Parsed::of(editor)?;
    Ok(DragonflyForm {
        dialect: document.dialect.name(),
        colour: settings.colour.name,
        colours: colour::ENGINE.iter().map(|colour| colour.name).collect(),
        ink: settings.colour.rgb,
        slowdown: settings.slowdown,
        transparency: settings.transparency.into_iter().collect(),
        size: [settings.width, settings.height],
        full_size: art::full_size(file),
        holds: [Key::Slowdown, Key::Transparency].map(|key| header::holds(document.dialect, key)),
        rows: art::rows(file, editor.subject.frame),
    })
}

pub fn preview(editor: &Editor, stroke: &Stroke) -> Result<StrokePreview, Refusal> {
    draw::preview(&Parsed::of(editor)?, editor.subject.frame, stroke)
}

/// The text of a copy that faces the other way.
pub fn mirrored(editor: &Editor) -> Result<String, Refusal> {
    mirror::mirrored(&Parsed::of(editor)?)
}

impl<'a> Parsed<'a> {
    fn of(editor: &Editor<'a>) -> Result<Self, Refusal> {
        // A sprite past a limit has no animation.
        editor.animation()?;
        let Some(document) = Document::parse(&editor.source.text) else { return refuse(UNSOUND) };
        Ok(Self { source: editor.source, settings: Settings::of(&document), document })
    }
}

fn check_size([width, height]: [usize; 2], frames: usize) -> Result<(), Refusal> {
    if width == 0 || height == 0 {
        refuse("a sprite is at least one cell wide and high")
    } else if width.saturating_mul(height).saturating_mul(frames.max(1)) > limits::CELLS {
        refuse(format!("that is more than the limit of {} character cells", limits::CELLS))
    } else {
        Ok(())
    }
}
