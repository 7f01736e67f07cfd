//! One side's reading of a sprite, and whether it can be trusted.

use super::Problem;
use super::fingerprint::hash;
use crate::files::{Files, Source, path};
use crate::formats;
use crate::model::{
    Animation, Content, Diagnostic, Frame, Image, ImageState, Location, Matrix, Quad, Rect,
    Severity, Sprite, Timing, codes,
};
use std::collections::HashSet;
use std::rc::Rc;

/// After an error of these families or codes, what was read is only a guess at what was meant.
const BROKEN_FAMILIES: [&str; 4] = ["file/", "json/", "limit/", "xml/"];
const BROKEN: [&str; 16] = [
    codes::DRAGONFLY_MISSING_END,
    codes::DRAGONFLY_MISSING_TAG,
    codes::LUA_SYNTAX,
    codes::SUPERTUX_COMMENT_MARK,
    codes::SUPERTUX_DOTTED_PAIR,
    codes::SUPERTUX_MISSING_QUOTE,
    codes::SUPERTUX_NOT_TEXT,
    codes::SUPERTUX_NUMBER_RANGE,
    codes::SUPERTUX_OUTSIDE_ROOT,
    codes::SUPERTUX_STRAY_VALUE,
    codes::SUPERTUX_SURPLUS_BRACKET,
    codes::SUPERTUX_UNCLOSED_BRACKET,
    codes::SUPERTUX_UNKNOWN_CONSTANT,
    codes::SUPERTUX_UNOPENED_BRACKET,
    codes::WEINGINE_SYNTAX,
    codes::WEINGINE_UNCLOSED,
];
/// The exceptions, after which all of the text has been read.
const HARMLESS: [&str; 4] =
    [codes::JSON_BOM, codes::LIMIT_DIAGNOSTICS, codes::LIMIT_IMAGE_SIZE, codes::LIMIT_EFFECTS];

/// An error of these families keeps the game from showing what Spritescope may still draw.
const REFUSED_FAMILIES: [&str; 5] =
    ["character/", "dragonfly/", "supertux/", "vslice/", "weingine/"];

/// A sprite as one side has it.
pub struct Version {
    pub(super) sprite: Rc<Sprite>,
    /// Whether it is a sprite, and not some other file.
    pub(super) is_listed: bool,
    sources: Vec<Rc<Source>>,
}

impl Version {
    /// Keeps the sprite's texts, so `files` may let go of them.
    pub fn new(sprite: Rc<Sprite>, files: &Files) -> Self {
        let sources = sprite.texts.iter().filter_map(|it| files.source(it).cloned()).collect();
        Self { is_listed: formats::is_listed(&sprite, files), sprite, sources }
    }

    /// An image by itself, and not as the start of a numbered run.
    pub(super) fn of_image(file: &str, size: [u32; 2]) -> Self {
        let image = Image::new(file.into(), ImageState::Measured(size));
        let size = size.map(f64::from);
        let content = Content::Quads(vec![Quad::new(image, Rect::sized(size), Matrix::IDENTITY)]);
        let name = path::name(file).into();
        let frame = Frame { name, size, origin: [0.0; 2], content, location: None };
        let animations = vec![Animation::new(String::new(), Timing::looping(0.0), vec![frame])];
        let sprite = Sprite { path: file.into(), animations, ..Sprite::default() };
        Self { sprite: Rc::new(sprite), is_listed: true, sources: Vec::new() }
    }

    /// The file and the line of some text, or else the start of the definition.
    pub(super) fn place(&self, location: Option<&Location>) -> (String, usize) {
        let Some(Location { path, span }) = location else {
            return (self.sprite.path.to_string(), 1);
        };
        let source = self.sources.iter().find(|source| source.path == *path);
        (path.to_string(), source.map_or(1, |source| source.line(span.start)))
    }

    /// Why its animations may not be those that its author meant.
    pub(super) fn damage(&self) -> Option<Problem> {
        let Sprite { diagnostics, animations, .. } = &*self.sprite;
        let is_broken = |it: &&Diagnostic| {
            let is_listed = BROKEN.contains(&it.code)
                || BROKEN_FAMILIES.iter().any(|family| it.code.starts_with(family));
            it.code == codes::CHARACTER_MISSING_SHEET
                || (it.severity == Severity::Error && is_listed && !HARMLESS.contains(&it.code))
        };
        let is_empty = animations.iter().all(|animation| animation.count() == 0);
        let cause = diagnostics.iter().find(is_broken).or(diagnostics.first().filter(|_| is_empty));
        let Some(cause) = cause else {
            return is_empty.then(|| Problem::new(&self.sprite.path, "it has nothing to draw"));
        };
        let location = Location { path: cause.path.clone(), span: cause.span.clone() };
        let (path, line) = self.place(Some(&location));
        Some(Problem { path, line, message: cause.message.clone() })
    }

    /// One of each kind of error that the game stumbles on here, but not in the `other` version.
    pub(super) fn errors_not_in(&self, other: &Self) -> Vec<&Diagnostic> {
        let mut known = HashSet::<_>::from_iter(other.errors().map(|it| it.code));
        self.errors().filter(|it| known.insert(it.code)).collect()
    }

    fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.sprite.diagnostics.iter().filter(|it| {
            it.severity == Severity::Error
                && REFUSED_FAMILIES.iter().any(|family| it.code.starts_with(family))
                // A missing image is a problem already.
                && it.code != codes::WEINGINE_MISSING_FRAMES
        })
    }

    /// Sums up its texts without their white space. It gives nothing if one could not be read.
    pub(super) fn wording(&self) -> Option<u64> {
        let is_unread =
            |it: &Diagnostic| [codes::FILE_UNREADABLE, codes::LIMIT_FILE_SIZE].contains(&it.code);
        // In a text sprite, spaces are art.
        let is_text = self.sprite.is_text();
        let is_layout = |c: char| if is_text { c == '\r' } else { c.is_whitespace() };
        let texts = self.sources.iter().map(|source| source.text.replace(is_layout, ""));
        (!self.sprite.diagnostics.iter().any(is_unread)).then(|| hash(Vec::from_iter(texts)))
    }
}
