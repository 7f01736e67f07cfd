//! A plain stage, for a character whose mod has none.

use super::loader::Loader;
use super::{build, defaults, format_id};
use crate::files::{Access, Files};
use crate::formats::Options;
use crate::formats::reader::Reader;
use crate::model::Sprite;
use crate::model::stage::{
    ItemKind, Placement, Prop, PropArt, Role, Sites, StageEngine, StageItem,
};

/// Each box's name, top, height and colour. The game's own singers stand 865 down.
const BOXES: [(&str, f64, f64, [u8; 4]); 3] = [
    ("wall", -3000.0, 3700.0, [0x3A, 0x3F, 0x58, 0xFF]),
    ("floor", 700.0, 3300.0, [0x6B, 0x70, 0x89, 0xFF]),
    ("edge", 694.0, 12.0, [0x2A, 0x2E, 0x42, 0xFF]),
];

/// A wall and a floor, with the slots where the engine's first stage has them. It has no file.
pub fn stand_in(engine: StageEngine) -> Sprite {
    let mut stage = defaults::blank(engine);
    stage.zoom = 0.9;
    for item in stage.items.iter_mut().filter(|_| engine == StageEngine::VSlice) {
        let ItemKind::Slot(slot) = &mut item.kind else { continue };
        let Some(role) = slot.role else { continue };
        let corner = defaults::slot(StageEngine::Psych, role).placement.position;
        item.placement.position = [0, 1].map(|axis| corner[axis] + role.feet()[axis]);
        if role == Role::Opponent {
            slot.camera = defaults::camera_lead(false);
        }
    }
    let boxes = BOXES.map(|(name, top, height, colour)| StageItem {
        name: name.into(),
        kind: ItemKind::Prop(Prop {
            art: PropArt::Solid([8000.0, height], colour),
            ..Prop::default()
        }),
        placement: Placement { position: [-3400.0, top], ..Placement::default() },
        sites: Sites::default(),
    });
    stage.items.splice(0..0, boxes);
    let (mut files, options) = (Files::new(Access::Given), Options::default());
    let mut reader = Reader::new(&mut files, "", &options);
    let sprite = build::stage(&mut Loader::new(&mut reader, engine), stage);
    reader.finish(format_id(engine), sprite)
}
