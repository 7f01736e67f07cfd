//! The files that SuperTux has moved since an add-on was made.

use super::follower::{Follower, Name, Rule};
use super::stock;
use crate::files::{Layout, path};
use crate::model::{Applicability, Fix, Severity, codes};
use crate::sorting::Sorting;
use crate::wording::{listed, quoted};
use foldhash::HashMap;

/// The rule for a tile's image.
pub const TILE: Rule = Rule::warning(
    codes::MOD_MISSING_IMAGE,
    "the image",
    "any level with this tile shows a placeholder",
);
const BACKGROUNDS: &str = "images/background/";
const CREATURES: &str = "images/creatures/";

/// Where a level of version 1 finds its background.
pub fn old_background(name: &str) -> String {
    let name = match name {
        "arctis.png" | "arctis2.jpg" => "arctis.jpg",
        "ocean.png" => "ocean.jpg",
        other => other,
    };
    path::resolve(BACKGROUNDS, name)
}

/// The place that the game itself tries for a background that has been moved.
pub fn background(wanted: &str) -> Option<String> {
    let name = wanted.strip_prefix(BACKGROUNDS)?;
    let mut rows = include_str!("stock/supertux-backgrounds.txt").lines();
    let row = rows.find(|row| row.split('|').skip(1).any(|it| it == name))?;
    Some([BACKGROUNDS, row.split('|').next()?, "/", name].concat())
}

/// The sprite that an object falls back to, where `wanted` was its usual one in older releases.
pub fn successor(object: &str, wanted: &str) -> Option<String> {
    let new = match (object, wanted.strip_prefix(CREATURES)?) {
        ("dispenser", "dispenser/dispenser.sprite") => "dispenser/dropper.sprite",
        ("fish", "fish/fish.sprite") => "fish/forest/jumpfish.sprite",
        ("icecrusher", "icecrusher/icecrusher.sprite") => "crusher/krush_ice.sprite",
        ("mriceblock", "mr_iceblock/mr_iceblock.sprite") => "iceblock/iceblock.sprite",
        ("stalactite", "stalactite/stalactite.sprite") => "stalactite/stalactite_ice.sprite",
        _ => return None,
    };
    Some([CREATURES, new].concat())
}

/// The rule for the old sprites of a switch on a wall, in whose place the usual one works as well.
pub fn wall_switch(object: &str, wanted: &str) -> Option<Rule> {
    let name = wanted.strip_prefix("images/objects/switch/")?;
    let effect = "the game draws its usual switch, from the front unless it has a direction";
    let rule = Rule::warning(codes::MOD_MISSING_SPRITE, "the sprite", effect);
    (object == "switch" && matches!(name, "left.sprite" | "right.sprite"))
        .then_some(Rule { severity: Severity::Note, ..rule })
}

/// Where the game has each missing file now, as one level may name a file hundreds of times.
#[derive(Default)]
pub struct Advice(HashMap<String, Vec<String>>);

impl Advice {
    /// Reports a missing file. `is_whole` says that the name is a path from the game's data folder.
    pub fn report(
        &mut self,
        follower: &mut Follower,
        name: &Name,
        wanted: &str,
        rule: Rule,
        is_whole: bool,
    ) {
        const MOST_SEARCHES: usize = 200;
        let mut problem = follower.missing(name, wanted, rule);
        if self.0.len() < MOST_SEARCHES && !self.0.contains_key(wanted) {
            self.0.insert(wanted.into(), new_places(follower, wanted));
        }
        match self.0.get(wanted).map_or(&[][..], Vec::as_slice) {
            [] if self.0.len() < MOST_SEARCHES => {
                if let Some(others) = sprites_beside(wanted) {
                    let plain = problem.help.take().unwrap_or_default();
                    problem = problem.help(format!("{plain}; the game's folder now has {others}"));
                }
            }
            [] => {}
            [new] => {
                let fix = Fix::replace("Use the file's new place", name.span.clone(), new);
                // A file of the same name need not be the same picture.
                let fix = Fix { applicability: Applicability::Confirm, ..fix };
                let help = format!("the game has moved it to {}", quoted(new));
                problem = problem.help(help).fix(|| is_whole.then_some(fix));
            }
            several => {
                let places = listed(several.iter().map(|it| quoted(it)));
                problem = problem.help(format!("the game now has files of that name at {places}"));
            }
        }
        // An old tileset can lack hundreds of the game's images, of which its levels use few.
        if rule.effect == TILE.effect {
            problem = problem.fold_by(&*follower.reader.path);
        }
        follower.reader.report(problem);
    }
}

/// The game's files with the missing one's name: those whose folders are most like its own.
pub fn new_places(follower: &mut Follower, wanted: &str) -> Vec<String> {
    let plain = |it: &str| path::name(it).replace(".deprecated", "").replace('-', "_");
    let name = plain(wanted);
    let mut found = Vec::new();
    if !wanted.starts_with("images/") {
        return found;
    } else if !follower.has_game() {
        let namesakes = stock::of(Layout::SuperTux).paths().filter(|it| {
            it.ends_with(&wanted[path::without_extension(wanted).len()..]) && plain(it) == name
        });
        found.extend(namesakes.map(String::from));
    }
    let files = follower.reader.files();
    let spellings = [path::name(wanted).into(), name.replace('_', "-"), name.clone()];
    for spelling in spellings.iter().flat_map(|it| follower.with_fallback(it)) {
        let given = files.named(&spelling).filter(|it| files.is_game_file(it));
        found.extend(given.filter_map(|it| Some(it[it.rfind("images/")?..].to_owned())));
    }
    let shared = |it: &str| {
        path::folder(it).split('/').filter(|step| wanted.split('/').any(|own| own == *step)).count()
    };
    let best = found.iter().map(|it| shared(it)).max();
    // Names such as `left-0.png` recur, and mean nothing without their folder.
    let is_common = found.len() > 3;
    found
        .retain(|it| Some(shared(it)) == best && (!is_common || path::shared_tail(it, wanted) > 1));
    // A short name in an unrelated folder is most likely another picture.
    let unrelated = if wanted.starts_with(CREATURES) { 2 } else { 1 };
    found.retain(|it| shared(it) > unrelated || path::stem(wanted).len() >= 10);
    found.order();
    found.dedup();
    found
}

/// The game's sprites in the folder of a missing one, which it may have been renamed to.
fn sprites_beside(wanted: &str) -> Option<String> {
    path::has_extension(wanted, "sprite").then_some(())?;
    let is_beside = |it: &&str| it.ends_with(".sprite") && path::folder(it) == path::folder(wanted);
    let mut names =
        Vec::from_iter(stock::of(Layout::SuperTux).paths().filter(is_beside).map(path::name));
    names.order();
    (!names.is_empty()).then(|| listed(names.into_iter().map(quoted)))
}
