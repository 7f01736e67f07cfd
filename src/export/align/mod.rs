//! Finds the offsets that keep a character planted against its idle.
//!
//! `sketch` reduces a picture to a small grid, `anchor` slides a pose's grid over the idle's, and
//! `character` turns the moves into the numbers that a character file holds.

mod anchor;
mod character;
mod sketch;

pub use anchor::{Anchor, Shift};
pub use character::{AlignedPose, Aligner, Alignment, SkippedPose};

/// The frames of an animation that an [`Anchor`] needs. It compares the last that is not blank,
/// because a pose stretches as it starts and has settled by its end.
pub fn samples(count: usize) -> Vec<usize> {
    match count {
        0 | 1 => (0..count).collect(),
        _ => vec![0, count - 1],
    }
}

/// Whether a pose with this name stands where the idle does. A death seldom does.
pub fn is_planted(pose: &str) -> bool {
    !pose.to_ascii_lowercase().contains("death")
}
