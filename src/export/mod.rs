//! Sprites written out as images and sheets.
