//! SuperTux sprites.

use super::Format;
use crate::model::Sprite;

pub const FORMAT: Format = Format {
    id: "supertux",
    title: "SuperTux",
    recognises: |_, _| false,
    read: |_, _| Sprite::default(),
};
