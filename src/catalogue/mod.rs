//! What the open files hold: which are sprites, what each uses, and what a change makes stale.
//!
//! The host reads each of [`Catalogue::pending`] and hands it to [`Catalogue::record`], which
//! keeps a few facts and no sprite. Changes to the files are noticed without being told.

#[cfg(feature = "editor")]
mod casting;
mod choice;
mod entry;
mod images;
#[cfg(feature = "editor")]
mod links;
mod order;
#[cfg(feature = "editor")]
mod outfit;
#[cfg(feature = "editor")]
mod review;
mod stale;
#[cfg(feature = "editor")]
mod textures;
#[cfg(feature = "editor")]
mod usage;

#[cfg(feature = "editor")]
pub use casting::{Booking, Casting};
pub use entry::{Entry, Kind};
#[cfg(feature = "editor")]
pub use review::{Finding, Review, ReviewOptions, UNUSED_IMAGE};
#[cfg(feature = "editor")]
pub use textures::Textures;

use crate::files::{Access, Files, path};
use crate::formats;
use crate::model::Sprite;
use entry::Record;
use foldhash::{HashMap, HashSet};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

/// The sprites among one [`Files`].
#[derive(Default)]
pub struct Catalogue {
    /// Every file that has been read, sprite or not.
    records: HashMap<Rc<str>, Record>,
    /// The files to read, each with the revision of the files that a reading must have seen.
    pending: HashMap<Rc<str>, u32>,
    /// For each file, the other definitions that use it.
    users: HashMap<Rc<str>, Vec<Rc<str>>>,
    /// The images that no sprite uses, in runs, each under its first.
    runs: HashMap<Rc<str>, Vec<Rc<str>>>,
    are_runs_stale: bool,
    /// The paths whose entries the host has yet to hear of again.
    touched: HashSet<Rc<str>>,
    /// The list as the host last heard it.
    told: Vec<Rc<str>>,
    /// How many different files have been read.
    count: usize,
    /// Every file that has been read as a `spritescope.json`.
    #[cfg(feature = "editor")]
    settings_files: HashSet<Rc<str>>,
}

/// How the list differs from when it was last asked for.
#[derive(Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Changes {
    /// New entries, and those that were read again.
    pub changed: Vec<Entry>,
    /// The paths that are no longer listed.
    pub removed: Vec<Rc<str>>,
    /// Every listed path in order, if that has changed.
    pub order: Option<Vec<Rc<str>>>,
}

impl Catalogue {
    /// Starts to follow `files`, which only one catalogue can do at a time.
    pub fn new(files: &mut Files) -> Self {
        files.keep_journal();
        Self::default()
    }

    /// The files that are new or stale, in the order to read them.
    pub fn pending(&mut self, files: &mut Files) -> Vec<Rc<str>> {
        self.catch_up(files);
        order::sorted(self.pending.keys().cloned())
    }

    /// Whether a search looks inside a file for a sprite. One that came by itself may be a
    /// sprite whatever its name ends in.
    pub fn is_candidate(file: &str, files: &Files) -> bool {
        let is_alone = || files.access() == Access::Given && files.is_loose(file);
        let is_other = || !path::is_image(file) && !path::has_extension(file, "zip");
        #[cfg(feature = "editor")]
        if files.follows_references() && formats::references::may_refer(file) {
            return files.is_own(file);
        }
        (path::may_be_definition(file) || (is_other() && is_alone())) && files.is_own(file)
    }

    /// Notes what a reading found, and gives whether the file is listed.
    ///
    /// A sprite stays listed when its text breaks. A reading from before the latest change to
    /// its files leaves it pending.
    pub fn record(&mut self, sprite: &Sprite, files: &mut Files) -> bool {
        self.catch_up(files);
        let file = &sprite.path;
        if self.pending.get(file).is_some_and(|&since| since <= sprite.revision) {
            self.pending.remove(file);
        }
        if !files.is_own(file) {
            return false;
        }
        let old = self.forget(file);
        let was_listed = old.as_ref().is_some_and(|old| old.entry.is_some());
        self.count += usize::from(old.is_none());
        let is_listed = was_listed || formats::is_listed(sprite, files);
        let record = Record::of(sprite, is_listed, old.map_or(self.count, |it| it.number), files);
        for used in record.claims() {
            self.users.entry(used.clone()).or_default().push(file.clone());
        }
        self.records.insert(file.clone(), record);
        #[cfg(feature = "editor")]
        if sprite.links.kind == Some(crate::model::DocumentKind::Settings) {
            self.settings_files.insert(file.clone());
            self.obey_assets(files);
        }
        if self.is_overtaken(sprite, files) {
            self.pending.insert(file.clone(), files.revision());
        }
        is_listed
    }

    /// Lets go of the texts that were read for a sprite. They are asked for again if need be.
    pub fn release(&self, file: &str, files: &mut Files) {
        files.release_text(file);
        self.uses(file).iter().for_each(|used| files.release_text(used));
    }

    /// What has changed in the list. Loose images join it once no definition is pending.
    pub fn take_changes(&mut self, files: &mut Files) -> Changes {
        self.refresh(files);
        let touched = std::mem::take(&mut self.touched);
        let order = self.listed();
        let now: HashSet<_> = order.iter().collect();
        let removed = self.told.iter().filter(|it| !now.contains(it)).cloned().collect();
        let changed = order.iter().filter(|it| touched.contains(*it));
        let changed = changed.filter_map(|it| self.entry(it, files)).collect();
        let is_new = order != self.told;
        self.told.clone_from(&order);
        Changes { changed, removed, order: is_new.then_some(order) }
    }

    /// The other files that a sprite uses, missing ones included.
    pub fn uses(&self, file: &str) -> &[Rc<str>] {
        match (self.records.get(file), self.runs.get(file)) {
            (Some(record), _) => &record.uses,
            (None, Some(run)) => &run[1..],
            (None, None) => &[],
        }
    }

    /// The sprites that use a file, in order.
    pub fn used_by(&self, file: &str) -> Vec<Rc<str>> {
        order::sorted(self.users.get(file).into_iter().flatten().cloned())
    }

    /// The files that closing a sprite frees: its own, and those that no other sprite needs.
    pub fn freed_by(&mut self, file: &str, files: &mut Files) -> Vec<Rc<str>> {
        self.refresh(files);
        let is_free = |used: &&Rc<str>| {
            let is_ours = files.root_of(used) == files.root_of(file) || files.is_loose(used);
            let is_shared = self.users.get(*used).into_iter().flatten().any(|it| **it != *file);
            let is_sprite = self.definition(used).is_some();
            is_ours && files.is_own(used) && !is_shared && !is_sprite
        };
        [file.into()].into_iter().chain(self.uses(file).iter().filter(is_free).cloned()).collect()
    }

    /// Whether a file is of no use: it is no sprite and no image, and no sprite uses it.
    pub fn is_stray(&self, file: &str) -> bool {
        #[cfg(feature = "editor")]
        if self.is_document(file) {
            return false;
        }
        !path::is_image(file) && self.definition(file).is_none() && !self.users.contains_key(file)
    }

    /// Every listed path: definitions, then loose images, each in order.
    fn listed(&self) -> Vec<Rc<str>> {
        let definitions = self.definitions().map(|entry| entry.path.clone());
        [order::sorted(definitions), order::sorted(self.runs.keys().cloned())].concat()
    }

    fn definitions(&self) -> impl Iterator<Item = &Entry> {
        self.records.values().filter_map(Record::definition)
    }

    fn definition(&self, file: &str) -> Option<&Entry> {
        self.records.get(file)?.definition()
    }

    fn entry(&self, file: &Rc<str>, files: &Files) -> Option<Entry> {
        let read = self.records.get(file).and_then(|record| record.entry.clone());
        read.or_else(|| Some(Entry::of_images(self.runs.get(file)?, files)))
    }

    fn forget(&mut self, file: &Rc<str>) -> Option<Record> {
        self.touched.insert(file.clone());
        self.are_runs_stale = true;
        let record = self.records.remove(file)?;
        for used in record.claims() {
            if let Some(users) = self.users.get_mut(used) {
                users.retain(|user| user != file);
                if users.is_empty() {
                    self.users.remove(used);
                }
            }
        }
        Some(record)
    }
}
