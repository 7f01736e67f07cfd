//! Moves the art of every frame at once. The engine places a sprite, and makes it collide, by
//! all of its cells, so empty ones around the art are not harmless.

use super::art::{self, Cells};
use super::{Parsed, check_size, header};
use crate::change::{Change, Refusal, refuse};

/// Puts the art in the middle of the sprite. With `trims`, the sprite shrinks to it.
pub fn centre(file: &Parsed, trims: bool) -> Result<Change, Refusal> {
    let (frames, blank, old) = (&file.document.frames, art::blank(file), art::full_size(file));
    if !file.document.rows().all(str::is_ascii) {
        return refuse([art::ONLY_ASCII, ", so type over the others first"].concat());
    }
    check_size(old, frames.len())?;
    let lines = frames.iter().flat_map(|art| art.rows.iter().enumerate());
    let is_mark = |it: char| it != ' ' && it != blank;
    let ends =
        lines.filter_map(|(y, row)| Some([[row.find(is_mark)?, y], [row.rfind(is_mark)?, y]]));
    let join = |a: [[usize; 2]; 2], b: [[usize; 2]; 2]| {
        [[0, 1].map(|at| a[0][at].min(b[0][at])), [0, 1].map(|at| a[1][at].max(b[1][at]))]
    };
    let Some([first, last]) = ends.reduce(join) else { return refuse("there is no art yet") };
    let used = [0, 1].map(|side| last[side] + 1 - first[side]);
    let size = if trims { used } else { old };
    let start = [0, 1].map(|side| (size[side] - used[side]) / 2);
    let mut patches = header::sizes(file, frames.len(), size);
    for art in frames {
        let moved = |row: usize, column: usize| {
            let [x, y] =
                [(column + first[0]).checked_sub(start[0]), (row + first[1]).checked_sub(start[1])];
            let (x, y) = x.zip(y).filter(|&(x, y)| x < old[0] && y < old[1])?;
            Some(art.rows.get(y).and_then(|it| it.as_bytes().get(x)).map_or(' ', |&it| it.into()))
        };
        let places = (0..size[1]).flat_map(|row| (0..size[0]).map(move |column| [row, column]));
        let cells = Cells::from_iter(places.map(|at| (at, moved(at[0], at[1]).unwrap_or(blank))));
        patches.extend(art::fit(file, art, size, size, &cells));
    }
    Ok(Change::new(patches))
}
