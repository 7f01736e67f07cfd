//! Finds the errors in a sprite that cost an export some of its frames.

use crate::files::path;
use crate::model::{
    Animation, Content, Diagnostic, Facing, Frame, Location, Severity, Span, Sprite, codes,
};
use crate::scene::Scene;
use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::rc::Rc;

/// An animation's index, and the frames of it that are written.
pub type Written = (usize, Range<usize>);

/// An animation that draws such an image is refused, with a message of its own.
const ABOUT_IMAGES: [&str; 5] = [
    codes::IMAGE_MISSING,
    codes::IMAGE_UNREADABLE,
    codes::LIMIT_IMAGE_SIZE,
    codes::STAGE_MISSING_SHEET,
    codes::WEINGINE_MISSING_FRAMES,
];

/// The game objects, but every frame is read.
const HARMLESS: [&str; 22] = [
    codes::DRAGONFLY_BAD_SLOWDOWN,
    codes::DRAGONFLY_BLANK_LINE,
    codes::DRAGONFLY_BYTE_WIDTH,
    codes::DRAGONFLY_MISSING_LINE,
    codes::DRAGONFLY_MISSING_VERSION,
    codes::DRAGONFLY_SHORT_ROW,
    codes::DRAGONFLY_UNKNOWN_COLOUR,
    codes::JSON_BOM,
    codes::JSON_COMMENT,
    codes::JSON_EXTRA_COMMA,
    codes::JSON_MISSING_COMMA,
    codes::LIBGDX_NOT_LEGACY,
    codes::LUA_ERROR,
    codes::PACKER_EQUALS_IN_NAME,
    codes::SPARROW_PARTIAL_TRIM,
    codes::STAGE_MISSING_FIELD,
    codes::STAGE_VERSION,
    codes::SUPERTUX_FINAL_COMMENT,
    codes::SUPERTUX_HITBOX_LENGTH,
    codes::SUPERTUX_SURFACE_PATH,
    codes::VSLICE_RENDER_TYPE,
    codes::XML_REPEATED_ATTRIBUTE,
];

/// The file may have been cut short, and closing it would not bring the rest back.
const UNFINISHED: [&str; 4] = [
    codes::JSON_UNCLOSED,
    codes::SUPERTUX_UNCLOSED_BRACKET,
    codes::WEINGINE_UNCLOSED,
    codes::XML_UNCLOSED_TAG,
];

/// The frame is kept but is blank, so nothing is lost unless that frame is written.
const BLANKING: [&str; 2] = [codes::ATLAS_NEGATIVE_SIZE, codes::ATLAS_OUTSIDE_SHEET];

/// The frame that it lies in may have been read all the same. If it draws, nothing is lost.
const ABOUT_ONE_FRAME: [&str; 8] = [
    codes::DRAGONFLY_LONG_ROW,
    codes::DRAGONFLY_ROW_COUNT,
    codes::LIBGDX_BAD_FRAME,
    codes::PACKER_BAD_NUMBERS,
    codes::SPARROW_BAD_NUMBER,
    codes::SPARROW_MISSING_ATTRIBUTE,
    codes::SUPERTUX_REGION_SIZE,
    codes::TEXTUREPACKER_BAD_FRAME,
];

/// A message for each error that affects what is written of the body or of a layer.
pub fn messages(scene: &Scene, written: &[Written]) -> Vec<String> {
    let body = scene.sprite();
    let mut errors = affecting(body, written, scene.lead().figure.facing);
    for layer in scene.lead().figure.layers.iter().map(|layer| &layer.sprite) {
        let worn = written.iter().filter_map(|(index, _)| {
            let own = layer.find(&body.animations[*index].name).or(layer.abilities.fallback)?;
            Some((own, 0..layer.animations.get(own)?.count()))
        });
        errors.extend(affecting(layer, &Vec::from_iter(worn), scene.lead().figure.facing));
    }
    let message = |error| format!("any frames affected by {}", describe(error, body));
    errors.into_iter().map(message).collect()
}

/// The error that leaves an animation without frames, in words.
pub fn cause_of_empty(sprite: &Sprite, animation: &Animation) -> Option<String> {
    let errors = || sprite.diagnostics.iter().filter(|each| each.severity == Severity::Error);
    let place = Places::of(animation.location.clone());
    let own = errors().find(|error| place.holds(&error.path, &error.span));
    own.or_else(|| errors().find(|error| may_cost_frames(error))).map(|it| describe(it, sprite))
}

fn describe(error: &Diagnostic, sprite: &Sprite) -> String {
    let file =
        if error.path == sprite.path { "" } else { &format!(" in {}", path::name(&error.path)) };
    let times =
        if error.repeats.is_empty() { "" } else { &format!(", {} times", error.repeats.len() + 1) };
    // Another flag is all that it takes to export a character that uses the game's own sheet.
    let hint = error.help.as_ref().filter(|help| help.contains("--assets"));
    let hint = hint.map(|help| ["; ", help].concat()).unwrap_or_default();
    format!("an error{file}: {} ({}{times}){hint}", error.message, error.code)
}

/// A code that is not listed counts as a loss. An error with a fix was read as it was meant.
fn may_cost_frames(error: &Diagnostic) -> bool {
    error.severity == Severity::Error
        && !ABOUT_IMAGES.contains(&error.code)
        && !HARMLESS.contains(&error.code)
        && (error.fix.is_none() || UNFINISHED.contains(&error.code))
}

/// An error counts unless it lies in the text of a frame or an animation that is not written.
fn affecting<'a>(sprite: &'a Sprite, written: &[Written], facing: Facing) -> Vec<&'a Diagnostic> {
    let mut errors = Vec::from_iter(sprite.diagnostics.iter().filter(|it| may_cost_frames(it)));
    // Any symbol of an Animate atlas may be drawn inside any other.
    let is_anywhere = |error: &Diagnostic| error.code.starts_with("animate/");
    if errors.iter().all(|error| is_anywhere(error)) {
        return errors;
    }
    let frames = Places::of(written.iter().flat_map(|(index, frames)| {
        let animation = &sprite.animations[*index];
        frames.clone().filter_map(move |at| animation.frame(at, facing)?.location.clone())
    }));
    let indices = HashSet::<usize>::from_iter(written.iter().map(|(index, _)| *index));
    let others = sprite.animations.iter().enumerate().filter(|(at, _)| !indices.contains(at));
    // A mirrored action's frames are written down in the action that it mirrors.
    let others = others.filter_map(|(_, animation)| animation.location.clone());
    let others = Places::of(others.filter(|at| !frames.starts_within(at)));
    let needs_drawn = errors.iter().any(|error| ABOUT_ONE_FRAME.contains(&error.code));
    let all = sprite.animations.iter().filter(|_| needs_drawn).flat_map(|it| it.frames(facing));
    let drawn = Places::of(all.filter(|it| draws(it)).filter_map(|it| it.location.clone()));
    errors.retain(|error| {
        let counts = |span| match error.code {
            code if BLANKING.contains(&code) => frames.holds(&error.path, span),
            code if ABOUT_ONE_FRAME.contains(&code) && drawn.holds(&error.path, span) => false,
            _ => frames.holds(&error.path, span) || !others.holds(&error.path, span),
        };
        is_anywhere(error) || [&error.span].into_iter().chain(&error.repeats).any(counts)
    });
    errors
}

fn draws(frame: &Frame) -> bool {
    matches!(frame.content, Content::Grid(_)) || frame.quads().iter().any(|it| it.rect.has_area())
}

/// Spans of text by file, in order of their starts. Each end is the furthest so far.
struct Places(HashMap<Rc<str>, Vec<Span>>);

impl Places {
    fn of(locations: impl IntoIterator<Item = Location>) -> Self {
        let mut files = HashMap::<_, Vec<Span>>::new();
        locations.into_iter().for_each(|at| files.entry(at.path).or_default().push(at.span));
        for spans in files.values_mut() {
            spans.sort_unstable_by_key(|span| span.start);
            (1..spans.len()).for_each(|at| spans[at].end = spans[at].end.max(spans[at - 1].end));
        }
        Self(files)
    }

    /// The last span that starts before `offset`.
    fn before(&self, path: &str, offset: usize) -> Option<&Span> {
        let spans = self.0.get(path)?;
        spans[..spans.partition_point(|span| span.start < offset)].last()
    }

    fn holds(&self, path: &str, span: &Span) -> bool {
        self.before(path, span.start + 1).is_some_and(|own| span.start < own.end)
    }

    fn starts_within(&self, at: &Location) -> bool {
        self.before(&at.path, at.span.end).is_some_and(|own| own.start >= at.span.start)
    }
}
