//! Follows the names in a mod's weeks, charts, characters and levels to the files that they mean.
//!
//! Each file is read by itself, into [`Links`](crate::model::Links) and diagnostics. The
//! catalogue puts those together, to tell what is used and what each character is asked to do.

mod characters;
mod chart_scan;
mod charts;
mod codename;
mod documents;
mod follower;
mod icons;
mod kinds;
mod level_scan;
mod levels;
pub mod mentions;
mod moved;
mod psych;
pub mod settings;
mod songs;
mod stages;
mod stock;
mod vslice;

pub use follower::{ASSETS_HELP, UNVERIFIED};
pub use kinds::may_refer;

use super::reader::Reader;
use crate::files::{Files, Home, Layout, Source, path};
use crate::model::{Diagnostic, DocumentKind, Span, Sprite};
use crate::sorting::Sorting;
use follower::Follower;
use std::rc::Rc;

/// Reads the file if it is a document or a script, and gives whether there is nothing more to do.
pub fn read_document(reader: &mut Reader) -> bool {
    let file = reader.path.clone();
    if path::name(&file) == settings::NAME {
        reader.links().kind = Some(DocumentKind::Settings);
        settings::read(reader);
        return true;
    } else if !reader.files().follows_references() {
        return false;
    } else if mentions::is_script(&file) {
        reader.links().is_script = true;
        reader.links().mentions.push(mentions::name_of(&file));
        let words = reader.definition().map(|source| mentions::in_text(&source.text));
        reader.links().mentions.extend(words.into_iter().flatten());
        if super::stage::is_lone_script(&file, reader.files()) && is_stage(reader, &file) {
            return false;
        }
        let message = "this is not a sprite, and is only searched for the names of sprites";
        reader.report(Diagnostic::error(super::NOT_A_SPRITE, 0..0, message));
        return true;
    }
    let home = kinds::home(reader, &file);
    // Waiting for a listing costs less than reading a sprite twice.
    if reader.need_count() > 0 {
        return true;
    }
    let Some(home) = home else { return false };
    reader.links().home = Some(home.folder.into());
    reader.links().is_loaded =
        is_loaded_by_game(home, &file) && !Follower::new(reader, home).does_game_win();
    let Some(kind) = kinds::of(home, &file) else { return false };
    if kind == DocumentKind::Stage && is_stage(reader, &file) {
        return false;
    }
    reader.links().kind = Some(kind);
    match reader.definition() {
        Some(source) => follow(&mut Follower::new(reader, home), kind, &source),
        None => reader.links().is_unknown = true,
    }
    reader.links().sought.order();
    reader.links().sought.dedup();
    true
}

/// Whether the stage formats will read a file. If so, notes its mod and the names in it.
fn is_stage(reader: &mut Reader, file: &Rc<str>) -> bool {
    let home = reader.home(file);
    let source = reader.text_if_readable(file);
    let Some(source) = source.filter(|it| super::stage::recognises(it, reader.files())) else {
        return false;
    };
    reader.links().home = home.map(|it| it.folder.into());
    reader.links().is_loaded = home.is_some_and(|it| is_loaded_by_game(it, file));
    reader.links().mentions = mentions::in_text(&source.text);
    true
}

fn follow(follower: &mut Follower, kind: DocumentKind, source: &Source) {
    use DocumentKind::*;
    match (follower.layout, kind) {
        (Layout::SuperTux, _) => levels::follow(follower, kind, source),
        (_, Chart) => return charts::follow(follower, source),
        (_, Stage) => stages::follow(follower, source),
        (Layout::Psych, Week) => psych::week(follower, source),
        (Layout::Psych, _) => psych::menu_character(follower, source),
        (Layout::VSlice, Week) => vslice::level(follower, source),
        (Layout::VSlice, _) => vslice::song(follower, source),
        (_, Week) => codename::week(follower, source),
        (_, Song) => codename::song(follower, source),
        _ => codename::menu_character(follower, source),
    }
    if follower.layout != Layout::SuperTux {
        follower.reader.links().mentions = mentions::in_text(&source.text);
    }
}

/// Follows what a sprite names besides its sheets.
pub fn follow_sprite(reader: &mut Reader, format: &str, source: &Source, sprite: &Sprite) {
    if reader.links().home.is_some()
        && let Some(home) = reader.home(&source.path)
        && characters::is_for(home.layout, format)
    {
        characters::follow(&mut Follower::new(reader, home), source, sprite);
    }
}

/// Notes the names in some other file of a mod, such as a dialogue, which may be those of sprites.
pub fn note_mentions(reader: &mut Reader, source: &Source) {
    let file = &*source.path;
    let is_animate =
        path::is_generic(file) || path::folders_above(file).any(|it| path::name(it) == "LIBRARY");
    if reader.links().home.is_some() && !is_animate {
        reader.links().mentions = mentions::in_text(&source.text);
    }
}

/// Whether a game has a sheet at this place, such as `images/characters/BOYFRIEND`.
pub fn is_stock_sheet(layout: Layout, place: &str) -> bool {
    stock::of(layout).has(place)
}

/// Whether a file that a sprite lacks is one of the game's own, which are not at hand. If so, that
/// is noted at `span` in the file `from`. `place` is its path from the top of the mod.
pub fn is_left_to_game(reader: &mut Reader, place: &str, from: &Rc<str>, span: Span) -> bool {
    let file = reader.path.clone();
    let home = reader.links().home.is_some().then(|| reader.home(&file)).flatten();
    home.is_some_and(|home| Follower::new(reader, home).leave_to_game(place, from, span))
}

/// The same for an image in one of V-Slice's libraries, such as `week1`. What only older releases
/// have is known by how it starts, or from Psych, which has it at the same place.
pub fn is_left_to_week(
    reader: &mut Reader,
    library: &str,
    place: &str,
    from: &Rc<str>,
    span: Span,
) -> bool {
    let is_known = is_stock_sheet(Layout::VSlice, &path::child(library, place))
        || stock::of(Layout::VSlice).may_load(place)
        || is_stock_sheet(Layout::Psych, place);
    let file = reader.path.clone();
    let home = (is_known && reader.links().home.is_some()).then(|| reader.home(&file)).flatten();
    let is_left = home.is_some_and(|home| !Follower::new(reader, home).has_game());
    if is_left {
        reader.report(follower::unverified(place, span).in_file(from));
    }
    is_left
}

/// The same for an image that a SuperTux sprite lacks. `wanted` is where it was looked for.
pub fn is_game_image(reader: &mut Reader, wanted: &str, from: &Rc<str>, span: Span) -> bool {
    let Some(home) = reader.links().home.clone() else { return false };
    // A path from an add-on in `custom/ID` reaches the game's folder from two levels higher.
    let mut tops = [home.to_string(), path::resolve(&home, "../..")].into_iter();
    tops.any(|top| is_left_to_game(reader, kinds::within(&top, wanted), from, span.clone()))
}

/// Help for an image that a SuperTux sprite lacks, if the game has moved it.
pub fn about_moved(reader: &mut Reader, wanted: &str) -> Option<String> {
    let file = reader.path.clone();
    let home = reader.links().home.is_some().then(|| reader.home(&file))??;
    let places =
        moved::new_places(&mut Follower::new(reader, home), kinds::within(home.folder, wanted));
    let [place] = &places[..] else { return None };
    Some(format!("the game has moved it to {}", crate::wording::quoted(place)))
}

/// Whether the game itself may load a file of a mod, because it has one at the same place.
pub fn is_game_place(files: &Files, file: &str) -> bool {
    matches!(files.home(file), Ok(Some(home)) if is_loaded_by_game(home, file))
}

fn is_loaded_by_game(home: Home, file: &str) -> bool {
    let place = kinds::within(home.folder, file);
    stock::of(home.layout).may_load(place.strip_prefix("shared/").unwrap_or(place))
}
