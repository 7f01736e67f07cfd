//! Tells which engine's mod a file is part of, by the folders around it.

use super::{Access, Files, path};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

/// How a mod arranges its files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    /// A Psych Engine mod, or that game's own files.
    Psych,
    /// A V-Slice mod, or that game's own files.
    VSlice,
    /// A Codename Engine mod, or that game's own files.
    Codename,
    /// SuperTux's data, or an add-on.
    SuperTux,
    /// No engine's.
    Loose,
}

/// The mod that a file is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Home<'a> {
    /// Never `Loose`.
    pub layout: Layout,
    /// The folder that the engine's paths start from.
    pub folder: &'a str,
}

/// A folder that the host must list before there is an answer.
pub struct Unlisted(pub Rc<str>);

/// The folders at the top of a mod that hold sprites, or the files that refer to them.
pub(super) const CONTENT: [&str; 8] =
    ["characters", "data", "images", "levels", "shared", "songs", "stages", "weeks"];

impl Layout {
    /// Its name for people.
    pub fn title(self) -> &'static str {
        match self {
            Self::Psych => "Psych",
            Self::VSlice => "V-Slice",
            Self::Codename => "Codename",
            Self::SuperTux => "SuperTux",
            Self::Loose => "Loose files",
        }
    }
}

impl Files {
    /// The nearest mod that encloses a file. On the web there is no telling.
    pub(crate) fn home<'a>(&self, file: &'a str) -> Result<Option<Home<'a>>, Unlisted> {
        if self.access() == Access::Web {
            return Ok(None);
        }
        let mut data_root = None;
        for inner in path::folders_above(file) {
            if !CONTENT.iter().any(|name| path::is_called(inner, name)) {
                continue;
            }
            let folder = path::folder(inner);
            if let Some(layout) = self.layout_of(folder)? {
                return Ok(Some(Home { layout, folder }));
            } else if path::is_called(inner, "images") {
                data_root = Some(folder);
            }
        }
        let data_root = data_root.filter(|_| path::has_extension(file, "sprite"));
        Ok(data_root.map(|folder| Home { layout: Layout::SuperTux, folder }))
    }

    /// Whether a file is known to be part of a mod.
    pub(crate) fn is_in_mod(&self, file: &str) -> bool {
        matches!(self.home(file), Ok(Some(_)))
    }

    /// The layout of the mod whose top is `folder`, if it is one.
    fn layout_of(&self, folder: &str) -> Result<Option<Layout>, Unlisted> {
        let files = self.listing(folder)?;
        let has_file =
            |name: &str| files.iter().any(|it| path::name(it).eq_ignore_ascii_case(name));
        let has = |name| self.subfolder(folder, name).is_some();
        if has_file("_polymod_meta.json") {
            return Ok(Some(Layout::VSlice));
        } else if let Some(layout) = self.layout_by_data(folder)? {
            return Ok(Some(layout));
        }
        // These have `characters`, `stages` and `levels` folders of their own.
        let is_inner = path::is_called(folder, "data") || path::is_called(folder, "images");
        let is_psych = has("characters") || has("weeks") || has("stages");
        let is_whole = has("images") || (!is_inner && (has("data") || has("songs")));
        let is_addon = files.iter().any(|it| path::has_extension(it, "nfo"));
        Ok(if has_file("pack.json") || (is_psych && is_whole) {
            Some(Layout::Psych)
        } else {
            (is_addon || (has("levels") && has("images"))).then_some(Layout::SuperTux)
        })
    }

    /// V-Slice keeps its characters and stages in `data` as JSON, and Codename as XML.
    fn layout_by_data(&self, folder: &str) -> Result<Option<Layout>, Unlisted> {
        let Some(data) = self.subfolder(folder, "data") else { return Ok(None) };
        self.listing(&data)?;
        for inner in ["characters", "stages"].iter().filter_map(|it| self.subfolder(&data, it)) {
            let files = self.listing(&inner)?;
            let count = |kind| files.iter().filter(|it| path::has_extension(it, kind)).count();
            match (count("xml"), count("json")) {
                (0, 0) => {}
                (xml, json) if xml >= json => return Ok(Some(Layout::Codename)),
                _ => return Ok(Some(Layout::VSlice)),
            }
        }
        let Some(weeks) = self.subfolder(&data, "weeks") else { return Ok(None) };
        self.listing(&weeks)?;
        Ok(self.subfolder(&weeks, "weeks").map(|_| Layout::Codename))
    }

    fn listing(&self, folder: &str) -> Result<&[Rc<str>], Unlisted> {
        if self.is_listed(folder) {
            Ok(self.in_folder(folder))
        } else {
            Err(Unlisted(folder.into()))
        }
    }

    /// The path of the folder in `folder` that has this name, in any letter case.
    fn subfolder(&self, folder: &str, name: &str) -> Option<String> {
        let found = self.folders_in(folder).iter().find(|it| it.eq_ignore_ascii_case(name));
        found.map(|name| path::child(folder, name))
    }
}
