//! Notes in short: one counted line for each code.

use super::excerpt::inline;
use crate::catalogue::{Finding, UNUSED_IMAGE};
use crate::formats::references::UNVERIFIED;
use crate::wording::counted;
use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

/// The notes that have not been printed.
#[derive(Default)]
pub struct Notes {
    /// By code.
    groups: BTreeMap<&'static str, Group>,
    /// The lines of those that are never counted together.
    lines: String,
}

struct Group {
    first: Rc<str>,
    line: usize,
    count: usize,
    unused: usize,
    files: HashSet<Rc<str>>,
}

impl Notes {
    pub fn add(&mut self, note: &Finding) {
        let (code, path) = (note.diagnostic.code, &note.diagnostic.path);
        let whole = match code {
            UNUSED_IMAGE => Some(path.to_string()),
            UNVERIFIED => Some(
                [&note.diagnostic.message, ". To check, give the game's folder with --assets."]
                    .concat(),
            ),
            _ => None,
        };
        if let Some(text) = whole {
            return self.lines += &format!("note[{code}]: {}\n", inline(&text));
        }
        let (first, line, files) = (path.clone(), note.line(), HashSet::new());
        let group =
            self.groups.entry(code).or_insert(Group { first, line, count: 0, unused: 0, files });
        group.count += 1;
        group.unused += usize::from(note.unused);
        group.files.insert(path.clone());
    }

    /// Their lines, and an empty one. It is empty if there are no notes.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for (code, Group { first, line, count, unused, files }) in &self.groups {
            let (first, others) = (inline(first), files.len() - 1);
            text += &format!("note[{code}]: {}, in {first}:{line}", counted(*count, "time"));
            if others > 0 {
                text += &[" and ", &counted(others, "other file")].concat();
            }
            text += &match unused {
                0 => "\n".into(),
                _ if unused == count => ", which nothing uses\n".into(),
                _ => format!(" ({unused} in files that nothing uses)\n"),
            };
        }
        text += &self.lines;
        if text.is_empty() { text } else { text + "\n" }
    }

    /// Whether `--verbose` would say more.
    pub fn are_shortened(&self) -> bool {
        !self.groups.is_empty()
    }
}
