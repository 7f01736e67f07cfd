//! Checks and fixes across formats.

mod codes;
mod limits;
mod promises;
mod properties;
mod reports;
