//! The game's camera: its parallax, its zoom, and how it eases towards a singer.

use super::{Aim, Grip, Staging};
use crate::model::Matrix;
use crate::model::stage::{CameraLayer, Placement, Role, SCREEN};
use crate::scene::Scene;

const MIDDLE: [f64; 2] = [SCREEN[0] / 2.0, SCREEN[1] / 2.0];
/// The milliseconds that a stage's easing is stated for.
const TICK: f64 = 1000.0 / 60.0;
/// The camera has arrived once it is within so many pixels.
const NEAR: f64 = 0.25;

impl Staging {
    /// The camera's target when it follows a role.
    pub fn target_of(&self, role: Role) -> [f64; 2] {
        self.standings[role as usize].target
    }

    /// Where the camera is going.
    pub(super) fn goal(&self) -> [f64; 2] {
        match self.view.camera {
            Aim::Role(role) => self.target_of(role),
            Aim::Point(point) => point,
        }
    }

    pub(in crate::scene) fn is_easing(&self) -> bool {
        self.target != self.goal()
    }

    /// Pixels on the screen for one of the world's.
    pub(super) fn zoom_of(&self, placement: &Placement) -> f64 {
        match placement.layer {
            CameraLayer::Game => (1.0 + placement.zoom_factor * (self.stage().zoom - 1.0)).max(0.0),
            CameraLayer::Hud | CameraLayer::Other => 1.0,
        }
    }

    /// Takes the world to the screen, for something placed so.
    pub(super) fn camera(&self, placement: &Placement) -> Matrix {
        if placement.layer != CameraLayer::Game {
            return Matrix::IDENTITY;
        }
        let (stage, own) = (self.stage(), self.zoom_of(placement));
        let [x, y] = [0, 1].map(|axis| {
            let scroll = placement.scroll[axis] * (self.target[axis] - MIDDLE[axis]);
            // How far from the middle of the screen its own zoom acts.
            let pivot = if stage.zooms_about_scroll { scroll } else { 0.0 };
            MIDDLE[axis] + (stage.zoom - own) * pivot - own * (scroll + MIDDLE[axis])
        });
        Matrix([own, 0.0, 0.0, own, x, y])
    }

    /// How far a drag has moved something in the world, if it is one of these.
    pub(super) fn dragged_by(&self, grips: &[Option<Grip>]) -> Matrix {
        let own = self.dragged.filter(|(grip, _)| grips.contains(&Some(*grip)));
        own.map_or(Matrix::IDENTITY, |(_, [x, y])| Matrix::translate(x, y))
    }
}

impl Scene {
    /// Gives each instance of a stage its place on the screen.
    pub(super) fn place(&mut self) {
        let Some(staging) = &self.staging else { return };
        for (instance, member) in self.instances[self.lead + 1..].iter_mut().zip(&staging.members) {
            let anchor =
                member.role.map(|role| staging.standings[role as usize].anchor).or(member.item);
            let drag =
                staging.dragged_by(&[anchor.map(Grip::Item), member.role.map(Grip::Character)]);
            let camera = member.item.map(|item| staging.camera(staging.placement(item)));
            instance.transform = member.matrix.then(drag).then(camera.unwrap_or(Matrix::IDENTITY));
        }
    }

    /// Lets time pass for a stage's camera, and says whether it moved. With endless time, or on a
    /// stage whose camera has no speed, it arrives at once.
    pub fn ease(&mut self, milliseconds: f64) -> bool {
        let Some(staging) = self.staging.as_mut().filter(|it| it.is_easing()) else { return false };
        let (goal, easing) = (staging.goal(), staging.stage().easing);
        let is_gradual = easing > 0.0 && easing < 1.0;
        let left = if is_gradual { (1.0 - easing).powf(milliseconds / TICK) } else { 0.0 };
        let rest = [0, 1].map(|axis| (staging.target[axis] - goal[axis]) * left);
        let is_far = rest.iter().any(|it| it.abs() > NEAR);
        staging.target = if is_far { [0, 1].map(|axis| goal[axis] + rest[axis]) } else { goal };
        self.place();
        true
    }
}
