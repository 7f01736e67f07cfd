//! Sorts a `SubTexture`'s attributes into the ones that the game reads.

use crate::formats::atlas::AtlasReader;
use crate::model::{Diagnostic, Fix, Patch, codes};
use crate::syntax::xml::{Attribute, Element};
use crate::wording::{did_you_mean, message, quoted};

/// Every attribute that the game reads.
const NAMES: [&str; 12] = [
    "name",
    "x",
    "y",
    "width",
    "height",
    "frameX",
    "frameY",
    "frameWidth",
    "frameHeight",
    "rotated",
    "flipX",
    "flipY",
];
/// How many of those every frame needs, and how many a trimmed one does.
const REQUIRED: usize = 5;
const REQUIRED_IF_TRIMMED: usize = 9;

pub type Field<'a> = Option<&'a Attribute<'a>>;

/// A frame's attributes. A required one that is misnamed counts as what was meant.
pub struct Fields<'a> {
    pub name: Field<'a>,
    pub rect: [Field<'a>; 4],
    pub trim: [Field<'a>; 4],
    pub rotated: Field<'a>,
    pub flip: [Field<'a>; 2],
}

impl<'a> Fields<'a> {
    /// Reports attributes that are missing, misnamed or ignored.
    pub fn of(reading: &mut AtlasReader, element: Element<'a>) -> Self {
        let mut fields: [Field; 12] = [None; 12];
        let mut others = Vec::new();
        for (place, attribute) in element.attributes().iter().enumerate() {
            // Most programs write them in the order of `NAMES`.
            let usual =
                NAMES.get(place).is_some_and(|name| attribute.is_named(name)).then_some(place);
            match usual.or_else(|| NAMES.iter().position(|name| attribute.is_named(name))) {
                Some(slot) => fields[slot] = Some(attribute),
                None => others.push(attribute),
            }
        }
        let required = if fields[REQUIRED].is_some() { REQUIRED_IF_TRIMMED } else { REQUIRED };
        if !others.is_empty() {
            version_one(reading, &mut fields, &mut others);
        }
        for attribute in others {
            let free = || NAMES.into_iter().zip(fields).filter(|(_, field)| field.is_none());
            let free = || free().map(|(name, _)| name);
            let recased = free().find(|name| name.eq_ignore_ascii_case(attribute.name));
            let near = || did_you_mean(attribute.name, free().filter(|name| name.len() > 1));
            let is_pivot = matches!(attribute.name, "pivotX" | "pivotY");
            let meant = if is_pivot { None } else { recased.or_else(near) };
            let span = reading.source.span_of(attribute.name);
            let rename = |meant| Fix::replace(["Write ", meant].concat(), span.clone(), meant);
            match NAMES[..required].iter().position(|&name| Some(name) == meant) {
                Some(slot) => {
                    fields[slot] = Some(attribute);
                    let (written, meant) = (quoted(attribute.name), NAMES[slot]);
                    let message = message!(
                        "{written} should be {meant}; without it, the game cannot load the file"
                    );
                    let error =
                        Diagnostic::error(codes::SPARROW_MISSPELT_ATTRIBUTE, span.clone(), message);
                    reading.report(error.help(["write ", meant].concat()).fix(|| rename(meant)));
                }
                // Adobe Animate writes them unasked, and no mod depends on them.
                None if is_pivot && (!cfg!(feature = "editor") || reading.is_in_funkin_mod()) => {}
                None if is_pivot => reading.lint(|| {
                    Diagnostic::note(
                        codes::SPARROW_PIVOT,
                        span,
                        "pivots are for Starling; HaxeFlixel ignores them",
                    )
                    .help("to move the art, change the animation's offset, or frameX and frameY")
                }),
                None => reading.lint(|| {
                    let message = format!("the game ignores {}", quoted(attribute.name));
                    let help = meant
                        .map_or("remove it, unless another program reads it".into(), |meant| {
                            format!("did you mean {meant}?")
                        });
                    // Turning trimming on, with part of it missing, would make the game throw.
                    let has = |name: &&str| {
                        element
                            .attributes()
                            .iter()
                            .any(|other| other.name.eq_ignore_ascii_case(name))
                    };
                    let is_safe = |name: &&str| {
                        *name != "frameX" || NAMES[REQUIRED..REQUIRED_IF_TRIMMED].iter().all(has)
                    };
                    Diagnostic::warning(codes::SPARROW_UNKNOWN_ATTRIBUTE, span.clone(), message)
                        .help(help)
                        .fix(|| recased.filter(is_safe).map(rename))
                }),
            }
        }
        if !element.is_damaged() {
            missing(reading, element, &fields);
        }
        let [name, x, y, w, h, left, top, width, height, rotated, flip_x, flip_y] = fields;
        Self {
            name,
            rect: [x, y, w, h],
            trim: [left, top, width, height],
            rotated,
            flip: [flip_x, flip_y],
        }
    }
}

/// Takes Sparrow v1's `w` and `h` for the width and height.
fn version_one<'a>(
    reading: &mut AtlasReader,
    fields: &mut [Field<'a>],
    others: &mut Vec<&'a Attribute<'a>>,
) {
    let mut patches = Vec::new();
    others.retain(|&attribute| {
        let slot = match attribute.name {
            "w" if fields[3].is_none() => 3,
            "h" if fields[4].is_none() => 4,
            _ => return true,
        };
        fields[slot] = Some(attribute);
        patches.push(Patch::new(reading.source.span_of(attribute.name), NAMES[slot]));
        false
    });
    if let Some(first) = patches.first() {
        let message = "w and h are Sparrow v1, so the game cannot load the file";
        reading.report(
            Diagnostic::error(codes::SPARROW_V1, first.span.clone(), message)
                .help("write width and height, or export again as Sparrow v2")
                .fix(|| Fix::new("Convert to Sparrow v2", patches)),
        );
    }
}

fn missing(reading: &mut AtlasReader, element: Element, fields: &[Field]) {
    let absent = |slots: std::ops::Range<usize>| {
        let names: Vec<_> =
            slots.filter(|&slot| fields[slot].is_none()).map(|slot| NAMES[slot]).collect();
        (!names.is_empty()).then(|| names.join(" or "))
    };
    if let Some(names) = absent(0..REQUIRED) {
        let message = message!("this frame has no {names}, so the game cannot load the file");
        reading.report(
            Diagnostic::error(codes::SPARROW_MISSING_ATTRIBUTE, element.span(), message)
                .help("every SubTexture needs name, x, y, width and height"),
        );
    }
    let trim = REQUIRED..REQUIRED_IF_TRIMMED;
    let Some(first) = fields[trim.clone()].iter().flatten().next() else { return };
    let span = reading.source.span_of(first.name);
    if fields[REQUIRED].is_none() {
        reading.lint(|| {
            let message = "this frame has no frameX, so the game ignores the rest of its trim";
            Diagnostic::warning(codes::SPARROW_IGNORED_TRIM, span, message)
                .help("give frameX, frameY, frameWidth and frameHeight together; frameX may be 0")
        });
    } else if let Some(names) = absent(trim) {
        let message =
            message!("this frame has frameX but no {names}, so the game cannot load the file");
        reading.report(
            Diagnostic::error(codes::SPARROW_PARTIAL_TRIM, span, message)
                .help("give frameX, frameY, frameWidth and frameHeight together, or none of them"),
        );
    }
}
