//! From each engine and slot to each other.

use super::*;

#[test]
fn every_port_stands_where_its_source_does() {
    let cases =
        [(1.0, false, Role::Opponent), (1.7, true, Role::Player), (6.0, true, Role::Girlfriend)];
    for (from, (scale, flip, role)) in
        ENGINES.into_iter().flat_map(|it| cases.map(|case| (it, case)))
    {
        let source = hero(from, scale, flip, role == Role::Player);
        let wanted = source.seen(from, role).with_loops();
        for engine in ENGINES {
            let (port, outcome) = source.write(&Options { slot: Some(role), ..to(engine) });
            let what = format!("{from:?} to {engine:?} as {role:?}");
            port.seen(engine, role).with_loops().assert_is(&wanted, &what);
            assert_eq!(
                outcome.notes.len(),
                usize::from(role == Role::Player) * (1 + usize::from(engine == VSlice)),
                "{what}: {:?}",
                outcome.notes
            );
            assert_eq!(
                port.files["m/images/characters/hero.png"],
                source.files["m/images/characters/art.png"]
            );
            assert_eq!(port.plan(&Options::default()).slot == Role::Player, role == Role::Player);
        }
    }
}

#[test]
fn the_numbers_are_those_of_the_engines_formulas() {
    // The first frame's box is 26×14, so O is (13, 7). The idle's is 24×44, and s is 2.
    let source = hero(Psych, 2.0, false, false);
    let codename = source.write(&to(Codename)).0;
    let text = codename.text(&codename.main);
    // The camera gains (s − 1)O, and each offset is divided by s.
    assert!(text.contains(r#"x="10" y="20" camx="43" camy="47" scale="2""#), "{text}");
    assert!(text.contains(r#"name="singLEFT" anim="left" fps="24" loop="false" x="5.5" y="-2.5""#));
    assert!(text.contains(r##"holdTime="5.5" icon="hero" color="#010203""##));

    let vslice = source.write(&to(VSlice)).0.json();
    // F + s(q − a′) − s(W/2, H) = g − a + O + s(q − O), with F = (214, 767).
    let idle =
        [(214.0 - 24.0 - (10.0 - 3.0 - 13.0)) / 2.0, (767.0 - 88.0 - (20.0 + 1.0 - 7.0)) / 2.0];
    assert_eq!(host::numbers(&vslice["animations"][0]["offsets"]), idle);
    assert_eq!(host::numbers(&vslice["offsets"]), [0.0, 0.0]);
    // g + sO + (150, −100) + c = F − (0, sH/2) + c′ + (100, −100).
    let camera = [10.0 + 26.0 + 150.0 + 30.0 - 314.0, 20.0 + 14.0 + 40.0 - (767.0 - 44.0)];
    assert_eq!(host::numbers(&vslice["cameraOffsets"]), camera);
    assert_eq!(
        (vslice["singTime"].as_f64(), vslice["danceEvery"].as_f64()),
        (Some(5.5), Some(2.0))
    );
    assert_eq!(vslice["animations"][5]["name"], "singLEFT-hold");
}

#[test]
fn a_trip_through_all_three_engines_ends_where_it_began() {
    for (start, way) in
        [(Psych, [VSlice, Codename]), (VSlice, [Psych, Codename]), (Codename, [VSlice, Psych])]
    {
        for role in [Role::Opponent, Role::Player] {
            let source = hero(start, 1.3, role == Role::Player, role == Role::Player);
            let trip = way.into_iter().chain([start]).cycle().take(6);
            let back = trip.fold(source.clone(), |it, engine| it.write(&to(engine)).0);
            back.seen(start, role).assert_is(&source.seen(start, role), &format!("{start:?}"));
            let icon = back.files.iter().find(|(path, _)| path.contains("icons/")).unwrap().1;
            assert!(pixels(icon) == pixels(&faces()));
        }
    }
}

#[test]
fn a_turned_character_is_its_mirror_image_with_left_and_right_swapped() {
    for (from, engine) in ENGINES.into_iter().flat_map(|from| ENGINES.map(|it| (from, it))) {
        let source = hero(from, 1.5, false, false);
        let before = source.seen(from, Role::Opponent).with_loops();
        let turned = source.write(&Options { for_slot: Some(Role::Player), ..to(engine) }).0;
        let after = turned.seen(engine, Role::Player).with_loops();
        // The slots' feet are at x = 314 and 980. V-Slice's are also 5 apart in height.
        let rise = if [from, engine].contains(&VSlice) { 5.0 } else { 0.0 };
        let mirrored = |[l, t, r, b]: Edges| [1294.0 - r, t - rise, 1294.0 - l, b - rise];
        for (old, new) in [
            ("idle", "idle"),
            ("singLEFT", "singRIGHT"),
            ("singRIGHT", "singLEFT"),
            ("singLEFT-loop", "singRIGHT-loop"),
        ] {
            for (colour, edges) in &before.poses[old].2[0] {
                assert_near(&after.poses[new].2[0][colour], &mirrored(*edges), 0.51, new);
            }
        }
        // Nothing but the file tells that it is a player, as it has no miss poses.
        let back = turned.write(&Options { for_slot: Some(Role::Opponent), ..to(from) }).0;
        let back = back.seen(from, Role::Opponent).with_loops();
        if from == engine {
            back.assert_is(&before, &format!("{from:?}"));
        }
        assert_near(&back.edges("idle", 1), &before.edges("idle", 1), 0.01, "turned back");
    }
}

#[test]
fn a_turned_character_keeps_its_camera_offset() {
    let source = hero(Psych, 2.0, false, false);
    let turned = source.write(&Options { for_slot: Some(Role::Player), ..to(Psych) }).0;
    // The camera aimed at x = 100 + 10 + 26 + 30, plus the opponent's 150.
    assert_eq!(turned.seen(Psych, Role::Player).camera, [1294.0 - 166.0 - 100.0, 74.0]);
}

#[test]
fn codenames_own_mirroring_is_kept_for_the_slot_that_is_asked_for() {
    let source = hero(Codename, 2.0, false, false);
    let port = source.write(&Options { slot: Some(Role::Player), ..to(Psych) }).0;
    let wanted = source.seen(Codename, Role::Player);
    assert!(wanted.poses["singLEFT"].2[0].contains_key(&colour(7)));
    port.seen(Psych, Role::Player).assert_is(&wanted, "mirrored");
}

#[test]
fn kade_and_leather_are_ported() {
    let kade = r##"{"asset": "characters/art", "startingAnim": "idle", "charPos": [5, 6], "barColor": "#0A0B0C", "animations": [
        {"name": "idle", "prefix": "idle"}, {"name": "hey", "prefix": "up", "offsets": [4, 9], "nextAnim": "wave"},
        {"name": "wave", "prefix": "left", "looped": true, "flipX": true}]}"##;
    let kade =
        Mod::of("m/data/characters/hero.json", kade).with_sheet("m/images/characters/art", 0..9);
    let (port, _) = kade.write(&to(Psych));
    let (mut seen, wanted) = (port.seen(Psych, Role::Opponent), kade.seen(Psych, Role::Opponent));
    assert_eq!(seen.poses.remove("hey-loop").unwrap(), seen.poses["wave"]);
    seen.assert_is(&wanted, "Kade");
    assert_eq!(host::numbers(&port.json()["healthbar_colors"]), [10.0, 11.0, 12.0]);

    let offsets = "idle 0 0\nsingLEFT 9 -3\nsingDOWN 1 2\nsingUP 3 4\nsingRIGHT 5 6";
    let old =
        Mod::of("m/characters/heroOffsets.txt", offsets).with_sheet("m/characters/hero", 0..9);
    let leather = r#"{"imagePath": "art", "positionOffset": [1, 2], "graphicSize": 2, "animations": [
        {"name": "idle", "animation_name": "idle", "fps": 24}, {"name": "hey", "animation_name": "up", "fps": 24}]}"#;
    let leather = Mod::of("m/character data/hero/config.json", leather)
        .with("m/character data/hero/offsets.txt", "hey 7 8")
        .with_sheet("m/images/characters/art", 0..9);
    for source in [old, leather] {
        let port = source.write(&to(Codename)).0;
        assert_eq!(port.main, "m/data/characters/hero.xml");
        port.seen(Codename, Role::Opponent)
            .assert_is(&source.seen(Psych, Role::Opponent), &source.main);
    }
}

#[test]
fn what_has_no_counterpart_is_listed_and_kept_for_its_own_engine() {
    let source = hero(VSlice, 1.0, false, false)
        .changed(
            r#""danceEvery": 2"#,
            r#""danceEvery": 0.5, "name": "Hero", "death": {"cameraZoom": 1.2}, "flipY": false"#,
        )
        .changed(r#""name": "hey""#, r#""name": "singUP-end""#)
        .with("m/scripts/characters/hero.hxc", "");
    let wanted = [
        "\"singUP-end\": Psych never plays these by itself. Their art is kept, for a script.",
        "name (\"Hero\"): Psych has no such setting.",
        "death ({\"cameraZoom\": 1.2}): Psych has no such setting.",
        "The beats between dances (0.5): in Psych they are 2.",
        "The script hero.hxc is not copied or translated.",
    ];
    assert_eq!(source.write(&to(Psych)).1.lost, wanted);
    let (same, outcome) = source.write(&to(VSlice));
    assert_eq!(outcome.lost, wanted[4..]);
    assert_eq!(
        (&same.json()["name"], &same.json()["death"]["cameraZoom"]),
        (&"Hero".into(), &1.2.into())
    );

    let psych =
        hero(Psych, 1.0, false, false).changed("\"scale\"", r#""vocals_file": "Duet", "scale""#);
    assert_eq!(
        psych.write(&to(VSlice)).1.lost,
        [
            "The health bar's colour (#010203): V-Slice's is always red and green.",
            "vocals_file (\"Duet\"): V-Slice has no such setting."
        ]
    );
}

#[test]
fn game_over_poses_move_to_where_each_engine_plays_them() {
    let vslice = hero(VSlice, 2.0, true, true)
        .changed(r#""name": "hey", "prefix": "up""#, r#""name": "firstDeath", "prefix": "dies""#);
    let wanted = vslice.seen(VSlice, Role::Player).edges("firstDeath", 0);
    let (psych, outcome) = vslice.write(&to(Psych));
    assert!(outcome.notes.iter().any(|it| it.ends_with("set it to hero-dead.")));
    let dead = psych.seen_at("m/characters/hero-dead.json", Psych, Role::Player);
    assert_eq!((dead.poses.len(), dead.edges("firstDeath", 0)), (1, wanted));
    // Both files go on sharing one sheet.
    let codename = psych.write(&to(Codename)).0;
    assert!(codename.text(&codename.main).contains("gameOverChar=\"hero-dead\""));
    assert_eq!(codename.paths().iter().filter(|it| it.starts_with("images/characters")).count(), 2);
    let dead = codename.seen_at("m/data/characters/hero-dead.xml", Codename, Role::Player);
    assert_eq!(dead.edges("firstDeath", 0), wanted);

    // At the player's scale, its sheet is copied. At another, all must be drawn again.
    for scale in [2, 4] {
        let dead = format!(
            r#"<character sprite="end" isPlayer="true" flipX="true" x="-8" scale="{scale}"><anim name="firstDeath" anim="dies" y="3"/></character>"#
        );
        let source = hero(Codename, 2.0, true, true)
            .changed("icon=", "gameOverChar=\"loser\" icon=")
            .with("m/data/characters/loser.xml", dead)
            .with_sheet("m/images/characters/art", 1..8)
            .with_sheet("m/images/characters/end", [0]);
        let wanted = source
            .seen_at("m/data/characters/loser.xml", Codename, Role::Player)
            .edges("firstDeath", 0);
        let merged = source.write(&to(VSlice)).0;
        assert_eq!(
            merged.json()["renderType"],
            if scale == 2 { "multisparrow" } else { "sparrow" }
        );
        assert_near(
            &merged.seen(VSlice, Role::Player).edges("firstDeath", 0),
            &wanted,
            0.01,
            "merged",
        );
    }
}

#[test]
fn a_player_is_ported_without_a_game_over_character_whose_sheet_is_missing() {
    let dead = r#"<character sprite="stock" isPlayer="true"><anim name="firstDeath" anim="dies"/></character>"#;
    let source = hero(Codename, 2.0, true, true)
        .changed("icon=", "gameOverChar=\"loser\" icon=")
        .with("m/data/characters/loser.xml", dead);
    let (ported, outcome) = source.write(&to(Psych));
    assert!(outcome.lost[0].contains("loser.xml, line 1"), "{:?}", outcome.lost);
    assert!(!ported.paths().contains(&"characters/hero-dead.json"));
}

#[test]
fn a_source_that_has_lost_something_is_refused_by_its_file() {
    let source = hero(Psych, 1.0, false, false);
    let sheet = "m/images/characters/art.png";
    let cut = source.files[sheet][..100].to_vec();
    assert!(
        source
            .clone()
            .with(sheet, cut)
            .refusal(&to(VSlice))
            .starts_with(&format!("the image {sheet} cannot be read"))
    );
    let mut lacking = source.clone();
    lacking.files.remove(sheet);
    assert_eq!(lacking.refusal(&to(VSlice)), format!("the image {sheet} is missing"));
    let unnamed = source.clone().changed("characters/art", "characters/art,characters/more");
    assert!(unnamed.refusal(&to(VSlice)).starts_with("m/characters/hero.json, line 1: "));
    let restless = source.changed(r#""anim": "idle""#, r#""anim": "rest""#);
    assert!(restless.refusal(&to(VSlice)).starts_with("there is no idle among \"rest\""));
}

#[test]
fn work_that_is_called_off_writes_nothing() {
    let (source, options) =
        (hero(Psych, 1.0, false, false), Options { scale: Some(0.5), ..to(VSlice) });
    for patience in [0, 5] {
        let mut desk = Desk { patience, ..source.desk() };
        let read = source.source(&options, &mut desk).unwrap();
        assert_eq!(
            finish(character::write(&read, &options, &mut desk)).unwrap_err(),
            Error::Stopped
        );
        assert!(desk.written.files.is_empty());
    }
}
