//! WeiNGINE sprites.

use super::Format;
use crate::model::Sprite;

pub const FORMAT: Format = Format {
    id: "weingine",
    title: "WeiNGINE",
    recognises: |_, _| false,
    read: |_, _| Sprite::default(),
};
