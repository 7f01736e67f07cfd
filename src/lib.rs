//! The core of Spritescope: reads sprite definitions into one model, checks them and draws them.
//!
//! The crate does no I/O. Name the files in a [`Files`], call [`read`], supply what
//! [`Sprite::needs`] asks for, and read again until it asks for nothing.

// The player build leaves out the callers of much that only checks and edits use.
#![cfg_attr(not(feature = "full"), allow(dead_code))]

mod builtins;
#[cfg(feature = "all-formats")]
mod catalogue;
#[cfg(feature = "full")]
mod change;
#[cfg(feature = "full")]
pub mod edit;
#[cfg(feature = "full")]
pub mod export;
mod files;
#[cfg(feature = "full")]
pub mod fix;
mod formats;
mod inspect;
#[cfg(feature = "full")]
mod lua;
mod model;
mod playback;
mod render;
#[cfg(feature = "full")]
pub mod report;
mod scene;
mod syntax;
mod web;
mod wording;

#[cfg(feature = "all-formats")]
pub use catalogue::{Catalogue, Changes, Entry, Kind};
#[cfg(feature = "full")]
pub use catalogue::{Finding, Review, ReviewOptions};
pub use files::{Access, Files, Layout, Source};
#[cfg(feature = "full")]
pub use files::{Arrival, Evidence, Identity};
pub use formats::{Options, Request, Slot, read};
#[cfg(feature = "full")]
pub use formats::{cast_options, stage::stand_in};
pub use inspect::{Inspection, inspect};
pub use model::codes::ALL_CODES;
#[cfg(feature = "full")]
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
#[cfg(feature = "full")]
pub use scene::{Aim, Cast, Grip, StageView, Staging, Tiles};
