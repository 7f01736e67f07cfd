//! Shares animations out among sheets, when one sheet cannot hold them all.

use super::SheetOptions;
use crate::export::atlas::layout::fits;
use crate::export::atlas::pictures::{Pictures, smallest};
use crate::export::{Error, words};
use crate::model::limits::{IMAGE_SIDE, SHEETS};
use crate::render::raster::Area;
use std::collections::BTreeSet;
use std::ops::Range;

/// What one sheet holds.
#[derive(Default)]
pub struct Page {
    /// The index of each animation on it, and which of its frames.
    pub parts: Vec<(usize, Range<usize>)>,
    /// The indices of their pictures, in order.
    pub pictures: Vec<usize>,
}

/// An animation's name, and the index of each frame's picture.
pub type Frames<'a> = (&'a str, Vec<usize>);

impl Page {
    /// A sheet that holds everything.
    pub fn of_all(animations: &[Frames]) -> Self {
        let used = BTreeSet::from_iter(animations.iter().flat_map(|(_, it)| it).copied());
        let parts = animations.iter().map(|(_, it)| 0..it.len()).enumerate().collect();
        Self { parts, pictures: used.into_iter().collect() }
    }

    fn with(&self, more: &[usize]) -> Vec<usize> {
        BTreeSet::from_iter(self.pictures.iter().chain(more).copied()).into_iter().collect()
    }
}

/// Puts each animation on the first sheet with room for it. The pictures are at `scale` already.
pub fn pages(
    animations: &[Frames],
    pictures: &Pictures,
    options: &SheetOptions,
    scale: f64,
) -> Result<Vec<Page>, Error> {
    let side = options.max_size.unwrap_or(IMAGE_SIDE.into());
    let takes = |page: &Page, more: &[usize]| {
        fits(&pictures.sizes(&page.with(more)), options.padding, side)
    };
    let mut pages = Vec::<Page>::new();
    // The first goes first, as games place a character by its first frame; then the largest.
    let mut order = Vec::from_iter(0..animations.len());
    let room = |at: &usize| {
        pictures
            .sizes(&Page::default().with(&animations[*at].1))
            .iter()
            .map(|it| it.w * it.h)
            .sum::<i64>()
    };
    order[1..].sort_by_cached_key(|at| -room(at));
    for index in order {
        let ((name, frames), mut start) = (&animations[index], 0);
        while start < frames.len() {
            let (rest, fresh) = (&frames[start..], Page::default());
            let roomy = pages.iter().position(|page| takes(page, rest));
            let count = match roomy {
                _ if roomy.is_some() || takes(&fresh, rest) => rest.len(),
                _ if options.may_span => most(rest.len(), |count| takes(&fresh, &rest[..count])),
                _ => 0,
            };
            if count == 0 {
                let stuck = if options.may_span { &rest[..1] } else { rest };
                return Err(too_large(
                    name,
                    &pictures.sizes(&fresh.with(stuck)),
                    options,
                    side,
                    scale,
                ));
            }
            let at = roomy.unwrap_or(pages.len());
            if at == SHEETS {
                return Err(Error::Refused(format!(
                    "the frames need more than {SHEETS} sheets of {side}×{side}; choose a larger size or a smaller scale"
                )));
            }
            pages.resize_with(pages.len().max(at + 1), Page::default);
            pages[at].pictures = pages[at].with(&rest[..count]);
            pages[at].parts.push((index, start..start + count));
            start += count;
        }
    }
    pages.iter_mut().for_each(|page| page.parts.sort_by_key(|(index, it)| (*index, it.start)));
    Ok(pages)
}

/// A high number below `limit` of which `holds` is true, or 0.
fn most(limit: usize, holds: impl Fn(usize) -> bool) -> usize {
    let (mut good, mut bad) = (0, limit);
    while bad - good > 1 {
        let middle = good.midpoint(bad);
        *if holds(middle) { &mut good } else { &mut bad } = middle;
    }
    good
}

/// Says which size of sheet, and which scale, would hold the pictures.
fn too_large(name: &str, sizes: &[Area], options: &SheetOptions, side: i64, scale: f64) -> Error {
    let holds = |percent: usize| {
        // Art that starts within a pixel touches one more.
        let shrunk = |side: i64| (side as f64 * percent as f64 / 100.0 / scale).ceil() as i64 + 1;
        let sizes = Vec::from_iter(sizes.iter().map(|it| Area::sized(shrunk(it.w), shrunk(it.h))));
        fits(&sizes, options.padding, side)
    };
    let smaller = Some(most((scale * 100.0).ceil() as usize, holds)).filter(|&it| it > 0);
    let cures = [
        smallest(sizes, options.padding, side + 1)
            .map(|(side, _)| format!("a largest size of {side}")),
        smaller.map(|percent| format!("a scale of {}", percent as f64 / 100.0)),
    ];
    let cures = Vec::from_iter(cures.into_iter().flatten());
    let cures = if cures.is_empty() { "fewer frames".into() } else { cures.join(", or ") };
    let what = match sizes {
        [one] => format!(
            "a frame of {} is {} once trimmed, and does",
            words::some(&[name]),
            words::size(*one)
        ),
        _ => format!("the {} different frames of {} do", sizes.len(), words::some(&[name])),
    };
    Error::Refused(format!("{what} not fit on one sheet of {side}×{side}; choose {cures}"))
}
