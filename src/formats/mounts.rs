//! The folders in which a Funkin' engine looks for a file that a mod itself lacks.

use super::reader::Reader;
use crate::files::{Access, Home, Layout, path};

/// The folders that stand in for the mod's own, in the engine's order: other mods that it loads
/// too, and then the game's files. Each is laid out as a mod is, with `images` at its top.
pub fn beyond(reader: &mut Reader, home: Home) -> Vec<String> {
    let around = path::resolve(home.folder, "..");
    let is_psych = home.layout == Layout::Psych;
    // Psych also takes the `mods` folder itself for a mod.
    let mut mods = [&*around].into_iter().chain(is_psych.then_some(home.folder));
    let mut found = Vec::new();
    let game = match mods.find(|it| is_called(reader, it, "mods")) {
        Some(mods) => {
            found = other_mods(reader, home, mods);
            found.extend(is_psych.then(|| mods.to_owned()));
            beside(reader, mods, "assets")
        }
        None => {
            let mut above =
                [".", "..", "../.."].into_iter().map(|up| path::resolve(home.folder, up));
            above.find(|it| is_called(reader, it, "assets"))
        }
    };
    found.extend(game.iter().flat_map(|game| libraries(reader, game, home.layout)));
    found.retain(|it| it != home.folder);
    found
}

/// The mods in `folder` that are loaded whichever is played.
fn other_mods(reader: &mut Reader, home: Home, folder: &str) -> Vec<String> {
    let mut mods = reader.folders(folder);
    match home.layout {
        Layout::Psych => mods.retain(|it| runs_globally(reader, it)),
        // Polymod lays every enabled mod over the game.
        Layout::VSlice => {}
        _ => mods = beside(reader, folder, "addons").map_or(Vec::new(), |it| reader.folders(&it)),
    }
    mods
}

fn runs_globally(reader: &mut Reader, folder: &str) -> bool {
    let pack = reader.find_in_place(&path::child(folder, "pack.json"));
    pack.and_then(|(file, _)| reader.peek(&file)).is_some_and(|pack| {
        let value = pack.text.split_once("\"runsGlobally\"").map(|(_, rest)| rest);
        value.is_some_and(|it| {
            it.trim_start_matches([':', ' ', '\t', '\r', '\n']).starts_with("true")
        })
    })
}

/// The game's `assets` folder and the libraries in it. Which week's is loaded depends on the
/// stage, so any will do. Psych's source keeps the original game's apart, in `base_game`.
fn libraries(reader: &mut Reader, assets: &str, layout: Layout) -> Vec<String> {
    let mut found = vec![assets.to_owned()];
    if layout != Layout::Codename {
        let own = reader.folders(assets);
        let base = own.iter().find(|it| path::is_called(it, "base_game"));
        let all = [base.map_or(Vec::new(), |it| reader.folders(it)), own].concat();
        let (shared, others): (Vec<_>, _) =
            all.into_iter().partition(|it| path::is_called(it, "shared"));
        found = [shared, found, others].concat();
    }
    found
}

/// The folder called `name` beside `folder`.
fn beside(reader: &mut Reader, folder: &str, name: &str) -> Option<String> {
    let all = reader.folders(&path::resolve(folder, ".."));
    all.into_iter().find(|it| path::name(it).eq_ignore_ascii_case(name))
}

/// Whether a folder has this name, or ends in it as `example_mods` does. A path from the current
/// folder does not name those above it, so there it is enough that one of the name could be it.
fn is_called(reader: &mut Reader, folder: &str, name: &str) -> bool {
    match path::without_copy_mark(path::name(folder)) {
        "" | ".." => {
            reader.files().access() == Access::Disk && beside(reader, folder, name).is_some()
        }
        own => own.rsplit('_').next().is_some_and(|it| it.eq_ignore_ascii_case(name)),
    }
}
