//! How a player shows its sprite.

use super::sprite::facing;
use crate::model::Rect;
use crate::playback::Pace;
use crate::render::{Fit, Overlay};
use crate::scene::{Framing, Pose, Scene};
use serde::Deserialize;
use tsify::Tsify;

/// All of a player's settings. One that is left out takes its default, as in the element
/// do those that only the page sets.
#[derive(Clone, Deserialize, Tsify)]
#[serde(default)]
pub struct Settings {
    /// A keypad digit.
    pub facing: Option<u8>,
    /// How fast time passes.
    pub speed: f64,
    /// Repeats without end, or does not, whatever the animation says.
    #[serde(rename = "loop")]
    pub looping: Option<bool>,
    /// Frames a second, in place of the animation's own rate.
    pub fps: Option<f64>,
    #[cfg_attr(not(feature = "editor"), serde(skip))]
    pub reverse: bool,
    /// The index of a group of animations to play in turn.
    #[cfg_attr(not(feature = "editor"), serde(skip))]
    pub rotation: Option<usize>,
    pub flip: bool,
    /// The default depends on the sprite and the zoom.
    pub smooth: Option<bool>,
    pub overlays: Vec<Overlay>,
    /// A frame shown faintly behind the current one, to line it up against.
    #[cfg_attr(not(feature = "editor"), serde(skip))]
    pub ghost: Option<Pose>,
    pub fit: Fit,
    pub framing: Framing,
    /// The left, top, width and height to fit in place of the frames' boxes.
    pub art: Option<[f64; 4]>,
    /// CSS pixels left free around fitted art.
    pub margin: f64,
    pub keep: Keep,
}

/// Which pixels a player has decoded and kept.
#[derive(Clone, Copy, Default, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Keep {
    /// The current animation's rectangles. The rest of a large sheet is given up.
    Animation,
    /// The current animation's images, whole.
    #[default]
    Images,
    /// Those, and within the budget the ones used before.
    Recent,
    /// Like `recent`, but it decodes only the current frame: for a picture that will not play.
    Frame,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            facing: None,
            speed: 1.0,
            looping: None,
            fps: None,
            reverse: false,
            rotation: None,
            flip: false,
            smooth: None,
            overlays: Vec::new(),
            ghost: None,
            fit: Fit::default(),
            framing: Framing::default(),
            art: None,
            margin: 0.0,
            keep: Keep::default(),
        }
    }
}

impl Settings {
    /// Sets all that concerns a scene, but for the lead's pace.
    pub fn apply(&self, scene: &mut Scene) {
        let lens = &mut scene.lens;
        (lens.framing, lens.fit) = (self.framing, self.fit);
        (lens.margin, lens.smooth) = (self.margin, self.smooth);
        lens.art = self.art.map(|[x, y, w, h]| Rect::new(x, y, w, h));
        let lead = scene.lead_mut();
        (lead.figure.facing, lead.figure.flip) = (facing(self.facing), self.flip);
        lead.overlays = self.overlays.clone();
        scene.echo(self.ghost);
    }

    pub fn pace(&self) -> Pace {
        Pace {
            looping: self.looping,
            fps: self.fps,
            reverse: self.reverse,
            rotation: self.rotation,
        }
    }
}
