//! Colour effects, filters, blend modes and masks, of which only opacity is drawn.

use super::parse::member;
use crate::files::Source;
use crate::formats::json::Value;
use crate::formats::reader::Reader;
use crate::model::Diagnostic;

/// OpenFL's number for the normal blend mode, which some exporters write.
const NORMAL_BLEND: &str = "10";

/// The opacity of an instance or keyframe. Notes its other effects.
pub fn opacity(reader: &mut Reader, source: &Source, owner: Value) -> f64 {
    let filters = member(owner, ["F", "filters"]);
    if let Some(filters) = filters.filter(|it| it.items().count() + it.members().count() > 0) {
        not_drawn(reader, source, filters, "filters");
    }
    let is_normal =
        |it: &Value| it.raw() == NORMAL_BLEND || it.raw().eq_ignore_ascii_case("\"normal\"");
    // Older exports give a blend mode in the instance's name, as in `glow_bl0`.
    let in_name = || {
        member(owner, ["IN", "Instance_Name"]).filter(|name| {
            let after = name.raw().split_once("_bl").map_or("", |(_, after)| after);
            after.starts_with(|c: char| c.is_ascii_digit())
        })
    };
    if let Some(blend) = member(owner, ["B", "blend"]).filter(|it| !is_normal(it)).or_else(in_name)
    {
        not_drawn(reader, source, blend, "blend modes");
    }
    let Some(colour) = member(owner, ["C", "color"]) else { return 1.0 };
    let number = |keys, usual| member(colour, keys).and_then(Value::number).unwrap_or(usual);
    let multipliers =
        [["RM", "RedMultiplier"], ["GM", "greenMultiplier"], ["BM", "blueMultiplier"]];
    let amounts = [
        ["RO", "redOffset"],
        ["GO", "greenOffset"],
        ["BO", "blueOffset"],
        ["TM", "tintMultiplier"],
        ["BRT", "brightness"],
    ];
    if multipliers.into_iter().any(|keys| number(keys, 1.0) != 1.0)
        || amounts.into_iter().any(|keys| number(keys, 0.0) != 0.0)
    {
        not_drawn(reader, source, colour, "tints and brightness");
    }
    let offset = number(["AO", "AlphaOffset"], 0.0) / 255.0;
    (number(["AM", "alphaMultiplier"], 1.0) + offset).clamp(0.0, 1.0)
}

/// Whether a layer only clips others. If so, notes that they are drawn whole.
pub fn is_mask(reader: &mut Reader, source: &Source, layer: Value) -> bool {
    let is_clipper = |kind: &Value| matches!(kind.string().as_deref(), Some("Clp" | "Clipper"));
    let mask = member(layer, ["LT", "Layer_type"]).filter(is_clipper);
    mask.inspect(|&mask| not_drawn(reader, source, mask, "masks")).is_some()
}

pub fn not_drawn(reader: &mut Reader, source: &Source, value: Value, what: &str) {
    reader.lint(|| {
        let message =
            format!("Spritescope does not draw {what}, so this looks different in the game");
        let start = value.span().start;
        let end = start + value.raw().lines().next().unwrap_or_default().len();
        Diagnostic::note("animate/not-drawn", start..end, message)
            .help("nothing needs mending; check this part in the game")
            .in_file(&source.path)
    });
}
