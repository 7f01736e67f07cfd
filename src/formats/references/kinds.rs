//! Tells what a file is by where it stands in its mod, as the engines do.

use super::mentions;
use crate::files::{Home, Layout, path};
use crate::formats::reader::Reader;
use crate::model::DocumentKind::{self, *};

const SUPERTUX: [(&str, DocumentKind); 3] = [("stl", Level), ("stwm", WorldMap), ("strf", Tileset)];

/// Whether a file that cannot be a sprite may refer to one.
pub fn may_refer(file: &str) -> bool {
    supertux(file).is_some() || mentions::is_script(file)
}

fn supertux(file: &str) -> Option<DocumentKind> {
    SUPERTUX.iter().find(|(ending, _)| path::has_extension(file, ending)).map(|(_, kind)| *kind)
}

/// The mod that a file is part of. A SuperTux level is in an add-on whatever is around it.
pub fn home<'a>(reader: &mut Reader, file: &'a str) -> Option<Home<'a>> {
    let home = reader.home(file);
    if supertux(file).is_none() || home.is_some_and(|it| it.layout == Layout::SuperTux) {
        return home;
    }
    let is_top = |it: &&str| path::is_called(it, "levels") || path::is_called(it, "images");
    let folder = path::folder(path::folders_above(file).find(is_top).unwrap_or(file));
    Some(Home { layout: Layout::SuperTux, folder })
}

/// A file's path from a folder that encloses it.
pub fn within<'a>(folder: &str, file: &'a str) -> &'a str {
    file.strip_prefix(folder).unwrap_or(file).trim_start_matches('/')
}

pub fn of(home: Home, file: &str) -> Option<DocumentKind> {
    let place = within(home.folder, file).to_ascii_lowercase();
    let steps = Vec::from_iter(path::without_extension(&place).split('/'));
    let is = |ending| path::has_extension(file, ending);
    let is_part = |name: &str, song: &str, part: &str| {
        name.strip_prefix(song).is_some_and(|rest| rest.starts_with(part))
    };
    Some(match (home.layout, &steps[..]) {
        (Layout::SuperTux, _) => return supertux(file),
        (Layout::Codename, steps) if is("xml") => match steps {
            ["data", "weeks", "weeks", _] => Week,
            ["data", "weeks", "characters", _] => MenuCharacter,
            ["data", "stages", ..] => Stage,
            _ => return None,
        },
        _ if !is("json") => return None,
        (Layout::Codename, ["songs", _, "charts", ..]) => Chart,
        (Layout::Codename, ["songs", _, name]) if is_part(name, "meta", "") => Song,
        (Layout::Psych, ["weeks", _]) | (Layout::VSlice, ["data", "levels", _]) => Week,
        (Layout::Psych, ["stages", _]) | (Layout::VSlice, ["data", "stages", _]) => Stage,
        (Layout::Psych, ["images", "menucharacters", _]) => MenuCharacter,
        (Layout::Psych, ["data", song, name])
            if name == song || *name == "events" || is_part(name, song, "-") =>
        {
            Chart
        }
        (Layout::VSlice, ["data", "songs", song, name]) if is_part(name, song, "-metadata") => Song,
        (Layout::VSlice, ["data", "songs", song, name]) if is_part(name, song, "-chart") => Chart,
        _ => return None,
    })
}
