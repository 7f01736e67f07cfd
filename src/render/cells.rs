//! Draws a grid of characters.

use super::command::{Command, snapped};
use crate::model::{Grid, Matrix, Rect};

/// Stands in for a backing that would hide the glyphs.
const PALE_BACKING: [u8; 3] = [0xD0; 3];

/// A glyph of fewer pixels would not be seen, as in the thumbnail of a title, so its cell is inked.
const LEAST_GLYPH: f64 = 1.0;

/// The grid with its cells in reverse order. The glyphs themselves are not mirrored.
pub fn flipped(grid: &Grid) -> Grid {
    let rows = grid.rows.iter().map(|row| row.chars().rev().collect()).collect();
    Grid { rows, style: grid.style.clone() }
}

/// Adds a grid's commands. `matrix` takes cells to the target.
pub fn draw(grid: &Grid, matrix: Matrix, opacity: f64, list: &mut Vec<Command>) {
    let style = &grid.style;
    let with_alpha = |[r, g, b]: [u8; 3]| [r, g, b, (opacity * 255.0).round() as u8];
    let backing = if style.ink == style.backing { PALE_BACKING } else { style.backing };
    let size = style.glyph_size * matrix.0[3] / style.cell[1];
    for (y, row) in grid.rows.iter().enumerate() {
        for (x, character) in row.chars().enumerate() {
            if Some(character) == style.transparent {
                continue;
            }
            let (x, y) = (x as f64, y as f64);
            let [dx, dy] = style.backing_shift;
            let rect = snapped(Rect::new(x + dx, y + dy, 1.0, 1.0), matrix);
            // A faint copy lies over other text, which it must not dim.
            if opacity == 1.0 {
                let is_dot = size < LEAST_GLYPH && character != ' ';
                let colour = with_alpha(if is_dot { style.ink } else { backing });
                list.push(Command::Fill { rect, colour });
            }
            if character != ' ' && !character.is_control() {
                let [left, top] = matrix.apply([x, y]);
                let (at, colour) = ([left, top + size], with_alpha(style.ink));
                list.push(Command::Glyph { character, at, size, colour });
            }
        }
    }
}
