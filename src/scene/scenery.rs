//! What a game puts around its sprites, such as a floor or a window.

use super::{Instance, Scene};
use crate::model::{Matrix, Rect};
use crate::render::{Command, Surface};
use std::fmt::Debug;

/// The surroundings of a scene's instances in their game.
pub trait Scenery: Debug {
    /// What the camera fits, on the scene's plane.
    fn bounds(&self, scene: &Scene) -> Rect;

    /// The whole picture. `art` draws the instances, and `view` takes the plane to the surface.
    fn draw(&self, scene: &Scene, art: Vec<Command>, view: Matrix, on: Surface) -> Vec<Command>;

    /// Whether it changes all the time that the scene plays.
    fn moves(&self) -> bool {
        false
    }

    /// Lets time pass, as it just has for the lead.
    fn advance(&mut self, _lead: &Instance, _milliseconds: f64) {}
}

impl Scene {
    /// Surrounds the instances.
    pub fn set_scenery(&mut self, scenery: impl Scenery + 'static) {
        self.scenery = Some(Box::new(scenery));
        self.lens.reframe();
    }

    /// Leaves the lead alone at the plane's zero, with its ghost and its onion skin.
    pub fn clear_scenery(&mut self) {
        self.instances.truncate(self.lead + 1);
        self.instances.iter_mut().for_each(|it| it.transform = Matrix::IDENTITY);
        self.scenery = None;
        self.lens.reframe();
    }

    /// Moves the lead, with its ghost and its onion skin.
    pub fn place_lead(&mut self, transform: Matrix) {
        self.instances[..=self.lead].iter_mut().for_each(|it| it.transform = transform);
        self.lens.reframe();
    }

    pub(super) fn scenery_moves(&self) -> bool {
        self.scenery.as_ref().is_some_and(|it| it.moves()) && !self.lead().playhead.has_ended()
    }

    pub(super) fn advance_scenery(&mut self, milliseconds: f64) -> bool {
        if let Some(scenery) = &mut self.scenery {
            scenery.advance(&self.instances[self.lead], milliseconds);
        }
        self.scenery_moves()
    }
}
