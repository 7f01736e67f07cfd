//! Finds the atlas that a character file names: by its engine's layout, then by name.

use super::definition::{Character, Engine, Written};
use crate::files::{Access, Files, Match, Source, path};
use crate::formats::reader::Reader;
use crate::formats::{animate, packer, sparrow, texturepacker};
use crate::model::{Diagnostic, Fix};
use crate::wording::{did_you_mean, quoted};
use std::cmp::Reverse;
use std::rc::Rc;

/// The kinds of atlas that a character can use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Animate,
    Sparrow,
    Json,
    Packer,
    /// Codename's folder of Sparrow atlases named 1, 2 and so on.
    Numbered,
}

impl Kind {
    /// What follows a sheet's name in the path of its atlas.
    fn ending(self) -> &'static str {
        match self {
            Self::Animate => "/Animation.json",
            Self::Sparrow => ".xml",
            Self::Json => ".json",
            Self::Packer => ".txt",
            Self::Numbered => "/1.xml",
        }
    }

    fn recognises(self, source: &Source, files: &Files) -> bool {
        let format = match self {
            Self::Animate => animate::FORMAT,
            Self::Sparrow | Self::Numbered => sparrow::FORMAT,
            Self::Json => texturepacker::JSON,
            Self::Packer => packer::FORMAT,
        };
        (format.recognises)(source, files)
    }
}

/// The atlas of `sheet`. If there is none, reports that and notes where it should be.
pub fn find(
    reader: &mut Reader,
    character: &Character,
    sheet: &Written,
) -> Option<(Kind, Rc<Source>)> {
    // V-Slice can name an asset library, as in `shared:characters/bf`.
    let key = sheet.text.rsplit(':').next().unwrap_or_default();
    let needs = reader.need_count();
    let layout = Layout::of(reader, character.engine, key);
    if let Some((kind, source, how)) = search(reader, character, &layout) {
        reader.text(&source.path);
        let wanted = [&layout.places[0], kind.ending()].concat();
        reader.lint_if(|| misplaced(sheet, &wanted, &source.path, how, layout.is_mod));
        return Some((kind, source));
    }
    if reader.need_count() > needs {
        return None;
    }
    // The game adds the extension itself.
    let is_file = |key| path::is_image(key) || path::may_be_definition(key);
    if is_file(key) {
        let bare = Layout::of(reader, character.engine, path::without_extension(key));
        if let Some((kind, source, _)) = search(reader, character, &bare) {
            reader.text(&source.path);
            reader.report(extension(reader.files(), &reader.path, sheet));
            return Some((kind, source));
        }
    }
    let kind = character.kind.as_ref().map_or(Kind::Sparrow, |&(kind, _)| kind);
    let wanted = [&layout.places[0], kind.ending()].concat();
    reader.report(missing(reader.files(), sheet, &wanted, kind));
    reader.lacks(&wanted);
    if kind != Kind::Animate && reader.files().access() != Access::Web {
        let image = reader.seek(&[&layout.places[0], ".png"].concat()).image;
        reader.claim(&image);
    }
    None
}

/// Where a sheet may be.
struct Layout {
    /// Paths without an ending, the likeliest first.
    places: Vec<String>,
    /// Whether the character file is in a `characters` folder, as in a mod.
    is_mod: bool,
}

impl Layout {
    fn of(reader: &Reader, engine: Engine, key: &str) -> Self {
        let folder = path::folder(&reader.path);
        let mut above = std::iter::successors(Some(folder), |&it| Some(path::folder(it))).take(3);
        let characters = above.find(|it| path::name(it).eq_ignore_ascii_case("characters"));
        let is_mod = characters.is_some() && engine != Engine::KadeOffsets;
        let images: &[&str] = match engine {
            Engine::Psych => &[
                "../images",
                "../../shared/images",
                "../shared/images",
                "../../images",
                "../../assets/shared/images",
                "../../../assets/shared/images",
            ],
            Engine::VSlice => &["../../images", "../../shared/images", "../../../shared/images"],
            Engine::Kade => &["../../../shared/images", "../../shared/images", "../../images"],
            Engine::Codename => {
                &["../../images/characters", "../../../../assets/images/characters"]
            }
            Engine::KadeOffsets => &[],
        };
        let is_web = reader.files().access() == Access::Web;
        let most = if is_web { if is_mod { 2 } else { 1 } } else { images.len() };
        let from = characters.unwrap_or(folder);
        let laid_out =
            images.iter().take(most).map(|it| path::resolve(&path::resolve(from, it), key));
        let key = path::resolve("", key);
        let mut beside = vec![path::child(folder, path::name(&key))];
        if !is_web {
            let below = if engine == Engine::Codename { "./images/characters" } else { "./images" };
            beside.push(path::resolve(folder, &key));
            beside.push(path::resolve(&path::resolve(folder, below), &key));
        }
        let places = match is_mod {
            true => laid_out.chain(beside).collect(),
            false => beside.into_iter().chain(laid_out).collect(),
        };
        Self { places, is_mod }
    }
}

/// Tries each candidate in turn, and stops at one that the host has yet to supply.
fn search(
    reader: &mut Reader,
    character: &Character,
    layout: &Layout,
) -> Option<(Kind, Rc<Source>, Match)> {
    let (access, needs) = (reader.files().access(), reader.need_count());
    let kinds = kinds(character, access);
    let mut wanted: Vec<_> = layout
        .places
        .iter()
        .flat_map(|place| kinds.iter().map(move |&kind| (kind, place)))
        .collect();
    if access == Access::Web {
        wanted.sort_by_key(|(kind, _)| kinds.iter().position(|other| other == kind));
    }
    let open = |reader: &mut Reader, kind: Kind, path: &Rc<str>| {
        let source = (*path != reader.path).then(|| reader.peek(path))??;
        kind.recognises(&source, reader.files()).then_some(source)
    };
    for (kind, place) in wanted {
        if let Some((path, how @ (Match::Exact | Match::Case))) =
            reader.find(&[place, kind.ending()].concat())
            && let Some(source) = open(reader, kind, &path)
        {
            return Some((kind, source, how));
        } else if reader.need_count() > needs {
            return None;
        }
    }
    for (kind, path, how) in namesakes(reader, &kinds, &layout.places[0]) {
        if let Some(source) = open(reader, kind, &path) {
            return Some((kind, source, how));
        } else if reader.need_count() > needs {
            return None;
        }
    }
    None
}

/// The engine's order. On the web, where each try is a request, the commonest kind goes first.
fn kinds(character: &Character, access: Access) -> Vec<Kind> {
    use Kind::*;
    let mut kinds = match character.engine {
        Engine::Psych => vec![Animate, Sparrow, Json, Packer],
        Engine::Codename => vec![Numbered, Animate, Sparrow, Packer, Json],
        Engine::VSlice => vec![Sparrow, Animate, Packer],
        Engine::Kade | Engine::KadeOffsets => vec![Sparrow, Packer],
    };
    let stated = character.kind.as_ref().map(|&(kind, _)| kind);
    if let Some(first) = stated.or((access == Access::Web).then_some(Sparrow)) {
        kinds.sort_by_key(|&kind| kind != first);
    }
    kinds
}

/// Files elsewhere that have the sheet's name, those whose paths are most alike first.
fn namesakes(reader: &mut Reader, kinds: &[Kind], place: &str) -> Vec<(Kind, Rc<str>, Match)> {
    let mut found = Vec::new();
    for &kind in kinds {
        let wanted = [place, kind.ending()].concat();
        let candidates = match reader.files().access() {
            Access::Given => reader.files().named(path::name(&wanted)).to_vec(),
            _ => Vec::from_iter(reader.find(&wanted).map(|(path, _)| path)),
        };
        for path in candidates {
            let alike = |a: &mut dyn Iterator<Item = &str>, b: &mut dyn Iterator<Item = &str>| {
                a.zip(b).take_while(|(a, b)| a.eq_ignore_ascii_case(b)).count()
            };
            let tail = alike(&mut path.rsplit('/'), &mut wanted.rsplit('/'));
            let head = alike(&mut path::folder(&path).split('/'), &mut reader.path.split('/'));
            // Every Animate atlas has the same file name, so its folder must match, unless it
            // came without one or shares the character's.
            let tail = tail.saturating_sub(usize::from(kind.ending().starts_with('/')));
            let is_loose = [path::folder(&reader.path), ""].contains(&path::folder(&path));
            if tail > 0 || is_loose {
                let is_astray = head > 0 && reader.files().access() == Access::Given;
                let how = if is_astray { Match::Misplaced } else { Match::Borrowed };
                found.push((Reverse((tail > 0, head, tail)), kind, path, how));
            }
        }
    }
    found.sort_by(|a, b| (a.0, a.1 as u8, &a.2).cmp(&(b.0, b.1 as u8, &b.2)));
    found.into_iter().map(|(_, kind, path, how)| (kind, path, how)).collect()
}

fn misplaced(
    sheet: &Written,
    wanted: &str,
    found: &str,
    how: Match,
    is_mod: bool,
) -> Option<Diagnostic> {
    let (span, name) = (sheet.span.clone(), quoted(&sheet.text));
    match how {
        Match::Case => {
            let message = format!(
                "{name} is spelt differently in {}, so the game will not find it where letter case \
                 matters, as on Linux and Android",
                quoted(found)
            );
            let warning = Diagnostic::warning("character/sheet-case", span, message);
            Some(warning.help("make the two match exactly"))
        }
        Match::Misplaced if is_mod => {
            let message =
                format!("{name} is not where the game will look; {} is shown", quoted(found));
            let warning = Diagnostic::warning("character/misplaced-sheet", span, message);
            Some(warning.help(format!("move it to {}", quoted(wanted))))
        }
        _ => None,
    }
}

fn extension(files: &Files, file: &str, sheet: &Written) -> Diagnostic {
    let extension = &sheet.text[path::without_extension(&sheet.text).len()..];
    let message =
        format!("the game adds the extension itself, so with {extension} it finds no sheet");
    let span = sheet.span.end.saturating_sub(extension.len())..sheet.span.end;
    let is_there =
        files.source(file).is_some_and(|it| it.text.get(span.clone()) == Some(extension));
    Diagnostic::error("character/sheet-extension", sheet.span.clone(), message)
        .help(["remove ", extension].concat())
        .fix(|| is_there.then(|| Fix::replace("Remove the extension", span, "")))
}

fn missing(files: &Files, sheet: &Written, wanted: &str, kind: Kind) -> Diagnostic {
    let message =
        format!("the sheet {} is missing, so the game has nothing to draw", quoted(&sheet.text));
    let beside = files.in_folder(path::folder(wanted)).iter();
    let atlases = beside.filter(|it| path::has_extension(it, "xml")).map(|it| path::stem(it));
    let stem = path::stem(wanted);
    let help = match did_you_mean(stem, atlases.filter(|&other| other != stem)) {
        Some(near) => format!("did you mean {}?", quoted(near)),
        None if kind == Kind::Animate => format!("add {} with its spritemaps", quoted(wanted)),
        None => format!("add {} with its PNG, or correct the name", quoted(wanted)),
    };
    Diagnostic::error("character/missing-sheet", sheet.span.clone(), message).help(help)
}
