//! Joins the two steps of a character that dances left and right, since either alone jumps back.

use super::{Format, Options};
use crate::model::{Abilities, Animation, Facing, Sprite, Timing};
use crate::playback::Pace;
use crate::scene::{Instance, Scene};
use std::borrow::Cow;
use std::rc::Rc;

/// Has a dancer start on both steps in turn, for an animated file of no animation in particular.
pub fn joined(scene: Scene, options: &Options) -> Scene {
    let is_animated = matches!(options.format, Format::Gif | Format::Apng | Format::Webp);
    let is_wanted = is_animated && options.animation.is_none() && !options.all;
    let Some(Some(sprite)) = is_wanted.then(|| with_whole_dance(scene.sprite())) else {
        return scene;
    };
    let mut figure = scene.lead().figure.clone();
    figure.body.sprite = Rc::new(sprite);
    Scene::new(Instance::new(figure, Pace::default()))
}

fn with_whole_dance(sprite: &Sprite) -> Option<Sprite> {
    let steps = &sprite.abilities.routine.as_ref()?.dances;
    let [first, second] = <[usize; 2]>::try_from(&steps[..]).ok()?;
    let order = if sprite.start == second { [second, first] } else { [first, second] };
    let (mut frames, mut durations) = (Vec::new(), Vec::new());
    for step in order.map(|index| &sprite.animations[index]) {
        for (at, frame) in step.frames(Facing::SOUTH).map(Cow::into_owned).enumerate() {
            durations.push(step.timing.duration(at)?);
            frames.push(frame);
        }
    }
    let timing = Timing { durations, ..Timing::looping(sprite.animations[first].timing.fps) };
    let others = sprite.animations.iter().enumerate().filter(|(at, _)| !steps.contains(at));
    let dance = Animation::new("dance".into(), timing, frames);
    Some(Sprite {
        path: sprite.path.clone(),
        format: sprite.format,
        animations: [dance].into_iter().chain(others.map(|(_, it)| it.clone())).collect(),
        abilities: Abilities { smooth: sprite.abilities.smooth, ..Abilities::default() },
        diagnostics: sprite.diagnostics.clone(),
        images: sprite.images.clone(),
        ..Sprite::default()
    })
}
