//! What a song asks of a character: that it is there, and has its icon and its poses.

use super::documents::{self, FirstError};
use super::follower::{Follower, Name, Place, Rule};
use super::{icons, kinds};
use crate::files::{Layout, Source, path};
use crate::formats::character::{CODENAME, PSYCH, VSLICE};
use crate::model::{Condition, Diagnostic, Part, Span, Sprite, codes};
use crate::syntax::{json, xml};
use crate::wording::listed;

const POSES: [&str; 4] = ["singLEFT", "singDOWN", "singUP", "singRIGHT"];
const MISSES: [&str; 4] = ["singLEFTmiss", "singDOWNmiss", "singUPmiss", "singRIGHTmiss"];
const DEATHS: [&str; 3] = ["firstDeath", "deathLoop", "deathConfirm"];

/// Whether a format is that of this engine's characters.
pub fn is_for(layout: Layout, format: &str) -> bool {
    [(Layout::Psych, PSYCH.id), (Layout::VSlice, VSLICE.id), (Layout::Codename, CODENAME.id)]
        .contains(&(layout, format))
}

/// Where the character with this name is.
pub fn paths(layout: Layout, name: &str) -> [String; 1] {
    [match layout {
        Layout::Psych => format!("characters/{name}.json"),
        Layout::VSlice => format!("data/characters/{name}.json"),
        _ => format!("data/characters/{name}.xml"),
    }]
}

/// Follows the name of a character that has a part in a song.
pub fn follow_name(follower: &mut Follower, name: &Name, part: Part) {
    let effect = match follower.layout {
        Layout::Psych => "the game shows a black Boyfriend with an error message",
        Layout::VSlice => "the game leaves it out of the song",
        _ => "the game shows Boyfriend in its place",
    };
    let rule = Rule::error(codes::MOD_MISSING_CHARACTER, "the character", effect);
    follower.follow_as(name, &paths(follower.layout, &name.text), rule, Some(part));
}

/// Follows what a character's file names, and notes which parts it cannot play.
pub fn follow(follower: &mut Follower, source: &Source, sprite: &Sprite) {
    let place = kinds::within(follower.folder, &source.path);
    let id = path::without_extension(place.strip_prefix("data/").unwrap_or(place));
    let Some(id) = id.strip_prefix("characters/") else { return };
    let (mut first, mut is_pixel) = (FirstError::default(), false);
    let (icon, list);
    if follower.layout == Layout::Codename {
        let document = xml::Document::read(&mut first, source).filter(|it| !it.is_broken);
        let Some(root) = document.as_ref().and_then(xml::Document::root) else { return };
        if let Some(loser) = documents::attribute(source, root, "gameOverChar") {
            follow_name(follower, &loser, Part::Loser);
        }
        (icon, list) = (documents::attribute(source, root, "icon"), source.span_of(root.name()));
    } else {
        let document = json::Document::read(&mut first, source).filter(|it| !it.is_damaged);
        let Some(root) = document.as_ref().and_then(json::Document::root) else { return };
        let own = root.get("healthIcon");
        let stated = own.and_then(|it| it.get("isPixel")).or(root.get("isPixel"));
        is_pixel = stated.and_then(json::Value::boolean) == Some(true);
        icon = documents::string(match follower.layout {
            Layout::Psych => root.get("healthicon"),
            _ => own.and_then(|it| it.get("id")),
        });
        list = root.member("animations").map_or(0..0, |(key, _)| key.span());
        // Psych's game-over screen has a character of its own, and not the player.
        if follower.layout == Layout::Psych {
            let is_death = |entry: &json::Value| {
                documents::string(entry.get("anim")).is_some_and(|it| DEATHS.contains(&&*it.text))
            };
            let deaths = documents::items(root.get("animations")).filter(is_death);
            follower.reader.links().for_loser = deaths.map(json::Value::span).collect();
        }
    }
    // A name in the wrong letter case has a warning of its own.
    let has =
        |name: &str| sprite.animations.iter().any(|it| it.name.trim().eq_ignore_ascii_case(name));
    match icon {
        Some(icon) => icons::follow(follower, &icon, is_pixel),
        None if follower.layout == Layout::Psych => {}
        None => own_icon(follower, id, is_pixel, POSES.into_iter().any(has)),
    }
    // The games' own code animates the fighters of Blazin'.
    if !sprite.animations.is_empty() && !id.ends_with("-blazin") {
        let problems = poses(&list, has).into_iter().flatten();
        follower.reader.links().conditions.extend(problems);
    }
}

/// A character that names no icon has the one with its own name, which only a singer needs.
fn own_icon(follower: &mut Follower, id: &str, is_pixel: bool, sings: bool) {
    let (name, paths) = (Name { text: id.into(), span: 0..0 }, icons::paths(follower.layout, id));
    if follower.locate(&paths) != Place::Missing {
        return icons::follow(follower, &name, is_pixel);
    }
    let help = format!("add \"{}\", or name another icon in this file", paths[0]);
    let diagnostic = follower.missing(&name, &paths[0], icons::RULE).help(help);
    let condition = Condition { part: Part::Listener, is_likely: sings, diagnostic };
    follower.reader.links().conditions.push(condition);
}

/// The problem of each part for which animations are missing.
fn poses(list: &Span, has: impl Fn(&str) -> bool) -> [Option<Condition>; 3] {
    let needs = |part, code, names: &[&str], effect: &str| {
        let missing = Vec::from_iter(names.iter().filter(|it| !has(it)).map(|it| it.to_string()));
        let (count, missing) = (missing.len(), listed(missing.into_iter()));
        let message =
            format!("{missing} {} missing, so {effect}", if count == 1 { "is" } else { "are" });
        let help = if count == 1 {
            "add an animation with that name"
        } else {
            "add animations with those names"
        };
        let diagnostic = Diagnostic::warning(code, list.clone(), message).help(help);
        (count > 0).then_some(Condition { part, is_likely: count < names.len(), diagnostic })
    };
    [
        needs(
            Part::Singer,
            codes::MOD_MISSING_POSE,
            &POSES,
            "the character does not move for those notes",
        ),
        needs(
            Part::Player,
            codes::MOD_MISSING_MISS,
            &MISSES,
            "the player shows no pose for those misses",
        ),
        needs(
            Part::Loser,
            codes::MOD_MISSING_POSE,
            &["firstDeath"],
            "the game-over screen has nothing to play",
        ),
    ]
}
