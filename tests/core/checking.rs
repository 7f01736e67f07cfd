//! Checks and fixes across formats.

mod causes;
mod codes;
mod limits;
pub mod promises;
pub mod properties;
mod reports;
