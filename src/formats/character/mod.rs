//! Friday Night Funkin' characters: a file of animations and offsets, over one or more atlases.
//!
//! Each engine's file is parsed into a [`Character`]. `search` finds its atlases, `sheets` picks
//! each animation's frames from them, and `placement` puts those where the engine would.

mod broken;
mod checks;
mod codename;
mod definition;
#[cfg(feature = "editor")]
pub mod edit;
mod fields;
mod guess;
mod kade;
mod leather;
mod missing;
mod placement;
mod places;
mod prefixes;
#[cfg(feature = "editor")]
mod props;
mod psych;
mod routine;
mod search;
mod sheets;
#[cfg(feature = "editor")]
mod stance;
#[cfg(feature = "full")]
pub mod stated;
mod symbols;
mod vslice;

use super::Format;
use super::reader::Reader;
use crate::files::{Source, path};
use crate::model::{Abilities, Animation, Diagnostic, Sprite, Timing, codes, limits};
use crate::syntax::json;
pub use broken::is_in_place;
use definition::{Character, Engine, Entry, pair_text};
pub use fields::Fields;
use placement::Measures;
pub use placement::Placed;
use sheets::Sheets;
#[cfg(feature = "editor")]
pub use {
    codename::Tag,
    definition::Written,
    props::{PropSheet, json_animations, release, xml_animation},
    search::Kind,
    stance::stance_keys,
};

pub const PSYCH: Format = Format {
    id: "psych",
    title: "Psych character",
    extensions: &["json"],
    recognises: |source, _| psych::recognises(source),
    read,
};
pub const VSLICE: Format = Format {
    id: "vslice",
    title: "V-Slice character",
    extensions: &["json"],
    recognises: |source, _| vslice::recognises(source),
    read,
};
pub const CODENAME: Format = Format {
    id: "codename",
    title: "Codename character",
    extensions: &["xml"],
    recognises: |source, _| codename::recognises(source),
    read,
};
pub const KADE: Format = Format {
    id: "kade",
    title: "Kade character",
    extensions: &["json", "txt"],
    recognises: |source, _| kade::recognises_json(source) || kade::recognises_offsets(source),
    read,
};
pub const LEATHER: Format = Format {
    id: "leather",
    title: "Leather character",
    extensions: &["json"],
    recognises: |source, _| leather::recognises(source),
    read,
};

fn parse(reader: &mut Reader, source: &Source) -> Option<Character> {
    let mut character = match engine(source)? {
        Engine::Psych => parse_json(reader, source, Engine::Psych, psych::parse)?,
        Engine::VSlice => parse_json(reader, source, Engine::VSlice, vslice::parse)?,
        Engine::Kade => parse_json(reader, source, Engine::Kade, kade::parse_json)?,
        Engine::Codename => codename::parse(reader, source)?,
        Engine::KadeOffsets => kade::parse_offsets(reader, source),
        Engine::Leather => parse_json(reader, source, Engine::Leather, leather::parse)?,
    };
    if character.engine == Engine::Leather {
        leather::add_offsets(reader, &mut character);
    }
    character.stand_in(reader.options.slot, &source.path);
    Some(character)
}

fn engine(source: &Source) -> Option<Engine> {
    match source {
        _ if leather::recognises(source) => Some(Engine::Leather),
        _ if psych::recognises(source) => Some(Engine::Psych),
        _ if vslice::recognises(source) => Some(Engine::VSlice),
        _ if codename::recognises(source) => Some(Engine::Codename),
        _ if kade::recognises_json(source) => Some(Engine::Kade),
        _ if kade::recognises_offsets(source) => Some(Engine::KadeOffsets),
        _ => broken::engine(source),
    }
}

fn parse_json(
    reader: &mut Reader,
    source: &Source,
    engine: Engine,
    fill: fn(&mut Fields, &mut Character),
) -> Option<Character> {
    let document = json::Document::read(reader, source)?;
    json::refuse_mark(reader, source);
    let mut character = Character { is_damaged: document.is_damaged, ..Character::new(engine) };
    let mut fields = Fields::new(reader, document.root()?).read_by(engine.release());
    fill(&mut fields, &mut character);
    // Psych's editor writes the first, and forks the second.
    let stated = |key| fields.object.get(key)?.boolean();
    character.is_player = stated("_editor_isPlayer").or_else(|| stated("isPlayer"));
    fields.finish();
    if character.sheets.is_empty() && !character.is_damaged {
        let key = match engine {
            Engine::Psych => "image",
            Engine::VSlice => "assetPath",
            Engine::Leather => "imagePath",
            _ => "asset",
        };
        let message = format!("{key} does not name a sheet, so the game has nothing to draw");
        let folder = if engine == Engine::Leather { "" } else { "characters/" };
        reader.report(
            Diagnostic::error(codes::CHARACTER_MISSING_SHEET, 0..0, message)
                .help(format!("write, for example, \"{key}\": \"{folder}bf\"")),
        );
    }
    Some(character)
}

/// The format of a character file that is too broken for any to recognise it.
pub fn broken_format(source: &Source) -> Option<&'static Format> {
    broken::engine(source).map(|engine| match engine {
        Engine::Psych => &PSYCH,
        Engine::VSlice => &VSLICE,
        Engine::Codename => &CODENAME,
        Engine::Kade | Engine::KadeOffsets => &KADE,
        Engine::Leather => &LEATHER,
    })
}

/// Whether a file's folder marks it as part of a menu or a dialogue, whatever it resembles.
fn is_prop(file: &str) -> bool {
    let above = path::name(path::folder(path::folder(file)));
    let own = path::name(path::folder(file));
    ["dialogue", "weeks"].contains(&above) && ["characters", "speakers", "boxes"].contains(&own)
}

fn read(reader: &mut Reader, source: &Source) -> Sprite {
    let Some(mut character) = parse(reader, source) else { return Sprite::default() };
    if let Some(entry) = character.entries.get(limits::ANIMATIONS) {
        let message = format!("there are more than the limit of {} animations", limits::ANIMATIONS);
        reader.report(Diagnostic::error(codes::LIMIT_ANIMATIONS, entry.span.clone(), message));
        return Sprite::default();
    }
    if cfg!(feature = "editor") && !character.is_damaged {
        checks::names(reader, &character);
    }
    let is_guessed = character.engine == Engine::KadeOffsets;
    if is_guessed {
        guess::sheet(reader, &mut character);
    }
    let sheets = Sheets::load(reader, &character);
    if is_guessed && !sheets.is_partial {
        guess::prefixes(reader, &mut character, &sheets.regions);
    }
    symbols::complete(reader, &mut character, &sheets);
    if cfg!(feature = "editor") && !sheets.is_partial {
        prefixes::too_long(reader, &character, &sheets);
    }
    let sprite = assemble(reader, source, &character, &sheets).unwrap_or_default();
    Sprite { atlases: sheets.paths, ..sprite }
}

/// Gives nothing past a limit.
fn assemble(
    reader: &mut Reader,
    source: &Source,
    character: &Character,
    sheets: &Sheets,
) -> Option<Sprite> {
    let (names, entries) = played(reader, source, character);
    let (mut arts, mut frames, mut pieces) = (Vec::new(), 0, 0);
    for entry in &entries {
        let art = sheets.select(reader, character.engine, entry);
        frames += art.count().max(entry.indices.len());
        if let sheets::Art::Clip(clip) = &art {
            pieces += clip.cost();
        }
        let span = || entry.span.clone();
        if !reader.allows_frames(frames, span()) || !super::animate::allows(reader, pieces, span())
        {
            return None;
        }
        reader.lint_if(|| checks::jitter(character, entry, &art));
        arts.push(art);
    }
    let find =
        |name: &str| names.iter().position(|&own| own == name).filter(|&at| arts[at].count() > 0);
    let dances = routine::dances(character.engine, |name| find(name).is_some());
    let stated = character.start.as_ref().and_then(|start| find(&start.text));
    let start =
        stated.or(find(dances[0])).or(arts.iter().position(|art| art.count() > 0)).unwrap_or(0);
    let idle = placement::measured(find).or(stated).map(|at| &arts[at]);
    let measures = Measures::new(character, sheets, idle);
    let animate = |((name, entry), art): ((&&str, &&Entry), _)| {
        let timing = if entry.looping { Timing::looping } else { Timing::once };
        let frames = Placed::new(art, character, entry, measures);
        let mut animation = Animation::new((*name).to_owned(), timing(entry.fps), frames);
        animation.location = source.locate(entry.span.clone());
        animation
    };
    let animations: Vec<_> = names.iter().zip(&entries).zip(arts).map(animate).collect();
    let abilities = Abilities {
        // The game starts it again on the beat. A left or right dance is only half of a loop.
        start_repeats: names.get(start).is_some_and(|&name| name == "idle" || dances == [name]),
        smooth: Some(character.smooth),
        takes_requests: character.engine == Engine::KadeOffsets,
        routine: Some(routine::of(character, &entries, &animations, !sheets.libraries.is_empty())),
        #[cfg(feature = "editor")]
        stance: reader
            .options
            .on_stage
            .then(|| stance::of(reader, source, character, measures, !sheets.libraries.is_empty())),
        ..Abilities::default()
    };
    #[cfg(feature = "editor")]
    let abilities = stance::first_step(abilities, character.engine);
    let facts = if cfg!(feature = "editor") { facts(character, sheets) } else { Vec::new() };
    Some(Sprite { animations, start, abilities, facts, ..Sprite::default() })
}

/// The animations' names, and the entry that plays under each in its slot.
fn played<'a>(
    reader: &mut Reader,
    source: &Source,
    character: &'a Character,
) -> (Vec<&'a str>, Vec<&'a Entry>) {
    let mut entries: Vec<&Entry> = Vec::new();
    for entry in &character.entries {
        match entries.iter_mut().find(|earlier| earlier.name.text == entry.name.text) {
            Some(earlier) => {
                reader.lint(|| checks::replaced(earlier, source.line(entry.name.span.start)));
                *earlier = entry;
            }
            None => entries.push(entry),
        }
    }
    let names: Vec<_> = entries.iter().map(|entry| entry.name.text.as_str()).collect();
    for (right, name) in names.iter().enumerate().filter(|_| character.swaps_poses()) {
        let Some(suffix) = name.strip_prefix("singRIGHT") else { continue };
        if let Some(left) = names.iter().position(|it| it.strip_prefix("singLEFT") == Some(suffix))
            && (character.engine != Engine::Leather || ["", "miss"].contains(&suffix))
        {
            entries.swap(left, right);
        }
    }
    (names, entries)
}

/// Its file name, with its folder's where every atlas of its kind has the same.
fn atlas_name(file: &str) -> String {
    let name = path::name(file);
    let is_common = name == "Animation.json" || path::stem(file).parse::<u8>().is_ok();
    path::child(if is_common { path::name(path::folder(file)) } else { "" }, name)
}

fn facts(character: &Character, sheets: &Sheets) -> Vec<(&'static str, String)> {
    let mut facts: Vec<_> = sheets.paths.iter().map(|file| ("Atlas", atlas_name(file))).collect();
    facts.extend([
        ("Scale", character.scale.to_string()),
        ("Position", pair_text(character.shift)),
        ("Sing length", format!("{} steps", character.sing_steps)),
    ]);
    facts.extend(character.facts.iter().cloned());
    facts
}
