//! SuperTux's levels, world maps and tilesets.

use super::follower::{Follower, Name, Place, Rule};
use super::{kinds, level_scan, mentions, moved};
use crate::files::{Source, path};
use crate::model::{DocumentKind, Span, codes};
use foldhash::HashSet;

const FILE: &str = codes::MOD_MISSING_FILE;
const IMAGE: &str = codes::MOD_MISSING_IMAGE;
const SPRITE: &str = codes::MOD_MISSING_SPRITE;
const TILESET: Rule = Rule::error(FILE, "the tileset", "the game cannot load this file");
const AUTOTILES: Rule = Rule::error(FILE, "the file", "the game cannot load this tileset");
const LEVEL: Rule = Rule::error(FILE, "the level", "it cannot be played from this map");
const OBJECT: Rule =
    Rule::warning(SPRITE, "the sprite", "the game draws the object's usual one, or a placeholder");
const OBJECT_IMAGE: Rule = Rule::error(IMAGE, "the image", "the game leaves the object out");
const LATE_IMAGE: Rule = Rule::error(IMAGE, "the image", "the game stops when it is first needed");
const OTHER_SPRITE: Rule = Rule::warning(SPRITE, "the sprite", "the game draws a placeholder");
const OTHER_IMAGE: Rule = Rule::warning(IMAGE, "the image", "the game draws a placeholder");
const OLD_BACKGROUND: Rule = Rule::warning(IMAGE, "the image", "the level has no background");

/// The folder that a path starts from.
#[derive(Clone, Copy, PartialEq)]
enum Base {
    Root,
    /// The same, with the game's table of old backgrounds.
    Backgrounds,
    /// As in a level of version 1, which gives a bare name.
    OldBackgrounds,
    OwnFolder,
}

pub fn follow(follower: &mut Follower, kind: DocumentKind, source: &Source) {
    follower.reader.links().is_loaded |= kind != DocumentKind::Tileset;
    let text = &*source.text;
    let (mut found, mut strings) = (Vec::<(Span, Rule, Base, &str)>::new(), HashSet::default());
    let mut last_dot = "";
    let root = level_scan::scan(text, |heads, span| {
        let value = &text[span.clone()];
        strings.insert(value);
        let Some((rule, base)) = rule(kind, heads, value) else { return };
        let owner = heads[heads.len().saturating_sub(2)];
        // A dot's `name` counts only if it has no `level`. Its head's address tells it from others.
        if let [.., dot @ "level", key @ ("level" | "name")] = *heads {
            match (std::ptr::eq(dot, last_dot), key) {
                (true, "name") => return,
                (true, _) => found.retain(|it| it.2 == Base::Root || !std::ptr::eq(it.3, dot)),
                _ => last_dot = dot,
            }
        }
        found.push((span, rule, base, owner));
    });
    let expected: &[&str] = match kind {
        DocumentKind::Tileset => &["supertux-tiles"],
        _ => &["supertux-level", "supertux-worldmap"],
    };
    let error = match root {
        Ok(root) if expected.contains(&root) => None,
        Ok(root) => {
            let cause = format!("the file does not start with \"({}\"", expected[0]);
            Some(level_scan::broken(source.span_of(root), &cause, "correct its first word"))
        }
        Err(error) => Some(error),
    };
    if let Some(error) = error {
        follower.reader.links().is_unknown = true;
        return follower.reader.report(*error);
    }
    // Scripts are strings with strings inside.
    let inner = strings.iter().flat_map(|it| it.split("\\\""));
    follower.reader.links().mentions = mentions::in_strings(inner);
    follower.mount = mount(follower).unwrap_or_default();
    let own = [&follower.mount, kinds::within(follower.folder, &source.path)].concat();
    let mut advised = moved::Advice::default();
    for (span, rule, base, owner) in found {
        let name = Name { text: text[span.clone()].replace("\\\\", "\\"), span };
        let wanted = match base {
            Base::Root | Base::Backgrounds => path::resolve("", &name.text),
            Base::OldBackgrounds => moved::old_background(&name.text),
            Base::OwnFolder => path::resolve(path::folder(&own), &name.text),
        };
        let mut paths = follower.with_fallback(&wanted);
        if let Some(new) = moved::background(&wanted).filter(|_| base != Base::Root) {
            paths.extend(follower.with_fallback(&new));
        }
        paths.extend(moved::successor(owner, &wanted));
        match follower.locate(&paths) {
            Place::Missing => {
                let is_whole = matches!(base, Base::Root | Base::Backgrounds);
                let rule = moved::wall_switch(owner, &wanted).unwrap_or(rule);
                advised.report(follower, &name, &wanted, rule, is_whole);
            }
            place => follower.accept(&name, &place, rule, None),
        }
    }
}

/// How the game reads a string as a path, if it does.
fn rule(kind: DocumentKind, heads: &[&str], value: &str) -> Option<(Rule, Base)> {
    let is_sprite = path::has_extension(value, "sprite");
    let is_picture = path::is_image(value) || path::has_extension(value, "surface");
    let either = |sprite, image| if is_sprite { sprite } else { image };
    let is_map = kind == DocumentKind::WorldMap;
    Some(match *heads {
        _ if value.is_empty() => return None,
        [_, "import-tileset", "file"] => (TILESET, Base::Root),
        [_, "autotileset", "source"] => (AUTOTILES, Base::OwnFolder),
        [_, "tile" | "tiles", "images" | "editor-images" | "image", ..] if is_picture => {
            (moved::TILE, Base::OwnFolder)
        }
        _ if kind == DocumentKind::Tileset => return None,
        [_, "tileset"] => (TILESET, Base::Root),
        [_, "background"] => (OLD_BACKGROUND, Base::OldBackgrounds),
        [_, "icon" | "icon-locked" | "bkg"] => (either(OTHER_SPRITE, OTHER_IMAGE), Base::Root),
        [.., "level", "level"] if is_map => (LEVEL, Base::OwnFolder),
        [.., "level", "name"] if is_map && path::has_extension(value, "stl") => {
            (LEVEL, Base::OwnFolder)
        }
        [.., "background", "image" | "image-top" | "image-bottom"] => {
            (either(OTHER_SPRITE, OBJECT_IMAGE), Base::Backgrounds)
        }
        [_, _, .., "sprite"] => (either(OBJECT, OBJECT_IMAGE), Base::Root),
        [.., "light-sprite"] => (either(OTHER_SPRITE, OBJECT_IMAGE), Base::Root),
        [.., "coin-sprite" | "dart-sprite"] => (either(OTHER_SPRITE, LATE_IMAGE), Base::Root),
        [.., "hud-icon" | "main-texture"] | [.., "texture", "surface"] => {
            (either(OTHER_SPRITE, OTHER_IMAGE), Base::Root)
        }
        _ => return None,
    })
}

/// Where the game puts an add-on whose `.nfo` file has a `format` other than 0.
fn mount(follower: &mut Follower) -> Option<String> {
    let info = follower.info()?;
    let (_, format) = info.text.split_once("(format")?;
    format.split(')').next()?.trim().parse::<i32>().ok().filter(|it| *it != 0)?;
    let mut id = None;
    let visit =
        |heads: &[&str], span| id = id.take().or(matches!(heads, [_, "id"]).then_some(span));
    level_scan::scan(&info.text, visit).ok()?;
    Some(["custom/", &info.text[id?], "/"].concat())
}
