//! How a character stands on a stage: what a slot scales it about, where the camera aims, and
//! its health icon.

use super::definition::{Character, Engine};
use super::placement::Measures;
use crate::files::{Source, path};
use crate::formats::atlas::number;
use crate::formats::reader::Reader;
use crate::formats::stage::{IconRequest, colour, read_icon};
use crate::model::Abilities;
use crate::model::stage::{StageEngine, Stance};
use crate::syntax::{json, xml};

/// What Psych paints the bar of a character that has no colour.
const PSYCH_GREY: [u8; 3] = [161; 3];

/// The keys of an engine's position and camera offset, if its files are JSON and have them.
pub fn json_keys(engine: Engine) -> Option<[&'static str; 2]> {
    match engine {
        Engine::Psych => Some(["position", "camera_position"]),
        Engine::VSlice => Some(["offsets", "cameraOffsets"]),
        Engine::Kade => Some(["charPos", "camPos"]),
        Engine::Leather => Some(["positionOffset", "cameraOffset"]),
        Engine::Codename | Engine::KadeOffsets => None,
    }
}

/// The same two keys for a character file, or none for Codename's XML and Kade's offsets.
pub fn stance_keys(source: &Source) -> Option<[&'static str; 2]> {
    json_keys(super::engine(source)?)
}

/// What a character file says that matters only on a stage.
#[derive(Default)]
struct Stated {
    camera: [f64; 2],
    centres_camera: Option<bool>,
    icon: IconRequest,
    bar_colour: Option<[u8; 3]>,
}

pub fn of(
    reader: &mut Reader,
    source: &Source,
    character: &Character,
    by: Measures,
    is_animate: bool,
) -> Stance {
    let engine = match character.engine {
        Engine::VSlice => StageEngine::VSlice,
        Engine::Codename => StageEngine::Codename,
        _ => StageEngine::Psych,
    };
    let (stated, _) = reader.collect(|reader| match engine {
        StageEngine::Codename => in_xml(reader, source),
        _ => in_json(reader, source, character.engine),
    });
    let mut stated = stated.unwrap_or_default();
    if stated.icon.name.is_empty() {
        stated.icon.name = path::stem(&source.path).into();
    }
    let Character { scale: s, shift: [gx, gy], .. } = *character;
    let ([ox, oy], [cx, cy]) = (by.first.map(|side| side / 2.0), stated.camera);
    let icon = reader.collect(|reader| read_icon(reader, engine, &stated.icon)).0;
    let bar_colour = stated.bar_colour;
    let plain = Stance {
        engine,
        position: [gx, gy],
        camera: [cx, cy],
        icon,
        bar_colour,
        ..Stance::default()
    };
    match engine {
        StageEngine::Psych => {
            let (side, pivot) =
                (if character.stands_as_player { -1.0 } else { 1.0 }, [gx + ox, gy + oy]);
            let focus = [gx + s * ox + side * cx, gy + s * oy + cy];
            Stance { pivot, centre: pivot, focus, camera_effect: [side, 1.0], ..plain }
        }
        StageEngine::VSlice => {
            let rise = s * by.idle[1] / 2.0;
            let (pivot, centre) = ([gx, gy], [gx + s * gx, gy + s * gy - rise]);
            let position_effect = [[1.0; 2], [s; 2]];
            Stance { pivot, centre, focus: [gx + cx, gy + cy], rise, position_effect, ..plain }
        }
        StageEngine::Codename => {
            let side = if character.is_mirrored() { -1.0 } else { 1.0 };
            let pivot = [side * gx + ox, gy + oy];
            let middle = if stated.centres_camera.unwrap_or(!is_animate) { 1.0 } else { 0.0 };
            let focus = [gx + middle * ox + cx, gy + middle * oy + cy];
            let position_effect = [[side, 1.0], [0.0; 2]];
            Stance { pivot, centre: pivot, focus, position_effect, ..plain }
        }
    }
}

/// When Psych first shows a stage, a character that dances in two steps is on the left one.
pub fn first_step(mut abilities: Abilities, engine: Engine) -> Abilities {
    let is_staged = abilities.stance.is_some() && engine == Engine::Psych;
    if let Some(routine) = abilities.routine.as_mut().filter(|_| is_staged) {
        routine.dances.reverse();
    }
    abilities
}

fn in_json(reader: &mut Reader, source: &Source, engine: Engine) -> Option<Stated> {
    let [_, camera] = json_keys(engine)?;
    let document = json::Document::read(reader, source)?;
    let root = document.root()?;
    let numbers = |value: Option<json::Value>| {
        Vec::from_iter(
            value.into_iter().flat_map(json::Value::items).map_while(json::Value::number),
        )
    };
    let camera = numbers(root.get(camera)).first_chunk().copied().unwrap_or_default();
    let icon = root.get("healthicon").or(root.get("healthIcon"));
    let inner = |key| icon?.get(key);
    let name = inner("id").or(icon).and_then(json::Value::string).unwrap_or_default();
    let is_pixel = inner("isPixel").or(root.get("isPixel")).and_then(json::Value::boolean);
    let icon = IconRequest {
        name: name.into(),
        is_pixel: is_pixel.unwrap_or(false),
        scale: inner("scale").and_then(json::Value::number),
        flip: inner("flipX").and_then(json::Value::boolean).unwrap_or(false),
    };
    let channels = numbers(root.get("healthbar_colors"));
    let own = channels.first_chunk::<3>().map(|rgb| rgb.map(|channel| channel as u8));
    let bar_colour = (engine == Engine::Psych).then(|| own.unwrap_or(PSYCH_GREY));
    Some(Stated { camera, centres_camera: None, icon, bar_colour })
}

fn in_xml(reader: &mut Reader, source: &Source) -> Option<Stated> {
    let document = xml::Document::read(reader, source)?;
    let root = document.root()?;
    let text = |name| root.attribute(name).map(xml::Attribute::value);
    let number = |name| text(name).and_then(|it| Some(number::float(&it)?.0));
    let bar_colour = text("color").and_then(|it| colour::parse(&it));
    Some(Stated {
        camera: ["camx", "camy"].map(|name| number(name).unwrap_or(0.0)),
        centres_camera: text("centercam").map(|it| it == "true"),
        icon: IconRequest { name: text("icon").unwrap_or_default().into(), ..Default::default() },
        bar_colour: bar_colour.map(|[red, green, blue, _]| [red, green, blue]),
    })
}
