//! The text of a Sparrow v2 atlas that HaxeFlixel loads.

use crate::render::raster::Area;
use quick_xml::escape::escape;

/// An atlas of these `SubTexture` elements.
pub fn document(image: &str, elements: impl Iterator<Item = String>) -> String {
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"utf-8\"?>\n");
    xml += &format!("<TextureAtlas imagePath=\"{}\">\n", attribute(image));
    elements.for_each(|element| xml.extend(["\t", &element, "\n"]));
    xml + "</TextureAtlas>\n"
}

/// A frame whose box is `frame`. Its `art` lies in that or sticks out, and is at `place` on the sheet.
pub fn element(name: &str, place: Area, art: Area, frame: Area) -> String {
    let Area { x, y, w, h } = place;
    let corner = if art.is_empty() { frame } else { art };
    format!(
        "<SubTexture name=\"{}\" x=\"{x}\" y=\"{y}\" width=\"{w}\" height=\"{h}\" frameX=\"{}\" frameY=\"{}\" frameWidth=\"{}\" frameHeight=\"{}\"/>",
        attribute(name),
        frame.x - corner.x,
        frame.y - corner.y,
        frame.w,
        frame.h,
    )
}

/// Whether XML 1.0 allows the character, even as a reference.
pub fn is_xml(c: char) -> bool {
    matches!(c, '\t' | '\n' | '\r' | ' '..='\u{FFFD}' | '\u{10000}'..)
}

/// Text as an attribute's value. A parser would turn a bare tab or line break into a space.
pub fn attribute(text: &str) -> String {
    let spelt = |c: char| match c {
        _ if !is_xml(c) => "_".to_owned(),
        ..' ' => format!("&#{};", u32::from(c)),
        _ => c.to_string(),
    };
    escape(text).chars().map(spelt).collect()
}
