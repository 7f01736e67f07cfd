//! Finds the file that a definition means by a path.

use super::{Access, Files, Text, path};
use crate::builtins::lowercase;
use std::rc::Rc;

/// How a file was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Match {
    /// At its path.
    Exact,
    /// At its path, but for letter case.
    Case,
    /// By name, among loose files or the game's own.
    Borrowed,
    /// By name or by the user's choice, where the game will not look.
    Misplaced,
}

/// The outcome of looking for a file.
#[derive(Clone, Debug, PartialEq)]
pub enum Lookup {
    Found(Rc<str>, Match),
    Missing,
    /// This folder must be listed first.
    Unlisted(Rc<str>),
}

impl Files {
    /// Looks for `wanted` on behalf of the definition at `from`: at its path, then by name.
    pub(crate) fn look_up(&self, wanted: &str, from: &str) -> Lookup {
        match self.look_in_place(wanted, from) {
            #[cfg(feature = "all-formats")]
            Lookup::Missing if self.access != Access::Web => {
                self.stand_in(&self.composed(wanted), from)
            }
            found => found,
        }
    }

    /// Looks for `wanted` only at its path, in any letter case.
    pub(crate) fn look_in_place(&self, wanted: &str, from: &str) -> Lookup {
        let wanted = &*self.composed(wanted);
        match self.entries.get_key_value(wanted) {
            Some((_, entry)) if matches!(entry.text, Text::Missing) => return Lookup::Missing,
            Some((path, _)) => return Lookup::Found(path.clone(), Match::Exact),
            None if self.access() == Access::Web => {
                return Lookup::Found(wanted.into(), Match::Exact);
            }
            None => {}
        }
        if let Some(folder) = self.unlisted_on_the_way(path::folder(wanted), from) {
            return Lookup::Unlisted(folder.into());
        }
        let lower = lowercase(wanted);
        match self.named(path::name(wanted)).find(|path| lowercase(path) == lower) {
            Some(path) => Lookup::Found(path.clone(), Match::Case),
            None => Lookup::Missing,
        }
    }

    /// A name copied from a Mac's folder has its accents apart from their letters.
    pub(crate) fn composed<'a>(&self, path: &'a str) -> std::borrow::Cow<'a, str> {
        let may_differ = self.access() != Access::Web && !path.is_ascii();
        if may_differ { (self.compose)(path).into() } else { path.into() }
    }

    /// The first folder between the definition and `target` that the host has yet to list.
    fn unlisted_on_the_way(&self, target: &str, from: &str) -> Option<String> {
        if self.access != Access::Disk {
            return None;
        }
        let mut start = target;
        while !path::is_within(from, start) && !matches!(path::name(start), "" | "..") {
            start = path::folder(start);
        }
        let mut folder = start.to_owned();
        let mut steps = target[start.len()..].split('/').filter(|step| !step.is_empty());
        loop {
            let Some(inside) = self.subfolders.get(folder.as_str()) else { return Some(folder) };
            let step = steps.next()?;
            let lower = lowercase(step);
            let exact = inside.iter().find(|name| *name == step);
            let next = exact.or_else(|| inside.iter().find(|name| lowercase(name) == lower))?;
            folder = path::child(&folder, next);
        }
    }
}
