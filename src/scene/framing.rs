//! Where a scene's camera is: on what it shows, until the user moves it.

use super::{Instance, Scene};
use crate::model::Rect;
use crate::render::{Camera, Command, Fit, Surface};
use crate::sorting::Sorting;
use serde::Deserialize;
use std::cell::Cell;
use tsify::Tsify;

/// An animation is unusual if it covers more than this many times the median area.
const UNUSUAL_AREA: f64 = 2.0;

/// What the camera fits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Framing {
    /// The current animation.
    #[default]
    Animation,
    /// The animations together, so that the origin stays put between them.
    Sprite,
    /// The same, but it draws back while one of the few far larger animations plays. It is for
    /// viewers who cannot move the camera themselves.
    Poses,
}

/// How a scene's camera is aimed.
#[derive(Debug, Default)]
pub struct Lens {
    /// What it fits. Call [`reframe`](Self::reframe) after a change.
    pub framing: Framing,
    /// How that is sized.
    pub fit: Fit,
    /// The part of that which has art in it, if it is to fit no more.
    pub art: Option<Rect>,
    /// CSS pixels left free around it.
    pub margin: f64,
    /// The default depends on the lead's sprite and the zoom.
    pub smooth: Option<bool>,
    /// Where it was put, in place of fitting anything.
    pub placed: Option<Camera>,
    /// What it fits, once worked out.
    bounds: Cell<Option<Rect>>,
}

impl Lens {
    /// Has what it fits worked out again.
    pub fn reframe(&mut self) {
        self.bounds.set(None);
    }
}

impl Scene {
    /// What the camera fits, on the scene's plane.
    pub fn bounds(&self) -> Rect {
        #[cfg(feature = "editor")]
        if self.staging().is_some() {
            return Rect::sized(crate::model::stage::SCREEN);
        }
        let bounds = self.lens.bounds.get().unwrap_or_else(|| {
            #[cfg(feature = "editor")]
            if let Some(scenery) = &self.scenery {
                return scenery.bounds(self);
            }
            let own = |it: &Instance| Some(it.transform.bounds(it.framed(self.lens.framing)?));
            let instances = self.instances.iter().filter(|it| !it.is_echo());
            let all = instances.filter_map(own).reduce(Rect::union).unwrap_or_default();
            // The art was measured without the far larger animations.
            let is_usual =
                || self.lens.framing != Framing::Poses || self.lead().usual_bounds() == Some(all);
            self.lens.art.filter(|_| is_usual()).unwrap_or(all)
        });
        self.lens.bounds.set(Some(bounds));
        bounds
    }

    /// The camera, for a surface of a given size.
    pub fn camera(&self, surface: Surface) -> Camera {
        self.lens.placed.unwrap_or_else(|| self.fitting(self.bounds(), surface))
    }

    /// Fits the lead's current animation, and leaves the camera there. Scenery is fitted whole.
    pub fn fit_animation(&mut self, surface: Surface) {
        #[cfg(feature = "editor")]
        if self.scenery.is_some() {
            self.lens.placed = None;
            return;
        }
        let lead = self.lead();
        let bounds = lead.bounds(lead.playhead.index()).map(|it| lead.transform.bounds(it));
        let own = bounds.filter(|&bounds| bounds != self.bounds());
        self.lens.placed = own.map(|bounds| self.fitting(bounds, surface));
    }

    /// What the camera shows now: a draw list, and the smoothing that it starts with.
    pub fn picture(&self, surface: Surface) -> (Vec<Command>, bool) {
        #[cfg(feature = "editor")]
        if let Some(list) = self.stage_picture(surface) {
            return (list, true);
        }
        let camera = self.camera(surface);
        let (smooth, line_width) = (camera.smooths(self.smoothing()), surface.density.round());
        let art = self.now().draw(camera.matrix(surface), line_width.max(1.0), smooth);
        #[cfg(feature = "editor")]
        if let Some(scenery) = &self.scenery {
            return (scenery.draw(self, art, camera.matrix(surface), surface), smooth);
        }
        (art, smooth)
    }

    fn fitting(&self, bounds: Rect, surface: Surface) -> Camera {
        Camera::fitting(bounds, surface, self.lens.fit, self.lens.margin, self.smoothing())
    }

    fn smoothing(&self) -> Option<bool> {
        self.lens.smooth.or(self.sprite().abilities.smooth)
    }
}

impl Instance {
    /// What a camera fits of it, in pixels from the sprite's position.
    pub(super) fn framed(&self, framing: Framing) -> Option<Rect> {
        let usual = (framing != Framing::Animation).then(|| self.usual_bounds()).flatten();
        if framing == Framing::Sprite {
            return usual;
        }
        let upcoming = self.playhead.upcoming().into_iter().filter_map(|it| self.bounds(it));
        // A union with what lies inside could still change the last digit.
        upcoming.fold(usual, |all, own| match all {
            Some(all) if holds(all, own) => Some(all),
            _ => Some(all.map_or(own, |all| all.union(own))),
        })
    }

    /// What the animations cover together, but for the few far larger than most, which would
    /// leave the rest small and off centre.
    fn usual_bounds(&self) -> Option<Rect> {
        let sprite = &self.figure.body.sprite;
        let area = |rect: &Rect| rect.w * rect.h;
        let mut all: Vec<_> =
            (0..sprite.animations.len()).filter_map(|it| self.bounds(it)).collect();
        all.order_by(|a, b| area(a).total_cmp(&area(b)));
        let most = UNUSUAL_AREA * area(all.get(all.len() / 2)?);
        let usual = all.into_iter().filter(|rect| area(rect) <= most);
        usual.chain(self.bounds(sprite.start)).reduce(Rect::union)
    }
}

fn holds(outer: Rect, inner: Rect) -> bool {
    const SLACK: f64 = 1e-6;
    (outer.x - inner.x).max(outer.y - inner.y) <= SLACK
        && (inner.right() - outer.right()).max(inner.bottom() - outer.bottom()) <= SLACK
}
