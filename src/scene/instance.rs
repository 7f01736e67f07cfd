//! One figure in a scene: where it is, how it is painted, and how far it has played.

use super::echo::Echo;
use super::{Figure, Pose};
use crate::model::{Matrix, Paint, Rect};
use crate::playback::{Pace, Playhead};
use crate::render::{Overlay, Pen};

/// A figure, placed in a scene.
#[derive(Debug)]
pub struct Instance {
    /// What is drawn.
    pub figure: Figure,
    /// Its place in the body's animations.
    pub playhead: Playhead,
    /// Takes pixels from the sprite's position to the scene's plane.
    pub transform: Matrix,
    /// Applied to each of its pieces.
    pub paint: Paint,
    /// Whether it is smoothed, if not as the rest of the scene is.
    pub smooth: Option<bool>,
    /// The guides drawn with it.
    pub overlays: Vec<Overlay>,
    /// Rectangles to outline.
    #[cfg(feature = "editor")]
    pub marks: crate::render::Marks,
    /// Set for a faint copy of the lead, which then takes its pose from this.
    pub(super) echo: Option<Echo>,
}

impl Default for Instance {
    fn default() -> Self {
        Self {
            figure: Figure::default(),
            playhead: Playhead::default(),
            transform: Matrix::IDENTITY,
            paint: Paint::PLAIN,
            smooth: None,
            overlays: Vec::new(),
            #[cfg(feature = "editor")]
            marks: Default::default(),
            echo: None,
        }
    }
}

impl Instance {
    /// At the plane's zero, on the animation that the figure's body starts on.
    pub fn new(figure: Figure, pace: Pace) -> Self {
        let playhead = Playhead::new(figure.body.sprite.clone(), pace);
        Self { figure, playhead, ..Self::default() }
    }

    /// Whether it is a ghost or an onion skin.
    pub fn is_echo(&self) -> bool {
        self.echo.is_some()
    }

    /// Where its playhead is.
    pub fn pose(&self) -> Pose {
        Pose { animation: self.playhead.index(), frame: self.playhead.frame() }
    }

    /// Where its playhead will be. Only exports look ahead.
    pub(super) fn pose_after(&self, milliseconds: f64) -> Pose {
        if !cfg!(feature = "editor") || milliseconds <= 0.0 {
            return self.pose();
        }
        let mut playhead = self.playhead.clone();
        playhead.advance(milliseconds);
        Pose { animation: playhead.index(), frame: playhead.frame() }
    }

    /// What an animation covers with its guides, in pixels from the sprite's position.
    pub fn bounds(&self, animation: usize) -> Option<Rect> {
        self.figure.bounds(animation, self.overlays.contains(&Overlay::Hitbox))
    }

    /// Adds its art and its guides. `view` takes the scene's plane to the target.
    pub(super) fn draw(&self, pose: Pose, view: Matrix, pen: &mut Pen) {
        let (figure, view) = (&self.figure, self.transform.then(view));
        let mut frames = figure.frames(pose);
        let Some((actor, body)) = frames.next() else { return };
        let matrix = body.placement().then(view);
        if self.overlays.contains(&Overlay::Foot) && actor.sprite.abilities.stands {
            pen.foot_circle(&body, matrix);
        }
        figure.draw(actor, &body, view, self.paint, pen);
        for (actor, frame) in frames {
            figure.draw(actor, &frame, view, self.paint, pen);
        }
        pen.guides(&self.overlays, &body, actor.sprite.animations[pose.animation].hitbox, matrix);
        #[cfg(feature = "editor")]
        pen.marks(&self.marks, matrix);
    }
}
