//! Colour transforms, masks, filters and blend modes, for every back end.
//!
//! A group, or a piece whose colours change, is *baked*: flattened by the back end, worked on
//! here, and cached. As in the games, it is baked in its own coordinates and then drawn like an
//! image, so that moving or zooming it bakes nothing again. tiny-skia is not used, as it has no
//! filters, and both back ends can already flatten.

mod bake;
mod blur;
mod cache;
mod colour;
mod shade;

pub use cache::Cache;

use super::backend::Backend;
use super::{Command, Palette};
use crate::model::{Art, Blend, Matrix, Node, Paint, Quad, limits};

/// Art that a plain quad cannot stand for.
#[derive(Clone, Debug, PartialEq)]
pub struct Effect {
    /// Its matrix leads to the target.
    pub node: Node,
    /// Colours to replace first.
    pub palette: Palette,
    /// The scale at which it is baked: 1, or less if its frame is past the limit of work.
    detail: f64,
}

/// Adds the commands for the nodes of one frame.
pub fn list(
    nodes: &[Node],
    matrix: Matrix,
    palette: &Palette,
    paint: Paint,
    out: &mut Vec<Command>,
) {
    let work: f64 = nodes.iter().map(|node| bake::work(&node.art, node.paint.then(paint))).sum();
    // Halving leaves frames of much the same weight with the same pictures.
    let mut detail = 1.0;
    while work * detail * detail > limits::FRAME_BAKING {
        detail /= 2.0;
    }
    out.extend(nodes.iter().map(|node| command(node, matrix, paint, palette, detail)));
}

fn command(node: &Node, matrix: Matrix, paint: Paint, palette: &Palette, detail: f64) -> Command {
    let (matrix, paint, palette) =
        (node.matrix.then(matrix), node.paint.then(paint), palette.clone());
    match &node.art {
        Art::Piece(quad) if paint.is_fade() => Command::Image {
            quad: Quad { matrix, opacity: paint.opacity(), ..quad.clone() },
            palette,
        },
        art => {
            let node = Node { art: art.clone(), matrix, paint };
            Command::Effect(Box::new(Effect { node, palette, detail }))
        }
    }
}

/// Draws an effect, baking it unless that was done before.
pub fn draw(backend: &mut impl Backend, effect: &Effect) {
    let Node { art, matrix, paint } = &effect.node;
    let (colour, opacity) = paint.split();
    backend.set_blend(paint.blend);
    match art {
        Art::Piece(quad) if colour == Paint::PLAIN => {
            backend.image(&Quad { matrix: *matrix, opacity, ..quad.clone() }, &effect.palette);
        }
        _ => {
            let (palette, detail) = (effect.palette.clone(), effect.detail);
            let recipe = bake::Recipe { art: art.clone(), colour, palette, detail };
            if let Some(baked) = bake::baked(backend, recipe) {
                backend.picture(
                    &baked.picture,
                    baked.matrix.then(*matrix),
                    opacity,
                    baked.is_reduced,
                );
            }
        }
    }
    backend.set_blend(Blend::Normal);
}
