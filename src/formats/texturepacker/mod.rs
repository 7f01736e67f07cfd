//! TexturePacker's JSON and XML, its multi-atlas for Phaser, and Aseprite's JSON, which adds timing.

mod aseprite;
mod json;
mod layers;
mod phaser;
mod shifted;
mod xml;

pub use json::load;

use super::Format;
use crate::model::{Diagnostic, Span, Sprite, codes};

pub const ASEPRITE: Format = Format {
    id: "aseprite",
    title: "Aseprite sheet",
    extensions: &["json"],
    recognises: |source, _| json::recognises(source) && aseprite::recognises(source),
    read: |reader, source| aseprite::read(reader, source).unwrap_or_default(),
};

pub const JSON: Format = Format {
    id: "texturepacker",
    title: "TexturePacker atlas",
    extensions: &["json"],
    recognises: |source, _| json::recognises(source),
    read: |reader, source| {
        load(reader, source).map_or_else(Sprite::default, |it| it.sprite(reader))
    },
};

pub const PHASER: Format = Format {
    recognises: |source, _| phaser::recognises(source),
    read: |reader, source| {
        phaser::load(reader, source).map_or_else(Sprite::default, |it| it.sprite(reader))
    },
    ..JSON
};

pub const XML: Format = Format {
    extensions: &["xml"],
    recognises: |source, _| xml::recognises(source),
    read: |reader, source| {
        xml::load(reader, source).map_or_else(Sprite::default, |atlas| atlas.sprite(reader))
    },
    ..JSON
};

/// A frame that lacks `what`, or has something else in its place.
fn bad_frame(span: Span, what: &str) -> Diagnostic {
    let message = format!("this frame has no usable {what}, so the game cannot load it");
    Diagnostic::error(codes::TEXTUREPACKER_BAD_FRAME, span, message)
        .help("export the sheet again, or copy the layout of another frame")
}

fn no_frames(span: Span) -> Diagnostic {
    Diagnostic::error(
        codes::TEXTUREPACKER_NO_FRAMES,
        span,
        "there are no frames, so nothing can play",
    )
    .help("export the sheet again")
}
