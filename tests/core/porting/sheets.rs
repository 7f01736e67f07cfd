//! Sheets that are shrunk, split, joined or drawn again.

use super::*;

fn sheets(port: &Mod) -> Vec<[usize; 2]> {
    let own = port
        .files
        .iter()
        .filter(|(path, _)| path.contains("characters/") && path.ends_with(".png"));
    own.map(|(_, file)| pixels(file)).map(|(width, all)| [width, all.len() / width]).collect()
}

#[test]
fn a_shrunk_sheet_keeps_the_size_in_the_game() {
    for (from, engine, role) in [
        (Psych, Psych, Role::Player),
        (Codename, VSlice, Role::Opponent),
        (VSlice, Codename, Role::Opponent),
    ] {
        let source = hero(from, 1.5, false, role == Role::Player);
        let port = source.write(&Options { scale: Some(0.5), ..to(engine) }).0;
        port.seen(engine, role)
            .with_loops()
            .assert_is(&source.seen(from, role).with_loops(), "shrunk");
        let sprite = port.open(&port.main, &Default::default()).sprite;
        let idle = sprite.animations[0].frame(0, Facing::SOUTH).unwrap().quads()[0].rect;
        assert_eq!([idle.w, idle.h], [10.0, 20.0]);
    }
}

#[test]
fn a_sheet_is_split_as_each_engine_allows_and_several_are_carried_over() {
    let source = hero(Psych, 1.0, true, false);
    let wanted = source.seen(Psych, Role::Opponent);
    for engine in ENGINES {
        let split = source.write(&Options { max_size: Some(56.0), ..to(engine) }).0;
        let sizes = sheets(&split);
        assert!(
            sizes.len() > 2 && sizes.as_flattened().iter().all(|&side| side <= 56),
            "{sizes:?}"
        );
        split.seen(engine, Role::Opponent).with_loops().assert_is(&wanted, "split");
        assert_eq!(split.paths().contains(&"images/characters/hero/2.xml"), engine == Codename);
        for next in ENGINES {
            let (again, outcome) = split.write(&to(next));
            assert_eq!((sheets(&again).len(), outcome.notes), (sizes.len(), vec![]));
            again.seen(next, Role::Opponent).with_loops().assert_is(&wanted, "carried over");
        }
    }
    assert!(source.refusal(&Options { max_size: Some(20.0), ..to(Psych) }).contains("20"));
}

#[test]
fn an_animations_own_flip_is_drawn_into_the_art_where_the_engine_has_none() {
    let source = hero(VSlice, 2.0, false, false)
        .changed(r#""prefix": "down""#, r#""prefix": "down", "flipX": true, "flipY": true"#);
    let wanted = source.seen(VSlice, Role::Opponent).with_loops();
    for engine in ENGINES {
        let (port, outcome) = source.write(&to(engine));
        port.seen(engine, Role::Opponent).with_loops().assert_is(&wanted, "flipped");
        assert_eq!(outcome.lost.len(), usize::from(engine != VSlice), "{:?}", outcome.lost);
    }
}

#[test]
fn a_source_with_warnings_gives_a_result_without() {
    // The first prefix takes two animations, the second only one frame of two, and the name is
    // not the game's.
    let source = hero(Psych, 1.0, false, false)
        .changed(r#""name": "down""#, r#""name": "d""#)
        .changed(r#""name": "idle""#, r#""name": "idle0000""#);
    let port = source.clone().changed("singUP", "singup").write(&to(Codename)).0;
    port.seen(Codename, Role::Opponent).assert_is(&source.seen(Psych, Role::Opponent), "tidied");
}

#[test]
fn pixel_art_stays_sharp_with_its_small_icon() {
    let icon =
        picture([64, 32], &[drawing(0, [0, 0, 32, 32]), drawing(1, [32, 0, 32, 32])].concat());
    let source = hero(VSlice, 6.0, false, false)
        .changed("\"scale\"", r#""isPixel": true, "scale""#)
        .with("m/images/icons/icon-mug.png", icon.clone());
    let same = source.write(&to(VSlice)).0;
    assert!(pixels(&same.files["m/images/icons/icon-hero.png"]) == pixels(&icon));
    let psych = source.write(&to(Psych)).0;
    assert_eq!(psych.json()["no_antialiasing"], true);
    let (width, large) = pixels(&psych.files["m/images/icons/icon-hero.png"]);
    assert_eq!((width, large.len()), (300, 300 * 150));
    assert!(large.iter().all(|it| [colour(0), colour(1), NOSE].contains(it)));
    // V-Slice has no colour for the bar, so it is the icon's.
    assert_eq!(host::numbers(&psych.json()["healthbar_colors"]), [200.0, 0.0, 40.0]);
    let back = psych.write(&to(VSlice)).0.json();
    assert_eq!((&back["isPixel"], &back["healthIcon"]["isPixel"]), (&true.into(), &false.into()));
}

#[test]
fn a_packer_sheet_becomes_a_sparrow_one() {
    let text = r#"{"image": "characters/art", "scale": 6, "position": [0, 0], "no_antialiasing": true, "animations": [{"anim": "idle", "name": "rest_", "fps": 24}]}"#;
    let source = Mod::of("m/characters/hero.json", text)
        .with("m/images/characters/art.txt", "rest_0 = 0 0 20 20\nrest_1 = 20 0 20 20")
        .with(
            "m/images/characters/art.png",
            picture([40, 20], &[drawing(0, [2, 3, 9, 9]), drawing(1, [21, 1, 9, 9])].concat()),
        );
    let port = source.write(&to(VSlice)).0;
    port.seen(VSlice, Role::Opponent).assert_is(&source.seen(Psych, Role::Opponent), "Packer");
}
