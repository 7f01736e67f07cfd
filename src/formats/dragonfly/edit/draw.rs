//! The drawing tools. Each gives the cells that it would change, and stays inside the sprite.

use super::art::{self, Cells};
use super::{Parsed, header};
use crate::change::{Change, Refusal, refuse};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A row and a column, which may lie outside the sprite.
type Cell = [i32; 2];

/// No pointer gets further from a sprite than this many cells.
const REACH: i32 = 1 << 16;

/// One use of a drawing tool. Cells are `[row, column]`.
#[derive(Debug, Deserialize, Tsify)]
#[serde(tag = "tool", rename_all = "lowercase")]
#[tsify(missing_as_null)]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Stroke {
    /// Goes through these cells. Without ink, it erases.
    Brush { path: Vec<[i32; 2]>, ink: Option<char> },
    /// Without ink, it is drawn with `-`, `|`, `/` and `\`.
    Line { from: [i32; 2], to: [i32; 2], ink: Option<char> },
    /// The outline between two corners. Without ink, it is drawn with `+`, `-` and `|`.
    Box { from: [i32; 2], to: [i32; 2], ink: Option<char> },
    /// Replaces a cell, and all that are joined to it and hold the same character.
    Fill { at: [i32; 2], ink: char },
    /// Empties the cells between two corners.
    Erase { from: [i32; 2], to: [i32; 2] },
    /// Moves the art between two corners, as far as none of it leaves the sprite.
    Move { from: [i32; 2], to: [i32; 2], by: [i32; 2] },
}

/// What a stroke would do.
#[derive(Debug, Default, Serialize, Tsify)]
pub struct StrokePreview {
    /// The row, the column and the new character of each cell that changes.
    pub cells: Vec<(usize, usize, char)>,
    /// The rows and columns by which a move really goes.
    pub moved: [i32; 2],
}

/// One frame's cells, and the changes made to them.
struct Canvas {
    rows: Vec<Vec<char>>,
    /// Rows and columns.
    size: Cell,
    /// What an empty cell holds.
    blank: char,
    changed: Cells,
}

pub fn preview(file: &Parsed, frame: usize, stroke: &Stroke) -> Result<StrokePreview, Refusal> {
    let mut canvas = Canvas::of(file, frame);
    let moved = canvas.draw(stroke)?;
    let cells = canvas.changed.into_iter().map(|([row, column], new)| (row, column, new));
    Ok(StrokePreview { cells: cells.collect(), moved })
}

pub fn draw(file: &Parsed, frame: usize, stroke: &Stroke) -> Result<Change, Refusal> {
    let (art, mut canvas) = (art::art(file, frame)?, Canvas::of(file, frame));
    canvas.draw(stroke)?;
    if canvas.changed.is_empty() {
        return Ok(Change::default());
    }
    let size = [file.settings.width, file.settings.height];
    let mut patches = header::sizes(file, file.document.frames.len(), size);
    patches.extend(art::fit(file, art, size, art::UNCUT, &canvas.changed));
    Ok(Change::new(patches))
}

/// In every frame, turns the spaces that can be reached from the edge into the transparency
/// character. A sprite that has none gets one which its art does not use.
pub fn fill_outside(file: &Parsed) -> Result<Change, Refusal> {
    let Parsed { document, settings, .. } = file;
    let (clear, mut patches) = match settings.transparency {
        Some(' ') => return refuse("every space is transparent already"),
        Some(clear) => (clear, Vec::new()),
        None => {
            let is_free = |&it: &char| !document.rows().any(|row| row.contains(it));
            let Some(clear) = "#?~`&$".chars().chain('!'..='~').find(is_free) else {
                return refuse("the art uses every character, so choose the transparency first");
            };
            (clear, header::transparency(file, &clear.to_string())?)
        }
    };
    check_ink(clear)?;
    for (frame, art) in document.frames.iter().enumerate() {
        let mut canvas = Canvas::of(file, frame);
        let edge = outline([0, 0], canvas.size.map(|side| side - 1)).collect();
        canvas.flood(edge, |old| old == ' ' || old == clear, clear);
        let size = [settings.width, settings.height];
        patches.extend(art::fit(file, art, size, art::UNCUT, &canvas.changed));
    }
    Ok(Change::new(patches))
}

impl Canvas {
    fn of(file: &Parsed, frame: usize) -> Self {
        let rows = art::rows(file, frame).iter().map(|row| row.chars().collect()).collect();
        let size = [file.settings.height, file.settings.width].map(|side| side as i32);
        Self { rows, size, blank: art::blank(file), changed: Cells::new() }
    }

    /// What a cell held before the stroke. There is nothing outside the sprite.
    fn get(&self, [row, column]: Cell) -> Option<char> {
        let is_inside = (0..self.size[0]).contains(&row) && (0..self.size[1]).contains(&column);
        self.rows.get(row as usize).filter(|_| is_inside)?.get(column as usize).copied()
    }

    fn set(&mut self, at: Cell, new: char) {
        let place = at.map(|side| side as usize);
        match self.get(at) {
            Some(old) if old == new => _ = self.changed.remove(&place),
            Some(_) => _ = self.changed.insert(place, new),
            None => {}
        }
    }

    /// The top-left and bottom-right cells between two corners, inside the sprite.
    fn corners(&self, from: Cell, to: Cell) -> [Cell; 2] {
        [i32::min, i32::max]
            .map(|end| [0, 1].map(|at| end(from[at], to[at]).clamp(0, self.size[at] - 1)))
    }

    /// Gives how far a move went.
    fn draw(&mut self, stroke: &Stroke) -> Result<Cell, Refusal> {
        match *stroke {
            Stroke::Brush { ref path, ink } => {
                let ink = check_ink(ink.unwrap_or(self.blank))?;
                for (&from, &to) in path.first().into_iter().chain(path).zip(path) {
                    line(from, to).into_iter().for_each(|at| self.set(at, ink));
                }
            }
            Stroke::Line { from, to, ink } => {
                let (cells, ink) = (line(from, to), ink.map(check_ink).transpose()?);
                for (index, &at) in cells.iter().enumerate() {
                    // The first cell leans as the second does.
                    let step = index.max(1).min(cells.len() - 1);
                    self.set(
                        at,
                        ink.unwrap_or(leaning(cells[step.saturating_sub(1)], cells[step])),
                    );
                }
            }
            Stroke::Box { from, to, ink } => {
                let ([first, last], ink) =
                    (self.corners(from, to), ink.map(check_ink).transpose()?);
                for at in outline(first, last) {
                    let own = match [0, 1].map(|side| [first[side], last[side]].contains(&at[side]))
                    {
                        [true, true] => '+',
                        [true, false] => '-',
                        _ => '|',
                    };
                    self.set(at, ink.unwrap_or(own));
                }
            }
            Stroke::Fill { at, ink } => {
                let start = self.get(at);
                self.flood(vec![at], |old| Some(old) == start, check_ink(ink)?);
            }
            Stroke::Erase { from, to } => {
                let [first, last] = self.corners(from, to);
                area(first, last).for_each(|at| self.set(at, self.blank));
            }
            Stroke::Move { from, to, by } => return self.shift(self.corners(from, to), by),
        }
        Ok([0; 2])
    }

    /// Empty cells stay behind, so they erase nothing where the art lands.
    fn shift(&mut self, [first, last]: [Cell; 2], mut by: Cell) -> Result<Cell, Refusal> {
        let mark = |at| Some((at, self.get(at).filter(|&it| it != self.blank)?));
        let marks: Vec<_> = area(first, last).filter_map(mark).collect();
        for &(at, mark) in &marks {
            check_ink(mark)?;
            // Solid spaces may go over the edge, or a frame that is full of them could not move.
            if mark != ' ' {
                by = [0, 1].map(|side| by[side].clamp(-at[side], self.size[side] - 1 - at[side]));
            }
        }
        by = by.map(|side| side.clamp(-REACH, REACH));
        marks.iter().for_each(|&(at, _)| self.set(at, self.blank));
        marks.iter().for_each(|&(at, mark)| self.set([at[0] + by[0], at[1] + by[1]], mark));
        Ok(by)
    }

    /// Spreads up, down and sideways, so that a line of slashes holds it in.
    fn flood(&mut self, mut next: Vec<Cell>, passes: impl Fn(char) -> bool, ink: char) {
        let mut is_seen = vec![false; (self.size[0] * self.size[1]) as usize];
        while let Some(at @ [row, column]) = next.pop() {
            if self.get(at).is_some_and(&passes)
                && !std::mem::replace(&mut is_seen[(row * self.size[1] + column) as usize], true)
            {
                self.set(at, ink);
                next.extend([
                    [row - 1, column],
                    [row + 1, column],
                    [row, column - 1],
                    [row, column + 1],
                ]);
            }
        }
    }
}

fn check_ink(ink: char) -> Result<char, Refusal> {
    if matches!(ink, ' '..='~') { Ok(ink) } else { refuse(art::ONLY_ASCII) }
}

/// The cells nearest to a straight line, with both of its ends.
fn line(from: Cell, to: Cell) -> Vec<Cell> {
    let [from, to] = [from, to].map(|end| end.map(|side| side.clamp(-REACH, REACH)));
    let steps = (to[0] - from[0]).abs().max((to[1] - from[1]).abs());
    let along = |step: i32, side: usize| {
        let share = f64::from(step) / f64::from(steps.max(1));
        from[side] + (f64::from(to[side] - from[side]) * share).round() as i32
    };
    (0..=steps).map(|step| [along(step, 0), along(step, 1)]).collect()
}

/// The character that looks like a step from one cell to the next.
fn leaning(from: Cell, to: Cell) -> char {
    match [to[0] - from[0], to[1] - from[1]] {
        [0, _] => '-',
        [_, 0] => '|',
        [down, right] if down == right => '\\',
        _ => '/',
    }
}

fn area(first: Cell, last: Cell) -> impl Iterator<Item = Cell> {
    (first[0]..=last[0]).flat_map(move |row| (first[1]..=last[1]).map(move |column| [row, column]))
}

fn outline(first: Cell, last: Cell) -> impl Iterator<Item = Cell> {
    area(first, last)
        .filter(move |at| (0..2).any(|side| [first[side], last[side]].contains(&at[side])))
}
