//! Packer atlas sprites.
