//! Cuts strips and grids into frames.

use crate::export::words;
use crate::formats::Grid;
use crate::render::raster::{Area, Pixmap};

/// The grid of a strip whose name gives it, and the name without that: GameMaker's `run_strip8`,
/// or `Run (32x32)` for an image that is one such cell high and several wide.
pub fn in_name(stem: &str, image: Area) -> Option<(&str, Grid)> {
    let (name, last) = stem.trim_end_matches([')', ']']).rsplit_once(['_', '-', ' ', '(', '['])?;
    let last = last.to_ascii_lowercase();
    let width: i64 = match last.strip_prefix("strip") {
        Some(count) => count
            .parse()
            .ok()
            .filter(|&it: &i64| it > 0 && image.w % it == 0)
            .map(|it| image.w / it)?,
        None => last.strip_suffix(&format!("x{}", image.h))?.parse().ok()?,
    };
    let grid = Grid { cell: [width as u32, image.h as u32], margin: 0, spacing: 0 };
    (width > 0 && width < image.w && image.w % width == 0)
        .then_some((name.trim_end_matches(['_', '-', ' ']), grid))
}

/// The cells of each row, without the empty ones that end it. Refuses a grid that would lose art.
pub fn rows(image: &Pixmap, grid: &Grid) -> Result<Vec<Vec<Area>>, String> {
    let [w, h, margin, spacing] =
        [grid.cell[0], grid.cell[1], grid.margin, grid.spacing].map(i64::from);
    let starts = |side: i64, cell: i64| (margin..=side - cell).step_by((cell + spacing) as usize);
    let row = |y| Vec::from_iter(starts(image.area.w, w).map(|x| Area { x, y, w, h }));
    let (whole, cell) = (words::size(image.area), words::size(Area::sized(w, h)));
    let count = starts(image.area.w, w).count() * starts(image.area.h, h).count();
    if count > crate::model::limits::FRAMES {
        return Err(format!(
            "is {whole}, which is {count} cells of {cell}; give the size of one frame, not the number of frames"
        ));
    }
    let mut rows = Vec::from_iter(starts(image.area.h, h).map(row));
    let Some(last) = rows.last().and_then(|row| row.last()) else {
        return Err(format!("is {whole}, so no cell of {cell} fits in it"));
    };
    let (art, spare) = (image.art(), margin.max(spacing));
    if art.right() > last.right() + spare || art.bottom() > last.bottom() + spare {
        return Err(format!(
            "is {whole}, so cells of {cell} would leave out some of its art; check their size"
        ));
    }
    let is_blank =
        |cell: &mut Area| cell.rows().all(|y| image.row(*cell, y).iter().all(|&it| it == 0));
    rows.iter_mut().for_each(|row| while row.pop_if(is_blank).is_some() {});
    if art.is_empty() { Err("has nothing drawn in it".into()) } else { Ok(rows) }
}
