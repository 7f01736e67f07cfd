//! Turns a frame into a draw list, and a draw list into pixels.

mod art;
mod backend;
mod camera;
pub mod canvas;
mod cells;
mod command;
#[cfg(feature = "editor")]
mod damage;
#[cfg(feature = "all-formats")]
mod effects;
mod overlay;
mod palette;
#[cfg(feature = "all-formats")]
mod pixels;
#[cfg(feature = "editor")]
pub mod raster;

pub use art::draw_frame;
pub use camera::{Camera, Fit, Surface};
pub use cells::flipped;
pub use command::Command;
pub use overlay::{Overlay, Pen};
pub use palette::{Palette, Swap};
#[cfg(feature = "editor")]
pub use {
    command::{Colour, snapped},
    damage::damage,
    overlay::Marks,
};
