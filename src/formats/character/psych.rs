//! Psych Engine's `characters/NAME.json`.

use super::definition::{Character, Written, pair_text};
use super::fields::{Fields, Keys};
use crate::files::Source;
use crate::syntax::json;

pub const KEYS: Keys =
    Keys { name: "anim", prefix: "name", fps: "fps", looping: "loop", indices: "indices" };

/// Dialogue portraits also have `image` and `animations`, with a `loop_name` in each.
pub fn recognises(source: &Source) -> bool {
    let has = |key| json::has_key(source, key);
    let has_anims = || has("image") && source.text.contains("anim\"");
    // A character moved to V-Slice often keeps Psych's keys, which that game ignores.
    has("animations")
        && (has("image") || !has("assetPath"))
        && (["healthicon", "sing_duration", "flip_x"].into_iter().any(has)
            || (has_anims() && !source.text.contains("loop_name")))
}

pub fn parse(fields: &mut Fields, character: &mut Character) {
    // Since 1.0, several sheets can be named with commas between.
    if let Some(Written { text, span }) = fields.text("image") {
        let names = text.split(',').map(str::trim).filter(|name| !name.is_empty());
        character.sheets =
            names.map(|name| Written { text: name.into(), span: span.clone() }).collect();
    }
    character.shift = fields.pair("position").unwrap_or_default();
    character.scale = fields.number("scale").unwrap_or(1.0);
    character.flip = fields.flag("flip_x").unwrap_or(false);
    character.smooth = !fields.flag("no_antialiasing").unwrap_or(false);
    character.sing_steps = fields.number("sing_duration").unwrap_or(4.0);
    character.state("Camera", fields.pair("camera_position").map(pair_text));
    character.state("Icon", fields.text("healthicon").map(|icon| icon.text));
    let is_whole = !character.is_damaged;
    fields.entries(character, &KEYS, |fields, entry| {
        entry.lacks_fps = fields.object.get(KEYS.fps).is_none();
    });
    if is_whole {
        fields.expect("scale", "may draw the character at no size; it is shown at 1");
        fields.expect("position", "may crash when it places the character");
    }
}
