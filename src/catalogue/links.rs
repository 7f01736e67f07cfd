//! What the catalogue keeps of the references between a mod's files, and of its settings.

use super::{Catalogue, Record, order};
use crate::builtins::lowercase;
use crate::files::{Access, Files, path};
use crate::formats::references::mentions;
use crate::model::Settings;
use foldhash::HashSet;
use std::rc::Rc;

/// The lower-case names of files that came or went.
pub struct Arrivals {
    names: HashSet<String>,
    /// One of them tells which engine a mod is for, or where it is put.
    has_marker: bool,
}

impl Catalogue {
    /// The weeks, charts, levels and characters that name a file, in order.
    pub fn referenced_by(&self, file: &str) -> Vec<Rc<str>> {
        let names = |record: &Record| record.links.references.iter().any(|(it, _)| **it == *file);
        order::sorted(self.records.iter().filter(|(_, it)| names(it)).map(|(user, _)| user.clone()))
    }

    /// The files besides sprites and images that a review depends on: documents, what those
    /// consult, and in a mod that has any, the scripts and other texts that may name a sprite.
    pub fn informants(&self) -> Vec<Rc<str>> {
        let documents = self.records.iter().filter(|(_, it)| it.links.kind.is_some());
        let mut found = HashSet::default();
        for (file, record) in documents {
            found.extend([file].into_iter().chain(&record.links.depends).cloned());
        }
        let sprites = self.definitions().filter(|_| !found.is_empty());
        let words: HashSet<_> = sprites.flat_map(|it| mentions::words_for(&it.path)).collect();
        let names_one = |record: &Record| record.links.mentions.iter().any(|it| words.contains(it));
        found.extend(self.records.iter().filter(|(_, it)| names_one(it)).map(|(it, _)| it.clone()));
        order::sorted(found.into_iter())
    }

    /// Whether a file is checked although it is no sprite.
    pub fn is_document(&self, file: &str) -> bool {
        self.records.get(file).is_some_and(|record| record.links.kind.is_some())
    }

    /// Every file that is one, in no order.
    pub fn documents(&self) -> impl Iterator<Item = &Rc<str>> {
        self.records.keys().filter(|file| self.is_document(file))
    }

    /// Each `spritescope.json` that is obeyed, with its path.
    pub(super) fn settings(&self) -> impl Iterator<Item = (&Rc<str>, &Settings)> {
        let files = self.settings_files.iter();
        files.filter_map(|file| Some((file, self.records.get(file)?.links.settings.as_ref()?)))
    }

    /// Marks the given files that the settings call the game's. On disk, the host finds those.
    pub(super) fn obey_assets(&self, files: &mut Files) {
        if files.access() == Access::Given && !self.settings_files.is_empty() {
            let folders = self.settings().flat_map(|(file, settings)| {
                settings.assets.iter().map(|folder| (&**file, folder.as_str()))
            });
            files.set_asset_folders(&Vec::from_iter(folders));
        }
    }
}

impl Arrivals {
    pub fn of(files: &[Rc<str>]) -> Self {
        let names: HashSet<_> = files.iter().map(|it| lowercase(path::name(it))).collect();
        let is_marker = |it: &String| {
            ["pack.json", "_polymod_meta.json"].contains(&&**it) || path::has_extension(it, "nfo")
        };
        Self { has_marker: names.iter().any(is_marker), names }
    }

    /// Whether a file's references could now lead elsewhere.
    pub fn bear_on(&self, record: &Record) -> bool {
        !self.names.is_empty()
            && (self.has_marker || record.links.sought.iter().any(|it| self.names.contains(it)))
    }
}
