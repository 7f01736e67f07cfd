//! Drawing only some of a list: the parts of a canvas that changed, or one pixel to look at.

use super::effects::ROOM;
use super::{BAKED, Canvas, Pixels, set_quality};
use crate::model::{Matrix, Rect, limits};
use crate::render::pixels::{Area, alpha};
use crate::render::{Command, backend};
use web_sys::CanvasRenderingContext2d;

/// Draws `list`, which starts out smooth and covers what is behind it, within each of `areas`.
pub fn redraw(
    context: &CanvasRenderingContext2d,
    areas: &[Rect],
    list: &[Command],
    pixels: Pixels,
) {
    for &area in areas {
        context.save();
        let mut canvas = Canvas::new(context, area, true, pixels);
        canvas.transform(Matrix::IDENTITY);
        context.begin_path();
        context.rect(area.x, area.y, area.w, area.h);
        context.clip();
        let is_seen = |it: &&Command| {
            it.bounds().is_none_or(|it| it.grown([1.0; 2]).intersection(area).has_area())
        };
        for command in list.iter().filter(is_seen) {
            set_quality(context, if is_much_shrunk(command) { "medium" } else { "low" });
            backend::run(&mut canvas, std::slice::from_ref(command));
        }
        context.restore();
    }
    BAKED.with(|baked| baked.end_frame(ROOM.get().min(limits::BAKED_BYTES)));
}

/// Whether art is drawn at less than half its size, where it needs averaging. That takes twice as
/// long, and the games do without it.
fn is_much_shrunk(command: &Command) -> bool {
    let [a, b, c, d, ..] = match command {
        Command::Image { quad, .. } => quad.matrix.0,
        Command::Effect(effect) => effect.node.matrix.0,
        _ => return false,
    };
    (a * d - b * c).abs() < 0.25
}

/// How opaque `list` makes the pixel at zero, from 0 to 255. `context` is left alone.
pub fn opacity(
    context: &CanvasRenderingContext2d,
    list: &[Command],
    pixels: Pixels,
) -> Option<u32> {
    let mut canvas = Canvas::new(context, Rect::default(), true, pixels);
    let drawn = canvas.capture(Area::sized(1, 1), false, &|canvas| backend::run(canvas, list))?;
    drawn.values.first().map(|&pixel| alpha(pixel))
}
