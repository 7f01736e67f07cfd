//! Where a scene sits in the view, and how large.

use crate::model::{Matrix, Rect};
use serde::Deserialize;
use tsify::Tsify;

const ZOOM_RANGE: (f64, f64) = (1.0 / 128.0, 64.0);
/// From this zoom on, art counts as enlarged pixels and is drawn without smoothing.
const PIXEL_ZOOM: f64 = 2.0;

/// The area drawn on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surface {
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

/// A view of a scene's plane.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// CSS pixels to a pixel of the plane.
    pub zoom: f64,
    /// The point in the middle of the view.
    pub centre: [f64; 2],
}

impl Camera {
    /// Centres `bounds`, leaving `margin` CSS pixels around it. Unsmoothed art is enlarged
    /// only by whole device pixels, which keeps it crisp.
    pub fn fitting(
        bounds: Rect,
        surface: Surface,
        fit: Fit,
        margin: f64,
        smooth: Option<bool>,
    ) -> Self {
        let room =
            |side: f64| (side / surface.density - 2.0 * margin).max(side / surface.density / 2.0);
        let across = room(surface.size[0]) / bounds.w.max(1.0);
        let down = room(surface.size[1]) / bounds.h.max(1.0);
        let zoom = match fit {
            Fit::Contain => across.min(down),
            Fit::Cover => across.max(down),
            Fit::None => 1.0,
            Fit::ScaleDown => across.min(down).min(1.0),
        };
        let centre = [bounds.x + bounds.w / 2.0, bounds.y + bounds.h / 2.0];
        let mut camera = Self { zoom: zoom.min(ZOOM_RANGE.1), centre };
        let scale = camera.zoom * surface.density;
        if fit == Fit::Contain && scale > 1.0 && !camera.smooths(smooth) {
            camera.zoom = (scale + 1e-6).floor() / surface.density;
        }
        camera
    }

    /// Whether to smooth. Without a choice, art is smoothed unless it is much enlarged.
    pub fn smooths(self, choice: Option<bool>) -> bool {
        choice.unwrap_or(self.zoom < PIXEL_ZOOM)
    }

    /// Takes the plane to device pixels, with zero on a whole pixel.
    pub fn matrix(self, surface: Surface) -> Matrix {
        let scale = self.zoom * surface.density;
        let zero = |axis: usize| (surface.size[axis] / 2.0 - self.centre[axis] * scale).round();
        Matrix([scale, 0.0, 0.0, scale, zero(0), zero(1)])
    }

    /// The point of the plane at `point`, which is in CSS pixels from the view's corner.
    pub fn point(self, surface: Surface, point: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| {
            self.centre[axis]
                + (point[axis] - surface.size[axis] / surface.density / 2.0) / self.zoom
        })
    }

    /// Changes the zoom, keeping what is at `point` in its place.
    pub fn zoomed(self, surface: Surface, zoom: f64, point: [f64; 2]) -> Self {
        let next = Self { zoom: zoom.clamp(ZOOM_RANGE.0, ZOOM_RANGE.1), ..self };
        let (before, after) = (self.point(surface, point), next.point(surface, point));
        Self { centre: [0, 1].map(|axis| self.centre[axis] + before[axis] - after[axis]), ..next }
    }

    /// Moves the art by so many CSS pixels.
    pub fn panned(self, by: [f64; 2]) -> Self {
        Self { centre: [0, 1].map(|axis| self.centre[axis] - by[axis] / self.zoom), ..self }
    }
}
