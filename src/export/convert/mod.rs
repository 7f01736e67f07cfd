//! Rewrites a sprite in another format. Each frame is drawn, so any sprite can become any other.

mod sparrow;
mod supertux;

pub use sparrow::sparrow;
pub use supertux::supertux;

use super::clip::{Recording, View};
use super::renderer::{Failures, FrameRenderer};
use super::sources::Sources;
use super::{Error, Host, Names, Options, Outcome, TextureMemory, losses, names, words};
use crate::model::Content;
use crate::render::Command;
use crate::render::raster;
use crate::scene::Scene;
use std::collections::HashSet;

/// The animations to convert, all in one view, and a renderer to draw them in, whose group is
/// the name of the result.
fn prepare<'a, 'h, H: Host>(
    scene: &'a Scene,
    options: &Options,
    names: &mut Names,
    host: &'h mut H,
) -> Result<(Vec<Recording<'a>>, FrameRenderer<'h, H>), Error> {
    // Taken first, so that a sprite which fails does not leave its name to another.
    let name = names.claim(&stem(scene, options));
    let (sprite, mut failures, mut clips) = (scene.sprite(), Failures::default(), Vec::new());
    for index in options.animations(sprite)? {
        clips.extend(failures.spare(
            &sprite.animations[index].name,
            Recording::whole(scene, index, options).validated(options),
        )?);
    }
    let view = View::of(&clips, options);
    clips.iter_mut().for_each(|clip| clip.view = view);
    let sources = Sources::new(&clips);
    if failures.leave_nothing(&sources) {
        return Err(failures.refusal());
    }
    let total = clips.iter().map(|clip| clip.changes().len()).sum();
    let mut renderer = FrameRenderer::new(host, sources, total);
    let written = Vec::from_iter(clips.iter().map(|clip| (clip.index, clip.frames.clone())));
    renderer.outcome.failures = [failures.messages(), losses::messages(scene, &written)].concat();
    renderer.group = name;
    note_flattening(&clips, options, &mut renderer.outcome);
    Ok((clips, renderer))
}

/// Says what is lost by drawing each frame as one picture.
fn note_flattening(clips: &[Recording], options: &Options, outcome: &mut Outcome) {
    let (scene, abilities) = (clips[0].scene, &clips[0].scene.sprite().abilities);
    let (mut text, mut pieces, mut resampled) = (false, false, false);
    for (clip, frame) in
        clips.iter().flat_map(|clip| clip.frames.clone().map(move |frame| (clip, frame)))
    {
        let own = clip.animation().frame(frame, scene.lead().figure.facing);
        text |= own.as_ref().is_some_and(|own| matches!(own.content, Content::Grid(_)));
        pieces |= own.is_some_and(|own| own.quads().len() > 1);
        let is_resampled = |command: &Command| matches!(command, Command::Image { quad, .. } if !raster::is_exact(quad));
        resampled = resampled || (!text && clip.list(frame).iter().any(is_resampled));
    }
    let facing = format!(
        "Only facing {} is written. Choose all facings to get a sprite for each.",
        scene.lead().figure.facing.digit()
    );
    let notes = [
        (text, "The text is drawn as pictures, and can no longer be edited as text."),
        (pieces, "The pieces of each frame are drawn into one picture."),
        (resampled && !pieces, "The art is stored at the size and angle at which it is drawn."),
        (abilities.facings && !options.all_facings, &facing),
        (
            !scene.lead().figure.layers.is_empty(),
            "The layers are drawn into the frames, and cannot be taken off.",
        ),
        (
            !abilities.regions.is_empty(),
            "The colours are fixed: the regions that could be recoloured are not kept.",
        ),
        (
            abilities.smooth == Some(false),
            "Nothing says that the art is not to be smoothed. Set that in the game.",
        ),
    ];
    notes.into_iter().filter(|(applies, _)| *applies).for_each(|(_, note)| outcome.note(note));
}

/// What to call the definition and its images.
fn stem(scene: &Scene, options: &Options) -> String {
    options.name.clone().unwrap_or_else(|| names::of_sprite(&scene.sprite().path))
}

/// An animation's name, marked if an earlier one has it too.
fn distinct(name: &str, taken: &mut HashSet<String>) -> String {
    let mut name = name.to_owned();
    while !taken.insert(name.clone()) {
        name = format!("{name} #{} ", taken.len());
    }
    name
}

/// A name with each character that a definition cannot hold spelt out, as `_x001B_`.
fn storable(
    name: &str,
    format: &str,
    is_allowed: fn(char) -> bool,
    outcome: &mut Outcome,
) -> String {
    if name.chars().all(is_allowed) {
        return name.to_owned();
    }
    outcome.note(format!(
        "{format} files cannot store control characters in names, so they are written as codes such as _x001B_."
    ));
    let spelt = |c| if is_allowed(c) { c.to_string() } else { format!("_x{:04X}_", u32::from(c)) };
    name.chars().map(spelt).collect()
}

/// Frames that were left out are no saving, so then the sizes are not compared.
fn memory(before: f64, after: f64, outcome: &Outcome) -> TextureMemory {
    let [was, is, change] = [before, after, (before - after).abs()].map(words::bytes);
    let share = words::number((before - after).abs() / before * 100.0, 0);
    let summary = match after - before {
        _ if before == 0.0 || !outcome.failures.is_empty() => format!("Texture memory: {is}."),
        ..0.0 => format!("Texture memory: {is}, down from {was}. That saves {change} ({share}%)."),
        0.0 => format!("Texture memory: {is}, as before."),
        _ => format!("Texture memory: {is}, up from {was}. That is {change} ({share}%) more."),
    };
    TextureMemory { before, after, summary }
}
