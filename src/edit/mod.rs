//! Changes to a user's file, made as text patches.

mod change;
mod history;
mod locate;
mod request;
mod typing;
mod verdict;

pub use crate::formats::editing::{Blank, Form, form, matches, start};
pub use change::{Edited, Refusal};
pub use history::History;
pub use locate::frame_at;
pub use request::{Edit, Subject, edit};
pub use verdict::breakage;

pub(crate) use change::{Change, Movement, number, refuse};
