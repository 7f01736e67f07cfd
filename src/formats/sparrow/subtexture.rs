//! Reads the values of one `SubTexture` into a region.

use super::fields::{Field, Fields};
use crate::formats::atlas::{AtlasReader, Region, Trim, Turn, number};
use crate::model::{Diagnostic, Fix, Rect, codes};
use crate::syntax::decimal;
use crate::syntax::xml::{Attribute, Element};
use crate::wording::{message, quoted};

/// The region that a tag states. Without a name there is none, and without a readable
/// rectangle it draws nothing.
pub fn read(reading: &mut AtlasReader, element: Element) -> Option<Region> {
    let fields = Fields::of(reading, element);
    let name = fields.name?;
    if element.is_damaged() && fields.rect.iter().any(Option::is_none) {
        return None;
    }
    let [x, y, w, h] = fields.rect.map(|field| edge(reading, field?));
    let is_turned = flag(reading, fields.rotated);
    let mut region = Region {
        name: name.value().into(),
        rect: Rect::new(x.unwrap_or(0.0), y.unwrap_or(0.0), w.unwrap_or(0.0), h.unwrap_or(0.0)),
        turn: if is_turned { Turn::Anticlockwise } else { Turn::None },
        flip: fields.flip.map(|field| flip(reading, field)),
        // Since HaxeFlixel 5.7.0.
        is_blank: w == Some(0.0) || h == Some(0.0),
        span: element.span(),
        name_span: reading.source.span_of(name.raw),
        ..Region::default()
    };
    let upright = region.upright();
    if fields.trim[0].is_some() {
        let [left, top, width, height] = fields.trim.map(|field| Some(whole(reading, field?)));
        let offset = [left, top].map(|edge| 0.0 - edge.unwrap_or(0.0));
        let size =
            [width.unwrap_or(offset[0] + upright[0]), height.unwrap_or(offset[1] + upright[1])];
        region.trim = Some(Trim { offset, size });
        if cfg!(feature = "editor") && region.rect.has_area() {
            check_trim(reading, &fields, Trim { offset, size });
        }
    }
    if x.is_none() || y.is_none() {
        region.trim = region.trim.or(Some(Trim { offset: [0.0; 2], size: upright }));
        region.rect = Rect::default();
    }
    Some(region)
}

/// One number of the rectangle.
fn edge(reading: &mut AtlasReader, attribute: &Attribute) -> Option<f64> {
    if let Some(value) = number::plain(attribute.raw) {
        return Some(value);
    }
    let text = attribute.value();
    let Some((value, rest)) = number::float(&text) else {
        let message = [&not_a_number(attribute), ", so the game cannot draw this frame"].concat();
        let error = Diagnostic::error(
            codes::SPARROW_BAD_NUMBER,
            reading.source.span_of(attribute.raw),
            message,
        );
        reading.report(error.help("write a number of pixels").fold_by(""));
        return None;
    };
    check_rest(reading, attribute, value, rest);
    Some(value)
}

/// One number of the trim, which loses any fraction, and is 0 if it cannot be read.
fn whole(reading: &mut AtlasReader, attribute: &Attribute) -> f64 {
    if let Some(value) = number::plain(attribute.raw) {
        return value;
    }
    let text = attribute.value();
    let Some((value, rest)) = number::integer(&text) else {
        let span = reading.source.span_of(attribute.raw);
        reading.lint(|| {
            let message = [&not_a_number(attribute), ", so the game uses 0"].concat();
            Diagnostic::warning(codes::SPARROW_BAD_TRIM_NUMBER, span, message)
                .help("write a whole number of pixels")
                .fold_by("")
        });
        return 0.0;
    };
    check_rest(reading, attribute, value.into(), rest);
    value.into()
}

fn not_a_number(attribute: &Attribute) -> String {
    message!(
        "{} is {}, which is not a number that the game can use",
        attribute.name,
        quoted(attribute.raw)
    )
}

/// Warns of text after a number, unless it changes nothing, as `.0` does.
fn check_rest(reading: &mut AtlasReader, attribute: &Attribute, value: f64, rest: &str) {
    if rest.is_empty() || !cfg!(feature = "editor") {
        return;
    }
    let rest = rest.trim_ascii();
    if rest.strip_prefix('.').map_or(rest, |fraction| fraction.trim_end_matches('0')).is_empty() {
        return;
    }
    let span = reading.source.span_of(attribute.raw);
    reading.lint(|| {
        let (name, written) = (attribute.name, quoted(attribute.raw));
        let message = format!("the game reads {name}={written} as {value}");
        let warning = Diagnostic::warning(codes::SPARROW_ALTERED_NUMBER, span.clone(), message);
        if let Some(help) = decimal::help_whole(attribute.raw) {
            return warning.help(help).fold_by(",");
        } else if rest.starts_with('.') {
            return warning
                .help("write a whole number: the game ignores decimals here")
                .fold_by(".");
        }
        let plain = || Fix::replace("Remove the unit", span, value.to_string());
        warning.help("write only the number").fix(|| (rest == "px").then(plain)).fold_by("")
    });
}

/// Whether a flag is on. Only the exact text `true` counts.
fn flag(reading: &mut AtlasReader, field: Field) -> bool {
    let Some(attribute) = field else { return false };
    let text = attribute.value();
    if cfg!(feature = "editor") && text != "true" {
        let is_any =
            |words: &[&str]| words.iter().any(|word| text.trim().eq_ignore_ascii_case(word));
        if !is_any(&["false", "0", "no", "n", ""]) {
            let span = reading.source.span_of(attribute.raw);
            reading.lint(|| {
                let message =
                    format!("the game reads {}={} as false", attribute.name, quoted(&text));
                let is_true = is_any(&["true", "1", "yes", "y"]);
                Diagnostic::warning(codes::SPARROW_BAD_FLAG, span.clone(), message)
                    .help("only \"true\", in small letters, turns it on")
                    .fix(|| is_true.then(|| Fix::replace("Write true", span, "true")))
            });
        }
    }
    text == "true"
}

/// Whether a flip is on. It is shown, though HaxeFlixel applies it twice (4.0.0 to 6.2.0).
fn flip(reading: &mut AtlasReader, field: Field) -> bool {
    let is_on = flag(reading, field);
    if let Some(attribute) = field.filter(|_| is_on) {
        let span = reading.source.span_of(attribute.name);
        reading.lint(|| {
            let message = format!(
                "HaxeFlixel ignores {} in an atlas, so the game will not mirror this frame as it is shown here",
                attribute.name
            );
            Diagnostic::warning(codes::SPARROW_IGNORED_FLIP, span, message)
                .help("flip the animation or the sprite in the game, or mirror the art in the sheet")
                .fold_by("")
        });
    }
    is_on
}

/// Looks for a trim that is unlikely to be what was meant.
fn check_trim(reading: &mut AtlasReader, fields: &Fields, trim: Trim) {
    for (axis, direction) in ["left", "up"].into_iter().enumerate() {
        if let Some(attribute) = fields.trim[axis].filter(|_| trim.offset[axis] < 0.0) {
            let span = reading.source.span_of(attribute.raw);
            reading.lint(|| {
                let (name, distance) = (attribute.name, -trim.offset[axis]);
                let message = format!("a positive {name} moves the art {direction}, here {distance} px out of its box");
                Diagnostic::note(codes::SPARROW_POSITIVE_TRIM, span, message)
                    .help("the game still draws all of it; to move art right or down, use a negative number")
                    .fold_by("")
            });
        }
        if let Some(attribute) = fields.trim[axis + 2].filter(|_| trim.size[axis] <= 0.0)
            && number::integer(attribute.raw).is_some()
        {
            let span = reading.source.span_of(attribute.raw);
            reading.lint(|| {
                let message = format!(
                    "{} leaves this frame's box empty, so the game draws it in the wrong place \
                     when it is centred or flipped",
                    attribute.name
                );
                Diagnostic::note(codes::SPARROW_EMPTY_BOX, span, message)
                    .help("give the size of the frame before it was trimmed")
                    .fold_by("")
            });
        }
    }
}
