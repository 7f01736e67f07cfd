//! Sparrow atlases, and the XML and atlas layers beneath them.

mod animations;
mod checks;
mod code;
mod corpus;
mod geometry;
mod hostile;
mod pairing;
mod syntax;

use crate::host::{self, Opened};
use spritescope::Facing;

/// The attributes of a 4×4 rectangle.
const RECT: &str = r#"x="0" y="0" width="4" height="4""#;

/// An atlas whose second line starts `body`.
fn atlas(body: &str) -> String {
    format!("<TextureAtlas>\n{body}\n</TextureAtlas>\n")
}

/// An atlas with a frame for each name, one to a line from the second.
fn named(names: &[&str]) -> String {
    let tags: Vec<_> =
        names.iter().map(|name| format!(r#"<SubTexture name="{name}" {RECT}/>"#)).collect();
    atlas(&tags.join("\n"))
}

/// Reads it beside a 64×64 sheet.
fn open(xml: impl AsRef<[u8]>) -> Opened {
    host::dropped(&[("a.xml", xml.as_ref()), ("a.png", &host::png(64, 64))])
}

fn after_fixes(xml: impl AsRef<[u8]>) -> String {
    String::from_utf8(host::fixed(&[("a.xml", xml.as_ref()), ("a.png", &host::png(64, 64))]))
        .unwrap()
}

/// The names of each animation's frames.
fn frame_names(opened: &Opened) -> Vec<Vec<String>> {
    let animations = opened.sprite.animations.iter();
    animations
        .map(|each| each.frames(Facing::SOUTH).map(|frame| frame.name.to_string()).collect())
        .collect()
}
