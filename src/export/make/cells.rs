//! The cells of a strip: how large they are, and which of them hold art.

use crate::export::{Error, Host, Options};
use crate::model::{Abilities, Animation, Facing, Frame, Sprite, limits};
use crate::playback::Pace;
use crate::render::raster::{Area, Pixmap};
use crate::scene::{Figure, Instance, Scene};
use crate::wording::counted;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::rc::Rc;
use tsify::Tsify;

/// No cell is guessed to be smaller than this many pixels a side.
const SMALLEST_CELL: i64 = 8;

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
    Ok(StripSurvey { size, grid, rows, empty })
}

fn has_art(image: &Pixmap, cell: Area) -> bool {
    let cell = cell.within(image.area);
    !cell.is_empty() && cell.rows().any(|y| image.row(cell, y).iter().any(|&pixel| pixel != 0))
}

/// The smallest cells that cut through no art. Art that fills its cells is taken to be square.
fn guess(image: &Pixmap) -> CellGrid {
    let Area { w, h, .. } = image.area;
    let line = |axis: usize, from: i64, to: i64| match axis {
        0 => Area { x: from, y: 0, w: to - from, h },
        _ => Area { x: 0, y: from, w, h: to - from },
    };
    let is_art = |axis: usize, along: i64, across: i64| {
        let [x, y] = if axis == 0 { [along, across] } else { [across, along] };
        image.values[image.offset(x, y)] != 0
    };
    let finest = |axis: usize, whole: i64, breadth: i64| {
        let cuts_art =
            |at: i64| (0..breadth).any(|it| is_art(axis, at - 1, it) && is_art(axis, at, it));
        let suits = |&side: &i64| {
            let starts = || (0..whole).step_by(side as usize);
            let filled = || starts().map(|at| has_art(image, line(axis, at, at + side)));
            // A line of empty cells before one with art is the space around smaller art.
            !starts().skip(1).any(cuts_art) && !filled().skip_while(|&it| it).any(|it| it)
        };
        (SMALLEST_CELL..whole).filter(|side| whole % side == 0).find(suits).unwrap_or(whole)
    };
    let mut cell = [finest(0, w, h), finest(1, h, w)];
    for (axis, whole) in [w, h].into_iter().enumerate() {
        let other = cell[1 - axis];
        if cell[axis] == whole && whole % other.max(1) == 0 && whole >= 3 * other {
            cell[axis] = other;
        }
    }
    CellGrid { cell: cell.map(|side| side as u16), margin: 0, spacing: 0 }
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
