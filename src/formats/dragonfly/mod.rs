//! Dragonfly sprites.

use super::Format;
use crate::model::Sprite;

pub const FORMAT: Format = Format {
    id: "dragonfly",
    title: "Dragonfly",
    recognises: |_, _| false,
    read: |_, _| Sprite::default(),
};
