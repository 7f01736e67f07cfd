//! Draws rectangles and lines, with softened edges.

use crate::model::Rect;
use crate::render::pixels::{Area, Pixel, Pixmap, Plane, faded, over};

type Segment = [[f64; 2]; 2];

/// How much of a pixel lies on a stretch `length` long, when its centre is `from` along it.
fn overlap(from: f64, length: f64) -> f64 {
    (from.min(0.5) + (length - from).min(0.5)).max(0.0)
}

pub fn fill(target: &mut Pixmap, rect: Rect, colour: Pixel) {
    let part = Area::covering(rect).within(target.area);
    for y in part.rows() {
        let down = overlap(y as f64 + 0.5 - rect.y, rect.h);
        for (x, pixel) in (part.x..).zip(target.row_mut(part, y)) {
            let share = down * overlap(x as f64 + 0.5 - rect.x, rect.w);
            *pixel = over(faded(colour, share as f32), *pixel);
        }
    }
}

/// The pixels that a line touches. Its ends are cut square, and reach no further.
pub fn line_area([[x0, y0], [x1, y1]]: Segment, width: f64) -> Area {
    let length = (x1 - x0).hypot(y1 - y0).max(f64::MIN_POSITIVE);
    let [dx, dy] = [y1 - y0, x1 - x0].map(|run| (run / length).abs() * width / 2.0);
    let (w, h) = ((x1 - x0).abs() + 2.0 * dx, (y1 - y0).abs() + 2.0 * dy);
    Area::covering(Rect::new(x0.min(x1) - dx, y0.min(y1) - dy, w, h))
}

/// Draws lines as one shape, so that they are no darker where they cross.
pub fn lines(target: &mut Pixmap, segments: &[Segment], width: f64, colour: Pixel) {
    let limit = target.area;
    let parts =
        || segments.iter().map(|&segment| (segment, line_area(segment, width).within(limit)));
    let mut mask =
        Plane::<u8>::new(parts().fold(Area::default(), |all, (_, part)| all.union(part)));
    for ([[x0, y0], [x1, y1]], part) in parts() {
        let length = (x1 - x0).hypot(y1 - y0);
        let (cos, sin) = ((x1 - x0) / length, (y1 - y0) / length);
        for y in part.rows() {
            for (x, covered) in (part.x..).zip(mask.row_mut(part, y)) {
                let (dx, dy) = (x as f64 + 0.5 - x0, y as f64 + 0.5 - y0);
                let along = overlap(dx * cos + dy * sin, length);
                let across = overlap(dy * cos - dx * sin + width / 2.0, width);
                *covered = covered.saturating_add((along * across * 255.0).round() as u8);
            }
        }
    }
    stamp(target, &mask, colour);
}

/// Paints through a mask of coverages from 0 to 255.
pub fn stamp(target: &mut Pixmap, mask: &Plane<u8>, colour: Pixel) {
    let part = mask.area.within(target.area);
    for y in part.rows() {
        let pairs = target.row_mut(part, y).iter_mut().zip(mask.row(part, y));
        for (pixel, &covered) in pairs.filter(|&(_, &covered)| covered > 0) {
            *pixel = over(faded(colour, f32::from(covered) / 255.0), *pixel);
        }
    }
}
