//! Images without a definition: a lone one is a still, and numbered ones are a sequence.

#[cfg(feature = "all-formats")]
mod grid;

use super::reader::Reader;
use crate::files::path;
use crate::model::{
    Abilities, Animation, Content, Facing, Frame, FrameSource, Image, Location, Matrix, Quad, Rect,
    Sprite, Timing,
};
use std::borrow::Cow;

pub const ID: &str = "image";
pub const GRID: &str = "grid";
const FPS: f64 = 12.0;

/// A path cut around the number that ends its file name.
#[derive(PartialEq)]
pub struct Numbered<'a> {
    /// The text before the number and after it, which every image of a sequence shares.
    pub pattern: (&'a str, &'a str),
    pub number: u64,
}

impl<'a> Numbered<'a> {
    pub fn of(path: &'a str) -> Option<Self> {
        let stem = path::without_extension(path);
        let before = stem.trim_end_matches(|c: char| c.is_ascii_digit());
        let number = stem[before.len()..].parse().ok()?;
        Some(Self { pattern: (before, &path[stem.len()..]), number })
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
        paths.sort_unstable();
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
    let timing = Timing::looping(if images.len() > 1 { FPS } else { 0.0 });
    let animation = Animation::new(name.into(), timing, Stills(images));
    Sprite { animations: vec![animation], ..Sprite::default() }
}

/// The name of the animation that `count` images make: what their names share, or the first's.
pub fn sequence_name(first: &str, count: usize) -> &str {
    let shared = Numbered::of(first).filter(|_| count > 1).map(|numbered| numbered.pattern.0);
    let name = shared.map(|shared| path::name(shared).trim_end_matches(['-', '_', ' ', '.']));
    name.filter(|name| !name.is_empty()).unwrap_or(path::stem(first))
}
