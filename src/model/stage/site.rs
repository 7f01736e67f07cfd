//! Where a stage's values are written.

use crate::model::{Location, Span};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use tsify::Tsify;

/// The text that a value came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Site {
    /// The stage's file, or its script.
    pub path: Rc<str>,
    /// The text within it.
    #[tsify(type = "{ start: number; end: number }")]
    pub span: Span,
    /// The text is one number, and adding to it adds as much to this value and changes no other.
    /// Otherwise the value is worked out there, and only the user can change it.
    pub is_literal: bool,
}

/// Where an item's values are written. One that has no site is at its default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Sites {
    /// The object, opening tag or call that makes it.
    pub whole: Option<Site>,
    /// The name of its image, without quotes.
    pub image: Option<Site>,
    /// Its x and y.
    pub position: [Option<Site>; 2],
    /// Its scale across and down. Both may be one number.
    pub scale: [Option<Site>; 2],
    /// Its scroll factors. Both may be one number.
    pub scroll: [Option<Site>; 2],
    /// A slot's camera offset.
    pub camera: [Option<Site>; 2],
}

impl Site {
    /// The same text, as diagnostics place it.
    pub fn location(&self) -> Location {
        Location { path: self.path.clone(), span: self.span.clone() }
    }
}
