//! The attributes and `<property>` children that place a Codename prop or slot.

use super::{colour, values};
use crate::files::Source;
use crate::formats::atlas::number::{float, integer};
use crate::formats::character::Tag;
use crate::formats::reader::Reader;
use crate::model::stage::{Placement, Site, Sites};
use crate::syntax::xml::Element;

pub const PROP_ATTRIBUTES: &[&str] = &[
    "name",
    "sprite",
    "x",
    "y",
    "scale",
    "scalex",
    "scaley",
    "scroll",
    "scrollx",
    "scrolly",
    "alpha",
    "angle",
    "color",
    "flipX",
    "flipY",
    "antialiasing",
    "skewx",
    "skewy",
    "zoomfactor",
    "updateHitbox",
    "graphicSize",
    "graphicSizex",
    "graphicSizey",
    "type",
    "beatInterval",
    "interval",
    "beatOffset",
    "width",
    "height",
];
pub const SLOT_ATTRIBUTES: &[&str] = &[
    "name",
    "x",
    "y",
    "scale",
    "scalex",
    "scaley",
    "scroll",
    "scrollx",
    "scrolly",
    "alpha",
    "angle",
    "flip",
    "flipX",
    "skewx",
    "skewy",
    "zoomfactor",
    "camxoffset",
    "camyoffset",
    "spacingx",
    "spacingy",
];

/// One number, and where it is. `value` stays as it is if there is none.
pub fn number(tag: &mut Tag, name: &str, value: &mut f64) -> Option<Site> {
    *value = tag.number(name)?;
    values::literal(tag.reader(), tag.text(name)?.span)
}

/// Reads what props and slots both have.
pub fn place(tag: &mut Tag, placement: &mut Placement) -> Sites {
    let [x, y] = &mut placement.position;
    let position = [number(tag, "x", x), number(tag, "y", y)];
    let scale = both(tag, "scale", &mut placement.scale);
    let scroll = both(tag, "scroll", &mut placement.scroll);
    placement.skew = tag.pair(["skewx", "skewy"]);
    number(tag, "alpha", &mut placement.alpha);
    number(tag, "angle", &mut placement.angle);
    number(tag, "zoomfactor", &mut placement.zoom_factor);
    let whole = values::site(tag.reader(), tag.span());
    Sites { whole, position, scale, scroll, ..Sites::default() }
}

/// An attribute for both axes, and the two for one axis each, which win.
fn both(tag: &mut Tag, name: &str, values: &mut [f64; 2]) -> [Option<Site>; 2] {
    let shared = number(tag, name, &mut values[0]);
    if shared.is_some() {
        values[1] = values[0];
    }
    [0, 1].map(|axis| {
        number(tag, &[name, ["x", "y"][axis]].concat(), &mut values[axis]).or(shared.clone())
    })
}

/// Sets the scale from a size in pixels, if one is given. `frame` is the size of the art.
pub fn graphic_size(tag: &mut Tag, frame: [f64; 2], placement: &mut Placement, sites: &mut Sites) {
    for (name, axes) in
        [("graphicSize", [0, 1]), ("graphicSizex", [0, 0]), ("graphicSizey", [1, 1])]
    {
        let size = tag.number(name).map(f64::trunc).filter(|&size| size > 0.0);
        if let (Some(size), Some(written)) = (size, tag.text(name)) {
            placement.scale = axes.map(|axis| size / frame[axis].max(1.0));
            let site = values::site(tag.reader(), written.span);
            sites.scale = [site.clone(), site];
        }
    }
}

/// Applies the `<property>` children that bear on the picture.
pub fn properties(
    reader: &Reader,
    source: &Source,
    element: Element,
    placement: &mut Placement,
    sites: &mut Sites,
) {
    for property in element.children().filter(|it| it.name() == "property") {
        let [Some(name), Some(kind), Some(value)] =
            ["name", "type", "value"].map(|it| property.attribute(it))
        else {
            continue;
        };
        let (name, text) = (name.value(), value.value());
        let kind = kind.value().to_ascii_lowercase();
        let is_true = text.eq_ignore_ascii_case("true");
        match (&*name, &*kind) {
            ("visible", "b" | "bool" | "boolean") => placement.visible = is_true,
            ("antialiasing", "b" | "bool" | "boolean") => placement.smooth = is_true,
            ("flipX", "b" | "bool" | "boolean") => placement.flip[0] = is_true,
            ("flipY", "b" | "bool" | "boolean") => placement.flip[1] = is_true,
            ("color", _) => {
                let whole = || Some(colour::from_number(integer(&text)?.0 as u32));
                placement.colour =
                    colour::parse(&text).or_else(whole).map_or(placement.colour, colour::tint);
            }
            (_, "f" | "float" | "number" | "i" | "int" | "integer") => {
                let Some((number, _)) = float(&text) else { continue };
                let number = if kind.starts_with('i') { number.trunc() } else { number };
                let site = values::literal(reader, source.span_of(value.raw));
                set_number(&name, number, site, placement, sites);
            }
            _ => {}
        }
    }
}

fn set_number(
    name: &str,
    number: f64,
    site: Option<Site>,
    placement: &mut Placement,
    sites: &mut Sites,
) {
    let (field, axis) = match name.rsplit_once('.').unwrap_or(("", name)) {
        (field, "x") => (field, 0),
        (field, "y") => (field, 1),
        _ => (name, 0),
    };
    match field {
        "" => (placement.position[axis], sites.position[axis]) = (number, site),
        "scale" => (placement.scale[axis], sites.scale[axis]) = (number, site),
        "scrollFactor" => (placement.scroll[axis], sites.scroll[axis]) = (number, site),
        "origin" => placement.origin[axis] = number,
        "offset" => placement.offset[axis] = number,
        "skew" => placement.skew[axis] = number,
        "alpha" => placement.alpha = number,
        "angle" => placement.angle = number,
        "zoomFactor" => placement.zoom_factor = number,
        "blend" => placement.blend = colour::blend_numbered(number),
        _ => {}
    }
}
