//! Pieces of messages that every format shares.

pub use crate::wording::*;
