//! The engine's calls for text, colours and random numbers.

use super::call::Call;
use super::properties::colour_number;
use super::world::World;
use super::{Handler, Reply};
use crate::formats::stage::colour;
use crate::lua::Value;
use crate::model::stage::{Prop, PropArt};

/// Parts of a split string. The rest stays in the last.
const MOST_PARTS: usize = 100_000;

pub const CALLS: &[(&str, Handler)] = &[
    ("close", close),
    ("FlxColor", |_, call| parse_colour(&call.text(0))),
    ("getColorFromName", |_, call| parse_colour(&call.text(0))),
    ("getColorFromString", |_, call| parse_colour(&call.text(0))),
    ("getColorFromHex", from_hex),
    ("stringStartsWith", |_, call| Ok(whole(call, 0).starts_with(&whole(call, 1)).into())),
    ("stringEndsWith", |_, call| Ok(whole(call, 0).ends_with(&whole(call, 1)).into())),
    ("stringTrim", |_, call| Ok(whole(call, 0).trim().into())),
    ("stringSplit", split),
    ("getRandomInt", random_whole),
    ("getRandomFloat", random_fraction),
    ("getRandomBool", |world, call| Ok((random(world) * 100.0 < call.number(0, 50.0)).into())),
    ("getDataFromSave", |_, call| Ok(call.value(2).clone())),
    ("getTranslationPhrase", |_, call| Ok(call.value(1).clone())),
    ("getFileTranslation", |_, call| Ok(call.value(0).clone())),
    ("checkFileExists", file_exists),
];

fn close(world: &mut World, _: &Call) -> Reply {
    world.is_closed = true;
    Ok(true.into())
}

fn parse_colour(text: &str) -> Reply {
    Ok(colour::parse(text).map_or(Value::Nil, colour_number))
}

/// Releases before 0.7 also took `0xAARRGGBB`, and many stages were written for them.
fn from_hex(_: &mut World, call: &Call) -> Reply {
    parse_colour(&format!("#{}", call.text(0).trim_start_matches("0x")))
}

fn whole(call: &Call, index: usize) -> String {
    call.value(index).text().unwrap_or_default()
}

fn split(_: &mut World, call: &Call) -> Reply {
    let (text, separator) = (whole(call, 0), whole(call, 1));
    let parts = text.splitn(MOST_PARTS, &separator);
    let parts = parts.filter(|it| !(it.is_empty() && separator.is_empty()));
    Ok(Value::List(parts.map(Value::from).collect()))
}

/// From 0 up to 1, by SplitMix64.
fn random(world: &mut World) -> f64 {
    world.random = world.random.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (world.random ^ world.random >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    ((mixed ^ mixed >> 31) >> 11) as f64 / (1u64 << 53) as f64
}

fn random_whole(world: &mut World, call: &Call) -> Reply {
    let ends = [call.number(0, 0.0).trunc(), call.number(1, f64::from(i32::MAX)).trunc()];
    let (low, count) = (ends[0].min(ends[1]), (ends[0] - ends[1]).abs() + 1.0);
    let excluded: Vec<f64> = call.text(2).split(',').flat_map(|it| it.trim().parse()).collect();
    let first = (random(world) * count).floor();
    let mut choices = (0..=excluded.len()).map(|step| low + (first + step as f64) % count);
    Ok(choices.find(|it| !excluded.contains(it)).unwrap_or(low).into())
}

fn random_fraction(world: &mut World, call: &Call) -> Reply {
    let (low, high) = (call.number(0, 0.0), call.number(1, 1.0));
    Ok((low + random(world) * (high - low)).into())
}

/// Only the mod's images can be asked about, which a script could learn of by loading them.
fn file_exists(world: &mut World, call: &Call) -> Reply {
    let path = call.text(0);
    let Some(name) = path.split_once("images/").and_then(|it| it.1.strip_suffix(".png")) else {
        world.skip("files", call);
        world.doubt = Some(call.name);
        return Ok(false.into());
    };
    let image = Prop { art: PropArt::Image(name.into()), ..Prop::default() };
    Ok(world.measure(image)?.is_some().into())
}
