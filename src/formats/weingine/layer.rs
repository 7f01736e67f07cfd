//! Checks a piece of equipment against the body that wears it.
//!
//! The game pairs them through an equipanim file, whose layout is unpublished, so the body is
//! found among the files beside the layer, and only where there can be little doubt.

use super::abilities;
use super::definition::{Action, Definition, Shape};
use super::document::{self, Block, Document, Key};
use crate::builtins::lowercase;
use crate::files::{Access, Source, path};
use crate::formats::Reader;
use crate::model::{Diagnostic, Fix, Patch, codes};
use crate::wording::{counted, listed, quoted};
use std::rc::Rc;

/// The most files that are read in search of a body.
const MOST_READ: usize = 12;

pub fn check(reader: &mut Reader, source: &Source, document: &Document, layer: &Definition) {
    let Some(file) = find_body(reader, source, document, layer) else { return };
    let body_document = Document::parse(&file, &mut drop);
    let body = Definition::resolve(&body_document, &mut drop);
    if !is_worn(source, document, layer, &body) {
        return;
    }
    let own = |action: &Action| layer.find(action.name).map(|index| &layer.actions[index]);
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
    let mut compared = Vec::new();
    for (own, action) in body.actions.iter().filter_map(|action| Some((own(action)?, action))) {
        compare_ranges(reader, own, action, &wearer);
        if !compared.contains(&(own.look, action.look)) {
            compared.push((own.look, action.look));
            let shapes = [layer.looks[own.look].shape, body.looks[action.look].shape];
            compare_shapes(reader, &document.blocks[own.look], shapes, &wearer);
        }
    }
}

/// The layers that [`check`] compares with this sprite.
pub fn worn_by(
    reader: &mut Reader,
    source: &Source,
    document: &Document,
    body: &Definition,
) -> Vec<Rc<Source>> {
    let mut files = siblings(reader, source);
    let is_few = files.len() <= MOST_READ;
    files.retain(|file| is_body(document) && (is_few || is_named_after(file, &source.path)));
    let mut files = Vec::from_iter(files.iter().filter_map(|file| reader.text_if_readable(file)));
    files.retain(|file| document::recognises(file));
    files.retain(|file| {
        let document = Document::parse(file, &mut drop);
        let layer = Definition::resolve(&document, &mut drop);
        find_body(reader, file, &document, &layer).is_some_and(|it| it.path == source.path)
            && is_worn(file, &document, &layer, body)
    });
    files
}

fn compare_ranges(reader: &mut Reader, own: &Action, body: &Action, wearer: &str) {
    let (name, span) = (quoted(own.name), own.span.clone());
    if own.count() != body.count() {
        let message = format!(
            "{name} has {} here but {} in its body {wearer}, so the two will not move together",
            counted(own.count(), "frame"),
            body.count()
        );
        let warning = Diagnostic::warning(codes::WEINGINE_LAYER_LENGTH, span, message);
        reader.report(warning.help("give both the same number of frames").fold_by(""));
    } else if own.numbers != body.numbers {
        let [here, there] =
            [own, body].map(|it| format!("{} to {}", it.numbers.start(), it.numbers.end()));
        let message = format!(
            "{name} is frames {here} here but {there} in its body {wearer}, so the two may show \
             different poses"
        );
        let warning = Diagnostic::warning(codes::WEINGINE_LAYER_RANGE, span, message);
        let help = "give both the same frames, unless this layer's images are numbered differently";
        reader.report(warning.help(help).fold_by(""));
    }
}

/// A layer on a canvas of another size has a centre of its own, which cannot be judged.
fn compare_shapes(reader: &mut Reader, block: &Block, [own, body]: [Shape; 2], wearer: &str) {
    let field = |key| block.fields.iter().rfind(|field| field.key == key);
    let at =
        |keys: [Key; 2], axis: usize| field(keys[axis]).map_or(&block.span, |it| &it.span).clone();
    let differs = |[a, b]: [[Option<f64>; 2]; 2]| {
        (0..2).find(|&axis| a[axis].zip(b[axis]).is_some_and(|(a, b)| a != b))
    };
    let spelt = |pair: [Option<f64>; 2], between| {
        pair.map(|it| it.map_or("?".into(), |number| number.to_string())).join(between)
    };
    if let Some(axis) = differs([own.size, body.size]) {
        let [here, there] = [own, body].map(|it| spelt(it.size, "×"));
        let message =
            format!("this layer is {here} but its body {wearer} is {there}, so it may not fit");
        let note =
            Diagnostic::note(codes::WEINGINE_LAYER_SIZE, at([Key::W, Key::H], axis), message);
        return reader
            .report(note.help("if both were rendered alike, give them the same w, h, cx and cy"));
    }
    let middle = |axis: usize| own.size[axis].or(body.size[axis]).map(|side| side / 2.0);
    let [here, there] = [own, body].map(|it| [0, 1].map(|axis| it.centre[axis].or(middle(axis))));
    let Some(axis) = differs([here, there]) else { return };
    let message = format!(
        "the centre is {} here but {} in its body {wearer}, so this layer floats away from the body",
        spelt(here, ", "),
        spelt(there, ", ")
    );
    let keys = [Key::Cx, Key::Cy];
    let fix = || {
        let wrong = (0..2).filter(|&axis| here[axis] != there[axis]);
        let patch = |axis: usize| {
            Some(Patch::new(field(keys[axis])?.span.clone(), there[axis]?.to_string()))
        };
        let patches = wrong.map(patch).collect::<Option<Vec<_>>>()?;
        Some(Fix::new("Use the body's centre", patches).needs_confirming())
    };
    let warning = Diagnostic::warning(codes::WEINGINE_LAYER_CENTRE, at(keys, axis), message);
    reader.report(warning.help("give both the same cx and cy").fix(fix));
}

fn is_body(document: &Document) -> bool {
    document.value(Key::Equipanim).is_some()
}

fn is_idle(action: &Action) -> bool {
    action.is("Standing") || action.is("Standing1")
}

/// A `hero_statue` that only stands is named after the body, but is not worn.
fn is_worn(source: &Source, document: &Document, layer: &Definition, body: &Definition) -> bool {
    abilities::equipment(document, source).is_some()
        || body.actions.iter().any(|action| !is_idle(action) && layer.find(action.name).is_some())
}

fn is_named_after(layer: &str, body: &str) -> bool {
    let own = lowercase(path::stem(layer));
    let rest = own.strip_prefix(&lowercase(path::stem(body)));
    rest.is_some_and(|rest| rest.starts_with(['_', '-', ' ', '.']))
}

/// The other files in its folder that may be sprites.
fn siblings(reader: &mut Reader, source: &Source) -> Vec<Rc<str>> {
    let mut files = reader.list(path::folder(&source.path));
    files.retain(|file| {
        *file != source.path
            && (path::has_extension(file, "xml") || path::has_extension(file, "sprite"))
    });
    files
}

/// The body whose file name starts the layer's, or for plain equipment the folder's only body.
fn find_body(
    reader: &mut Reader,
    layer: &Source,
    document: &Document,
    definition: &Definition,
) -> Option<Rc<Source>> {
    if is_body(document) || definition.actions.is_empty() || reader.files().access() == Access::Web
    {
        return None;
    }
    let is_equipment = abilities::equipment(document, layer).is_some();
    let siblings = siblings(reader, layer);
    let starts_name = |file: &&Rc<str>| is_named_after(&layer.path, file);
    let namesakes: Vec<_> = siblings.iter().filter(starts_name).cloned().collect();
    let by_name = !namesakes.is_empty();
    let candidates = if by_name { namesakes } else { siblings };
    if candidates.len() > MOST_READ || !(by_name || is_equipment) {
        return None;
    }
    let files: Vec<_> =
        candidates.iter().filter_map(|file| reader.text_if_readable(file)).collect();
    let mut bodies = files
        .into_iter()
        .filter(|file| document::recognises(file) && is_body(&Document::parse(file, &mut drop)));
    if by_name {
        return bodies.max_by_key(|file| path::stem(&file.path).len());
    }
    bodies.next().filter(|_| bodies.next().is_none())
}
