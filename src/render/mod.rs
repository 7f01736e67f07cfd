//! Turns a frame into a draw list, and a draw list into pixels.

mod art;
mod backend;
mod camera;
pub mod canvas;
mod cells;
mod command;
#[cfg(feature = "all-formats")]
mod effects;
mod overlay;
mod palette;
#[cfg(feature = "all-formats")]
mod pixels;
#[cfg(feature = "full")]
pub mod raster;
mod scene;

pub use camera::{Camera, Fit, Viewport};
pub use command::Command;
pub use overlay::{Marks, Overlay};
pub use palette::{Palette, Swap};
pub use scene::{Actor, Ghost, Scene};
