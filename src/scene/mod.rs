//! What a view shows: sprites that each play by themselves, under one camera.

mod echo;
mod figure;
#[cfg(feature = "editor")]
mod floor;
mod framing;
#[cfg(feature = "editor")]
mod ground;
mod images;
mod instance;
#[cfg(feature = "editor")]
mod scenery;
#[cfg(feature = "editor")]
mod stage;
#[cfg(feature = "editor")]
mod tiles;
#[cfg(feature = "editor")]
mod walk;
#[cfg(feature = "editor")]
mod window;

pub use figure::{Actor, Figure, Pose};
pub use framing::{Framing, Lens};
pub use images::ImageUse;
pub use instance::Instance;
#[cfg(feature = "editor")]
pub use scenery::Scenery;
#[cfg(feature = "editor")]
pub use stage::{Aim, Cast, Grip, StageView, Staging};
#[cfg(feature = "editor")]
pub use tiles::Tiles;
#[cfg(feature = "editor")]
pub use window::{TextWindow, WindowPlace};

use crate::model::{Matrix, Sprite};
use crate::render::{Command, Pen};
use std::rc::Rc;

/// Instances on one clock and under one camera. One of them is the *lead*, which the controls
/// move and an export steps through.
#[derive(Debug)]
pub struct Scene {
    /// Back to front. There is always the lead.
    instances: Vec<Instance>,
    lead: usize,
    /// How the camera is aimed.
    pub lens: Lens,
    #[cfg(feature = "editor")]
    staging: Option<Box<Staging>>,
    #[cfg(feature = "editor")]
    scenery: Option<Box<dyn Scenery>>,
}

impl Default for Scene {
    fn default() -> Self {
        Self::new(Instance::default())
    }
}

impl Scene {
    /// A scene of one instance, which is its lead.
    pub fn new(lead: Instance) -> Self {
        Self {
            instances: vec![lead],
            lead: 0,
            lens: Lens::default(),
            #[cfg(feature = "editor")]
            staging: None,
            #[cfg(feature = "editor")]
            scenery: None,
        }
    }

    /// Puts an instance in front of the others.
    pub fn add(&mut self, instance: Instance) {
        self.instances.push(instance);
        self.lens.reframe();
    }

    /// All of them, back to front.
    pub fn instances(&self) -> &[Instance] {
        &self.instances
    }

    /// The instance that the controls move.
    pub fn lead(&self) -> &Instance {
        &self.instances[self.lead]
    }

    /// The lead, to change. After a change to its figure, call [`echo`](Self::echo) again.
    pub fn lead_mut(&mut self) -> &mut Instance {
        &mut self.instances[self.lead]
    }

    /// The lead's sprite.
    pub fn sprite(&self) -> &Rc<Sprite> {
        &self.lead().figure.body.sprite
    }

    /// Lets time pass for every instance, and says whether any now shows another frame.
    pub fn advance(&mut self, milliseconds: f64) -> bool {
        let mut changed = false;
        for instance in &mut self.instances {
            let before = instance.pose();
            instance.playhead.advance(milliseconds);
            changed |= instance.pose() != before;
        }
        #[cfg(feature = "editor")]
        let changed = self.ease(milliseconds) | self.advance_scenery(milliseconds) | changed;
        changed
    }

    /// The milliseconds for which no frame will change, or `None` if nothing moves.
    pub fn rest(&self) -> Option<f64> {
        #[cfg(feature = "editor")]
        if self.staging().is_some_and(Staging::is_easing) || self.scenery_moves() {
            return Some(0.0);
        }
        self.instances.iter().filter_map(|it| it.playhead.rest()).reduce(f64::min)
    }

    /// The scene as it is now.
    pub fn now(&self) -> Moment<'_> {
        self.at(self.lead().pose(), 0.0)
    }

    /// The scene with its lead in a given pose, and the others `ahead` milliseconds on.
    pub fn at(&self, lead: Pose, ahead: f64) -> Moment<'_> {
        Moment { scene: self, lead, ahead }
    }
}

/// A scene at one time.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    scene: &'a Scene,
    lead: Pose,
    ahead: f64,
}

impl<'a> Moment<'a> {
    /// The instances that show, back to front, each with its pose.
    pub fn poses(self) -> impl Iterator<Item = (&'a Instance, Pose)> {
        self.scene.instances.iter().enumerate().filter_map(move |(index, instance)| {
            let pose = match instance.echo {
                Some(echo) => echo.pose(&instance.figure, self.lead)?,
                None if index == self.scene.lead => self.lead,
                None => instance.pose_after(self.ahead),
            };
            Some((instance, pose))
        })
    }

    /// The draw list. `view` takes the scene's plane to the target, on which guides are
    /// `line_width` thick. The list starts out with the smoothing that `smooth` gives.
    pub fn draw(self, view: Matrix, line_width: f64, smooth: bool) -> Vec<Command> {
        let mut list = Vec::new();
        let mut pen = Pen { list: &mut list, width: line_width };
        let mut current = smooth;
        // Text would hide its faint copies behind its solid spaces, so they go over it.
        let is_late = |(it, _): &(&Instance, _)| it.is_echo() && it.figure.body.sprite.is_text();
        let (early, late) = (self.poses().filter(|it| !is_late(it)), self.poses().filter(is_late));
        for (instance, pose) in early.chain(late) {
            let own = instance.smooth.unwrap_or(smooth);
            if std::mem::replace(&mut current, own) != own {
                #[cfg(feature = "editor")]
                pen.list.push(Command::Smooth(own));
            }
            instance.draw(pose, view, &mut pen);
        }
        list
    }
}
