//! The images that a scene is about to draw, so that a host can decode them first.

use super::echo::Echo;
use super::{Actor, Instance, Pose, Scene};
use crate::model::{Image, Rect};
use foldhash::HashMap;
use std::rc::Rc;

/// The parts of an image that one actor draws.
#[derive(Debug)]
pub struct ImageUse<'a> {
    /// Whose image it is, and in what colours.
    pub actor: &'a Actor,
    /// The image.
    pub image: Image,
    /// Its rectangles, with repeats.
    pub rects: Vec<Rect>,
}

impl Scene {
    /// The images of all that will play without another animation being chosen, or for a
    /// `still`, of the current frames alone. Those that cannot be drawn are left out.
    pub fn images(&self, still: bool) -> Vec<ImageUse<'_>> {
        let (mut uses, mut known) = (Vec::<ImageUse>::new(), HashMap::default());
        for instance in &self.instances {
            let timed = match instance.echo {
                #[cfg(feature = "editor")]
                Some(Echo::Twin) => self.lead(),
                _ => instance,
            };
            for pose in timed.upcoming(still) {
                for (actor, frame) in instance.figure.frames(pose) {
                    // Copies of an actor share both.
                    let identity =
                        [Rc::as_ptr(&actor.sprite).addr(), Rc::as_ptr(&actor.palette.0).addr()];
                    let quads = frame.quads().iter();
                    for quad in quads.filter(|it| it.image.is_drawable() && it.rect.has_area()) {
                        let key = (identity, quad.image.path().clone());
                        let at = *known.entry(key).or_insert(uses.len());
                        if at == uses.len() {
                            let image = quad.image.clone();
                            uses.push(ImageUse { actor, image, rects: Vec::new() });
                        }
                        uses[at].rects.push(quad.rect);
                    }
                }
            }
        }
        uses
    }
}

impl Instance {
    fn upcoming(&self, still: bool) -> Vec<Pose> {
        let mut poses = Vec::new();
        match self.echo {
            Some(Echo::Ghost(pose)) => poses.push(pose),
            // The onion skin shows only frames that the lead will.
            Some(_) => {}
            None if still => poses.push(self.pose()),
            None => {
                for animation in self.playhead.upcoming() {
                    let frames = 0..self.figure.count(animation);
                    poses.extend(frames.map(|frame| Pose { animation, frame }));
                }
            }
        }
        poses
    }
}
