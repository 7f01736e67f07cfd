//! The set of named files that sprites are read from.

#[cfg(feature = "editor")]
pub mod animated;
#[cfg(feature = "editor")]
mod arrival;
#[cfg(feature = "editor")]
mod assets;
mod journal;
mod layout;
mod lookup;
mod namesakes;
pub mod path;
mod roots;
#[cfg(feature = "editor")]
mod scripts;
#[cfg(feature = "editor")]
mod snapshot;
mod source;

#[cfg(feature = "editor")]
pub use arrival::{Arrival, Evidence, Identity, Probe};
pub use layout::{Home, Layout, Unlisted};
pub use lookup::{Lookup, Match};
pub(crate) use namesakes::is_at_same_place;
pub use source::{Encoding, Source};
#[cfg(feature = "editor")]
pub use {roots::RootInfo, scripts::Scripts, snapshot::Snapshot};

use crate::builtins::lowercase;
use crate::model::{Image, ImageState, limits};
use foldhash::{HashMap, HashSet};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use tsify::Tsify;

/// How the host reaches files, which decides how a missing one is looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Access {
    /// All the names are given beforehand, as in a drop. Loose files also match by name.
    Given,
    /// Folders can be listed on request.
    Disk,
    /// Nothing can be listed, so a file is assumed to exist until asking for it fails.
    Web,
}

/// What is known of a file's text.
#[derive(Clone, Debug)]
pub enum Text {
    Unread,
    Read(Rc<Source>),
    Missing,
    /// Past the size limit, with its length in bytes.
    TooLarge(f64),
    /// With the host's reason.
    Unreadable(String),
}

/// What a file was given for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Role {
    /// To be listed, or used by its own mod.
    Own,
    /// As one of the game's own files, which supplies other sprites and is not listed.
    Game,
    /// For both, as when `--assets` lies in a folder that is checked.
    Both,
}

#[derive(Debug)]
struct Entry {
    role: Role,
    /// The number of the drop that it came in.
    drop: u32,
    /// When it last changed.
    revision: u32,
    text: Text,
    image: Image,
}

/// Named files, with as much of their content as has been asked for.
///
/// Paths use `/` and have no `.` components. `..` appears only at the start.
#[derive(Debug)]
pub struct Files {
    access: Access,
    entries: HashMap<Rc<str>, Entry>,
    /// Paths by lower-case file name.
    by_name: HashMap<String, Vec<Rc<str>>>,
    /// Paths of files by folder.
    by_folder: HashMap<Rc<str>, Vec<Rc<str>>>,
    /// The names of the folders in each folder. On disk, only in those that the host has listed.
    subfolders: HashMap<Rc<str>, Vec<String>>,
    /// The folders that hold what is likely to be a definition.
    definitions: HashSet<Rc<str>>,
    /// The latest last.
    roots: Vec<roots::Root>,
    /// How many drops there have been.
    drops: u32,
    /// The user's choices in place of missing files.
    accepted: HashMap<Rc<str>, Rc<str>>,
    /// The files that a `spritescope.json` has made the game's own.
    #[cfg(feature = "editor")]
    assets: HashSet<Rc<str>>,
    #[cfg(feature = "editor")]
    follows_references: bool,
    journal: Option<journal::Journal>,
    #[cfg(feature = "editor")]
    scripts: Scripts,
    revision: u32,
    /// Composes accents, as the host did in the paths that it gave.
    compose: fn(&str) -> String,
}

impl Files {
    /// No files yet.
    pub fn new(access: Access) -> Self {
        Self {
            access,
            entries: HashMap::default(),
            by_name: HashMap::default(),
            by_folder: HashMap::default(),
            subfolders: HashMap::default(),
            definitions: HashSet::default(),
            roots: Vec::new(),
            drops: 0,
            accepted: HashMap::default(),
            #[cfg(feature = "editor")]
            assets: HashSet::default(),
            #[cfg(feature = "editor")]
            follows_references: false,
            journal: None,
            #[cfg(feature = "editor")]
            scripts: Scripts::default(),
            revision: 0,
            compose: str::to_owned,
        }
    }

    /// Uses the host's Unicode tables, which would be large here, to compose accents in a path.
    pub(crate) fn composing_with(self, compose: fn(&str) -> String) -> Self {
        Self { compose, ..self }
    }

    /// Makes every reading follow the names in a mod's weeks, charts, characters and levels, and a
    /// catalogue read those too. Call it before the first reading.
    #[cfg(feature = "editor")]
    pub fn follow_references(&mut self) {
        self.follows_references = true;
    }

    #[cfg(feature = "editor")]
    pub(crate) fn follows_references(&self) -> bool {
        self.follows_references
    }

    /// Names a file. Naming one again forgets its content.
    pub fn add(&mut self, path: &str) {
        let is_new = !self.has(path);
        let entry = self.entry(path);
        let path = entry.image.path().clone();
        entry.text = Text::Unread;
        entry.image = Image::new(path.clone(), ImageState::Unmeasured);
        if is_new { self.note_presence(&path) } else { self.note_content(&path) }
    }

    /// Names one of the game's own files, which other sprites may borrow. A file that has been
    /// named already is still listed.
    pub fn add_asset(&mut self, path: &str) {
        let is_own = self.is_own(path);
        let entry = self.entry(path);
        entry.role = if is_own { Role::Both } else { Role::Game };
        let path = entry.image.path().clone();
        self.note_presence(&path);
    }

    /// Forgets a file.
    pub fn remove(&mut self, path: &str) {
        self.remove_all(&[path.into()]);
    }

    fn remove_all(&mut self, paths: &[Rc<str>]) {
        let (mut names, mut folders) = (HashSet::default(), HashSet::default());
        for path in paths {
            if self.entries.remove(path).is_some() {
                names.insert(lowercase(path::name(path)));
                folders.insert(path::folder(path));
                self.note_presence(path);
            }
        }
        let entries = &self.entries;
        self.accepted.retain(|_, found| entries.contains_key(found));
        #[cfg(feature = "editor")]
        self.scripts.retain(|script| entries.contains_key(script));
        for name in names {
            self.by_name.entry(name).or_default().retain(|it| entries.contains_key(it));
        }
        for folder in folders {
            let left = self.by_folder.entry(folder.into()).or_default();
            left.retain(|it| self.entries.contains_key(it));
            if !left.iter().any(|it| marks_folder(it)) {
                self.definitions.remove(folder);
            }
            self.prune(folder);
        }
    }

    /// Answers a need for a listing, with the names of the files and folders in `folder`.
    pub fn set_listing(&mut self, folder: &str, files: &[String], folders: Vec<String>) {
        for name in files {
            self.entry(&path::child(folder, name));
        }
        self.subfolders.insert(folder.into(), folders);
    }

    /// Answers a need for text, with the decoded text and the bytes it came from.
    pub fn set_text(&mut self, path: &str, text: String, bytes: Vec<u8>) {
        if bytes.len() > limits::DEFINITION_BYTES {
            return self.set_too_large(path, bytes.len() as f64);
        }
        let is_new = self.access() == Access::Given && !self.has(path);
        let entry = self.entry(path);
        let path = entry.image.path().clone();
        let source = Rc::new(Source::new(path.clone(), text, bytes));
        match std::mem::replace(&mut entry.text, Text::Read(source.clone())) {
            _ if is_new => self.note_presence(&path),
            Text::Unread => {}
            Text::Read(old) if old.bytes() == source.bytes() => {}
            _ => self.note_content(&path),
        }
    }

    /// Lets go of a file's text, which has not changed and can be asked for again.
    pub(crate) fn release_text(&mut self, path: &str) {
        if let Some(Entry { text: text @ Text::Read(_), .. }) = self.entries.get_mut(path) {
            *text = Text::Unread;
        }
    }

    /// Answers any need when the file is past the size limit.
    pub fn set_too_large(&mut self, path: &str, length: f64) {
        let entry = self.entry(path);
        entry.text = Text::TooLarge(length);
        entry.image.set_state(ImageState::TooHeavy);
    }

    /// Answers a need for a header with enough of the file's start to tell its size.
    pub fn set_header(&mut self, path: &str, bytes: &[u8]) {
        let size = imagesize::blob_size(bytes).ok().map(|size| {
            [size.width, size.height].map(|side| u32::try_from(side).unwrap_or(u32::MAX))
        });
        if cfg!(feature = "editor") {
            self.entry(path).image.set_unusual_format(match imagesize::image_type(bytes) {
                Ok(imagesize::ImageType::Webp) => Some("WebP"),
                Ok(imagesize::ImageType::Gif) => Some("GIF"),
                Ok(imagesize::ImageType::Bmp) => Some("BMP"),
                _ => None,
            });
        }
        self.entry(path).image.set_state(match size {
            Some(size) if size.iter().any(|&side| side > limits::IMAGE_SIDE) => {
                ImageState::TooLarge(size)
            }
            Some(size) if !size.contains(&0) => ImageState::Measured(size),
            _ => ImageState::Unreadable,
        });
    }

    /// Answers any need when there is no such file.
    pub fn set_missing(&mut self, path: &str) {
        let entry = self.entry(path);
        entry.text = Text::Missing;
        entry.image.set_state(ImageState::Missing);
    }

    /// Answers any need when the file exists but cannot be read.
    pub fn set_unreadable(&mut self, path: &str, reason: &str) {
        let entry = self.entry(path);
        entry.text = Text::Unreadable(reason.into());
        entry.image.set_state(ImageState::Unreadable);
    }

    /// A file's text, if it has been supplied.
    pub fn source(&self, path: &str) -> Option<&Rc<Source>> {
        match &self.entries.get(path)?.text {
            Text::Read(source) => Some(source),
            _ => None,
        }
    }

    /// Puts another version of a file that has been read in its place, and gives the one before.
    pub(crate) fn swap_source(&mut self, source: Rc<Source>) -> Option<Rc<Source>> {
        match &mut self.entries.get_mut(&source.path)?.text {
            Text::Read(current) => Some(std::mem::replace(current, source)),
            _ => None,
        }
    }

    pub(crate) fn access(&self) -> Access {
        // The element's first build is given nothing but addresses, and so needs no search.
        if cfg!(feature = "all-formats") { self.access } else { Access::Web }
    }

    /// Whether a file has been named, and has not turned out to be missing.
    pub(crate) fn has(&self, path: &str) -> bool {
        self.entries.get(path).is_some_and(|entry| !matches!(entry.text, Text::Missing))
    }

    pub(crate) fn is_game_file(&self, path: &str) -> bool {
        self.entries.get(path).is_some_and(|entry| entry.role != Role::Own)
    }

    /// Whether a file is there, and may be listed.
    pub(crate) fn is_own(&self, path: &str) -> bool {
        let entry = self.entries.get(path);
        entry.is_some_and(|it| !matches!(it.text, Text::Missing) && it.role != Role::Game)
    }

    pub(crate) fn text(&mut self, path: &str) -> Text {
        self.entry(path).text.clone()
    }

    pub(crate) fn image(&mut self, path: &str) -> Image {
        self.entry(path).image.clone()
    }

    /// Every path but the game's own, in no order.
    pub(crate) fn paths(&self) -> impl Iterator<Item = &Rc<str>> {
        self.entries.iter().filter(|(_, entry)| entry.role != Role::Game).map(|(path, _)| path)
    }

    /// The name of every file, the game's included, in lower case and in no order.
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.by_name.keys().map(String::as_str)
    }

    /// The files known to be directly in a folder, in the order they were named.
    pub(crate) fn in_folder(&self, folder: &str) -> &[Rc<str>] {
        self.by_folder.get(folder).map_or(&[], Vec::as_slice)
    }

    /// The files known by this name in any folder, whatever their letter case.
    pub(crate) fn named(&self, name: &str) -> impl Iterator<Item = &Rc<str>> + use<'_> {
        self.by_name.get(&lowercase(name)).into_iter().flatten().filter(|path| self.has(path))
    }

    /// The names of the folders known to be directly in a folder.
    pub(crate) fn folders_in(&self, folder: &str) -> &[String] {
        self.subfolders.get(folder).map_or(&[], Vec::as_slice)
    }

    /// Whether [`in_folder`](Self::in_folder) is as complete as it will get.
    pub(crate) fn is_listed(&self, folder: &str) -> bool {
        self.access() != Access::Disk || self.subfolders.contains_key(folder)
    }

    fn entry(&mut self, path: &str) -> &mut Entry {
        let path = match self.entries.get_key_value(path) {
            Some((known, _)) => known.clone(),
            None => self.index(path.into()),
        };
        self.entries.entry(path).or_insert_with_key(|path| Entry {
            role: Role::Own,
            drop: self.drops,
            revision: 0,
            text: Text::Unread,
            image: Image::new(path.clone(), ImageState::Unmeasured),
        })
    }

    fn index(&mut self, path: Rc<str>) -> Rc<str> {
        if self.access() == Access::Web {
            return path;
        }
        let folder: Rc<str> = path::folder(&path).into();
        if marks_folder(&path) {
            self.definitions.insert(folder.clone());
        }
        if self.access == Access::Given && self.in_folder(&folder).is_empty() {
            for inner in path::folders_above(&path) {
                let names = self.subfolders.entry(path::folder(inner).into()).or_default();
                if names.iter().rev().any(|name| name == path::name(inner)) {
                    break;
                }
                names.push(path::name(inner).into());
            }
        }
        self.by_name.entry(lowercase(path::name(&path))).or_default().push(path.clone());
        self.by_folder.entry(folder).or_default().push(path.clone());
        path
    }

    /// Forgets a folder of a drop if it is now empty, and likewise those above it.
    fn prune(&mut self, folder: &str) {
        for inner in path::folders_above(&path::child(folder, "_")) {
            let is_empty = self.in_folder(inner).is_empty() && self.folders_in(inner).is_empty();
            match self.subfolders.get_mut(path::folder(inner)) {
                Some(names) if is_empty && self.access == Access::Given => {
                    names.retain(|name| name != path::name(inner));
                }
                _ => break,
            }
        }
    }
}

/// Whether a file makes its folder a sprite's. Most text files are notes.
fn marks_folder(file: &str) -> bool {
    path::may_be_definition(file) && !path::has_extension(file, "txt")
}
