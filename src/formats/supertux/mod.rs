//! SuperTux sprites, played as release 0.7 plays them.
//!
//! Text becomes a tree with spans (`tokens`, `brackets`, `syntax`), then actions as they are
//! written (`definition`), then actions as the game holds them (`pictures`, `actions`).

mod actions;
mod brackets;
#[cfg(feature = "editor")]
mod checks;
mod definition;
#[cfg(feature = "editor")]
pub mod edit;
mod fields;
mod keys;
mod paths;
mod pictures;
mod reading;
mod references;
mod summary;
mod surface;
mod syntax;
mod tokens;
mod values;

use super::Format;
use super::reader::Reader;
use crate::files::{Files, Source, path};
use crate::model::Sprite;
use reading::SpriteReader;

pub const FORMAT: Format =
    Format { id: "supertux", title: "SuperTux", extensions: &["sprite"], recognises, read };

fn recognises(source: &Source, _: &Files) -> bool {
    path::has_extension(&source.path, "sprite")
        || tokens::first_key(&source.text) == Some(keys::SPRITE_ROOT)
}

fn read(reader: &mut Reader, source: &Source) -> Sprite {
    let reading = &mut SpriteReader { reader, source };
    let Some(tree) = syntax::parse(reading) else { return Sprite::default() };
    let written = definition::read(reading, &tree);
    let actions = actions::resolve(reading, &written, tree.sound);
    let kept = actions::kept(&actions);
    #[cfg(feature = "editor")]
    checks::run(reading, &tree, &actions, &kept);
    summary::sprite(reading, &kept)
}
