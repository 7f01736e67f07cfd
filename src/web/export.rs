//! Exports, for JavaScript.
