//! Each reference of each engine, broken in turn.

use super::{Mod, NONE, brief, problems, samples};
use crate::host;
use spritescope::Severity;
use spritescope::fix::Reach;

/// Deletes each file, then renames it. Each line of `table` is a file, and the one finding for it.
/// `unnamed` are the mod's other files, which nothing refers to.
fn each_loss_gives_one_finding(sample: &Mod, table: &str, unnamed: &[&str]) {
    assert_eq!(sample.problems(), NONE);
    let rows = Vec::from_iter(table.lines().filter_map(|row| row.trim().split_once(" => ")));
    let mut covered = Vec::from_iter(rows.iter().map(|row| row.0).chain(unnamed.iter().copied()));
    covered.sort_unstable();
    assert_eq!(covered, Vec::from_iter(sample.0.keys()));
    for (file, expected) in rows {
        let (folder, name) = file.rsplit_once('/').unwrap();
        let renamed = sample.clone().renamed(file, &format!("{folder}/old_{name}"));
        assert_eq!(renamed.problems(), [expected], "with {file} renamed");
        let mut all = sample.clone().without(file).findings();
        all.retain(|it| it.diagnostic.code != "mod/unverified" && !it.unused);
        assert_eq!(Vec::from_iter(all.iter().map(brief)), [expected], "without {file}");
    }
}

#[test]
fn a_lost_file_of_a_psych_mod_gives_one_finding_where_it_is_named() {
    let table = "
        data/my-song/my-song.json => warning mod/missing-song weeks/one.json:2
        data/my-song/my-song-hard.json => warning mod/missing-song weeks/one.json:2
        images/icons/cover.png => warning mod/missing-icon weeks/one.json:3
        images/menucharacters/imp.json => error mod/missing-file weeks/one.json:4
        images/menucharacters/Menu_Imp.xml => error mod/missing-image images/menucharacters/imp.json:2
        images/menucharacters/Menu_Imp.png => error image/missing images/menucharacters/Menu_Imp.xml:1
        images/menubackgrounds/menu_cave.png => error mod/missing-image weeks/one.json:5
        images/storymenu/one.png => error mod/missing-image weeks/one.json:1
        characters/hero.json => error mod/missing-character data/my-song/my-song.json:2
        characters/imp.json => error mod/missing-character data/my-song/my-song.json:3
        characters/ghost.json => error mod/missing-character data/my-song/my-song.json:4
        stages/cave.json => error mod/missing-stage data/my-song/my-song.json:5
        images/icons/icon-hero.png => warning mod/missing-icon characters/hero.json:3
        images/icons/imp.png => warning mod/missing-icon characters/imp.json:3
        images/characters/hero-art.xml => error character/missing-sheet characters/hero.json:2
        images/characters/imp-art.xml => error character/missing-sheet characters/imp.json:2
        images/characters/ghost-art.xml => error character/missing-sheet characters/ghost.json:2
        images/characters/hero-art.png => error image/missing images/characters/hero-art.xml:1
        images/characters/imp-art.png => error image/missing images/characters/imp-art.xml:1
        images/characters/ghost-art.png => error image/missing images/characters/ghost-art.xml:1";
    each_loss_gives_one_finding(&samples::psych(), table, &["pack.json", "weeks/one.json"]);
}

#[test]
fn a_lost_file_of_a_vslice_mod_gives_one_finding_where_it_is_named() {
    let table = "
        images/storymenu/titles/one.png => error mod/missing-image data/levels/one.json:2
        images/storymenu/props/imp.xml => error mod/missing-image data/levels/one.json:3
        images/storymenu/props/imp.png => error image/missing images/storymenu/props/imp.xml:1
        data/songs/tune/tune-metadata.json => error mod/missing-song data/levels/one.json:4
        data/songs/tune/tune-chart.json => error mod/missing-song data/levels/one.json:4
        data/songs/tune/tune-metadata-remix.json => error mod/missing-song data/songs/tune/tune-metadata.json:2
        data/songs/tune/tune-chart-remix.json => error mod/missing-song data/songs/tune/tune-metadata.json:2
        data/characters/hero.json => error mod/missing-character data/songs/tune/tune-metadata.json:3
        data/characters/imp.json => error mod/missing-character data/songs/tune/tune-metadata.json:4
        data/stages/cave.json => error mod/missing-stage data/songs/tune/tune-metadata.json:5
        images/icons/icon-hero.png => warning mod/missing-icon data/characters/hero.json:3
        images/icons/icon-imp.png => warning mod/missing-icon data/characters/imp.json:3
        shared/images/characters/hero-art.xml => error character/missing-sheet data/characters/hero.json:2
        shared/images/characters/imp-art.xml => error character/missing-sheet data/characters/imp.json:2
        shared/images/characters/hero-art.png => error image/missing shared/images/characters/hero-art.xml:1
        shared/images/characters/imp-art.png => error image/missing shared/images/characters/imp-art.xml:1";
    let unnamed = ["_polymod_meta.json", "data/levels/one.json"];
    each_loss_gives_one_finding(&samples::vslice(), table, &unnamed);
}

#[test]
fn a_lost_file_of_a_codename_mod_gives_one_finding_where_it_is_named() {
    let table = "
        data/weeks/characters/imp.xml => error mod/missing-file data/weeks/weeks/one.xml:1
        images/menus/storymenu/weeks/first.png => error mod/missing-image data/weeks/weeks/one.xml:2
        songs/tune/charts/hard.json => error mod/missing-song data/weeks/weeks/one.xml:3
        images/menus/imp.xml => error mod/missing-image data/weeks/characters/imp.xml:2
        images/menus/imp.png => error image/missing images/menus/imp.xml:1
        images/icons/cover.png => warning mod/missing-icon songs/tune/meta.json:2
        data/characters/hero.xml => error mod/missing-character songs/tune/charts/hard.json:2
        data/characters/imp.xml => error mod/missing-character songs/tune/charts/hard.json:3
        data/stages/cave.xml => error mod/missing-stage songs/tune/charts/hard.json:4
        data/characters/ghost.xml => error mod/missing-character data/characters/hero.xml:4
        images/icons/hero.png => warning mod/missing-icon data/characters/hero.xml:3
        images/icons/imp/icon.png => warning mod/missing-icon data/characters/imp.xml:3
        images/characters/hero-art.xml => error character/missing-sheet data/characters/hero.xml:2
        images/characters/imp-art.xml => error character/missing-sheet data/characters/imp.xml:2
        images/characters/ghost-art.xml => error character/missing-sheet data/characters/ghost.xml:2
        images/characters/hero-art.png => error image/missing images/characters/hero-art.xml:1
        images/characters/imp-art.png => error image/missing images/characters/imp-art.xml:1
        images/characters/ghost-art.png => error image/missing images/characters/ghost-art.xml:1";
    let unnamed = ["data/weeks/weeks/one.xml", "songs/tune/meta.json"];
    each_loss_gives_one_finding(&samples::codename(), table, &unnamed);
}

#[test]
fn a_lost_file_of_an_add_on_gives_one_finding_where_it_is_named() {
    let table = "
        levels/isle/one.stl => error mod/missing-file levels/isle/worldmap.stwm:2
        levels/isle/two.stl => error mod/missing-file levels/isle/worldmap.stwm:3
        images/isle/tiles.strf => error mod/missing-file levels/isle/one.stl:2
        images/isle/sky.png => error mod/missing-image levels/isle/one.stl:3
        images/isle/crab.sprite => warning mod/missing-sprite levels/isle/one.stl:4
        images/isle/sign.png => error mod/missing-image levels/isle/one.stl:5
        images/isle/sand.png => warning mod/missing-image images/isle/tiles.strf:2
        images/isle/rocks.png => warning mod/missing-image images/isle/tiles.strf:3
        images/isle/more.strf => error mod/missing-file images/isle/tiles.strf:4
        images/isle/auto.satc => error mod/missing-file images/isle/tiles.strf:5
        images/isle/crab-0.png => error image/missing images/isle/crab.sprite:2";
    let unnamed = ["isle.nfo", "levels/isle/worldmap.stwm"];
    each_loss_gives_one_finding(&samples::supertux(), table, &unnamed);
}

#[test]
fn a_name_in_the_wrong_case_is_fixed() {
    let chart = "data/my-song/my-song.json";
    let sample = samples::psych().replacing(chart, "\"imp\"", "\"Imp\"");
    assert_eq!(sample.problems(), [format!("warning mod/letter-case {chart}:3")]);
    let read = |path: &str| sample.0.get(&path[2..]).cloned();
    let outcome = host::fix(&mut sample.open().files, &format!("m/{chart}"), Reach::Certain, read);
    assert_eq!(outcome.files[0].after.text, samples::psych().text(chart));
}

#[test]
fn case_that_the_engine_adds_has_no_fix_and_vslice_minds_it_everywhere() {
    let hard = "data/my-song/my-song-hard.json";
    let all = samples::psych().renamed(hard, "data/my-song/my-song-Hard.json").findings();
    let case = all.iter().find(|it| it.diagnostic.code == "mod/letter-case").unwrap();
    assert!(case.diagnostic.fix.is_none() && case.diagnostic.help.as_ref().unwrap().contains(hard));
    let sample = samples::vslice().renamed("data/stages/cave.json", "data/stages/Cave.json");
    assert_eq!(sample.problems(), ["error mod/letter-case data/songs/tune/tune-metadata.json:5"]);
}

#[test]
fn the_games_own_files_are_one_note_until_the_game_is_given() {
    let sample = samples::psych()
        .replacing("data/my-song/my-song.json", "\"imp\"", "\"dad\"")
        .replacing("data/my-song/my-song.json", "\"cave\"", "\"limo\"")
        .replacing("characters/hero.json", "hero-art", "BOYFRIEND");
    let notes = sample.findings();
    assert_eq!(
        Vec::from_iter(notes.iter().map(brief)),
        ["note mod/unverified characters/hero.json:2"]
    );
    assert!(notes[0].diagnostic.message.starts_with("3 of the game's own files"));
    assert!(notes[0].diagnostic.help.as_ref().unwrap().contains("--assets"));

    let game = Mod::default()
        .with("shared/characters/bf-dead.json", "{}")
        .with("shared/characters/dad.json", "{}")
        .with("shared/images/icons/icon-face.png", host::png(300, 150))
        .with_sheet("shared/images/characters/BOYFRIEND");
    let mut desk = sample.open();
    game.drop_on(&mut desk, "game");
    desk.files.set_game("game", true);
    assert_eq!(problems(&mut desk), ["error mod/missing-stage data/my-song/my-song.json:5"]);
}

#[test]
fn a_broken_or_huge_chart_gets_one_error_and_the_rest_is_checked() {
    let (chart, other) = ("data/my-song/my-song-hard.json", "images/icons/cover.png");
    let icon = "warning mod/missing-icon weeks/one.json:3";
    let deep = "[".repeat(100_000);
    for text in ["", "{\"song\": {\"notes\": [[1 2], [3,,]", "{\"a\": 01}", "{} x", &deep] {
        let found = samples::psych().without(other).with(chart, text).problems();
        assert!(
            found.len() == 2 && found[0].starts_with("error") && found[0].contains(chart),
            "{found:?}"
        );
        assert_eq!(found[1], icon);
    }
    let mut desk = samples::psych().without(other).open();
    desk.files.set_too_large(&format!("m/{chart}"), 1e9);
    assert_eq!(problems(&mut desk), [&format!("error limit/file-size {chart}:1"), icon]);
}

#[test]
fn what_the_game_takes_is_no_problem() {
    let chart = "data/my-song/my-song.json";
    let padded = samples::psych().text(chart) + "\0\0\0";
    let sample = samples::psych()
        .with(chart, padded.replace("\"imp\"", r#""\u0069mp", "gfVersion": "nobody""#))
        .replacing("stages/cave.json", "}", ", \"hide_girlfriend\": true, // no speakers\n}")
        .replacing("weeks/one.json", "\"cave\"}", "\"gone\", \"hideStoryMode\": true,}");
    assert_eq!(sample.problems(), NONE);
}

#[test]
fn events_positions_and_scripted_stages_are_followed() {
    let events = "{\"song\": {\"events\": [[0, [[\"Change Character\", \"dad\",\n\"troll\"]]]]}}";
    let sample = samples::psych().with("data/my-song/events.json", events);
    assert_eq!(sample.problems(), ["error mod/missing-character data/my-song/events.json:2"]);
    let sample = samples::codename().replacing("data/stages/cave.xml", "ledge", "roof");
    assert_eq!(sample.problems(), ["warning mod/unknown-position songs/tune/charts/hard.json:3"]);
    let all = samples::psych().renamed("stages/cave.json", "stages/cave.hx").findings();
    let stage = all.iter().find(|it| it.diagnostic.code == "mod/missing-stage").unwrap();
    assert_eq!((stage.diagnostic.severity, stage.also_in.len()), (Severity::Warning, 1));
}

#[test]
fn a_stage_may_use_the_games_own_art() {
    let prop = r#"<stage folder="stages/default/"><sprite name="back" sprite="stageback"/>"#;
    assert_eq!(
        samples::codename().replacing("data/stages/cave.xml", "<stage>", prop).problems(),
        NONE
    );
}

#[test]
fn v_slices_stage_art_is_known_in_its_own_library() {
    let with_prop = |name: &str| {
        let prop =
            format!(r#""props": [{{"name": "a", "position": [0, 0], "assetPath": "{name}"}}]"#);
        samples::vslice().replacing("data/stages/cave.json", r#""props": []"#, &prop).problems()
    };
    for name in ["week7:cityruins2", "sserafim:bg"] {
        assert_eq!(with_prop(name), NONE);
    }
    for name in ["week1:cityruins2", "bg"] {
        assert_eq!(with_prop(name), ["error image/missing data/stages/cave.json:1"]);
    }
}

#[test]
fn codenames_own_songs_have_spaces_in_their_names() {
    let with_song = |name| samples::codename().replacing("data/weeks/weeks/one.xml", "Tune", name);
    assert_eq!(with_song("Philly Nice").problems(), NONE);
    let missing = ["error mod/missing-song data/weeks/weeks/one.xml:3"];
    assert_eq!(with_song("philly-nice").problems(), missing);
}

#[test]
fn psych_reads_no_cast_from_events_or_from_a_difficulty_that_no_week_has() {
    let chart = r#"{"song": {"song": "my-song", "player2": "gone", "stage": "gone"}}"#;
    let sample = samples::psych()
        .replacing("weeks/one.json", "My Song!", "my-song")
        .with("data/my-song/events.json", chart)
        .with("data/my-song/my-song-old.json", chart);
    assert_eq!(sample.problems(), NONE);
    assert_eq!(sample.replacing("weeks/one.json", "Hard", "Old").problems().len(), 2);
}

#[test]
fn a_broken_death_matters_only_in_psychs_game_over_character() {
    let broken = |id: &str| {
        let death = r#""animations": [{"anim": "deathLoop", "name": "gone", "fps": 24}, "#;
        samples::psych().replacing(&format!("characters/{id}.json"), "\"animations\": [", death)
    };
    assert_eq!(broken("hero").problems(), NONE);
    let scripted = broken("hero").with("scripts/a.lua", "set('characterName', 'hero')");
    assert_eq!(scripted.problems(), ["error character/no-frames characters/hero.json:4"]);
    let ghost = samples::psych().replacing("characters/ghost.json", "pose", "gone");
    assert_eq!(ghost.problems()[0], "error character/no-frames characters/ghost.json:4");
}

#[test]
fn sheets_like_the_games_own_are_notes() {
    let sheet = "images/characters/imp-art";
    let found = |width, height| {
        let sample = samples::psych()
            .replacing(&format!("{sheet}.xml"), "x=\"0\"", "x=\"8\"")
            .with(&format!("{sheet}.png"), host::png(width, height));
        Vec::from_iter(sample.findings().iter().map(brief))
    };
    assert_eq!(found(1, 1), [format!("note atlas/outside-sheet {sheet}.xml:2")]);
    assert_eq!(found(2, 1), [format!("error atlas/outside-sheet {sheet}.xml:2")]);
    assert_eq!(found(8192, 8), [format!("note atlas/large-sheet {sheet}.xml:1")]);
    assert_eq!(found(8193, 8), [format!("warning atlas/large-sheet {sheet}.xml:1")]);
}

#[test]
fn supertux_falls_back_by_the_kind_of_object() {
    let found = |object: &str, key: &str, file: &str| {
        let level = format!("(supertux-level (sector ({object} ({key} \"images/{file}\"))))");
        let all = samples::supertux().with("levels/isle/two.stl", level).problems();
        all.join("").replace(" levels/isle/two.stl:1", "")
    };
    let (fish, warning) = ("creatures/fish/fish.sprite", "warning mod/missing-sprite");
    assert_eq!(found("fish", "sprite", fish), "");
    assert_eq!(found("platform", "sprite", fish), warning);
    assert_eq!(found("switch", "sprite", "objects/switch/right.sprite"), "");
    assert_eq!(found("decal", "sprite", "objects/switch/right.sprite"), warning);
    assert_eq!(found("lit-object", "light-sprite", "gone.sprite"), warning);
    assert_eq!(found("lit-object", "light-sprite", "gone.png"), "error mod/missing-image");
    assert_eq!(found("bonusblock", "coin-sprite", "gone.png"), "error mod/missing-image");
}

#[test]
fn a_picture_of_another_creature_is_not_offered_as_a_moved_one() {
    let level =
        r#"(supertux-level (sector (decal (sprite "images/creatures/mr_bomb/center.png"))))"#;
    let all = samples::supertux().with("levels/isle/two.stl", level).findings();
    assert_eq!(
        (all[0].diagnostic.code, all[0].diagnostic.fix.is_none()),
        ("mod/missing-image", true)
    );
}
