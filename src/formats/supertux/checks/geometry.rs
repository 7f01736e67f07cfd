//! Hitboxes and frame sizes. Nothing here rests on an image that has not been measured.

use super::{Check, has_size, spelt, tidy};
use crate::formats::supertux::actions::State;
use crate::model::{Diagnostic, Rect, codes};

/// A hitbox this narrow or less is easily fallen through or missed.
const THIN: f64 = 2.0;

impl Check<'_, '_, '_> {
    pub fn own_geometry(&mut self) {
        let (written, State { hitbox, strip, .. }) = (self.action.written, &self.action.state);
        let stated = |at: usize| written.hitbox.as_ref()?.value.get(at).copied();
        if let Some(own) = &written.hitbox
            && [2, 3].into_iter().filter_map(stated).any(|side| side < 1.0 && side != 0.0)
        {
            let message = "the game replaces a hitbox size below 1 with the rest of the frame";
            let warning =
                Diagnostic::warning(codes::SUPERTUX_HITBOX_REPLACED, own.span.clone(), message);
            self.report(
                warning.help(
                    "sizes are in pixels: write 1 or more, or 0 to use the rest of the frame",
                ),
            );
        }
        let heights = strip.pictures.iter().filter_map(|picture| Some(picture.part?.h));
        if let Some(regions) = written.frames.filter(|field| field.key == "regions")
            && let Some(tallest) = heights.reduce(f64::max)
            && tallest != strip.extent[1]
            && stated(3).is_none_or(|height| height < 1.0)
        {
            let meant = Rect { h: tallest - hitbox.y, ..*hitbox };
            let (got, wanted) = (tidy(hitbox.h), tidy(meant.h));
            let message = format!(
                "SuperTux 0.7 gets the height of regions wrong, so it makes this hitbox {got} px \
                 tall instead of {wanted}"
            );
            let warning =
                Diagnostic::warning(codes::SUPERTUX_REGION_HITBOX, regions.head(), message);
            self.report(warning.help(format!("write {}", spelt(meant))));
        }
        let size = |index: usize| (strip.pictures[index].rect().w, strip.pictures[index].rect().h);
        if let Some(odd) =
            (1..strip.pictures.len()).find(|&at| strip.measured && size(at) != size(0))
        {
            let ((w, h), (first_w, first_h)) = (size(odd), size(0));
            let message = format!(
                "this frame is {w}×{h} but the first is {first_w}×{first_h}; the game lines them up by their top-left corners"
            );
            let note = Diagnostic::note(
                codes::SUPERTUX_FRAME_SIZES,
                strip.pictures[odd].span.clone(),
                message,
            );
            self.report(note.help("if the art jumps, give all the frames one size"));
        }
    }

    pub fn hitbox(&mut self) {
        let (written, State { hitbox, strip, .. }) = (self.action.written, &self.action.state);
        let Some(own) = &written.hitbox else { return };
        let sized = matches!(own.value[..], [_, _, w, h] if w >= 1.0 && h >= 1.0);
        let known =
            if written.derived.is_some() { has_size(self.action) } else { sized || strip.measured };
        if !known {
            return;
        }
        let (name, span, w, h) = (&self.name, own.span.clone(), tidy(hitbox.w), tidy(hitbox.h));
        let [right, bottom] = strip.extent;
        let apart =
            hitbox.x > right || hitbox.y > bottom || hitbox.right() < 0.0 || hitbox.bottom() < 0.0;
        let form = "the numbers are x, y, width and height, from the frame's top-left corner";
        if w.min(h) < 1.0 {
            let message =
                format!("the hitbox of {name} is {w}×{h} px, so nothing can collide with it");
            self.report(
                Diagnostic::warning(codes::SUPERTUX_EMPTY_HITBOX, span, message).help(form),
            );
        } else if w.min(h) <= THIN && right.min(bottom) > 4.0 * THIN && strip.measured {
            let message = format!(
                "the hitbox of {name} is only {w}×{h} px, so other objects can easily miss it"
            );
            self.report(Diagnostic::note(codes::SUPERTUX_THIN_HITBOX, span, message).help(form));
        } else if apart && strip.measured {
            let message = format!("the hitbox of {name} is completely outside its frames");
            self.report(Diagnostic::note(codes::SUPERTUX_HITBOX_OUTSIDE, span, message).help(form));
        }
    }
}
