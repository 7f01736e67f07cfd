//! Edits to a Psych stage's JSON.

use super::{Addition, Field, Task, json, numbers};
use crate::change::{Refusal, number, refuse};
use crate::files::Source;
use crate::formats::editing::UNSOUND;
use crate::formats::stage::psych::KEYS;
use crate::model::Patch;
use crate::model::stage::{Stage, StageItem};
use crate::syntax::json::Value;

pub fn write(
    source: &Source,
    root: Value,
    stage: &Stage,
    task: &Task,
) -> Result<Vec<Patch>, Refusal> {
    let list = root.get("objects");
    let object = |item: &StageItem| json::item_at(list, &item.sites.whole);
    let has_list = list.is_some_and(|it| it.items().next().is_some());
    match *task {
        Task::Zoom(to) => Ok(vec![json::set(source, root, "defaultZoom", &number(to)?)]),
        Task::Set(item, field, to) => match (role(item), object(item), field) {
            (Some(role), _, Field::Position) => json::set_pair(source, root, KEYS[role][0], to),
            (Some(role), _, Field::Camera) => json::set_pair(source, root, KEYS[role][1], to),
            (Some(_), ..) => refuse("a Psych stage cannot scale a character or change its scroll"),
            (_, Some(object), Field::Scale) => json::set_pair(source, object, "scale", to),
            (_, Some(object), Field::Scroll) => json::set_pair(source, object, "scroll", to),
            (_, Some(object), _) => {
                let all = ["x", "y"].into_iter().zip(numbers(to)?).enumerate();
                let changed = all.filter(|(axis, _)| to[*axis] != item.placement.position[*axis]);
                Ok(changed.map(|(_, (key, text))| json::set(source, object, key, &text)).collect())
            }
            (_, None, _) => refuse(UNSOUND),
        },
        Task::Remove(item) => match list.zip(object(item)) {
            Some((list, object)) => Ok(json::remove(source, list, object)),
            None => refuse(UNSOUND),
        },
        Task::Add(new) if has_list => {
            let like = stage.items.iter().filter(|it| it.prop().is_some()).find_map(object);
            let next = stage.items[new.index..].iter().find_map(object).map(Value::span);
            Ok(vec![json::insert(source, root, "objects", next, &prop(source, new, like)?)])
        }
        // Once there is a list, a character that is not in it is not drawn.
        Task::Add(new) => {
            Ok(vec![first_list(source, root, Some(prop(source, new, None)?), stage.items.iter())])
        }
        Task::Order(from, to) if !has_list => {
            let mut items = Vec::from_iter(&stage.items);
            let moved = items.remove(from);
            items.insert(to, moved);
            Ok(vec![first_list(source, root, None, items.into_iter())])
        }
        Task::Order(from, to) => {
            let (Some(_), Some(_)) = (object(&stage.items[from]), object(&stage.items[to])) else {
                return refuse("that character is not in this stage's objects; add it there first");
            };
            let places =
                Vec::from_iter(stage.items[from.min(to)..=from.max(to)].iter().filter_map(object));
            let mut texts = Vec::from_iter(places.iter().map(|it| it.raw()));
            if from < to {
                texts.rotate_left(1)
            } else {
                texts.rotate_right(1)
            }
            Ok(places
                .iter()
                .zip(texts)
                .map(|(place, text)| Patch::new(place.span(), text))
                .collect())
        }
    }
}

fn role(item: &StageItem) -> Option<usize> {
    Some(item.slot()?.role? as usize)
}

/// Writes `objects`, with a prop and then the slots among `items`.
fn first_list<'a>(
    source: &Source,
    root: Value,
    prop: Option<String>,
    items: impl Iterator<Item = &'a StageItem>,
) -> Patch {
    let slots = items.filter_map(role).map(|role| format!("{{\"type\": \"{}\"}}", KEYS[role][2]));
    let all = Vec::from_iter(prop.into_iter().chain(slots));
    let gap =
        root.members().next().map_or("", |(key, _)| super::gap_before(source, key.span().start));
    let inner = if gap.contains('\n') {
        [gap, gap.trim_start_matches(['\r', '\n'])].concat()
    } else {
        " ".into()
    };
    let text = format!(
        "[{inner}{}{}]",
        all.join(&[",", &inner].concat()),
        if gap.contains('\n') { gap } else { " " }
    );
    json::set(source, root, "objects", &text)
}

fn prop(source: &Source, new: &Addition, like: Option<Value>) -> Result<String, Refusal> {
    let [x, y] = numbers(new.position)?;
    let kind = if new.prefix.is_some() { "animatedSprite" } else { "sprite" };
    let mut members = vec![
        ("type", json::string(kind)),
        ("name", json::string(&new.name)),
        ("image", json::string(&new.image)),
        ("x", x),
        ("y", y),
    ];
    // The engine's own editor expects all of these.
    let usual = [
        ("scale", "[1, 1]"),
        ("scroll", "[1, 1]"),
        ("color", "\"FFFFFF\""),
        ("alpha", "1"),
        ("angle", "0"),
        ("antialiasing", "true"),
        ("filters", "3"),
    ];
    members.extend(usual.map(|(key, text)| (key, text.into())));
    members.extend(new.prefix.as_ref().map(|prefix| {
        let rest = r#""fps": 24, "loop": true, "indices": [], "offsets": null"#;
        ("animations", format!(r#"[{{"anim": "idle", "name": {}, {rest}}}]"#, json::string(prefix)))
    }));
    Ok(json::object(source, &members, like))
}
