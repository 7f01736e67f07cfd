//! Reads filters: Animate's object with a member for each, or BetterTextureAtlas's list.

use super::effects::{colour, not_drawn};
use super::parse::member;
use super::rules::{Game, Rules};
use crate::builtins;
use crate::files::Source;
use crate::formats::reader::Reader;
use crate::model::{Blur, Filter, Shade, Side, limits};
use crate::syntax::json::{Kind, Value};

/// How much red, green and blue count towards grey.
const GREY: [f64; 3] = [0.3086, 0.6094, 0.0820];
/// In an object of filters, a strength up to this is a multiplier, and a larger one a percentage.
const MOST_MULTIPLIER: f64 = 10.0;

/// The filters in order, and what flixel-animate adds to a box for them.
pub fn read(
    reader: &mut Reader,
    source: &Source,
    rules: Rules,
    all: Value,
) -> (Vec<Filter>, [f64; 4]) {
    let is_list = all.kind() == Kind::Array;
    let listed = all.items().filter(|_| !rules.is_psych());
    let listed = listed.filter_map(|object| Some((member(object, ["N", "name"])?, object)));
    let (mut filters, mut margins) = (Vec::new(), [0.0; 4]);
    for (name, object) in listed.chain(all.members()) {
        let written = Written { object, is_list, game: rules.game };
        // A second filter of one kind has a suffix, as in `GF_1`.
        let kind = name.string().unwrap_or_default().to_ascii_lowercase();
        let (filter, own) = match kind.split('_').next().unwrap_or_default() {
            "blf" | "blurfilter" => (Filter::Blur(written.blur()), written.margins([0.0; 2])),
            "acf" | "adjustcolorfilter" => (written.adjust_colour(), [0.0; 4]),
            "gf" | "glowfilter" => written.glow(),
            "dsf" | "dropshadowfilter" => written.shadow(),
            "bf" | "bevelfilter" => written.bevel(),
            _ => {
                not_drawn(reader, source, name, "gradient glows and gradient bevels");
                continue;
            }
        };
        filters.push(filter);
        margins = std::array::from_fn(|at| margins[at] + own[at]);
    }
    (filters, margins)
}

/// One filter's settings. Those that are absent are Animate's defaults.
struct Written<'a> {
    object: Value<'a>,
    is_list: bool,
    game: Game,
}

impl Written<'_> {
    fn number(&self, keys: [&str; 2]) -> Option<f64> {
        member(self.object, keys)?.number()
    }

    fn flag(&self, keys: [&str; 2]) -> bool {
        member(self.object, keys).and_then(Value::boolean) == Some(true)
    }

    fn colour(&self, keys: [&str; 2], alpha: Option<f64>, usual: u8) -> [u8; 4] {
        let [red, green, blue, own] =
            colour(self.object, keys).unwrap_or([usual, usual, usual, 255]);
        [red, green, blue, alpha.map_or(own, |alpha| (alpha * 255.0).round() as u8)]
    }

    fn size(&self) -> [f64; 2] {
        [["BLX", "blurX"], ["BLY", "blurY"]].map(|keys| self.number(keys).unwrap_or(4.0).max(0.0))
    }

    fn blur(&self) -> Blur {
        let passes = self.number(["Q", "quality"]).unwrap_or(1.0).clamp(1.0, limits::BLUR_PASSES);
        Blur { size: self.size().map(|size| size.min(limits::FILTER_SIZE)), passes: passes as u32 }
    }

    fn margins(&self, shift: [f64; 2]) -> [f64; 4] {
        let ([w, h], [x, y]) = (self.size(), shift.map(f64::trunc));
        [w - x.min(0.0), h - y.min(0.0), w + x.max(0.0), h + y.max(0.0)].map(f64::ceil)
    }

    /// The alpha, and the angle. A list has the angle in `A`, and the alpha in the colour.
    fn alpha_and_angle(&self) -> (Option<f64>, f64) {
        let (alpha, angle) = (self.number(["A", "alpha"]), self.number(["AL", "angle"]));
        match self.object.get("A").and_then(Value::number) {
            Some(own) if self.is_list && angle.is_none() => (None, own),
            _ => (alpha, angle.unwrap_or(45.0)),
        }
    }

    fn shift(&self) -> [f64; 2] {
        let distance = self.number(["D", "distance"]).or(self.number(["DST"; 2])).unwrap_or(4.0);
        let distance = distance.clamp(-limits::FILTER_SIZE, limits::FILTER_SIZE);
        let (sin, cos) = builtins::sin_cos(self.alpha_and_angle().1);
        // Rounding keeps a right angle from leaking into the next pixel.
        [cos, sin].map(|share| (share * distance * 256.0).round() / 256.0)
    }

    /// Psych takes every strength as a multiplier, and flixel-animate all but a glow's.
    fn strength(&self, is_glow: bool) -> f64 {
        let Some(written) = self.number(["STR", "strength"]) else { return 1.0 };
        let is_percentage = match self.game {
            Game::None => self.is_list || written > MOST_MULTIPLIER,
            Game::Psych => false,
            Game::VSlice | Game::Codename => is_glow,
        };
        (if is_percentage { written / 100.0 } else { written }).clamp(0.0, 255.0)
    }

    /// A glow, which the other shades start from.
    fn shade(&self) -> Shade {
        Shade {
            blur: self.blur(),
            shift: [0.0; 2],
            strength: self.strength(true),
            colour: self.colour(["C", "color"], self.number(["A", "alpha"]), 0),
            highlight: None,
            side: if self.flag(["IN", "inner"]) { Side::Inner } else { Side::Outer },
            hides_art: self.flag(["KK", "knockout"]),
        }
    }

    fn glow(&self) -> (Filter, [f64; 4]) {
        let shade = self.shade();
        let margins = if shade.side == Side::Inner { [0.0; 4] } else { self.margins([0.0; 2]) };
        (Filter::Shade(shade), margins)
    }

    fn shadow(&self) -> (Filter, [f64; 4]) {
        let (shift, colour) =
            (self.shift(), self.colour(["C", "color"], self.alpha_and_angle().0, 0));
        let mut shade = Shade { shift, colour, strength: self.strength(false), ..self.shade() };
        if self.flag(["HO", "hideObject"]) && !shade.hides_art {
            // Unlike a knockout, this leaves no hole where the art was.
            shade.side = if shade.side == Side::Outer { Side::Both } else { shade.side };
            shade.hides_art = true;
        }
        (Filter::Shade(shade), self.margins(shift))
    }

    fn bevel(&self) -> (Filter, [f64; 4]) {
        let kind = member(self.object, ["T", "type"]).or_else(|| self.object.get("TP"));
        let side = match kind.and_then(Value::string).as_deref() {
            Some("outer") => Side::Outer,
            Some("full") => Side::Both,
            _ => Side::Inner,
        };
        let lit = self.colour(["HC", "highlightColor"], self.number(["HA", "highlightAlpha"]), 255);
        let shade = Shade {
            shift: self.shift(),
            strength: self.strength(false),
            colour: self.colour(["SC", "shadowColor"], self.number(["SA", "shadowAlpha"]), 0),
            highlight: Some(lit),
            side,
            ..self.shade()
        };
        let margins = self.margins(if side == Side::Inner { [0.0; 2] } else { shade.shift });
        (Filter::Shade(shade), margins)
    }

    /// Hue, then saturation, contrast and brightness.
    fn adjust_colour(&self) -> Filter {
        let [hue, saturation, contrast, brightness] =
            [["H", "hue"], ["SAT", "saturation"], ["CT", "contrast"], ["BRT", "brightness"]]
                .map(|keys| self.number(keys).unwrap_or(0.0));
        let (saturation, contrast) = (1.0 + saturation / 100.0, 1.0 + contrast / 100.0);
        let (sin, cos) = builtins::sin_cos(hue);
        let [red, green, blue] = GREY;
        let turn = [[-red, -green, 1.0 - blue], [0.143, 0.140, -0.283], [red - 1.0, green, blue]];
        let turned = |row: usize, column: usize| {
            GREY[column] + cos * (f64::from(row == column) - GREY[column]) + sin * turn[row][column]
        };
        let share = |row: usize, column: usize| {
            let grey: f64 = (0..3).map(|each| GREY[each] * turned(each, column)).sum();
            contrast * (grey + saturation * (turned(row, column) - grey))
        };
        let offset = 128.0 * (1.0 - contrast) + brightness;
        Filter::Colours([0, 1, 2].map(|row| [share(row, 0), share(row, 1), share(row, 2), offset]))
    }
}
