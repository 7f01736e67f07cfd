//! Where the sprite sits in the view, and how large.

use crate::model::{Matrix, Rect};
use serde::Deserialize;
use tsify::Tsify;

const ZOOM_RANGE: (f64, f64) = (1.0 / 128.0, 64.0);
/// From this zoom on, art counts as enlarged pixels and is drawn without smoothing.
const PIXEL_ZOOM: f64 = 2.0;

/// The area drawn on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// Width and height in device pixels.
    pub size: [f64; 2],
    /// Device pixels to a CSS pixel.
    pub density: f64,
}

/// How art is sized to its view, as in CSS's `object-fit`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Fit {
    /// As large as shows all of it.
    #[default]
    Contain,
    /// As small as leaves no gap.
    Cover,
    /// At its own size.
    None,
    /// At its own size, or smaller if that is needed to show all of it.
    ScaleDown,
}

/// A view of the plane on which the sprite's position is zero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// CSS pixels to a pixel of the sprite.
    pub zoom: f64,
    /// The point in the middle of the view.
    pub centre: [f64; 2],
}

impl Camera {
    /// Centres `bounds`, leaving `margin` CSS pixels around it. Unsmoothed art is enlarged
    /// only by whole device pixels, which keeps it crisp.
    pub fn fitting(
        bounds: Rect,
        view: Viewport,
        fit: Fit,
        margin: f64,
        smooth: Option<bool>,
    ) -> Self {
        let room = |side: f64| (side / view.density - 2.0 * margin).max(side / view.density / 2.0);
        let across = room(view.size[0]) / bounds.w.max(1.0);
        let down = room(view.size[1]) / bounds.h.max(1.0);
        let zoom = match fit {
            Fit::Contain => across.min(down),
            Fit::Cover => across.max(down),
            Fit::None => 1.0,
            Fit::ScaleDown => across.min(down).min(1.0),
        };
        let centre = [bounds.x + bounds.w / 2.0, bounds.y + bounds.h / 2.0];
        let mut camera = Self { zoom: zoom.min(ZOOM_RANGE.1), centre };
        let scale = camera.zoom * view.density;
        if fit == Fit::Contain && scale > 1.0 && !camera.smooths(smooth) {
            camera.zoom = (scale + 1e-6).floor() / view.density;
        }
        camera
    }

    /// Whether to smooth. Without a choice, art is smoothed unless it is much enlarged.
    pub fn smooths(self, choice: Option<bool>) -> bool {
        choice.unwrap_or(self.zoom < PIXEL_ZOOM)
    }

    /// Takes the plane to device pixels, with zero on a whole pixel.
    pub fn matrix(self, view: Viewport) -> Matrix {
        let scale = self.zoom * view.density;
        let zero = |axis: usize| (view.size[axis] / 2.0 - self.centre[axis] * scale).round();
        Matrix([scale, 0.0, 0.0, scale, zero(0), zero(1)])
    }

    /// The point of the plane at `point`, which is in CSS pixels from the view's corner.
    pub fn point(self, view: Viewport, point: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| {
            self.centre[axis] + (point[axis] - view.size[axis] / view.density / 2.0) / self.zoom
        })
    }

    /// Changes the zoom, keeping what is at `point` in its place.
    pub fn zoomed(self, view: Viewport, zoom: f64, point: [f64; 2]) -> Self {
        let next = Self { zoom: zoom.clamp(ZOOM_RANGE.0, ZOOM_RANGE.1), ..self };
        let (before, after) = (self.point(view, point), next.point(view, point));
        Self { centre: [0, 1].map(|axis| self.centre[axis] + before[axis] - after[axis]), ..next }
    }

    /// Moves the art by so many CSS pixels.
    pub fn panned(self, by: [f64; 2]) -> Self {
        Self { centre: [0, 1].map(|axis| self.centre[axis] - by[axis] / self.zoom), ..self }
    }
}
