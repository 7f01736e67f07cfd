//! A sprite as plain data: what `spritescope inspect` prints and the JS API returns.

use crate::files::Files;
use crate::model::{
    Animation, Applicability, Content, Diagnostic, Facing, Frame, Quad, Severity, Sprite,
};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

/// Everything read from one sprite.
#[derive(Serialize, Tsify)]
pub struct Inspection {
    /// The definition's path.
    path: Rc<str>,
    /// Such as `supertux` or `sparrow`; `unknown` for a file that is not a sprite.
    format: &'static str,
    /// The name of the animation shown first.
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<String>,
    animations: Vec<AnimationData>,
    diagnostics: Vec<DiagnosticData>,
}

/// An animation or action.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct AnimationData {
    name: String,
    /// Frames a second. At zero or less, the first frame is held.
    fps: f64,
    /// Whether it repeats without end.
    #[serde(rename = "loop")]
    looping: bool,
    /// The number of passes, where the definition counts them.
    #[serde(skip_serializing_if = "Option::is_none")]
    loops: Option<u32>,
    /// The index of the frame on which later passes start, unless that is the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    loop_from: Option<usize>,
    /// `[x, y, width, height]`, from the box's top-left corner.
    #[serde(skip_serializing_if = "Option::is_none")]
    hitbox: Option<[f64; 4]>,
    /// In an atlas: the text for `addByPrefix` that takes exactly its frames, or null.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "string | null")]
    prefix: Option<Option<String>>,
    frames: Vec<FrameData>,
}

/// One picture: `quads` for images, or `rows` for text.
#[derive(Serialize, Tsify)]
pub(crate) struct FrameData {
    name: Rc<str>,
    /// Milliseconds, or null for a held frame.
    #[tsify(type = "number | null")]
    duration: Option<f64>,
    /// Width and height in pixels, or in cells for text.
    #[serde(rename = "box")]
    size: [f64; 2],
    /// The point of the box that lies on the sprite's position.
    origin: [f64; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    quads: Option<Vec<QuadData>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rows: Option<Vec<String>>,
    /// The colour of the text, as `#rrggbb`.
    #[serde(skip_serializing_if = "Option::is_none")]
    color: Option<String>,
    /// The character whose cells are not drawn.
    #[serde(skip_serializing_if = "Option::is_none")]
    transparency: Option<char>,
}

#[cfg(feature = "editor")]
impl FrameData {
    /// How many records it has: its own, and one for each quad or row.
    pub(crate) fn records(&self) -> usize {
        1 + self.quads.as_ref().map_or(0, Vec::len) + self.rows.as_ref().map_or(0, Vec::len)
    }
}

/// A rectangle of an image, placed in a frame's box.
#[derive(Serialize, Tsify)]
struct QuadData {
    image: Rc<str>,
    /// `[x, y, width, height]` in the image.
    rect: [f64; 4],
    /// `[a, b, c, d, tx, ty]`: (u, v) of `rect` lands on (a·u + c·v + tx, b·u + d·v + ty).
    matrix: [f64; 6],
    /// From 0 to 1. Absent when it is 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    opacity: Option<f64>,
}

/// A problem, with its place. Lines and columns count from 1.
#[derive(Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DiagnosticData {
    pub(crate) severity: Severity,
    /// A stable name, such as `supertux/mirror-fps`.
    code: &'static str,
    /// What is wrong and what the game will do.
    pub(crate) message: String,
    /// How to fix it, in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(not(feature = "editor"), serde(skip))]
    help: Option<String>,
    path: Rc<str>,
    pub(crate) line: usize,
    #[cfg_attr(not(feature = "editor"), serde(skip))]
    pub(crate) column: usize,
    #[cfg_attr(not(feature = "editor"), serde(skip))]
    end_line: usize,
    /// The column just past the end.
    #[cfg_attr(not(feature = "editor"), serde(skip))]
    end_column: usize,
    /// The line of each further problem of the same kind.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional)]
    #[cfg_attr(not(feature = "editor"), serde(skip))]
    pub(crate) repeats: Vec<usize>,
    /// The title of its fix.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(not(feature = "editor"), serde(skip))]
    fix: Option<String>,
    /// Whether that fix is certain, needs confirming, or is only suggested.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(not(feature = "editor"), serde(skip))]
    applicability: Option<Applicability>,
    /// The titles of fixes that only the user can choose between.
    #[cfg(feature = "editor")]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional)]
    choices: Vec<String>,
}

/// Describes a sprite at one facing. `files` is the set it was read from.
pub fn inspect(sprite: &Sprite, files: &Files, facing: Facing) -> Inspection {
    let mut inspection = outline(sprite, files);
    for (data, animation) in inspection.animations.iter_mut().zip(&sprite.animations) {
        data.frames = frames(animation, 0, facing).collect();
    }
    inspection
}

/// Describes a sprite without its frames, which can take gigabytes.
pub(crate) fn outline(sprite: &Sprite, files: &Files) -> Inspection {
    Inspection {
        path: sprite.path.clone(),
        format: sprite.format,
        start: sprite.animations.get(sprite.start).map(|animation| animation.name.clone()),
        animations: sprite.animations.iter().map(|each| animation(each, sprite)).collect(),
        diagnostics: sprite.diagnostics.iter().map(|each| diagnostic(each, files)).collect(),
    }
}

pub(crate) fn diagnostic(diagnostic: &Diagnostic, files: &Files) -> DiagnosticData {
    let source = cfg!(feature = "all-formats").then(|| files.source(&diagnostic.path)).flatten();
    let position = |offset| source.map_or((1, 1), |source| source.position(offset));
    let (line, column) = position(diagnostic.span.start);
    let (end_line, end_column) = position(diagnostic.span.end);
    let repeats = if cfg!(feature = "editor") { &diagnostic.repeats[..] } else { &[] }.iter();
    let fix = diagnostic.fix.as_ref().filter(|_| cfg!(feature = "editor"));
    DiagnosticData {
        severity: diagnostic.severity,
        code: diagnostic.code,
        message: diagnostic.message.clone(),
        help: diagnostic.help.clone(),
        path: diagnostic.path.clone(),
        line,
        column,
        end_line,
        end_column,
        repeats: repeats.map(|span| source.map_or(1, |source| source.line(span.start))).collect(),
        fix: fix.map(|fix| fix.title.clone()),
        applicability: fix.map(|fix| fix.applicability),
        #[cfg(feature = "editor")]
        choices: diagnostic.choices.iter().map(|fix| fix.title.clone()).collect(),
    }
}

/// Describes an animation's frames, from the one at `first`.
pub(crate) fn frames(
    animation: &Animation,
    first: usize,
    facing: Facing,
) -> impl Iterator<Item = FrameData> {
    (first..animation.count()).filter_map(move |index| {
        Some(frame(&*animation.frame(index, facing)?, animation.timing.duration(index)))
    })
}

fn animation(animation: &Animation, sprite: &Sprite) -> AnimationData {
    let timing = &animation.timing;
    AnimationData {
        name: animation.name.clone(),
        fps: timing.fps,
        looping: timing.looping,
        loops: timing.passes,
        loop_from: Some(timing.loop_from).filter(|&index| index > 0),
        hitbox: animation.hitbox.map(|hitbox| tidy(hitbox.to_array())),
        prefix: sprite.prefix_of(animation),
        frames: Vec::new(),
    }
}

fn frame(frame: &Frame, duration: Option<f64>) -> FrameData {
    let (quads, grid) = match &frame.content {
        Content::Quads(quads) => (Some(&quads[..]), None),
        #[cfg(feature = "all-formats")]
        Content::Tree(tree) => (Some(tree.seen_quads()), None),
        Content::Grid(grid) => (None, Some(grid)),
    };
    FrameData {
        name: frame.name.clone(),
        duration,
        size: tidy(frame.size),
        origin: tidy(frame.origin),
        quads: quads.map(|quads| quads.iter().map(quad).collect()),
        rows: grid.map(|grid| grid.rows.to_vec()),
        color: grid.map(|grid| grid.style.ink).map(|[r, g, b]| format!("#{r:02x}{g:02x}{b:02x}")),
        transparency: grid.and_then(|grid| grid.style.transparent),
    }
}

fn quad(quad: &Quad) -> QuadData {
    QuadData {
        image: quad.image.path().clone(),
        rect: tidy(quad.rect.to_array()),
        matrix: tidy(quad.matrix.0),
        opacity: Some(quad.opacity).filter(|&opacity| opacity != 1.0),
    }
}

/// Turns −0 into 0.
fn tidy<const N: usize>(numbers: [f64; N]) -> [f64; N] {
    numbers.map(|number| number + 0.0)
}
