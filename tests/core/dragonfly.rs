//! Dragonfly sprites.
