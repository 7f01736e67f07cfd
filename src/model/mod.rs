//! The tidy model that every format is read into. It knows no format.

mod animation;
mod diagnostic;
mod facing;
mod frame;
mod geometry;
mod image;
pub mod limits;
mod need;
mod routine;
mod sheet;
mod sprite;
mod timing;

pub use animation::{Animation, FrameSource};
pub use diagnostic::{Diagnostic, Fix, Fold, Patch, Severity, Span};
pub use facing::Facing;
#[cfg(feature = "all-formats")]
pub use frame::CellStyle;
pub use frame::{Content, Frame, Grid, Location, Quad};
pub use geometry::{Matrix, Rect};
pub use image::{Image, ImageState};
pub use need::{Need, NeedKind, Scope};
pub use routine::Routine;
#[cfg(feature = "full")]
pub use sheet::Sheet;
#[cfg(feature = "all-formats")]
pub use sprite::Rotation;
pub use sprite::{Abilities, Offer, Sprite};
pub use timing::Timing;
