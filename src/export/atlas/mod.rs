//! What every writer of a Sparrow atlas shares: its pictures, their layout, and its text.

pub mod layout;
pub mod pictures;
pub mod xml;
