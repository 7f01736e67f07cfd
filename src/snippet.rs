//! The game code that loads an atlas and adds its animations: HaxeFlixel's, and Psych's Lua.

use crate::files::path;
use crate::model::{Animation, Lookup, Sprite, codes};
use crate::wording::{listed, quoted};
use serde::Serialize;
use std::fmt::Write;
use tsify::Tsify;

/// Code to copy into a game.
#[derive(Debug, Default, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Snippets {
    /// For HaxeFlixel, if that can load the atlas.
    pub haxe: Option<String>,
    /// For a script of Psych Engine, if that can load the atlas.
    pub lua: Option<String>,
    /// What is left out, or must be done first.
    pub notes: Vec<String>,
}

/// An animation, and how to ask for it.
type Entry<'a> = (&'a Animation, Lookup);

/// The code for an atlas. Any other sprite has none.
pub fn snippets(sprite: &Sprite) -> Snippets {
    let (Some(lookups), Some(image)) = (&sprite.lookups, sprite.images.first()) else {
        return Snippets::default();
    };
    if sprite.diagnostics.iter().any(|it| it.code == codes::TEXTUREPACKER_MULTI_ATLAS) {
        let note = "HaxeFlixel cannot load a multi-atlas. Export it as a Sparrow atlas first.";
        return Snippets { notes: vec![note.into()], ..Snippets::default() };
    }
    let entries = sprite.animations.iter().map(|animation| (animation, lookups.of(animation)));
    let (entries, left_out): (Vec<Entry>, Vec<_>) =
        entries.partition(|(_, lookup)| !lookup.positions.is_empty());
    let start = sprite.animations.get(sprite.start).map(|it| &it.name);
    let first = entries.iter().find(|(it, _)| Some(&it.name) == start).or(entries.first());
    let first = first.map(|(it, _)| &*it.name);
    let (loader, kind) = match sprite.format {
        "sparrow" => ("fromSparrow", Some("sparrow")),
        "packer" => ("fromSpriteSheetPacker", Some("packer")),
        "aseprite" => ("fromAseprite", Some("aseprite")),
        "libgdx" => ("fromLibGdx", None),
        _ if path::has_extension(&sprite.path, "xml") => ("fromTexturePackerXml", None),
        _ => ("fromTexturePackerJson", Some("aseprite")),
    };
    let mut notes = Vec::new();
    if !left_out.is_empty() {
        let names = listed(left_out.iter().map(|(it, _)| quoted(&it.name)));
        notes.push(format!(
            "The game cannot play {names} from this atlas, so there is no code for that."
        ));
    }
    let wanted = [path::stem(&sprite.path), ".png"].concat();
    if kind.is_none() {
        notes.push(
            "Psych's Lua cannot load this format. Export it as a Sparrow atlas first.".into(),
        );
    } else if path::name(image.path()) != wanted {
        notes.push(format!("For Psych, the image must be called {}.", quoted(&wanted)));
    }
    Snippets {
        haxe: Some(haxe(loader, [image.path(), &sprite.path], &entries, first)),
        lua: kind.map(|kind| lua(kind, &sprite.path, &entries, first)),
        notes,
    }
}

fn haxe(loader: &str, files: [&str; 2], entries: &[Entry], first: Option<&str>) -> String {
    let [image, atlas] = files.map(|file| match below(file, "assets") {
        Some(rest) => haxe_text(&["assets/", rest].concat()),
        None => haxe_text(&["assets/images/", in_images(file)].concat()),
    });
    let mut code = format!(
        "var sprite = new flixel.FlxSprite(0, 0);\n\
         sprite.frames = flixel.graphics.frames.FlxAtlasFrames.{loader}({image}, {atlas});\n"
    );
    for (animation, lookup) in entries {
        let (call, frames) = match lookup {
            Lookup { prefix: Some(prefix), .. } => ("addByPrefix", haxe_text(prefix)),
            Lookup { indices: Some((prefix, numbers)), .. } => (
                "addByIndices",
                format!("{}, [{}], \"\"", haxe_text(prefix), joined(numbers, ", ")),
            ),
            Lookup { names: Some(names), .. } => {
                ("addByNames", format!("[{}]", joined(names.iter().map(|it| haxe_text(it)), ", ")))
            }
            Lookup { positions, .. } => ("add", format!("[{}]", joined(positions, ", "))),
        };
        let (name, timing) = (haxe_text(&animation.name), timing(animation));
        _ = writeln!(code, "sprite.animation.{call}({name}, {frames}, {timing});");
    }
    code.extend(first.map(|name| format!("sprite.animation.play({});\n", haxe_text(name))));
    code + "add(sprite);\n"
}

fn lua(kind: &str, atlas: &str, entries: &[Entry], first: Option<&str>) -> String {
    // Psych reads a dot in a tag as a field of some other object.
    let tag = path::stem(atlas).replace(['.', '[', ']'], "_");
    // These would take the place of the game's own objects, for every script.
    let is_taken = ["boyfriend", "dad", "gf", "game", "instance", "this"].contains(&&*tag);
    let tag = lua_text(&if is_taken { tag + "Sprite" } else { tag });
    let key = lua_text(path::without_extension(in_images(atlas)));
    let mut code =
        format!("function onCreate()\n\tmakeAnimatedLuaSprite({tag}, {key}, 0, 0, '{kind}')\n");
    for (animation, lookup) in entries {
        // Lua has no call that takes names.
        let (call, frames) = match lookup {
            Lookup { prefix: Some(prefix), .. } => ("addAnimationByPrefix", lua_text(prefix)),
            Lookup { indices: Some((prefix, numbers)), .. } => (
                "addAnimationByIndices",
                format!("{}, '{}'", lua_text(prefix), joined(numbers, ",")),
            ),
            Lookup { positions, .. } => {
                ("addAnimation", format!("{{{}}}", joined(positions, ", ")))
            }
        };
        let (name, timing) = (lua_text(&animation.name), timing(animation));
        _ = writeln!(code, "\t{call}({tag}, {name}, {frames}, {timing})");
    }
    code.extend(first.map(|name| format!("\tplayAnim({tag}, {})\n", lua_text(name))));
    code + &format!("\taddLuaSprite({tag}, false)\nend\n")
}

/// The rate and the looping. Older releases take only a whole rate.
fn timing(animation: &Animation) -> String {
    format!("{}, {}", animation.timing.fps.round().max(1.0), animation.timing.looping)
}

fn joined(items: impl IntoIterator<Item = impl ToString>, between: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(between)
}

/// The part of a path after the nearest folder of this name.
fn below<'a>(file: &'a str, name: &str) -> Option<&'a str> {
    let folder = path::folders_above(file).find(|folder| path::is_called(folder, name))?;
    file.get(folder.len() + 1..)
}

fn in_images(file: &str) -> &str {
    below(file, "images").unwrap_or(path::name(file))
}

/// Haxe fills in `$name` only between single quotes.
fn haxe_text(text: &str) -> String {
    literal(text, '"', |code| format!("\\x{code:02X}"))
}

fn lua_text(text: &str) -> String {
    literal(text, '\'', |code| format!("\\{code:03}"))
}

fn literal(text: &str, quote: char, control: fn(u8) -> String) -> String {
    let escaped = text.chars().map(|character| match character {
        _ if character == quote || character == '\\' => format!("\\{character}"),
        _ if character.is_ascii_control() => control(character as u8),
        _ => character.to_string(),
    });
    format!("{quote}{}{quote}", String::from_iter(escaped))
}
