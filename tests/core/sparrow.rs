//! Sparrow atlas sprites.
