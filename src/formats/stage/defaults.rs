//! What each engine's stage is before its file says otherwise.

use crate::model::stage::{
    ItemKind, Placement, Role, Sites, Stage, StageEngine, StageItem, StageSlot,
};

/// Every engine's camera goes this share of its way in a sixtieth of a second.
pub const EASING: f64 = 0.04;

/// The slots from back to front, where a file does not order them.
pub const ORDER: [Role; 3] = [Role::Girlfriend, Role::Opponent, Role::Player];

/// A stage with no items.
pub fn empty(engine: StageEngine) -> Stage {
    let zoom = match engine {
        StageEngine::Psych => 0.9,
        StageEngine::VSlice => 1.0,
        StageEngine::Codename => 1.05,
    };
    Stage {
        engine,
        folder: String::new(),
        zoom,
        zoom_site: None,
        zooms_about_scroll: false,
        opening: None,
        easing: EASING,
        hud_alpha: 1.0,
        items: Vec::new(),
        script: None,
    }
}

/// What the game shows for a stage that has no file.
pub fn blank(engine: StageEngine) -> Stage {
    Stage { items: ORDER.map(|role| slot(engine, role)).into(), ..empty(engine) }
}

pub fn slot(engine: StageEngine, role: Role) -> StageItem {
    let names = match engine {
        StageEngine::Psych => ["dadGroup", "boyfriendGroup", "gfGroup"],
        StageEngine::VSlice => ["dad", "bf", "gf"],
        StageEngine::Codename => ["dad", "boyfriend", "girlfriend"],
    };
    let (at, is_player) = (role as usize, role == Role::Player);
    let (mut placement, mut camera) = (Placement::default(), [0.0; 2]);
    if engine == StageEngine::VSlice {
        camera = [[100.0, -100.0], [-100.0, -100.0], [0.0; 2]][at];
    } else {
        placement.position = [[100.0, 100.0], [770.0, 100.0], [400.0, 130.0]][at];
        placement.scroll = [if role == Role::Girlfriend { 0.95 } else { 1.0 }; 2];
    }
    let camera_lead = match (engine, role) {
        (StageEngine::VSlice, _) | (StageEngine::Psych, Role::Girlfriend) => [0.0; 2],
        _ => camera_lead(is_player),
    };
    let kind = ItemKind::Slot(StageSlot { role: Some(role), is_player, camera, camera_lead });
    StageItem { name: names[at].into(), kind, placement, sites: Sites::default() }
}

/// How far from a singer's middle Psych and Codename aim the camera.
pub fn camera_lead(is_player: bool) -> [f64; 2] {
    [if is_player { -100.0 } else { 150.0 }, -100.0]
}
