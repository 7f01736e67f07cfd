//! WeiNGINE sprites. No real file is public, so the syntax is a reconstruction.
//!
//! [`Document::parse`] finds the fields, [`Definition`] gives them meaning, `pictures` finds
//! the images, and `check` looks for what is legal but probably a slip.

mod abilities;
#[cfg(feature = "editor")]
mod check;
mod definition;
mod document;
#[cfg(feature = "editor")]
pub mod edit;
mod frames;
#[cfg(feature = "editor")]
mod layer;
mod missing;
mod pattern;
mod pictures;
mod scanner;

#[cfg(feature = "full")]
pub use {check::known_actions, edit::check_name, pattern::Mirror};

use super::{Format, Reader};
use crate::files::Source;
use crate::model::{Animation, Sprite, Timing};
use definition::Definition;
use document::{Document, Key};
use frames::Frames;

pub const FORMAT: Format = Format {
    id: "weingine",
    title: "WeiNGINE",
    extensions: &["xml", "sprite", "txt"],
    recognises: |source, _| document::recognises(source),
    read,
};

fn read(reader: &mut Reader, source: &Source) -> Sprite {
    let document = Document::parse(source, &mut |problem| reader.report(problem));
    let definition = Definition::resolve(&document, &mut |problem| reader.report(problem));
    let mut total = 0_usize;
    for action in &definition.actions {
        total = total.saturating_add(action.count());
        if !reader.allows_frames(total, action.span.clone()) {
            return Sprite::default();
        }
    }
    let abilities = abilities::of(&document, &definition, source);
    let start = abilities.fallback.unwrap_or(0);
    let found = pictures::find(reader, source, &definition, start);
    #[cfg(feature = "editor")]
    {
        check::all(reader, source, &document, &definition);
        layer::check(reader, source, &document, &definition);
    }
    let mut facts = Vec::new();
    if cfg!(feature = "editor") {
        let stated = [
            ("Name", Key::Name),
            ("Images", Key::Image),
            ("Recolouring", Key::Recoloration),
            ("Equipment", Key::Equipanim),
        ];
        facts.extend(
            stated.iter().filter_map(|&(label, key)| Some((label, document.value(key)?.into()))),
        );
        if let Some(first) = found.get(start).filter(|_| abilities.facings) {
            facts.push(("Mirrored facings", first.mirror.describe().into()));
        }
    }
    let animations = definition.actions.iter().zip(found).map(|(action, pictures)| {
        let timing = if action.is("Falling") { Timing::once } else { Timing::looping };
        let location = source.locate(action.span.clone());
        let shape = definition.looks[action.look].shape;
        let frames = Frames { pictures, shape, count: action.count(), location: location.clone() };
        let mut animation = Animation::new(action.name.into(), timing(action.fps()), frames);
        animation.location = location;
        animation
    });
    Sprite { animations: animations.collect(), start, abilities, facts, ..Sprite::default() }
}
