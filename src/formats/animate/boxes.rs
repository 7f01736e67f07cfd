//! The box that flixel-animate measures for a symbol, by which V-Slice and Codename place it.
//!
//! It is not the bounds of the art: each nested symbol's box is turned as a whole, invisible
//! instances count, and filters add margins of their own.

use super::library::{Element, Keyframe, Library, Role, Shows};
use crate::model::Rect;

impl Library {
    /// The box of a symbol's whole timeline.
    pub(super) fn timeline_box(&self, id: usize) -> Rect {
        let symbol = &self.symbols[id];
        *symbol.game_box.get_or_init(|| joined((0..symbol.length).map(|at| self.frame_box(id, at))))
    }

    fn frame_box(&self, id: usize, frame: usize) -> Rect {
        let layers = &self.symbols[id].layers;
        let layer_box = |at: usize| Some(self.keyframe_box(layers[at].keyframe(frame)?, frame));
        joined(layers.iter().enumerate().filter_map(|(at, layer)| match layer.role {
            Role::Mask => None,
            Role::Art => layer_box(at),
            Role::Masked(by) => {
                let (own, mask) = (layer_box(at)?, layer_box(by).filter(|mask| mask.has_area()));
                Some(mask.map_or(own, |mask| own.intersection(mask)))
            }
        }))
    }

    /// Even an empty symbol counts here, as the point where it stands.
    pub(super) fn keyframe_box(&self, key: &Keyframe, frame: usize) -> Rect {
        let boxes = key.elements.iter().map(|it| self.element_box(it, frame - key.frames.start));
        boxes.reduce(Rect::union).unwrap_or_default()
    }

    fn element_box(&self, element: &Element, elapsed: usize) -> Rect {
        let inner = match element.shows {
            Shows::Piece(piece) => {
                self.pieces[piece].as_ref().map(|it| it.bounds()).unwrap_or_default()
            }
            Shows::Symbol(it) => {
                self.frame_box(it.id, it.frame(elapsed, self.symbols[it.id].length))
            }
        };
        let Rect { x, y, w, h } = element.matrix.bounds(inner);
        let [left, top, right, bottom] = element.effects.as_ref().map_or([0.0; 4], |it| it.margins);
        let own = Rect::new(x - left, y - top, w + left + right, h + top + bottom);
        // Nested scales can multiply past any use.
        if own.to_array().iter().all(|number| number.abs() < 1e15) { own } else { Rect::default() }
    }
}

fn joined(boxes: impl Iterator<Item = Rect>) -> Rect {
    boxes.filter(|rect| rect.has_area()).reduce(Rect::union).unwrap_or_default()
}
