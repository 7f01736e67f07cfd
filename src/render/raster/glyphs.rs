//! Draws characters in the font of text sprites.

use super::{Area, Pixel, Pixmap, Plane, shapes};
use crate::model::Rect;
use ab_glyph::{Font, FontVec, OutlinedGlyph};
use std::sync::LazyLock;

/// The Latin part of Anonymous Pro Bold, under the licence beside it. It is built in so that
/// every front end writes the same pixels, whatever fonts its machine has.
static FONT: LazyLock<Option<FontVec>> = LazyLock::new(|| {
    let packed = include_bytes!("font/anonymous-pro-latin-700-normal.woff");
    FontVec::try_from_vec(wuff::decompress_woff1(packed).ok()?).ok()
});

/// Whether the font has the character. Any other is drawn as a question mark.
pub fn has_glyph(character: char) -> bool {
    FONT.as_ref().is_some_and(|font| font.glyph_id(character).0 != 0)
}

/// The pixels that a character touches.
pub fn area(character: char, at: [f64; 2], size: f64) -> Area {
    outline(character, at, size).map_or_else(Area::default, |(_, area)| area)
}

pub fn draw(target: &mut Pixmap, character: char, at: [f64; 2], size: f64, colour: Pixel) {
    let Some((outline, area)) = outline(character, at, size) else { return };
    if area.within(target.area).is_empty() {
        return;
    }
    let mut mask = Plane::<u8>::new(area);
    outline.draw(|x, y, covered| {
        if let Some(value) = mask.values.get_mut(y as usize * area.w as usize + x as usize) {
            *value = (covered * 255.0 + 0.5) as u8;
        }
    });
    shapes::stamp(target, &mask, colour);
}

fn outline(character: char, [x, y]: [f64; 2], size: f64) -> Option<(OutlinedGlyph, Area)> {
    let font = FONT.as_ref()?;
    // The library's scale is the height of a line, and `size` that of the em.
    let scale = size as f32 * font.height_unscaled() / font.units_per_em()?;
    let id = font.glyph_id(if has_glyph(character) { character } else { '?' });
    // A canvas keeps the baseline on a whole pixel.
    let outline =
        font.outline_glyph(id.with_scale_and_position(scale, ((x - x.floor()) as f32, 0.0)))?;
    let bounds = outline.px_bounds();
    let [left, top, w, h] =
        [bounds.min.x, bounds.min.y, bounds.width(), bounds.height()].map(f64::from);
    Some((outline, Area::covering(Rect::new(x.floor() + left, y.round() + top, w, h))))
}
