//! Leather Engine's `character data/NAME/config.json`, and the `offsets.txt` beside it.

use super::definition::{Character, Written, pair_text};
use super::fields::{Fields, Keys};
use super::kade;
use crate::files::{Source, path};
use crate::formats::reader::Reader;
use crate::syntax::json::{self, Value};
use foldhash::HashMap;

pub const KEYS: Keys = Keys {
    name: "name",
    prefix: "animation_name",
    fps: "fps",
    looping: "looped",
    indices: "indices",
};

/// What changes with the side of the stage that a character stands on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sides {
    /// Whether each offset's x is negated: as the opponent, then as the player.
    pub flips_offsets: [bool; 2],
    /// Whether a player's left and right poses change places.
    pub swaps_poses: bool,
}

pub fn recognises(source: &Source) -> bool {
    let has = |key| json::has_key(source, key);
    has("imagePath") && has("animations") && source.text.contains("\"animation_name\"")
}

/// The path of the offsets that go with a `config.json`.
pub fn offsets_path(config: &str) -> String {
    path::child(path::folder(config), "offsets.txt")
}

pub fn parse(fields: &mut Fields, character: &mut Character) {
    character.sheets.extend(fields.text("imagePath"));
    let extra = fields.get("extraSheets").into_iter().flat_map(Value::items);
    let written = |it: Value| Some(Written { text: it.string()?.into(), span: it.inner_span() });
    character.sheets.extend(extra.filter_map(written));
    character.shift = fields.pair("positionOffset").unwrap_or_default();
    // Older releases have the second spelling of each.
    character.scale = fields.number("graphicSize").or(fields.number("graphicsSize")).unwrap_or(1.0);
    character.smooth = fields.flag("antialiasing").or(fields.flag("antialiased")).unwrap_or(true);
    character.flip = fields.flag("defaultFlipX").unwrap_or(false);
    // Only a joke option reads it, but it is no slip for the key above.
    fields.get("defaultFlipY");
    character.sing_steps = fields.number("singDuration").unwrap_or(4.0);
    // The engine takes any character with `bf` in its name to be drawn as a player.
    let is_bf = path::name(path::folder(&fields.reader.path)).contains("bf");
    character.sides = Sides {
        flips_offsets: [
            fields.flag("offsetsFlipWhenEnemy").unwrap_or(is_bf),
            fields.flag("offsetsFlipWhenPlayer").unwrap_or(!is_bf),
        ],
        swaps_poses: fields.flag("swapDirectionSingWhenPlayer").unwrap_or(!is_bf),
    };
    character.state("Camera", fields.pair("cameraOffset").map(pair_text));
    character.state("Icon", fields.text("healthIcon").map(|icon| icon.text));
    fields.entries(character, &KEYS, |_, _| {});
}

/// Gives each animation its line of `offsets.txt`. The spans of its offset are then in that file.
pub fn add_offsets(reader: &mut Reader, character: &mut Character) {
    let source = reader.text_in_place(&offsets_path(&reader.path));
    let lines = source.map_or_else(Vec::new, |it| kade::parse_offsets(reader, &it).entries);
    let by_name: HashMap<_, _> = lines.iter().map(|line| (&line.name.text, line)).collect();
    for entry in &mut character.entries {
        let line = by_name.get(&entry.name.text);
        (entry.offset, entry.offset_spans) =
            line.map(|line| (line.offset, line.offset_spans.clone())).unwrap_or_default();
        entry.offset_list = None;
    }
}
