//! The tidy model that every format is read into. It knows no format.

mod animation;
pub mod codes;
mod diagnostic;
mod facing;
#[cfg(feature = "all-formats")]
mod filter;
mod frame;
mod geometry;
mod image;
pub mod limits;
#[cfg(feature = "editor")]
mod links;
#[cfg(feature = "editor")]
mod lookup;
mod need;
mod paint;
mod routine;
mod sheet;
mod sprite;
#[cfg(feature = "editor")]
pub mod stage;
mod timing;
#[cfg(feature = "all-formats")]
mod tree;

pub use animation::{Animation, FrameSource};
pub use diagnostic::{Applicability, Diagnostic, Fix, Fold, Patch, Severity, Span};
pub use facing::Facing;
#[cfg(feature = "all-formats")]
pub use filter::{Blur, Filter, Shade, Side};
#[cfg(feature = "all-formats")]
pub use frame::CellStyle;
pub use frame::{Content, Frame, Grid, Location, Quad};
pub use geometry::{Matrix, Rect};
pub use image::{Image, ImageState};
#[cfg(feature = "editor")]
pub use links::{Condition, DocumentKind, Ignore, Links, Part, Settings};
#[cfg(feature = "editor")]
pub use lookup::{Lookup, Lookups};
pub use need::{Coverage, Need, NeedKind};
#[cfg(feature = "all-formats")]
pub use paint::Blend;
pub use paint::Paint;
pub use routine::Routine;
#[cfg(feature = "editor")]
pub use sheet::Sheet;
#[cfg(feature = "all-formats")]
pub use sprite::Rotation;
pub use sprite::{Abilities, Offer, Sprite};
pub use timing::Timing;
#[cfg(feature = "all-formats")]
pub use tree::{Art, Group, Node, Tree};
