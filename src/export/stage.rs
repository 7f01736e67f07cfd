//! What an export of a stage does differently: it aims the game's camera, and leaves out the
//! props and characters that cannot be drawn.

use super::{Error, Options, words};
use crate::files::path;
use crate::model::stage::{PropArt, Role};
use crate::model::{Facing, Sprite, codes};
use crate::scene::{Scene, StageView};

/// What a script does that the picture lacks. After a Lua error, the game's picture lacks it too.
const SCRIPT_NOTES: [&str; 5] = [
    codes::STAGE_SCRIPT,
    codes::LUA_ERROR,
    codes::LUA_STOPPED,
    codes::LUA_SKIPPED,
    codes::LUA_HIDDEN_CAMERA,
];

/// Aims the camera, if the scene is a stage.
pub fn aim(scene: &mut Scene, options: &Options) -> Result<(), Error> {
    let Some(staging) = scene.staging() else { return Ok(()) };
    if options.converts() {
        return Err(Error::Refused("a stage cannot be converted; export it as a picture".into()));
    }
    let camera = options.camera.unwrap_or(staging.view().camera);
    let view = StageView { camera, ..staging.view().clone() };
    scene.set_stage(staging.cast(), view);
    scene.ease(f64::INFINITY);
    scene.keep_members(|instance, _, _| {
        instance.smooth = options.smooth.or(instance.smooth);
        is_drawable(&instance.figure.body.sprite)
    });
    Ok(())
}

fn is_drawable(sprite: &Sprite) -> bool {
    let mut frames = sprite.animations.iter().flat_map(|it| it.frames(Facing::SOUTH)).peekable();
    frames.peek().is_some()
        && frames.all(|it| it.quads().iter().all(|quad| quad.image.is_drawable()))
}

/// What a stage that has been aimed lacks.
pub fn failures(scene: &Scene) -> Vec<String> {
    let Some(staging) = scene.staging() else { return Vec::new() };
    let items = staging.stage().items.iter().enumerate();
    let is_drawn = |index| scene.members().any(|(_, item, _)| item == Some(index));
    let lacking = items.filter(|(index, item)| {
        item.placement.visible
            && item.prop().is_some_and(|it| it.art != PropArt::Blank)
            && !is_drawn(*index)
    });
    let names = Vec::from_iter(lacking.map(|(_, item)| &*item.name));
    let noun = if names.len() == 1 { "prop" } else { "props" };
    let props = (!names.is_empty()).then(|| {
        format!(
            "the {noun} {}, for lack of an image that can be drawn; check says more",
            words::some(&names)
        )
    });
    let cast = Role::ALL.into_iter().zip(staging.cast()).filter_map(|(_, sprite)| {
        let name = path::name(&sprite.as_ref().filter(|it| !is_drawable(it))?.path).to_owned();
        Some(format!(
            "the character {name}, for lack of a sheet that can be drawn; check says more"
        ))
    });
    props.into_iter().chain(cast).collect()
}

/// Why a stage's picture may differ from the game's, or from what was asked for.
pub fn notes(scene: &Scene) -> Vec<String> {
    let Some(staging) = scene.staging() else { return Vec::new() };
    let scripts = scene.sprite().diagnostics.iter().filter(|it| SCRIPT_NOTES.contains(&it.code));
    let mut notes = Vec::from_iter(scripts.map(|it| format!("On this stage, {}.", it.message)));
    for (role, sprite) in Role::ALL.into_iter().zip(staging.cast()) {
        let is_drawn = scene.members().any(|(_, _, own)| own == Some(role));
        if let Some(sprite) = sprite.filter(|it| !is_drawn && is_drawable(it)) {
            notes.push(format!(
                "The game does not show {} on this stage.",
                path::name(&sprite.path)
            ));
        }
    }
    notes
}
