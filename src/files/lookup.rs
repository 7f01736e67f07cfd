//! Finds the file that a definition means by a path.

use super::{Access, Files, Text, path};
use std::rc::Rc;

/// How a file was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Match {
    /// At its path.
    Exact,
    /// At its path, but for letter case.
    Case,
    /// By name, among files that came separately and so have no known place.
    Borrowed,
    /// By name, in the same folder tree but not where the game will look.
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
    /// Looks for `wanted` on behalf of the definition at `from`.
    pub(crate) fn look_up(&self, wanted: &str, from: &str) -> Lookup {
        // A name copied from a Mac's folder has its accents apart from their letters.
        let may_differ = self.access != Access::Web && !wanted.is_ascii();
        let composed = may_differ.then(|| (self.compose)(wanted));
        let wanted = composed.as_deref().unwrap_or(wanted);
        match self.entries.get_key_value(wanted) {
            Some((_, entry)) if matches!(entry.text, Text::Missing) => return Lookup::Missing,
            Some((path, _)) => return Lookup::Found(path.clone(), Match::Exact),
            None if self.access == Access::Web => {
                return Lookup::Found(wanted.into(), Match::Exact);
            }
            None => {}
        }
        if let Some(folder) = self.unlisted_on_the_way(path::folder(wanted), from) {
            return Lookup::Unlisted(folder.into());
        }
        let namesakes = self.named(path::name(wanted));
        let lower = wanted.to_lowercase();
        if let Some(path) = namesakes.iter().find(|path| path.to_lowercase() == lower) {
            return Lookup::Found(path.clone(), Match::Case);
        }
        self.closest_namesake(namesakes, &lower, from)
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
            let Some(inside) = self.listed.get(folder.as_str()) else { return Some(folder) };
            let step = steps.next()?;
            let lower = step.to_lowercase();
            let exact = inside.iter().find(|name| *name == step);
            let next = exact.or_else(|| inside.iter().find(|name| name.to_lowercase() == lower))?;
            folder = path::child(&folder, next);
        }
    }

    /// The one file of that name whose path ends most like the wanted one.
    fn closest_namesake(&self, namesakes: &[Rc<str>], wanted: &str, from: &str) -> Lookup {
        let mut best = (0, Lookup::Missing);
        for candidate in namesakes {
            let Some(how) = self.may_stand_in(candidate, from) else { continue };
            let lower = candidate.to_lowercase();
            let shared = lower.rsplit('/').zip(wanted.rsplit('/')).take_while(|(a, b)| a == b);
            let score = shared.count();
            if score > best.0 {
                best = (score, Lookup::Found(candidate.clone(), how));
            } else if score == best.0 {
                best.1 = Lookup::Missing;
            }
        }
        best.1
    }

    fn may_stand_in(&self, candidate: &str, from: &str) -> Option<Match> {
        if self.entries.get(candidate)?.asset {
            return Some(Match::Borrowed);
        }
        if self.access != Access::Given {
            return None;
        }
        let tree = |path| str::split_once(path, '/').map(|(top, _)| top);
        if tree(from).is_none() || tree(from) != tree(candidate) {
            return Some(Match::Borrowed);
        }
        // Names such as `left-0.png` recur, so a file in another sprite's folder is that sprite's.
        let mut folder = path::folder(candidate);
        while !path::is_within(from, folder) && !path::name(folder).is_empty() {
            if self.with_definitions.contains(folder) {
                return None;
            }
            folder = path::folder(folder);
        }
        Some(Match::Misplaced)
    }
}
