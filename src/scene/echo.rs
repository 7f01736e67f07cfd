//! The ghost and the onion skin: faint copies of the lead, drawn behind it.

use super::{Figure, Instance, Pose, Scene};
use crate::model::Paint;
use crate::render::Overlay;

const GHOST_OPACITY: f64 = 0.3;
const ONION_OPACITY: f64 = 0.2;

/// Which frame a copy shows.
#[derive(Clone, Copy, Debug)]
pub enum Echo {
    /// One that stays, to line the lead up against.
    Ghost(Pose),
    /// The one before the lead's.
    Before,
    /// The one after the lead's.
    After,
    /// The lead's own, for a copy that faces another way.
    #[cfg(feature = "editor")]
    Twin,
}

impl Echo {
    /// The neighbours of a loop's frames go round its ends.
    pub fn pose(self, figure: &Figure, lead: Pose) -> Option<Pose> {
        let own = figure.body.sprite.animations.get(lead.animation)?;
        let (count, wraps) = (own.count(), own.timing.looping && own.count() > 2);
        let frame = match self {
            Self::Ghost(pose) => return Some(pose),
            #[cfg(feature = "editor")]
            Self::Twin => return Some(lead),
            Self::Before => lead.frame.checked_sub(1).or(wraps.then(|| count - 1)),
            Self::After => Some(lead.frame + 1).filter(|&it| it < count).or(wraps.then_some(0)),
        };
        Some(Pose { frame: frame?, ..lead })
    }
}

impl Scene {
    /// Replaces the lead's copies: a ghost if one is given, and the onion skin if that is among
    /// the lead's overlays.
    pub fn echo(&mut self, ghost: Option<Pose>) {
        while self.lead > 0 && self.instances[self.lead - 1].is_echo() {
            self.lead -= 1;
            self.instances.remove(self.lead);
        }
        if let Some(pose) = ghost.filter(|_| cfg!(feature = "editor")) {
            self.add_echo(Echo::Ghost(pose), GHOST_OPACITY);
        }
        if self.lead().overlays.contains(&Overlay::Onion) {
            self.add_echo(Echo::Before, ONION_OPACITY);
            self.add_echo(Echo::After, ONION_OPACITY);
        }
    }

    fn add_echo(&mut self, echo: Echo, opacity: f64) {
        let Instance { ref figure, transform, smooth, .. } = *self.lead();
        let (figure, paint, echo) = (figure.clone(), Paint::faded(opacity), Some(echo));
        let copy = Instance { figure, transform, smooth, paint, echo, ..Instance::default() };
        self.instances.insert(self.lead, copy);
        self.lead += 1;
    }
}
