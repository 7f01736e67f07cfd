//! Friday Night Funkin' characters, of every engine.

mod animate;
mod checks;
mod corpus;
mod kade;
mod performing;
mod placement;
mod sheets;

use crate::host::{self, Opened};
use spritescope::{Access, Facing, Options, Slot};

/// The first frame's box is 20×10, the idle's 40×60, and the poses' 30×50. In each pose, 4×6 of
/// art lies at (1, 2).
const ATLAS: &str = r#"<TextureAtlas>
<SubTexture name="first0000" x="0" y="0" width="20" height="10"/>
<SubTexture name="idle0000" x="0" y="0" width="40" height="60"/>
<SubTexture name="idle0001" x="0" y="0" width="40" height="60"/>
<SubTexture name="left0000" x="0" y="0" width="4" height="6" frameX="-1" frameY="-2" frameWidth="30" frameHeight="50"/>
<SubTexture name="right0000" x="4" y="0" width="4" height="6" frameX="-1" frameY="-2" frameWidth="30" frameHeight="50"/>
<SubTexture name="up0000" x="0" y="0" width="4" height="6"/>
<SubTexture name="up0001" x="0" y="0" width="4" height="6"/>
<SubTexture name="up miss0000" x="0" y="0" width="4" height="6"/>
</TextureAtlas>"#;

/// A Psych character for `a.xml`, with one animation to a line from the second.
fn psych(fields: &str, animations: &[&str]) -> String {
    let lines: Vec<_> = animations.iter().map(|it| format!(r#"{{"fps": 24, {it}}}"#)).collect();
    let start = r#""image": "a", "scale": 1, "position": [0, 0]"#;
    format!("{{{start}, {fields} \"animations\": [\n{}\n]}}", lines.join(",\n"))
}

const IDLE: &str = r#""anim": "idle", "name": "idle""#;

/// Reads a character beside [`ATLAS`].
fn open_with(path: &str, text: &str, options: &Options) -> Opened {
    let files =
        [(path, text.as_bytes()), ("a.xml", ATLAS.as_bytes()), ("a.png", &host::png(64, 64))];
    host::in_memory(Access::Given, &files, options)
}

fn open(path: &str, text: &str) -> Opened {
    open_with(path, text, &Options::default())
}

fn as_player(path: &str, text: &str) -> Opened {
    open_with(path, text, &Options { slot: Slot::Player, ..Options::default() })
}

fn after_fixes(path: &str, text: &str) -> String {
    let files =
        [(path, text.as_bytes()), ("a.xml", ATLAS.as_bytes()), ("a.png", &host::png(64, 64))];
    String::from_utf8(host::fixed(&files)).unwrap()
}

fn frame_names(opened: &Opened, name: &str) -> Vec<String> {
    let animation = &opened.sprite.animations[opened.sprite.find(name).unwrap()];
    animation.frames(Facing::SOUTH).map(|frame| frame.name.to_string()).collect()
}

/// Takes a point of an animation's first rectangle to the screen, measured from the position.
fn on_screen(opened: &Opened, name: &str) -> [f64; 6] {
    let animation = &opened.sprite.animations[opened.sprite.find(name).unwrap()];
    let frame = animation.frame(0, Facing::SOUTH).unwrap();
    frame.quads()[0].matrix.then(frame.placement()).0
}
