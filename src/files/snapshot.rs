//! The names and roots of a set of files, without their content, to build the same set again.

use super::roots::Root;
use super::{Files, Role};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use tsify::Tsify;

/// All that decides which file a reference leads to. It is for one build's use, not for storing.
#[derive(Debug, Serialize, Deserialize, Tsify)]
pub struct Snapshot {
    /// Each file's path, the number of its drop, and what it was given for.
    #[tsify(type = "[path: string, ...rest: unknown[]][]")]
    files: Vec<(Rc<str>, u32, Role)>,
    #[tsify(type = "unknown")]
    roots: Vec<Root>,
    #[tsify(type = "unknown")]
    accepted: Vec<(Rc<str>, Rc<str>)>,
}

impl Files {
    /// What [`restore`](Self::restore) needs.
    pub fn snapshot(&self) -> Snapshot {
        let present = self.entries.iter().filter(|(path, _)| self.has(path));
        Snapshot {
            files: present.map(|(path, entry)| (path.clone(), entry.drop, entry.role)).collect(),
            roots: self.roots.clone(),
            accepted: self.accepted.clone().into_iter().collect(),
        }
    }

    /// Names the files of another set, so that every sprite finds here what it found there.
    pub fn restore(&mut self, snapshot: Snapshot) {
        self.roots = snapshot.roots;
        self.accepted.extend(snapshot.accepted);
        for (path, drop, role) in snapshot.files {
            self.add(&path);
            self.drops = self.drops.max(drop);
            let entry = self.entry(&path);
            (entry.drop, entry.role) = (drop, role);
        }
    }
}
