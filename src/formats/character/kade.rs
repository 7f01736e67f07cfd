//! Kade Engine's two kinds of file: `data/characters/NAME.json`, and the older `NAMEOffsets.txt`.

use super::definition::{Character, Engine, Entry, FPS, Written, pair_text};
use super::fields::Fields;
use super::vslice;
use crate::files::{Source, path};
use crate::formats::atlas::{AtlasReader, number};
use crate::formats::reader::Reader;
use crate::model::{Diagnostic, Fix, codes, limits};
use crate::syntax::encoding;
use crate::syntax::{decimal, json};

pub fn recognises_json(source: &Source) -> bool {
    let has = |key| json::has_key(source, key);
    has("animations") && (has("startingAnim") || (has("asset") && source.text.contains("prefix")))
}

pub fn parse_json(fields: &mut Fields, character: &mut Character) {
    character.sheets.extend(fields.text("asset"));
    character.shift = fields.pair("charPos").unwrap_or_default();
    character.scale = fields.number("scale").unwrap_or(1.0);
    character.flip = fields.flag("flipX").unwrap_or(false);
    character.smooth = fields.flag("antialiasing").unwrap_or(true);
    character.start = fields.text("startingAnim");
    character.sing_steps = fields.number("holdLength").unwrap_or(4.0);
    character.state("Name", fields.text("name").map(|name| name.text));
    character.state("Camera", fields.pair("camPos").map(pair_text));
    fields.entries(character, &vslice::KEYS, |fields, entry| {
        vslice::flips(fields, entry);
        entry.next = fields.text("nextAnim");
    });
}

/// Whether the file is named as the game needs, and most lines are a name and two numbers.
pub fn recognises_offsets(source: &Source) -> bool {
    let file = &source.path;
    if !path::has_extension(file, "txt") || ["", path::stem(file)].contains(&character_name(file)) {
        return false;
    }
    let lines: Vec<_> = lines(source).take(20).collect();
    2 * lines.iter().filter_map(|line| split(line)).count() >= lines.len().max(1)
}

/// The entries have no prefixes and the character no sheet: those are left to be guessed.
pub fn parse_offsets(reader: &mut Reader, source: &Source) -> Character {
    let reading = &mut AtlasReader::new(reader, source);
    encoding::check(reading.reader, source, None);
    let mut character =
        Character { list: 0..source.text.len(), ..Character::new(Engine::KadeOffsets) };
    for line in lines(source).take(limits::ANIMATIONS + 1) {
        let span = source.span_of(line);
        let Some([name, x, y]) = split(line) else {
            reading.lint(|| {
                let message =
                    "this line is not a name and two numbers, so the game reads it wrongly";
                Diagnostic::warning(codes::KADE_BAD_LINE, span, message).help(
                    decimal::help_whole(line).unwrap_or("write each line as: animation x y".into()),
                )
            });
            continue;
        };
        let offset = [x, y].map(|word| number::integer(word).map_or(0, |(number, _)| number));
        let tidy = format!("{name} {} {}", offset[0], offset[1]);
        let is_whole = [x, y].iter().all(|word| word.parse::<i32>().is_ok());
        if !is_whole || !line.starts_with(&[name, x, y].join(" ")) {
            reading.lint(|| {
                let message = "the game reads only whole numbers here, with one space between them";
                Diagnostic::warning(codes::KADE_BAD_LINE, span.clone(), message)
                    .help(["write ", &tidy].concat())
                    .fix(|| {
                        // In `idle 1,5` the comma may be a decimal one, and the y left out.
                        let is_plain = decimal::help_whole(line).is_none();
                        let fix = Fix::replace("Use single spaces", span.clone(), tidy);
                        is_whole.then(|| fix.certain_if(is_plain))
                    })
            });
        }
        character.entries.push(Entry {
            span,
            name: Written { text: name.into(), span: source.span_of(name) },
            fps: FPS,
            offset: offset.map(f64::from),
            offset_spans: [x, y].map(|word| Some(source.span_of(word))),
            ..Entry::default()
        });
    }
    character
}

/// `dad` for `dadOffsets.txt`.
pub fn character_name(file: &str) -> &str {
    let stem = path::stem(file);
    stem.to_ascii_lowercase().rfind("offsets").map_or(stem, |end| &stem[..end])
}

fn lines(source: &Source) -> impl Iterator<Item = &str> {
    source.text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty())
}

/// A line's name and two numbers.
fn split(line: &str) -> Option<[&str; 3]> {
    let mut words = line.split(|c: char| c.is_whitespace() || c == ',').filter(|it| !it.is_empty());
    let parts = [words.next()?, words.next()?, words.next()?];
    let is_number = |word: &&str| number::integer(word).is_some();
    (words.next().is_none() && !is_number(&parts[0]) && parts[1..].iter().all(is_number))
        .then_some(parts)
}
