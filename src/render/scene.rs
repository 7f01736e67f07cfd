//! What is on stage, and the draw list for one frame of it.

use super::art::draw_frame;
use super::overlay::Pen;
use super::{Command, Marks, Overlay, Palette, cells};
use crate::model::{Animation, Content, Facing, Frame, Matrix, Paint, Rect, Sprite};
use serde::Deserialize;
use std::borrow::Cow;
use std::rc::Rc;
use tsify::Tsify;

const GHOST_OPACITY: f64 = 0.3;
const ONION_OPACITY: f64 = 0.2;
/// An animation is unusual if it covers more than this many times the median area.
const UNUSUAL_AREA: f64 = 2.0;

/// A sprite, in its colours.
#[derive(Clone, Debug, Default)]
pub struct Actor {
    /// The sprite.
    pub sprite: Rc<Sprite>,
    /// Its recolouring.
    pub palette: Palette,
}

/// A frame shown faintly behind the current one, to line it up against.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
pub struct Ghost {
    /// The animation's index.
    pub animation: usize,
    /// The frame's index.
    pub frame: usize,
}

/// A body with all that is drawn along with it.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    /// The sprite whose animations play.
    pub body: Actor,
    /// Sprites worn over it, back to front. They follow its animation, facing and frame.
    pub layers: Vec<Actor>,
    /// Which way they face.
    pub facing: Facing,
    /// Mirrors each frame left to right.
    pub flip: bool,
    /// The guides to draw.
    pub overlays: Vec<Overlay>,
    /// A frame to show behind.
    pub ghost: Option<Ghost>,
    /// Rectangles to outline.
    pub marks: Marks,
}

impl Scene {
    /// The body for `part` 0, and from 1 the layers.
    pub fn actor(&self, part: usize) -> &Actor {
        part.checked_sub(1).and_then(|layer| self.layers.get(layer)).unwrap_or(&self.body)
    }

    /// The frames that show for one frame of the body, back to front, each with its part.
    pub fn frames(&self, animation: usize, index: usize) -> Vec<(usize, Cow<'_, Frame>)> {
        let frames = self.parts(animation).filter_map(|(part, animation)| {
            let mut frame = animation.frame(index % animation.count().max(1), self.facing)?;
            if let (Content::Grid(grid), true) = (&frame.content, self.flip) {
                let content = Content::Grid(cells::flipped(grid));
                frame.to_mut().content = content;
            }
            Some((part, frame))
        });
        frames.collect()
    }

    /// What an animation covers with its layers, in pixels from the sprite's position.
    pub fn bounds(&self, animation: usize) -> Option<Rect> {
        let own = self.body.sprite.animations.get(animation)?;
        let frames = self.parts(animation).flat_map(|(_, each)| each.frames(self.facing));
        let mut bounds = frames.map(|frame| self.frame_bounds(&frame)).reduce(Rect::union)?;
        if let (Some(hitbox), Some(frame)) = (own.hitbox, own.frame(0, self.facing))
            && self.overlays.contains(&Overlay::Hitbox)
        {
            bounds = bounds.union(frame.placement().bounds(hitbox));
        }
        Some(bounds).filter(|bounds| (bounds.w + bounds.h).is_finite())
    }

    /// What the animations cover together, but for the few far larger than most, which would
    /// leave the rest small and off centre.
    pub fn usual_bounds(&self) -> Option<Rect> {
        let sprite = &self.body.sprite;
        let area = |rect: &Rect| rect.w * rect.h;
        let mut all: Vec<_> =
            (0..sprite.animations.len()).filter_map(|it| self.bounds(it)).collect();
        all.sort_unstable_by(|a, b| area(a).total_cmp(&area(b)));
        let most = UNUSUAL_AREA * area(all.get(all.len() / 2)?);
        let usual = all.into_iter().filter(|rect| area(rect) <= most);
        usual.chain(self.bounds(sprite.start)).reduce(Rect::union)
    }

    /// The draw list for one frame. `view` takes pixels from the sprite's position to the
    /// target, on which guides are `line_width` thick.
    pub fn draw(
        &self,
        animation: usize,
        index: usize,
        view: Matrix,
        line_width: f64,
    ) -> Vec<Command> {
        let mut list = Vec::new();
        let mut pen = Pen { list: &mut list, width: line_width };
        let frames = self.frames(animation, index);
        let Some((_, body)) = frames.first() else { return list };
        let body_matrix = body.placement().then(view);
        if self.overlays.contains(&Overlay::Foot) && self.body.sprite.abilities.stands {
            pen.foot_circle(body, body_matrix);
        }
        if let Some(ghost) = self.ghost {
            for (part, frame) in self.frames(ghost.animation, ghost.frame) {
                self.art(part, &frame, view, GHOST_OPACITY, &mut pen);
            }
        }
        if self.overlays.contains(&Overlay::Onion) {
            for neighbour in self.neighbours(animation, index) {
                for (part, frame) in self.frames(animation, neighbour) {
                    self.art(part, &frame, view, ONION_OPACITY, &mut pen);
                }
            }
        }
        for (part, frame) in &frames {
            self.art(*part, frame, view, 1.0, &mut pen);
        }
        let hitbox = self.body.sprite.animations[animation].hitbox;
        pen.guides(&self.overlays, body, hitbox, body_matrix);
        pen.marks(&self.marks, body_matrix);
        list
    }

    /// The frames before and after one. Those of a loop go round its ends.
    fn neighbours(&self, animation: usize, index: usize) -> impl Iterator<Item = usize> {
        let own = &self.body.sprite.animations[animation];
        let (count, wraps) = (own.count(), own.timing.looping && own.count() > 2);
        let before = index.checked_sub(1).or(wraps.then(|| count - 1));
        let after = (index + 1 < count).then_some(index + 1).or(wraps.then_some(0));
        before.into_iter().chain(after)
    }

    /// The body's animation, then each layer's of the same name or the one it falls back on.
    fn parts(&self, index: usize) -> impl Iterator<Item = (usize, &Animation)> {
        let own = self.body.sprite.animations.get(index).filter(|own| own.count() > 0);
        let worn = self.layers.iter().zip(1..).filter_map(move |(layer, part)| {
            let index = layer.sprite.find(&own?.name).or(layer.sprite.abilities.fallback)?;
            Some((part, layer.sprite.animations.get(index)?))
        });
        own.map(|own| (0, own)).into_iter().chain(worn)
    }

    /// Mirrors a frame's box: about its ground point if it stands on one, else within itself.
    fn mirror(&self, frame: &Frame) -> Matrix {
        let width =
            if self.body.sprite.abilities.stands { 2.0 * frame.origin[0] } else { frame.size[0] };
        Matrix::flip([width, 0.0], [self.flip, false])
    }

    /// What a frame covers once flipped, in pixels from the sprite's position.
    pub(crate) fn frame_bounds(&self, frame: &Frame) -> Rect {
        let bounds = frame.bounds();
        if !self.flip || matches!(frame.content, Content::Grid(_)) {
            return bounds;
        }
        let [x, y] = frame.origin;
        Matrix::translate(x, y).then(self.mirror(frame)).then(frame.placement()).bounds(bounds)
    }

    fn art(&self, part: usize, frame: &Frame, view: Matrix, opacity: f64, pen: &mut Pen) {
        let mut matrix = frame.placement().then(view);
        if !matches!(frame.content, Content::Grid(_)) {
            matrix = self.mirror(frame).then(matrix);
        }
        draw_frame(frame, matrix, &self.actor(part).palette, Paint::faded(opacity), pen);
    }
}
