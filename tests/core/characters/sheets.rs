//! Finding a character's atlases.

use super::*;

const VSLICE: &str =
    r#"{"assetPath": "characters/a", "animations": [{"name": "idle", "prefix": "idle"}]}"#;
const CODENAME: &str = r#"<character><anim name="idle" anim="idle"/></character>"#;

fn in_characters() -> String {
    psych(r#""image": "characters/a","#, &[IDLE])
}

/// Reads a character with an atlas and its image at each of `places`.
fn among(access: Access, (path, text): (&str, &str), places: &[&str]) -> Opened {
    let paths: Vec<_> =
        places.iter().map(|it| [format!("{it}.xml"), format!("{it}.png")]).collect();
    let png = host::png(64, 64);
    let atlases =
        paths.iter().flat_map(|[xml, image]| [(&**xml, ATLAS.as_bytes()), (&**image, &png[..])]);
    let files: Vec<_> = [(path, text.as_bytes())].into_iter().chain(atlases).collect();
    host::in_memory(access, &files, &Options::default())
}

#[test]
fn each_engines_layout_wins_over_namesakes_in_a_drop_and_on_the_web() {
    let psych = in_characters();
    for (character, place) in [
        (("m/characters/a.json", &*psych), "m/images/characters/a"),
        (("assets/preload/characters/a.json", &psych), "assets/shared/images/characters/a"),
        (("m/data/characters/a.json", VSLICE), "m/images/characters/a"),
        (("m/data/characters/a.json", VSLICE), "m/shared/images/characters/a"),
        (("m/data/characters/a.xml", CODENAME), "m/images/characters/a"),
        (("loose/a.json", &psych), "loose/a"),
    ] {
        for access in [Access::Given, Access::Web] {
            let opened =
                among(access, character, &["other/images/characters/a", "m/images/a", place]);
            assert_eq!(opened.sprite.atlases, [format!("{place}.xml").into()], "{access:?}");
            assert_eq!((opened.problems(), opened.sprite.animations[0].count()), (vec![], 2));
        }
    }
}

#[test]
fn a_lone_characters_folder_finds_its_sheet_by_name_with_a_warning_if_they_came_together() {
    let psych = in_characters();
    let character = ("m/characters/c.json", &*psych);
    for (place, problems) in [
        ("a", vec![]),
        ("base/images/characters/a", vec![]),
        ("m/art/a", vec![("character/misplaced-sheet", 1)]),
        ("m/images/characters/A", vec![("character/sheet-case", 1)]),
    ] {
        let opened = among(Access::Given, character, &[place]);
        assert_eq!((opened.problems(), opened.sprite.animations[0].count()), (problems, 2));
    }
}

#[test]
fn a_missing_sheet_is_one_error_and_another_characters_animate_atlas_is_not_borrowed() {
    let (psych, other) = (in_characters(), br#"{"AN": {"TL": {}}}"#);
    let opened = host::dropped(&[
        ("m/characters/a.json", psych.as_bytes()),
        ("m/images/characters/b/Animation.json", other),
    ]);
    assert_eq!(opened.problems(), [("character/missing-sheet", 1)]);
    assert_eq!(opened.sprite.lacking, ["m/images/characters/a.xml".into()]);
    assert_eq!(opened.sprite.animations[0].name, "idle");
    let opened = among(Access::Web, ("m/characters/a.json", &psych), &[]);
    assert_eq!(opened.problems(), [("character/missing-sheet", 1)]);
}

#[test]
fn several_sheets_are_joined_and_only_psych_keeps_repeated_names() {
    let extra = r#"<TextureAtlas><SubTexture name="idle0001" x="0" y="0" width="1" height="1"/>
        <SubTexture name="idle0002" x="0" y="0" width="1" height="1"/></TextureAtlas>"#;
    let images = |path: &str, text: &str, [a, b]: [&str; 2]| {
        let opened = host::dropped(&[
            (path, text.as_bytes()),
            (&format!("{a}.xml"), ATLAS.as_bytes()),
            (&format!("{b}.xml"), extra.as_bytes()),
            (&format!("{a}.png"), &host::png(64, 64)),
            (&format!("{b}.png"), &host::png(64, 64)),
        ]);
        let frames = opened.sprite.animations[0].frames(Facing::SOUTH);
        let images: Vec<_> =
            frames.map(|it| it.quads()[0].image.path().replace(".png", "")).collect();
        (images.join(" "), opened.problems())
    };
    let psych = psych(r#""image": "a, b","#, &[IDLE]);
    assert_eq!(images("c.json", &psych, ["a", "b"]), ("a a b b".into(), vec![]));
    let vslice = r#"{"assetPath": "a", "renderType": "multisparrow",
        "animations": [{"name": "idle", "prefix": "idle", "assetPath": "b"}]}"#;
    assert_eq!(images("c.json", vslice, ["a", "b"]), ("a a b".into(), vec![]));
    let single = vslice.replace("multi", "");
    assert_eq!(images("c.json", &single, ["a", "b"]).1, [("vslice/ignored-sheet", 2)]);
    assert_eq!(images("c.xml", CODENAME, ["c/1", "c/2"]), ("c/1 c/1 c/2".into(), vec![]));
}

#[test]
fn psych_falls_back_on_json_and_packer_atlases_and_vslice_must_be_told() {
    let json = r#"{"frames": {"idle1": {"frame": {"x": 0, "y": 0, "w": 2, "h": 2},
        "spriteSourceSize": {"x": 0, "y": 0}, "sourceSize": {"w": 2, "h": 2}}}}"#;
    let beside = |text: &str, (path, atlas): (&str, &str)| {
        host::dropped(&[
            ("c.json", text.as_bytes()),
            (path, atlas.as_bytes()),
            ("a.png", &host::png(8, 8)),
        ])
    };
    let packer = ("a.txt", "idle1 = 0 0 2 2");
    for atlas in [("a.json", json), packer] {
        assert_eq!(frame_names(&beside(&in_characters(), atlas), "idle"), ["idle1"]);
    }
    assert_eq!(beside(VSLICE, packer).problems(), [("vslice/render-type", 1)]);
}

#[test]
fn codename_joins_numbered_packer_atlases() {
    let image = host::png(8, 8);
    let opened = host::dropped(&[
        ("c.xml", br#"<character sprite="c"><anim name="idle" anim="rest"/></character>"#),
        ("c/1.txt", b"rest_0 = 0 0 2 2"),
        ("c/1.png", &image),
        ("c/2.txt", b"rest_1 = 2 0 2 2"),
        ("c/2.png", &image),
    ]);
    assert_eq!(frame_names(&opened, "idle"), ["rest_0", "rest_1"]);
}

#[test]
fn vslice_and_psych_skip_an_animation_with_indices_but_no_prefix() {
    let vslice = r#"{"assetPath": "a", "animations": [
        {"name": "idle", "frameIndices": [0, 1]}]}"#;
    for text in [vslice, &psych("", &[r#""anim": "idle", "indices": [0, 1]"#])] {
        let opened = open("c.json", text);
        assert_eq!(opened.problems(), [("character/no-frames", 2)]);
        assert_eq!(opened.sprite.animations[0].count(), 0);
    }
}
