//! Common mistakes get one finding, which names their true cause.

use crate::host::{self, Opened, png};
use spritescope::Severity::{self, Error, Note, Warning};
use spritescope::{Access, Facing, Frame, Options, Slot};

fn fixture(path: &str) -> String {
    format!("{}/tests/fixtures/causes/{path}", env!("CARGO_MANIFEST_DIR").replace('\\', "/"))
}

fn open(path: &str) -> Opened {
    host::on_disk(&fixture(path))
}

fn found(opened: &Opened) -> Vec<(Severity, &'static str)> {
    opened.sprite.diagnostics.iter().map(|it| (it.severity, it.code)).collect()
}

fn frames(opened: &Opened, name: &str) -> Vec<Frame> {
    let animation = &opened.sprite.animations[opened.sprite.find(name).unwrap()];
    animation.frames(Facing::SOUTH).map(|frame| frame.into_owned()).collect()
}

/// A Sparrow atlas of these attributes, over a 100×100 sheet.
fn sparrow(frames: &[&str]) -> Opened {
    let tags =
        frames.iter().zip('a'..).map(|(it, name)| format!("<SubTexture name='{name}' {it}/>"));
    let text = format!("<TextureAtlas>{}</TextureAtlas>", String::from_iter(tags));
    host::dropped(&[("a.xml", text.as_bytes()), ("a.png", &png(100, 100))])
}

/// An Aseprite sheet whose frames are 4 px apart.
fn aseprite(names: &[&str], meta: &str) -> Opened {
    let frame = |(at, name)| {
        format!(
            r#""{name}": {{"frame": {{"x": {}, "y": 0, "w": 4, "h": 4}}, "duration": 50,
            "spriteSourceSize": {{"x": 0, "y": 0}}, "sourceSize": {{"w": 4, "h": 4}}}}"#,
            4 * at
        )
    };
    let frames = Vec::from_iter(names.iter().enumerate().map(frame)).join(",");
    let text = format!(r#"{{"frames": {{{frames}}}, "meta": {{{meta}}}}}"#);
    host::dropped(&[("a.json", text.as_bytes()), ("a.png", &png(100, 4))])
}

#[test]
fn each_mistake_gets_one_finding_with_its_cause() {
    #[rustfmt::skip]
    let cases = [
        ("whole-name-as-prefix/characters/imp.json", Warning, "character/number-in-prefix", "1 of the 4"),
        ("rotated-flag-lost/imp.xml", Warning, "atlas/not-rotated", "only when turned"),
        ("overlapping-rectangles/imp.xml", Note, "atlas/overlap", "\"a0000\" and \"b0000\" share 3×24"),
        ("webp-named-png/characters/imp.json", Error, "image/wrong-format", "WebP"),
        ("vslice-version/data/characters/imp.json", Error, "vslice/version", "1.0.x"),
        ("aseprite-split-tags/imp.json", Warning, "aseprite/shifted-tag", "Split Tags"),
        ("aseprite-split-layers/imp.json", Note, "aseprite/split-layers", "stacked"),
        ("phaser-multiatlas/imp.json", Warning, "texturepacker/multi-atlas", "HaxeFlixel"),
        ("icon-as-sheet/spritesheet.xml", Error, "image/missing", "spritesheet.png"),
        ("spritemap-as-image/characters/imp.json", Error, "character/missing-sheet", "write \"characters/imp\""),
        ("doubled-folder/data/characters/imp.xml", Error, "character/missing-sheet", "write \"imp\""),
        ("empty-prefix/characters/imp.json", Warning, "character/shared-prefix", "write \"idle0\""),
        ("digits-in-prefix/characters/imp.json", Error, "character/no-frames", "frame number in it; write \"left\""),
        ("rotated-size-unswapped/rod.xml", Warning, "atlas/rotated-size", "Starling"),
        ("art-larger-than-box/dot.xml", Note, "atlas/small-box", "2×2 box"),
        ("stale-imagepath/pack_heroes.xml", Note, "atlas/old-image-name", "other programs"),
        ("blank-negative-size/tiles.xml", Error, "atlas/negative-size", "empty frame down to nothing; write 0"),
        ("mirror-wrong-twin/moth.sprite", Note, "supertux/mirror-source", "(mirror-action \"iced-left\")"),
        ("slowdown-hold/switch-spr.txt", Warning, "dragonfly/slowdown-zero", "-1 as 0"),
        ("slowdown-hold/switch-spr.txt", Warning, "dragonfly/slowdown-zero", "setSlowdownCount(-1)"),
    ];
    for (path, severity, code, words) in cases {
        let opened = open(path);
        assert_eq!(found(&opened), [(severity, code)], "{path}");
        let only = &opened.sprite.diagnostics[0];
        let said = format!("{} {}", only.message, only.help.as_deref().unwrap_or_default());
        assert!(said.contains(words), "{path}: {said}");
    }
}

#[test]
fn numbers_in_brackets_make_one_animation_in_their_order() {
    let opened = open("bracket-numbers/a.xml");
    assert_eq!((opened.sprite.animations.len(), found(&opened)), (1, vec![]));
    let names = Vec::from_iter(frames(&opened, "puff").iter().map(|it| it.name.to_string()));
    assert_eq!(names, Vec::from_iter((1..=10).map(|number| format!("puff ({number}).png"))));
}

#[test]
fn an_animation_crosses_the_images_of_a_multi_atlas() {
    let run = frames(&open("phaser-multiatlas/imp.json"), "run");
    let quads = run.iter().map(|frame| &frame.quads()[0]);
    let places = quads.map(|it| (it.image.path().rsplit('/').next().unwrap(), it.rect.x));
    let expected =
        [("imp-0.png", 0.0), ("imp-0.png", 16.0), ("imp-1.png", 0.0), ("imp-1.png", 16.0)];
    assert_eq!(Vec::from_iter(places), expected);
}

#[test]
fn split_layers_are_stacked_from_the_first_up() {
    let lefts = |opened: &Opened, name| -> Vec<Vec<f64>> {
        let lefts = |frame: &Frame| frame.quads().iter().map(|quad| quad.rect.x).collect();
        frames(opened, name).iter().map(lefts).collect()
    };
    // The bottom layer is empty in frame 0, and the file does not list its layers.
    let names = ["a (body) 1.aseprite", "a (hat) 0.aseprite", "a (hat) 1.aseprite"];
    assert_eq!(lefts(&aseprite(&names, ""), "a"), [vec![4.0], vec![0.0, 8.0]]);
    let meta = r#""layers": [{"name": "arm"}, {"name": "arm back"}],
        "frameTags": [{"name": "end", "from": 1, "to": 1}]"#;
    let named = aseprite(&["arm_0", "arm_1", "arm back_0", "arm back_1"], meta);
    assert_eq!(lefts(&named, "end"), [[4.0, 12.0]]);
    let copies = aseprite(&["a (1) 0.aseprite", "a (2) 0.aseprite"], "");
    assert_eq!(lefts(&copies, "a"), [[0.0], [4.0]]);
}

#[test]
fn a_tag_is_shifted_only_by_a_frame_left_out_before_its_end() {
    let names = ["a 0.aseprite", "a 1.aseprite", "a 3.aseprite", "a 4.aseprite"];
    let tag = |from, to| format!(r#""frameTags": [{{"name": "t", "from": {from}, "to": {to}}}]"#);
    assert_eq!(found(&aseprite(&names, &tag(0, 1))), []);
    assert_eq!(found(&aseprite(&names, &tag(1, 2))), [(Warning, "aseprite/shifted-tag")]);
    assert_eq!(found(&aseprite(&["a #s 0", "a #t 0", "a #t 1"], &tag(1, 2))), []);
}

#[test]
fn shared_art_and_rounding_are_no_overlap() {
    let big = "x='0' y='0' width='50' height='50'";
    let (inside, touching) =
        ("x='9' y='9' width='9' height='9'", "x='48' y='0' width='9' height='50'");
    assert_eq!(found(&sparrow(&[big, big, inside, touching])), []);
    let below = "x='40' y='45' width='8' height='20'";
    assert_eq!(found(&sparrow(&[big, touching, below])), [(Note, "atlas/overlap")]);
}

#[test]
fn a_frame_past_the_edge_says_how_much_is_lost() {
    let half = sparrow(&["x='90' y='0' width='20' height='20'"]);
    assert_eq!(found(&half), [(Warning, "atlas/past-edge")]);
    assert!(half.sprite.diagnostics[0].message.contains("50%"));
    assert_eq!(
        found(&sparrow(&["x='1' y='0' width='100' height='9'"])),
        [(Note, "atlas/past-edge")]
    );
}

#[test]
fn an_offset_edited_by_hand_is_no_lost_rotation() {
    let moved = "x='0' y='0' width='10' height='20' frameX='0' frameY='-9' frameWidth='21' frameHeight='21'";
    assert_eq!(found(&sparrow(&[moved])), []);
}

#[test]
fn what_the_stock_characters_do_harmlessly_is_a_note() {
    let tag =
        |at| format!("<SubTexture name='a{at:04}' x='0' y='0' width='1' height='1' pivotX='1'/>");
    let atlas = format!(
        "<TextureAtlas imagePath='old.png'>{}</TextureAtlas>",
        String::from_iter((0..5).map(tag))
    );
    let read = |name: &str, indices: &str| {
        let text = format!(
            r#"{{"image": "characters/a", "scale": 1, "position": [0, 0], "animations":
            [{{"anim": "{name}", "name": "a", "fps": 24, "indices": {indices}}}]}}"#
        );
        found(&host::dropped(&[
            ("mod/characters/a.json", text.as_bytes()),
            ("mod/images/characters/a.xml", atlas.as_bytes()),
            ("mod/images/characters/a.png", &png(1, 1)),
        ]))
    };
    assert_eq!(read("idle", "[5, 0, 1, 2, 3]"), [(Note, "character/missing-index")]);
    assert_eq!(read("idle", "[3, 4, 5, 6]"), [(Warning, "character/missing-index")]);
    assert_eq!(read("shoot1", "[]"), [(Note, "character/no-idle")]);
    assert_eq!(read("singUP", "[]"), [(Warning, "character/no-idle")]);
}

/// The Leather character, with its `character data` folder in `data`.
fn leather(access: Access, data: &str, slot: Slot) -> Opened {
    let read = |name: &str| std::fs::read(fixture(&["leather-offsets/", name].concat())).unwrap();
    let own = |name: &str| format!("{data}/character data/imp/{name}");
    let files: [(&str, &[u8]); 4] = [
        (&own("config.json"), &read("config.json")),
        (&own("offsets.txt"), &read("offsets.txt")),
        ("m/images/characters/imp.xml", &read("imp.xml")),
        ("m/images/characters/imp.png", &png(112, 24)),
    ];
    host::in_memory(access, &files, &Options { slot, ..Options::default() })
}

#[test]
fn a_leather_character_plays_with_the_offsets_beside_it() {
    for (access, data) in [(Access::Given, "m"), (Access::Given, "m/data"), (Access::Web, "m/data")]
    {
        let opened = leather(access, data, Slot::Auto);
        assert_eq!((opened.sprite.format, found(&opened)), ("leather", vec![]));
        assert_eq!(frames(&opened, "singUP")[0].origin, [-6.0, 50.0]);
    }
}

#[test]
fn a_leather_player_negates_its_offsets_and_swaps_its_poses() {
    let right = &frames(&leather(Access::Given, "m/data", Slot::Player), "singRIGHT")[0];
    assert_eq!((&*right.name, right.origin), ("left0000", [10.0, 10.0]));
}

#[test]
fn a_v_slice_character_may_keep_psychs_keys() {
    let text = br#"{"assetPath": "a", "healthicon": "dad", "flip_x": false,
        "animations": [{"name": "idle", "prefix": "idle", "fps": 24}]}"#;
    let atlas =
        b"<TextureAtlas><SubTexture name='idle0' x='0' y='0' width='1' height='1'/></TextureAtlas>";
    let opened = host::dropped(&[("b.json", text), ("a.xml", atlas), ("a.png", &png(1, 1))]);
    assert_eq!((opened.sprite.format, frames(&opened, "idle").len()), ("vslice", 1));
    // V-Slice has healthIcon, which is an object, and flipX.
    assert_eq!(found(&opened), [Warning, Note].map(|it| (it, "character/unknown-field")));
    assert_eq!(
        Vec::from_iter(opened.sprite.diagnostics.iter().map(|it| it.fix.is_some())),
        [false, true]
    );
    assert!(opened.sprite.diagnostics[0].message.starts_with("V-Slice 0.8 ignores"));
}

#[test]
fn a_sheet_in_another_letter_case_is_renamed_in_the_character() {
    let text = r#"{"image": "characters/a, characters/hero", "scale": 1, "position": [0, 0],
        "animations": [{"anim": "idle", "name": "idle", "fps": 24}]}"#;
    let atlas =
        b"<TextureAtlas><SubTexture name='idle0' x='0' y='0' width='1' height='1'/></TextureAtlas>";
    let fixed = host::fixed(&[
        ("m/characters/b.json", text.as_bytes()),
        ("m/images/characters/a.xml", atlas),
        ("m/images/characters/a.png", &png(1, 1)),
        ("m/images/characters/Hero.xml", atlas),
        ("m/images/characters/Hero.png", &png(1, 1)),
    ]);
    assert_eq!(String::from_utf8(fixed).unwrap(), text.replace("hero", "Hero"));
}
