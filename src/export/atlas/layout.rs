//! Lays rectangles out on the smallest sheet that it can find. None is turned.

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
    let mut widths =
        Vec::from_iter((0..=WIDTHS).map(|step| least + (most - least) * step / WIDTHS));
    widths.push(room);
    widths.dedup();
    let keys: [fn(Area) -> [i64; 2]; 2] =
        [|size| [size.h, size.w], |size| [size.w * size.h, size.h]];
    let mut best: Option<Packing> = None;
    for key in &keys[..if sizes.len() <= FEW { 2 } else { 1 }] {
        let mut order = Vec::from_iter(0..sizes.len());
        order.sort_by_key(|&at| std::cmp::Reverse(key(padded[at])));
        for &width in &widths {
            if width > most && best.is_some() {
                continue;
            }
            let fill = if sizes.len() <= FEW { into_gaps } else { onto_shelves };
            let Some(mut places) = fill(&padded, &order, Area::sized(width, room)) else {
                continue;
            };
            places.iter_mut().for_each(|place| (place.w, place.h) = (place.w - gap, place.h - gap));
            let sheet = places.iter().copied().fold(Area::default(), Area::union);
            if best.as_ref().is_none_or(|best| sheet.bytes() < best.sheet.bytes()) {
                best = Some(Packing { sheet, places });
            }
        }
    }
    best
}

/// Whether [`pack`] is sure to succeed. It takes one try, where that takes many.
pub fn fits(sizes: &[Area], gap: i64, side: i64) -> bool {
    let padded = Vec::from_iter(sizes.iter().map(|size| Area::sized(size.w + gap, size.h + gap)));
    let sheet = Area::sized(side + gap, side + gap);
    let mut order = Vec::from_iter(0..sizes.len());
    order.sort_by_key(|&at| std::cmp::Reverse([padded[at].h, padded[at].w]));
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
