//! Tests of the core through its public functions, built as one program to link once.

#![allow(clippy::disallowed_methods, reason = "tests are not downloaded")]

mod animate_files;
mod atlases;
mod catalogue;
mod characters;
mod checking;
mod diff;
mod dragonfly;
mod editing;
mod export;
mod fixing;
mod host;
mod in_game;
mod layers;
mod lua;
mod mods;
mod packer;
mod playback;
mod porting;
mod roots;
mod scene;
mod sharing;
mod sparrow;
mod stages;
mod supertux;
mod weingine;
