//! Time to frame: loops, speed, reverse and rotation.

mod playhead;
mod schedule;

pub use playhead::{Pace, Playhead};
pub use schedule::Schedule;
