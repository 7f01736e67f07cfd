//! Which of the user's files a request to the server is for.

use crate::builtins::lowercase;
use crate::files::{Files, Lookup, path};
use crate::formats::{self, Options};
use crate::model::{ImageState, Sprite};
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

/// The files that one reading used. No other is ever given out.
pub struct Sources<'a> {
    sprite: &'a Sprite,
    options: &'a Options,
    start: &'a str,
    used: HashSet<Rc<str>>,
    /// Those and the missing ones, by lower-case name.
    by_name: HashMap<String, Vec<Rc<str>>>,
    /// Each folder on the server that a text file went into, and the folder that it came from.
    folders: Vec<(String, String)>,
    /// Each text file given out, by its path on the server without the extension.
    texts: HashMap<String, Rc<str>>,
}

impl<'a> Sources<'a> {
    /// `start` is the definition's path on the server.
    pub fn new(files: &Files, sprite: &'a Sprite, options: &'a Options, start: &'a str) -> Self {
        // A file that is named as an image and is none may be anything, such as a password.
        let is_image = |state| !matches!(state, ImageState::Missing | ImageState::Unreadable);
        let images = sprite.images.iter().filter(|image| is_image(image.state()));
        let used = HashSet::from_iter(images.map(|it| it.path()).chain(&sprite.texts).cloned());
        let mut by_name = HashMap::<_, Vec<_>>::new();
        for file in used.iter().chain(sprite.missing()) {
            by_name.entry(name_key(files, file)).or_default().push(file.clone());
        }
        Self { sprite, options, start, used, by_name, folders: Vec::new(), texts: HashMap::new() }
    }

    /// The file to put at `wanted`, if any.
    pub fn find(&mut self, files: &mut Files, wanted: &str) -> Option<Rc<str>> {
        let file = match wanted == self.start {
            true => self.sprite.path.clone(),
            false => (self.chosen_sheet(wanted))
                .or_else(|| self.by_place(files, wanted))
                .or_else(|| self.sheet_of_atlas(files, wanted))
                .or_else(|| self.by_name(files, wanted))?,
        };
        if !path::is_image(wanted) {
            let folders = (path::folder(wanted).to_owned(), path::folder(&file).to_owned());
            if !self.folders.contains(&folders) {
                self.folders.push(folders);
            }
            self.texts.insert(path::without_extension(wanted).into(), file.clone());
        }
        Some(file)
    }

    /// The sheet that the user chose in place of the atlas's own.
    fn chosen_sheet(&self, wanted: &str) -> Option<Rc<str>> {
        let is_usual = wanted.strip_suffix(".png") == Some(path::without_extension(self.start));
        self.used.get(self.options.image.as_deref().filter(|_| is_usual)?).cloned()
    }

    /// What the same way leads to from one of the text files, where that file really is.
    fn by_place(&self, files: &Files, wanted: &str) -> Option<Rc<str>> {
        // The folder nearest to the request is that of the file which made it.
        let ways = self.folders.iter().map(|(web, own)| (way(web, wanted), own));
        let (way, own) = ways.min_by_key(|(way, _)| way.matches('/').count())?;
        match files.look_up(&path::resolve(own, &way), &self.sprite.path) {
            Lookup::Found(file, _) if self.used.contains(&file) => Some(file),
            _ => None,
        }
    }

    /// An atlas asks first for the PNG of its own name, whatever its sheet is really called.
    fn sheet_of_atlas(&self, files: &mut Files, wanted: &str) -> Option<Rc<str>> {
        let atlas = self.texts.get(wanted.strip_suffix(".png")?)?;
        let is_namesake = |it: &&Rc<str>| {
            path::is_image(it) && path::without_extension(it) == path::without_extension(atlas)
        };
        self.used.iter().filter(is_namesake).min().cloned().or_else(|| {
            let alone = formats::read(files, atlas, &Options::default());
            let [sheet] = &alone.images[..] else { return None };
            let is_atlas = formats::is_atlas(alone.format) && self.used.contains(sheet.path());
            is_atlas.then(|| sheet.path().clone())
        })
    }

    /// The one file of this name whose path ends most like it, as from the game's own folders.
    fn by_name(&self, files: &Files, wanted: &str) -> Option<Rc<str>> {
        // Such as the `2.xml` of a folder that has only `1.xml`, where another folder has both.
        let is_folder_known = self.folders.iter().any(|(web, _)| web == path::folder(wanted));
        let likeness = |file: &Rc<str>| path::shared_tail(&files.composed(wanted), file);
        let all = self.by_name.get(&name_key(files, wanted))?;
        let most = all.iter().map(likeness).max()?;
        let mut best = all.iter().filter(|file| likeness(file) == most);
        let file = best.next().filter(|file| best.all(|other| other == *file))?;
        let is_other = path::is_generic(wanted) && most < 2 && (is_folder_known || all.len() > 1);
        (!is_other && self.used.contains(file) && *file != self.sprite.path).then(|| file.clone())
    }
}

fn name_key(files: &Files, file: &str) -> String {
    lowercase(&files.composed(path::name(file)))
}

/// The relative path from one folder on the server to a file.
fn way(folder: &str, file: &str) -> String {
    let shared = folder.split('/').zip(file.split('/')).take_while(|(a, b)| a == b).count();
    let ups = folder.split('/').skip(shared).map(|_| "..");
    Vec::from_iter(ups.chain(file.split('/').skip(shared))).join("/")
}
