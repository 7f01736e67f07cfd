//! What the floor and the ground have in common: a walk on the spot, and a plane to fill.

use super::Instance;
use crate::model::{Matrix, Rect};
use crate::render::Surface;

/// CSS pixels left free around scenery, which needs less than bare art does.
pub const MARGIN: f64 = 8.0;

/// How far the lead has walked. That goes by its own time, so a step to the next frame moves the
/// ground by just what passes under the feet in that frame.
#[derive(Debug)]
pub struct Walk {
    /// Pixels a second.
    speed: f64,
    /// The milliseconds spent on a still, whose own time does not pass.
    held: f64,
}

impl Walk {
    pub fn new(speed: f64) -> Self {
        Self { speed: if speed.is_finite() { speed } else { 0.0 }, held: 0.0 }
    }

    pub fn moves(&self) -> bool {
        self.speed != 0.0
    }

    pub fn advance(&mut self, lead: &Instance, milliseconds: f64) {
        if !lead.playhead.moves() && !lead.playhead.has_ended() {
            self.held += milliseconds;
        }
    }

    /// In pixels.
    pub fn distance(&self, lead: &Instance) -> f64 {
        (lead.playhead.time() + self.held) * self.speed / 1000.0
    }
}

/// The part of the plane that is on the surface.
pub fn in_sight(Matrix([scale, .., x, y]): Matrix, surface: Surface) -> Rect {
    Rect::new(-x / scale, -y / scale, surface.size[0] / scale, surface.size[1] / scale)
}

/// Each cell of a grid that reaches into `from..to`, by its number and where it starts. Cell 0
/// starts at `zero`.
pub fn cells([from, to]: [f64; 2], zero: f64, side: f64) -> impl Iterator<Item = (i64, f64)> {
    let [first, last] = [from, to].map(|edge| ((edge - zero) / side).floor() as i64);
    (first..=last).map(move |number| (number, zero + number as f64 * side))
}
