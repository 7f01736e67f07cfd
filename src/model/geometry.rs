//! Rectangles and affine matrices. Y points down.

/// An axis-aligned rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// Left edge.
    pub x: f64,
    /// Top edge.
    pub y: f64,
    /// Width.
    pub w: f64,
    /// Height.
    pub h: f64,
}

impl Rect {
    /// A rectangle from its top-left corner and size.
    pub const fn new(x: f64, y: f64, w: f64, h: f64) -> Self {
        Self { x, y, w, h }
    }

    /// A rectangle with its top-left corner at zero.
    pub const fn sized([w, h]: [f64; 2]) -> Self {
        Self::new(0.0, 0.0, w, h)
    }

    /// The right edge.
    pub fn right(self) -> f64 {
        self.x + self.w
    }

    /// The bottom edge.
    pub fn bottom(self) -> f64 {
        self.y + self.h
    }

    /// Whether it covers anything. A NaN size does not.
    pub fn has_area(self) -> bool {
        self.w > 0.0 && self.h > 0.0
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let right = self.right().max(other.right());
        Self::new(x, y, right - x, self.bottom().max(other.bottom()) - y)
    }

    /// The part of it that lies in `other`, which has no area if they do not meet.
    pub fn intersection(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let right = self.right().min(other.right());
        Self::new(x, y, right - x, self.bottom().min(other.bottom()) - y)
    }

    /// With `x` more on its left and right, and `y` more above and below.
    pub fn grown(self, [x, y]: [f64; 2]) -> Self {
        Self::new(self.x - x, self.y - y, self.w + 2.0 * x, self.h + 2.0 * y)
    }

    /// `[x, y, w, h]`.
    pub fn to_array(self) -> [f64; 4] {
        [self.x, self.y, self.w, self.h]
    }
}

/// `[a, b, c, d, tx, ty]`, which takes (u, v) to (a·u + c·v + tx, b·u + d·v + ty).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Matrix(pub [f64; 6]);

impl Matrix {
    /// Changes nothing.
    pub const IDENTITY: Self = Self::translate(0.0, 0.0);

    /// Moves by (x, y).
    pub const fn translate(x: f64, y: f64) -> Self {
        Self([1.0, 0.0, 0.0, 1.0, x, y])
    }

    /// Scales about zero.
    pub const fn scale(x: f64, y: f64) -> Self {
        Self([x, 0.0, 0.0, y, 0.0, 0.0])
    }

    /// Mirrors a box of the given size within itself: left-right, top-bottom, both or neither.
    pub fn flip([w, h]: [f64; 2], [horizontal, vertical]: [bool; 2]) -> Self {
        let (a, tx) = if horizontal { (-1.0, w) } else { (1.0, 0.0) };
        let (d, ty) = if vertical { (-1.0, h) } else { (1.0, 0.0) };
        Self([a, 0.0, 0.0, d, tx, ty])
    }

    /// This transform, followed by `next`.
    pub fn then(self, next: Self) -> Self {
        let ([a, b, c, d, x, y], [e, f, g, h, ..]) = (self.0, next.0);
        let [tx, ty] = next.apply([x, y]);
        Self([e * a + g * b, f * a + h * b, e * c + g * d, f * c + h * d, tx, ty])
    }

    /// Where a point lands.
    pub fn apply(self, [u, v]: [f64; 2]) -> [f64; 2] {
        let [a, b, c, d, tx, ty] = self.0;
        [a * u + c * v + tx, b * u + d * v + ty]
    }

    /// The bounds of where a rectangle lands.
    pub fn bounds(self, rect: Rect) -> Rect {
        let corner = |u, v| {
            let [x, y] = self.apply([u, v]);
            Rect::new(x, y, 0.0, 0.0)
        };
        corner(rect.x, rect.y)
            .union(corner(rect.right(), rect.y))
            .union(corner(rect.x, rect.bottom()))
            .union(corner(rect.right(), rect.bottom()))
    }
}
