//! Spellings, rates, sizes and abilities.

use super::{EVERY_FACING, KNIGHT, names, open, open_among, open_with};
use crate::host;
use serde_json::json;
use spritescope::Access;

fn with_fields(fields: &str) -> host::Opened {
    open(&format!("<sprite><variant_3 image='art/k_DIRECTION_FRAME.png' {fields}/></sprite>"))
}

#[test]
fn frames_are_scaled_before_the_centre_is_measured() {
    let opened = open(KNIGHT);
    let frame = json!({"name": "k_2_0004.png", "duration": 50.0, "box": [50.0, 40.0],
        "origin": [20.0, 30.0], "quads": [{"image": "art/k_2_0004.png",
        "rect": [0.0, 0.0, 100.0, 160.0], "matrix": [0.5, 0.0, 0.0, 0.25, 0.0, 0.0]}]});
    assert_eq!(opened.animation("Walking")["frames"][1], frame);
    assert_eq!(opened.problems(), []);
}

#[test]
fn every_spelling_reads_alike() {
    let elements = "<<<<<<<< sprite/knight\n<?xml version='1.0'?><!-- <variant_1> -->\n<SPRITE>\
        <Variant_3><Name value=~a \"big\" > knight~/><Equipanim value='men'/>\
        <Image value = ~art\\k&#95;DIRECTION_FRAME.png~ /><Action value='Standing1 1 2'/>\
        <FPS value='5'></FPS><Action>Walking  3\t6</Action><Fps value='20'/>\
        <W value='50'/><H value='40'/><Cx value='20'/><Cy value='30'/></Variant_3></SPRITE>";
    let blocks = KNIGHT.replace("fps=\"5\"", "fps='5' w='50' h='40' cx='20' cy='30'/><variant_3");
    for text in [elements, &blocks, &KNIGHT.replace('\n', "\r\n")] {
        assert_eq!(open(text).json(), open(KNIGHT).json(), "{text}");
    }
}

#[test]
fn a_rate_closes_its_actions_unless_it_comes_first() {
    let rates = |fields| {
        let animations = with_fields(fields).sprite.animations;
        Vec::from_iter(animations.iter().map(|animation| animation.timing.fps))
    };
    assert_eq!(
        rates("action='a 1 2' action='b 1 2' fps='3' action='c 1 2' fps='7.5' action='d 1 2'"),
        [3.0, 3.0, 7.5, 7.5]
    );
    assert_eq!(
        rates("fps='3' action='a 1 2' action='b 1 2' fps='8' action='c 1 2'"),
        [3.0, 3.0, 8.0]
    );
}

#[test]
fn a_size_left_out_is_the_images() {
    let frame =
        with_fields("action='Standing 1 1' h='80'").animation("Standing")["frames"][0].take();
    assert_eq!((&frame["box"], &frame["origin"]), (&json!([100.0, 80.0]), &json!([50.0, 40.0])));
    let other = "<variant_3 image='fire.png' action='Dead 1 1'/></sprite>";
    let opened = open_among(&KNIGHT.replace("</sprite>", other), &["fire.png".into()]);
    assert_eq!(opened.animation("Dead")["frames"][0]["box"], json!([100.0, 160.0]));
}

#[test]
fn standing_is_the_fallback_and_only_falling_plays_once() {
    let sprite =
        with_fields("action='falling 1 2' action='Standing 1 2' action='STANDING1 3 4'").sprite;
    assert_eq!((sprite.start, sprite.abilities.fallback), (2, Some(2)));
    let loops = Vec::from_iter(sprite.animations.iter().map(|each| each.timing.looping));
    assert_eq!(loops, [false, true, true]);
}

#[test]
fn only_groups_of_two_or_more_rotate() {
    let groups = |actions: &str| {
        let fields: String =
            actions.split(' ').map(|name| format!("action='{name} 1 1' ")).collect();
        let rotations = with_fields(&fields).sprite.abilities.rotations;
        Vec::from_iter(rotations.into_iter().map(|rotation| rotation.animations))
    };
    assert_eq!(groups("Attacking2 Attacking1 Ranged1 Ranged4 Ranged6"), [[1, 0], [3, 4]]);
    assert_eq!(groups("Attacking1 Kick Casting1 Casting3"), [[0, 1], [2, 3]]);
}

#[test]
fn bodies_wear_and_equipment_is_ranked_by_name() {
    let body = open(KNIGHT).sprite.abilities;
    assert!(body.wears_layers && body.facings && body.stands && body.layer_rank.is_none());
    let rank = |name| with_fields(&format!("name='{name}'")).sprite.abilities.layer_rank.unwrap();
    let names = ["captain_chainmail", "plate_helm", "GreatAxe", "mhshield2"];
    assert_eq!(names.map(rank), [0, 1, 2, 3]);
}

#[test]
fn a_scheme_names_its_regions() {
    let regions =
        |scheme| with_fields(&format!("recoloration='{scheme}'")).sprite.abilities.regions;
    assert_eq!(
        regions("generic-6"),
        ["Hair", "Skin", "Clothing 1", "Clothing 2", "Clothing 3", "Clothing 4"]
    );
    assert_eq!(regions("generic-2"), ["Region 1", "Region 2"]);
    assert!(regions("generic-4000000000").is_empty());
}

#[test]
fn other_xml_is_not_claimed() {
    let others = [
        "<TextureAtlas imagePath='sprite.png'><SubTexture name='variant_3'/></TextureAtlas>",
        "<stage><sprite name='bg'/><variant_3/></stage>",
        "<sprite name='bg'><anim name='idle'/></sprite>",
        "<<<<<<<< creaturetemplate/guard\n<Appearance value=\"guard\"/>",
        "Each <sprite> has a <variant_3>.",
    ];
    for text in others {
        assert_ne!(open(text).sprite.format, "weingine", "{text}");
    }
}

#[test]
fn no_prefix_of_a_file_panics_or_passes_as_whole() {
    let text = KNIGHT.replace("\"knight\"", "“knïght”");
    for (end, _) in text.trim_end().char_indices() {
        let opened =
            open_with(Access::Given, &[("k.sprite", &text[..end])], &names(EVERY_FACING, 1..=1, 4));
        assert!(opened.sprite.count(spritescope::Severity::Error) > 0, "{}", &text[..end]);
    }
}

#[test]
fn the_corpus_plays_without_a_word() {
    let Some(folder) = host::corpus("weingine") else { return };
    for (name, rank) in [
        ("hero", None),
        ("hero_helmet", Some(1)),
        ("hero_sword", Some(2)),
        ("hero_shield", Some(3)),
    ] {
        let opened = host::on_disk(&format!("{folder}/{name}.xml"));
        let sprite = &opened.sprite;
        assert_eq!((opened.problems(), sprite.images.len()), (vec![], 240));
        assert_eq!(sprite.abilities.layer_rank, rank);
        let rates = Vec::from_iter(sprite.animations.iter().map(|each| each.timing.fps));
        assert_eq!(rates, [5.0, 15.0, 10.0, 10.0, 10.0, 7.5, 7.5]);
    }
    let scout = host::on_disk(&format!("{folder}/scout.SPRITE"));
    let quad = scout.json_facing(7)["animations"][1]["frames"][0]["quads"][0].take();
    assert_eq!((scout.problems(), scout.sprite.images.len()), (vec![], 60));
    assert_eq!(quad["image"], format!("{folder}/scout/scout9005.png"));
    assert_eq!(host::numbers(&quad["matrix"]), [-0.5, 0.0, 0.0, 0.5, 64.0, 0.0]);
}
