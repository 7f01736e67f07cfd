//! The drops, zips and paths that files came in. A file's path starts with its root's.

use super::{Files, Layout, Role, path};
use crate::sorting::Sorting;
use foldhash::HashSet;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;
use tsify::Tsify;

/// A root that the host has opened. Any other file's root is its top folder.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Root {
    pub path: Rc<str>,
    /// Its files came one by one, so its folder is only a name to keep them apart.
    pub is_loose: bool,
    is_game: bool,
}

/// What is shown of a root.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RootInfo {
    /// What its files' paths start with. It is empty for the first loose files.
    pub path: Rc<str>,
    /// Whether its files came without a folder.
    pub loose: bool,
    /// Whether it is marked as the game's own files.
    pub is_game: bool,
    /// How many files it has.
    pub files: usize,
    /// The layout of most of what it holds.
    pub layout: Layout,
    /// That layout's name for people.
    pub title: &'static str,
}

impl Files {
    /// Opens a root, or brings it up to date: each of `paths` is named afresh. Unless the root
    /// is loose, its other files are removed, but for those in `keep`. Gives those removed.
    pub fn put_root(
        &mut self,
        root: &str,
        paths: &[String],
        is_loose: bool,
        keep: &[String],
    ) -> Vec<Rc<str>> {
        let is_game = self.open_root(root, is_loose).is_game;
        let kept: HashSet<&str> = keep.iter().map(String::as_str).collect();
        let mut gone = if is_loose { Vec::new() } else { self.in_root(root) };
        let given = paths.iter().filter(|_| !gone.is_empty());
        let given: HashSet<&str> = given.map(String::as_str).collect();
        gone.retain(|it| !given.contains(&**it) && !kept.contains(&**it));
        self.remove_all(&gone);
        for path in paths.iter().filter(|it| !kept.contains(it.as_str())) {
            self.add(path);
            if is_game {
                self.entry(path).role = Role::Game;
            }
            let drop = self.drops;
            if is_loose && std::mem::replace(&mut self.entry(path).drop, drop) != drop {
                // It may now complete a mod that was opened since it first came.
                self.note_presence(&path.as_str().into());
            }
        }
        gone
    }

    /// Forgets a root and its files, and gives their paths.
    pub fn close_root(&mut self, root: &str) -> Vec<Rc<str>> {
        let gone = self.in_root(root);
        self.remove_all(&gone);
        let mut accepted = std::mem::take(&mut self.accepted);
        accepted.retain(|wanted, _| self.root_of(wanted) != root);
        self.accepted = accepted;
        self.roots.retain(|it| *it.path != *root);
        gone
    }

    /// Marks a root as the game's own files, which supply the others and are not listed.
    pub fn set_game(&mut self, root: &str, is_game: bool) {
        if !self.roots.iter().any(|it| *it.path == *root) {
            self.open_root(root, root.is_empty());
        }
        self.roots.iter_mut().filter(|it| *it.path == *root).for_each(|it| it.is_game = is_game);
        let role = if is_game { Role::Game } else { Role::Own };
        for path in self.in_root(root) {
            if std::mem::replace(&mut self.entry(&path).role, role) != role {
                self.note_presence(&path);
            }
        }
    }

    /// The roots that have files, by name.
    pub fn roots(&self) -> Vec<RootInfo> {
        let mut found: BTreeMap<&str, (RootInfo, BTreeMap<Layout, usize>)> = BTreeMap::new();
        for files in self.by_folder.values() {
            let Some(first) = files.first() else { continue };
            let (root, layout) = (self.root_of(first), Layout::Loose);
            let (info, layouts) = found.entry(root).or_insert_with(|| {
                let (path, loose, title) = (root.into(), self.is_loose(first), layout.title());
                (RootInfo { path, loose, is_game: true, files: 0, layout, title }, BTreeMap::new())
            });
            info.files += files.iter().filter(|it| self.has(it)).count();
            info.is_game &= self.is_game_file(first);
            let telling = files.iter().find(|it| path::may_be_definition(it)).unwrap_or(first);
            if let Ok(Some(home)) = self.home(telling) {
                *layouts.entry(home.layout).or_default() += files.len();
            }
        }
        let finish = |(info, layouts): (RootInfo, BTreeMap<Layout, usize>)| {
            let layout = layouts.into_iter().max_by_key(|it| it.1).map_or(info.layout, |it| it.0);
            RootInfo { layout, title: layout.title(), ..info }
        };
        found.into_values().map(finish).filter(|info| info.files > 0).collect()
    }

    /// The path of a file's root.
    pub fn root_of<'a>(&self, file: &'a str) -> &'a str {
        let holds = |root: &&Root| !root.is_loose && path::is_within(file, &root.path);
        let opened = self.roots.iter().filter(holds).map(|root| root.path.len()).max();
        &file[..opened.or_else(|| file.find('/')).unwrap_or(0)]
    }

    /// The files of a root, in order.
    pub(crate) fn in_root(&self, root: &str) -> Vec<Rc<str>> {
        let is_in = |files: &&Vec<Rc<str>>| {
            files.first().is_some_and(|it| path::is_within(it, root) && self.root_of(it) == root)
        };
        let mut paths: Vec<_> = self.by_folder.values().filter(is_in).flatten().cloned().collect();
        paths.order();
        paths
    }

    /// Whether all that is at or below a path has been given. On disk, that is what a root holds.
    pub(crate) fn holds_all(&self, place: &str) -> bool {
        self.access == super::Access::Given
            || self.roots.iter().any(|root| path::is_within(place, &root.path))
    }

    /// Whether a file came without a folder.
    pub(crate) fn is_loose(&self, file: &str) -> bool {
        let folder = path::folder(file);
        let opened = self.roots.iter().find(|root| *root.path == *folder);
        opened.map_or(folder.is_empty(), |root| root.is_loose)
    }

    /// The files that came without a folder.
    pub(crate) fn loose_files(&self) -> impl Iterator<Item = &Rc<str>> {
        let apart = self.roots.iter().filter(|root| root.is_loose && !root.path.is_empty());
        self.in_folder("").iter().chain(apart.flat_map(|root| self.in_folder(&root.path)))
    }

    /// A path as a message gives it: without the name that only keeps loose files apart.
    pub(crate) fn shown<'a>(&self, file: &'a str) -> &'a str {
        let mut loose = self.roots.iter().filter(|root| root.is_loose);
        loose
            .find_map(|root| {
                file.strip_prefix(&*root.path)?.strip_prefix('/').filter(|_| !root.path.is_empty())
            })
            .unwrap_or(file)
    }

    /// Which drop a file came in. Later ones have higher numbers.
    pub(super) fn drop_of(&self, file: &str) -> u32 {
        self.entries.get(file).map_or(0, |entry| entry.drop)
    }

    /// Moves a root to the end of the list, or adds it there.
    fn open_root(&mut self, path: &str, is_loose: bool) -> &Root {
        let is_game = self.roots.iter().any(|it| *it.path == *path && it.is_game);
        self.roots.retain(|it| *it.path != *path);
        self.roots.push(Root { path: path.into(), is_loose, is_game });
        &self.roots[self.roots.len() - 1]
    }
}
