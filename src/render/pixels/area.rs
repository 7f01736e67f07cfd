//! Rectangles of whole pixels.

use crate::model::Rect;
use std::ops::Range;

/// Keeps an edge that is whole but for rounding from taking one pixel more.
const SLACK: f64 = 1e-4;
/// Edges are held within this, so that no sum of them overflows.
const FARTHEST: f64 = 1e15;

/// A rectangle of whole pixels. Its sides are never negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Area {
    pub x: i64,
    pub y: i64,
    pub w: i64,
    pub h: i64,
}

impl Area {
    pub fn between([left, top]: [i64; 2], [right, bottom]: [i64; 2]) -> Self {
        Self { x: left, y: top, w: (right - left).max(0), h: (bottom - top).max(0) }
    }

    pub fn sized(w: i64, h: i64) -> Self {
        Self::between([0, 0], [w, h])
    }

    /// Every pixel that `rect` touches.
    pub fn covering(rect: Rect) -> Self {
        let whole = |edge: f64| edge.clamp(-FARTHEST, FARTHEST) as i64;
        Self::between(
            [rect.x, rect.y].map(|edge| whole((edge + SLACK).floor())),
            [rect.right(), rect.bottom()].map(|edge| whole((edge - SLACK).ceil())),
        )
    }

    pub fn right(self) -> i64 {
        self.x + self.w
    }

    pub fn bottom(self) -> i64 {
        self.y + self.h
    }

    pub fn rows(self) -> Range<i64> {
        self.y..self.bottom()
    }

    pub fn is_empty(self) -> bool {
        self.w == 0 || self.h == 0
    }

    /// The bytes that its pixels take.
    pub fn bytes(self) -> f64 {
        4.0 * self.w as f64 * self.h as f64
    }

    /// The smallest area that holds both. An empty one adds nothing.
    pub fn union(self, other: Self) -> Self {
        match (self.is_empty(), other.is_empty()) {
            (_, true) => self,
            (true, _) => other,
            _ => Self::between(
                [self.x.min(other.x), self.y.min(other.y)],
                [self.right().max(other.right()), self.bottom().max(other.bottom())],
            ),
        }
    }

    /// The part of it that lies in `other`.
    pub fn within(self, other: Self) -> Self {
        let both = Self::between(
            [self.x.max(other.x), self.y.max(other.y)],
            [self.right().min(other.right()), self.bottom().min(other.bottom())],
        );
        if both.is_empty() { Self::default() } else { both }
    }

    /// Itself, or the one pixel at its corner if it is empty.
    pub fn or_pixel(self) -> Self {
        Self { w: self.w.max(1), h: self.h.max(1), ..self }
    }

    pub fn to_rect(self) -> Rect {
        Rect::new(self.x as f64, self.y as f64, self.w as f64, self.h as f64)
    }
}
