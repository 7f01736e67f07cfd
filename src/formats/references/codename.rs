//! Codename's weeks, its songs' `meta.json`, and the figures of its story menu.

use super::documents::{self, attribute, string, xml_text};
use super::follower::{Follower, Name, Rule};
use super::{icons, songs};
use crate::builtins::lowercase;
use crate::files::{Source, path};
use crate::model::codes;
use crate::syntax::json;
use crate::syntax::xml::{Document, Element};

const SONG: Rule =
    Rule::error(codes::MOD_MISSING_SONG, "the song", "the game plays an empty chart");
const FIGURE: Rule = Rule::error(
    codes::MOD_MISSING_FILE,
    "the menu character",
    "the story menu leaves its place empty",
);
const FIGURE_SHEET: Rule =
    Rule::error(codes::MOD_MISSING_IMAGE, "the sheet", "the story menu cannot draw this character");
const TITLE: Rule =
    Rule::error(codes::MOD_MISSING_IMAGE, "the title of the week", "the story menu cannot draw it");

pub fn week(follower: &mut Follower, source: &Source) {
    follower.reader.links().is_loaded = true;
    let document = documents::xml(follower.reader, source);
    let Some(root) = document.as_ref().and_then(Document::root) else { return };
    let children = |name| root.children().filter(move |it| it.name() == name);
    let stated = children("difficulty").filter_map(|it| Some(attribute(source, it, "name")?.text));
    let mut difficulties = Vec::from_iter(stated.take(songs::MOST_DIFFICULTIES));
    if difficulties.is_empty() {
        difficulties = ["easy", "normal", "hard"].map(String::from).into();
    }
    for element in children("song") {
        let inside = source.text[element.span().end..].split('<').next().unwrap_or_default();
        let name = xml_text(source, inside);
        if !name.text.is_empty() {
            song_charts(follower, &name, &difficulties);
        }
    }
    let figures = root.attribute("chars").map_or("", |it| it.raw).split(',');
    for part in figures.filter(|it| !["", "none", "null"].contains(&it.trim())) {
        let name = xml_text(source, part);
        follower.follow(&name, &[format!("data/weeks/characters/{}.xml", name.text)], FIGURE);
    }
    let title = attribute(source, root, "sprite").unwrap_or_else(|| own_name(source));
    follower.follow(&title, &[format!("images/menus/storymenu/weeks/{}.png", title.text)], TITLE);
}

fn song_charts(follower: &mut Follower, name: &Name, difficulties: &[String]) {
    // Releases before 1.0 write both names in small letters.
    let paths = |difficulty: &str| {
        let place = format!("songs/{}/charts/{difficulty}.json", name.text);
        vec![lowercase(&place), place]
    };
    let charts = Vec::from_iter(difficulties.iter().map(|it| (it.as_str(), paths(it))));
    songs::follow(follower, name, &charts, SONG);
}

pub fn song(follower: &mut Follower, source: &Source) {
    follower.reader.links().is_loaded = true;
    let document = documents::json(follower.reader, source);
    let root = document.as_ref().and_then(json::Document::root);
    if let Some(icon) = string(root.and_then(|it| it.get("icon"))) {
        icons::follow(follower, &icon, false);
    }
}

pub fn menu_character(follower: &mut Follower, source: &Source) {
    let document = documents::xml(follower.reader, source);
    let Some(root) = document.as_ref().and_then(Document::root) else { return };
    let (name, place) = match attribute(source, root, "sprite") {
        Some(name) => (name.clone(), ["images/", &name.text].concat()),
        None => {
            let name = attribute(source, root, "name").unwrap_or_else(|| own_name(source));
            (name.clone(), ["images/menus/storymenu/characters/", &name.text].concat())
        }
    };
    let is_still = !root.children().map(Element::name).any(|it| it == "anim");
    let endings = [".xml", "/Animation.json", ".txt", ".json"].into_iter();
    let endings = is_still.then_some(".png").into_iter().chain(endings);
    follower.follow(&name, &Vec::from_iter(endings.map(|it| [&place, it].concat())), FIGURE_SHEET);
}

fn own_name(source: &Source) -> Name {
    Name { text: path::stem(&source.path).into(), span: 0..0 }
}
