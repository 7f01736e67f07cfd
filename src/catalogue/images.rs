//! The images that no sprite uses.

use super::Catalogue;
use crate::files::{Files, path};
use crate::formats::Numbered;
use std::collections::HashMap;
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
}

/// Each image by itself, or with those that differ from it only in a final number.
fn runs<'a>(images: impl Iterator<Item = &'a Rc<str>>) -> HashMap<Rc<str>, Vec<Rc<str>>> {
    let mut found = HashMap::new();
    let mut numbered: HashMap<_, Vec<_>> = HashMap::new();
    for image in images {
        match Numbered::of(image) {
            Some(it) => numbered.entry(it.pattern).or_default().push((it.number, image.clone())),
            None => drop(found.insert(image.clone(), vec![image.clone()])),
        }
    }
    for mut run in numbered.into_values() {
        run.sort_unstable();
        found.insert(run[0].1.clone(), run.into_iter().map(|(_, image)| image).collect());
    }
    found
}
