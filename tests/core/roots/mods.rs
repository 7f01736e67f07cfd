//! In a mod, a file is found where its engine looks and nowhere else.

use super::*;
use spritescope::{Access, Files, Layout};

const PORTRAIT: &str = "m/images/dialogue/characters/hero.xml";

fn with_portrait() -> Desk {
    Desk::with(&[&[
        ("m/data/characters/hero.xml", CODENAME),
        (PORTRAIT, ATLAS),
        ("m/images/dialogue/characters/hero.png", &SHEET),
    ]])
}

#[test]
fn a_portrait_is_offered_for_a_missing_sheet_and_used_only_while_accepted() {
    let mut desk = with_portrait();
    let sprite = desk.read("m/data/characters/hero.xml");
    assert_eq!(codes(&sprite), ["character/missing-sheet"]);
    assert_eq!((sprite.atlases.len(), offered(&sprite)), (0, vec![PORTRAIT]));
    assert!(help(&sprite).contains(PORTRAIT), "{}", help(&sprite));

    let wanted = &sprite.offers[0].wanted;
    assert_eq!(&**wanted, "m/images/characters/hero.xml");
    desk.files.accept(wanted, Some(PORTRAIT));
    let accepted = desk.read(&sprite.path);
    assert_eq!(codes(&accepted), ["character/misplaced-sheet"]);
    assert_eq!(accepted.animations[0].count(), 2);

    desk.files.accept(wanted, None);
    assert_eq!(codes(&desk.read(&sprite.path)), ["character/missing-sheet"]);
}

#[test]
fn an_addon_does_not_get_its_own_namesake_for_one_of_the_games_images() {
    let (sprite, sign) = ("a/images/blocks/b.sprite", "a/images/tiles/signs/empty.png");
    let text = creature("../objects/bonus_block/empty.png");
    let mut desk = Desk::with(&[&[(sprite, &text), (sign, &SHEET)]]);
    let read = desk.read(sprite);
    assert_eq!((codes(&read), offered(&read)), (vec!["image/missing"], vec![sign]));

    desk.take(&[("images/objects/bonus_block/empty.png", &SHEET), ("images/x/empty.png", &SHEET)]);
    let read = desk.read(sprite);
    assert_eq!(
        (codes(&read), images(&read)),
        (vec![], vec!["images/objects/bonus_block/empty.png"])
    );
}

#[test]
fn another_mod_supplies_a_sheet_only_while_it_is_marked_as_the_game() {
    let sheet = "other/images/characters/hero.xml";
    let mut desk = Desk::with(&[
        &[("m/characters/hero.json", PSYCH), ("m/pack.json", b"{}")],
        &[(sheet, ATLAS), ("other/images/characters/hero.png", &SHEET), ("other/pack.json", b"{}")],
    ]);
    for is_game in [false, true, false] {
        desk.files.set_game("other", is_game);
        let sprite = desk.read("m/characters/hero.json");
        let expected = match is_game {
            true => (vec![], vec![]),
            false => (vec!["character/missing-sheet"], vec![sheet]),
        };
        assert_eq!((codes(&sprite), offered(&sprite)), expected);
    }
}

#[test]
fn each_engine_looks_in_the_other_mods_and_the_game_that_it_loads() {
    let psych = ("g/mods/m/characters/hero.json", PSYCH);
    let vslice = ("g/mods/m/data/characters/hero.json", VSLICE);
    let codename = ("g/mods/m/data/characters/hero.xml", CODENAME);
    for (character, top, is_found) in [
        (psych, "g/mods/global", true),
        (psych, "g/mods/other", false),
        (psych, "g/mods", true),
        (psych, "g/assets/shared", true),
        (psych, "g/assets/week6", true),
        (("assets/base_game/shared/characters/hero.json", PSYCH), "assets/shared", true),
        (vslice, "g/mods/other/shared", true),
        (vslice, "g/assets/shared", true),
        (codename, "g/mods/other", false),
        (codename, "g/addons/extra", true),
        (codename, "g/assets", true),
    ] {
        let [atlas, image] = ["xml", "png"].map(|it| format!("{top}/images/characters/hero.{it}"));
        let mut desk = Desk::with(&[&[
            character,
            (&atlas, ATLAS),
            (&image, &SHEET),
            ("g/mods/m/pack.json", b"{}"),
            ("g/mods/global/pack.json", br#"{"runsGlobally": true}"#),
            ("g/mods/other/pack.json", br#"{"runsGlobally": false}"#),
            ("assets/base_game/shared/images/logo.png", &SHEET),
        ]]);
        let expected = if is_found { vec![] } else { vec!["character/missing-sheet"] };
        assert_eq!(codes(&desk.read(character.0)), expected, "{} in {top}", character.0);
    }
}

#[test]
fn loose_files_complete_a_mod_with_a_warning_unless_they_were_open_before_it() {
    let the_mod: &[(&str, &[u8])] = &[("m/data/characters/hero.xml", CODENAME)];
    let loose: &[(&str, &[u8])] = &[("hero.xml", ATLAS), ("hero.png", &SHEET)];
    let after = Desk::with(&[the_mod, loose]).read(the_mod[0].0);
    assert_eq!(codes(&after), ["character/misplaced-sheet"]);
    let before = Desk::with(&[loose, the_mod]).read(the_mod[0].0);
    assert_eq!(
        (codes(&before), offered(&before)),
        (vec!["character/missing-sheet"], vec!["hero.xml"])
    );
}

#[test]
fn a_funkin_mods_atlas_takes_no_image_but_its_namesake() {
    let atlas = String::from_utf8_lossy(ATLAS).replacen('>', r#" imagePath="bg_low.png">"#, 1);
    for text in [ATLAS, atlas.as_bytes()] {
        let files =
            [("m/images/bg.xml", text), ("m/images/bg_low.png", &SHEET), ("m/pack.json", b"{}")];
        let sprite = Desk::with(&[&files]).read("m/images/bg.xml");
        assert_eq!(
            (missing(&sprite), offered(&sprite)),
            (vec!["m/images/bg.png"], vec![files[1].0])
        );
        assert_eq!(help(&sprite), r#"add it as "m/images/bg.png", or correct the name"#);
    }
}

#[test]
fn a_typing_mistake_is_suggested_but_another_atlas_is_not() {
    for (other, is_suggested) in [("hreo", true), ("zero", false), ("hero_hd", false)] {
        let other = format!("m/images/characters/{other}.xml");
        let mut desk = Desk::with(&[&[("m/characters/c.json", PSYCH), (&other, ATLAS)]]);
        assert_eq!(help(&desk.read("m/characters/c.json")).starts_with("did you"), is_suggested);
    }
    let files = [("m/hero1.xml", ATLAS), ("m/heros1.xml", ATLAS), ("m/heros1.png", &SHEET)];
    assert!(help(&Desk::with(&[&files]).read("m/hero1.xml")).starts_with("add it as"));
}

#[test]
fn a_file_that_is_there_but_is_no_atlas_is_not_called_missing() {
    let files = [("m/characters/c.json", PSYCH), ("m/images/characters/hero.xml", b"<html/>")];
    let sprite = Desk::with(&[&files]).read("m/characters/c.json");
    let message =
        r#""m/images/characters/hero.xml" is not an atlas, so the game has nothing to draw"#;
    assert_eq!((&*sprite.diagnostics[0].message, sprite.lacking.len()), (message, 0));
}

#[test]
fn a_name_with_one_part_too_many_is_corrected() {
    let doubled =
        br#"<character sprite="characters/hero"><anim name="idle" anim="idle"/></character>"#;
    let files =
        [("m/data/characters/c.xml", &doubled[..]), ("m/images/characters/hero.xml", ATLAS)];
    assert!(help(&Desk::with(&[&files]).read(files[0].0)).ends_with(r#"write "hero""#));
    let piece = String::from_utf8_lossy(PSYCH).replace("s/hero", "s/hero/spritemap1");
    let files = [
        ("m/characters/c.json", piece.as_bytes()),
        ("m/images/characters/hero/Animation.json", b"{}"),
    ];
    assert!(help(&Desk::with(&[&files]).read(files[0].0)).ends_with(r#"write "characters/hero""#));
}

#[test]
fn codename_joins_numbered_packer_atlases() {
    let mut desk = Desk::with(&[&[
        ("m/data/characters/hero.xml", CODENAME),
        ("m/images/characters/hero/1.txt", b"idle0 = 0 0 8 8"),
        ("m/images/characters/hero/2.txt", b"idle1 = 0 0 8 8"),
        ("m/images/characters/hero/1.png", &SHEET),
        ("m/images/characters/hero/2.png", &SHEET),
    ]]);
    let sprite = desk.read("m/data/characters/hero.xml");
    assert_eq!((codes(&sprite), sprite.animations[0].count()), (vec![], 2));
}

#[test]
fn a_path_may_climb_to_the_addons_top_and_no_higher() {
    for (file, info, ups, is_above) in [
        ("a.zip/levels/x/images/d.sprite", "", 3, false),
        ("a.zip/levels/x/images/d.sprite", "", 4, true),
        ("a.zip/art/images/d.sprite", "", 2, false),
        ("a/levels/x/images/d.sprite", "", 3, false),
        ("a/levels/x/images/d.sprite", "", 4, true),
        ("a/art/images/d.sprite", "(supertux-addoninfo)", 2, false),
        ("a/levels/d.sprite", "(supertux-addoninfo (format 1))", 3, false),
        ("a/levels/d.sprite", "(supertux-addoninfo (format 1))", 4, true),
        ("a/levels/d.sprite", "(supertux-addoninfo (format 0))", 3, true),
    ] {
        let text = creature(&("../".repeat(ups) + "images/door.png"));
        let files = [(file, &text[..]), ("a/a.nfo", info.as_bytes())];
        let sprite = Desk::with(&[&files[..if info.is_empty() { 1 } else { 2 }]]).read(file);
        assert_eq!(codes(&sprite).contains(&"supertux/above-data-root"), is_above, "{file} {ups}");
    }
}

#[test]
fn a_root_knows_its_layout() {
    for (names, layout) in [
        (&["z.zip/Mod v2/characters/a.json", "z.zip/Mod v2/images/a.png"][..], Layout::Psych),
        (&["mods/a/pack.json", "mods/a/images/a.png", "mods/list.txt"], Layout::Psych),
        (&["m/data/characters/a.json", "m/shared/images/a.png"], Layout::VSlice),
        (&["m/_polymod_meta.json", "m/images/a.png"], Layout::VSlice),
        (&["m/data/stages/a.xml", "m/songs/a/meta.json"], Layout::Codename),
        (&["a.zip/a.nfo", "a.zip/levels/a/1.stl"], Layout::SuperTux),
        (&["data/images/creatures/a/a.sprite"], Layout::SuperTux),
        (&["snowball/a.sprite", "snowball/a.png"], Layout::Loose),
        (&["characters/a.json"], Layout::Loose),
        (&["a.xml", "a.png"], Layout::Loose),
    ] {
        let mut files = Files::new(Access::Given);
        names.iter().for_each(|name| files.add(name));
        let roots = Vec::from_iter(files.roots().iter().map(|it| (it.layout, it.files)));
        assert_eq!(roots, [(layout, names.len())], "{names:?}");
    }
}

#[test]
fn a_snapshot_keeps_what_was_accepted_and_marked() {
    let mut desk = with_portrait();
    desk.take(&[("game/a.png", &SHEET)]);
    desk.files.set_game("game", true);
    desk.files.accept("m/images/characters/hero.xml", Some(PORTRAIT));
    let (snapshot, roots) = (desk.files.snapshot(), desk.files.roots());
    desk.files = Files::new(Access::Given);
    desk.files.restore(snapshot);
    assert_eq!(desk.read("m/data/characters/hero.xml").atlases, [PORTRAIT.into()]);
    assert_eq!((desk.files.roots(), true), (roots, desk.files.roots()[0].is_game));
}

#[test]
fn a_choice_does_not_outlive_its_root() {
    let the_mod: &[(&str, &[u8])] = &[("m/data/characters/hero.xml", CODENAME)];
    let mut desk = Desk::with(&[&[("art/other.xml", ATLAS), ("art/other.png", &SHEET)], the_mod]);
    desk.files.accept("m/images/characters/hero.xml", Some("art/other.xml"));
    assert_eq!(desk.read(the_mod[0].0).atlases, ["art/other.xml".into()]);
    desk.files.close_root("m");
    desk.take(the_mod);
    assert_eq!(codes(&desk.read(the_mod[0].0)), ["character/missing-sheet"]);
}
