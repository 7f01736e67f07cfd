//! Makes the picture of a group, or of a piece in other colours.

use super::{blur, colour, shade};
use crate::model::{Art, Filter, Group, Matrix, Node, Paint, Rect, limits};
use crate::render::backend::Backend;
use crate::render::pixels::{Area, Pixel, Pixmap, alpha, faded};
use crate::render::{Command, Palette};
use std::rc::Rc;

/// Blurred art is shrunk first, as far as leaves the blur this many pixels wide.
const SHRUNK_BLUR: f64 = 6.0;

/// Everything that decides a baked picture.
#[derive(PartialEq)]
pub struct Recipe {
    pub art: Art,
    /// The colour transform, which is applied last.
    pub colour: Paint,
    pub palette: Palette,
    pub detail: f64,
}

pub struct Baked<P> {
    pub picture: P,
    /// Takes the picture's pixels to the art's coordinates.
    pub matrix: Matrix,
    /// It has fewer pixels than the art, and must be smoothed to hide that.
    pub is_reduced: bool,
}

/// The picture for a recipe, from the back end's cache if it is there.
pub fn baked<B: Backend>(backend: &mut B, recipe: Recipe) -> Option<Rc<Baked<B::Picture>>> {
    if let Some(known) = backend.cache().get(&recipe) {
        return Some(known);
    }
    let scale = scale(&recipe.art) * recipe.detail;
    let (mut pixels, scale) = match &recipe.art {
        Art::Solid => (Pixmap { area: Area::sized(1, 1), values: vec![Pixel::MAX] }, [1.0; 2]),
        Art::Piece(quad) => {
            (flatten(backend, &[quad.into()], recipe.art.bounds(), scale, &recipe)?, [scale; 2])
        }
        Art::Group(group) => bake_group(backend, group, scale, &recipe)?,
    };
    if recipe.colour != Paint::PLAIN {
        colour::transform(&mut pixels, recipe.colour);
    }
    let area = pixels.area;
    pixels.area = Area::sized(area.w, area.h);
    let matrix = Matrix::translate(area.x as f64, area.y as f64)
        .then(Matrix::scale(1.0 / scale[0], 1.0 / scale[1]));
    let baked = Baked { picture: backend.store(pixels)?, matrix, is_reduced: scale != [1.0; 2] };
    Some(backend.cache().insert(recipe, baked, area.bytes()))
}

/// How many pixels baking some art goes over, at full detail.
pub fn work(art: &Art, paint: Paint) -> f64 {
    let pixels = || art.bounds().w * art.bounds().h * scale(art).powi(2);
    match art {
        Art::Group(group) => {
            let passes: u32 = group.filters.iter().map(Filter::passes).sum();
            let members: f64 = group.members().map(|node| work(&node.art, node.paint)).sum();
            pixels() * f64::from(1 + passes) + members
        }
        Art::Piece(_) if paint.recolours() => pixels(),
        _ => 0.0,
    }
}

/// The largest scale, up to 1, at which the art's picture is within the limits.
fn scale(art: &Art) -> f64 {
    let Rect { w, h, .. } = art.bounds();
    let most = if let Art::Group(_) = art { limits::GROUP_PIXELS } else { limits::TINTED_PIXELS };
    (most / (w * h)).sqrt().min(limits::BAKED_SIDE / w.max(h)).min(1.0)
}

/// Gives the pixels, and how many of them there are to one of the group's, across and down.
fn bake_group(
    backend: &mut impl Backend,
    group: &Group,
    scale: f64,
    recipe: &Recipe,
) -> Option<(Pixmap, [f64; 2])> {
    let mut pixels = flatten(backend, &group.nodes, group.content, scale, recipe)?;
    if let Some(mask) = &group.mask {
        let mask = flatten(backend, mask, group.content, scale, recipe)?;
        for (pixel, &mask) in pixels.values.iter_mut().zip(&mask.values) {
            *pixel = faded(*pixel, alpha(mask) as f32 / 255.0);
        }
    }
    let mut scale = [scale; 2];
    for filter in group.filters.iter() {
        if let Filter::Blur(blur) = filter {
            let by = [0, 1].map(|at| (blur.size[at] * scale[at] / SHRUNK_BLUR).floor().max(1.0));
            pixels = blur::shrunk(pixels, by.map(|by| by as i64));
            scale = [0, 1].map(|at| scale[at] / by[at]);
        }
        let bounds = Matrix::scale(scale[0], scale[1]).bounds(group.bounds);
        pixels = padded(pixels, Area::covering(bounds), filter);
        match filter {
            Filter::Blur(blur) => blur::blur_pixels(&mut pixels, *blur, scale),
            Filter::Colours(rows) => colour::mix(&mut pixels, rows),
            Filter::Shade(own) => shade::paint(&mut pixels, own, scale),
        }
    }
    Some((pixels, scale))
}

/// The pixels with clear ones around them to fill `area`, if the filter spreads.
fn padded(pixels: Pixmap, area: Area, filter: &Filter) -> Pixmap {
    let area = area.union(pixels.area);
    if area == pixels.area || matches!(filter, Filter::Colours(_)) {
        return pixels;
    }
    let mut padded = Pixmap::new(area);
    padded.paste(&pixels, pixels.area.x, pixels.area.y);
    padded
}

/// The pixels of `nodes` that lie in `rect`, once both are scaled.
fn flatten(
    backend: &mut impl Backend,
    nodes: &[Node],
    rect: Rect,
    scale: f64,
    recipe: &Recipe,
) -> Option<Pixmap> {
    let area = Area::covering(Matrix::scale(scale, scale).bounds(rect)).or_pixel();
    let matrix = Matrix([scale, 0.0, 0.0, scale, -area.x as f64, -area.y as f64]);
    let command = |node| super::command(node, matrix, Paint::PLAIN, &recipe.palette, recipe.detail);
    let list: Vec<Command> = nodes.iter().map(command).collect();
    let pixels = backend.flatten(Area::sized(area.w, area.h), &list)?;
    Some(Pixmap { area, ..pixels })
}
