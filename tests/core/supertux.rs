//! SuperTux sprites.

mod actions;
mod brackets;
mod corpus;
#[cfg(feature = "editor")]
mod diagnostics;
mod files;
mod stall;
mod syntax;

use crate::host::{self, Opened};
use serde_json::Value;

/// Calls `open` with a sprite and three images: `a.png` and `b.png` of 40×20, `big.png` of 64×48.
fn with_images<T>(sprite: &[u8], open: impl Fn(&[(&str, &[u8])]) -> T) -> T {
    let (small, big) = (host::png(40, 20), host::png(64, 48));
    open(&[("m/s.sprite", sprite), ("m/a.png", &small), ("m/b.png", &small), ("m/big.png", &big)])
}

fn open(text: &str) -> Opened {
    with_images(text.as_bytes(), host::dropped)
}

fn fixed(text: &str) -> String {
    String::from_utf8(with_images(text.as_bytes(), host::fixed)).unwrap()
}

/// A whole file around some actions.
fn sprite(actions: &str) -> String {
    format!("(supertux-sprite {actions})\n")
}

fn codes(opened: &Opened) -> Vec<&'static str> {
    opened.sprite.diagnostics.iter().map(|each| each.code.trim_start_matches("supertux/")).collect()
}

fn names(opened: &Opened) -> Vec<&str> {
    opened.sprite.animations.iter().map(|animation| animation.name.as_str()).collect()
}

/// The quad of an animation's first frame.
fn quad(animation: &Value) -> &Value {
    &animation["frames"][0]["quads"][0]
}
