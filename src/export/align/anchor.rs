//! Slides a pose over the idle until their feet match, first roughly and then pixel by pixel.

use super::sketch::{Sketch, footing, solid_area};
use crate::render::raster::{Area, Pixmap};

/// Cells in the idle's height, for the first search and at most for the last.
const ROWS: [i64; 2] = [64, 1024];
/// How much smaller the cells of each search are than those of the one before.
const STEP: i64 = 3;
/// How far from standing on the same spot the first search looks, in the idle's heights.
const REACH: [f32; 2] = [0.45, 0.2];
/// The likeness that it costs to lift or sink a pose by the idle's height.
const LIFT_COST: f32 = 0.1;
/// How much of the idle, and of a pose, is compared. Above that, rows count for almost nothing.
const COMPARED: [f32; 2] = [0.55, 0.75];
/// How far to each side of the feet art is compared, in the idle's heights.
const SPAN: i64 = 3;
/// Below this likeness, the feet were drawn again or have left the ground.
const SURE: f32 = 0.65;
/// A pose that stays as it was drawn is in doubt if a move would add this much likeness.
const BETTER: f32 = 0.25;
/// A pose is moved only if that leaves less than this share of its mismatch with the idle.
const WORTH_MOVING: f32 = 0.98;
/// The same for a pose on the idle's canvas, which its artist has probably lined up.
const WORTH_MOVING_ON_CANVAS: f32 = 0.5;

/// An idle, ready for poses to be aligned with it.
pub struct Anchor {
    /// The height of its art, in pixels.
    pub height: i64,
    footing: i64,
    /// Each search's pixels along a cell's side, and the idle in such cells. The roughest is first.
    levels: Vec<(i64, Sketch)>,
}

/// How to move a pose.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shift {
    /// Pixels right and down.
    pub by: [i64; 2],
    /// Its feet match the idle's poorly wherever it is put.
    pub is_doubtful: bool,
}

/// The part of a picture that is compared.
struct Feet<'a> {
    picture: &'a Pixmap,
    part: Area,
    footing: i64,
}

fn last_with_art(frames: &[Pixmap]) -> Option<(&Pixmap, Area)> {
    frames.iter().rev().find_map(|frame| Some((frame, solid_area(frame)?)))
}

impl<'a> Feet<'a> {
    /// The lowest `share` of the idle's `height`.
    fn new((picture, art): (&'a Pixmap, Area), height: i64, share: f32) -> Self {
        let top = art.bottom() - (height as f32 * share).ceil() as i64;
        let low = art.within(Area::between([art.x, top], [art.right(), art.bottom()]));
        let footing = footing(picture, low, height);
        let near = Area { x: footing - SPAN * height, w: 2 * SPAN * height, ..low };
        Self { picture, part: low.within(near), footing }
    }

    fn sketch(&self, cell: i64, height: i64) -> Sketch {
        Sketch::new(self.picture, self.part, [0; 2], cell, height)
    }

    /// A sketch whose cells lie exactly on the idle's after a move.
    fn sketch_on_grid(&self, idle: &Sketch, [x, y]: [i64; 2], cell: i64, height: i64) -> Sketch {
        let apart = [self.part.x + x - idle.corner[0], idle.corner[1] - self.part.bottom() - y];
        Sketch::new(self.picture, self.part, apart.map(|it| it.rem_euclid(cell)), cell, height)
    }
}

impl Anchor {
    /// Takes some of the idle's frames, in order. There is none if all are blank.
    pub fn new(idle: &[Pixmap]) -> Option<Self> {
        let art = last_with_art(idle)?;
        let height = art.1.h;
        let feet = Feet::new(art, height, COMPARED[0]);
        let [rough, fine] = ROWS.map(|rows| ((height + rows / 2) / rows).max(1));
        let finer = |&cell: &i64| (cell > fine).then(|| ((cell + 1) / STEP).max(fine));
        let cells = std::iter::successors(Some(rough), finer);
        let levels = cells.map(|cell| (cell, feet.sketch(cell, height))).collect();
        Some(Self { height, footing: feet.footing, levels })
    }

    /// The move that plants a pose, given some of its frames in order. A blank pose has none.
    pub fn shift(&self, pose: &[Pixmap]) -> Option<Shift> {
        self.search(pose, false)
    }

    /// The same for a pose that was drawn on the idle's canvas. It takes a clear match to move it.
    pub fn shift_on_canvas(&self, pose: &[Pixmap]) -> Option<Shift> {
        self.search(pose, true)
    }

    fn search(&self, pose: &[Pixmap], is_on_canvas: bool) -> Option<Shift> {
        let feet = Feet::new(last_with_art(pose)?, self.height, COMPARED[1]);
        let mut by = None;
        for (cell, idle) in &self.levels {
            let pose = feet.sketch(*cell, self.height);
            let pair = Pair { idle, pose: &pose, cell: *cell };
            by = Some(match by {
                None => pair.scan(self.footing - feet.footing, self.height),
                Some(rough) => pair.climb(rough),
            });
        }
        // Judged in rough cells, since lines that were drawn again never meet in fine ones.
        let (by, (cell, idle)) = (by?, &self.levels[0]);
        let judge = |by: [i64; 2]| {
            let pose = feet.sketch_on_grid(idle, by, *cell, self.height);
            let pair = Pair { idle, pose: &pose, cell: *cell };
            pair.likeness(pair.to_cells(by))
        };
        let (moved, as_drawn) = (judge(by), judge([0; 2]));
        let worth_moving = if is_on_canvas { WORTH_MOVING_ON_CANVAS } else { WORTH_MOVING };
        if 1.0 - moved < worth_moving * (1.0 - as_drawn) {
            return Some(Shift { by, is_doubtful: moved < SURE });
        }
        let is_doubtful = if is_on_canvas { moved - as_drawn > BETTER } else { as_drawn < SURE };
        Some(Shift { by: [0; 2], is_doubtful })
    }
}

/// The idle and a pose, in cells of one size.
struct Pair<'a> {
    idle: &'a Sketch,
    pose: &'a Sketch,
    cell: i64,
}

impl Pair<'_> {
    fn likeness(&self, cells: [i64; 2]) -> f32 {
        self.idle.likeness(self.pose, cells)
    }

    /// How many cells right of and above the idle's corner a move puts the pose's.
    fn to_cells(&self, [x, y]: [i64; 2]) -> [i64; 2] {
        let (idle, pose) = (self.idle.corner, self.pose.corner);
        let apart = [pose[0] + x - idle[0], idle[1] - pose[1] - y];
        apart.map(|pixels| (pixels + self.cell / 2).div_euclid(self.cell))
    }

    fn to_move(&self, [right, up]: [i64; 2]) -> [i64; 2] {
        let (idle, pose) = (self.idle.corner, self.pose.corner);
        [idle[0] + right * self.cell - pose[0], idle[1] - up * self.cell - pose[1]]
    }

    /// The best of all moves near the one that goes `x` right and levels the feet.
    fn scan(&self, x: i64, height: i64) -> [i64; 2] {
        let rows = height as f32 / self.cell as f32;
        let [across, lift] = REACH.map(|share| (share * rows).ceil() as i64);
        let middle = self.to_cells([x, 0])[0];
        let mut best = (f32::MIN, [middle, 0]);
        for up in -lift..=lift {
            // From the middle outwards, so that a tie goes to the nearest.
            for aside in (0..=across).flat_map(|far| [-far, far]) {
                let place = [middle + aside, up];
                let score = self.likeness(place) - LIFT_COST * up.abs() as f32 / rows;
                if score > best.0 {
                    best = (score, place);
                }
            }
        }
        self.to_move(best.1)
    }

    /// The best move within one cell of the search before, which found `start`.
    fn climb(&self, start: [i64; 2]) -> [i64; 2] {
        let mut place = self.to_cells(start);
        let mut tried = vec![place];
        let mut best = self.likeness(place);
        for _ in 0..=STEP {
            let [x, y] = place;
            for next in (-1..=1).flat_map(|up| (-1..=1).map(move |right| [x + right, y + up])) {
                if !tried.contains(&next) {
                    tried.push(next);
                    let score = self.likeness(next);
                    if score > best {
                        (best, place) = (score, next);
                    }
                }
            }
        }
        self.to_move(place)
    }
}
