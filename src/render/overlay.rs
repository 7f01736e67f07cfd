//! Guides drawn over the art.

use super::command::{Colour, Command, sides, snapped};
use crate::model::{Content, Frame, Grid, Matrix, Rect};
use serde::Deserialize;
use tsify::Tsify;

const BOX: Colour = [0x3B, 0x9E, 0xFF, 0xD0];
const HITBOX: Colour = [0xFF, 0x3D, 0x6E, 0xFF];
const ORIGIN: Colour = [0xFF, 0xB0, 0x20, 0xFF];
const FOOT: Colour = [0x22, 0xC5, 0x5E, 0xFF];
const GRID: Colour = [0x90, 0x98, 0xA8, 0x80];
const HALO: Colour = [0, 0, 0, 0x90];
const MISSING: Colour = [0xC0, 0x60, 0xD0, 0xC0];

/// A guide that can be drawn with a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Overlay {
    /// A cross on the sprite's position.
    Origin,
    /// The solid part.
    Hitbox,
    /// The frame's box.
    Box,
    /// The circle on the ground under a creature.
    Foot,
    /// The cells of a text sprite, with a dot in each space.
    Cells,
    /// The frames before and after, faintly.
    Onion,
}

/// Rectangles outlined on a sheet.
#[derive(Clone, Debug, Default)]
pub struct Marks {
    /// All of them, in the frame's box.
    pub rects: Vec<Rect>,
    /// Those drawn to stand out.
    pub active: Vec<Rect>,
}

/// Adds guides to a draw list, in lines that keep their thickness at any zoom.
pub struct Pen<'a> {
    pub list: &'a mut Vec<Command>,
    /// The thinnest line, in pixels of the target.
    pub width: f64,
}

impl Pen<'_> {
    /// Draws the guides that lie over the art. `matrix` takes the frame's box to the target.
    pub fn guides(&mut self, on: &[Overlay], frame: &Frame, hitbox: Option<Rect>, matrix: Matrix) {
        let mut outline = Rect::sized(frame.size);
        if let Content::Grid(grid) = &frame.content {
            [outline.x, outline.y] = grid.style.backing_shift;
            if on.contains(&Overlay::Cells) {
                self.cells(grid, outline, matrix);
            }
        }
        if on.contains(&Overlay::Box) {
            self.outline(&[snapped(outline, matrix)], 1.0, BOX);
        }
        if let Some(hitbox) = hitbox.filter(|_| on.contains(&Overlay::Hitbox)) {
            self.highlight(snapped(hitbox, matrix), HITBOX);
        }
        if on.contains(&Overlay::Origin) {
            self.cross(matrix.apply(frame.origin));
        }
    }

    /// Draws the foot circle, as the camera of a game seen from above and in front shows it.
    pub fn foot_circle(&mut self, frame: &Frame, matrix: Matrix) {
        const STEPS: usize = 48;
        // Those of one step, since `sin_cos` would add 4 kB to the element.
        const COS: f64 = 0.991_444_861_373_810_4;
        const SIN: f64 = 0.130_526_192_220_051_6;
        // The engine's radius is unpublished; this suits a figure that fills half its box.
        let mut arm = [frame.size[0] / 6.0, 0.0];
        let point =
            |[x, y]: [f64; 2]| matrix.apply([frame.origin[0] + x, frame.origin[1] + y * 0.6]);
        let side = |_| {
            let [x, y] = arm;
            arm = [x * COS - y * SIN, x * SIN + y * COS];
            [point([x, y]), point(arm)]
        };
        self.lines((0..STEPS).map(side).collect(), 2.0, FOOT);
    }

    /// Outlines a sheet's rectangles.
    pub fn marks(&mut self, marks: &Marks, matrix: Matrix) {
        let rects: Vec<_> = marks.rects.iter().map(|&rect| snapped(rect, matrix)).collect();
        self.outline(&rects, 1.0, BOX);
        for &rect in &marks.active {
            self.highlight(snapped(rect, matrix), ORIGIN);
        }
    }

    /// Draws a crossed box in place of an image that cannot be drawn.
    pub fn placeholder(&mut self, rect: Rect) {
        let (left, top, right, bottom) = (rect.x, rect.y, rect.right(), rect.bottom());
        self.highlight(rect, MISSING);
        let diagonals = vec![[[left, top], [right, bottom]], [[right, top], [left, bottom]]];
        self.lines(diagonals, 1.0, MISSING);
    }

    fn cells(&mut self, grid: &Grid, outline: Rect, matrix: Matrix) {
        let at = |x: f64, y: f64| {
            matrix.apply([outline.x + x, outline.y + y]).map(|n| n.round() + self.width / 2.0)
        };
        let (w, h) = (outline.w, outline.h);
        let columns = (0..=w as u32).map(|x| [at(x.into(), 0.0), at(x.into(), h)]);
        let rows = (0..=h as u32).map(|y| [at(0.0, y.into()), at(w, y.into())]);
        let lines = columns.chain(rows).collect();
        let mut dots = Vec::new();
        for (y, row) in grid.rows.iter().enumerate() {
            for (x, _) in row.chars().enumerate().filter(|&(_, character)| character == ' ') {
                let [x, y] = at(x as f64 + 0.5, y as f64 + 0.5);
                dots.push([[x - 1.5 * self.width, y], [x + 1.5 * self.width, y]]);
            }
        }
        self.lines(lines, 1.0, GRID);
        self.lines(dots, 3.0, BOX);
    }

    fn cross(&mut self, centre: [f64; 2]) {
        let [x, y] = centre.map(f64::round);
        for (reach, weight, colour) in [(9.0, 4.0, HALO), (8.0, 2.0, ORIGIN)] {
            let arm = reach * self.width;
            let arms = vec![[[x - arm, y], [x + arm, y]], [[x, y - arm], [x, y + arm]]];
            self.lines(arms, weight, colour);
        }
    }

    fn highlight(&mut self, rect: Rect, [r, g, b, a]: Colour) {
        self.list.push(Command::Fill { rect, colour: [r, g, b, 0x1C] });
        self.outline(&[rect], 1.0, [r, g, b, a]);
    }

    fn outline(&mut self, rects: &[Rect], weight: f64, colour: Colour) {
        let segments = rects.iter().flat_map(|&rect| sides(rect, weight * self.width)).collect();
        self.lines(segments, weight, colour);
    }

    fn lines(&mut self, segments: Vec<[[f64; 2]; 2]>, weight: f64, colour: Colour) {
        if !segments.is_empty() {
            self.list.push(Command::Lines { segments, width: weight * self.width, colour });
        }
    }
}
