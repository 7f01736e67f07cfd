//! Images without a definition: a lone one is a still, and numbered ones are a sequence.

#[cfg(feature = "all-formats")]
pub mod grid;

use super::atlas::group::SEPARATORS;
use super::atlas::number;
use super::reader::Reader;
use crate::files::path;
use crate::model::{
    Abilities, Animation, Content, Facing, Frame, FrameSource, Image, Location, Matrix, Quad, Rect,
    Sprite, Timing,
};
use crate::sorting::Sorting;
use std::borrow::Cow;

pub const ID: &str = "image";
pub const GRID: &str = "grid";
const FPS: f64 = 12.0;

/// A path cut around the number that ends its file name: `walk1`, `walk (1)` or
/// `frame_01_delay-0.1s`.
pub struct Numbered<'a> {
    /// The text before the number, and the extension, which every image of a sequence shares.
    pub pattern: (&'a str, &'a str),
    pub number: u64,
    /// In milliseconds, where the name gives it, as those from ezgif's splitter do.
    pub delay: Option<f64>,
}

impl<'a> Numbered<'a> {
    pub fn of(path: &'a str) -> Option<Self> {
        let whole = path::without_extension(path);
        let timed = whole.rsplit_once('_').and_then(|(stem, end)| {
            let (seconds, rest) = number::float(end.strip_prefix("delay-")?)?;
            (rest == "s").then_some((stem, (seconds * 1000.0).round()))
        });
        let stem = timed.map_or(whole, |it| it.0);
        let inside = stem.strip_suffix([')', ']']);
        let stem = inside.unwrap_or(stem);
        let mut before = stem.trim_end_matches(|c: char| c.is_ascii_digit());
        if inside.is_some() && !before.ends_with(['(', '[']) {
            return None;
        }
        // Adobe Animate appends four digits, so `attack20001` is frame 1 of `attack2`.
        if let [b'1'..=b'9', _, _, _, _] = stem.as_bytes()[before.len()..]
            && before.ends_with(|c: char| c == ' ' || c.is_ascii_alphabetic())
        {
            before = &stem[..=before.len()];
        }
        let number = stem[before.len()..].parse().ok()?;
        Some(Self { pattern: (before, &path[whole.len()..]), number, delay: timed.map(|it| it.1) })
    }

    /// What the sequence is called, which is empty if its files are bare numbers.
    pub fn name(&self) -> &'a str {
        path::name(self.pattern.0).trim_end_matches(SEPARATORS)
    }
}

/// Whole images, whose sizes may not be known until they are decoded.
#[derive(Debug)]
struct Stills(Vec<Image>);

impl FrameSource for Stills {
    fn count(&self) -> usize {
        self.0.len()
    }

    fn frame(&self, index: usize, _: Facing) -> Cow<'_, Frame> {
        let image = &self.0[index];
        let size = image.size().or(self.0[0].size()).unwrap_or([128.0; 2]);
        let quad = Quad::new(image.clone(), Rect::sized(size), Matrix::IDENTITY);
        Cow::Owned(Frame {
            name: path::name(image.path()).into(),
            size,
            origin: [0.0; 2],
            content: Content::Quads(vec![quad]),
            location: None,
        })
    }
}

/// Reads the image, cut by the user's grid if there is one. Gives its format too.
pub fn read(reader: &mut Reader) -> (&'static str, Sprite) {
    let grid = reader.options.grid.as_deref().filter(|grid| !grid.trim().is_empty());
    let mut sprite = sequence(reader, grid.is_none());
    sprite.abilities = Abilities { takes_grid: true, ..Abilities::default() };
    match grid {
        None => (ID, sprite),
        #[cfg(feature = "all-formats")]
        Some(grid) => {
            let image = reader.seek(&reader.path.clone()).image;
            match grid::cut(reader, &image, grid) {
                Some(animations) => (GRID, Sprite { animations, ..sprite }),
                None => (ID, sprite),
            }
        }
        #[cfg(not(feature = "all-formats"))]
        Some(_) => (super::UNKNOWN, Sprite::default()),
    }
}

/// The image, followed if it `may_go_on` by those with the same name and a higher number.
fn sequence(reader: &mut Reader, may_go_on: bool) -> Sprite {
    let first = reader.path.clone();
    let mut paths = vec![(0, first.clone())];
    let numbered = Numbered::of(&first).filter(|_| may_go_on);
    if let Some(start) = &numbered {
        paths.extend(reader.list(path::folder(&first)).into_iter().filter_map(|path| {
            let other = Numbered::of(&path)?;
            let follows = other.pattern == start.pattern && other.number > start.number;
            follows.then(|| (other.number, path.clone()))
        }));
        paths.order();
    }
    if !reader.allows_frames(paths.len(), 0..0) {
        return Sprite::default();
    }
    let at = Location { path: first.clone(), span: 0..0 };
    let mut images = Vec::new();
    for (_, path) in &paths {
        let sought = reader.seek(path);
        if let Some(problem) = reader.validate(&sought, &at, "there is nothing to show") {
            reader.report(problem);
        }
        images.push(sought.image);
    }
    reader.measure(&images[0]);
    let name = sequence_name(&first, images.len());
    let mut timing = Timing::looping(if images.len() > 1 { FPS } else { 0.0 });
    let delays = paths.iter().map(|(_, path)| Numbered::of(path)?.delay.filter(|&it| it > 0.0));
    timing.durations =
        delays.collect::<Option<_>>().filter(|_| images.len() > 1).unwrap_or_default();
    let animation = Animation::new(name.into(), timing, Stills(images));
    Sprite { animations: vec![animation], ..Sprite::default() }
}

/// The name of the animation that `count` images make: what their names share, or their folder's
/// if they are bare numbers, or else the first's.
pub fn sequence_name(first: &str, count: usize) -> &str {
    let shared = Numbered::of(first).filter(|_| count > 1);
    let names = shared.map(|it| [it.name(), path::name(path::folder(first))]);
    names.into_iter().flatten().find(|name| !name.is_empty()).unwrap_or(path::stem(first))
}
