//! Tells the format of a file that is too broken for any format to recognise, by where it stands
//! or how it starts, so that it is listed with its error.

use super::reader::Reader;
use super::{Format, animate, character, libgdx, sparrow, texturepacker, weingine};
use crate::files::{Files, Source, path};
use crate::model::{Diagnostic, codes};
use crate::syntax::{json, xml};

/// The format whose reader will say what is wrong.
pub fn recognise(source: &Source, reader: &mut Reader) -> Option<&'static Format> {
    let (file, text) = (&*source.path, source.text.trim());
    if text.is_empty() || text.contains('\0') {
        // Only the files beside it can tell.
        reader.list(path::folder(file));
        return None;
    }
    let mut has_image = || {
        reader.list(path::folder(file));
        has_own_image(file, reader.files())
    };
    let holds = |word| text.contains(word);
    if let Some(format) = character::broken_format(source) {
        Some(format)
    } else if path::has_extension(file, "json") {
        let is_timeline = is_timeline(file) || json::starts_with_key(source, &["AN", "ANIMATION"]);
        let is_atlas =
            json::starts_with_key(source, &["frames"]) || (!is_spritemap(file) && has_image());
        let is_multi = json::starts_with_key(source, &["textures"]) && holds("\"frames\"");
        let format = match () {
            () if is_timeline => &animate::FORMAT,
            () if is_multi => &texturepacker::PHASER,
            () => &texturepacker::JSON,
        };
        ((is_timeline || is_multi || is_atlas) && json::is_broken(source)).then_some(format)
    } else if path::has_extension(file, "xml") {
        let format = match xml::Document::peek(source).root().map(xml::Element::name) {
            _ if holds("<variant_3") && text.starts_with(['<', '?', 's']) => &weingine::FORMAT,
            Some("sprite")
                if text.starts_with('<') && !holds("TextureAtlas") && !holds("</sprite>") =>
            {
                &weingine::FORMAT
            }
            _ if holds("TextureAtlas") && holds("<sprite ") => &texturepacker::XML,
            _ if holds("<TextureAtlas") || holds("<SubTexture") || has_image() => &sparrow::FORMAT,
            _ => return None,
        };
        xml::is_broken(source).then_some(format)
    } else {
        let is_atlas = path::has_extension(file, "atlas") || path::has_extension(file, "pack");
        let names_image = text.lines().next().is_some_and(|line| path::is_image(line.trim()));
        (is_atlas && names_image).then_some(&libgdx::FORMAT)
    }
}

/// Makes `error`, which says that a file is no sprite, one that a search lists if a game would
/// try to load the file as a sprite all the same.
pub fn in_place(source: &Source, files: &Files, error: Diagnostic) -> Diagnostic {
    let file = &*source.path;
    let is_blank = source.text.trim().is_empty() || source.text.contains('\0');
    let is_atlas = ["xml", "json", "atlas"].iter().any(|ending| path::has_extension(file, ending))
        && has_own_image(file, files)
        && !is_spritemap(file);
    let name = path::name(file).to_ascii_lowercase();
    let is_text_art = name.ends_with("-spr.txt") || name.ends_with("_spr.txt");
    if is_blank && (is_atlas || is_text_art || is_timeline(file) || character::is_in_place(file)) {
        Diagnostic { code: codes::FILE_DAMAGED, ..error }
    } else if is_text_art || (source.text.starts_with("<HEADER>") && name.ends_with(".txt")) {
        let message = "the header is missing or incomplete, so the game will not load the sprite";
        Diagnostic::error(codes::FILE_DAMAGED, 0..0, message).help(
            "a Dragonfly sprite starts with its frame count, width, height, slowdown and colour",
        )
    } else {
        error
    }
}

fn is_timeline(file: &str) -> bool {
    path::name(file) == "Animation.json"
}

/// Its errors are told with those of its `Animation.json`.
fn is_spritemap(file: &str) -> bool {
    path::name(file).starts_with("spritemap")
}

fn has_own_image(file: &str, files: &Files) -> bool {
    let name = [path::stem(file), ".png"].concat();
    files.named(&name).any(|image| path::folder(image) == path::folder(file))
}
