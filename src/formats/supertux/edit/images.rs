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
