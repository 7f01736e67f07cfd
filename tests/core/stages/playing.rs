//! A stage as time passes: the beat, the camera, the singer, and what is drawn.

use super::*;
use spritescope::stage::StageEngine;
use spritescope::{Command, Grip, Surface, stand_in};

const SCREEN: Surface = Surface { size: [1280.0, 720.0], density: 1.0 };

fn playing(scene: &Scene) -> Vec<&str> {
    scene.members().map(|(it, ..)| &*it.playhead.animation().unwrap().name).collect()
}

fn view(scene: &mut Scene, view: StageView) {
    scene.set_stage(scene.staging().unwrap().cast(), view);
}

#[test]
fn props_dance_on_the_beat_and_seeking_agrees_with_playing() {
    let text =
        vslice(&[r#""assetPath": "sheet", "position": [0, 0], "danceEvery": 2, "animations":
        [{"name": "danceLeft", "prefix": "big"}, {"name": "danceRight", "prefix": "other"}]"#]);
    let mut scene = scene_of(open(VSLICE, &text).sprite.into(), Cast::default(), MIDDLE);
    // Two beats at 120 a minute are a second.
    for (step, wanted) in [(999.0, "danceLeft"), (2.0, "danceRight"), (1000.0, "danceLeft")] {
        scene.advance(step);
        assert_eq!(playing(&scene), [wanted]);
    }
    scene.lead_mut().playhead.seek(1500.0);
    scene.follow_lead();
    assert_eq!(playing(&scene), ["danceRight"]);
}

#[test]
fn the_camera_goes_four_percent_of_its_way_each_sixtieth_of_a_second() {
    let mut scene =
        scene_of(Rc::new(stand_in(StageEngine::Psych)), Cast::default(), Aim::Point([0.0; 2]));
    view(&mut scene, StageView { camera: Aim::Point([1000.0, 0.0]), ..StageView::default() });
    scene.advance(2.0 * 1000.0 / 60.0);
    assert_near(&scene.staging().unwrap().target(), &[78.4, 0.0], 1e-6, "the camera");
    assert_eq!(scene.rest(), Some(0.0));
    scene.advance(10_000.0);
    assert_eq!(scene.staging().unwrap().target(), [1000.0, 0.0]);
}

#[test]
fn the_followed_character_sings_and_sings_on_when_the_view_changes() {
    let stage = Rc::new(open(PSYCH, &psych(&[])).sprite);
    let mut cast = cast_of(&stage, Role::Opponent, CHARACTERS[0]);
    cast[1] = cast_of(&stage, Role::Player, CHARACTERS[0])[1].take();
    let mut scene = scene_of(stage, cast, Aim::Role(Role::Player));
    scene.singer().cue(|singer| singer.press(2, false));
    view(&mut scene, StageView::default());
    assert_eq!(playing(&scene), ["idle", "singUP"]);
}

#[test]
fn only_the_frames_that_a_singer_may_play_are_asked_for() {
    let text = CHARACTERS[0].1.replace("singUP", "hey");
    let stage = Rc::new(open(PSYCH, &psych(&[])).sprite);
    let scene =
        scene_of(stage.clone(), cast_of(&stage, Role::Player, (CHARACTERS[0].0, &text)), MIDDLE);
    let uses = scene.images(false);
    assert_eq!(Vec::from_iter(uses[0].rects.iter().map(|it| it.x)), [0.0, 100.0]);
}

#[test]
fn the_health_bar_has_the_characters_colour_and_its_losing_face() {
    let stage = Rc::new(open(PSYCH, &psych(&[])).sprite);
    let mut scene = scene_of(stage.clone(), cast_of(&stage, Role::Player, CHARACTERS[0]), MIDDLE);
    for (health, face) in [(0.2, 0.0), (0.19, 150.0)] {
        view(&mut scene, StageView { health: Some(health), ..StageView::default() });
        let list = scene.picture(SCREEN).0;
        let fills = list.iter().filter_map(|it| {
            if let Command::Fill { colour, .. } = it { Some(*colour) } else { None }
        });
        assert_eq!(Vec::from_iter(fills.skip(2)), [[1, 2, 3, 255], [255, 0, 0, 255]]);
        let Some(Command::Image { quad, .. }) = list.last() else { panic!("{list:?}") };
        assert_eq!((quad.rect.x, quad.rect.w, quad.matrix.0[0]), (face, 150.0, -1.0));
    }
}

#[test]
fn what_is_off_the_screen_or_hidden_is_not_drawn_or_hit() {
    let text = r#"<stage zoom="1"><sprite name="a" sprite="card"/><sprite name="b" sprite="card" x="1280"/>
        <sprite name="c" sprite="card" x="100"/><sprite name="d" sprite="card" x="50"/></stage>"#;
    let mut scene = scene_of(open(CODENAME, text).sprite.into(), Cast::default(), MIDDLE);
    view(&mut scene, StageView { camera: MIDDLE, hidden: vec![3], ..StageView::default() });
    let list = scene.picture(SCREEN).0;
    assert_eq!(list.iter().filter(|it| matches!(it, Command::Image { .. })).count(), 2);
    let hits = |point| Vec::from_iter(scene.hits(point, 1.0).into_iter().map(|(grip, _)| grip));
    assert_eq!(hits([150.0, 50.0]), [Grip::Item(2), Grip::Item(0)]);
    assert_eq!(hits([150.0, 150.0]), []);
}
