//! Changes to a user's file, made as text patches.

mod history;
mod locate;
mod request;
mod typing;
mod verdict;

pub use crate::change::{Edited, Refusal};
pub use crate::formats::editing::{
    ArtSource, Stroke, StrokePreview, Substituted, TextArt, preview_stroke, substituted,
};
pub use crate::formats::editing::{Blank, Form, Subject, form, matches, start};
pub use crate::formats::stage::StageEdit;
pub use history::History;
pub use locate::frame_at;
pub use request::{Edit, edit};
pub use verdict::breakage;
