//! Checks and fixes across formats.
