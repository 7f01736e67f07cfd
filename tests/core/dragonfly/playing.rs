//! What is recognised, and how it is played.

use super::{ART, LEGACY, SIMPLE, TAGGED, art, fact, open};
use serde_json::json;
use spritescope::{Content, Facing};

#[test]
fn every_dialect_plays_the_same_art_with_any_legal_line_ends() {
    for (text, dialect) in [(SIMPLE, "simple"), (TAGGED, "tagged"), (LEGACY, "legacy")] {
        for text in [text, &text.replace('\n', "\r\n"), text.strip_suffix('\n').unwrap()] {
            let opened = open(text);
            assert_eq!(art(&opened), ART);
            assert_eq!(fact(&opened, "Dialect"), dialect);
            assert_eq!(opened.problems().len(), usize::from(dialect == "legacy"), "{text:?}");
        }
    }
}

#[test]
fn frames_last_whole_ticks_and_are_centred_on_half_cells() {
    let opened = open(SIMPLE);
    let frame = json!({"name": "1", "duration": 132.0, "box": [3.0, 2.0], "origin": [1.0, 0.5],
        "rows": ART[1], "color": "#00ff00"});
    assert_eq!(opened.animation("default")["frames"][1], frame);
    assert_eq!(opened.sprite.abilities.tick, Some(33.0));
    assert_eq!(open(LEGACY).animation("default")["frames"][0]["duration"], 165.0);
}

#[test]
fn cells_have_the_engines_shape_and_transparency() {
    let opened = open(TAGGED.replace("slowdown 4", "slowdown 4\ntransparency #"));
    let frame = opened.sprite.animations[0].frame(0, Facing::SOUTH).unwrap();
    let Content::Grid(grid) = &frame.content else { panic!("not text") };
    let style = &grid.style;
    assert_eq!((style.cell, style.glyph_size), ([1024.0 / 80.0, 768.0 / 24.0], 25.0));
    assert_eq!((style.backing, style.backing_shift), ([0; 3], [-0.1, 0.2]));
    assert_eq!(style.transparent, Some('#'));
}

#[test]
fn slowdown_zero_holds_the_frame() {
    let animation = open(SIMPLE.replace("4\n", "0\n")).animation("default");
    assert_eq!(
        (&animation["fps"], &animation["frames"][0]["duration"]),
        (&json!(0.0), &json!(null))
    );
}

#[test]
fn a_row_may_read_like_a_marker() {
    let opened = open(TAGGED.replace(" o \n", "end\n").replace(" | \n", "eof\n"));
    assert_eq!(art(&opened), [["end", "/|\\"], ["\\o/", "eof"]]);
    assert_eq!(opened.problems(), []);
}

#[test]
fn art_like_a_comment_is_not_taken_for_a_legacy_header() {
    assert_eq!(art(&open(LEGACY.replace(" o ", "###")))[0], ["###", "/|\\"]);
}

#[test]
fn rows_are_padded_and_cut_by_character() {
    let opened = open(SIMPLE.replace(" o \n/|\\", "é\n┌──┐"));
    assert_eq!(art(&opened)[0], ["é  ", "┌──"]);
}

#[test]
fn a_key_that_the_game_ignores_is_not_played() {
    let colour = |text: String| fact(&open(text), "Colour").to_owned();
    assert_eq!(colour(TAGGED.replace("color", "Color")), "white");
    assert_eq!(colour(TAGGED.replace("color green", "color green\ncolor red")), "red");
    assert_eq!(colour(TAGGED.to_uppercase()), "green");
}

#[test]
fn a_students_colour_is_shown() {
    let opened = open(SIMPLE.replace("green", "orange"));
    assert_eq!(opened.animation("default")["frames"][0]["color"], "#ffa500");
}

#[test]
fn other_text_is_not_claimed() {
    let others = [
        "1\n2\n3\n4\n5\n6\n7\n",
        "10\n2\n30\n40\n50\ntotal\n132\n",
        "1.5\n3\n2.25\n4.5\n0.5\n0.7\n",
        "1. Unzip\n2. Copy\n3. Run\n4. Enjoy\nThanks\nfor playing\n",
        "idle 0 0\nsingUP -29 27\nsingLEFT 4 1\nsingDOWN 3 3\n",
        "width 800\nheight 600\nframes 60\nvsync on\n",
        "<header>\n<h1>Hello</h1>\n</header>\n<body>\n</body>\n",
        &format!("How to draw a sprite\n\nCopy the file below.\nThen edit it.\n\n{TAGGED}"),
    ];
    for text in others {
        assert_eq!(open(text).sprite.format, "unknown", "{text}");
    }
}

#[test]
fn huge_sizes_are_refused_before_they_are_filled() {
    assert_eq!(open("1\n99999999999999999999\n1\n1\nred\nx\n").problems(), [("limit/cells", 1)]);
    let many = ["200001\n1\n1\n1\nred\n", &"x\n".repeat(200_001)].concat();
    assert_eq!(open(many).problems(), [("limit/frames", 1)]);
}
