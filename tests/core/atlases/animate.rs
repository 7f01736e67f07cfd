use super::*;
use crate::animate_files::{self, instance, layer, masked, still, symbol};
use spritescope::{Access, Options};

/// Pieces p0 to p2, each 2×3 and told apart by x, and t, which lies turned.
const MAP: &str = "\u{feff}{\"ATLAS\": {\"SPRITES\": [
    {\"SPRITE\": {\"name\": \"p0\", \"x\": 0, \"y\": 0, \"w\": 2, \"h\": 3}},
    {\"SPRITE\": {\"name\": \"p1\", \"x\": 1, \"y\": 0, \"w\": 2, \"h\": 3}},
    {\"SPRITE\": {\"name\": \"p2\", \"x\": 2, \"y\": 0, \"w\": 2, \"h\": 3}},
    {\"SPRITE\": {\"name\": \"t\", \"x\": 3, \"y\": 0, \"w\": 3, \"h\": 2, \"rotated\": true}}]}}";

fn piece(name: &str) -> String {
    animate_files::piece(name, "")
}

/// An atlas with the symbol `count`, which shows p0, p1 and p2 in turn, and with `others`.
fn document(main: &str, others: &[String]) -> String {
    let count = layer(&[(1, "", &piece("p0")), (1, "", &piece("p1")), (1, "", &piece("p2"))]);
    animate_files::document(main, &[&[symbol("count", &count)], others].concat())
}

fn read(access: Access, text: &str, more: &[(&str, &[u8])]) -> Opened {
    let png = host::png(8, 8);
    let files = [
        ("a/Animation.json", text.as_bytes()),
        ("a/spritemap1.json", MAP.as_bytes()),
        ("a/spritemap1.png", &png),
    ];
    host::in_memory(access, &[&files, more].concat(), &Options::default())
}

fn open(main: &str, others: &[String]) -> Opened {
    read(Access::Given, &document(main, others), &[])
}

/// The pieces of each frame, back to front.
fn shown(opened: &Opened, name: &str) -> String {
    let pieces =
        |frame: Frame| frame.quads().iter().map(|it| it.rect.x.to_string()).collect::<String>();
    Vec::from_iter(frames(opened, name).into_iter().map(pieces)).join(" ")
}

#[test]
fn a_nested_symbol_runs_from_its_first_frame_in_its_mode() {
    for (fields, expected) in [
        (r#""FF": 1, "LP": "LP","#, " 1 2 0 1"),
        (r#""FF": 1, "LP": "PO","#, " 1 2 2 2"),
        (r#""firstFrame": 1, "loop": "singleframe","#, " 1 1 1 1"),
        (r#""FF": 1, "LF": 2,"#, " 1 2 1 2"),
        (r#""FF": 0, "lastFrame": 1, "LP": "PO","#, " 0 1 1 1"),
        (r#""FF": 2, "LF": 0,"#, " 2 0 2 0"),
        (r#""FF": 2, "LF": 1, "LP": "PO","#, " 2 0 1 1"),
        (r#""FF": 1, "LF": -1,"#, " 1 2 0 1"),
        (r#""ST": "MC","#, " 0 0 0 0"),
    ] {
        let opened = open(&layer(&[(1, "", ""), (4, "", &instance("count", fields))]), &[]);
        assert_eq!((opened.sprite.format, opened.problems()), ("animate", vec![]));
        assert_eq!(shown(&opened, "main"), expected);
    }
}

#[test]
fn the_first_layer_and_the_last_element_are_in_front() {
    let front = layer(&[(1, "", &[piece("p1"), piece("p2")].join(","))]);
    assert_eq!(
        shown(&open(&[front, layer(&[(2, "", &piece("p0"))])].join(","), &[]), "main"),
        "012 0"
    );
}

#[test]
fn matrices_and_opacities_multiply_and_the_box_holds_the_whole_animation() {
    let inner = instance("turned", r#""MX": [1,0,0,1,5,0], "C": {"M": "CA", "AM": 0.5},"#);
    let others = [
        symbol("turned", &layer(&[(1, "", &piece("t"))])),
        symbol("inner", &layer(&[(1, "", &inner)])),
    ];
    for matrix in [
        r#""M3D": [2,0,0,0, 0,2,0,0, 0,0,1,0, -30,-40,0,1]"#,
        r#""Matrix3D": {"m00": 2, "m01": 0, "m10": 0, "m11": 2, "m30": -30, "m31": -40}"#,
    ] {
        let outer =
            instance("inner", &format!(r#"{matrix}, "color": {{"alphaMultiplier": 0.5}},"#));
        let opened = open(&layer(&[(1, "", &outer), (1, "", &piece("p0"))]), &others);
        let frame = &frames(&opened, "main")[0];
        // The art runs from (2·5 − 30, −40) on the first frame to (2, 3) on the second.
        assert_eq!((frame.origin, frame.quads()[0].opacity), ([20.0, 40.0], 0.25));
        let expected = ([22.0, 43.0], [3.0, 0.0, 3.0, 2.0], [0.0, -2.0, 2.0, 0.0, 0.0, 6.0]);
        assert_eq!(geometry(frame), expected);
    }
}

#[test]
fn labels_come_first_and_end_at_the_next_label_or_empty_keyframe() {
    let labels = layer(&[(2, "hop", ""), (1, "", ""), (2, "count ", "")]);
    let art =
        layer(&[(5, "", &instance("count", "")), (1, "idle", &piece("p0")), (1, "", &piece("p1"))]);
    let opened = open(&[labels, art].join(","), &[]);
    let names = opened.sprite.animations.iter().map(|it| it.name.as_str());
    assert_eq!(Vec::from_iter(names), ["hop", "count", "idle", "main", "count (symbol)"]);
    assert_eq!(["hop", "count", "idle"].map(|name| shown(&opened, name)), ["0 1"; 3]);
    assert_eq!((opened.sprite.start, opened.sprite.animations[0].timing.fps), (2, 30.0));
}

#[test]
fn what_is_not_drawn_is_named() {
    let fields = r#""ST": "MC", "F": {"BLF": {}, "GGF": {}}, "B": 4, "C": {"M": "T", "TM": 0.5},"#;
    let opened = open(&still(&[&instance("count", fields), r#"{"TFI": {}}"#].join(",")), &[]);
    assert_eq!(opened.problems(), [("animate/not-drawn", 1); 3]);
    for (diagnostic, what) in opened.sprite.diagnostics.iter().zip(["gradient", "erase", "text"]) {
        assert!(diagnostic.message.contains(what));
    }
}

#[test]
fn inspect_lists_the_art_flat_and_not_its_mask() {
    let fields =
        r#""ST": "MC", "F": {"ACF": {}}, "C": {"M": "CA", "AM": 0.5}, "MX": [9,0,0,9,-1,0],"#;
    let opened = open(&masked(&still(&piece("p2")), &still(&instance("count", fields))), &[]);
    let frame = &opened.animation("main")["frames"][0];
    let quad = serde_json::json!({
        "image": "a/spritemap1.png",
        "rect": [0.0, 0.0, 2.0, 3.0],
        "matrix": [9.0, 0.0, 0.0, 9.0, -1.0, 0.0],
        "opacity": 0.5,
    });
    assert_eq!((opened.problems(), &frame["quads"]), (vec![], &vec![quad].into()));
    assert_eq!(host::numbers(&frame["box"]), [2.0, 3.0]);
}

#[test]
fn too_many_effects_in_a_frame_are_refused() {
    let many = |count: usize, fields: &str| {
        let row = symbol("row", &still(&vec![instance("count", fields); 100].join(",")));
        open(&still(&vec![instance("row", ""); count].join(",")), &[row]).problems()
    };
    for fields in [r#""ST": "MC", "F": {"BLF": {}},"#, r#""C": {"M": "CBRT", "BRT": 0.5},"#] {
        assert_eq!((many(100, fields), many(101, fields)), (vec![], vec![("limit/effects", 1)]));
    }
}

#[test]
fn a_symbol_inside_itself_is_an_error_and_the_rest_plays() {
    let holds = |name: &str| layer(&[(1, "", &[piece("p1"), instance(name, "")].join(","))]);
    let opened = open(&holds("a"), &[symbol("a", &holds("b")), symbol("b", &holds("a"))]);
    assert_eq!(opened.problems(), [("animate/self-containing", 2)]);
    assert_eq!(shown(&opened, "main"), "111");
    assert_eq!(open(&holds("main"), &[]).problems(), [("animate/self-containing", 1)]);
}

#[test]
fn nesting_that_doubles_or_runs_deep_or_long_is_refused() {
    let chain = |levels: usize, copies: usize, length: usize| {
        let holds = |level, length| {
            layer(&[(length, "", &vec![instance(&format!("s{level}"), ""); copies].join(","))])
        };
        let mut symbols: Vec<_> =
            (0..levels).map(|it| symbol(&format!("s{it}"), &holds(it + 1, 1))).collect();
        symbols.push(symbol(&format!("s{levels}"), &layer(&[(1, "", &piece("p0"))])));
        let opened = open(&holds(0, length), &symbols);
        assert!(opened.sprite.animations.is_empty());
        opened.problems()[0].0
    };
    assert_eq!(chain(80, 2, 1), "limit/pieces");
    assert_eq!(chain(12, 2, 100_000), "limit/pieces");
    assert_eq!(chain(5000, 1, 1), "limit/nesting");
    assert_eq!(chain(1, 1, 2_000_000_000), "limit/frames");
}

#[test]
fn missing_symbols_pieces_and_spritemaps_are_errors() {
    let main = layer(&[(1, "", &[instance("lost", ""), piece("gone"), piece("p1")].join(","))]);
    let opened = open(&main, &[]);
    assert_eq!(opened.problems(), [("animate/missing-symbol", 1), ("animate/missing-piece", 1)]);
    assert_eq!(shown(&opened, "main"), "1");
    let alone = host::dropped(&[("Animation.json", document("", &[]).as_bytes())]);
    assert_eq!(alone.problems(), [("animate/missing-spritemap", 1)]);
}

#[test]
fn a_split_library_and_a_second_spritemap_are_found_in_a_drop_and_on_the_web() {
    let text =
        format!(r#"{{"AN": {}}}"#, symbol("main", &layer(&[(1, "", &instance("parts/arm", ""))])));
    let arm = format!(r#"{{"L": [{}]}}"#, layer(&[(1, "", &piece("q2"))]));
    let second = MAP.replace("\"p", "\"q");
    let more = [
        ("a/LIBRARY/parts/arm.json", arm.as_bytes()),
        ("a/metadata.json", br#"{"FRT": 12}"#),
        ("a/spritemap2.json", second.as_bytes()),
        ("a/spritemap2.png", &host::png(8, 8)),
    ];
    for access in [Access::Given, Access::Web] {
        let opened = read(access, &text, &more);
        assert_eq!((opened.problems(), opened.sprite.animations[0].timing.fps), (vec![], 12.0));
        assert_eq!(&**frames(&opened, "main")[0].quads()[0].image.path(), "a/spritemap2.png");
    }
}
