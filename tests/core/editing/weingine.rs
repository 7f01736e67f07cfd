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
