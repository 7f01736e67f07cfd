//! Which of a set of files are sprites to list.

use super::image::Numbered;
use super::{NOT_A_SPRITE, UNKNOWN};
use crate::files::{Files, path};
use crate::model::Sprite;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

/// Whether a search should list what was read, or pass it over as some other kind of file.
pub fn is_listed(sprite: &Sprite) -> bool {
    sprite.format != UNKNOWN
        || path::has_extension(&sprite.path, "sprite")
        || sprite.diagnostics.iter().all(|diagnostic| diagnostic.code != NOT_A_SPRITE)
}

/// The images that none of `used` names. A run of numbered ones appears as its first.
pub fn loose_images(files: &Files, used: &HashSet<Rc<str>>) -> Vec<Rc<str>> {
    let mut loose = Vec::new();
    let mut runs: HashMap<_, (u64, &Rc<str>)> = HashMap::new();
    for path in files.paths().filter(|path| path::is_image(path) && !used.contains(*path)) {
        match Numbered::of(path) {
            Some(Numbered { pattern, number }) => {
                let first = runs.entry(pattern).or_insert((number, path));
                *first = (*first).min((number, path));
            }
            None => loose.push(path.clone()),
        }
    }
    loose.extend(runs.into_values().map(|(_, path)| path.clone()));
    loose.sort_unstable();
    loose
}
