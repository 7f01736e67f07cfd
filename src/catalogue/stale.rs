//! What a change to the files leaves out of date.

use super::{Catalogue, Record};
use crate::builtins::lowercase;
use crate::files::{Files, path};
use crate::model::Sprite;
use foldhash::HashSet;
use std::rc::Rc;

/// Files that came or went, by what a search could have met them.
#[derive(Default)]
struct Surroundings<'a> {
    /// The folders that they are in.
    folders: HashSet<&'a str>,
    /// Their roots, each with their base names and their folders' names, in lower case.
    names: HashSet<(&'a str, String)>,
}

impl Catalogue {
    /// Takes in what has happened to the files.
    pub(super) fn catch_up(&mut self, files: &mut Files) {
        let journal = files.take_journal();
        if journal.content.is_empty() && journal.presence.is_empty() {
            return;
        }
        #[cfg(feature = "editor")]
        let arrivals = super::links::Arrivals::of(&journal.presence);
        let mut around = Surroundings::default();
        for file in &journal.presence {
            if !files.is_own(file) {
                self.forget(file);
                self.pending.remove(file);
            }
            self.are_runs_stale = true;
            if !self.records.is_empty() && (path::may_be_used(file) || files.is_loose(file)) {
                around.add(file, files);
            }
        }
        let all = || journal.content.iter().chain(&journal.presence);
        let changed: HashSet<_> = all().take_while(|_| !self.records.is_empty()).collect();
        let own = all().filter(|it| Self::is_candidate(it, files));
        let is_stale = |(file, record): &(&Rc<str>, &Record)| {
            #[cfg(feature = "editor")]
            if files.follows_references()
                && (arrivals.bear_on(record)
                    || record.links.depends.iter().any(|it| changed.contains(it)))
            {
                return true;
            }
            let mut involved = [*file].into_iter().chain(&record.uses);
            (record.is_wanting && !journal.presence.is_empty())
                || involved.any(|it| changed.contains(it) || around.is_near(it, files))
        };
        let others = self.records.iter().filter(is_stale).map(|(file, _)| file);
        for file in own.chain(others) {
            self.pending.insert(file.clone(), files.revision());
        }
        // An image that was replaced has a new picture to show.
        self.touched.extend(journal.content);
        #[cfg(feature = "editor")]
        if !journal.presence.is_empty() {
            self.obey_assets(files);
            self.catch_up(files);
        }
    }

    /// Whether the files have changed since a reading, in a way that may bear on it.
    pub(super) fn is_overtaken(&self, sprite: &Sprite, files: &Files) -> bool {
        let mut involved = [&sprite.path].into_iter().chain(self.uses(&sprite.path));
        sprite.revision < files.revision()
            && involved.any(|it| files.revision_of(it).is_none_or(|at| at > sprite.revision))
    }
}

impl<'a> Surroundings<'a> {
    fn add(&mut self, file: &'a str, files: &Files) {
        let (root, folder) = (files.root_of(file), path::folder(file));
        self.folders.insert(folder);
        // An Animate atlas goes by its folder's name, and wins over a sheet of that name.
        let name = if path::is_generic(file) { path::name(folder) } else { path::stem(file) };
        self.names.insert((root, lowercase(name)));
    }

    fn is_near(&self, file: &'a str, files: &Files) -> bool {
        !self.folders.is_empty()
            && (self.folders.contains(path::folder(file))
                || self.names.contains(&(files.root_of(file), lowercase(path::stem(file)))))
    }
}
