//! Where props and characters land, worked out from each engine's formulas.

use super::*;
use spritescope::Blend;

fn frames(path: &str, text: &str, aim: Aim) -> Vec<[f64; 4]> {
    let opened = open(path, text);
    assert_eq!(opened.problems(), []);
    drawn(&scene_of(opened.sprite.into(), Cast::default(), aim)).iter().map(|it| it.frame).collect()
}

#[track_caller]
fn assert_frames(found: Vec<[f64; 4]>, wanted: &[[f64; 4]]) {
    assert_near(found.as_flattened(), wanted.as_flattened(), 1e-6, "the frames");
}

#[test]
fn psych_scales_from_the_corner_and_a_scale_discards_the_first_offsets() {
    let sheet = r#""type": "animatedSprite", "name": "a", "image": "sheet", "x": 10, "y": 20,
        "animations": [{"anim": "b", "name": "big", "fps": 24, "offsets": [3, 4]}]"#;
    let text = psych(&[
        r#""type": "sprite", "name": "a", "image": "card", "x": 10, "y": 20, "scale": [2, 3]"#,
        r#""type": "square", "name": "a", "x": 1, "y": 2, "scale": [30, 40]"#,
        sheet,
        &format!("{sheet}, \"scale\": [2, 2]"),
        r#""type": "sprite", "name": "low", "image": "card", "x": 0, "y": 0, "filters": 1"#,
        r#""type": "sprite", "name": "story", "image": "card", "x": 0, "y": 0, "filters": 7"#,
    ]);
    let wanted = [[10, 20, 400, 300], [1, 2, 30, 40], [7, 16, 100, 200], [10, 20, 200, 400]];
    assert_frames(frames(PSYCH, &text, MIDDLE), &wanted.map(|it| it.map(f64::from)));
}

#[test]
fn vslice_sorts_by_z_index_and_measures_a_sheet_by_its_first_frame() {
    let text = vslice(&[
        r##""assetPath": "#102030", "position": [1, 2], "scale": [30.9, 40.9], "zIndex": 300"##,
        r#""assetPath": "sheet", "position": [10, 20], "scale": 2, "startingAnimation": "b",
            "animations": [{"name": "b", "prefix": "big", "offsets": [3, 4]}]"#,
        r#""assetPath": "sheet", "position": [0, 0], "animations": [{"name": "b", "prefix": "big"}]"#,
    ]);
    let wanted = [[4, 12, 200, 400], [0, 0, 40, 20], [1, 2, 30, 40]];
    assert_frames(frames(VSLICE, &text, MIDDLE), &wanted.map(|it| it.map(f64::from)));
}

#[test]
fn codename_scales_about_the_centre_unless_told_to_update_the_hitbox() {
    let text = r#"<stage zoom="1">
        <sprite name="a" sprite="card" scale="2" scaley="3"/>
        <high-memory><spr name="a" sprite="card" scale="2" updateHitbox="true"/></high-memory>
        <low-memory><sprite name="a" sprite="card"/></low-memory>
        <sprite name="a" sprite="card" graphicSizey="50"/>
        <sprite name="a" sprite="card" angle="90"/>
        <sprite name="a" sprite="card" skewx="45"/>
        <solid name="a" x="5" width="30" height="40"/>
        <sprite name="a" sprite="sheet" scale="2"><anim name="b" anim="big" x="3" y="4"/></sprite>
    </stage>"#;
    let wanted = [
        [-100, -100, 400, 300],
        [0, 0, 400, 200],
        [50, 25, 100, 50],
        [50, -50, 100, 200],
        [-50, 0, 300, 100],
        [5, 0, 30, 40],
        [-26, -18, 200, 400],
    ];
    assert_frames(frames(CODENAME, text, MIDDLE), &wanted.map(|it| it.map(f64::from)));
}

#[test]
fn scroll_and_zoom_factors_take_a_share_of_the_camera() {
    let text = r#"<stage zoom="2"><sprite name="a" sprite="card"/>
        <sprite name="a" sprite="card" scrollx="0.5" scrolly="0"/>
        <sprite name="a" sprite="card" zoomfactor="0.5"/></stage>"#;
    // The camera has scrolled by (100, 40), and the last is zoomed by 1.5 about that point.
    let aim = Aim::Point([740.0, 400.0]);
    let mut wanted = [[-840, -440, 400, 200], [-740, -360, 400, 200], [-420, -220, 300, 150]];
    assert_frames(frames(CODENAME, text, aim), &wanted.map(|it| it.map(f64::from)));

    let first_api = [(CODENAME, text), ("m/data/config/modpack.ini", "[Common]\nAPI_VERSION=1\n")];
    let stage = open_with(&first_api, &Options::default()).sprite;
    wanted[2] = [-470, -240, 300, 150];
    let found =
        drawn(&scene_of(stage.into(), Cast::default(), aim)).iter().map(|it| it.frame).collect();
    assert_frames(found, &wanted.map(|it| it.map(f64::from)));
}

#[test]
fn colour_alpha_and_blend_become_the_paint() {
    let text = r##"<stage><sprite name="a" sprite="card" color="#FF0033" alpha="0.5" antialiasing="false">
        <property name="blend" type="float" value="0"/></sprite></stage>"##;
    let scene = scene_of(open(CODENAME, text).sprite.into(), Cast::default(), MIDDLE);
    let (prop, ..) = scene.members().next().unwrap();
    assert_eq!((prop.paint.multiply, prop.paint.blend), ([1.0, 0.0, 0.2, 0.5], Blend::Add));
    assert_eq!(prop.smooth, Some(false));
}

/// A character's frame with the camera in the middle, and then the camera's target for it.
fn stand(path: &str, text: &str, role: Role, character: (&str, &str)) -> Vec<f64> {
    let stage = Rc::new(open(path, text).sprite);
    let scene = scene_of(stage.clone(), cast_of(&stage, role, character), MIDDLE);
    [&drawn(&scene)[0].frame[..], &scene.staging().unwrap().target_of(role)].concat()
}

#[test]
fn each_engine_places_a_character_and_aims_at_it_in_its_own_way() {
    let [own_psych, own_vslice, own_codename] = CHARACTERS;
    let scaled = vslice(&[]).replace("200,", "200, \"scale\": 1.5,");
    let codename = r#"<stage zoom="1"><dad scale="1.5" camxoffset="7"/></stage>"#;
    for (path, text, role, character, wanted) in [
        (PSYCH, &*psych(&[]), Role::Opponent, own_psych, [90, 110, 200, 400, 303, 44]),
        (PSYCH, &psych(&[]), Role::Player, own_psych, [760, 110, 200, 400, 717, 44]),
        (PSYCH, &psych(&[]), Role::Girlfriend, own_psych, [390, 140, 200, 400, 453, 174]),
        (VSLICE, &scaled, Role::Opponent, own_vslice, [190, 280, 300, 600, 313, 524]),
        (CODENAME, codename, Role::Opponent, own_codename, [70, 100, 300, 600, 290, 34]),
        // Made for the left, it is mirrored on the right, position and all.
        (CODENAME, codename, Role::Player, own_codename, [620, 110, 200, 400, 703, 34]),
        // Its feet go where those of the game's own opponent are: (314, 867).
        (PSYCH, &psych(&[]), Role::Opponent, own_vslice, [244, 527, 200, 400, 477, 591]),
    ] {
        let what = format!("{} as the {role:?} on {path}", character.0);
        assert_near(&stand(path, text, role, character), &wanted.map(f64::from), 1e-6, &what);
    }
}

#[test]
fn a_psych_opponent_called_gf_takes_the_girlfriends_place_and_hides_her() {
    let stage = Rc::new(open(PSYCH, &psych(&[])).sprite);
    let mut cast = cast_of(&stage, Role::Opponent, ("m/characters/gf-car.json", CHARACTERS[0].1));
    cast[2] = cast_of(&stage, Role::Girlfriend, CHARACTERS[0])[2].take();
    let found = drawn(&scene_of(stage, cast, MIDDLE));
    assert_eq!(
        Vec::from_iter(found.iter().map(|it| (it.role, it.frame))),
        [(Some(Role::Opponent), [380.0, 120.0, 200.0, 400.0])]
    );
}

#[test]
fn codename_gives_a_character_the_place_of_its_name() {
    let text = r#"<stage zoom="1"><char name="c" x="500"/></stage>"#;
    // It is no player there, so it is not mirrored and the camera leads to the right.
    assert_eq!(
        stand(CODENAME, text, Role::Player, CHARACTERS[2]),
        [490.0, 10.0, 200.0, 400.0, 683.0, -66.0]
    );
}
