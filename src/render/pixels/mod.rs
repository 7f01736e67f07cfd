//! Pixels in memory, which the raster back end draws on and effects work on.

mod area;
mod blend;
mod pixmap;

pub use area::Area;
pub use blend::blend_row;
pub use pixmap::{Pixel, Pixmap, Plane, alpha, faded, over};
