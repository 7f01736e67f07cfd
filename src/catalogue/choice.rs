//! Which sprite to show.

use super::{Catalogue, Entry, Kind, order};
use crate::files::{Files, path};
use foldhash::HashSet;
use std::rc::Rc;

/// How well a sprite would do as the first thing seen. Earlier is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    /// It plays by itself, without errors.
    Whole,
    Playable,
    Broken,
}

impl Catalogue {
    /// The character that an atlas is listed under: `preferred` if that uses it, else the first.
    pub fn owner_of(&self, atlas: &str, preferred: Option<&str>) -> Option<Rc<str>> {
        let mut owners = self.used_by(atlas);
        owners.retain(|it| {
            self.definition(it).is_some_and(|it| it.atlases.iter().any(|it| **it == *atlas))
        });
        owners.iter().find(|it| Some(&***it) == preferred).or(owners.first()).cloned()
    }

    /// The sprite to open for some files that have just come, or else for all: the best of
    /// those that are among them or use them. An atlas gives way to its character.
    pub fn first(&mut self, among: Option<&[String]>, files: &mut Files) -> Option<Rc<str>> {
        self.refresh(files);
        let among: Option<HashSet<&str>> = among.map(|it| it.iter().map(String::as_str).collect());
        let is_among = |file: &Rc<str>| among.as_ref().is_none_or(|it| it.contains(&**file));
        let own = best(self.definitions().filter(|it| is_among(&it.path)));
        let user =
            || best(self.definitions().filter(|it| self.uses(&it.path).iter().any(is_among)));
        let Some(Entry { path, .. }) = own.or_else(user) else {
            let runs = self.runs.iter().filter(|(_, run)| run.iter().any(is_among));
            return earliest(runs.map(|(first, _)| first));
        };
        let came_along = self.used_by(path).into_iter().find(is_among);
        self.owner_of(path, came_along.as_deref()).or(Some(path.clone()))
    }

    /// The sprite that a zip or a set of files stands for: the first that is whole, else the
    /// first that plays, else the first definition, image or only file.
    ///
    /// If the pending files are read in order, there is an answer as soon as one is whole.
    pub fn default_sprite(&mut self, files: &mut Files) -> Option<Rc<str>> {
        self.catch_up(files);
        let whole = self.definitions().filter(|it| standing(it) == Standing::Whole);
        if !self.pending.is_empty() {
            return best(whole).map(|entry| entry.path.clone());
        }
        let only = || files.paths().next().filter(|_| files.paths().count() == 1).cloned();
        let image = || earliest(files.paths().filter(|it| path::is_image(it)));
        best(self.definitions()).map(|entry| entry.path.clone()).or_else(image).or_else(only)
    }

    /// The file whose path is `name`, or else the first that ends in it.
    pub fn find(name: &str, files: &Files) -> Option<Rc<str>> {
        let ends = |it: &&Rc<str>| it.strip_suffix(name).is_some_and(|rest| rest.ends_with('/'));
        let ending = || earliest(files.named(path::name(name)).filter(ends));
        files.has(name).then(|| name.into()).or_else(ending)
    }
}

fn standing(entry: &Entry) -> Standing {
    match entry.is_playable() {
        true if entry.kind == Kind::Stage => Standing::Playable,
        true if entry.errors == 0 && entry.layer_rank.is_none() => Standing::Whole,
        true => Standing::Playable,
        false => Standing::Broken,
    }
}

fn best<'a>(entries: impl Iterator<Item = &'a Entry>) -> Option<&'a Entry> {
    entries.min_by_key(|entry| (standing(entry), order::key(&entry.path), &entry.path))
}

fn earliest<'a>(paths: impl Iterator<Item = &'a Rc<str>>) -> Option<Rc<str>> {
    paths.min_by_key(|&path| (order::key(path), path)).cloned()
}
