//! The core of Spritescope: reads sprite definitions into one model, checks them and draws them.
//!
//! The crate does no I/O. Name the files in a [`Files`], call [`read`], supply what
//! [`Sprite::needs`] asks for, and read again until it asks for nothing.

// The player build leaves out the callers of much that only checks and edits use.
#![cfg_attr(not(feature = "editor"), allow(dead_code))]

mod builtins;
#[cfg(feature = "all-formats")]
mod catalogue;
#[cfg(feature = "editor")]
mod change;
#[cfg(feature = "full")]
pub mod diff;
#[cfg(feature = "editor")]
pub mod edit;
#[cfg(feature = "editor")]
pub mod export;
mod files;
#[cfg(feature = "editor")]
pub mod fix;
mod formats;
mod inspect;
#[cfg(feature = "editor")]
mod lua;
mod model;
mod playback;
mod render;
#[cfg(feature = "editor")]
pub mod report;
mod scene;
#[cfg(feature = "full")]
pub mod share;
#[cfg(feature = "full")]
mod snippet;
mod sorting;
mod syntax;
mod web;
mod wording;

#[cfg(feature = "all-formats")]
pub use catalogue::{Catalogue, Changes, Entry, Kind};
#[cfg(feature = "editor")]
pub use catalogue::{Finding, Review, ReviewOptions};
pub use files::{Access, Files, Layout, Source};
#[cfg(feature = "editor")]
pub use files::{Arrival, Evidence, Identity};
pub use formats::{Options, Request, Slot, read};
#[cfg(feature = "editor")]
pub use formats::{cast_options, stage::stand_in};
pub use inspect::{Inspection, inspect};
pub use model::codes::ALL_CODES;
#[cfg(feature = "editor")]
pub use model::stage;
pub use model::{
    Animation, Applicability, Content, Coverage, Diagnostic, Facing, Fix, Frame, Matrix, Need,
    NeedKind, Severity, Sprite, Timing,
};
#[cfg(feature = "all-formats")]
pub use model::{Blend, Node, Paint};
pub use playback::{Pace, Playhead, Schedule};
pub use render::{Command, Overlay, Palette, Surface, Swap};
pub use scene::{Actor, Figure, Framing, Instance, Pose, Scene};
#[cfg(feature = "editor")]
pub use scene::{Aim, Cast, Grip, StageView, Staging, TextWindow, Tiles};
#[cfg(feature = "full")]
pub use snippet::{Snippets, snippets};
