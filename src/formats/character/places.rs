//! Where each engine looks for a character's sheet.

use super::definition::Engine;
use crate::files::{Access, Home, Layout, path};
use crate::formats::mounts;
use crate::formats::reader::Reader;
use std::rc::Rc;

/// Where one sheet may be. Each place is a path without an ending.
pub struct Places {
    /// The places that need no search, the likeliest first.
    pub near: Vec<String>,
    /// Its place from the top of a mod, such as `images/characters/bf`.
    pub in_mod: String,
    /// Whether the character file is in a `characters` folder, as in a mod.
    pub is_laid_out: bool,
    /// The mod that it is part of. Without one it is loose, and its sheet may be anywhere.
    home: Option<Rc<str>>,
    layout: Layout,
}

impl Places {
    /// `written` is the sheet's name. V-Slice can give a library, as in `shared:characters/bf`.
    pub fn of(reader: &mut Reader, engine: Engine, written: &str) -> Self {
        let (library, key) = written.rsplit_once(':').unwrap_or(("", written));
        let file = reader.path.clone();
        let folder = path::folder(&file);
        let characters =
            path::folders_above(&file).take(3).find(|it| path::is_called(it, "characters"));
        let characters = match engine {
            Engine::Leather => {
                Some(path::folder(folder)).filter(|it| path::is_called(it, "character data"))
            }
            _ => characters,
        };
        let is_laid_out = characters.is_some() && engine != Engine::KadeOffsets;
        let images: &[&str] = match engine {
            Engine::Psych => &[
                "../images",
                "../../shared/images",
                "../shared/images",
                "../../images",
                "../../assets/shared/images",
                "../../../assets/shared/images",
            ],
            Engine::VSlice => &["../../images", "../../shared/images", "../../../shared/images"],
            Engine::Kade => &["../../../shared/images", "../../shared/images", "../../images"],
            Engine::Codename => {
                &["../../images/characters", "../../../../assets/images/characters"]
            }
            Engine::Leather
                if characters.is_some_and(|it| path::is_called(path::folder(it), "data")) =>
            {
                &[
                    "../../images/characters",
                    "../../shared/images/characters",
                    "../../../shared/images/characters",
                ]
            }
            Engine::Leather => &["../images/characters"],
            Engine::KadeOffsets => &[],
        };
        let is_web = reader.files().access() == Access::Web;
        let home = is_laid_out.then(|| reader.home(&file)).flatten();
        let most = match engine {
            _ if is_web => 1 + usize::from(is_laid_out),
            // What lies beyond the mod is tried later, in the engine's order.
            Engine::Psych | Engine::Codename if home.is_some() => 1,
            _ => images.len(),
        };
        let from = characters.unwrap_or(folder);
        let place = |images: &str| path::resolve(&path::resolve(from, images), key);
        let mut laid_out: Vec<_> = images.iter().take(most).map(|it| place(it)).collect();
        if engine == Engine::VSlice && !is_web && !library.is_empty() {
            laid_out.extend(
                ["../../", "../../../"].map(|up| place(&[up, library, "/images"].concat())),
            );
        }
        let below = if matches!(engine, Engine::Codename | Engine::Leather) {
            "./images/characters"
        } else {
            "./images"
        };
        let in_mod = path::resolve(below, key);
        let mut beside = vec![path::child(folder, path::name(&path::resolve("", key)))];
        if !is_web {
            beside.extend([path::resolve(folder, key), path::resolve(folder, &in_mod)]);
        }
        let near = match (home, is_laid_out) {
            (Some(_), _) => laid_out,
            (None, true) => [laid_out, beside].concat(),
            (None, false) => [beside, laid_out].concat(),
        };
        let layout = match engine {
            Engine::VSlice => Layout::VSlice,
            Engine::Codename => Layout::Codename,
            _ => Layout::Psych,
        };
        Self { near, in_mod, is_laid_out, home: home.map(|it| it.folder.into()), layout }
    }

    /// Whether the character is part of a mod, so that only its engine's places count.
    pub fn is_in_mod(&self) -> bool {
        self.home.is_some()
    }

    /// Whether its engine's game has a sheet of this name.
    #[cfg(feature = "editor")]
    pub fn is_stock(&self) -> bool {
        crate::formats::references::is_stock_sheet(self.layout, &self.in_mod)
    }

    /// The places in other mods and in the game that the engine tries next.
    pub fn far(&self, reader: &mut Reader) -> Vec<String> {
        let (Some(folder), layout) = (&self.home, self.layout) else { return Vec::new() };
        let mut folders = mounts::beyond(reader, Home { layout, folder });
        let shared = |it: &String| path::child(it, "shared");
        match layout {
            Layout::VSlice => folders.extend(Vec::from_iter(folders.iter().map(shared))),
            // Releases before 0.7 keep a game's characters beside its `shared` folder.
            Layout::Psych => {
                folders.extend([shared(&folder.to_string()), path::resolve(folder, "../shared")])
            }
            _ => {}
        }
        folders.iter().map(|it| path::resolve(it, &self.in_mod)).collect()
    }
}
