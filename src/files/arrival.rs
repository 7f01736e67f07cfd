//! Tells whether a drop brings an open root again, or a different one of the same name.

use super::layout::CONTENT;
use super::{Files, path};
use crate::builtins::lowercase;
use foldhash::HashSet;
use serde::{Deserialize, Serialize};
use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use tsify::Tsify;

/// The name of a root for loose files whose names are taken.
const LOOSE: &str = "files";
/// The name of the folder that keeps the inner folders of a second mod together.
const INNER: &str = "folders";
/// The most files of each sort that the host is asked to look at, for one root.
const PROBES: usize = 8;
/// Unrelated mods have these in common.
const USUAL: [&str; 6] = [
    "pack.json",
    "pack.png",
    "readme.txt",
    "modslist.txt",
    "_polymod_meta.json",
    "_polymod_icon.png",
];

/// One top folder of a drop, or all its files that have none.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Arrival {
    /// The folder's name in the drop. It is empty for the loose files.
    pub name: String,
    /// What it is.
    pub is: Identity,
    /// The open root that it is, or may be.
    pub open: Option<Rc<str>>,
    /// Its root if it is new, or is kept apart from the open one.
    pub separate: String,
}

/// How an arrival stands to the roots that are open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Identity {
    /// It replaces nothing.
    New,
    /// The user must say.
    Unclear,
    /// It is a later version of an open root.
    Again,
}

/// An open file for the host to look at, as names alone may not tell two folders apart.
#[derive(Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Probe {
    /// Its path.
    pub open: Rc<str>,
    /// The name of the dropped file to compare it with, if there is one.
    pub dropped: Option<String>,
}

/// What the host found out about the open files that it was asked to look at.
#[derive(Debug, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct Evidence {
    /// Those that equal the dropped file.
    pub same: Vec<String>,
    /// Those that differ from it.
    pub different: Vec<String>,
    /// Those that can no longer be read, as their folder has changed on disk.
    pub unreadable: Vec<String>,
    /// Those that were edited or made here, and so say nothing of the folder.
    pub edited: Vec<String>,
}

/// An open root beside an arrival, counting only the files that tell mods apart.
struct Overlap {
    root: Rc<str>,
    /// The open files that the arrival has too.
    shared: Vec<Rc<str>>,
    /// Those that it lacks.
    lacking: Vec<Rc<str>>,
    /// How many the arrival has.
    count: usize,
}

impl Files {
    /// The files to look at before [`sort_drop`](Self::sort_drop), given the names in a drop.
    pub fn drop_probes(&self, names: &[String]) -> Vec<Probe> {
        let mut probes = Vec::new();
        for (name, files) in by_top_folder(names) {
            for Overlap { root, shared, lacking, .. } in self.overlaps(name, &files) {
                probes.extend(spread(&shared).map(|open| {
                    let inner = &*self.composed(inside(open, &root));
                    let given = files.iter().find(|it| self.composed(it) == inner);
                    Probe { open: open.clone(), dropped: given.map(|it| path::child(name, it)) }
                }));
                let lacking = spread(&lacking).filter(|_| !name.is_empty());
                probes.extend(lacking.map(|open| Probe { open: open.clone(), dropped: None }));
            }
        }
        probes
    }

    /// Starts a drop, and says where each part of it belongs. No file is added yet.
    pub fn sort_drop(&mut self, names: &[String], evidence: &Evidence) -> Vec<Arrival> {
        self.drops += 1;
        let parts = by_top_folder(names);
        let open = self.folders_in("").iter().map(|it| lowercase(it));
        let mut taken: HashSet<_> = open.collect();
        let mut claimed = HashSet::default();
        let mut arrivals = Vec::new();
        for (&name, files) in &parts {
            let overlaps = self.overlaps(name, files);
            let judge = |it: &Overlap| match name {
                "" => it.as_loose_files(evidence),
                _ => it.as_folder(evidence),
            };
            let free = overlaps.iter().filter(|it| !claimed.contains(&it.root));
            let best =
                free.max_by_key(|it| (judge(it), it.count_in(&evidence.same), it.shared.len()));
            let mut is = best.map_or(Identity::New, judge);
            // New loose files join the latest, if that has none of their names.
            let latest = overlaps.last().filter(|it| name.is_empty() && it.shared.is_empty());
            if is == Identity::Unclear && latest.is_some() {
                is = Identity::New;
            }
            let separate = match name {
                "" if is == Identity::New => latest.map_or("", |it| &it.root).to_owned(),
                "" => self.unused_name(LOOSE, 2, &mut taken, &parts),
                _ => self.unused_name(name, 1, &mut taken, &parts),
            };
            let open = best.filter(|_| is != Identity::New).map(|it| it.root.clone());
            claimed.extend(open.clone());
            arrivals.push(Arrival { name: name.into(), is, open, separate });
        }
        // A second mod's `characters` must lie beside its own `images`, and not the first's.
        let is_inner =
            |it: &&mut Arrival| CONTENT.iter().any(|name| path::is_called(&it.name, name));
        let inner = Vec::from_iter(arrivals.iter_mut().filter(is_inner));
        if inner.iter().any(|it| it.separate != it.name) {
            let around = self.unused_name(INNER, 2, &mut taken, &parts);
            inner.into_iter().for_each(|it| it.separate = path::child(&around, &it.name));
        }
        arrivals
    }

    /// Each open root that could be the arrival called `name`, the latest last.
    fn overlaps(&self, name: &str, files: &[&str]) -> Vec<Overlap> {
        let is_loose = name.is_empty();
        let tells = |file: &str| {
            is_loose || (path::may_be_used(file) && !USUAL.contains(&&*lowercase(path::name(file))))
        };
        let given = LazyCell::new(|| {
            HashSet::<_>::from_iter(files.iter().filter(|it| tells(it)).map(|it| self.composed(it)))
        });
        let name = self.composed(name);
        let is_alike =
            |root: &str| path::name(root) == name || path::without_copy_mark(root) == name;
        let roots = self
            .roots
            .iter()
            .filter(|it| it.is_loose == is_loose && (is_loose || is_alike(&it.path)));
        let overlaps = roots.filter_map(|root| {
            let open = Some(self.in_root(&root.path)).filter(|it| !it.is_empty())?;
            let telling = open.into_iter().filter(|it| tells(it));
            let (shared, lacking) = telling.partition(|it| given.contains(inside(it, &root.path)));
            Some(Overlap { root: root.path.clone(), shared, lacking, count: given.len() })
        });
        overlaps.collect()
    }

    /// `name` with the first number from `first` that no root has. 1 is not written.
    fn unused_name(
        &self,
        name: &str,
        first: u32,
        taken: &mut HashSet<String>,
        dropped: &BTreeMap<&str, Vec<&str>>,
    ) -> String {
        let name = self.composed(name);
        let numbered =
            |number| if number == 1 { name.to_string() } else { format!("{name} ({number})") };
        let mut names =
            (first..).map(numbered).filter(|it| *it == name || !dropped.contains_key(&**it));
        names.find(|it| taken.insert(lowercase(it))).unwrap_or_default()
    }
}

impl Overlap {
    /// A file that the arrival lacks, and that is still where it was, shows that this is another
    /// folder on disk. It is not closed without asking.
    fn as_folder(&self, evidence: &Evidence) -> Identity {
        let all_differ =
            self.count_in(&evidence.different) > 0 && self.count_in(&evidence.same) == 0;
        let is_edited = |file: &Rc<str>| evidence.edited.iter().any(|it| **it == **file);
        let is_empty = self.count + self.lacking.len() == 0;
        if self.count_in(&evidence.unreadable) > 0 || is_empty {
            Identity::Again
        } else if self.shared.is_empty() {
            Identity::New
        } else if !all_differ && self.lacking.iter().all(is_edited) {
            Identity::Again
        } else {
            Identity::Unclear
        }
    }

    /// A file with a name of its own is that file again. Every Animate atlas has the same names.
    fn as_loose_files(&self, evidence: &Evidence) -> Identity {
        let is_known = |file: &Rc<str>| {
            !path::is_generic(file)
                || evidence.same.iter().chain(&evidence.unreadable).any(|it| **it == **file)
        };
        if self.shared.is_empty() {
            Identity::New
        } else if spread(&self.shared).all(is_known) {
            Identity::Again
        } else {
            Identity::Unclear
        }
    }

    /// How many of `paths` are this root's.
    fn count_in(&self, paths: &[String]) -> usize {
        let own = || spread(&self.shared).chain(spread(&self.lacking));
        own().filter(|file| paths.iter().any(|it| **it == ***file)).count()
    }
}

/// The names below each top folder. Those without one are under the empty name.
fn by_top_folder(names: &[String]) -> BTreeMap<&str, Vec<&str>> {
    let mut parts: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for name in names.iter().filter(|it| !path::is_clutter(it)) {
        let (top, rest) = name.split_once('/').unwrap_or(("", name));
        parts.entry(top).or_default().push(rest);
    }
    parts
}

fn inside<'a>(file: &'a str, root: &str) -> &'a str {
    file[root.len()..].trim_start_matches('/')
}

/// A few of the files, from all through the list.
fn spread(files: &[Rc<str>]) -> impl Iterator<Item = &Rc<str>> {
    files.iter().step_by(files.len().div_ceil(PROBES).max(1))
}
