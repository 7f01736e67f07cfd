//! The images that no sprite uses.

use super::Catalogue;
use crate::files::{Files, path};
use crate::formats::Numbered;
use crate::sorting::Sorting;
use foldhash::HashMap;
use std::rc::Rc;

impl Catalogue {
    /// Catches up with the files, and works out again which images are loose.
    pub(super) fn refresh(&mut self, files: &mut Files) {
        self.catch_up(files);
        if !self.are_runs_stale {
            return;
        }
        let is_loose = |file: &Rc<str>| files.is_own(file) && !self.users.contains_key(file);
        // A definition that has yet to be read may use any of them.
        if self.pending.keys().any(|it| !path::is_image(it)) {
            return self.runs.retain(|first, _| is_loose(first));
        }
        let runs = runs(files.paths().filter(|it| path::is_image(it) && is_loose(it)));
        let changed = runs.iter().filter(|(first, run)| self.runs.get(*first) != Some(run));
        self.touched.extend(changed.map(|(first, _)| first.clone()));
        self.runs = runs;
        self.are_runs_stale = false;
    }

    /// The images that no sprite uses, and that `is_wanted`, in the order of their paths.
    #[cfg(feature = "editor")]
    pub fn loose_images(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<Rc<str>> {
        let mut images = Vec::from_iter(self.runs.values().flatten().cloned());
        images.retain(|image| is_wanted(image));
        images.order();
        images
    }

    /// The loose images that may be frames of one sprite with `image`. They are all of its root's,
    /// unless that holds sprites: a mod has many unrelated ones, so then they are its folder's.
    #[cfg(feature = "editor")]
    pub fn frames_around(&self, image: &str, files: &Files) -> Vec<Rc<str>> {
        let (root, folder) = (files.root_of(image), path::folder(image));
        let entries = self.records.values().filter_map(|record| record.definition());
        // A sprite that was made of these frames may lie beside them.
        let is_mod = entries
            .filter(|it| *it.root == *root)
            .any(|it| ![folder, path::folder(folder), root].contains(&path::folder(&it.path)));
        self.loose_images(|it| {
            if is_mod { path::folder(it) == folder } else { files.root_of(it) == root }
        })
    }
}

/// Each image by itself, or with those that differ from it only in a final number.
fn runs<'a>(images: impl Iterator<Item = &'a Rc<str>>) -> HashMap<Rc<str>, Vec<Rc<str>>> {
    let mut found = HashMap::default();
    let mut numbered: HashMap<_, Vec<_>> = HashMap::default();
    for image in images {
        match Numbered::of(image) {
            Some(it) => numbered.entry(it.pattern).or_default().push((it.number, image.clone())),
            None => drop(found.insert(image.clone(), vec![image.clone()])),
        }
    }
    for mut run in numbered.into_values() {
        run.order();
        found.insert(run[0].1.clone(), run.into_iter().map(|(_, image)| image).collect());
    }
    found
}
