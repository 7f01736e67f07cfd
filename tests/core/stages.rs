//! Funkin' stages: reading, placing, editing and exporting them.

mod corpus;

use spritescope::stage::Role;
use spritescope::{Aim, Cast, Figure, Instance, Pace, Scene, Sprite, StageView};
use std::rc::Rc;

/// A stage with its camera on `aim`.
fn scene_of(stage: Rc<Sprite>, cast: Cast, camera: Aim) -> Scene {
    let mut scene = Scene::new(Instance::new(Figure::of(stage), Pace::default()));
    scene.set_stage(cast, StageView { camera, ..StageView::default() });
    scene.ease(f64::INFINITY);
    scene
}

/// Something that a stage draws, with bounds on the screen as left, top, width and height.
struct Drawn {
    name: String,
    role: Option<Role>,
    /// The box of its frame.
    frame: [f64; 4],
    /// Its art, which may be trimmed.
    art: [f64; 4],
}

/// What a stage draws now, back to front.
fn drawn(scene: &Scene) -> Vec<Drawn> {
    let items = &scene.staging().unwrap().stage().items;
    let describe = |(instance, item, role): (&Instance, Option<usize>, _)| {
        let (_, frame) = instance.figure.frames(instance.pose()).next().unwrap();
        let to_screen = frame.placement().then(instance.transform);
        let mut whole = frame.content.bounds().unwrap();
        let art = to_screen.bounds(whole).to_array();
        (whole.x, whole.y, [whole.w, whole.h]) = (0.0, 0.0, frame.size);
        let name = item.map_or("bar".into(), |item| items[item].name.clone());
        Drawn { name, role, frame: to_screen.bounds(whole).to_array(), art }
    };
    scene.members().map(describe).collect()
}

#[track_caller]
fn assert_near(found: &[f64], wanted: &[f64], within: f64, what: &str) {
    let is_near = found.iter().zip(wanted).all(|(a, b)| (a - b).abs() <= within);
    assert!(is_near && found.len() == wanted.len(), "{what}: {found:?} is not {wanted:?}");
}
