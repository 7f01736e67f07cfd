//! Changes to a user's file, made as text patches.

mod fixes;

pub use fixes::apply_fixes;
