//! Characters made from loose frames and from atlases.

use super::*;

/// A 60×80 frame for each name, with a 20×40 drawing that is one pixel further right in each.
fn frames(names: &[&str]) -> Mod {
    names.iter().enumerate().fold(Mod::default(), |all, (index, name)| {
        let art = drawing(index, [10 + index, 30, 20, 40]);
        all.with(&format!("my hero/{name}.png"), picture([60, 80], &art))
    })
}

const SINGER: [&str; 6] =
    ["idle0001", "idle0002", "left1", "Sing Note DOWN 1", "up/1", "singRIGHT"];

#[test]
fn poses_are_guessed_from_names() {
    let names = [
        ("BF idle dance", "idle"),
        ("BF idle shaking", "scared"),
        ("BF HEY!!", "hey"),
        ("BF dies", "firstDeath"),
        ("BF Dead Loop", "deathLoop"),
        ("BF Dead confirm", "deathConfirm"),
        ("left", "singLEFT"),
        ("Dad Sing Note DOWN", "singDOWN"),
        ("singup", "singUP"),
        ("hero_right_pose", "singRIGHT"),
        ("up miss", "singUPmiss"),
        ("singLEFTmiss", "singLEFTmiss"),
        ("missdown", "singDOWNmiss"),
        ("Right Alt", "singRIGHT-alt"),
        ("left loop", "singLEFT-loop"),
        ("GF dance left", "danceLeft"),
        // These are no poses, or a likelier animation has the pose.
        ("upset", "upset"),
        ("walk left", "walk left"),
        ("angry BF idle dance", "angry BF idle dance"),
    ];
    let xml = names.map(|(name, _)| {
        format!(r#"<SubTexture name="{name}0000" x="0" y="0" width="4" height="4"/>"#)
    });
    let atlas = Mod::of("m/a.xml", &format!("<TextureAtlas>{}</TextureAtlas>", xml.concat()));
    let plan = atlas.with("m/a.png", picture([4, 4], &[])).plan(&Options::default());
    assert_eq!(Vec::from_iter(plan.poses.iter().map(|it| (&*it.animation, &*it.pose))), names);
    assert_eq!((plan.slot, plan.problem, plan.can_tint), (Role::Player, None, true));
}

#[test]
fn frames_become_a_character_that_stands_on_its_slots_feet() {
    for (engine, paths) in [
        (Psych, ["characters/my_hero.json", "images/icons/icon-my_hero.png", "pack.json"]),
        (
            VSlice,
            ["data/characters/my_hero.json", "images/icons/icon-my_hero.png", "_polymod_meta.json"],
        ),
        (
            Codename,
            ["data/characters/my_hero.xml", "images/icons/my_hero.png", "data/config/modpack.ini"],
        ),
    ] {
        let mut wanted =
            [&paths[..], &["images/characters/my_hero.png", "images/characters/my_hero.xml"]]
                .concat();
        wanted.sort_unstable();
        for (role, [x, y]) in [(Role::Opponent, [314.0, 867.0]), (Role::Player, [980.0, 862.0])] {
            let made = frames(&SINGER).write(&Options { slot: Some(role), ..to(engine) }).0;
            assert_eq!(made.paths(), wanted);
            let seen = made.seen(engine, role);
            assert_eq!(
                (seen.poses.len(), seen.poses["idle"].2.len(), seen.poses["idle"].0),
                (5, 2, 24.0)
            );
            // The art is shown as it was drawn, and the poses share the idle's canvas.
            assert_eq!(seen.edges("idle", 0), [x - 10.0, y - 40.0, x + 10.0, y]);
            assert_eq!(seen.poses["idle"].2[0][&NOSE], [x + 6.0, y - 40.0, x + 10.0, y - 36.0]);
            assert_eq!(seen.edges("singUP", 4), [x - 6.0, y - 40.0, x + 14.0, y]);
            assert_eq!(seen.camera[1], y - 20.0 - 100.0);
        }
    }
}

#[test]
fn a_pose_on_another_canvas_is_aligned_and_the_rest_only_when_asked() {
    let body = |size, x, y| picture(size, &drawing(0, [x, y, 100, 200]));
    let source = Mod::default()
        .with("a/idle.png", body([300, 300], 50, 60))
        .with("a/hey.png", body([300, 300], 90, 40))
        .with("a/cheer.png", body([200, 260], 7, 9));
    for (align, by) in [(false, [40.0, -20.0]), (true, [0.0; 2])] {
        let seen = source.write(&Options { align, ..to(Psych) }).0.seen(Psych, Role::Opponent);
        let idle = seen.edges("idle", 0);
        assert_near(&seen.edges("cheer", 0), &idle, 1.0, "cheer");
        assert_near(&seen.edges("hey", 0)[..2], &[idle[0] + by[0], idle[1] + by[1]], 1.0, "hey");
    }
}

#[test]
fn an_atlas_is_copied_as_it_is() {
    let source = Mod { main: "m/characters/art.xml".into(), ..Mod::default() }
        .with_sheet("m/characters/art", 1..9);
    let made = source.write(&to(Codename)).0;
    assert_eq!(made.files["m/images/characters/art.png"], source.files["m/characters/art.png"]);
    let seen = made.seen(Codename, Role::Opponent);
    assert_eq!(
        Vec::from_iter(seen.poses.keys()),
        ["idle", "singDOWN", "singLEFT", "singRIGHT", "singUP", "unused"]
    );
    assert_eq!(seen.edges("idle", 1), [304.0, 827.0, 324.0, 867.0]);
}

#[test]
fn miss_poses_are_made_by_tinting_and_missing_poses_are_stood_in_for() {
    let options = Options { for_slot: Some(Role::Player), tint_misses: true, ..to(Psych) };
    let (made, outcome) = frames(&["idle", "left", "up", "up miss"])
        .write(&Options { slot: Some(Role::Opponent), ..options });
    assert!(outcome.notes.contains(
        &"There is no art for singLEFT and singDOWN, so the idle plays in its place.".into()
    ));
    let seen = made.seen(Psych, Role::Player);
    assert_eq!(seen.poses.len(), 9);
    assert!(seen.poses["singUPmiss"].2[0].contains_key(&colour(3)));
    let [sung, missed] = ["singRIGHT", "singRIGHTmiss"].map(|it| &seen.poses[it].2[0]);
    let (tint, _) = missed.iter().find(|(_, edges)| **edges == sung[&NOSE]).unwrap();
    assert!(tint[2] > tint[0] && tint[0] > tint[1], "{tint:?} is not purple");
    assert!(missed.values().any(|edges| *edges == sung[&colour(1)]));
}

#[test]
fn the_icon_is_the_users_pictures_or_else_the_idles_head() {
    let (made, _) = frames(&SINGER).write(&to(Psych));
    assert_eq!(host::numbers(&made.json()["healthbar_colors"]), [200.0, 0.0, 40.0]);
    let (width, icon) = pixels(&made.files["m/images/icons/icon-my_hero.png"]);
    assert_eq!((width, icon.len(), icon[75 * 300 + 75]), (300, 300 * 150, colour(0)));

    let face = |number| picture([300, 300], &[([0, 0, 300, 300], colour(number))]);
    let source = frames(&SINGER)
        .with("my hero/icon losing.png", face(8))
        .with("my hero/icon normal.png", face(7));
    let (made, outcome) = source.write(&Options { colour: Some("#0a0B0c".into()), ..to(Codename) });
    let (width, icon) = pixels(&made.files["m/images/icons/my_hero.png"]);
    assert_eq!((width, icon[0], icon[150], outcome.notes), (300, colour(7), colour(8), vec![]));
    assert!(made.text(&made.main).contains("color=\"#0A0B0C\""));
}

#[test]
fn a_name_that_holds_win_or_los_does_not_reorder_the_icon() {
    let face = |number| picture([150, 150], &[([0, 0, 150, 150], colour(number))]);
    let source = frames(&SINGER)
        .with("my hero/darwin icon win.png", face(9))
        .with("my hero/darwin icon lose.png", face(8))
        .with("my hero/darwin icon.png", face(7));
    let (_, icon) = pixels(&source.write(&to(Codename)).0.files["m/images/icons/my_hero.png"]);
    assert_eq!([icon[0], icon[150], icon[300]], [7, 8, 9].map(colour));
}

#[test]
fn an_anchor_lines_up_frames_of_different_sizes() {
    let source = frames(&SINGER)
        .with("my hero/idle0001.png", picture([20, 40], &drawing(0, [0, 0, 20, 40])))
        .with("my hero/idle0002.png", picture([30, 50], &drawing(1, [0, 0, 30, 50])));
    assert!(source.plan(&Options::default()).is_mixed);
    let anchor = Some(spritescope::export::pack::Anchor::Bottom);
    let seen = source.write(&Options { anchor, ..to(Psych) }).0.seen(Psych, Role::Opponent);
    let [small, large] = [0, 1].map(|at| seen.poses["idle"].2[at][&colour(at)]);
    let grown = [0, 1, 2, 3].map(|edge| large[edge] - small[edge]);
    assert_eq!(grown, [-5.0, -10.0, 5.0, 0.0]);
}

#[test]
fn blank_frames_and_backgrounds_are_pointed_out() {
    let source = frames(&SINGER)
        .with("my hero/left1.png", picture([60, 80], &[]))
        .with("my hero/singRIGHT.png", picture([60, 80], &[([0, 0, 60, 80], colour(5))]));
    let notes = source.write(&to(Psych)).1.notes;
    assert_eq!(notes[0], "Every frame of \"left\" is blank.");
    assert!(notes[1].starts_with("Nothing is transparent in \"singRIGHT\","), "{notes:?}");
}

#[test]
fn a_folder_keeps_all_of_its_name_and_a_zip_loses_its_extension() {
    for (folder, name) in [("Mr. Fox", "Mr_Fox"), ("fox.zip", "fox")] {
        let source = Mod::default().with(&format!("{folder}/idle.png"), picture([9, 9], &[]));
        assert_eq!(source.plan(&Options::default()).name, name);
    }
}

#[test]
fn bad_input_is_refused_by_its_file_and_can_be_corrected() {
    let clash = frames(&["idle", "left1", "Sing Note LEFT 1"]);
    let message = clash.refusal(&to(Psych));
    assert!(
        ["my hero/left1.png", "my hero/Sing Note LEFT 1.png", "singLEFT"]
            .iter()
            .all(|it| message.contains(it)),
        "{message}"
    );
    let poses = |from: &str, pose: &str| Options {
        poses: [(from.into(), pose.into())].into(),
        ..to(Psych)
    };
    let made = clash.write(&poses("left", "singright")).0;
    assert!(made.seen(Psych, Role::Opponent).poses["singRIGHT"].2[0].contains_key(&colour(1)));
    assert!(clash.refusal(&poses("lift", "hey")).starts_with("there is no animation \"lift\""));

    assert!(
        frames(&["left", "up"])
            .refusal(&to(Psych))
            .starts_with("there is no idle among \"left\", \"up\"")
    );
    let broken = frames(&SINGER).with("my hero/left2.png", "not a picture");
    assert!(broken.refusal(&to(Psych)).contains("my hero/left2.png"));
    let mixed = frames(&SINGER).with("my hero/left2.png", picture([9, 9], &[]));
    assert!(mixed.refusal(&to(Psych)).contains("my hero/left"));
    let icon = frames(&SINGER).with("my hero/icon.png", "not a picture");
    assert!(icon.refusal(&to(Psych)).starts_with("the icon my hero/icon.png cannot be read"));
    let name = Options { name: Some("../up".into()), ..to(Psych) };
    assert!(frames(&SINGER).refusal(&name).starts_with("the name is \"../up\""));
}
