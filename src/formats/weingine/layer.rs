//! Checks a piece of equipment against the body that wears it.
//!
//! The game pairs them through an equipanim file, whose layout is unpublished, so the body is
//! found among the files beside the layer, and only where there can be little doubt.

use super::abilities;
use super::definition::{Action, Definition};
use super::document::{self, Document, Key};
use crate::builtins::lowercase;
use crate::files::{Access, Source, path};
use crate::formats::Reader;
use crate::model::{Diagnostic, codes};
use crate::wording::{counted, listed, quoted};
use std::rc::Rc;

/// The most files that are read in search of a body.
const MOST_READ: usize = 12;

pub fn check(reader: &mut Reader, source: &Source, document: &Document, layer: &Definition) {
    let is_body = document.value(Key::Equipanim).is_some();
    if is_body || layer.actions.is_empty() || reader.files().access() == Access::Web {
        return;
    }
    let is_equipment = abilities::equipment(document, source).is_some();
    let Some(file) = find_body(reader, source, is_equipment) else { return };
    let body_document = Document::parse(&file, &mut drop);
    let body = Definition::resolve(&body_document, &mut drop);
    let is_idle = |action: &Action| action.is("Standing") || action.is("Standing1");
    let own = |action: &Action| layer.find(action.name).map(|index| &layer.actions[index]);
    // A `hero_statue` that only stands is named after the body, but is not worn.
    if !is_equipment && !body.actions.iter().any(|action| !is_idle(action) && own(action).is_some())
    {
        return;
    }
    let wearer = quoted(path::name(&file.path));
    let lacking = body.actions.iter().filter(|action| own(action).is_none() && !is_idle(action));
    let lacking: Vec<_> = lacking.map(|action| quoted(action.name)).collect();
    if !lacking.is_empty() {
        let message = format!(
            "this layer does not have {}, which its body {wearer} has, so it will stand still \
             while the body moves",
            listed(lacking.into_iter())
        );
        let span = document.blocks[0].span.clone();
        let warning = Diagnostic::warning(codes::WEINGINE_LAYER_LACKS_ACTION, span, message);
        reader.report(warning.help("add each action that is played while it is worn"));
    }
    for action in &body.actions {
        if let Some(own) = own(action).filter(|own| own.count() != action.count()) {
            let message = format!(
                "{} has {} here but {} in its body {wearer}, so the two will not move together",
                quoted(own.name),
                counted(own.count(), "frame"),
                action.count()
            );
            let warning =
                Diagnostic::warning(codes::WEINGINE_LAYER_LENGTH, own.span.clone(), message);
            reader.report(warning.help("give both the same number of frames").fold_by(""));
        }
    }
}

/// The body whose file name starts the layer's, or for plain equipment the folder's only body.
fn find_body(reader: &mut Reader, layer: &Source, is_equipment: bool) -> Option<Rc<Source>> {
    let mut siblings = reader.list(path::folder(&layer.path));
    siblings.retain(|file| {
        *file != layer.path
            && (path::has_extension(file, "xml") || path::has_extension(file, "sprite"))
    });
    let own = lowercase(path::stem(&layer.path));
    let starts_name = |file: &&Rc<str>| {
        let rest = own.strip_prefix(&lowercase(path::stem(file)));
        rest.is_some_and(|rest| rest.starts_with(['_', '-', ' ', '.']))
    };
    let namesakes: Vec<_> = siblings.iter().filter(starts_name).cloned().collect();
    let by_name = !namesakes.is_empty();
    let candidates = if by_name { namesakes } else { siblings };
    if candidates.len() > MOST_READ || !(by_name || is_equipment) {
        return None;
    }
    let files: Vec<_> =
        candidates.iter().filter_map(|file| reader.text_if_readable(file)).collect();
    let mut bodies = files.into_iter().filter(|file| {
        document::recognises(file)
            && Document::parse(file, &mut drop).value(Key::Equipanim).is_some()
    });
    if by_name {
        return bodies.max_by_key(|file| path::stem(&file.path).len());
    }
    bodies.next().filter(|_| bodies.next().is_none())
}
