//! Checks and fixes across formats.

mod codes;
mod limits;
pub mod promises;
pub mod properties;
mod reports;
