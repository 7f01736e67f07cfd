//! Whether two readings of a sprite play alike.

use crate::model::stage::{ItemKind, PropArt, Sites, Stage};
use crate::model::{Animation, Content, Facing, Frame, Quad, Sprite, Timing};

/// Whether the game would do just the same with both. Unless `is_exact`, the rate of a picture
/// that never changes does not count.
pub fn play(a: &Sprite, b: &Sprite, is_exact: bool) -> bool {
    let facings: &[Facing] = if a.abilities.facings { &Facing::ALL } else { &[Facing::SOUTH] };
    let same_animation = |(a, b): (&Animation, &Animation)| {
        let is_still =
            |it: &Animation| it.count() == 1 && it.timing == Timing::looping(it.timing.fps);
        let same_frames =
            |&facing| a.frames(facing).zip(b.frames(facing)).all(|(a, b)| frame(&a, &b));
        (&a.name, a.count(), a.hitbox, &a.family) == (&b.name, b.count(), b.hitbox, &b.family)
            && (a.timing == b.timing || (!is_exact && is_still(a) && is_still(b)))
            && facings.iter().all(same_frames)
    };
    let (own, other) = (&a.abilities, &b.abilities);
    // A character's facts hold what the game uses and this does not draw, such as its camera.
    let same_character =
        own.routine == other.routine && (own.routine.is_none() || a.facts == b.facts);
    (a.start, a.animations.len(), own.smooth) == (b.start, b.animations.len(), other.smooth)
        && same_character
        && stage(a) == stage(b)
        && a.animations.iter().zip(&b.animations).all(same_animation)
}

/// What a stage shows, without the places in the text that a fix shifts.
fn stage(sprite: &Sprite) -> Option<Stage> {
    let mut stage = Stage { zoom_site: None, ..sprite.stage.as_ref()?.stage.clone() };
    for item in &mut stage.items {
        item.sites = Sites::default();
        if let ItemKind::Prop(prop) = &mut item.kind {
            prop.animations.iter_mut().for_each(|animation| animation.site = None);
            // A name's letter case is corrected for the systems that mind it.
            if let PropArt::Image(name) | PropArt::Sheet(name, _) | PropArt::Grid(name, _) =
                &mut prop.art
            {
                name.make_ascii_lowercase();
            }
        }
    }
    Some(stage)
}

fn frame(a: &Frame, b: &Frame) -> bool {
    // A missing image gets a new handle in every reading.
    let same_quad = |(a, b): (&Quad, &Quad)| {
        a.image.path() == b.image.path() && *a == Quad { image: a.image.clone(), ..b.clone() }
    };
    (a.size, a.origin) == (b.size, b.origin)
        && match (&a.content, &b.content) {
            (Content::Quads(a), Content::Quads(b)) => {
                a.len() == b.len() && a.iter().zip(b).all(same_quad)
            }
            (Content::Grid(a), Content::Grid(b)) => a == b,
            _ => false,
        }
}
