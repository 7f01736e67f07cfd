//! Tests of the core through its public functions, built as one program to link once.

mod dragonfly;
mod host;
mod packer;
mod playback;
mod scene;
mod sparrow;
mod supertux;
mod weingine;
