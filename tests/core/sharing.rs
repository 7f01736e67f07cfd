//! The files that a web server needs, read back as the element reads them.

use crate::host::{Opened, dropped, in_memory, png};
use spritescope::export::Shrinker;
use spritescope::share::{Hosting, hosting};
use spritescope::{Access, Facing, Options};
use std::io::Cursor;

type Contents<'a> = [(&'a str, &'a [u8])];

const ATLAS: &[u8] = br#"<TextureAtlas imagePath="art.png">
    <SubTexture name="idle0000" x="0" y="0" width="4" height="4"/></TextureAtlas>"#;

fn psych(image: &str) -> Vec<u8> {
    let idle =
        r#"{"anim":"idle","name":"idle","fps":24,"loop":false,"indices":[],"offsets":[0,0]}"#;
    format!(r#"{{"image":"{image}","animations":[{idle}],"position":[0,0],"scale":1}}"#).into()
}

fn laid_out(contents: &Contents, options: &Options, top: Option<&str>) -> Hosting {
    let Opened { sprite, mut files } = in_memory(Access::Given, contents, options);
    hosting(&mut files, &sprite, options, top)
}

/// Each name with the path that it comes from, once a server with just those has played it.
fn served(contents: &Contents, options: &Options) -> Vec<String> {
    let hosting = laid_out(contents, options, None);
    assert_eq!(hosting.problems, [""; 0]);
    let content = |path: &str| contents.iter().find(|it| it.0 == path).unwrap().1;
    let mut site =
        Vec::from_iter(hosting.files.iter().map(|(name, from)| {
            (name != &hosting.src, format!("/some/where/{name}"), content(from))
        }));
    site.sort();
    let site = Vec::from_iter(site.iter().map(|(_, name, bytes)| (&**name, *bytes)));
    let sprite = in_memory(Access::Web, &site, &Options::default()).sprite;
    assert_eq!(sprite.missing().count(), 0);
    assert!(sprite.animations[0].count() > 0);
    hosting.files.iter().map(|(name, from)| format!("{name} < {from}")).collect()
}

#[test]
fn a_sheet_found_by_letter_case_takes_the_name_that_is_asked_for() {
    let contents: &Contents = &[
        ("mod/characters/bf.json", &psych("characters/BF")),
        ("mod/images/Characters/bf.XML", ATLAS),
        ("mod/images/Characters/Bf.png", &png(4, 4)),
        ("mod/images/unused.png", &png(4, 4)),
    ];
    assert_eq!(
        served(contents, &Options::default()),
        [
            "characters/bf.json < mod/characters/bf.json",
            "images/characters/BF.png < mod/images/Characters/Bf.png",
            "images/characters/BF.xml < mod/images/Characters/bf.XML",
        ]
    );
}

#[test]
fn a_sheet_from_the_games_folder_moves_into_the_mod() {
    let contents: &Contents = &[
        ("game/mods/m/characters/bf.json", &psych("characters/bf")),
        ("game/mods/m/pack.json", b"{}"),
        ("game/assets/shared/images/characters/bf.xml", ATLAS),
        ("game/assets/shared/images/characters/bf.png", &png(4, 4)),
    ];
    assert_eq!(
        served(contents, &Options::default())[1..],
        [
            "images/characters/bf.png < game/assets/shared/images/characters/bf.png",
            "images/characters/bf.xml < game/assets/shared/images/characters/bf.xml",
        ]
    );
}

#[test]
fn a_sheet_of_another_name_takes_its_atlass() {
    for sheet in ["art.png", "bf (1).png", "bf.jpg"] {
        let names = served(&[("bf.xml", ATLAS), (sheet, &png(4, 4))], &Options::default());
        assert_eq!(names, [format!("bf.png < {sheet}"), "bf.xml < bf.xml".into()]);
    }
    let chosen = Options { image: Some("blue.png".into()), ..Options::default() };
    let contents: &Contents =
        &[("bf.xml", ATLAS), ("bf.png", &png(4, 4)), ("blue.png", &png(4, 4))];
    assert_eq!(served(contents, &chosen)[0], "bf.png < blue.png");
}

#[test]
fn a_missing_image_is_not_filled_with_its_namesake() {
    let text = br#"(supertux-sprite (action (name "a") (images "a/0.png" "b/0.png")))"#;
    let hosting =
        laid_out(&[("s/a.sprite", text), ("s/a/0.png", &png(4, 4))], &Options::default(), None);
    assert_eq!(Vec::from_iter(hosting.files.iter().map(|it| &it.0)), ["a.sprite", "a/0.png"]);
    assert_eq!(hosting.problems, [r#""0.png" is missing from "a.sprite"."#]);
}

#[test]
fn a_path_that_climbs_gets_folders_to_climb_out_of() {
    let text = br#"(supertux-sprite (action (name "a") (images "../../x/0.png")))"#;
    assert_eq!(
        served(&[("a.sprite", text), ("0.png", &png(4, 4))], &Options::default()),
        ["files/files/a.sprite < a.sprite", "x/0.png < 0.png"]
    );
}

#[test]
fn names_start_from_the_folder_that_is_asked_for() {
    let contents: &Contents = &[("m/images/a.xml", ATLAS), ("m/images/a.png", &png(4, 4))];
    let src = |top| laid_out(contents, &Options::default(), top).src;
    assert_eq!([None, Some("m"), Some("other")].map(src), ["a.xml", "images/a.xml", "a.xml"]);
}

#[test]
fn numbered_images_need_a_zip() {
    let contents: &Contents = &[("d/run1.png", &png(4, 4)), ("d/run2.png", &png(4, 4))];
    let hosting = laid_out(contents, &Options::default(), None);
    assert_eq!((hosting.needs_zip, &*hosting.src, hosting.files.len()), (true, "run1.png", 2));
}

/// A sheet of noise, which no encoder makes small.
fn noise(width: u32, height: u32) -> (Vec<u8>, Vec<u8>) {
    let byte = |at: u32| {
        if at % 4 == 3 { 255 } else { (at * at).wrapping_mul(0x9E37_79B1).to_be_bytes()[0] }
    };
    let (pixels, mut file) = (Vec::from_iter((0..width * height * 4).map(byte)), Vec::new());
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    (file, pixels)
}

fn decoded(file: &[u8]) -> (usize, usize, Vec<u8>) {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut pixels).unwrap();
    (info.width as usize, info.height as usize, pixels)
}

/// The 16×16 pixels at a place.
fn cell(pixels: &[u8], width: usize, x: usize, y: usize) -> Vec<u8> {
    (y..y + 16).flat_map(|y| &pixels[(y * width + x) * 4..][..64]).copied().collect()
}

#[test]
fn a_sparrow_sheet_is_packed_again_with_only_the_chosen_frames() {
    let frame = |at: usize| {
        let (name, x) = (if at == 5 { "hey" } else { "idle" }, at * 16);
        format!(r#"<SubTexture name="{name}{at:04}" x="{x}" y="0" width="16" height="16"/>"#)
    };
    let text = format!("<TextureAtlas>{}</TextureAtlas>", String::from_iter((0..8).map(frame)));
    let (file, pixels) = noise(128, 16);
    let Opened { sprite, files } = dropped(&[("a.xml", text.as_bytes()), ("a.png", &file)]);
    let shrunk = Shrinker::new(&sprite, &["hey".into()]).shrink(&files, "a.png", &file);
    let shrunk = shrunk.unwrap().unwrap();

    let (width, height, small) = decoded(&shrunk.image);
    // The frame, the place that the others share, and 2 pixels between.
    assert_eq!(width * height, 16 * 34);
    let after = dropped(&[("a.xml", shrunk.atlas.unwrap().1.as_bytes()), ("a.png", &shrunk.image)]);
    assert_eq!(after.sprite.count(spritescope::Severity::Error), 0);
    let art = |name| {
        let animation = &after.sprite.animations[after.sprite.find(name).unwrap()];
        let rect = animation.frame(0, Facing::SOUTH).unwrap().quads()[0].rect;
        cell(&small, width, rect.x as usize, rect.y as usize)
    };
    assert_eq!(art("hey"), cell(&pixels, 128, 80, 0));
    assert_eq!(art("idle"), [0; 16 * 16 * 4]);
}

#[test]
fn another_kind_of_sheet_keeps_its_size_and_loses_the_other_art() {
    let (file, pixels) = noise(32, 16);
    let text = b"idle_0 = 0 0 16 16\nhey_0 = 16 0 16 16\n";
    let Opened { sprite, files } = dropped(&[("a.txt", text), ("a.png", &file)]);
    let name = sprite.animations.iter().find(|it| it.name.starts_with("hey")).unwrap().name.clone();
    let shrunk = Shrinker::new(&sprite, &[name]).shrink(&files, "a.png", &file).unwrap().unwrap();
    let (width, _, small) = decoded(&shrunk.image);
    assert_eq!((width, shrunk.atlas), (32, None));
    assert_eq!(cell(&small, 32, 16, 0), cell(&pixels, 32, 16, 0));
    assert_eq!(cell(&small, 32, 0, 0), [0; 16 * 16 * 4]);
}
