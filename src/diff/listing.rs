//! The files of one side, and the names under which the two sides' files meet.

use super::Both;
use crate::files::path;
use serde::Deserialize;
use std::collections::{BTreeMap, HashSet};
use tsify::Tsify;

/// What one side holds.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Listing {
    /// One file, which is taken for a sprite whatever it holds.
    File(String),
    /// A folder or a zip, and the path of every file in it.
    Folder {
        /// What the paths start with.
        root: String,
        /// In any order.
        paths: Vec<String>,
    },
}

/// Each file's path on either side, under the name that both know it by.
pub type Names = BTreeMap<String, Both<Option<String>>>;

/// Names the files that may be sprites by their paths within their folders.
///
/// A zip often wraps a mod in a folder named for its version. Such folders are left out of the
/// names, as far as that lets more files meet.
pub fn names(folders: Both<(&str, &[String])>) -> Names {
    let is_wanted = |file: &&String| {
        path::may_be_definition(file) || path::is_image(file) || path::has_extension(file, "lua")
    };
    let files = folders.map(|(_, paths)| Vec::from_iter(paths.iter().filter(is_wanted)));
    let starts = [0, 1].map(|side| starts(folders[side].0, &files[side]));
    let mut best = (0, [starts[0][0], starts[1][0]]);
    for &old in &starts[0] {
        let known = HashSet::<_>::from_iter(files[0].iter().map(|file| &file[old..]));
        for &new in &starts[1] {
            let met = files[1].iter().filter(|file| known.contains(&file[new..])).count();
            if met > best.0 {
                best = (met, [old, new]);
            }
        }
    }
    let mut names = Names::new();
    for (side, files) in files.into_iter().enumerate() {
        for file in files {
            names.entry(file[best.1[side]..].into()).or_default()[side] = Some(file.clone());
        }
    }
    names
}

/// Where a name may start in a path: after the root, or after any folder in it that holds all.
fn starts(root: &str, files: &[&String]) -> Vec<usize> {
    let after = |folder: &str| path::child(folder, "").len();
    let holds_all = |folder: &&str| {
        folder.len() > root.len() && files.iter().all(|file| path::is_within(file, folder))
    };
    let above = files.first().into_iter().flat_map(|first| path::folders_above(first));
    let mut starts = Vec::from_iter(above.filter(holds_all).chain([root]).map(after));
    starts.sort_unstable();
    starts
}
