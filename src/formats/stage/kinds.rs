//! Tells a stage file by its content, or if it is broken by where it stands.

use crate::files::{Files, Layout, Source, path};
use crate::model::stage::StageEngine;
use crate::syntax::{json, xml};

pub fn engine(source: &Source, files: &Files) -> Option<StageEngine> {
    let file = &*source.path;
    if path::has_extension(file, "lua") {
        let builds = || source.text.contains("addLuaSprite");
        let is_stage = is_in_stages(file) || builds();
        return (is_lone_script(file, files) && is_stage).then_some(StageEngine::Psych);
    }
    let placed = by_place(file, files);
    if source.text.trim_start().starts_with('<') {
        let is_stage = xml::Document::starts_with(source, "stage");
        return (is_stage || (placed.is_some() && xml::is_broken(source)))
            .then_some(StageEngine::Codename);
    }
    let has = |key| json::has_key(source, key);
    let has_slot = || ["boyfriend", "girlfriend", "opponent"].into_iter().any(has);
    let is_broken = || source.text.trim().is_empty() || json::is_broken(source);
    match placed {
        _ if has("defaultZoom") && has_slot() => Some(StageEngine::Psych),
        _ if has("cameraZoom") && (has("props") || has("characters")) => Some(StageEngine::VSlice),
        _ if has("props") && has("characters") => Some(StageEngine::VSlice),
        Some(StageEngine::Psych) if has("defaultZoom") || has("objects") || has_slot() => placed,
        Some(StageEngine::VSlice) if has("props") || has("characters") => placed,
        _ => placed.filter(|_| is_broken()),
    }
}

/// Whether a file may be a Psych stage by itself: a Lua script that has no JSON of its name, and
/// that is in a `stages` folder or came without any.
pub fn is_lone_script(file: &str, files: &Files) -> bool {
    let has_json = || {
        let name = [path::stem(file), ".json"].concat();
        files.named(&name).any(|other| path::folder(other) == path::folder(file))
    };
    path::has_extension(file, "lua") && (is_in_stages(file) || files.is_loose(file)) && !has_json()
}

fn is_in_stages(file: &str) -> bool {
    path::is_called(path::folder(file), "stages")
}

/// The engine that loads its stages from where this file is.
fn by_place(file: &str, files: &Files) -> Option<StageEngine> {
    let home = is_in_stages(file).then(|| files.home(file).ok().flatten())??;
    let above = path::folder(path::folder(file));
    let is_in_data = path::is_called(above, "data") && path::folder(above) == home.folder;
    let is = |extension| path::has_extension(file, extension);
    match home.layout {
        Layout::Psych if above == home.folder && is("json") => Some(StageEngine::Psych),
        Layout::VSlice if is_in_data && is("json") => Some(StageEngine::VSlice),
        Layout::Codename if is_in_data && is("xml") => Some(StageEngine::Codename),
        _ => None,
    }
}
