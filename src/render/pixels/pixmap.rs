//! Pixels in memory. Alpha is straight, so that copying a pixel never alters it.

use super::Area;

/// Red in the lowest byte, then green, blue and alpha. One with no alpha is always 0.
pub type Pixel = u32;

/// Pixels are compared this many at a time, which the compiler does with vectors.
const BLOCK: usize = 32;

/// The values that cover an area, row by row.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Plane<T> {
    pub area: Area,
    pub values: Vec<T>,
}

pub type Pixmap = Plane<Pixel>;

impl<T: Copy + Default> Plane<T> {
    /// The caller has made sure that `area` fits in memory.
    pub fn new(area: Area) -> Self {
        Self { area, values: vec![T::default(); (area.w * area.h) as usize] }
    }

    /// Row `y` of `part`, which lies within the plane.
    pub fn row(&self, part: Area, y: i64) -> &[T] {
        &self.values[self.offset(part.x, y)..][..part.w as usize]
    }

    pub fn row_mut(&mut self, part: Area, y: i64) -> &mut [T] {
        let start = self.offset(part.x, y);
        &mut self.values[start..][..part.w as usize]
    }

    pub fn offset(&self, x: i64, y: i64) -> usize {
        ((y - self.area.y) * self.area.w + x - self.area.x) as usize
    }

    /// A copy of `part`, which lies within the plane.
    pub fn cut(&self, part: Area) -> Self {
        let mut values = Vec::with_capacity((part.w * part.h) as usize);
        part.rows().for_each(|y| values.extend_from_slice(self.row(part, y)));
        Self { area: part, values }
    }

    /// Copies in all of `other`, with its corner at (x, y).
    pub fn paste(&mut self, other: &Self, x: i64, y: i64) {
        let part = Area { x, y, ..other.area };
        for (to, from) in part.rows().zip(other.area.rows()) {
            self.row_mut(part, to).copy_from_slice(other.row(other.area, from));
        }
    }

    /// The bounds of the places where `test` holds of this plane's value and that of `other`,
    /// which covers the same area.
    pub fn bounds_where(&self, other: &Self, test: impl Fn(T, T) -> bool + Copy) -> Area {
        let area = self.area;
        area.rows().fold(Area::default(), |all, y| {
            let Some([first, last]) = ends(self.row(area, y), other.row(area, y), test) else {
                return all;
            };
            all.union(Area::between([area.x + first as i64, y], [area.x + last as i64 + 1, y + 1]))
        })
    }
}

impl Pixmap {
    /// The bounds of what can be seen.
    pub fn art(&self) -> Area {
        self.bounds_where(self, |pixel, _| pixel != 0)
    }

    /// Red, green, blue and alpha of each pixel, on a little-endian machine as WebAssembly is.
    pub fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(&self.values)
    }
}

/// The first and last places where `test` holds.
#[inline(never)]
fn ends<T: Copy>(a: &[T], b: &[T], test: impl Fn(T, T) -> bool + Copy) -> Option<[usize; 2]> {
    let blocks = || a.chunks(BLOCK).zip(b.chunks(BLOCK));
    let any = |(a, b): (&[T], &[T])| a.iter().zip(b).fold(false, |any, (&a, &b)| any | test(a, b));
    let (start, end) = (blocks().position(any)? * BLOCK, (blocks().rposition(any)? + 1) * BLOCK);
    let holds = |&at: &usize| test(a[at], b[at]);
    Some([(start..a.len()).find(holds)?, (0..end.min(a.len())).rfind(holds)?])
}

pub fn alpha(pixel: Pixel) -> u32 {
    pixel >> 24
}

/// The pixel with its alpha multiplied by `share`.
pub fn faded(pixel: Pixel, share: f32) -> Pixel {
    match (alpha(pixel) as f32 * share.min(1.0) + 0.5) as u32 {
        0 => 0,
        alpha => pixel & 0xFF_FFFF | alpha << 24,
    }
}

/// What shows when `top` is drawn over `under`.
#[inline]
pub fn over(top: Pixel, under: Pixel) -> Pixel {
    if top == 0 {
        under
    } else if under == 0 || alpha(top) == 255 {
        top
    } else {
        let (own, through) = (alpha(top) * 255, alpha(under) * (255 - alpha(top)));
        let total = own + through;
        let mix = |shift: u32| {
            let sum = (top >> shift & 255) * own + (under >> shift & 255) * through;
            ((sum + total / 2) / total) << shift
        };
        mix(0) | mix(8) | mix(16) | ((total + 127) / 255) << 24
    }
}
