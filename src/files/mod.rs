//! The set of named files that sprites are read from.

mod lookup;
pub mod path;
mod source;

pub use lookup::{Lookup, Match};
pub use source::{Encoding, Source};

use crate::model::{Image, ImageState, limits};
use serde::Deserialize;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;
use tsify::Tsify;

/// How the host reaches files, which decides how a missing one is looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Access {
    /// All the names are given beforehand, as in a drop. Images also match by file name.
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

#[derive(Debug)]
struct Entry {
    /// It supplies other sprites, and is not searched itself.
    asset: bool,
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
    /// Folders that the host has listed, and the names of the folders in each.
    listed: HashMap<Rc<str>, Vec<String>>,
    /// Folders that hold a file which may be a definition.
    with_definitions: HashSet<Rc<str>>,
    /// Composes accents, as the host did in the paths that it gave.
    compose: fn(&str) -> String,
}

impl Files {
    /// No files yet.
    pub fn new(access: Access) -> Self {
        Self {
            access,
            entries: HashMap::new(),
            by_name: HashMap::new(),
            by_folder: HashMap::new(),
            listed: HashMap::new(),
            with_definitions: HashSet::new(),
            compose: str::to_owned,
        }
    }

    /// Uses the host's Unicode tables, which would be large here, to compose accents in a path.
    pub(crate) fn composing_with(self, compose: fn(&str) -> String) -> Self {
        Self { compose, ..self }
    }

    /// Names a file. Naming one again forgets its content.
    pub fn add(&mut self, path: &str) {
        let entry = self.entry(path);
        entry.text = Text::Unread;
        entry.image = Image::new(entry.image.path().clone(), ImageState::Unmeasured);
    }

    /// Names a file that other sprites may borrow, such as one of the base game's.
    pub fn add_asset(&mut self, path: &str) {
        if !self.entries.contains_key(path) {
            self.entry(path).asset = true;
        }
    }

    /// Forgets a file.
    pub fn remove(&mut self, path: &str) {
        self.entries.remove(path);
        let named = self.by_name.get_mut(&path::name(path).to_lowercase());
        for paths in named.into_iter().chain(self.by_folder.get_mut(path::folder(path))) {
            paths.retain(|other| &**other != path);
        }
    }

    /// Answers a need for a listing, with the names of the files and folders in `folder`.
    pub fn set_listing(&mut self, folder: &str, files: &[String], folders: Vec<String>) {
        for name in files {
            self.entry(&path::child(folder, name));
        }
        self.listed.insert(folder.into(), folders);
    }

    /// Answers a need for text, with the decoded text and the bytes it came from.
    pub fn set_text(&mut self, path: &str, text: String, bytes: Vec<u8>) {
        if bytes.len() > limits::DEFINITION_BYTES {
            return self.set_too_large(path, bytes.len() as f64);
        }
        let entry = self.entry(path);
        entry.text = Text::Read(Rc::new(Source::new(entry.image.path().clone(), text, bytes)));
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

    pub(crate) fn access(&self) -> Access {
        self.access
    }

    pub(crate) fn text(&mut self, path: &str) -> Text {
        self.entry(path).text.clone()
    }

    pub(crate) fn image(&mut self, path: &str) -> Image {
        self.entry(path).image.clone()
    }

    /// Every path but the assets', in no order.
    pub(crate) fn paths(&self) -> impl Iterator<Item = &Rc<str>> {
        self.entries.iter().filter(|(_, entry)| !entry.asset).map(|(path, _)| path)
    }

    /// The name of every file, assets included, in lower case and in no order.
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.by_name.keys().map(String::as_str)
    }

    /// The files known to be directly in a folder, in the order they were named.
    pub(crate) fn in_folder(&self, folder: &str) -> &[Rc<str>] {
        self.by_folder.get(folder).map_or(&[], Vec::as_slice)
    }

    /// The files known by this name in any folder, whatever their letter case.
    pub(crate) fn named(&self, name: &str) -> &[Rc<str>] {
        self.by_name.get(&name.to_lowercase()).map_or(&[], Vec::as_slice)
    }

    /// Whether [`in_folder`](Self::in_folder) is as complete as it will get.
    pub(crate) fn is_listed(&self, folder: &str) -> bool {
        self.access != Access::Disk || self.listed.contains_key(folder)
    }

    fn entry(&mut self, path: &str) -> &mut Entry {
        let path = match self.entries.get_key_value(path) {
            Some((known, _)) => known.clone(),
            None => self.index(path.into()),
        };
        self.entries.entry(path).or_insert_with_key(|path| Entry {
            asset: false,
            text: Text::Unread,
            image: Image::new(path.clone(), ImageState::Unmeasured),
        })
    }

    fn index(&mut self, path: Rc<str>) -> Rc<str> {
        let folder: Rc<str> = path::folder(&path).into();
        if path::may_be_definition(&path) {
            self.with_definitions.insert(folder.clone());
        }
        self.by_name.entry(path::name(&path).to_lowercase()).or_default().push(path.clone());
        self.by_folder.entry(folder).or_default().push(path.clone());
        path
    }
}
