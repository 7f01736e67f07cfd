//! What has happened to the files, kept for the catalogue.

use super::Files;
use std::rc::Rc;

/// The files that have changed since it was last taken. A path may repeat.
#[derive(Debug, Default)]
pub struct Journal {
    /// Those that were edited or replaced.
    pub content: Vec<Rc<str>>,
    /// Those that came or went, or now supply other sprites differently.
    pub presence: Vec<Rc<str>>,
}

impl Files {
    /// Starts a journal, in which every file is new.
    pub(crate) fn keep_journal(&mut self) {
        let presence = self.entries.keys().cloned().collect();
        self.journal = Some(Journal { content: Vec::new(), presence });
    }

    pub(crate) fn take_journal(&mut self) -> Journal {
        self.journal.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// A number that grows with each change.
    pub(crate) fn revision(&self) -> u32 {
        self.revision
    }

    /// The revision at which a file last changed, if it is there.
    pub(crate) fn revision_of(&self, file: &str) -> Option<u32> {
        self.entries.get(file).map(|entry| entry.revision)
    }

    pub(super) fn note_content(&mut self, file: &Rc<str>) {
        self.note(file, |journal| &mut journal.content);
    }

    pub(super) fn note_presence(&mut self, file: &Rc<str>) {
        self.note(file, |journal| &mut journal.presence);
    }

    fn note(&mut self, file: &Rc<str>, list: fn(&mut Journal) -> &mut Vec<Rc<str>>) {
        let Some(journal) = self.journal.as_mut().filter(|_| cfg!(feature = "all-formats")) else {
            return;
        };
        list(journal).push(file.clone());
        self.revision += 1;
        if let Some(entry) = self.entries.get_mut(file) {
            entry.revision = self.revision;
        }
    }
}
