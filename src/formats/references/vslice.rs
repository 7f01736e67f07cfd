//! V-Slice's levels, which are its weeks, and its songs' metadata.

use super::documents::{self, items, string};
use super::follower::{Follower, Name, Place, Rule};
use super::{characters, stages};
use crate::files::{Source, path};
use crate::model::{Part, codes};
use crate::syntax::json::Document;

const SONG: Rule = Rule::error(
    codes::MOD_MISSING_SONG,
    "the song",
    "the menu calls it Unknown and cannot play it",
);
const VARIATION: Rule =
    Rule::error(codes::MOD_MISSING_SONG, "the variation", "the game leaves it out");
const CHART: Rule = Rule::error(
    codes::MOD_MISSING_SONG,
    "the chart of",
    "the game shows an error and does not play it",
);
const IMAGE: Rule =
    Rule::error(codes::MOD_MISSING_IMAGE, "the image", "the story menu shows the Flixel logo");
const SHEET: Rule =
    Rule::error(codes::MOD_MISSING_IMAGE, "the sheet", "the story menu cannot draw this prop");

pub fn level(follower: &mut Follower, source: &Source) {
    follower.reader.links().is_loaded = true;
    let document = documents::json(follower.reader, source);
    let Some(root) = document.as_ref().and_then(Document::root) else { return };
    for name in items(root.get("songs")).filter_map(|it| string(Some(it))) {
        song_files(follower, &name, &name.text, "", SONG);
    }
    let background = string(root.get("background")).filter(|it| !it.text.starts_with('#'));
    for name in string(root.get("titleAsset")).into_iter().chain(background) {
        follower.follow(&name, &[image(&name, ".png")], IMAGE);
    }
    for prop in items(root.get("props")) {
        let Some(name) = string(prop.get("assetPath")) else { continue };
        // An atlas reports its own image.
        match items(prop.get("animations")).next() {
            Some(_) => {
                let paths = [".xml", "/Animation.json"].map(|ending| image(&name, ending));
                follower.follow(&name, &paths, SHEET)
            }
            None => follower.follow(&name, &[image(&name, ".png")], IMAGE),
        };
    }
}

pub fn song(follower: &mut Follower, source: &Source) {
    let document = documents::json(follower.reader, source);
    let root = document.as_ref().and_then(Document::root);
    let Some(data) = root.and_then(|it| it.get("playData")) else { return };
    let id = path::name(path::folder(&source.path));
    // The game takes the list from the song's main file only.
    if source.path.ends_with("-metadata.json") {
        for name in items(data.get("songVariations")).filter_map(|it| string(Some(it))) {
            song_files(follower, &name, id, &["-", &name.text].concat(), VARIATION);
        }
    }
    let cast = data.get("characters");
    let parts =
        [("player", Part::Player), ("opponent", Part::Singer), ("girlfriend", Part::Dancer)];
    for (key, part) in parts {
        if let Some(name) = string(cast.and_then(|it| it.get(key))) {
            characters::follow_name(follower, &name, part);
        }
    }
    if let Some(name) = string(data.get("stage")) {
        stages::follow_name(follower, &name);
    }
}

/// Follows a name to a song's two files. If both are missing, that is one problem.
fn song_files(follower: &mut Follower, name: &Name, id: &str, suffix: &str, rule: Rule) {
    let file = |part| [format!("data/songs/{id}/{id}-{part}{suffix}.json")];
    if let Place::File(_) | Place::Stock(_) = follower.follow(name, &file("metadata"), rule) {
        follower.follow(name, &file("chart"), CHART);
    } else {
        let chart = follower.locate(&file("chart"));
        follower.link(&chart, None);
    }
}

/// A name may start with a library, as in `shared:storymenu/bf`.
fn image(name: &Name, ending: &str) -> String {
    ["images/", name.text.rsplit(':').next().unwrap_or_default(), ending].concat()
}
