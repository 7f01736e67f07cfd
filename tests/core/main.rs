//! Tests of the core through its public functions, built as one program to link once.

mod atlases;
mod characters;
mod checking;
mod dragonfly;
mod editing;
mod export;
mod host;
mod packer;
mod playback;
mod scene;
mod sparrow;
mod supertux;
mod weingine;
