//! The official game's `data/characters/NAME.json`, since the V-Slice update.

use super::definition::{Character, Engine, Entry, Written, pair_text};
use super::fields::{Fields, Keys};
use super::search::Kind;
use crate::files::Source;
use crate::model::{Diagnostic, Fix, codes};
use crate::syntax::json;
use crate::wording::quoted;

pub const KEYS: Keys = Keys {
    name: "name",
    prefix: "prefix",
    fps: "frameRate",
    looping: "looped",
    indices: "frameIndices",
};

/// Each `renderType`, its kind of atlas, and whether animations may name their own.
const RENDER_TYPES: [(&str, Kind, bool); 5] = [
    ("sparrow", Kind::Sparrow, false),
    ("multisparrow", Kind::Sparrow, true),
    ("packer", Kind::Packer, false),
    ("animateatlas", Kind::Animate, false),
    ("multianimateatlas", Kind::Animate, true),
];

/// Dialogue boxes and speakers have the same two keys.
pub fn recognises(source: &Source) -> bool {
    let has = |key| json::has_key(source, key);
    has("animations") && (has("renderType") || has("assetPath")) && !super::is_prop(&source.path)
}

pub fn parse(fields: &mut Fields, character: &mut Character) {
    check_version(fields);
    let mut sheets = Vec::from_iter(fields.text("assetPath"));
    let written = fields.text("renderType");
    let name = written.as_ref().map_or("sparrow", |written| &written.text);
    let span = written.as_ref().map_or(0..0, |written| written.span.clone());
    let known = RENDER_TYPES.into_iter().find(|known| known.0 == name);
    if known.is_none() && name != "custom" {
        let message =
            format!("the game has no renderType {}, so it cannot draw this", quoted(name));
        let names = RENDER_TYPES.map(|known| known.0).join(", ");
        let error = Diagnostic::error(codes::VSLICE_RENDER_TYPE, span.clone(), message);
        fields.reader.report(error.help(["write one of: ", &names].concat()));
    }
    character.kind = known.map(|(_, kind, _)| (kind, span));
    let takes_several = known.is_none_or(|known| known.2);
    character.shift = fields.pair("offsets").unwrap_or_default();
    character.scale = fields.number("scale").unwrap_or(1.0);
    character.flip = fields.flag("flipX").unwrap_or(false);
    character.smooth = !fields.flag("isPixel").unwrap_or(false);
    character.start = fields.text("startingAnimation");
    character.sing_steps = fields.number("singTime").unwrap_or(8.0);
    character.dance_every = fields.number("danceEvery").or(Some(1.0));
    let settings = fields.get("atlasSettings");
    let is_on = |key| settings?.get(key)?.boolean();
    character.plays_clips = is_on("swfMode").unwrap_or(settings.is_none());
    character.applies_stage_matrix = is_on("applyStageMatrix").unwrap_or(false);
    character.state("Name", fields.text("name").map(|name| name.text));
    character.state("Camera", fields.pair("cameraOffsets").map(pair_text));
    let icon = fields.get("healthIcon").and_then(|icon| icon.get("id")?.string());
    character.state("Icon", icon.map(Into::into));
    fields.entries(character, &KEYS, |fields, entry| {
        flips(fields, entry);
        entry.is_label = fields.text("animType").is_none_or(|kind| kind.text != "symbol");
        let own_type = fields.text("renderType").filter(|_| takes_several);
        let is_own =
            |known: &&(&str, Kind, bool)| own_type.as_ref().is_some_and(|it| it.text == known.0);
        entry.kind = RENDER_TYPES.iter().find(is_own).map(|known| known.1);
        let Some(own) = fields.text("assetPath").filter(|own| !own.text.is_empty()) else { return };
        if sheets.iter().any(|sheet| sheet.text == own.text) {
            return;
        }
        if !takes_several {
            let message = format!(
                "with renderType {name} the game ignores an animation's own assetPath, so it \
                 does not have the frames shown here"
            );
            fields.reader.report(
                Diagnostic::error(codes::VSLICE_IGNORED_SHEET, own.span.clone(), message)
                    .help("set renderType to multisparrow, or multianimateatlas for Animate"),
            );
        }
        sheets.push(own);
    });
    character.sheets = sheets;
}

/// The game skips a file of any version but 1.0.x, and takes one without a version as current.
fn check_version(fields: &mut Fields) {
    let Some(Written { text, span }) = fields.text("version") else { return };
    let patch = text.trim().trim_start_matches('v').strip_prefix("1.0.");
    if patch.is_some_and(|patch| patch.starts_with(|c: char| c.is_ascii_digit())) {
        return;
    }
    let message = format!(
        "version is {}, but {} loads only characters of version 1.0.x, so it skips this one",
        quoted(&text),
        Engine::VSlice.release()
    );
    let is_quoted = fields.object.get("version").is_some_and(|it| it.string().is_some());
    let write = || Fix::replace("Write 1.0.0", span.clone(), "1.0.0").needs_confirming();
    fields.reader.report(
        Diagnostic::error(codes::VSLICE_VERSION, span.clone(), message)
            .help("write \"1.0.0\"; this is the version of the file's format, not of your mod")
            .fix(|| is_quoted.then(write)),
    );
}

pub fn flips(fields: &mut Fields, entry: &mut Entry) {
    entry.flip = ["flipX", "flipY"].map(|key| fields.flag(key).unwrap_or(false));
}
