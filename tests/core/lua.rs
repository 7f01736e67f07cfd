//! Psych's Lua stages.

mod calls;
mod edits;
mod engine;
mod hostile;
mod problems;
mod sites;

use crate::host::{self, Opened};
use spritescope::stage::{Stage, StageItem};
use spritescope::{Access, Options};

const SHEET: &str = r#"<TextureAtlas imagePath="sheet.png">
<SubTexture name="small0000" x="0" y="0" width="10" height="20"/>
<SubTexture name="big0000" x="10" y="0" width="30" height="40"/>
</TextureAtlas>"#;

/// Runs a script in a mod that has `card`, of 80×60, and `sheet`.
fn run(script: &str) -> Opened {
    run_with(script, &Options::default())
}

fn run_with(script: &str, options: &Options) -> Opened {
    let (card, sheet) = (host::png(80, 60), host::png(64, 64));
    let files = [
        ("m/stages/s.lua", script.as_bytes()),
        ("m/pack.json", b"{}"),
        ("m/images/card.png", &card),
        ("m/images/sheet.png", &sheet),
        ("m/images/sheet.xml", SHEET.as_bytes()),
    ];
    host::in_memory(Access::Given, &files, options)
}

fn stage(opened: &Opened) -> &Stage {
    &opened.sprite.stage.as_ref().expect("it is a stage").stage
}

fn item<'a>(opened: &'a Opened, tag: &str) -> &'a StageItem {
    let found = stage(opened).items.iter().find(|it| it.name == tag);
    found.unwrap_or_else(|| panic!("no {tag}: {:#?}", opened.sprite.diagnostics))
}

/// The names of what is drawn, back to front.
fn order(opened: &Opened) -> Vec<&str> {
    let shown = stage(opened).items.iter().filter(|it| it.placement.visible);
    shown.map(|it| it.name.as_str()).collect()
}
