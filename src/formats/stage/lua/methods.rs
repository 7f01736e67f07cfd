//! `createInstance` and `callMethod`, for the classes and methods that build scenery.

use super::call::Call;
use super::world::{Class, STATE, World};
use super::{Handler, Reply, animations, properties, sprites};
use crate::lua::Value;

const INSTANCE: &str = "##PSYCHLUA_STRINGTOOBJ::";

pub const CALLS: &[(&str, Handler)] = &[
    ("createInstance", create),
    ("callMethod", call_method),
    ("instanceArg", |_, call| Ok(Value::Text([INSTANCE, &call.text(0)].concat()))),
];

fn listed(value: &Value) -> &[Value] {
    if let Value::List(items) = value { items } else { &[] }
}

fn create(world: &mut World, call: &Call) -> Reply {
    if world.tags.contains_key(&call.text(0)) {
        return Ok(false.into());
    }
    let given = listed(call.value(2));
    let class = match call.text(1).rsplit('.').next().unwrap_or_default() {
        "FlxSprite" | "ModchartSprite" => Class::Sprite,
        "FlxTypedGroup" | "FlxSpriteGroup" | "FlxTypedSpriteGroup" => Class::Group,
        "FlxBackdrop" => {
            // Flixel's FlxAxes are 0x01 and 0x10. A nil first argument leaves a table with a gap.
            let axes = match call.value(2) {
                Value::Record(fields) => fields.iter().find(|it| it.0 == "2").map(|it| &it.1),
                _ => given.get(1),
            };
            let axes = axes.and_then(Value::number).unwrap_or(17.0) as u8;
            Class::Backdrop([axes & 0x01 != 0, axes & 0x10 != 0])
        }
        name => {
            world.skip(if name == "Character" { "extra characters" } else { "Haxe objects" }, call);
            Class::Other
        }
    };
    let arguments = [&[call.value(0).clone()], given].concat();
    let at = (!matches!(class, Class::Backdrop(_))).then_some(1);
    world.make(&call.with(&arguments), class, at).map(|_| true.into())
}

fn call_method(world: &mut World, call: &Call) -> Reply {
    let path = call.text(0);
    let (tag, method) = path.split_once('.').unwrap_or(("", &path));
    let given = listed(call.value(1));
    let arguments = [&[tag.into()], given].concat();
    let inner = call.with(&arguments);
    let Some(id) = (if tag.is_empty() { Some(STATE) } else { world.find(tag) }) else {
        return skip(world, call);
    };
    let object = |index: usize| world.find(inner.text(index).strip_prefix(INSTANCE)?);
    let members = (object(1), object(2));
    let set = |world: &mut World, field: &str, value: Value| {
        properties::set(world, &format!("{tag}.{field}"), &call.with(&[Value::Nil, value]))
    };
    match (method, members) {
        ("add", (Some(member), _)) => world.insert(id, f64::MAX, member),
        ("insert", (_, Some(member))) => world.insert(id, inner.number(1, 0.0), member),
        ("remove", (Some(member), _)) => world.take_out(id, member),
        _ if id == STATE => return skip(world, call),
        ("setPosition" | "scale.set" | "origin.set" | "offset.set", _) => {
            let field = method.strip_suffix("set").unwrap_or_default();
            for (axis, to) in ["x", "y"].into_iter().zip(inner.pair(1)) {
                set(world, &[field, axis].concat(), to.into())?;
            }
        }
        ("kill" | "revive", _) => return set(world, "exists", (method == "revive").into()),
        ("scrollFactor.set", _) => return sprites::set_scroll(world, &inner),
        ("updateHitbox", _) => return sprites::update_hitbox(world, &inner),
        ("screenCenter", _) => {
            let axes = match inner.number(1, 0.0) {
                1.0 => "x",
                16.0 => "y",
                _ => "xy",
            };
            return sprites::centre(world, &call.with(&[tag.into(), axes.into()]));
        }
        ("setGraphicSize", _) => {
            let [width, height] = inner.pair(1).map(Value::from);
            let arguments = [tag.into(), width, height, false.into()];
            return sprites::set_graphic_size(world, &call.with(&arguments));
        }
        ("animation.addByPrefix", _) => return animations::add_by_prefix(world, &inner),
        ("playAnim", _) => return animations::play_with_offset(world, &inner),
        ("animation.play" | "anim.play", _) => {
            return animations::play(world, &inner, inner.flag(3, false), inner.number(4, 0.0));
        }
        _ => return skip(world, call),
    }
    Ok(Value::Nil)
}

fn skip(world: &mut World, call: &Call) -> Reply {
    world.skip("Haxe methods", call);
    world.doubt = Some(call.name);
    Ok(Value::Nil)
}
