//! Sparrow atlas sprites.

use super::Format;
use crate::model::Sprite;

pub const FORMAT: Format = Format {
    id: "sparrow",
    title: "Sparrow atlas",
    recognises: |_, _| false,
    read: |_, _| Sprite::default(),
};
