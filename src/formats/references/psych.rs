//! Psych's weeks, and the figures of its story menu.

use super::documents::{self, items, string};
use super::follower::{Follower, Name, Rule};
use super::{icons, songs};
use crate::files::{Source, path};
use crate::model::codes;
use crate::syntax::json::{Document, Value};

const SONG: Rule = Rule::error(
    codes::MOD_MISSING_SONG,
    "the song",
    "the game shows an error and does not play it",
);
const FIGURE: Rule = Rule::error(
    codes::MOD_MISSING_FILE,
    "the menu character",
    "the story menu shows a black shape or nothing",
);
const FIGURE_SHEET: Rule =
    Rule::error(codes::MOD_MISSING_IMAGE, "the sheet", "the story menu cannot draw this character");
const BACKGROUND: Rule = Rule::error(
    codes::MOD_MISSING_IMAGE,
    "the background",
    "the story menu keeps the last picture or shows the Flixel logo",
);
const TITLE: Rule = Rule::error(
    codes::MOD_MISSING_IMAGE,
    "the title of the week",
    "the story menu shows the Flixel logo",
);

pub fn week(follower: &mut Follower, source: &Source) {
    follower.reader.links().is_loaded = true;
    let document = documents::lenient_json(follower.reader, source);
    let Some(root) = document.as_ref().and_then(Document::root) else { return };
    let shows = |key| root.get(key).and_then(Value::boolean) != Some(true);
    let stated = string(root.get("difficulties")).unwrap_or_default().text;
    let names = stated.split(',').map(str::trim).filter(|it| !it.is_empty());
    let mut difficulties = Vec::from_iter(names.take(songs::MOST_DIFFICULTIES));
    if difficulties.is_empty() {
        difficulties = vec!["Easy", "Normal", "Hard"];
    }
    for entry in items(root.get("songs")) {
        if let Some(name) = string(entry.items().next()) {
            song(follower, &name, &difficulties);
        }
        if let Some(icon) = string(entry.items().nth(1)).filter(|_| shows("hideFreeplay")) {
            icons::follow(follower, &icon, false);
        }
    }
    if !shows("hideStoryMode") {
        return;
    }
    for name in items(root.get("weekCharacters")).take(3).filter_map(|it| string(Some(it))) {
        follower.follow(&name, &[format!("images/menucharacters/{}.json", name.text)], FIGURE);
    }
    if let Some(name) = string(root.get("weekBackground")) {
        let place = format!("images/menubackgrounds/menu_{}.png", name.text);
        follower.follow(&name, &[place], BACKGROUND);
    }
    // The title goes by the week's file name.
    let id = Name { text: path::stem(&source.path).into(), span: 0..0 };
    follower.follow(&id, &[format!("images/storymenu/{}.png", id.text)], TITLE);
}

fn song(follower: &mut Follower, name: &Name, difficulties: &[&str]) {
    let id = file_name(&name.text);
    let chart = |difficulty: &str| match &*file_name(difficulty) {
        "normal" => format!("data/{id}/{id}.json"),
        suffix => format!("data/{id}/{id}-{suffix}.json"),
    };
    let charts = Vec::from_iter(difficulties.iter().map(|&it| (it, vec![chart(it)])));
    songs::follow(follower, name, &charts, SONG);
    let events = follower.locate(&[format!("data/{id}/events.json")]);
    follower.link(&events, None);
}

/// A song's or a difficulty's name, as the game writes it in a path.
fn file_name(name: &str) -> String {
    let dashed = name.replace(|c: char| c.is_ascii_whitespace() || "~&;:<>#".contains(c), "-");
    crate::builtins::lowercase(&dashed.replace(|c| ".,'\"%?!".contains(c), ""))
}

pub fn menu_character(follower: &mut Follower, source: &Source) {
    let document = documents::json(follower.reader, source);
    let root = document.as_ref().and_then(Document::root);
    // The atlas reports its own image.
    if let Some(name) = string(root.and_then(|it| it.get("image"))) {
        follower.follow(&name, &[format!("images/menucharacters/{}.xml", name.text)], FIGURE_SHEET);
    }
}
