//! Checks each rectangle against the sheet, against its own box and against the others.

use super::{Atlas, AtlasReader, Region, Turn};
use crate::files::path;
use crate::model::{Diagnostic, Image, Rect, Span, codes};
use crate::sorting::Sorting;
use crate::wording::{message, quoted};
use std::collections::BTreeMap;

/// The longest side of a texture that most phones can hold.
const PHONE_SIDE: f64 = 4096.0;
/// The longest side that Funkin's own sheets have, on phones too.
const FUNKIN_SIDE: f64 = 8192.0;
/// Exporters round an edge by up to this many pixels, which no one can see.
const SLACK: f64 = 2.0;
const STALE: &str = "if the image was cut, resized or replaced, export both files again";

/// `sheet_span` is where to report a problem of the sheet itself.
pub fn check(reading: &mut AtlasReader, atlas: &Atlas, sheet_span: Span) {
    let sheet = &atlas.sheet;
    let side = sheet.size().map_or(0.0, |[w, h]| w.max(h));
    if cfg!(feature = "editor") && sheet.is_drawable() && side > PHONE_SIDE {
        let is_usual = side <= FUNKIN_SIDE && reading.is_in_funkin_mod();
        reading.lint(|| {
            let message = format!(
                "{} is over 4096 px wide or high, so many phones draw it black",
                described(sheet)
            );
            let problem = if is_usual { Diagnostic::note } else { Diagnostic::warning };
            problem(codes::ATLAS_LARGE_SHEET, sheet_span, message)
                .help("pack it again at 4096×4096 or less, or split it into several sheets")
        });
    }
    let has_upright_sizes = cfg!(feature = "editor") && has_upright_sizes(atlas);
    for region in &atlas.regions {
        let (rect, clamped, span) = (region.rect, region.clamped(sheet), region.span.clone());
        let name = || quoted(&region.name);
        if rect.w < 0.0 || rect.h < 0.0 {
            let message = message!("{} has a negative size, so the game cannot draw it", name());
            let help = match rect.w < 0.0 && rect.h < 0.0 {
                true => {
                    "the packer trimmed an empty frame down to nothing; write 0 as its width and height"
                }
                false => "make the width and height positive, or write 0 if the frame is empty",
            };
            reading.report(
                Diagnostic::error(codes::ATLAS_NEGATIVE_SIZE, span, message).help(help).fold_by(""),
            );
        } else if !rect.has_area() {
        } else if !clamped.has_area() {
            let message =
                message!("{} is outside {}, so the game draws nothing", name(), described(sheet));
            // A sheet of one pixel is how a mod hides a sprite, as Psych does for its None splash.
            let is_meant = cfg!(feature = "editor") && side == 1.0 && reading.is_in_funkin_mod();
            let problem = if is_meant { Diagnostic::note } else { Diagnostic::error };
            reading
                .report(problem(codes::ATLAS_OUTSIDE_SHEET, span, message).help(STALE).fold_by(""));
        } else if has_upright_sizes && region.turn != Turn::None && rect.w != rect.h {
            reading.lint(|| upright_size(region));
        } else if clamped != rect {
            reading.lint(|| past_edge(region, clamped, sheet));
        } else if cfg!(feature = "editor")
            && let Some(problem) = against_box(region)
        {
            reading.lint(|| problem);
        }
    }
    if cfg!(feature = "editor") && !has_upright_sizes {
        for (earlier, later) in overlaps(&atlas.regions) {
            reading.lint(|| overlap(earlier, later));
        }
    }
}

/// Its name and size.
fn described(sheet: &Image) -> String {
    let [w, h] = sheet.size().unwrap_or_default().map(|side| side as u32);
    format!("{} ({w}×{h})", quoted(path::name(sheet.path())))
}

fn past_edge(region: &Region, clamped: Rect, sheet: &Image) -> Diagnostic {
    let (rect, [w, h]) = (region.rect, sheet.size().unwrap_or_default());
    let past = [-rect.x, -rect.y, rect.right() - w, rect.bottom() - h];
    let edges = past.into_iter().zip(["left", "top", "right", "bottom"]);
    let (past, edge) = edges.fold((0.0, ""), |a, b| if b.0 > a.0 { b } else { a });
    let lost = 100.0 * (1.0 - clamped.w * clamped.h / (rect.w * rect.h));
    let share = if lost < 1.0 { "under 1".into() } else { lost.round().min(99.0).to_string() };
    let message = format!(
        "{} goes {} px past the {edge} edge of {}, so the game cuts off {share}% of the frame",
        quoted(&region.name),
        past.ceil() as u32,
        described(sheet)
    );
    let is_unseen = lost < if past <= SLACK { 5.0 } else { 2.0 };
    let problem = if is_unseen { Diagnostic::note } else { Diagnostic::warning };
    problem(codes::ATLAS_PAST_EDGE, region.span.clone(), message).help(STALE).fold_by("")
}

/// Whether art of this size stays in the region's box. Without a box, anything does.
fn fits_box(region: &Region, art: [f64; 2]) -> bool {
    region.trim.is_none_or(|trim| {
        (0..2).all(|axis| trim.offset[axis].max(0.0) + art[axis] <= trim.size[axis] + SLACK)
    })
}

/// Whether most rotated frames fit their box and the sheet only with width and height swapped.
/// A packer writes all of them the same way, so one frame edited by hand does not decide it.
fn has_upright_sizes(atlas: &Atlas) -> bool {
    let [right, bottom] = atlas.sheet.size().unwrap_or([f64::INFINITY; 2]);
    let vote = |region: &Region| {
        let Rect { x, y, w, h } = region.rect;
        let fits = |w: f64, h: f64| {
            fits_box(region, [h, w]) && x + w <= right + SLACK && y + h <= bottom + SLACK
        };
        i64::from(fits(h, w)) - i64::from(fits(w, h))
    };
    let turned = atlas.regions.iter().filter(|it| it.turn != Turn::None && it.rect.has_area());
    turned.map(vote).sum::<i64>() > 0
}

fn upright_size(region: &Region) -> Diagnostic {
    let message = format!(
        "{} is rotated, but its width and height are the wrong way round, so HaxeFlixel cuts out \
         the wrong part of the image",
        quoted(&region.name)
    );
    Diagnostic::warning(codes::ATLAS_ROTATED_SIZE, region.span.clone(), message)
        .help(
            "Free Texture Packer's XML gives a rotated frame its upright size; pack without \
             rotation, or export for Starling",
        )
        .fold_by("")
}

/// Art that is too big for its box. Adobe Animate often overfills one by a little.
fn against_box(region: &Region) -> Option<Diagnostic> {
    let ([box_w, box_h], [w, h]) = (region.trim?.size, region.upright());
    if box_w <= 0.0 || box_h <= 0.0 || (w <= box_w + SLACK && h <= box_h + SLACK) {
        return None;
    }
    let (name, span) = (|| quoted(&region.name), region.span.clone());
    let is_far_over = |times: f64| w > times * box_w || h > times * box_h;
    if region.turn == Turn::None && is_far_over(1.1) && fits_box(region, [h, w]) {
        let message = format!(
            "{} is {w}×{h} and fits its {box_w}×{box_h} box only when turned, but it is not \
             marked as rotated, so the game draws it on its side",
            name()
        );
        let help = "if it lies on its side in the image, mark it as rotated; in Sparrow, add \
                    rotated=\"true\"";
        return Some(
            Diagnostic::warning(codes::ATLAS_NOT_ROTATED, span, message).help(help).fold_by(""),
        );
    }
    is_far_over(2.0).then(|| {
        let message = format!(
            "{} is {w}×{h}, much larger than its {box_w}×{box_h} box, so the game centres and \
             flips it around the wrong point",
            name()
        );
        let help = "make the box the size that the frame had before it was trimmed; in Sparrow, \
                    the box is frameWidth and frameHeight";
        Diagnostic::note(codes::ATLAS_SMALL_BOX, span, message).help(help).fold_by("")
    })
}

/// Pairs that share part of the image, each in the file's order. One rectangle wholly inside
/// another is a way to reuse art, and is left out.
fn overlaps(regions: &[Region]) -> Vec<(&Region, &Region)> {
    // Left, top, right and bottom, each moved in by half the slack.
    let edges = |rect: Rect| {
        let inset = SLACK / 2.0;
        [rect.x + inset, rect.y + inset, rect.right() - inset, rect.bottom() - inset]
            .map(|edge| edge as i64)
    };
    let mut sorted = Vec::from_iter(regions.iter().map(|region| edges(region.rect)).zip(0..));
    sorted.retain(|([left, top, right, bottom], _)| left < right && top < bottom);
    // A held pose repeats one rectangle, so most repeats go before the sort.
    sorted.dedup_by_key(|(edges, _)| *edges);
    sorted.order();
    sorted.dedup_by_key(|(edges, _)| *edges);
    // A line sweeps to the right. The rectangles that it crosses are kept by their tops, and
    // never overlap each other, so only the nearest needs testing.
    let mut crossed: BTreeMap<i64, ([i64; 4], usize)> = BTreeMap::new();
    let holds =
        |a: [i64; 4], b: [i64; 4]| a[0] <= b[0] && a[1] <= b[1] && a[2] >= b[2] && a[3] >= b[3];
    let mut pairs = Vec::new();
    for (own @ [left, top, _, bottom], index) in sorted {
        let nearest = loop {
            match crossed.range(..bottom).next_back() {
                Some((&key, (other, _))) if other[2] <= left => drop(crossed.remove(&key)),
                nearest => break nearest.map(|(_, &it)| it).filter(|(other, _)| other[3] > top),
            }
        };
        match nearest {
            None => drop(crossed.insert(top, (own, index))),
            Some((other, _)) if holds(own, other) || holds(other, own) => {}
            Some((_, other)) => pairs.push((index.min(other), index.max(other))),
        }
    }
    pairs.order_by_key(|&(_, later)| later);
    pairs.into_iter().map(|(earlier, later)| (&regions[earlier], &regions[later])).collect()
}

fn overlap(earlier: &Region, later: &Region) -> Diagnostic {
    let (a, b) = (earlier.rect, later.rect);
    let message = format!(
        "{} and {} share {}×{} px of the image, so one may show a piece of the other",
        quoted(&earlier.name),
        quoted(&later.name),
        a.right().min(b.right()) - a.x.max(b.x),
        a.bottom().min(b.bottom()) - a.y.max(b.y)
    );
    Diagnostic::note(codes::ATLAS_OVERLAP, later.span.clone(), message)
        .help("if you see extra pixels at an edge, correct the position and size, or pack it again")
        .fold_by("")
}
