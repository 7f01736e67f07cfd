//! The entries that give an action its frames.

use super::super::syntax::{Field, Node, Value};
use super::{Target, layout};
use crate::change::{Change, Refusal, refuse};
use crate::files::{Files, Source, path};
use crate::model::Patch;
use std::rc::Rc;

pub fn add(target: &Target, paths: &[String]) -> Result<Change, Refusal> {
    let Target { source, written, .. } = *target;
    let paths = paths.iter().map(|image| relative(&source.path, image));
    let patch = match written.frames {
        Some(field) if field.key == "images" => {
            let separator = layout::entry_separator(source, field);
            let text = paths.map(|path| [&*separator, &layout::literal(&path)].concat()).collect();
            layout::after(source, field.values.last().map_or(field.key_span, |it| &it.span), text)
        }
        Some(_) => return refuse("this action does not take its frames from a list of images"),
        None => {
            let images = layout::Style::like(source, written.list).images(paths);
            layout::add_field(source, written.list, None, &images)
        }
    };
    Ok(Change::new(vec![patch]))
}

pub fn remove(target: &Target, index: usize) -> Result<Change, Refusal> {
    let field = entries(target, index)?;
    if field.values.len() == 1 {
        return refuse("an action needs at least one frame");
    }
    Ok(Change::new(vec![layout::remove_item(target.source, field, index)]))
}

pub fn swap(target: &Target, [from, to]: [usize; 2]) -> Result<Change, Refusal> {
    let values = entries(target, from.max(to))?.values;
    let put = |entry: usize, place: usize| {
        Patch::new(values[place].span.clone(), &target.source.text[values[entry].span.clone()])
    };
    Ok(Change::new(vec![put(from, to), put(to, from)]))
}

/// The rectangle of each entry that is a well-formed region.
pub fn regions(target: &Target) -> Vec<Option<[f64; 4]>> {
    let count = entries(target, 0).map_or(0, |it| it.values.len());
    (0..count).map(|index| region(target, index).ok().map(|(_, rect)| rect)).collect()
}

pub fn set_region(target: &Target, index: usize, rect: [u32; 4]) -> Result<Change, Refusal> {
    if rect[2] == 0 || rect[3] == 0 {
        return refuse("a region must be at least 1 px wide and high");
    }
    let nodes = region(target, index)?.0.values[1..].iter();
    let patches = nodes.zip(rect).map(|(node, new)| Patch::new(node.span.clone(), new.to_string()));
    Ok(Change::new(patches.collect()))
}

/// The next cell is as far on as the last was from the one before, or else starts the next row.
pub fn add_region(target: &Target) -> Result<Change, Refusal> {
    let (source, list) = (target.source, entries(target, 0)?);
    let index = list.values.len() - 1;
    let (last, [x, y, w, h]) = region(target, index)?;
    let before = index.checked_sub(1).and_then(|index| region(target, index).ok());
    let step = before.filter(|(_, it)| it[1] == y && it[0] < x).map_or(w, |(_, it)| x - it[0]);
    let sheet =
        target.actions[target.index].state.strip.pictures.last().and_then(|it| it.image.size());
    let [width, height] = sheet.unwrap_or([f64::MAX; 2]);
    let [x, y] =
        if x + step + w <= width { [x + step, y] } else { [x % step.max(1.0), y + h + step - w] };
    if y + h > height {
        return refuse("the last region is already at the end of its image");
    }
    let file = &source.text[last.values[0].span.clone()];
    let text = format!("{}(region {file} {x} {y} {w} {h})", layout::entry_separator(source, list));
    Ok(Change::new(vec![layout::after(source, last.span, text)]).at_frame(index + 1))
}

fn region<'t>(target: &Target<'t>, index: usize) -> Result<(Field<'t>, [f64; 4]), Refusal> {
    let field = entries(target, index)?.values[index].field().filter(|it| it.key == "region");
    let number = |node: &Node| target.source.text[node.span.clone()].parse().ok();
    let read = |field: Field<'t>| match field.values {
        [_, x, y, w, h] => Some((field, [number(x)?, number(y)?, number(w)?, number(h)?])),
        _ => None,
    };
    field.and_then(read).map_or_else(|| refuse("that frame is not a region"), Ok)
}

/// Each entry as the path that it holds, or else as its text on one line.
pub fn labels(target: &Target) -> Vec<String> {
    let label = |node: &Node| match &node.value {
        Value::String(path) => path.clone(),
        _ => Vec::from_iter(target.source.text[node.span.clone()].split_whitespace()).join(" "),
    };
    entries(target, 0).map_or(Vec::new(), |field| field.values.iter().map(label).collect())
}

/// The images in the sprite's folder or below it, and those that came without a folder.
pub fn within_reach(files: &Files, source: &Source) -> Vec<Rc<str>> {
    let folder = path::folder(&source.path);
    let root = files.root_of(&source.path);
    let is_below = |image: &str| path::is_within(image, folder) && files.root_of(image) == root;
    let is_near = |image: &str| is_below(image) || files.is_loose(image);
    files.paths().filter(|image| path::is_image(image) && is_near(image)).cloned().collect()
}

/// An image's path as the sprite writes it. One from elsewhere is taken to lie beside it.
pub fn relative(sprite: &str, image: &str) -> String {
    let below = image.strip_prefix(path::folder(sprite));
    match below.filter(|_| path::is_within(image, path::folder(sprite))) {
        Some(rest) => rest.trim_start_matches('/').into(),
        None => path::name(image).into(),
    }
}

/// The action's own list of frames, if it has an entry at `index`.
fn entries<'t>(target: &Target<'t>, index: usize) -> Result<Field<'t>, Refusal> {
    match target.written.frames.filter(|field| !field.key.ends_with("-action")) {
        Some(field) if index < field.values.len() => Ok(field),
        _ => refuse("this action has no such frame of its own"),
    }
}
