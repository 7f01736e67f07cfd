//! Lays rectangles out on the smallest sheet that it can find. None is turned.

use super::pictures::PHONE_SIDE;
use crate::render::raster::Area;

/// Up to this many pieces, every gap is tried for each. More go on shelves, which is quick, and
/// wastes little when there are so many.
const FEW: usize = 500;
/// How many widths of sheet are tried.
const WIDTHS: i64 = 32;

/// Where each piece lies, and the sheet that holds them.
pub struct Packing {
    pub sheet: Area,
    pub places: Vec<Area>,
}

/// Packs pieces of the given sizes `gap` apart, within `side` by `side`.
pub fn pack(sizes: &[Area], gap: i64, side: i64) -> Option<Packing> {
    // Each piece carries its gap to the right and below, and so may the sheet.
    let padded = Vec::from_iter(sizes.iter().map(|size| Area::sized(size.w + gap, size.h + gap)));
    let room = side + gap;
    let total: i64 = padded.iter().map(|size| size.w * size.h).sum();
    let widest = padded.iter().map(|size| size.w).max()?;
    // A long strip is no use to look at, and may pass a limit that a square would not.
    let least = widest.max(total / room).max(total.isqrt() / 2);
    let most = room.min(widest.max(total.isqrt() * 2)).max(least);
    if least > room {
        return None;
    }
    let tallest = sorted(&padded, |size| [size.h, size.w]);
    let largest = sorted(&padded, |size| [size.w * size.h, size.h]);
    // Rows are quick to fill, so many widths are tried, for one at which the last row is full.
    let ways: &[(Fill, &[usize], i64)] = match sizes.len() {
        ..=FEW => &[
            (into_gaps, &tallest, WIDTHS),
            (into_gaps, &largest, WIDTHS),
            (into_rows, &tallest, 16 * WIDTHS),
        ],
        _ => &[(onto_shelves, &tallest, WIDTHS)],
    };
    let mut best: Option<Packing> = None;
    for &(fill, order, steps) in ways {
        let mut widths =
            Vec::from_iter((0..=steps).map(|step| least + (most - least) * step / steps));
        widths.push(room);
        widths.dedup();
        for width in widths {
            if width > most && best.is_some() {
                continue;
            }
            let Some(mut places) = fill(&padded, order, Area::sized(width, room)) else {
                continue;
            };
            places.iter_mut().for_each(|place| (place.w, place.h) = (place.w - gap, place.h - gap));
            let sheet = places.iter().copied().fold(Area::default(), Area::union);
            if best.as_ref().is_none_or(|best| cost(sheet) < cost(best.sheet)) {
                best = Some(Packing { sheet, places });
            }
        }
    }
    best
}

/// A sheet's memory, and a little more for a long strip, which fewer devices load than a square.
fn cost(sheet: Area) -> f64 {
    let (long, short) = (sheet.w.max(sheet.h), sheet.w.min(sheet.h).max(PHONE_SIDE));
    sheet.bytes() * (1.0 + 0.02 * (long as f64 / short as f64 - 1.0).max(0.0))
}

/// Places pieces on a sheet, taking them in the order given.
type Fill = fn(&[Area], &[usize], Area) -> Option<Vec<Area>>;

/// The pieces' indices, from the highest key to the lowest.
fn sorted(sizes: &[Area], key: fn(Area) -> [i64; 2]) -> Vec<usize> {
    let mut order = Vec::from_iter(0..sizes.len());
    order.sort_by_key(|&at| std::cmp::Reverse(key(sizes[at])));
    order
}

/// Whether [`pack`] is sure to succeed. It takes one try, where that takes many.
#[cfg(feature = "full")]
pub fn fits(sizes: &[Area], gap: i64, side: i64) -> bool {
    let padded = Vec::from_iter(sizes.iter().map(|size| Area::sized(size.w + gap, size.h + gap)));
    let sheet = Area::sized(side + gap, side + gap);
    let order = sorted(&padded, |size| [size.h, size.w]);
    let fill = if sizes.len() <= FEW { into_gaps } else { onto_shelves };
    padded.iter().all(|size| size.w <= sheet.w)
        && padded.iter().map(|size| size.bytes()).sum::<f64>() <= sheet.bytes()
        && fill(&padded, &order, sheet).is_some()
}

/// Puts each piece in the highest gap that takes it, keeping every largest free rectangle.
fn into_gaps(sizes: &[Area], order: &[usize], sheet: Area) -> Option<Vec<Area>> {
    let (mut places, mut free) = (sizes.to_vec(), vec![sheet]);
    for &at in order {
        let fitting = free.iter().filter(|gap| gap.w >= sizes[at].w && gap.h >= sizes[at].h);
        let Area { x, y, .. } = *fitting.min_by_key(|gap| (gap.y, gap.x))?;
        let place = Area { x, y, ..sizes[at] };
        places[at] = place;
        take_from(&mut free, place);
    }
    Some(places)
}

/// Takes `place` out of a list of the largest free rectangles.
pub fn take_from(free: &mut Vec<Area>, place: Area) {
    let cut = free.extract_if(.., |gap| !gap.within(place).is_empty());
    let mut parts = Vec::from_iter(cut.flat_map(|gap| around(gap, place)));
    parts.sort_by_key(|part| std::cmp::Reverse(part.w * part.h));
    for part in parts {
        if !part.is_empty() && !free.iter().any(|&gap| part.within(gap) == part) {
            free.push(part);
        }
    }
}

/// What is left of `gap` on each side of `taken`.
fn around(gap: Area, taken: Area) -> [Area; 4] {
    let (start, end) = ([gap.x, gap.y], [gap.right(), gap.bottom()]);
    [
        Area::between(start, [taken.x, end[1]]),
        Area::between(start, [end[0], taken.y]),
        Area::between([taken.right(), start[1]], end),
        Area::between([start[0], taken.bottom()], end),
    ]
}

/// Fills each row with the tallest pieces that are left, and ends it with the one or two that
/// waste the least of it. The pieces come tallest first.
fn into_rows(sizes: &[Area], order: &[usize], sheet: Area) -> Option<Vec<Area>> {
    /// How many of the next pieces may end a row.
    const CHOICES: usize = 40;
    let (mut places, mut left, mut y) = (sizes.to_vec(), order.to_vec(), 0);
    while let Some(&first) = left.first() {
        let (mut x, mut spare) = (0, sheet.w);
        while let Some(next) = left.iter().position(|&at| sizes[at].w <= spare) {
            let own = sizes[left[next]];
            let near = || left.iter().map(|&at| sizes[at]).enumerate().skip(next).take(CHOICES);
            let covered = |&(one, size): &(usize, Area)| {
                let others = near().filter(|&(other, it)| other != one && it.w + size.w <= spare);
                size.w * size.h + others.map(|(_, it)| it.w * it.h).max().unwrap_or(0)
            };
            let fitting = near().filter(|(_, size)| size.w <= spare);
            let is_ending = x > 0 && spare < own.w * 5 / 2;
            let chosen = is_ending.then(|| fitting.max_by_key(covered)).flatten();
            let at = left.remove(chosen.map_or(next, |(index, _)| index));
            places[at] = Area { x, y, ..sizes[at] };
            (x, spare) = (x + sizes[at].w, spare - sizes[at].w);
        }
        y += sizes[first].h;
        if x == 0 || y > sheet.h {
            return None;
        }
    }
    Some(places)
}

/// Fills rows from left to right. The pieces come tallest first.
fn onto_shelves(sizes: &[Area], order: &[usize], sheet: Area) -> Option<Vec<Area>> {
    let mut places = sizes.to_vec();
    let (mut x, mut y, mut bottom) = (0, 0, 0);
    for &at in order {
        if x + sizes[at].w > sheet.w {
            (x, y) = (0, bottom);
        }
        places[at] = Area { x, y, ..sizes[at] };
        (x, bottom) = (places[at].right(), bottom.max(places[at].bottom()));
    }
    (bottom <= sheet.h).then_some(places)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_sheet_is_square_if_that_wastes_little() {
        // 13 by 23 of them would waste nothing, and 15 by 20 wastes one place in 300.
        let Packing { sheet, .. } = pack(&[Area::sized(600, 450); 299], 0, 16_384).unwrap();
        assert_eq!([sheet.w, sheet.h], [9000, 9000]);
    }
}
