//! Dragonfly sprites: text art, in the simple, tagged and legacy dialects.
//!
//! [`Document::parse`] sorts a file's lines by their part, [`Settings`] decides what is played,
//! and `check` says what v4.22 would make of it.

#[cfg(feature = "editor")]
mod check;
mod colour;
mod document;
#[cfg(feature = "editor")]
pub mod edit;
mod field;
mod line;
mod settings;
mod simple;
mod tagged;

use super::{Format, Reader};
use crate::files::Source;
use crate::model::{
    Abilities, Animation, CellStyle, Content, Diagnostic, Frame, Grid, Sprite, Timing, codes,
    limits,
};
use document::Document;
use settings::Settings;
use std::rc::Rc;

pub const FORMAT: Format = Format {
    id: "dragonfly",
    title: "Dragonfly",
    extensions: &["txt", "spr", "sprite"],
    recognises: |source, _| recognises(source),
    read,
};

/// Milliseconds between the engine's draws.
const TICK: f64 = 33.0;

/// A text that only quotes a sprite is none: a README, or one that leads up to it with a colon.
fn recognises(source: &Source) -> bool {
    document::recognise(&source.text).is_some_and(|(_, start)| {
        let mut before = line::lines(&source.text).take(start).filter(|it| !line::is_blank(it));
        let is_document = super::is_document(&source.path);
        !before.any(|text| is_document || (!line::is_comment(text) && text.trim().ends_with(':')))
    })
}

fn read(reader: &mut Reader, source: &Source) -> Sprite {
    // A row holds at least one cell, so this refuses a huge file before its lines are stored.
    if line::lines(&source.text).nth(limits::CELLS + 2 * limits::FRAMES).is_some() {
        return too_many_cells(reader);
    }
    let Some(document) = Document::parse(&source.text) else { return Sprite::default() };
    let settings = Settings::of(&document);
    let count = document.frames.len();
    if !reader.allows_frames(count, 0..0) {
        return Sprite::default();
    }
    if settings.width.saturating_mul(settings.height).saturating_mul(count) > limits::CELLS {
        return too_many_cells(reader);
    }
    #[cfg(feature = "editor")]
    check::all(reader, source, &document, &settings);
    if count == 0 {
        let message = "the sprite has no rows of art, so there is nothing to draw";
        let error =
            Diagnostic::error(codes::DRAGONFLY_NO_ART, document.body..document.body, message);
        reader.report(error.help("draw each frame below the header, with one row on each line"));
    }
    let fps = if settings.slowdown == 0 { 0.0 } else { 1000.0 / (TICK * settings.slowdown as f64) };
    let mut timing = Timing::looping(fps);
    if settings.slowdown > 0 {
        // Dividing by the rate again would not give whole milliseconds.
        timing.durations = vec![TICK * settings.slowdown as f64; count];
    }
    let frames = frames(source, &document, &settings);
    let mut animation = Animation::new("default".into(), timing, frames);
    animation.location = source.locate(document.header.clone());
    let is_prose = |text: &&str| {
        line::start(&source.text, text) < document.header.start
            && !line::is_blank(text)
            && !line::is_comment(text)
            && text.contains(' ')
    };
    Sprite {
        is_doubtful: document.strays.iter().any(is_prose),
        animations: vec![animation],
        abilities: Abilities { tick: Some(TICK), ..Abilities::default() },
        facts: if cfg!(feature = "editor") { facts(&document, &settings) } else { Vec::new() },
        ..Sprite::default()
    }
}

fn too_many_cells(reader: &mut Reader) -> Sprite {
    let message =
        format!("the sprite has more than the limit of {} character cells", limits::CELLS);
    let error = Diagnostic::error(codes::LIMIT_CELLS, 0..0, message);
    reader.report(error.help("check the width and height in the header"));
    Sprite::default()
}

/// Every frame, with its rows padded or cut to the sprite's size.
fn frames(source: &Source, document: &Document, settings: &Settings) -> Vec<Frame> {
    let Settings { width, height, .. } = *settings;
    // The default window is 1024×768 pixels and 80×24 characters.
    let style = Rc::new(CellStyle {
        cell: [12.8, 32.0],
        glyph_size: 25.0,
        ink: settings.colour.rgb,
        backing: [0; 3],
        backing_shift: [-0.1, 0.2],
        transparent: settings.transparency,
    });
    let size = [width as f64, height as f64];
    let fit = |row: &str| row.chars().chain(std::iter::repeat(' ')).take(width).collect();
    let frames = document.frames.iter().enumerate().map(|(index, art)| {
        let rows = (0..height).map(|row| fit(art.rows.get(row).unwrap_or(&""))).collect();
        Frame {
            name: index.to_string().into(),
            size,
            // Unrounded from v4.16 on.
            origin: size.map(|side| (side - 1.0) / 2.0),
            content: Content::Grid(Grid { rows, style: style.clone() }),
            location: source.locate(art.span(source)),
        }
    });
    frames.collect()
}

fn facts(document: &Document, settings: &Settings) -> Vec<(&'static str, String)> {
    let transparency = match settings.transparency {
        None => "none".into(),
        Some(' ') => "space".into(),
        Some(character) => character.into(),
    };
    vec![
        ("Dialect", document.dialect.name().into()),
        ("Colour", settings.colour.name.into()),
        ("Slowdown", settings.slowdown.to_string()),
        ("Transparency", transparency),
    ]
}
