//! Where each engine looks for a stage's images.

use crate::files::{Access, Home, Layout, Match, path};
use crate::formats::mounts;
use crate::formats::reader::Reader;
use crate::model::stage::StageEngine;
use std::rc::Rc;

/// The places of one stage's images, or of one character's icon.
pub struct Places {
    engine: StageEngine,
    /// See [`Stage::folder`](crate::model::stage::Stage::folder).
    pub folder: String,
    /// The folder that holds `images`. For a file that came without its folders, its own.
    pub top: String,
    is_laid_out: bool,
    /// The other mods and the game, once they have been looked for.
    beyond: Option<Vec<String>>,
}

/// A file that was found.
pub struct Found<T> {
    /// What came with the ending that it has.
    pub kind: T,
    pub file: Rc<str>,
    /// The path that was asked for.
    pub wanted: String,
    pub how: Match,
}

impl Places {
    pub fn new(reader: &mut Reader, engine: StageEngine) -> Self {
        let file = reader.path.clone();
        let is_own = |it: &&str| path::is_called(it, "stages") || path::is_called(it, "characters");
        let above = path::folders_above(&file).take(3).find(is_own).map(|own| {
            let is_in_data = path::is_called(path::folder(own), "data");
            path::resolve(own, if is_in_data { "../.." } else { ".." })
        });
        let home = reader.home(&file).map(|home| home.folder.to_owned());
        let beyond = home.is_none().then(Vec::new);
        let top = home.or(above);
        let is_laid_out = top.is_some();
        let top = top.unwrap_or_else(|| path::folder(&file).into());
        Self { engine, folder: String::new(), top, is_laid_out, beyond }
    }

    /// An image's path from the top of a mod, without an ending.
    pub fn in_mod(&self, name: &str) -> String {
        let folder = if self.engine == StageEngine::Codename { &self.folder } else { "" };
        path::resolve(&path::resolve("images", folder), self.split(name).1)
    }

    /// Where a file that is missing should be put.
    pub fn usual(&self, name: &str) -> String {
        path::resolve(&self.top, &self.in_mod(name))
    }

    /// The first file that has this name and one of these endings, and that `accepts` takes.
    /// It stops at anything that the host has yet to supply.
    pub fn find<T: Copy>(
        &mut self,
        reader: &mut Reader,
        name: &str,
        endings: &[(&str, T)],
        mut accepts: impl FnMut(&mut Reader, &Rc<str>, T) -> bool,
    ) -> Option<Found<T>> {
        let needs = reader.need_count();
        let mut at = |reader: &mut Reader, places: &[String], by_name: bool| {
            let all = places.iter().flat_map(|place| endings.iter().map(move |it| (place, it)));
            all.into_iter().find_map(|(place, &(ending, kind))| {
                let wanted = (reader.need_count() == needs).then(|| [place, ending].concat())?;
                let (file, how) =
                    if by_name { reader.find(&wanted)? } else { reader.find_in_place(&wanted)? };
                // Every Animate atlas has the same file name, so its folder must match too.
                let is_other = ending.starts_with('/') && path::shared_tail(&file, &wanted) < 2;
                let is_found = !is_other && file != reader.path && accepts(reader, &file, kind);
                is_found.then_some(Found { kind, file, wanted, how })
            })
        };
        let (in_mod, library) = (self.in_mod(name), self.split(name).0.to_owned());
        let within =
            |tops: Vec<String>| Vec::from_iter(tops.iter().map(|it| path::resolve(it, &in_mod)));
        let is_web = reader.files().access() == Access::Web;
        let mut near = within(self.libraries(&self.top, &library));
        if !self.is_laid_out {
            near.insert(0, path::child(&self.top, path::name(&in_mod)));
            near.push(path::resolve(&self.top, self.split(name).1));
        }
        if let found @ Some(_) = at(reader, &near, false) {
            return found;
        } else if is_web || reader.need_count() > needs {
            return None;
        }
        reader.note_search();
        let far = within(self.far(reader, &library));
        at(reader, &far, false).or_else(|| at(reader, &[self.usual(name)], true))
    }

    /// The library to look in and the name within it. V-Slice can write `week1:stageback`.
    pub fn split<'a>(&'a self, name: &'a str) -> (&'a str, &'a str) {
        name.split_once(':')
            .filter(|_| self.engine == StageEngine::VSlice)
            .unwrap_or((&self.folder, name))
    }

    /// The folders of one mod that may hold `images`.
    fn libraries(&self, top: &str, library: &str) -> Vec<String> {
        let own: &[&str] =
            if self.engine == StageEngine::VSlice { &[library, "shared"] } else { &[] };
        let own = own.iter().filter(|it| !it.is_empty()).map(|it| path::resolve(top, it));
        let mut all = Vec::from_iter(own.chain([top.to_owned()]));
        all.dedup();
        all
    }

    /// The same for other mods and the game. Of the game's weeks, only the stage's own is loaded.
    fn far(&mut self, reader: &mut Reader, library: &str) -> Vec<String> {
        let layout = match self.engine {
            StageEngine::Psych => Layout::Psych,
            StageEngine::VSlice => Layout::VSlice,
            StageEngine::Codename => Layout::Codename,
        };
        let needs = reader.need_count();
        let home = Home { layout, folder: &self.top };
        let beyond = self.beyond.clone().unwrap_or_else(|| mounts::beyond(reader, home));
        if reader.need_count() == needs {
            self.beyond = Some(beyond.clone());
        }
        let is_library = |it: &String| {
            ["assets", "base_game"].iter().any(|game| path::is_called(path::folder(it), game))
        };
        let (libraries, mods): (Vec<_>, Vec<_>) = beyond.into_iter().partition(is_library);
        let called = |name| libraries.iter().filter(move |it| path::is_called(it, name)).cloned();
        let mods = mods.iter().flat_map(|it| self.libraries(it, library));
        mods.chain(called(library)).chain(called("shared")).chain(called("preload")).collect()
    }
}
