//! A plain image cut into equal cells, as HaxeFlixel's `loadGraphic` does.

use crate::files::path;
use crate::formats::atlas::{Atlas, Region};
use crate::formats::reader::Reader;
use crate::model::{Animation, Diagnostic, Image, Rect, Timing, codes};
use crate::wording::{counted, quoted};
use std::rc::Rc;

/// Sizes in pixels.
pub struct Grid {
    pub cell: [u32; 2],
    /// Around the whole grid.
    pub margin: u32,
    /// Between cells.
    pub spacing: u32,
}

impl Grid {
    /// Reads `32`, `32x48`, `32x48,1,2` or `32x48 margin 1 spacing 2`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text
            .to_ascii_lowercase()
            .replace("px", "")
            .replace(['×', '*'], "x")
            .replace('x', " x ");
        let parts = text.split(|c: char| c.is_whitespace() || ",+=:".contains(c));
        let mut words = parts.filter(|word| !word.is_empty()).peekable();
        let number = |word: Option<&str>| word?.parse::<u16>().ok().map(u32::from);
        let width = number(words.next())?;
        let height = match words.peek() {
            None | Some(&("margin" | "spacing")) => width,
            _ => number(words.next_if_eq(&"x").and_then(|_| words.next()))?,
        };
        let mut gaps = [None; 2];
        while let Some(word) = words.next() {
            let (slot, value) = match word {
                "margin" => (0, words.next()),
                "spacing" => (1, words.next()),
                _ => (gaps.iter().position(Option::is_none)?, Some(word)),
            };
            gaps[slot] = Some(number(value)?);
        }
        let [margin, spacing] = gaps.map(Option::unwrap_or_default);
        (width > 0 && height > 0).then_some(Self { cell: [width, height], margin, spacing })
    }
}

/// Every cell in reading order, then each row. Gives nothing if the image cannot be cut so.
pub fn cut(reader: &mut Reader, image: &Image, written: &str) -> Option<Vec<Animation>> {
    let Some(Grid { cell, margin, spacing }) = Grid::parse(written) else {
        let message = format!("{} is not a grid, so the image is shown whole", quoted(written));
        let help = "give a cell's size in pixels, such as 32x48 or 32x48,margin=1,spacing=2";
        reader.report(Diagnostic::error(codes::GRID_SYNTAX, 0..0, message).help(help));
        return None;
    };
    let [width, height] = image.size()?.map(|side| side as u32);
    // The far margin may be missing, so it is not counted on.
    let room = [width, height].map(|side| side.saturating_sub(margin).saturating_add(spacing));
    let [columns, rows] = [0, 1].map(|axis| (room[axis] / (cell[axis] + spacing)) as usize);
    let sizes = format!("{}×{} cell", cell[0], cell[1]);
    if columns == 0 || rows == 0 {
        let message =
            format!("no {sizes} fits in the {width}×{height} image, so it is shown whole");
        let help = "give the size of one frame, not the number of frames";
        reader.report(Diagnostic::error(codes::GRID_TOO_LARGE, 0..0, message).help(help));
        return None;
    }
    let has_rows = rows > 1 && columns > 1;
    let count = columns.saturating_mul(rows);
    reader.allows_frames(count.saturating_mul(1 + usize::from(has_rows)), 0..0).then_some(())?;
    let spare = [0, 1].map(|axis| room[axis] % (cell[axis] + spacing));
    if spare.iter().any(|&spare| spare > margin.max(spacing)) {
        reader.lint(|| {
            let message = format!(
                "{} leave out {} px at the right and {} px at the bottom of the {width}×{height} image",
                counted(count, &sizes),
                spare[0],
                spare[1]
            );
            Diagnostic::warning(codes::GRID_LEFTOVER, 0..0, message)
                .help("check the cell's size, margin and spacing")
        });
    }
    let region = |index: usize| {
        let place = [index % columns, index / columns];
        let [x, y] = [0, 1].map(|axis| margin + place[axis] as u32 * (cell[axis] + spacing));
        let rect = Rect::new(x.into(), y.into(), cell[0].into(), cell[1].into());
        Region { name: index.to_string().into(), rect, ..Region::default() }
    };
    let regions = (0..count).map(region).collect();
    let atlas = Rc::new(Atlas::unchecked(image.path().clone(), image.clone(), regions));
    let play = |name, cells: std::ops::Range<usize>| {
        atlas.animation(name, Timing::looping(super::FPS), cells.collect())
    };
    let row = |row: usize| play(format!("row {}", row + 1), row * columns..(row + 1) * columns);
    let all = play(path::stem(image.path()).to_owned(), 0..count);
    Some([all].into_iter().chain((0..rows).filter(|_| has_rows).map(row)).collect())
}
