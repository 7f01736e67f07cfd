//! A sprite with the layers that it wears, turned one way.

use crate::model::{Animation, Content, Facing, Frame, Matrix, Paint, Rect, Sprite};
use crate::render::{Palette, Pen, draw_frame, flipped};
use serde::Deserialize;
use std::borrow::Cow;
use std::rc::Rc;
use tsify::Tsify;

/// A sprite, in its colours.
#[derive(Clone, Debug, Default)]
pub struct Actor {
    /// The sprite.
    pub sprite: Rc<Sprite>,
    /// Its recolouring.
    pub palette: Palette,
}

/// One frame of one animation.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
pub struct Pose {
    /// The animation's index.
    pub animation: usize,
    /// The frame's index.
    pub frame: usize,
}

/// A body with all that is drawn along with it.
#[derive(Clone, Debug, Default)]
pub struct Figure {
    /// The sprite whose animations play.
    pub body: Actor,
    /// Sprites worn over it, back to front. They follow its animation, facing and frame.
    pub layers: Vec<Actor>,
    /// Which way they face.
    pub facing: Facing,
    /// Mirrors each frame left to right.
    pub flip: bool,
}

impl Figure {
    /// A sprite in its own colours, with no layers.
    pub fn of(sprite: Rc<Sprite>) -> Self {
        Self { body: Actor { sprite, palette: Palette::default() }, ..Self::default() }
    }

    /// The frames that show in a pose: the body's, then the layers'.
    pub fn frames(&self, pose: Pose) -> impl Iterator<Item = (&Actor, Cow<'_, Frame>)> {
        self.parts(pose.animation).filter_map(move |(actor, animation)| {
            let mut frame = animation.frame(pose.frame % animation.count().max(1), self.facing)?;
            if let (Content::Grid(grid), true) = (&frame.content, self.flip) {
                let content = Content::Grid(flipped(grid));
                frame.to_mut().content = content;
            }
            Some((actor, frame))
        })
    }

    /// How many frames one of the body's animations has.
    pub fn count(&self, animation: usize) -> usize {
        self.body.sprite.animations.get(animation).map_or(0, Animation::count)
    }

    /// What an animation covers with its layers, in pixels from the sprite's position.
    pub fn bounds(&self, animation: usize, with_hitbox: bool) -> Option<Rect> {
        let own = self.body.sprite.animations.get(animation)?;
        let frames = self.parts(animation).flat_map(|(_, each)| each.frames(self.facing));
        let mut bounds = frames.map(|frame| self.frame_bounds(&frame)).reduce(Rect::union)?;
        if let Some(hitbox) = own.hitbox.filter(|_| with_hitbox) {
            bounds = bounds.union(own.frame(0, self.facing)?.placement().bounds(hitbox));
        }
        Some(bounds).filter(|bounds| (bounds.w + bounds.h).is_finite())
    }

    /// What a frame covers once flipped, in pixels from the sprite's position.
    pub fn frame_bounds(&self, frame: &Frame) -> Rect {
        let bounds = frame.bounds();
        if !self.flip || matches!(frame.content, Content::Grid(_)) {
            return bounds;
        }
        let [x, y] = frame.origin;
        Matrix::translate(x, y).then(self.mirror(frame)).then(frame.placement()).bounds(bounds)
    }

    /// Adds one of its frames. `view` takes pixels from the sprite's position to the target.
    pub(super) fn draw(
        &self,
        actor: &Actor,
        frame: &Frame,
        view: Matrix,
        paint: Paint,
        pen: &mut Pen,
    ) {
        let mut matrix = frame.placement().then(view);
        if !matches!(frame.content, Content::Grid(_)) {
            matrix = self.mirror(frame).then(matrix);
        }
        draw_frame(frame, matrix, &actor.palette, paint, pen);
    }

    /// The body's animation, then each layer's of the same name or the one it falls back on.
    fn parts(&self, index: usize) -> impl Iterator<Item = (&Actor, &Animation)> {
        let own = self.body.sprite.animations.get(index).filter(|own| own.count() > 0);
        let worn = self.layers.iter().filter_map(move |layer| {
            let index = layer.sprite.find(&own?.name).or(layer.sprite.abilities.fallback)?;
            Some((layer, layer.sprite.animations.get(index)?))
        });
        own.map(|own| (&self.body, own)).into_iter().chain(worn)
    }

    /// Mirrors a frame's box: about its ground point if it stands on one, else within itself.
    fn mirror(&self, frame: &Frame) -> Matrix {
        let width =
            if self.body.sprite.abilities.stands { 2.0 * frame.origin[0] } else { frame.size[0] };
        Matrix::flip([width, 0.0], [self.flip, false])
    }
}
