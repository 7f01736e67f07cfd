//! Friday Night Funkin' stages: Psych's and V-Slice's JSON, and Codename's XML.
//!
//! Each engine's file is read into a [`Stage`], which its script may then change. `loader` finds
//! and measures the art, and `build` makes a sprite of each prop. The stage itself is a sprite
//! whose one animation is blank, and counts its time.

mod attributes;
mod build;
mod codename;
pub mod colour;
mod defaults;
pub(super) mod edit;
mod icon;
mod kinds;
mod loader;
#[cfg(feature = "full")]
pub mod lua;
mod missing;
mod outline;
mod places;
mod psych;
mod running;
mod script;
mod stand_in;
mod values;
mod vslice;

#[cfg(feature = "full")]
pub use defaults::slot as default_slot;
pub use edit::StageEdit;
pub use icon::{IconRequest, read_icon};
pub use kinds::is_lone_script;
pub use outline::{StageOutline, outline, prop_images};
pub use stand_in::stand_in;

use super::reader::Reader;
use super::{Format, Options, Slot};
use crate::files::{Files, Source, path};
use crate::model::stage::{Role, Stage, StageEngine};
use crate::model::{Diagnostic, DocumentKind, Sprite, codes};
use loader::Loader;

pub(super) const PSYCH: Format = Format {
    id: "psych-stage",
    title: "Psych stage",
    extensions: &["json", "lua"],
    recognises: |source, files| kinds::engine(source, files) == Some(StageEngine::Psych),
    read: |reader, source| read(reader, source, StageEngine::Psych),
};
pub(super) const VSLICE: Format = Format {
    id: "vslice-stage",
    title: "V-Slice stage",
    extensions: &["json"],
    recognises: |source, files| kinds::engine(source, files) == Some(StageEngine::VSlice),
    read: |reader, source| read(reader, source, StageEngine::VSlice),
};
pub(super) const CODENAME: Format = Format {
    id: "codename-stage",
    title: "Codename stage",
    extensions: &["xml"],
    recognises: |source, files| kinds::engine(source, files) == Some(StageEngine::Codename),
    read: |reader, source| read(reader, source, StageEngine::Codename),
};

/// Props are read with the characters' code. These are its codes, and what a stage calls each.
const SHARED_CODES: [(&str, &str); 7] = [
    (codes::CHARACTER_MISSING_FIELD, codes::STAGE_MISSING_FIELD),
    (codes::CHARACTER_MISSING_INDEX, codes::STAGE_MISSING_INDEX),
    (codes::CHARACTER_NO_FRAMES, codes::STAGE_NO_FRAMES),
    (codes::CHARACTER_SHARED_PREFIX, codes::STAGE_SHARED_PREFIX),
    (codes::CHARACTER_UNKNOWN_FIELD, codes::STAGE_UNKNOWN_FIELD),
    (codes::CHARACTER_UNNAMED, codes::STAGE_UNNAMED),
    (codes::CHARACTER_WRONG_TYPE, codes::STAGE_WRONG_TYPE),
];

/// The options to read the character at `file` with, so that it can take a role on a stage.
pub fn cast_options(stage: &Sprite, role: Role, file: &str) -> Options {
    let stage = stage.stage.as_ref().map(|built| &built.stage);
    let slot = stage.and_then(|it| it.items[it.slot_for(role, path::stem(file))?].slot());
    let is_player = slot.map_or(role == Role::Player, |slot| slot.is_player);
    let slot = if is_player { Slot::Player } else { Slot::Opponent };
    Options { slot, on_stage: true, ..Options::default() }
}

/// Whether a file is a stage of any engine.
pub fn recognises(source: &Source, files: &Files) -> bool {
    kinds::engine(source, files).is_some()
}

fn read(reader: &mut Reader, source: &Source, engine: StageEngine) -> Sprite {
    let (sprite, diagnostics) = reader.collect(|reader| {
        let mut loader = Loader::new(reader, engine);
        let mut stage = parse(&mut loader, source, engine);
        if let Some(script) = script::find(&mut loader, &mut stage) {
            running::apply(&mut loader, &mut stage, &script);
        }
        build::stage(&mut loader, stage)
    });
    for diagnostic in diagnostics {
        let own = SHARED_CODES.iter().find(|(shared, _)| *shared == diagnostic.code);
        reader.report(Diagnostic { code: own.map_or(diagnostic.code, |it| it.1), ..diagnostic });
    }
    reader.measure_all();
    reader.links().kind = Some(DocumentKind::Stage);
    sprite
}

/// The stage as its own file has it. One that cannot be read is as the game's blank one.
fn parse(loader: &mut Loader, source: &Source, engine: StageEngine) -> Stage {
    let read = match engine {
        _ if path::has_extension(&source.path, "lua") => None,
        StageEngine::Psych => psych::parse(loader, source),
        StageEngine::VSlice => vslice::parse(loader, source),
        StageEngine::Codename => codename::parse(loader, source),
    };
    read.unwrap_or_else(|| defaults::blank(engine))
}

/// The id of an engine's stage format.
fn format_id(engine: StageEngine) -> &'static str {
    match engine {
        StageEngine::Psych => PSYCH.id,
        StageEngine::VSlice => VSLICE.id,
        StageEngine::Codename => CODENAME.id,
    }
}
