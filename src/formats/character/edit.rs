//! Edits to a character file: an animation's offset, and a new animation from a prefix.

use super::definition::{Character, Engine, Entry, FPS, Written};
use super::placement::{Measures, Placed};
use super::sheets::Sheets;
use super::symbols;
use super::{leather, psych, vslice};
use crate::change::{Change, Movement, Refusal, number, refuse};
use crate::files::Source;
use crate::formats::Slot;
use crate::formats::atlas::group;
use crate::formats::editing::{Editor, UNSOUND};
use crate::model::{Animation, Patch, Sprite, Timing};
use crate::wording::quoted;
use quick_xml::escape::escape;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use tsify::Tsify;

/// An edit to the animation on stage, or a new one.
#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum CharacterEdit {
    Offset([f64; 2]),
    Nudge(Movement),
    /// The offsets of several animations, by the names that they play under.
    Offsets(Vec<(String, [f64; 2])>),
    AddAnimation {
        name: String,
        prefix: String,
        looping: bool,
    },
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct CharacterForm {
    /// The animation whose offset changes. In Codename's other slot, that is the opposite pose.
    name: Option<String>,
    /// The slot that the file's offsets were made for.
    #[tsify(type = "\"opponent\" | \"player\"")]
    made_for: &'static str,
    /// That of the animation on stage, if there is one.
    offset: Option<[f64; 2]>,
    /// What the atlases' animations are called. None are given if the file cannot hold prefixes.
    prefixes: Vec<String>,
}

/// The offsets that a character file holds.
#[cfg(feature = "full")]
pub struct Offsets {
    /// One for each of the sprite's animations.
    pub written: Vec<[f64; 2]>,
    /// How many pixels the art moves right and down when an offset's x and y grow by 1.
    pub effect: [f64; 2],
}

#[cfg(feature = "full")]
pub fn offsets(editor: &mut Editor) -> Result<Offsets, Refusal> {
    let character = parse(editor)?;
    let each = editor.sprite.animations.iter().map(|it| Ok(entry_of(it, &character)?.offset));
    Ok(Offsets { written: each.collect::<Result<_, _>>()?, effect: character.offset_effect() })
}

pub fn change(editor: &mut Editor, edit: &CharacterEdit) -> Result<Change, Refusal> {
    let character = parse(editor)?;
    let effect = character.offset_effect();
    let (entry, offset) = match edit {
        CharacterEdit::AddAnimation { name, prefix, looping } => {
            let is_symbol = character.engine == Engine::VSlice
                && symbols::is_only_symbol(&Sheets::load(&mut editor.reader, &character), prefix);
            let new = New { name, prefix, looping: *looping, is_symbol };
            return add(editor.source, &character, new);
        }
        CharacterEdit::Offsets(offsets) => return set_offsets(editor, &character, offsets),
        CharacterEdit::Offset(offset) => (entry(editor, &character)?, *offset),
        CharacterEdit::Nudge(by) => {
            let (entry, (add, _)) = (entry(editor, &character)?, by.resolve(effect));
            (entry, [0, 1].map(|axis| entry.offset[axis] + add[axis]))
        }
    };
    let moved = [0, 1].map(|axis| (offset[axis] - entry.offset[axis]) * effect[axis] + 0.0);
    if character.engine == Engine::Leather {
        return Ok(set_offset_line(editor, entry, offset)?.moving(moved));
    }
    Ok(Change::new(set_offset(editor.source, character.engine, entry, offset)?).moving(moved))
}

pub fn form(editor: &mut Editor) -> Result<CharacterForm, Refusal> {
    let mut character = parse(editor)?;
    let mut prefixes = BTreeSet::new();
    if character.engine != Engine::KadeOffsets {
        let sheets = Sheets::load(&mut editor.reader, &character);
        let stems = sheets.regions.iter().map(|region| group::split(&region.name).0);
        let symbols = symbols::names(&sheets, character.engine);
        prefixes =
            BTreeSet::from_iter(stems.chain(symbols)).into_iter().map(String::from).collect();
    }
    let entry = entry(editor, &character).ok();
    let (name, offset) = entry.map(|it| (it.name.text.clone(), it.offset)).unzip();
    character.stand_in(Slot::Auto, &editor.source.path);
    let made_for = if character.stands_as_player { "player" } else { "opponent" };
    Ok(CharacterForm { name, made_for, offset, prefixes: prefixes.into_iter().collect() })
}

/// A sprite whose one animation has the frames that a prefix would give the character.
pub fn matches(editor: &mut Editor, prefix: &str) -> Result<Sprite, Refusal> {
    let character = parse(editor)?;
    let sheets = Sheets::load(&mut editor.reader, &character);
    let is_label = character.engine == Engine::VSlice && !symbols::is_only_symbol(&sheets, prefix);
    let prefix = Some(Written { text: prefix.into(), span: 0..0 });
    let entry = Entry { prefix, is_label, ..Entry::default() };
    let art = sheets.select(&mut editor.reader, character.engine, &entry);
    let measures = Measures::new(&character, &sheets, Some(&art));
    let frames = Placed::new(art, &character, &entry, measures);
    let animations = vec![Animation::new(String::new(), Timing::looping(FPS), frames)];
    Ok(Sprite { animations, ..Sprite::default() })
}

fn parse(editor: &mut Editor) -> Result<Character, Refusal> {
    let character = super::parse(&mut editor.reader, editor.source);
    character.filter(|it| !it.is_damaged).map_or_else(|| refuse(UNSOUND), Ok)
}

/// The entry that plays on stage. In Codename's other slot, that is the opposite pose's.
fn entry<'c>(editor: &Editor, character: &'c Character) -> Result<&'c Entry, Refusal> {
    entry_of(editor.animation()?, character)
}

fn entry_of<'c>(animation: &Animation, character: &'c Character) -> Result<&'c Entry, Refusal> {
    let span = animation.location.as_ref().map(|location| &location.span);
    character.entries.iter().find(|it| Some(&it.span) == span).map_or_else(|| refuse(UNSOUND), Ok)
}

fn set_offsets(
    editor: &mut Editor,
    character: &Character,
    offsets: &[(String, [f64; 2])],
) -> Result<Change, Refusal> {
    let mut all = Change::default();
    for (name, offset) in offsets {
        let Some(index) = editor.sprite.find(name) else {
            return refuse(format!("there is no animation named {}", quoted(name)));
        };
        let entry = entry_of(&editor.sprite.animations[index], character)?;
        if character.engine != Engine::Leather {
            all.patches.extend(set_offset(editor.source, character.engine, entry, *offset)?);
            continue;
        }
        let Change { source, mut patches, .. } = set_offset_line(editor, entry, *offset)?;
        // Only the first line added to an empty file can do without a line break before it.
        if let Some(empty) = all.source.filter(|it| it.text.trim_end().is_empty()) {
            patches.iter_mut().for_each(|patch| patch.text.insert_str(0, empty.newline()));
        }
        all.source = source;
        all.patches.extend(patches);
    }
    Ok(all)
}

fn set_offset(
    source: &Source,
    engine: Engine,
    entry: &Entry,
    to: [f64; 2],
) -> Result<Vec<Patch>, Refusal> {
    let texts = [number(to[0])?, number(to[1])?];
    let changed = (0..2).filter(|&axis| to[axis] != entry.offset[axis]);
    if engine == Engine::Codename || entry.offset_spans.iter().all(Option::is_some) {
        let end = entry.prefix.as_ref().unwrap_or(&entry.name).span.end;
        let quote = source.text.get(end..=end).unwrap_or("\"");
        let patch = |axis: usize| match (&entry.offset_spans[axis], ["x", "y"][axis], &texts[axis])
        {
            (Some(span), _, text) => Patch::new(span.clone(), text),
            (None, name, text) => {
                Patch::new(end + 1..end + 1, format!(" {name}={quote}{text}{quote}"))
            }
        };
        return Ok(changed.map(patch).collect());
    }
    let list = format!("[{}]", texts.join(", "));
    let patch = match &entry.offset_list {
        Some(span) => Patch::new(span.clone(), list),
        None => {
            let start = entry.span.start + 1;
            let gap = gap_after(source, start);
            Patch::new(
                start..start,
                format!("{gap}\"offsets\": {list},{}", if gap.is_empty() { " " } else { "" }),
            )
        }
    };
    Ok(changed.take(1).map(|_| patch.clone()).collect())
}

/// Leather keeps its offsets in a file of their own, as whole numbers.
fn set_offset_line(editor: &mut Editor, entry: &Entry, to: [f64; 2]) -> Result<Change, Refusal> {
    let Some(source) = editor.reader.text_in_place(&leather::offsets_path(&editor.source.path))
    else {
        return refuse("add a file named offsets.txt beside config.json, to hold the offsets");
    };
    let (name, to) = (&entry.name.text, to.map(f64::round));
    let patches = if entry.offset_spans[0].is_some() {
        set_offset(&source, Engine::Leather, entry, to)?
    } else if name.contains(char::is_whitespace) {
        return refuse("offsets.txt cannot hold a name with a space in it");
    } else {
        let end = source.text.trim_end().len();
        let gap = if end == 0 { "" } else { source.newline() };
        vec![Patch::new(end..end, format!("{gap}{name} {} {}", number(to[0])?, number(to[1])?))]
    };
    Ok(Change { source: Some(source), ..Change::new(patches) })
}

/// An animation to add.
#[derive(Clone, Copy)]
struct New<'a> {
    name: &'a str,
    prefix: &'a str,
    looping: bool,
    /// V-Slice must be told that the prefix names a symbol.
    is_symbol: bool,
}

fn add(source: &Source, character: &Character, new: New) -> Result<Change, Refusal> {
    let New { name, prefix, looping, .. } = new;
    if name.is_empty() || prefix.is_empty() || [name, prefix].concat().contains(char::is_control) {
        return refuse("an animation needs a name and a prefix, each on one line");
    }
    if character.entries.iter().any(|entry| entry.name.text == name) {
        return refuse(format!("there is already an animation named {}", quoted(name)));
    }
    let last = character.entries.last().map(|entry| &entry.span);
    let before = last.map_or("", |last| {
        let text = &source.text[..last.start];
        &text[text.trim_end().len()..]
    });
    let (at, text) = match (character.engine, last) {
        (Engine::KadeOffsets, _) => {
            return refuse("this engine keeps its prefixes in the game's code");
        }
        (Engine::Codename, _) => {
            let (name, prefix) = (escape(name), escape(prefix));
            let tag = format!(
                r#"<anim name="{name}" anim="{prefix}" fps="{FPS}" loop="{looping}" x="0" y="0"/>"#
            );
            let closes = |span: &std::ops::Range<usize>| source.text[span.clone()].ends_with("/>");
            match last {
                Some(last) if closes(last) => (last.end, [before, &tag].concat()),
                Some(last) => (last.start, tag + before),
                None if closes(&character.list) => {
                    return refuse("give <character> a closing tag first");
                }
                None => (character.list.end, [source.newline(), "\t", &tag].concat()),
            }
        }
        (engine, Some(last)) => {
            let inside = &source.text[last.start..last.end - 1];
            let gaps = [gap_after(source, last.start + 1), &inside[inside.trim_end().len()..]];
            (last.end, [",", before, &object(engine, new, gaps)].concat())
        }
        (engine, None)
            if source.text[character.list.clone()]
                .trim_matches(['[', ']', ' ', '\t', '\r', '\n'])
                .is_empty()
                && !character.list.is_empty() =>
        {
            (character.list.start + 1, object(engine, new, [""; 2]))
        }
        _ => return refuse(UNSOUND),
    };
    Ok(Change::new(vec![Patch::new(at..at, text)]).showing(name))
}

/// An animation in JSON, with `gaps` before each member and before its closing bracket.
fn object(engine: Engine, new: New, gaps: [&str; 2]) -> String {
    let New { name, prefix, looping, is_symbol } = new;
    let keys = match engine {
        Engine::Psych => &psych::KEYS,
        Engine::Leather => &leather::KEYS,
        _ => &vslice::KEYS,
    };
    let string = |text: &str| format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""));
    let mut members = vec![
        (keys.name, string(name)),
        (keys.prefix, string(prefix)),
        (keys.fps, FPS.to_string()),
        (keys.looping, looping.to_string()),
    ];
    members.extend((engine != Engine::Leather).then(|| ("offsets", "[0, 0]".into())));
    members.extend(is_symbol.then(|| ("animType", string("symbol"))));
    // Psych's own files always have it.
    members.extend((engine == Engine::Psych).then(|| (keys.indices, "[]".into())));
    let members = Vec::from_iter(members.iter().map(|(key, value)| format!("\"{key}\": {value}")));
    let between = [",", if gaps[0].is_empty() { " " } else { gaps[0] }].concat();
    ["{", gaps[0], &members.join(&between), gaps[1], "}"].concat()
}

/// The white space that starts at an offset.
fn gap_after(source: &Source, start: usize) -> &str {
    let text = &source.text[start..];
    &text[..text.len() - text.trim_start().len()]
}
