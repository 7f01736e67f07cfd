//! The calls that make a sprite, give it art, and size and place it.

use super::call::Call;
use super::world::{Class, Id, Object, World};
use super::{Handler, Reply};
use crate::formats::stage::colour;
use crate::lua::{Refusal, Value};
use crate::model::stage::{CameraLayer, Prop, PropArt, Role, SCREEN, SheetKind, Site};

pub const CALLS: &[(&str, Handler)] = &[
    ("makeLuaSprite", make_sprite),
    ("makeAnimatedLuaSprite", make_animated),
    ("makeFlxAnimateSprite", make_animate),
    ("makeLuaText", make_text),
    ("makeGraphic", make_graphic),
    ("luaSpriteMakeGraphic", make_graphic),
    ("loadGraphic", load_graphic),
    ("loadFrames", |world, call| load(world, call, sheet(call, 1, 2))),
    ("loadMultipleFrames", load_multiple_frames),
    ("loadAnimateAtlas", |world, call| load(world, call, animate(call, 1))),
    ("setScrollFactor", set_scroll),
    ("setLuaSpriteScrollFactor", set_scroll),
    ("scaleObject", scale),
    ("scaleLuaSprite", |world, call| {
        scale(world, &Call { arguments: first(call, 3), ..call.clone() })
    }),
    ("setGraphicSize", set_graphic_size),
    ("updateHitbox", update_hitbox),
    ("screenCenter", centre),
    ("setBlendMode", set_blend),
    ("setObjectCamera", set_camera),
    ("setLuaSpriteCamera", set_camera),
    ("luaSpriteExists", |world, call| is_of(world, call, Class::Sprite)),
    ("luaTextExists", |world, call| is_of(world, call, Class::Other)),
    ("getMidpointX", |world, call| midpoint(world, call, 0)),
    ("getMidpointY", |world, call| midpoint(world, call, 1)),
    ("getGraphicMidpointX", |world, call| midpoint(world, call, 0)),
    ("getGraphicMidpointY", |world, call| midpoint(world, call, 1)),
    ("getCharacterX", |world, call| character_place(world, call, 0)),
    ("getCharacterY", |world, call| character_place(world, call, 1)),
    ("setCharacterX", |world, call| move_character(world, call, 0)),
    ("setCharacterY", |world, call| move_character(world, call, 1)),
];

impl World {
    /// Makes an object under the call's tag, in place of any that has it.
    pub fn make(&mut self, call: &Call, class: Class, at: Option<usize>) -> Result<Id, Refusal> {
        self.count()?;
        let tag = call.text(0).replace('.', "");
        if let Some(old) = self.tags.get(&tag).copied() {
            self.destroy(old);
        }
        let mut object = Object::new(class, &tag);
        object.item.sites.whole = call.whole();
        if let Some(index) = at {
            object.item.placement.position = call.pair(index);
            object.item.sites.position = call.sites(index);
        }
        self.tags.insert(tag, self.objects.len());
        self.objects.push(object);
        Ok(self.objects.len() - 1)
    }

    /// Gives a sprite art, which ends its animations. `name` is the argument that names it.
    pub fn load(&mut self, id: Id, art: PropArt, call: &Call, name: usize) -> Reply {
        let site = call.name_site(name, &self.sites);
        let object = &mut self.objects[id];
        let is_named = !matches!(art, PropArt::Solid(..));
        if let Some(prop) = object.prop().filter(|_| art != PropArt::Blank) {
            *prop = Prop { art, ..Prop::default() };
            object.item.sites.image = site.filter(|_| is_named);
            object.empty_animations.clear();
            let size = self.frame_size(id)?;
            self.objects[id].item.placement.load(size);
        }
        Ok(Value::Nil)
    }

    /// Sets x or y. A group takes its members along.
    pub fn place(&mut self, id: Id, axis: usize, to: f64, site: Option<Site>) {
        let item = &mut self.objects[id].item;
        let moved = to - std::mem::replace(&mut item.placement.position[axis], to);
        item.sites.position[axis] = site;
        for member in self.objects[id].members.clone() {
            self.objects[member].item.placement.position[axis] += moved;
        }
    }

    fn update_hitbox(&mut self, id: Id) -> Reply {
        let size = self.frame_size(id)?;
        self.objects[id].item.placement.update_hitbox(size);
        Ok(Value::Nil)
    }
}

fn first<'a>(call: &Call<'a>, count: usize) -> &'a [Value] {
    &call.arguments[..count.min(call.arguments.len())]
}

/// The art that an argument names, or none for an empty name.
fn named(call: &Call, index: usize, art: impl FnOnce(String) -> PropArt) -> PropArt {
    Some(call.text(index)).filter(|it| !it.is_empty()).map_or(PropArt::Blank, art)
}

fn sheet(call: &Call, name: usize, kind: usize) -> PropArt {
    let kind = match call.word(kind).replace(' ', "").as_str() {
        "aseprite" | "ase" | "json" | "jsoni8" => SheetKind::Json,
        "packer" | "packeratlas" | "pac" => SheetKind::Packer,
        "sparrow" | "sparrowatlas" | "sparrowv2" => SheetKind::Sparrow,
        _ => SheetKind::Auto,
    };
    named(call, name, |name| PropArt::Sheet(name, kind))
}

fn animate(call: &Call, name: usize) -> PropArt {
    named(call, name, |name| PropArt::Sheet(name, SheetKind::Animate))
}

fn make_sprite(world: &mut World, call: &Call) -> Reply {
    let id = world.make(call, Class::Sprite, Some(2))?;
    world.load(id, named(call, 1, PropArt::Image), call, 1)
}

fn make_animated(world: &mut World, call: &Call) -> Reply {
    let id = world.make(call, Class::Sprite, Some(2))?;
    world.load(id, sheet(call, 1, 4), call, 1)
}

fn make_animate(world: &mut World, call: &Call) -> Reply {
    let id = world.make(call, Class::Sprite, Some(1))?;
    world.load(id, animate(call, 3), call, 3)
}

fn make_text(world: &mut World, call: &Call) -> Reply {
    world.skip("text", call);
    world.make(call, Class::Other, Some(3)).map(|_| Value::Nil)
}

fn load(world: &mut World, call: &Call, art: PropArt) -> Reply {
    world.tagged(call).map_or(Ok(Value::Nil), |id| world.load(id, art, call, 1))
}

fn make_graphic(world: &mut World, call: &Call) -> Reply {
    let size = [1, 2].map(|index| call.number(index, 256.0).trunc().max(0.0));
    load(world, call, PropArt::Solid(size, colour::parse_psych(&call.text(3)).unwrap_or([255; 4])))
}

fn load_graphic(world: &mut World, call: &Call) -> Reply {
    let art = match call.pair(2).map(|side| side.trunc().max(0.0)) {
        [0.0, 0.0] => named(call, 1, PropArt::Image),
        cell => named(call, 1, |name| PropArt::Grid(name, cell)),
    };
    load(world, call, art)
}

fn load_multiple_frames(world: &mut World, call: &Call) -> Reply {
    let Value::List(names) = call.value(1) else { return Ok(Value::Nil) };
    if names.len() > 1 {
        world.skip("a sprite's extra sheets", call);
    }
    let arguments = [call.value(0).clone(), names.first().cloned().unwrap_or_default()];
    let call = call.with(&arguments);
    load(world, &call, sheet(&call, 1, 2))
}

pub fn set_scroll(world: &mut World, call: &Call) -> Reply {
    if let Some(id) = world.tagged(call) {
        let members = world.objects[id].members.clone();
        for id in members.into_iter().chain([id]) {
            let item = &mut world.objects[id].item;
            (item.placement.scroll, item.sites.scroll) = (call.pair(1), call.sites(1));
        }
    }
    Ok(Value::Nil)
}

fn scale(world: &mut World, call: &Call) -> Reply {
    let Some(id) = world.tagged(call) else { return Ok(Value::Nil) };
    let item = &mut world.objects[id].item;
    (item.placement.scale, item.sites.scale) = (call.pair(1), call.sites(1));
    if call.flag(3, true) { world.update_hitbox(id) } else { Ok(Value::Nil) }
}

pub fn set_graphic_size(world: &mut World, call: &Call) -> Reply {
    let Some(id) = world.tagged(call) else { return Ok(Value::Nil) };
    let (wanted, frame) = (call.pair(1), world.frame_size(id)?);
    if wanted.iter().any(|it| *it > 0.0) && !frame.contains(&0.0) {
        let item = &mut world.objects[id].item;
        // A side that is not given keeps the proportions.
        let sides = [0, 1].map(|axis| if wanted[axis] > 0.0 { axis } else { 1 - axis });
        item.placement.scale = sides.map(|axis| wanted[axis] / frame[axis]);
        item.sites.scale = [call.whole(), call.whole()];
    }
    if call.flag(3, true) { world.update_hitbox(id) } else { Ok(Value::Nil) }
}

pub fn update_hitbox(world: &mut World, call: &Call) -> Reply {
    world.tagged(call).map_or(Ok(Value::Nil), |id| world.update_hitbox(id))
}

pub fn centre(world: &mut World, call: &Call) -> Reply {
    let Some(id) = world.tagged(call) else { return Ok(Value::Nil) };
    let axes = match call.word(1).as_str() {
        "x" => 0..1,
        "y" => 1..2,
        _ => 0..2,
    };
    for axis in axes {
        let to = (SCREEN[axis] - world.objects[id].item.placement.hitbox[axis]) / 2.0;
        world.place(id, axis, to, call.whole());
    }
    Ok(Value::Nil)
}

fn set_blend(world: &mut World, call: &Call) -> Reply {
    let id = world.tagged(call);
    id.inspect(|id| world.objects[*id].item.placement.blend = colour::blend(&call.word(1)));
    Ok(id.is_some().into())
}

/// The camera that a name in lower case means.
pub fn camera(name: &str) -> Option<CameraLayer> {
    match name.strip_prefix("cam").unwrap_or(name) {
        "game" => Some(CameraLayer::Game),
        "hud" => Some(CameraLayer::Hud),
        "other" => Some(CameraLayer::Other),
        _ => None,
    }
}

fn set_camera(world: &mut World, call: &Call) -> Reply {
    let (id, layer) = (world.tagged(call), camera(&call.word(1)).unwrap_or(CameraLayer::Game));
    id.inspect(|id| world.objects[*id].item.placement.layer = layer);
    Ok(id.is_some().into())
}

fn is_of(world: &mut World, call: &Call, class: Class) -> Reply {
    Ok(world.find(&call.text(0)).is_some_and(|id| world.objects[id].class == class).into())
}

fn midpoint(world: &mut World, call: &Call, axis: usize) -> Reply {
    let Some(id) = world.tagged(call) else { return Ok(0.0.into()) };
    let frame = call.name.contains("Graphic").then(|| world.frame_size(id)).transpose()?;
    let placement = &world.objects[id].item.placement;
    Ok((placement.position[axis] + frame.unwrap_or(placement.hitbox)[axis] / 2.0).into())
}

fn character(world: &World, call: &Call) -> Option<Id> {
    world.slot(match call.word(0).as_str() {
        "dad" | "opponent" => Role::Opponent,
        "gf" | "girlfriend" => Role::Girlfriend,
        _ => Role::Player,
    })
}

fn character_place(world: &mut World, call: &Call, axis: usize) -> Reply {
    let slot = character(world, call).map(|id| &world.objects[id].item);
    Ok(slot.map_or(0.0, |it| it.placement.position[axis]).into())
}

fn move_character(world: &mut World, call: &Call, axis: usize) -> Reply {
    character(world, call).inspect(|id| world.place(*id, axis, call.number(1, 0.0), call.site(1)));
    Ok(Value::Nil)
}
