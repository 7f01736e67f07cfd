//! Stands in for the game's code, which holds all of an old Kade character but its offsets.

use super::definition::{Character, Entry, Written};
use super::kade;
use crate::builtins::lowercase;
use crate::files::path;
use crate::formats::atlas::Region;
use crate::formats::atlas::group::{self, Group};
use crate::formats::reader::Reader;
use crate::model::{Diagnostic, codes};
use crate::wording::{listed, quoted};

/// The original game's characters whose sheets are not named after them.
const SHEETS: [(&str, &str); 10] = [
    ("bf", "BOYFRIEND"),
    ("bf-pixel-dead", "bfPixelsDEAD"),
    ("dad", "DADDY_DEAREST"),
    ("gf", "GF_assets"),
    ("mom", "Mom_Assets"),
    ("monster", "Monster_Assets"),
    ("parents-christmas", "mom_dad_christmas_assets"),
    ("pico", "Pico_FNF_assetss"),
    ("senpai-angry", "senpai"),
    ("spooky", "spooky_kids_assets"),
];

/// Animations, and a word that their frames go by when it is not in the animation's name.
const SYNONYMS: [(&str, &str); 8] = [
    ("scared", "shaking"),
    ("scared", "fear"),
    ("hairBlow", "blowing"),
    ("hairFall", "landing"),
    ("firstDeath", "dies"),
    ("deathLoop", "loop"),
    ("deathConfirm", "confirm"),
    ("idle", "dancing"),
];

/// Names the sheet, and sets what the original game does for its own characters.
pub fn sheet(reader: &mut Reader, character: &mut Character) {
    let file = reader.path.clone();
    let name = kade::character_name(&file);
    character.flip = ["bf", "bf-car", "bf-christmas", "bf-pixel", "pico"].contains(&name);
    if ["bf-pixel", "gf-pixel", "senpai", "senpai-angry", "spirit"].contains(&name) {
        (character.scale, character.smooth) = (6.0, false);
    }
    let known = SHEETS.iter().find(|known| known.0 == name).map(|known| known.1);
    let usual = known.map_or_else(|| camel_case(name), str::to_owned);
    let mut atlases = reader.list(path::folder(&file));
    atlases.retain(|other| path::has_extension(other, "xml"));
    let bare = |text: &str| lowercase(&text.replace(['-', '_', ' '], ""));
    let stems = || atlases.iter().map(|atlas| path::stem(atlas));
    let same = |wanted: &str| stems().find(|stem| bare(stem) == bare(wanted));
    let longer = || {
        let starts = |stem: &&str| words(stem).starts_with(&words(name));
        stems().filter(starts).min_by_key(|stem| (stem.len(), *stem))
    };
    let only = || stems().next().filter(|_| atlases.len() == 1);
    let has_own = reader.files().named(&[&usual, ".png"].concat()).next().is_some();
    let found = same(&usual).or_else(|| same(name));
    let found = found.or_else(|| longer().or_else(only).filter(|_| !has_own));
    character.sheets = vec![Written { text: found.map_or(usual, str::to_owned), span: 0..0 }];
}

/// Gives each entry the frames that the user asked for under its name, or else the likeliest.
/// Entries for which there are none are dropped, as the game never plays them.
pub fn prefixes(reader: &mut Reader, character: &mut Character, regions: &[Region]) {
    let file = reader.path.clone();
    let name = kade::character_name(&file);
    let groups: Vec<_> = group::guess(regions, "").into_iter().take(1000).collect();
    let groups: Vec<_> = groups.into_iter().map(|group| (words(group.prefix), group)).collect();
    let mut unmatched = Vec::new();
    let requests = &reader.options.requests;
    character.entries.retain_mut(|entry| {
        let span = entry.name.span.clone();
        if let Some(request) = requests.iter().rfind(|request| request.name == entry.name.text) {
            entry.prefix = Some(Written { text: request.prefix.clone(), span: span.clone() });
            (entry.indices, entry.indices_span) = (request.indices.clone(), span);
            return true;
        }
        let found = likeliest(&entry.name.text, name, &groups);
        match found {
            Some(group) => take_frames(entry, name, group, regions),
            None => unmatched.push(entry.name.clone()),
        }
        found.is_some()
    });
    reader.lint(|| {
        let message = "this character's sheet, prefixes and speeds are in the game's code, so \
                       the ones shown are guesses";
        Diagnostic::note(codes::KADE_GUESSED, 0..0, message)
            .help("to correct one, ask for its frames under the animation's name")
    });
    if let Some(first) = unmatched.first() {
        reader.lint(|| {
            let names = listed(unmatched.iter().map(|name| quoted(&name.text)));
            let message = format!("no frames are named like {names}, so none are shown");
            Diagnostic::note(codes::KADE_NO_GUESS, first.span.clone(), message)
                .help("ask for the frames under the animation's name")
        });
    }
}

/// The group that has all the animation's words, most of the character's, and fewest others.
fn likeliest<'a>(
    animation: &str,
    character: &str,
    groups: &'a [(Vec<String>, Group<'a>)],
) -> Option<&'a Group<'a>> {
    let is_dance = ["idleLoop", "idleHair", "danceLeft", "danceRight"].contains(&animation);
    let animation = if is_dance { "idle" } else { animation };
    let mut wanted = words(animation);
    wanted.retain(|word| word != "sing");
    // Pico is drawn facing left and flipped, and Mom's right pose is misnamed.
    for word in wanted.iter_mut().filter(|_| character == "pico") {
        match word.as_str() {
            "left" => *word = "right".into(),
            "right" => *word = "left".into(),
            _ => {}
        }
    }
    let named = |prefix: &str| groups.iter().map(|(_, it)| it).find(|it| it.prefix == prefix);
    if let Some(group) = named("Mom Pose Left").filter(|_| animation == "singRIGHT") {
        return Some(group);
    }
    let own = words(character);
    let having = |wanted: &[String]| {
        let all = groups.iter().filter(|(has, _)| wanted.iter().all(|word| has.contains(word)));
        let lacks = |has: &[String]| own.iter().filter(|word| !has.contains(word)).count();
        all.min_by_key(|(has, _)| (has.contains(&"miss".into()), lacks(has), has.len()))
    };
    let mut synonyms = SYNONYMS.iter().filter(|synonym| synonym.0 == animation);
    let found = having(&wanted).or_else(|| synonyms.find_map(|it| having(&[it.1.into()])));
    found.map(|(_, group)| group)
}

/// The one of `prefixes` that is most like an animation's name.
pub fn likeliest_prefix<'a>(animation: &str, prefixes: &[&'a str]) -> Option<&'a str> {
    let group = |prefix| Group { name: String::new(), prefix, indices: Vec::new() };
    let groups = Vec::from_iter(prefixes.iter().take(200).map(|&it| (words(it), group(it))));
    let found = likeliest(animation, "", &groups)?.prefix;
    prefixes.iter().copied().find(|&it| it == found)
}

/// Chooses a group's frames by their positions, so that no other group can be caught.
fn take_frames(entry: &mut Entry, character: &str, group: &Group, regions: &[Region]) {
    let all = &group.indices[..];
    let every = |step: usize, frames: &[usize]| frames.iter().copied().step_by(step).collect();
    let (first, second) = all.split_at(all.len() / 2);
    let is_spooky = character == "spooky" && regions[all[0]].name.starts_with("spooky dance");
    let step = if is_spooky { 2 } else { 1 };
    let frames: Vec<usize> = match entry.name.text.as_str() {
        "danceLeft" if !first.is_empty() => every(step, first),
        "danceRight" => every(step, second),
        "idleLoop" | "idleHair" => all[all.len().saturating_sub(2)..].to_vec(),
        _ => all.to_vec(),
    };
    entry.fps /= step as f64;
    entry.looping =
        ["idleLoop", "idleHair", "scared", "hairBlow", "deathLoop"].contains(&&*entry.name.text);
    entry.indices = frames.into_iter().map(|index| index as i32).collect();
}

/// `singLEFTmiss` as sing, left and miss; `BF HEY!!` as bf and hey.
pub fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut last = [' '; 2];
    let is_small = |c: char| c.is_alphabetic() && !c.is_ascii_uppercase();
    for c in name.chars().take(200) {
        let starts_capital = c.is_ascii_uppercase() && is_small(last[1]);
        let ends_capitals = is_small(c) && last.iter().all(char::is_ascii_uppercase);
        if starts_capital || ends_capitals {
            spaced.push(' ');
        }
        spaced.push(c);
        last = [last[1], c];
    }
    let spaced = lowercase(&spaced);
    let words = spaced.split(|c: char| !c.is_alphabetic());
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// `bfPixel` for `bf-pixel`.
fn camel_case(name: &str) -> String {
    let mut parts = name.split('-');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |mut all, part| {
        let mut letters = part.chars();
        all.extend(letters.next().map(|c| c.to_ascii_uppercase()).into_iter().chain(letters));
        all
    })
}
