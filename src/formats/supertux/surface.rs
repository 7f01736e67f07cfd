//! Surfaces, whether written in a sprite or in a `.surface` file.

use super::keys::{Block, SURFACE_ROOT};
use super::pictures::Picture;
use super::reading::{STOPS, SpriteReader};
use super::syntax::{self, Field};
use super::values::{self, Spanned};
use super::{fields, paths};
use crate::files::Source;
use crate::formats::reader::Reader;
use crate::model::{Diagnostic, Rect, codes};
use crate::wording::{did_you_mean, quoted};

const WRAPS: [&str; 3] = ["clamp-to-edge", "repeat", "mirrored-repeat"];
const FILTERS: [&str; 2] = ["linear", "nearest"];

/// The picture of a `.surface` file.
pub fn from_file(reader: &mut Reader, source: &Source) -> Option<Picture> {
    let reading = &mut SpriteReader { reader, source };
    let tree = syntax::parse(reading)?;
    let root = syntax::root(reading, &tree, SURFACE_ROOT)?;
    if root.key != SURFACE_ROOT {
        let message =
            format!("the file's list is {}, not {SURFACE_ROOT}, {STOPS}", quoted(root.key));
        let error = Diagnostic::error(codes::SUPERTUX_WRONG_ROOT, root.key_span.clone(), message);
        reading.report(error.help("write supertux-surface"));
    }
    read(reading, root)
}

/// The picture of a surface: its diffuse texture, flipped as it says.
pub fn read(reading: &mut SpriteReader, surface: Field) -> Option<Picture> {
    fields::validate(reading, surface, Block::Surface);
    let flip = surface.get("flip").map_or([false; 2], |field| flip(reading, field));
    if let Some(displacement) = surface.get("displacement-texture") {
        texture(reading, displacement);
        reading.lint(|| not_shown(displacement, "distorts what is behind this frame"));
    }
    let Some(diffuse) = surface.get("diffuse-texture") else {
        let message = "this surface has no (diffuse-texture), which crashes SuperTux 0.7";
        let error = Diagnostic::error(codes::SUPERTUX_NO_TEXTURE, surface.head(), message);
        reading.report(error.help("add (diffuse-texture (file \"picture.png\"))"));
        return None;
    };
    if let Some(animate) = diffuse.get("animate") {
        reading.lint(|| not_shown(animate, "scrolls this texture"));
    }
    Some(Picture { flip, ..texture(reading, diffuse)? })
}

fn not_shown(field: Field, effect: &str) -> Diagnostic {
    let message = format!("the game {effect}, which Spritescope does not show");
    Diagnostic::note(codes::SUPERTUX_EFFECT_NOT_SHOWN, field.head(), message)
}

fn flip(reading: &mut SpriteReader, field: Field) -> [bool; 2] {
    match values::all(reading, field, values::boolean).as_deref() {
        Some(&[horizontal, vertical, ..]) => [horizontal, vertical],
        Some(short) => {
            reading.lint(|| {
                let message = "(flip) has fewer than two values, so the game flips at random";
                Diagnostic::warning(codes::SUPERTUX_SHORT_FLIP, field.span.clone(), message)
                    .help("give both, horizontal first: (flip #t #f)")
            });
            [short == [true], false]
        }
        None => [false; 2],
    }
}

fn texture(reading: &mut SpriteReader, texture: Field) -> Option<Picture> {
    fields::validate(reading, texture, Block::Texture);
    if let Some(wrap) = texture.get("wrap") {
        for mode in values::all(reading, wrap, values::string).unwrap_or_default() {
            check_mode(reading, wrap, &mode, &WRAPS);
        }
        if !matches!(wrap.values.len(), 1 | 2) {
            values::skipped(reading, wrap, "\"repeat\"");
        }
    }
    let filter = texture.get("filter").and_then(|field| {
        let mode = values::single(reading, Some(field), values::translatable)?.value;
        check_mode(reading, field, &mode, &FILTERS);
        Some(mode)
    });
    if let Some(animate) = texture.get("animate")
        && values::all(reading, animate, values::real).is_some_and(|speed| speed.len() != 2)
    {
        values::skipped(reading, animate, "x y");
    }
    let part = texture.get("rect").and_then(|field| Some((rect(reading, field)?, field)));
    let Some(file) = texture.get("file") else {
        let message = "this texture has no (file), so the game has no picture to draw";
        let error = Diagnostic::error(codes::SUPERTUX_NO_TEXTURE, texture.head(), message);
        reading.report(error.help("add (file \"picture.png\")"));
        return None;
    };
    let value = values::single(reading, Some(file), values::translatable)?.value;
    let image = paths::image(reading, &Spanned { value, span: file.values.first()?.span.clone() });
    let mut picture = Picture::whole(image, texture.span.clone());
    picture.smooth = filter.as_deref() != Some("nearest");
    if let Some((rect, field)) = part {
        picture.cut(reading, rect, field);
    }
    Some(picture)
}

/// Unlike a region, it gives its right and bottom edges.
fn rect(reading: &mut SpriteReader, field: Field) -> Option<Rect> {
    let Ok(edges) = <[i32; 4]>::try_from(values::all(reading, field, values::integer)?) else {
        values::skipped(reading, field, "left top right bottom");
        return None;
    };
    let [left, top, right, bottom] = edges.map(f64::from);
    Some(Rect::new(left, top, right - left, bottom - top))
}

/// `known` starts with the default.
fn check_mode(reading: &mut SpriteReader, field: Field, mode: &str, known: &[&str]) {
    if !known.contains(&mode) {
        reading.lint(|| {
            let (key, default) = (field.key, known[0]);
            let message =
                format!("{} is not a ({key}) mode, so the game uses \"{default}\"", quoted(mode));
            let help = match did_you_mean(mode, known.iter().copied()) {
                Some(near) => format!("did you mean \"{near}\"?"),
                None => format!("the modes are: {}", known.join(", ")),
            };
            Diagnostic::warning(codes::SUPERTUX_UNKNOWN_MODE, field.span.clone(), message)
                .help(help)
        });
    }
}
