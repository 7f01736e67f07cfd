//! Which file a reference leads to when several drops are open.

mod drops;
mod loose;
mod mods;

use crate::host::{Desk, png};
use spritescope::Sprite;
use std::sync::LazyLock;

/// Two frames, which reach 64 across and 32 down.
pub const ATLAS: &[u8] = br#"<TextureAtlas>
    <SubTexture name="idle0000" x="0" y="0" width="32" height="32"/>
    <SubTexture name="idle0001" x="32" y="0" width="32" height="32"/></TextureAtlas>"#;
pub const PSYCH: &[u8] = br#"{"image": "characters/hero", "healthicon": "hero", "scale": 1,
    "position": [0, 0], "camera_position": [0, 0], "sing_duration": 4, "flip_x": false,
    "no_antialiasing": false, "healthbar_colors": [0, 0, 0], "animations": [
    {"anim": "idle", "name": "idle", "fps": 24, "loop": false, "indices": [], "offsets": [0, 0]}]}"#;
const VSLICE: &[u8] =
    br#"{"assetPath": "characters/hero", "animations": [{"name": "idle", "prefix": "idle"}]}"#;
const CODENAME: &[u8] = br#"<character><anim name="idle" anim="idle"/></character>"#;
pub static SHEET: LazyLock<Vec<u8>> = LazyLock::new(|| png(64, 32));

pub fn creature(image: &str) -> Vec<u8> {
    format!(r#"(supertux-sprite (action (name "default") (images "{image}")))"#).into()
}

fn codes(sprite: &Sprite) -> Vec<&'static str> {
    sprite.diagnostics.iter().map(|it| it.code).collect()
}

fn images(sprite: &Sprite) -> Vec<&str> {
    sprite.images.iter().map(|it| &**it.path()).collect()
}

fn missing(sprite: &Sprite) -> Vec<&str> {
    sprite.missing().map(|it| &**it).collect()
}

/// What is offered for the first missing file that has an offer.
fn offered(sprite: &Sprite) -> Vec<&str> {
    sprite.offers.first().map_or(Vec::new(), |it| it.found.iter().map(|it| &**it).collect())
}

fn help(sprite: &Sprite) -> &str {
    sprite.diagnostics[0].help.as_deref().unwrap()
}
