//! `getProperty` and `setProperty`, which reach the engine's objects by a path.

use super::call::Call;
use super::globals::song_path;
use super::sprites::camera;
use super::world::{Class, Id, Object, World};
use super::{Handler, Reply};
use crate::formats::stage::colour;
use crate::lua::Value;
use crate::model::stage::{CameraLayer, ItemKind, Placement, Prop, PropArt, Role, SCREEN};

pub const CALLS: &[(&str, Handler)] = &[
    ("getProperty", |world, call| get(world, &call.text(0), call)),
    ("setProperty", |world, call| set(world, &call.text(0), call)),
    ("getPropertyLuaSprite", |world, call| get(world, &joined(call), call)),
    ("setPropertyLuaSprite", |world, call| set(world, &joined(call), &call.after(1))),
    ("getPropertyFromGroup", |world, call| get(world, &of_member(world, call), call)),
    ("setPropertyFromGroup", |world, call| set(world, &of_member(world, call), &call.after(2))),
    ("getPropertyFromClass", get_from_class),
    ("setPropertyFromClass", |world, call| keep(world, &in_class(call), call.value(2))),
    ("getVar", |world, call| Ok(world.recall(&call.text(0), call))),
    ("setVar", |world, call| keep(world, &call.text(0), call.value(1))),
];

/// What a field of one of the engine's own objects is taken to be, by the last part of its path.
const USUAL: &[(&str, f64)] = &[
    ("x y width height frameWidth frameHeight angle length curFrame numFrames songPosition", 0.0),
    ("alpha zoom health playbackRate songSpeed cameraSpeed gfSpeed camZoomingMult", 1.0),
    ("daPixelZoom", 6.0),
    ("elapsed", 1.0 / 60.0),
];

fn joined(call: &Call) -> String {
    [call.text(0), call.text(1)].join(".")
}

/// Without the class's package, which Psych 0.7 changed.
fn in_class(call: &Call) -> String {
    format!("{}:{}", call.text(0).rsplit('.').next().unwrap_or_default(), call.text(1))
}

fn of_member(world: &World, call: &Call) -> String {
    let (group, index) = (call.text(0), call.number(1, 0.0) as usize);
    let member = world.find(&group).and_then(|id| world.objects[id].members.get(index));
    let owner =
        member.map_or(format!("notes[{group} {index}]"), |id| world.objects[*id].item.name.clone());
    [owner, call.text(2)].join(".")
}

fn keep(world: &mut World, path: &str, value: &Value) -> Reply {
    world.variables.insert(path.into(), value.clone());
    Ok(value.clone())
}

fn number<'a>(placement: &'a mut Placement, field: &str) -> Option<&'a mut f64> {
    let (pair, axis) = field.rsplit_once('.').unwrap_or(("", field));
    let pair = match (pair, axis) {
        ("", "alpha") => return Some(&mut placement.alpha),
        ("", "angle") => return Some(&mut placement.angle),
        ("", "width") => return Some(&mut placement.hitbox[0]),
        ("", "height") => return Some(&mut placement.hitbox[1]),
        ("", _) => &mut placement.position,
        ("scale", _) => &mut placement.scale,
        ("origin", _) => &mut placement.origin,
        ("offset", _) => &mut placement.offset,
        ("scrollFactor", _) => &mut placement.scroll,
        _ => return None,
    };
    Some(&mut pair[["x", "y"].iter().position(|it| *it == axis)?])
}

fn flag<'a>(placement: &'a mut Placement, field: &str) -> Option<&'a mut bool> {
    Some(match field {
        "visible" | "exists" => &mut placement.visible,
        "antialiasing" => &mut placement.smooth,
        "flipX" => &mut placement.flip[0],
        "flipY" => &mut placement.flip[1],
        _ => return None,
    })
}

/// A colour as the engine's signed 0xAARRGGBB.
pub fn colour_number([red, green, blue, alpha]: [u8; 4]) -> Value {
    f64::from(i32::from_be_bytes([alpha, red, green, blue])).into()
}

fn colour_of(value: &Value) -> [u8; 4] {
    let hex = || i64::from_str_radix(value.text()?.strip_prefix("0x")?, 16).ok();
    let number = value.number().map(|it| it as i64).or_else(hex).unwrap_or(0);
    let [.., alpha, red, green, blue] = number.to_be_bytes();
    [red, green, blue, alpha]
}

/// The slot and the axis of a path such as `opponentCameraOffset[0]`.
fn camera_offset(world: &World, path: &str) -> Option<(Id, Option<usize>)> {
    let (who, index) = path.split_once("CameraOffset")?;
    let roles = [
        ("opponent", Role::Opponent),
        ("boyfriend", Role::Player),
        ("girlfriend", Role::Girlfriend),
    ];
    let id = world.slot(roles.iter().find(|it| it.0 == who)?.1)?;
    Some((id, ["[0]", "[1]"].iter().position(|it| *it == index)))
}

/// The camera of a path's first part.
fn own_camera(name: &str) -> Option<CameraLayer> {
    let is_one = matches!(name, "camGame" | "camHUD" | "camOther");
    camera(&name.to_ascii_lowercase()).filter(|_| is_one)
}

fn get(world: &mut World, path: &str, call: &Call) -> Reply {
    let (owner, field) = path.split_once('.').unwrap_or((path, ""));
    if let Some(id) = world.find(owner).filter(|_| !field.is_empty()) {
        if let Some(value) = get_field(world, id, field)? {
            return Ok(value);
        }
    } else if let Some((id, axis)) = camera_offset(world, path) {
        let offset = world.objects[id].item.slot().map_or([0.0; 2], |it| it.camera);
        return Ok(axis.map_or(Value::List(offset.map(Value::from).into()), |it| offset[it].into()));
    }
    let camera = own_camera(owner).map(|layer| &world.cameras[layer as usize]);
    let song = &world.input.settings.song_name;
    Ok(match (camera, field, path) {
        (_, _, "defaultCamZoom" | "camGame.zoom") => world.stage.zoom.into(),
        (_, _, "songName") => Value::Text(song_path(song)),
        (Some(camera), "alpha", _) => camera.alpha.into(),
        (Some(camera), "visible", _) => camera.visible.into(),
        (Some(_), "width", _) => SCREEN[0].into(),
        (Some(_), "height", _) => SCREEN[1].into(),
        (_, "curCharacter", _) => if owner == "boyfriend" { "bf" } else { owner }.into(),
        // As in the game, where it often leads to an error.
        _ if !world.may_exist(owner)
            && !world.variables.contains_key(path)
            && !field.is_empty() =>
        {
            Value::Nil
        }
        _ => world.recall(path, call),
    })
}

fn get_field(world: &mut World, id: Id, field: &str) -> Result<Option<Value>, crate::lua::Refusal> {
    if let Some(axis) = ["frameWidth", "frameHeight"].iter().position(|it| *it == field) {
        return Ok(Some(world.frame_size(id)?[axis].into()));
    }
    let Object { item, members, .. } = &mut world.objects[id];
    let [red, green, blue] = item.placement.colour;
    let playing = item.prop().and_then(|it| it.animations.get(it.playing?));
    Ok(match field {
        "color" => Some(colour_number([red, green, blue, 0])),
        "length" | "members.length" => Some((members.len() as f64).into()),
        "animation.name" | "animation.curAnim.name" => playing.map(|it| it.name.as_str().into()),
        _ => number(&mut item.placement, field)
            .map(|it| Value::from(*it))
            .or_else(|| flag(&mut item.placement, field).map(|it| Value::from(*it))),
    })
}

fn get_from_class(world: &mut World, call: &Call) -> Reply {
    let path = in_class(call);
    let global = match path.replace("data.", "").as_str() {
        "FlxG:width" => "screenWidth",
        "FlxG:height" => "screenHeight",
        "PlayState:SONG.song" => "songName",
        "PlayState:curStage" | "PlayState:SONG.stage" => "curStage",
        "PlayState:isStoryMode" => "isStoryMode",
        "ClientPrefs:lowQuality" => "lowQuality",
        "ClientPrefs:shaders" => "shadersEnabled",
        "ClientPrefs:downScroll" => "downscroll",
        "ClientPrefs:flashing" => "flashingLights",
        "ClientPrefs:antialiasing" | "ClientPrefs:globalAntialiasing" => return Ok(true.into()),
        _ => "",
    };
    let value = world.globals.iter().find(|it| it.0 == global).map(|it| it.1.clone());
    Ok(value.unwrap_or_else(|| world.recall(&path, call)))
}

impl World {
    /// What the script stored at a path, or else a guess at what the engine has there.
    fn recall(&mut self, path: &str, call: &Call) -> Value {
        if let Some(value) = self.variables.get(path) {
            return value.clone();
        }
        self.doubt = Some(call.name);
        let field = path.rsplit(['.', ':']).next().unwrap_or_default();
        let usual = USUAL.iter().find(|it| it.0.split(' ').any(|name| name == field));
        usual.map_or(Value::Nil, |it| it.1.into())
    }
}

/// The value is the call's second argument.
pub fn set(world: &mut World, path: &str, call: &Call) -> Reply {
    let (owner, field) = path.split_once('.').unwrap_or((path, ""));
    if path == "defaultCamZoom" && call.number(1, 0.0) > 0.0 {
        (world.stage.zoom, world.stage.zoom_site) = (call.number(1, 0.0), call.site(1));
    } else if let Some((id, axis)) = camera_offset(world, path) {
        set_camera_offset(world, id, axis, call);
    } else if let Some(layer) = own_camera(owner) {
        set_camera_field(world, layer, field, call);
    } else if !field.is_empty() {
        match world.find(owner) {
            Some(id) if set_field(world, id, field, call) => return Ok(call.value(1).clone()),
            Some(id) => world.check_field(id, field, call),
            None if world.may_exist(owner) => {}
            None => {
                world.report_unknown_tag(owner, call);
                return Ok(call.value(1).clone());
            }
        }
    }
    keep(world, path, call.value(1))
}

fn set_camera_offset(world: &mut World, id: Id, axis: Option<usize>, call: &Call) {
    let item = &mut world.objects[id].item;
    let ItemKind::Slot(slot) = &mut item.kind else { return };
    match (axis, call.value(1)) {
        (Some(axis), _) => {
            (slot.camera[axis], item.sites.camera[axis]) = (call.number(1, 0.0), call.site(1))
        }
        (None, Value::List(pair)) => {
            (slot.camera, item.sites.camera) =
                (call.with(pair).pair(0), [call.site(1), call.site(1)]);
        }
        _ => {}
    }
}

fn set_camera_field(world: &mut World, layer: CameraLayer, field: &str, call: &Call) {
    let camera = &mut world.cameras[layer as usize];
    match field {
        "alpha" => camera.alpha = call.number(1, 0.0).clamp(0.0, 1.0),
        "visible" => camera.visible = call.flag(1, false),
        "bgColor" if layer == CameraLayer::Game => {
            let mut item = Object::new(Class::Sprite, "camGame.bgColor").item;
            let art = PropArt::Solid(SCREEN, colour_of(call.value(1)));
            item.kind = ItemKind::Prop(Prop { art, ..Prop::default() });
            item.placement = Placement { scroll: [0.0; 2], zoom_factor: 0.0, ..item.placement };
            (item.sites.whole, item.sites.position) = (call.whole(), [call.whole(), call.whole()]);
            return world.background = Some(item);
        }
        _ => return world.skip("camera moves", call),
    }
    camera.span = call.span.clone();
}

/// Whether the field is one that is drawn.
fn set_field(world: &mut World, id: Id, field: &str, call: &Call) -> bool {
    let (to, site) = (call.number(1, 0.0), call.site(1));
    let object = &mut world.objects[id];
    let (placement, sites) = (&mut object.item.placement, &mut object.item.sites);
    let axis = usize::from(field.ends_with('y'));
    match field {
        "x" | "y" => world.place(id, axis, to, site),
        "alpha" => placement.alpha = to.clamp(0.0, 1.0),
        "color" => placement.colour.copy_from_slice(&colour_of(call.value(1))[..3]),
        "blend" => placement.blend = colour::blend(&call.word(1)),
        "scale.x" | "scale.y" => (placement.scale[axis], sites.scale[axis]) = (to, site),
        "scrollFactor.x" | "scrollFactor.y" => {
            (placement.scroll[axis], sites.scroll[axis]) = (to, site)
        }
        "animation.curAnim.curFrame" => {
            object.prop().into_iter().for_each(|it| it.start_frame = to as usize)
        }
        "animation.curAnim.frameRate" | "animation.curAnim.looped" => {
            let playing = object.prop().and_then(|it| it.animations.get_mut(it.playing?));
            match playing {
                Some(it) if field.ends_with("looped") => it.looping = call.flag(1, false),
                Some(it) => it.fps = to,
                None => {}
            }
        }
        _ => {
            let is_number = number(placement, field).map(|it| *it = to).is_some();
            return is_number
                || flag(placement, field).map(|it| *it = call.flag(1, false)).is_some();
        }
    }
    true
}
