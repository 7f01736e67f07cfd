//! The folders that a dropped `spritescope.json` names as the game's own files.

use super::{Files, Role, path};
use foldhash::HashSet;
use std::rc::Rc;

impl Files {
    /// Makes the files in each folder supply other sprites, and undoes that for any that an
    /// earlier call chose. Each folder comes after the settings file that names it.
    ///
    /// Only files that were given can be chosen, so a path cannot lead anywhere else.
    pub(crate) fn set_asset_folders(&mut self, folders: &[(&str, &str)]) {
        let mut chosen = HashSet::default();
        let mut changes = Vec::new();
        for (file, entry) in &self.entries {
            let Some((settings, _)) = folders.iter().find(|(settings, folder)| {
                // A folder around the mod does not make the mod a part of the game.
                let is_own = path::is_within(settings, folder)
                    && path::is_within(file, path::folder(settings));
                path::is_within(file, folder) && !is_own
            }) else {
                continue;
            };
            if self.assets.contains(file) {
                chosen.insert(file.clone());
            } else if entry.role == Role::Own {
                let is_apart = self.root_of(file) != self.root_of(settings);
                changes.push((file.clone(), if is_apart { Role::Game } else { Role::Both }));
                chosen.insert(file.clone());
            }
        }
        let dropped = self.assets.difference(&chosen).filter(|it| self.entries.contains_key(*it));
        changes.extend(dropped.map(|file: &Rc<str>| (file.clone(), Role::Own)));
        self.assets = chosen;
        for (file, role) in changes {
            self.entry(&file).role = role;
            self.note_presence(&file);
        }
    }
}
