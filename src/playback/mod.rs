//! Time to frame: loops, speed, reverse, rotation, and a character in a song.

mod performer;
mod playhead;
mod schedule;

pub use performer::Performer;
pub use playhead::{Pace, Playhead};
pub use schedule::Schedule;
