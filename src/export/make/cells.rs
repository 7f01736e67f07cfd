//! The cells of a strip: how large they are, and which of them hold art.

use crate::export::{Error, Host, Options};
use crate::model::{Abilities, Animation, Facing, Frame, Sprite, limits};
use crate::playback::Pace;
use crate::render::raster::{Area, Pixmap};
use crate::scene::{Figure, Instance, Scene};
use crate::wording::counted;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::cmp::Reverse;
use std::rc::Rc;
use tsify::Tsify;

/// No cell is guessed to be smaller than this many pixels a side.
const SMALLEST_CELL: usize = 8;
/// No margin or spacing is guessed to be more pixels than this.
const WIDEST_GAP: usize = 8;

/// How a strip is cut, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct CellGrid {
    /// Width and height.
    pub cell: [u16; 2],
    /// Around the whole grid.
    pub margin: u16,
    /// Between cells.
    pub spacing: u16,
}

/// What a strip holds.
#[derive(Debug, Serialize, Tsify)]
pub struct StripSurvey {
    /// The image's width and height.
    pub size: [i64; 2],
    /// The one that was asked for, or else a guess.
    pub grid: CellGrid,
    /// For each row that has art, the corner of each cell that does. A single column is one row.
    pub rows: Vec<Vec<[i64; 2]>>,
    /// How many cells have none.
    pub empty: usize,
    /// Whether no pixel is transparent, as when the art was drawn on white.
    pub opaque: bool,
}

/// Cuts an image by a grid, which is guessed if none is given.
pub fn survey_strip(file: &[u8], grid: Option<CellGrid>) -> Result<StripSurvey, Error> {
    survey(&super::pixels(file)?, grid)
}

pub(super) fn survey(image: &Pixmap, grid: Option<CellGrid>) -> Result<StripSurvey, Error> {
    let size = [image.area.w, image.area.h];
    let grid = grid.unwrap_or_else(|| guess(image));
    let ([w, h], margin) = (grid.cell.map(i64::from), i64::from(grid.margin));
    let starts = |side: i64, whole: i64| {
        let pitch = (side + i64::from(grid.spacing)).max(1) as usize;
        Vec::from_iter((margin..=whole - side).step_by(pitch).filter(|_| side > 0))
    };
    let (lefts, tops) = (starts(w, size[0]), starts(h, size[1]));
    let count = lefts.len() * tops.len();
    if count == 0 {
        let [width, height] = size;
        return Err(Error::Refused(format!("no {w}×{h} cell fits in the {width}×{height} image")));
    } else if count > limits::FRAMES {
        return Err(Error::Refused(format!(
            "that is more than the limit of {} frames",
            limits::FRAMES
        )));
    }
    let row = |&y: &i64| {
        let filled = lefts.iter().filter(|&&x| has_art(image, Area { x, y, w, h }));
        Vec::from_iter(filled.map(|&x| [x, y]))
    };
    let mut rows = Vec::from_iter(tops.iter().map(row).filter(|row| !row.is_empty()));
    if rows.is_empty() {
        return Err(Error::Refused("every cell of the image is empty".into()));
    } else if lefts.len() == 1 {
        rows = vec![rows.concat()];
    }
    let empty = count - rows.iter().map(Vec::len).sum::<usize>();
    Ok(StripSurvey { size, grid, rows, empty, opaque: !image.values.contains(&0) })
}

fn has_art(image: &Pixmap, cell: Area) -> bool {
    let cell = cell.within(image.area);
    !cell.is_empty() && cell.rows().any(|y| image.row(cell, y).iter().any(|&pixel| pixel != 0))
}

/// Where there is art along one side of an image.
struct Profile {
    /// For each column or row of pixels, whether it has any.
    filled: Vec<bool>,
    /// For each, whether its art touches that of the one before.
    joined: Vec<bool>,
}

impl Profile {
    /// Across, and down.
    fn of(image: &Pixmap) -> [Self; 2] {
        let size = [image.area.w, image.area.h].map(|side| side as usize);
        let mut both =
            size.map(|side| Self { filled: vec![false; side], joined: vec![false; side] });
        for (at, _) in image.values.iter().enumerate().filter(|(_, pixel)| **pixel != 0) {
            let places = [(at % size[0], 1), (at / size[0], size[0])];
            for (profile, (along, step)) in both.iter_mut().zip(places) {
                profile.filled[along] = true;
                profile.joined[along] |= along > 0 && image.values[at - step] != 0;
            }
        }
        both
    }

    /// The number and the size of the smallest cells that hold all the art and cut through none.
    fn finest(&self, margin: usize, spacing: usize) -> Option<[usize; 2]> {
        let has_art = |from: usize, to: usize| self.filled[from..to].contains(&true);
        let end = self.filled.len().checked_sub(margin).filter(|&end| end > margin)?;
        let span = end - margin + spacing;
        let suits = |&pitch: &usize| {
            let starts = || (margin..end).step_by(pitch);
            let filled = starts().map(|at| has_art(at, at + pitch - spacing));
            // A line of empty cells before one with art is the space around smaller art.
            !starts().skip(1).any(|at| self.joined[at] || has_art(at - spacing, at))
                && !filled.skip_while(|&it| it).any(|it| it)
        };
        let mut pitches =
            (SMALLEST_CELL + spacing..span).filter(|&pitch| span.is_multiple_of(pitch));
        let pitch = pitches.find(suits).unwrap_or(span);
        (!has_art(0, margin) && !has_art(end, end + margin))
            .then(|| [span / pitch, pitch - spacing])
    }
}

/// The smallest cells that cut through no art. Art that fills its cells is taken to be square.
fn guess(image: &Pixmap) -> CellGrid {
    let (size, profiles) = ([image.area.w, image.area.h], Profile::of(image));
    let cut = |margin, spacing| {
        let [across, down] = profiles.each_ref().map(|it| it.finest(margin, spacing));
        let ([columns, w], [rows, h]) = (across?, down?);
        let (cell, margin, spacing) = ([w as u16, h as u16], margin as u16, spacing as u16);
        let [along, beside] = if size[0] >= size[1] { [columns, rows] } else { [rows, columns] };
        // A hat or a shadow can pass for a row, so gaps must give more cells the long way.
        Some(((Reverse(along), spacing > 0, Reverse(beside)), CellGrid { cell, margin, spacing }))
    };
    let gaps = (0..=WIDEST_GAP).flat_map(|spacing| (0..=spacing).map(move |it| (it, spacing)));
    // Of equals, the one with the narrowest gaps is the likeliest.
    let best = gaps.filter_map(|(margin, spacing)| cut(margin, spacing)).min_by_key(|it| it.0);
    let mut grid = best.map_or(CellGrid { cell: [1; 2], margin: 0, spacing: 0 }, |it| it.1);
    for (axis, whole) in size.into_iter().enumerate() {
        let [own, other] = [axis, 1 - axis].map(|it| i64::from(grid.cell[it]));
        if own == whole && whole % other.max(1) == 0 && whole >= 3 * other {
            grid.cell[axis] = other as u16;
        }
    }
    grid
}

/// For an image that is cut by a grid: a scene without its empty cells, and a note of them.
pub(in crate::export) async fn without_empty_cells(
    scene: &Scene,
    options: &Options,
    host: &mut impl Host,
) -> Option<(Scene, String)> {
    let sprite = Some(scene.sprite()).filter(|it| it.format == crate::formats::GRID)?;
    // An image that cannot be read is reported when its frames are drawn.
    let image = super::pixels(&host.image(sprite.images.first()?.path()).await.ok()?).ok()?;
    let is_kept =
        |frame: &Frame| frame.quads().iter().any(|it| has_art(&image, Area::covering(it.rect)));
    let thinned = |own: &Animation| {
        let frames = Vec::from_iter(own.frames(Facing::SOUTH).map(Cow::into_owned).filter(is_kept));
        Animation::new(own.name.clone(), own.timing.clone(), frames)
    };
    let mut animations = Vec::from_iter(sprite.animations.iter().map(thinned));
    // The first has every cell.
    let (all, kept) = (sprite.animations.first()?.count(), animations[0].count());
    if kept == 0 || kept == all {
        return None;
    }
    animations.retain(|it| it.count() > 0 || (options.animation.is_some() && !options.all));
    let thinned = Sprite {
        path: sprite.path.clone(),
        format: sprite.format,
        animations,
        abilities: Abilities { takes_grid: true, ..Abilities::default() },
        diagnostics: sprite.diagnostics.clone(),
        images: sprite.images.clone(),
        ..Sprite::default()
    };
    let mut figure: Figure = scene.lead().figure.clone();
    figure.body.sprite = Rc::new(thinned);
    let note = format!("Left out {}.", counted(all - kept, "empty cell"));
    Some((Scene::new(Instance::new(figure, Pace::default())), note))
}
