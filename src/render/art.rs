//! Turns one frame into commands.

use super::command::snapped;
#[cfg(feature = "all-formats")]
use super::effects;
use super::overlay::Pen;
use super::{Command, Palette, cells};
use crate::model::{Content, Frame, Matrix, Paint, Quad};

/// Adds the commands that draw a frame. `matrix` takes its box to the target, and `paint` is
/// applied to each of its pieces. Text takes only the paint's opacity.
pub fn draw_frame(frame: &Frame, matrix: Matrix, palette: &Palette, paint: Paint, pen: &mut Pen) {
    let opacity = paint.multiply[3];
    let quads = match &frame.content {
        Content::Grid(grid) => return cells::draw(grid, matrix, opacity, pen.list),
        Content::Quads(quads) => &quads[..],
        #[cfg(feature = "all-formats")]
        Content::Tree(tree) if tree.quads().iter().all(|quad| quad.image.is_drawable()) => {
            return effects::list(tree.nodes(), matrix, palette, paint, pen.list);
        }
        // Without an image, the pieces are shown plain, to tell which of them are missing.
        #[cfg(feature = "all-formats")]
        Content::Tree(tree) => tree.seen_quads(),
    };
    for quad in quads.iter().filter(|quad| quad.rect.has_area()) {
        if !quad.image.is_drawable() {
            pen.placeholder(snapped(quad.bounds(), matrix));
            continue;
        }
        #[cfg(feature = "all-formats")]
        if !paint.is_fade() {
            effects::list(&[quad.into()], matrix, palette, paint, pen.list);
            continue;
        }
        let (matrix, opacity) = (quad.matrix.then(matrix), quad.opacity * opacity);
        let quad = Quad { matrix, opacity, ..quad.clone() };
        pen.list.push(Command::Image { quad, palette: palette.clone() });
    }
}
