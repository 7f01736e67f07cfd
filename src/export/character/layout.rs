//! Where each engine keeps a character's files in a mod, and the mod's own metadata.

use crate::export::{Error, File, encode, signature};
use crate::formats::stated::json_string;
use crate::model::stage::StageEngine;
use crate::render::raster::Pixmap;

/// The group of the one file that must not replace a mod's own.
const METADATA: &str = "metadata";

/// A finished file, named by its path from the top of the mod.
#[derive(Clone)]
pub struct Output {
    pub file: File,
    pub bytes: Vec<u8>,
}

impl Output {
    pub fn text(path: String, bytes: impl Into<Vec<u8>>) -> Self {
        let kind = match path.rsplit('.').next() {
            Some("json") => "application/json",
            Some("xml") => "application/xml",
            _ => "text/plain",
        };
        Self { file: File::text(path, kind), bytes: bytes.into() }
    }

    /// A PNG file as it is.
    pub fn image(path: String, size: [i64; 2], bytes: Vec<u8>) -> Self {
        Self { file: File { size: Some(size), ..File::text(path, "image/png") }, bytes }
    }

    pub fn drawn(path: String, pixels: &Pixmap) -> Result<Self, Error> {
        let mut bytes = encode::png(pixels)?;
        signature::sign(&mut bytes, "image/png");
        Ok(Self::image(path, [pixels.area.w, pixels.area.h], bytes))
    }
}

pub fn title(engine: StageEngine) -> &'static str {
    match engine {
        StageEngine::Psych => "Psych",
        StageEngine::VSlice => "V-Slice",
        StageEngine::Codename => "Codename",
    }
}

pub fn definition(engine: StageEngine, name: &str) -> String {
    match engine {
        StageEngine::Psych => format!("characters/{name}.json"),
        StageEngine::VSlice => format!("data/characters/{name}.json"),
        StageEngine::Codename => format!("data/characters/{name}.xml"),
    }
}

/// The path, without an ending, of the sheet that a character file calls `name`.
pub fn sheet(name: &str) -> String {
    format!("images/characters/{name}")
}

/// The name of one of `count` sheets. Codename finds several only in a folder, by their numbers.
pub fn sheet_name(engine: StageEngine, name: &str, index: usize, count: usize) -> String {
    match index + 1 {
        number if engine == StageEngine::Codename && count > 1 => format!("{name}/{number}"),
        1 => name.into(),
        number => format!("{name}-sheet{number}"),
    }
}

pub fn icon(engine: StageEngine, name: &str) -> String {
    match engine {
        StageEngine::Codename => format!("images/icons/{name}.png"),
        _ => format!("images/icons/icon-{name}.png"),
    }
}

/// Files that the engine would load in place of a character's new sheets, or after them.
pub fn rivals_of_sheets(engine: StageEngine, name: &str, sheets: &[String]) -> Vec<String> {
    let animate = |name: &String| format!("{}/Animation.json", sheet(name));
    let next = if sheets.len() > 1 { sheets.len() + 1 } else { 1 };
    match engine {
        StageEngine::Psych => sheets.iter().map(animate).collect(),
        StageEngine::VSlice => Vec::new(),
        StageEngine::Codename => vec![format!("{}/{next}.xml", sheet(name)), animate(&name.into())],
    }
}

/// The same for its icon.
pub fn rival_of_icon(engine: StageEngine, name: &str) -> Option<String> {
    match engine {
        StageEngine::Psych => Some(format!("images/icons/{name}.png")),
        StageEngine::VSlice => Some(format!("images/icons/icon-{name}.xml")),
        StageEngine::Codename => None,
    }
}

/// What makes a folder that holds only this character a mod.
pub fn metadata(engine: StageEngine, name: &str) -> Output {
    let description = format!("Adds the character {name}.");
    let [title, about] = [name, &description].map(json_string);
    let (path, text) = match engine {
        // Without runsGlobally, other mods' songs would not find the character.
        StageEngine::Psych => (
            "pack.json",
            format!(
                "{{\n\t\"name\": {title},\n\t\"description\": {about},\n\t\"restart\": false,\n\t\"runsGlobally\": true\n}}\n"
            ),
        ),
        StageEngine::VSlice => (
            "_polymod_meta.json",
            format!(
                "{{\n\t\"title\": {title},\n\t\"description\": {about},\n\t\"contributors\": [],\n\t\"api_version\": \"0.8.0\",\n\t\"mod_version\": \"1.0.0\"\n}}\n"
            ),
        ),
        StageEngine::Codename => (
            "data/config/modpack.ini",
            format!("[Common]\nNAME={title}\nDESCRIPTION={about}\nAPI_VERSION=2\n"),
        ),
    };
    let mut output = Output::text(path.into(), text);
    output.file.group = METADATA.into();
    output
}
