//! The languages that definitions are written in, read as the games read them. Nothing here
//! knows what a sprite is.

pub mod decimal;
pub mod encoding;
#[cfg(feature = "all-formats")]
pub mod json;
#[cfg(feature = "all-formats")]
pub mod sexpr;
pub mod xml;

use crate::model::Diagnostic;

/// Takes the problems that a parser finds.
pub trait Sink {
    /// Records a diagnostic of any severity.
    fn add(&mut self, diagnostic: Diagnostic);
}
