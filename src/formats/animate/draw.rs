//! What a symbol draws on one frame.

use super::effects::Effects;
use super::library::{Element, Keyframe, Layer, Library, Mode, Role, Shows};
use crate::model::{Art, Blend, Matrix, Node, Paint, Rect};

/// What the symbols around some art do to it.
#[derive(Clone, Copy)]
struct Outer {
    matrix: Matrix,
    paint: Paint,
    /// It is being flattened, which drops blend modes.
    is_grouped: bool,
}

/// Art at the top of a group.
const GROUPED: Outer = Outer { matrix: Matrix::IDENTITY, paint: Paint::PLAIN, is_grouped: true };

impl Library {
    /// Adds the nodes of one frame of a symbol, back to front.
    pub(super) fn draw(&self, id: usize, frame: usize, matrix: Matrix, out: &mut Vec<Node>) {
        self.draw_symbol(id, frame, Outer { matrix, paint: Paint::PLAIN, is_grouped: false }, out);
    }

    /// What some frames of a symbol cover, measured from its registration point.
    pub(super) fn bounds(&self, id: usize, frames: impl Iterator<Item = usize>) -> Rect {
        let (mut all, mut nodes) = (None, Vec::new());
        for frame in frames {
            self.draw(id, frame, Matrix::IDENTITY, &mut nodes);
            all = nodes.drain(..).map(|node| node.bounds()).chain(all).reduce(Rect::union);
        }
        all.unwrap_or_default()
    }

    fn draw_symbol(&self, id: usize, frame: usize, outer: Outer, out: &mut Vec<Node>) {
        let layers = &self.symbols[id].layers;
        for layer in layers.iter().filter(|layer| layer.role != Role::Mask) {
            let Some(key) = layer.keyframe(frame) else { continue };
            let Some(mut outer) = self.painted(outer, key.effects.as_deref()) else { continue };
            let mask = match layer.role {
                Role::Masked(by) => self.mask(&layers[by], key, frame),
                _ => None,
            };
            let filters = key.effects.as_ref().map(|it| &it.filters).filter(|it| !it.is_empty());
            if mask.is_none() && filters.is_none() {
                self.draw_keyframe(key, frame, outer, out);
                continue;
            }
            // A lone movie clip lends its blend mode to the masked picture.
            if let ([Element { effects: Some(own), .. }], false) =
                (&key.elements[..], outer.is_grouped)
                && own.paint.blend != Blend::Normal
            {
                outer.paint.blend = own.paint.blend;
            }
            let mut nodes = Vec::new();
            self.draw_keyframe(key, frame, GROUPED, &mut nodes);
            let group = Art::group(nodes, mask, filters.cloned().unwrap_or_default());
            out.extend(group.map(|art| Node { art, matrix: outer.matrix, paint: outer.paint }));
        }
    }

    /// What a mask layer shows while it masks `masked`, unless it is empty and so masks nothing.
    fn mask(&self, layer: &Layer, masked: &Keyframe, frame: usize) -> Option<Vec<Node>> {
        let is_still = |element: &Element| match element.shows {
            Shows::Symbol(it) => it.mode == Mode::Still || self.symbols[it.id].length == 1,
            Shows::Piece(_) => true,
        };
        let at = |frame: usize| {
            let (key, mut nodes) = (layer.keyframe(frame)?, Vec::new());
            self.draw_keyframe(key, frame, GROUPED, &mut nodes);
            (!nodes.is_empty() || self.keyframe_box(key, frame).has_area()).then_some(nodes)
        };
        // flixel-animate flattens still art only once, so its mask stands still too.
        let is_frozen = !self.rules.is_psych() && masked.elements.iter().all(is_still);
        at(if is_frozen { masked.frames.start } else { frame })
    }

    fn draw_keyframe(&self, key: &Keyframe, frame: usize, outer: Outer, out: &mut Vec<Node>) {
        for element in &key.elements {
            let Some(outer) = self.painted(outer, element.effects.as_deref()) else { continue };
            let elapsed = frame - key.frames.start;
            let Some(effects) = element.effects.as_ref().filter(|it| !it.filters.is_empty()) else {
                self.draw_element(element, elapsed, outer, out);
                continue;
            };
            // The element's own matrix goes inside, so filters are sized in its parent's pixels.
            let mut nodes = Vec::new();
            self.draw_element(element, elapsed, GROUPED, &mut nodes);
            let group = Art::group(nodes, None, effects.filters.clone());
            out.extend(group.map(|art| Node { art, matrix: outer.matrix, paint: outer.paint }));
        }
    }

    fn draw_element(&self, element: &Element, elapsed: usize, outer: Outer, out: &mut Vec<Node>) {
        let matrix = element.matrix.then(outer.matrix);
        match element.shows {
            // Nested scales can multiply past any use.
            _ if matrix.0.iter().any(|number| number.abs() > 1e12) => {}
            Shows::Piece(piece) => out.extend(self.pieces[piece].as_ref().map(|quad| Node {
                matrix: quad.matrix.then(matrix),
                paint: outer.paint,
                ..quad.into()
            })),
            Shows::Symbol(instance) => {
                let frame = instance.frame(elapsed, self.symbols[instance.id].length);
                self.draw_symbol(instance.id, frame, Outer { matrix, ..outer }, out);
            }
        }
    }

    /// `outer` with the paint of something inside it, unless that leaves nothing to see.
    fn painted(&self, outer: Outer, effects: Option<&Effects>) -> Option<Outer> {
        let Some(&Effects { paint: inner, .. }) = effects else { return Some(outer) };
        let mut paint = inner.then(outer.paint);
        // flixel-animate joins colours the wrong way round: the outer one applies first.
        if !self.rules.is_psych() {
            paint.offset = outer.paint.then(inner).offset;
        }
        if outer.is_grouped {
            paint.blend = Blend::Normal;
        }
        let is_sane = paint.multiply.iter().chain(&paint.offset).all(|number| number.is_finite());
        (paint.multiply[3] > 0.0 && is_sane).then_some(Outer { paint, ..outer })
    }
}
