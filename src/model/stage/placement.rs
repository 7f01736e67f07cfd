//! Where a prop or a character is on a stage, and how it is painted.

use crate::builtins;
use crate::model::{Blend, Matrix, Paint};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Which of the game's cameras draws something. Each covers those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum CameraLayer {
    /// The one that moves and zooms.
    Game,
    /// The health bar's, in screen pixels.
    Hud,
    /// One over that, in screen pixels.
    Other,
}

/// The state of a Flixel sprite. A point q of the flipped frame lands in the world at
/// `position − offset + origin + skew(rotate(scale × (q − origin)))`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Placement {
    /// In the world.
    pub position: [f64; 2],
    /// For a slot, this multiplies the character's own.
    pub scale: [f64; 2],
    /// The point of the frame that it is scaled and turned about. A slot's is its character's.
    pub origin: [f64; 2],
    /// Taken from the position, unscaled.
    pub offset: [f64; 2],
    /// Flixel's `width` and `height`. Nothing is drawn by them, but scripts read them.
    pub hitbox: [f64; 2],
    /// How far it follows the camera: 0 stays on the screen, and 1 in the world.
    pub scroll: [f64; 2],
    /// How much of the camera's zoom it takes.
    pub zoom_factor: f64,
    /// Degrees, clockwise.
    pub angle: f64,
    /// Degrees.
    pub skew: [f64; 2],
    /// Mirrors each frame within its box.
    pub flip: [bool; 2],
    /// Multiplies its pixels.
    pub colour: [u8; 3],
    /// From 0 to 1.
    pub alpha: f64,
    /// How it is mixed with what is behind it.
    #[tsify(type = "string")]
    pub blend: Blend,
    /// Whether a prop is smoothed.
    pub smooth: bool,
    /// Whether it is drawn.
    pub visible: bool,
    /// The camera that draws it.
    pub layer: CameraLayer,
}

impl Default for Placement {
    fn default() -> Self {
        Self {
            position: [0.0; 2],
            scale: [1.0; 2],
            origin: [0.0; 2],
            offset: [0.0; 2],
            hitbox: [0.0; 2],
            scroll: [1.0; 2],
            zoom_factor: 1.0,
            angle: 0.0,
            skew: [0.0; 2],
            flip: [false; 2],
            colour: [255; 3],
            alpha: 1.0,
            blend: Blend::Normal,
            smooth: true,
            visible: true,
            layer: CameraLayer::Game,
        }
    }
}

impl Placement {
    /// Does what Flixel does on loading art whose first frame has this size.
    pub fn load(&mut self, frame: [f64; 2]) {
        (self.hitbox, self.origin) = (frame, frame.map(|side| side / 2.0));
    }

    /// Flixel's `updateHitbox`, given the size of the frame that shows.
    pub fn update_hitbox(&mut self, frame: [f64; 2]) {
        self.load(frame);
        self.hitbox = [0, 1].map(|axis| frame[axis] * self.scale[axis].abs());
        self.offset = [0, 1].map(|axis| (frame[axis] - self.hitbox[axis]) / 2.0);
    }

    /// The scale, the turn and the skew, about zero.
    pub fn linear(&self) -> Matrix {
        let (sin, cos) = builtins::sin_cos(self.angle);
        let [across, down] = self.skew.map(|degrees| degrees.to_radians().tan());
        Matrix::scale(self.scale[0], self.scale[1])
            .then(Matrix([cos, sin, -sin, cos, 0.0, 0.0]))
            .then(Matrix([1.0, down, across, 1.0, 0.0, 0.0]))
    }

    /// Takes a point of the flipped frame to the world.
    pub fn matrix(&self) -> Matrix {
        let [x, y] = [0, 1].map(|axis| self.position[axis] - self.offset[axis] + self.origin[axis]);
        Matrix::translate(-self.origin[0], -self.origin[1])
            .then(self.linear())
            .then(Matrix::translate(x, y))
    }

    /// Its colour, opacity and blend mode.
    pub fn paint(&self) -> Paint {
        let [red, green, blue] = self.colour.map(|channel| f64::from(channel) / 255.0);
        let multiply = [red, green, blue, self.alpha.clamp(0.0, 1.0)];
        Paint { multiply, blend: self.blend, ..Paint::PLAIN }
    }
}
