//! WeiNGINE edits.

use super::Desk;
use crate::host::png;
use serde_json::json;

const ATTRIBUTES: &str = r#"<sprite><variant_3 image="DIRECTION_FRAME.png"
  action="Standing 1 1" action="B 2  3" action="C 4 4" fps="5" action="D 5 5" w="20" h="20"/></sprite>"#;
const ELEMENTS: &str = "<sprite>\n <variant_3>\n  <Image value=~FRAME.png~/>\n  <Fps value=~5~/>\n  \
                        <Action value=~Standing 1 1~/>\n  <Action value=~B 2 2~/>\n </variant_3>\n</sprite>";

fn rates(text: &str) -> Vec<f64> {
    let sprite = Desk::new("a.xml", text).open().sprite;
    sprite.animations.iter().map(|each| each.timing.fps).collect()
}

#[test]
fn a_range_keeps_its_spacing_and_cannot_run_backwards() {
    let desk = || Desk::new("a.xml", ATTRIBUTES).on("B");
    assert_eq!(
        desk().edit("weingine", json!({ "range": [2, 10] })),
        ATTRIBUTES.replace("  3", "  10")
    );
    assert!(desk().refusal("weingine", json!({ "range": [4, 3] })).contains("first frame"));
}

#[test]
fn a_rate_changes_for_one_action_alone() {
    let unrated = ATTRIBUTES.replace(" fps=\"5\"", "");
    for (text, old) in [(ATTRIBUTES, 5.0), (ELEMENTS, 5.0), (&unrated, 10.0)] {
        let count = rates(text).len();
        for index in 0..count {
            let mut desk = Desk::new("a.xml", text);
            desk.subject.animation = index;
            let edited = desk.edit("weingine", json!({ "fps": 8 }));
            let expected: Vec<_> =
                (0..count).map(|at| if at == index { 8.0 } else { old }).collect();
            assert_eq!(rates(&edited), expected, "{edited}");
        }
    }
}

#[test]
fn a_new_field_is_spelt_like_its_neighbour() {
    let text = Desk::new("a.xml", ELEMENTS).edit("weingine", json!({ "size": [30, 128] }));
    assert_eq!(text, ELEMENTS.replace("2 2~/>", "2 2~/>\n  <W value=~30~/>"));
    let text = Desk::new("a.xml", ATTRIBUTES).edit("weingine", json!({ "centre": [11, 18] }));
    assert_eq!(text, ATTRIBUTES.replace("h=\"20\"", "h=\"20\" cx=\"11\" cy=\"18\""));
}

#[test]
fn dragging_the_centre_of_a_mirrored_facing_goes_the_other_way() {
    for (facing, cx) in [(6, "13"), (4, "7")] {
        let mut desk = Desk::new("a.xml", ATTRIBUTES).with("6_0001.png", png(20, 20));
        desk.subject.facing = facing;
        let drag = json!({ "format": { "weingine": { "moveCentre": { "pixels": [3.2, 0] } } } });
        let edited = desk.request(drag).unwrap();
        let expected = ATTRIBUTES.replace("h=\"20\"", &format!("h=\"20\" cx=\"{cx}\""));
        assert_eq!((edited.bytes, edited.moved), (expected.into_bytes(), [-3.0, 0.0]));
    }
}

fn actions(text: &str) -> Vec<String> {
    let sprite = Desk::new("a.xml", text).open().sprite;
    sprite
        .animations
        .iter()
        .map(|it| format!("{} {} {}", it.name, it.count(), it.timing.fps))
        .collect()
}

#[test]
fn adding_or_removing_an_action_leaves_the_others_as_they_play() {
    let two_rates = ATTRIBUTES.replace("1 1\"", "1 1\" fps=\"3\"");
    let leading = ELEMENTS.replace("<Action value=~B", "<Fps value=~9~/>\n  <Action value=~B");
    for text in [ATTRIBUTES, ELEMENTS, &two_rates, &leading] {
        let before = actions(text);
        for index in 0..before.len() {
            let on = || Desk::new("a.xml", text).on(before[index].split(' ').next().unwrap());
            let add = json!({ "addAction": { "name": "Kick", "range": [6, 8] } });
            let added = on().edit("weingine", add);
            let new = format!("Kick 3 {}", rates(text)[index]);
            assert_eq!(actions(&added), [&before[..], &[new]].concat(), "{added}");
            let removed = on().edit("weingine", json!({ "removeAction": {} }));
            assert_eq!(
                actions(&removed),
                [&before[..index], &before[index + 1..]].concat(),
                "{removed}"
            );
            for text in [added, removed] {
                let problems = Desk::new("a.xml", text).open().problems();
                assert!(problems.iter().all(|it| it.0 != "weingine/unused-fps"), "{problems:?}");
            }
        }
    }
}

#[test]
fn a_name_is_one_word_that_no_other_action_has() {
    let desk = || Desk::new("a.xml", ATTRIBUTES).on("B");
    let renamed = desk().edit("weingine", json!({ "rename": "Walking" }));
    assert_eq!(renamed, ATTRIBUTES.replace("\"B ", "\"Walking "));
    assert!(desk().refusal("weingine", json!({ "rename": "standing" })).contains("already"));
    assert!(desk().refusal("weingine", json!({ "rename": "a\" b" })).contains("one word"));
}

const BODY: &str = r#"<sprite><variant_3 image="FRAME.png" equipanim="men"
  action="Standing 1 1" action="Walking 2 5" fps="5" w="20" h="20" cx="10" cy="15"/></sprite>"#;

/// The other files that an edit of the body's Walking changes.
fn followers(layer: &str, edit: serde_json::Value) -> Vec<(String, String)> {
    let desk = Desk::new("elf.xml", BODY).with("elf_hat.xml", layer).with("well.xml", layer);
    let mut desk = desk.on("Walking");
    let mut files = desk.open().files;
    // The page has read every sprite that it lists.
    for (path, bytes) in desk.files.split_off(1) {
        crate::host::set_text(&mut files, &path, bytes);
    }
    let request = serde_json::from_value(json!({ "format": { "weingine": edit } })).unwrap();
    let others = spritescope::edit::edit(&mut files, &desk.subject, &request).unwrap().others;
    others
        .into_iter()
        .map(|it| (it.path.to_string(), String::from_utf8(it.bytes).unwrap()))
        .collect()
}

#[test]
fn a_layer_follows_its_body() {
    let hat = BODY.replace(" equipanim=\"men\"", "");
    let cases = [
        (json!({ "moveCentre": { "steps": [2, 0] } }), "cx=\"10\"", "cx=\"12\""),
        (json!({ "range": [3, 7] }), "2 5", "3 7"),
        (json!({ "size": [20, 30] }), "h=\"20\"", "h=\"30\""),
        (json!({ "rename": "Kick" }), "Walking", "Kick"),
        (json!({ "removeAction": {} }), " action=\"Walking 2 5\"", ""),
    ];
    for (edit, old, new) in cases {
        assert_eq!(followers(&hat, edit), [("elf_hat.xml".into(), hat.replace(old, new))]);
    }
    // On a canvas of its own and numbered from 11, it keeps both differences.
    let own =
        hat.replace("2 5", "12 15").replace("w=\"20\"", "w=\"40\"").replace("\"10\"", "\"20\"");
    assert_eq!(
        followers(&own, json!({ "centre": [9, 15] }))[0].1,
        own.replace("cx=\"20", "cx=\"19")
    );
    assert_eq!(followers(&own, json!({ "range": [2, 6] }))[0].1, own.replace("12 15", "12 16"));
    assert_eq!(followers(&own, json!({ "size": [5, 5] })), []);
}
