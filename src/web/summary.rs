//! What the front ends show of a sprite, without the bulk of its frames.

use crate::files::Files;
use crate::formats;
use crate::inspect::{self, DiagnosticData};
use crate::model::{Animation, Facing, Location, Sprite};
use crate::playback::Schedule;
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

/// The element's builds leave out what only the page shows.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Summary {
    path: Rc<str>,
    format: &'static str,
    /// The format's name for people.
    #[cfg_attr(not(feature = "editor"), serde(skip))]
    title: &'static str,
    start: usize,
    /// The animation that the page opens on.
    #[cfg(feature = "editor")]
    opening: usize,
    animations: Vec<AnimationSummary>,
    diagnostics: Vec<DiagnosticData>,
    /// The paths at which images and atlases were looked for in vain.
    missing: Vec<Rc<str>>,
    /// Files with the names of missing ones.
    #[cfg(feature = "editor")]
    offers: Vec<crate::model::Offer>,
    /// The text files read for it, its definition first.
    texts: Vec<Rc<str>>,
    /// For a character, the atlases that it draws from.
    atlases: Vec<Rc<str>>,
    #[cfg_attr(not(feature = "editor"), serde(skip))]
    facts: Vec<(&'static str, String)>,
    /// Whether it is drawn with the cell font.
    is_text: bool,
    facings: bool,
    stands: bool,
    wears_layers: bool,
    #[cfg_attr(not(feature = "editor"), serde(skip))]
    layer_rank: Option<u8>,
    #[cfg_attr(not(feature = "editor"), serde(skip))]
    regions: Vec<String>,
    #[cfg_attr(not(feature = "editor"), serde(skip))]
    rotations: Vec<String>,
    fallback: Option<usize>,
    #[cfg_attr(not(feature = "editor"), serde(skip))]
    takes_requests: bool,
    #[cfg_attr(not(feature = "editor"), serde(skip))]
    takes_grid: bool,
    /// For a character, which lanes have a sing pose: left, down, up and right.
    sings: Option<[bool; 4]>,
    /// For a character, the slot that it stands in.
    #[tsify(type = "\"opponent\" | \"player\" | null")]
    slot: Option<&'static str>,
    tick: Option<f64>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct AnimationSummary {
    name: String,
    frames: usize,
    fps: f64,
    /// Milliseconds in one pass.
    duration: f64,
    #[serde(rename = "loop")]
    looping: bool,
    passes: Option<u32>,
    hitbox: Option<[f64; 4]>,
    #[cfg_attr(not(feature = "editor"), serde(skip))]
    place: Option<Place>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct FrameSummary {
    name: Rc<str>,
    duration: Option<f64>,
    size: [f64; 2],
    origin: [f64; 2],
    /// The image of its first quad, and the rectangle of that.
    image: Option<Rc<str>>,
    rect: Option<[f64; 4]>,
    place: Option<Place>,
}

/// A line of a file.
#[derive(Serialize, Tsify)]
pub struct Place {
    path: Rc<str>,
    line: usize,
}

pub fn sprite(sprite: &Sprite, files: &Files) -> Summary {
    let abilities = &sprite.abilities;
    Summary {
        path: sprite.path.clone(),
        format: sprite.format,
        title: formats::title(sprite.format),
        start: sprite.start,
        #[cfg(feature = "editor")]
        opening: abilities.opening.unwrap_or(sprite.start),
        animations: sprite.animations.iter().map(|each| animation(each, files)).collect(),
        diagnostics: sprite.diagnostics.iter().map(|d| inspect::diagnostic(d, files)).collect(),
        missing: sprite.missing().cloned().collect(),
        #[cfg(feature = "editor")]
        offers: sprite.offers.clone(),
        atlases: sprite.atlases.clone(),
        texts: sprite.texts.clone(),
        facts: sprite.facts.clone(),
        is_text: sprite.is_text(),
        facings: abilities.facings,
        stands: abilities.stands,
        wears_layers: abilities.wears_layers,
        layer_rank: abilities.layer_rank,
        regions: abilities.regions.clone(),
        rotations: abilities.rotations.iter().map(|rotation| rotation.name.clone()).collect(),
        fallback: abilities.fallback,
        takes_requests: abilities.takes_requests,
        takes_grid: abilities.takes_grid,
        sings: abilities.routine.as_ref().map(|it| it.sings.map(|pose| pose.is_some())),
        slot: abilities.routine.as_ref().map(|it| if it.is_player { "player" } else { "opponent" }),
        tick: abilities.tick,
    }
}

pub fn frame(
    animation: &Animation,
    index: usize,
    facing: Facing,
    files: &Files,
) -> Option<FrameSummary> {
    let frame = animation.frame(index, facing)?;
    let quad = frame.quads().first();
    Some(FrameSummary {
        name: frame.name.clone(),
        duration: animation.timing.duration(index),
        size: frame.size,
        origin: frame.origin,
        image: quad.map(|quad| quad.image.path().clone()),
        rect: quad.map(|quad| quad.rect.to_array()),
        place: place(frame.location.as_ref().or(animation.location.as_ref()), files),
    })
}

fn animation(animation: &Animation, files: &Files) -> AnimationSummary {
    let timing = &animation.timing;
    AnimationSummary {
        name: animation.name.clone(),
        frames: animation.count(),
        fps: timing.fps,
        duration: Schedule::new(timing, animation.count(), false).length(),
        looping: timing.looping,
        passes: timing.passes,
        hitbox: animation.hitbox.map(|hitbox| hitbox.to_array()),
        place: place(animation.location.as_ref(), files),
    }
}

fn place(location: Option<&Location>, files: &Files) -> Option<Place> {
    let Location { path, span } = location.filter(|_| cfg!(feature = "editor"))?;
    Some(Place { path: path.clone(), line: files.source(path)?.line(span.start) })
}
