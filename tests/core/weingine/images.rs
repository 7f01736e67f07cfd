//! Finding images: digits, mirroring and what is missing.

use super::{EVERY_FACING, KNIGHT, messages, names, open_among, open_with};
use crate::host::{self, Opened};
use spritescope::{Access, Coverage, Files, NeedKind, Options};

/// The image and matrix of the first frame.
fn first_quad(opened: &Opened, facing: u8) -> (String, Vec<f64>) {
    let quad = opened.json_facing(facing)["animations"][0]["frames"][0]["quads"][0].take();
    (quad["image"].as_str().unwrap().into(), host::numbers(&quad["matrix"]))
}

/// The headers that are asked for before the sprite can be listed and checked.
fn headers_asked(access: Access, text: &str, images: &[String]) -> Vec<String> {
    let mut files = Files::new(access);
    files.set_text("k.xml", text.into(), text.into());
    if access == Access::Given {
        images.iter().for_each(|path| files.add(path));
    }
    let mut asked = Vec::new();
    loop {
        let needs =
            spritescope::read(&mut files, "k.xml", &Options::default()).needs(Coverage::Outline);
        if needs.is_empty() {
            return asked;
        }
        for need in needs {
            assert_eq!(need.kind, NeedKind::Header);
            asked.push(need.path.to_string());
            if images.contains(&need.path.to_string()) {
                files.set_header(&need.path, &host::png(100, 160));
            } else {
                files.set_missing(&need.path);
            }
        }
    }
}

#[test]
fn digits_and_mirroring_are_read_off_the_names_even_on_the_web() {
    for access in [Access::Given, Access::Web] {
        for (facings, digits, flipped, drawn) in [("23689", 3, 7, "9_001"), ("12478", 1, 6, "4_1")]
        {
            let opened = open_with(access, &[("k.xml", KNIGHT)], &names(facings, 1..=6, digits));
            let about_cx = vec![-0.5, 0.0, 0.0, 0.25, 40.0, 0.0];
            assert_eq!(first_quad(&opened, flipped), (format!("art/k_{drawn}.png"), about_cx));
            assert_eq!(first_quad(&opened, 8).1[0], 0.5);
            assert_eq!((opened.problems(), opened.sprite.images.len()), (vec![], 30));
        }
    }
}

#[test]
fn a_stated_mirror_wins_over_the_files() {
    let stated = |mirror| KNIGHT.replace("name=", &format!("mirror='{mirror}' name="));
    let opened = open_among(&stated("963"), &names(EVERY_FACING, 1..=6, 4));
    assert_eq!(first_quad(&opened, 3).0, "art/k_1_0001.png");
    let opened = open_among(&stated("none"), &names("23689", 1..=6, 4));
    assert!(messages(&opened)[0].contains("missing for facings 1, 4 and 7"));
}

#[test]
fn a_hero_of_thirty_thousand_files_costs_one_header() {
    let hero = KNIGHT.replace("3 6", "3 3750");
    let images = names(EVERY_FACING, 1..=3750, 4);
    assert_eq!(headers_asked(Access::Given, &hero, &images), ["art/k_2_0001.png"]);
}

#[test]
fn the_web_is_probed_only_for_what_is_not_stated() {
    let images = names(EVERY_FACING, 1..=6, 4);
    assert_eq!(headers_asked(Access::Web, KNIGHT, &images), names("246", 1..=1, 4));
    let stated = KNIGHT.replace("name=", "digits='4' mirror='none' name=");
    assert_eq!(headers_asked(Access::Web, &stated, &images), ["art/k_2_0001.png"]);
    let long = KNIGHT.replace("1 2", "1 500");
    assert!(headers_asked(Access::Web, &long, &[]).len() <= 10);
}

#[test]
fn images_picked_without_their_folder_are_found() {
    let loose =
        Vec::from_iter(names("23689", 1..=6, 3).iter().map(|name| name.replace("art/", "")));
    let opened = open_among(KNIGHT, &loose);
    assert_eq!((first_quad(&opened, 4).0, opened.problems()), ("k_6_001.png".into(), vec![]));
}

#[test]
fn one_facings_folder_does_not_stand_in_for_anothers() {
    let text = KNIGHT.replace("k_DIRECTION_", "DIRECTION/");
    let south = Vec::from_iter((1..=6).map(|number| format!("art/2/000{number}.png")));
    assert!(messages(&open_among(&text, &south))[0].contains("facings 1, 3, 4, 6, 7, 8 and 9"));
}

#[test]
fn an_area_animation_has_one_facing() {
    let text = KNIGHT.replace("DIRECTION_FRAME.png", "FRAME.jpg");
    let opened = open_among(&text, &Vec::from_iter((1..=6).map(|n| format!("art/k_000{n}.jpg"))));
    assert_eq!(first_quad(&opened, 7), first_quad(&opened, 2));
    assert_eq!((opened.sprite.abilities.facings, opened.problems()), (false, vec![]));
}

#[test]
fn missing_frames_are_summed_up_by_range_and_facing() {
    let mut images = names(EVERY_FACING, 2..=6, 4);
    let lost = names("48", 3..=5, 4);
    images.retain(|name| !lost.contains(name));
    let opened = open_among(KNIGHT, &images);
    assert_eq!(opened.problems(), [("weingine/missing-frames", 3), ("weingine/missing-frames", 4)]);
    assert!(
        messages(&opened)[0].starts_with("frame 1 of \"Standing1\" is missing for every facing")
    );
    assert!(
        messages(&opened)[1]
            .starts_with("frames 3–5 of \"Walking\" are missing for facings 4 and 8")
    );
    assert_eq!(
        (first_quad(&opened, 2).0, opened.sprite.images.len()),
        ("art/k_2_0001.png".into(), 48)
    );
    assert_eq!(open_among(KNIGHT, &[]).problems(), [("weingine/missing-frames", 2)]);
}

#[test]
fn scattered_losses_do_not_flood_the_list() {
    let all = names(EVERY_FACING, 1..=8, 4);
    // Each facing lacks a different frame.
    let images = all.iter().enumerate().filter(|(index, _)| index % 9 != 0);
    let opened = open_among(
        &KNIGHT.replace("3 6", "3 8"),
        &Vec::from_iter(images.map(|(_, name)| name.clone())),
    );
    assert_eq!(messages(&opened).len(), 7);
    assert!(messages(&opened)[6].contains("2 more images"));
}

#[test]
fn images_in_another_case_play_with_one_warning() {
    let upper =
        Vec::from_iter(names(EVERY_FACING, 1..=6, 4).iter().map(|name| name.to_uppercase()));
    assert_eq!(open_among(KNIGHT, &upper).problems(), [("image/case", 2)]);
}

#[test]
fn an_endless_range_is_refused_before_any_image_is_sought() {
    let opened = open_among(&KNIGHT.replace("3 6", "0 4294967295"), &[]);
    assert_eq!((opened.problems(), opened.sprite.images.len()), (vec![("limit/frames", 4)], 0));
}

#[test]
fn a_range_with_digits_to_spare_is_summed_up_and_keeps_its_frames() {
    let text = super::KNIGHT.replace("Walking 3 6", "Walking 3 60000");
    let opened = super::open_among(&text, &super::names("23689", 1..=6, 4));
    assert_eq!(
        super::messages(&opened),
        [
            "frames 7–60000 of \"Walking\" are missing for every facing, so the game cannot draw them"
        ]
    );
    let frames = opened.sprite.animations[1].frames(spritescope::Facing::from_digit(4).unwrap());
    let images: Vec<_> =
        frames.step_by(9998).take(2).map(|it| it.quads()[0].image.clone()).collect();
    assert_eq!(&**images[0].path(), "art/k_6_0003.png");
    assert_eq!(&**images[1].path(), "art/k_6_10001.png");
    assert!(images[0].is_drawable() && !images[1].is_drawable());
}
