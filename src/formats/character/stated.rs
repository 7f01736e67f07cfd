//! What a character file says beyond what its sprite shows, for writing it in another engine.

use super::definition::{Engine, Entry};
use crate::files::{Files, Source, path};
use crate::formats::Options;
use crate::formats::reader::Reader;
use crate::formats::stage::colour;
use crate::model::stage::StageEngine;
use crate::model::{Span, Sprite};
use crate::syntax::{json, xml};

pub use super::guess::words;
pub use crate::formats::atlas::group::split as split_frame_name;

/// Keys that only tell a format's version, its editor or its slot.
const BOOKKEEPING: &str = "version generatedBy _editor_isPlayer isPlayer animations";
const KADE_ANIMATION: &str =
    "name prefix frameRate looped frameIndices offsets flipX flipY nextAnim";

/// The settings of a character file.
#[derive(Clone, Debug, Default)]
pub struct Stated {
    /// Its engine, unless that is Kade or Leather.
    pub engine: Option<StageEngine>,
    pub scale: f64,
    pub flip: bool,
    pub plays_clips: bool,
    pub applies_stage_matrix: bool,
    /// Whether a syntax error may have hidden part of it.
    pub is_damaged: bool,
    /// Codename's `isGF`.
    pub is_girlfriend: bool,
    /// The animation to start on.
    pub start: Option<String>,
    /// The name of its health icon.
    pub icon: String,
    /// Kade's or Leather's `barColor`.
    pub bar_colour: Option<[u8; 3]>,
    /// Codename's `gameOverChar`.
    pub game_over: Option<String>,
    pub animations: Vec<StatedAnimation>,
    pub extras: Vec<Extra>,
    /// The names of settings that cannot be written again even for the same engine.
    pub unread: Vec<String>,
}

/// How a character file asks for one animation.
#[derive(Clone, Debug, Default)]
pub struct StatedAnimation {
    /// Its text, which is the location of the sprite's animation.
    pub span: Span,
    pub prefix: Option<String>,
    pub indices: Vec<i32>,
    /// In an Animate atlas, the prefix names a frame label.
    pub is_label: bool,
    pub flip: [bool; 2],
    pub extras: Vec<Extra>,
}

/// A setting that only its own engine, or a script, reads.
#[derive(Clone, Debug)]
pub struct Extra {
    pub key: String,
    /// Strict JSON, or the text of an attribute.
    pub value: String,
}

impl Extra {
    /// Whether it is empty, zero or false, as editors write for a setting that is not used.
    pub fn is_unused(&self) -> bool {
        ["null", "false", "none"].contains(&&*self.value)
            || self.value.chars().all(|c| "\"[]{}, 0".contains(c))
    }
}

/// Reads the file of a character that has been read from `files`.
pub fn stated(files: &mut Files, sprite: &Sprite) -> Option<Stated> {
    sprite.abilities.routine.as_ref()?;
    let (source, options) = (files.source(&sprite.path)?.clone(), Options::default());
    let reader = &mut Reader::new(files, &sprite.path, &options);
    let mut character = super::parse(reader, &source)?;
    if character.engine == Engine::KadeOffsets {
        super::guess::sheet(reader, &mut character);
    }
    let mut stated = Stated {
        engine: match character.engine {
            Engine::Psych => Some(StageEngine::Psych),
            Engine::VSlice => Some(StageEngine::VSlice),
            Engine::Codename => Some(StageEngine::Codename),
            Engine::Kade | Engine::KadeOffsets | Engine::Leather => None,
        },
        scale: character.scale,
        flip: character.flip,
        plays_clips: character.plays_clips,
        applies_stage_matrix: character.applies_stage_matrix,
        is_damaged: character.is_damaged,
        start: character.start.map(|start| start.text),
        icon: character_name(&sprite.path).into(),
        animations: character.entries.into_iter().map(animation).collect(),
        ..Stated::default()
    };
    if let Some((_, icon)) = character.facts.into_iter().find(|(label, _)| *label == "Icon") {
        stated.icon = icon;
    }
    match character.engine {
        Engine::KadeOffsets => None,
        Engine::Codename => in_xml(reader, &source, &mut stated),
        engine => in_json(reader, &source, engine, &mut stated),
    };
    Some(stated)
}

/// A character's name in its game, given the path of its file.
pub fn character_name(file: &str) -> &str {
    match path::stem(file) {
        "config" => path::name(path::folder(file)),
        _ if path::has_extension(file, "txt") => super::kade::character_name(file),
        stem => stem,
    }
}

fn animation(entry: Entry) -> StatedAnimation {
    let Entry { span, prefix, indices, is_label, flip, .. } = entry;
    let prefix = prefix.map(|prefix| prefix.text);
    StatedAnimation { span, prefix, indices, is_label, flip, extras: Vec::new() }
}

/// The keys that every engine has a counterpart for: the character's, then an animation's.
fn shared_keys(engine: Engine) -> [&'static str; 2] {
    match engine {
        Engine::Psych => [
            "image position scale flip_x no_antialiasing sing_duration camera_position \
             healthicon healthbar_colors",
            "anim name fps loop indices offsets",
        ],
        Engine::VSlice => [
            "assetPath renderType offsets scale flipX isPixel startingAnimation singTime \
             danceEvery cameraOffsets healthIcon atlasSettings",
            "name prefix frameRate looped frameIndices offsets flipX flipY animType renderType \
             assetPath",
        ],
        Engine::Codename => [
            "sprite x y scale antialiasing flipX isGF holdTime interval camx camy centercam icon \
             color gameOverChar swfMode applyStageMatrix",
            "name anim x y fps loop indices label",
        ],
        Engine::Kade | Engine::KadeOffsets => [
            "asset charPos scale flipX antialiasing startingAnim holdLength camPos isDancing \
             healthicon barColor",
            KADE_ANIMATION,
        ],
        Engine::Leather => [
            "imagePath extraSheets positionOffset graphicSize graphicsSize antialiasing \
             antialiased defaultFlipX singDuration offsetsFlipWhenEnemy offsetsFlipWhenPlayer \
             swapDirectionSingWhenPlayer cameraOffset healthIcon dancesLeftAndRight barColor",
            "name animation_name fps looped indices",
        ],
    }
}

fn is_extra(key: &str, shared: &str) -> bool {
    !shared.split(' ').chain(BOOKKEEPING.split(' ')).any(|known| known == key)
}

fn in_json(reader: &mut Reader, source: &Source, engine: Engine, out: &mut Stated) -> Option<()> {
    let document = json::Document::read(reader, source)?;
    let (root, [of_root, of_animation]) = (document.root()?, shared_keys(engine));
    let extras = |object: json::Value, shared| {
        let extra = |(key, value): (json::Value, _)| {
            let key = key.string().filter(|key| is_extra(key, shared))?.into_owned();
            Some(Extra { key, value: strict(value) })
        };
        Vec::from_iter(object.members().filter_map(extra))
    };
    out.extras = extras(root, of_root);
    out.bar_colour = root.get("barColor").and_then(|written| {
        let channels = Vec::from_iter(written.items().filter_map(|it| Some(it.number()? as u8)));
        let parsed = written.string().and_then(|text| colour::parse(&text));
        parsed.as_ref().map_or(&channels[..], |it| it).first_chunk().copied()
    });
    let icon = root.get("healthIcon").map(|icon| extras(icon, "id isPixel scale flipX"));
    let used = icon.into_iter().flatten().filter(|extra| !extra.is_unused());
    out.unread = used.map(|extra| ["healthIcon.", &extra.key].concat()).collect();
    for item in root.get("animations")?.items() {
        if let Some(own) = out.animations.iter_mut().find(|it| it.span == item.span()) {
            own.extras = extras(item, of_animation);
        }
    }
    Some(())
}

fn in_xml(reader: &mut Reader, source: &Source, out: &mut Stated) -> Option<()> {
    let document = xml::Document::read(reader, source)?;
    let (root, [of_root, of_animation]) = (document.root()?, shared_keys(Engine::Codename));
    let extras = |element: xml::Element, shared| {
        let own = element.attributes().iter().filter(|it| is_extra(it.name, shared));
        Vec::from_iter(own.map(|it| Extra { key: it.name.into(), value: it.value().into() }))
    };
    let text = |name| root.attribute(name).map(|it| it.value().into_owned());
    out.extras = extras(root, of_root);
    out.is_girlfriend = text("isGF").is_some_and(|it| it == "true");
    out.game_over = text("gameOverChar");
    for child in root.children() {
        match out.animations.iter_mut().find(|it| it.span == child.span()) {
            Some(own) => own.extras = extras(child, of_animation),
            None => out.unread.push(format!("<{}>", child.name())),
        }
    }
    Some(())
}

/// A value on one line, without the slips that a lenient parser lets pass.
fn strict(value: json::Value) -> String {
    let member = |(key, value): (json::Value, _)| {
        format!("{}: {}", json_string(&key.string().unwrap_or_default()), strict(value))
    };
    match value.kind() {
        json::Kind::Null => "null".into(),
        json::Kind::Boolean => value.raw().to_ascii_lowercase(),
        json::Kind::Number => {
            value.number().map_or_else(|| value.raw().into(), |it| it.to_string())
        }
        json::Kind::String => json_string(&value.string().unwrap_or_default()),
        json::Kind::Array => format!("[{}]", Vec::from_iter(value.items().map(strict)).join(", ")),
        json::Kind::Object => {
            format!("{{{}}}", Vec::from_iter(value.members().map(member)).join(", "))
        }
    }
}

/// Text as a JSON string, with its quotes.
pub fn json_string(text: &str) -> String {
    let escaped = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        ..' ' => format!("\\u{:04x}", u32::from(c)),
        _ => c.to_string(),
    };
    format!("\"{}\"", String::from_iter(text.chars().map(escaped)))
}
