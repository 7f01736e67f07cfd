//! Reads the colour effect, blend mode and filters of an instance or a keyframe.

use super::filters;
use super::parse::member;
use super::rules::Rules;
use crate::files::Source;
use crate::formats::reader::Reader;
use crate::model::{Blend, Diagnostic, Filter, Paint, codes};
use crate::syntax::json::Value;
use std::rc::Rc;

/// The blend modes, in the order of OpenFL's numbers for them.
const BLENDS: [(&str, Option<Blend>); 15] = [
    ("add", Some(Blend::Add)),
    ("alpha", None),
    ("darken", Some(Blend::Darken)),
    ("difference", Some(Blend::Difference)),
    ("erase", None),
    ("hardlight", Some(Blend::HardLight)),
    ("invert", Some(Blend::Invert)),
    ("layer", Some(Blend::Normal)),
    ("lighten", Some(Blend::Lighten)),
    ("multiply", Some(Blend::Multiply)),
    ("normal", Some(Blend::Normal)),
    ("overlay", Some(Blend::Overlay)),
    ("screen", Some(Blend::Screen)),
    ("shader", Some(Blend::Normal)),
    ("subtract", Some(Blend::Subtract)),
];

/// What is done to an instance or a keyframe.
#[derive(Debug)]
pub struct Effects {
    pub paint: Paint,
    pub filters: Rc<[Filter]>,
    /// What flixel-animate adds to its box for the filters: left, top, right and bottom.
    pub margins: [f64; 4],
}

/// What has effects. Each kind has only some of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Graphic,
    MovieClip,
    Keyframe,
}

/// The effects that the game applies to `object`, if there are any.
pub fn read(
    reader: &mut Reader,
    source: &Source,
    rules: Rules,
    owner: Owner,
    object: Value,
) -> Option<Rc<Effects>> {
    let is_read = owner != Owner::Keyframe || rules.is_psych();
    let colour = member(object, ["C", "color"]).filter(|_| is_read);
    let mut paint = colour.map_or(Paint::PLAIN, colour_effect);
    let (mut filters, mut margins) = (Vec::new(), [0.0; 4]);
    if owner != Owner::Graphic {
        paint.blend = blend(reader, source, rules, object).unwrap_or(Blend::Normal);
        if let Some(list) = member(object, ["F", "filters"]).filter(|_| is_read) {
            (filters, margins) = filters::read(reader, source, rules, list);
        }
    }
    (paint != Paint::PLAIN || !filters.is_empty())
        .then(|| Rc::new(Effects { paint, filters: filters.into(), margins }))
}

/// Only the keys of its own mode count.
fn colour_effect(effect: Value) -> Paint {
    let number = |keys, usual| member(effect, keys).and_then(Value::number).unwrap_or(usual);
    let towards = |[red, green, blue]: [u8; 3], share: f64| Paint {
        multiply: [1.0 - share, 1.0 - share, 1.0 - share, 1.0],
        offset: [red, green, blue, 0].map(|channel| f64::from(channel) * share),
        ..Paint::PLAIN
    };
    let alpha = number(["AM", "alphaMultiplier"], 1.0);
    match member(effect, ["M", "mode"]).and_then(Value::string).as_deref() {
        Some("CA" | "Alpha") => Paint::faded(alpha),
        Some("CBRT" | "Brightness") => {
            let brightness = number(["BRT", "brightness"], 0.0);
            towards([if brightness > 0.0 { 255 } else { 0 }; 3], brightness.abs())
        }
        Some("T" | "Tint") => {
            let [red, green, blue, _] = colour(effect, ["TC", "tintColor"]).unwrap_or_default();
            towards([red, green, blue], number(["TM", "tintMultiplier"], 0.0))
        }
        Some("AD" | "Advanced") | None => {
            let [red, green, blue] =
                [["RM", "RedMultiplier"], ["GM", "greenMultiplier"], ["BM", "blueMultiplier"]]
                    .map(|keys| number(keys, 1.0));
            let offset = [
                ["RO", "redOffset"],
                ["GO", "greenOffset"],
                ["BO", "blueOffset"],
                ["AO", "AlphaOffset"],
            ]
            .map(|keys| number(keys, 0.0));
            Paint { multiply: [red, green, blue, alpha], offset, ..Paint::PLAIN }
        }
        Some(_) => Paint::PLAIN,
    }
}

/// A member written as `#RRGGBB` or `#RRGGBBAA`.
pub fn colour(object: Value, keys: [&str; 2]) -> Option<[u8; 4]> {
    let text = member(object, keys)?.string()?;
    let digits = text.trim_start_matches('#').trim_start_matches("0x");
    let number = u32::from_str_radix(digits, 16).ok()?;
    Some(if digits.len() > 6 { number } else { number << 8 | 255 }.to_be_bytes())
}

fn blend(reader: &mut Reader, source: &Source, rules: Rules, object: Value) -> Option<Blend> {
    let (written, mode) = match member(object, ["B", "blend"]).filter(|_| !rules.is_psych()) {
        Some(written) => (written, written.string().unwrap_or(written.raw().into())),
        // Older exports give it in the instance's name, as in `glow_bl0`.
        None => {
            let written = member(object, ["IN", "Instance_Name"])?;
            let after = written.raw().split_once("_bl")?.1;
            (written, after.split(|c: char| !c.is_ascii_digit()).next()?.into())
        }
    };
    let by_name = || BLENDS.iter().find(|(name, _)| name.eq_ignore_ascii_case(&mode));
    let (_, blend) = mode.parse().ok().and_then(|at: usize| BLENDS.get(at)).or_else(by_name)?;
    if blend.is_none() {
        not_drawn(reader, source, written, "the blend modes alpha and erase");
    }
    *blend
}

pub fn not_drawn(reader: &mut Reader, source: &Source, value: Value, what: &str) {
    reader.lint(|| {
        let message =
            format!("Spritescope does not draw {what}, so this may look different in the game");
        let start = value.span().start;
        let end = start + value.raw().lines().next().unwrap_or_default().len();
        Diagnostic::note(codes::ANIMATE_NOT_DRAWN, start..end, message)
            .help("nothing needs fixing; check this part in the game")
            .in_file(&source.path)
    });
}
