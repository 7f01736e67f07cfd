//! Edits to a V-Slice stage's JSON.

use super::{Addition, Field, Task, json};
use crate::change::{Refusal, number, refuse};
use crate::files::Source;
use crate::formats::stage::vslice::{KEYS, z_index};
use crate::model::Patch;
use crate::model::stage::{Stage, StageItem};
use crate::syntax::json::{Kind, Value};

/// How far apart the game's own stages number their props.
const STEP: f64 = 10.0;

pub fn write(
    source: &Source,
    root: Value,
    stage: &Stage,
    task: &Task,
) -> Result<Vec<Patch>, Refusal> {
    let list = root.get("props");
    let object = |item: &StageItem| {
        let own = match item.slot().and_then(|slot| slot.role) {
            Some(role) => root.get("characters").and_then(|it| it.get(KEYS[role as usize])),
            None => json::item_at(list, &item.sites.whole),
        };
        let lacking = || {
            Refusal(format!("add \"{}\" to this stage's characters first, in Source", item.name))
        };
        own.filter(|it| it.kind() == Kind::Object).ok_or_else(lacking)
    };
    let all = || stage.items.iter().map(object).collect::<Result<Vec<_>, _>>();
    match *task {
        Task::Zoom(to) => Ok(vec![json::set(source, root, "cameraZoom", &number(to)?)]),
        Task::Set(item, Field::Scale, [x, y]) if item.slot().is_some() => match x == y {
            true => Ok(vec![json::set(source, object(item)?, "scale", &number(x)?)]),
            false => refuse("V-Slice gives a character one scale for both directions"),
        },
        Task::Set(item, field, to) => {
            let key = match field {
                Field::Position => "position",
                Field::Camera => "cameraOffsets",
                Field::Scale => "scale",
                Field::Scroll => "scroll",
            };
            json::set_pair(source, object(item)?, key, to)
        }
        Task::Remove(item) => Ok(json::remove(source, list.unwrap_or(root), object(item)?)),
        Task::Order(from, to) => {
            let mut others = all()?;
            let moved = others.remove(from);
            let (z, mut patches) = make_room(source, &others, to)?;
            patches.push(json::set(source, moved, "zIndex", &number(z)?));
            Ok(patches)
        }
        Task::Add(new) => {
            let (z, mut patches) = make_room(source, &all()?, new.index)?;
            let text = prop(source, new, z, list.and_then(|it| it.items().last()))?;
            patches.push(json::insert(source, root, "props", None, &text));
            Ok(patches)
        }
    }
}

/// A `zIndex` that puts something at `index` among `objects`, with the patches that raise those
/// in front of it if there is no number free. It shares none, as the game may not sort ties stably.
fn make_room(
    source: &Source,
    objects: &[Value],
    index: usize,
) -> Result<(f64, Vec<Patch>), Refusal> {
    let (behind, in_front) = objects.split_at(index);
    let own = match (behind.last().copied().map(z_index), in_front.first().copied().map(z_index)) {
        (Some(low), Some(high)) => ((low + high) / 2.0).floor().min(low + STEP).max(low + 1.0),
        (Some(low), None) => low + STEP,
        (None, high) => high.map_or(0.0, |high| high - STEP),
    };
    let (mut patches, mut last) = (Vec::new(), own);
    for &object in in_front {
        if z_index(object) > last {
            break;
        }
        last += 1.0;
        patches.push(json::set(source, object, "zIndex", &number(last)?));
    }
    Ok((own, patches))
}

fn prop(source: &Source, new: &Addition, z: f64, like: Option<Value>) -> Result<String, Refusal> {
    let mut members = vec![
        ("name", json::string(&new.name)),
        ("assetPath", json::string(&new.image)),
        ("position", json::pair(new.position)?),
        ("zIndex", number(z)?),
        ("scale", "[1, 1]".into()),
        ("scroll", "[1, 1]".into()),
    ];
    if let Some(prefix) = new.prefix.as_deref().map(json::string) {
        let idle =
            format!(r#"[{{"name": "idle", "prefix": {prefix}, "frameRate": 24, "looped": true}}]"#);
        members.extend([("startingAnimation", json::string("idle")), ("animations", idle)]);
    }
    Ok(json::object(source, &members, like))
}
