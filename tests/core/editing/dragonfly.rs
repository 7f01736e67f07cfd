//! Dragonfly edits.

use super::Desk;
use serde_json::{Value, json};
use spritescope::edit::{Blank, start};
use spritescope::{Access, Files};

const SIMPLE: &str = "2\n3\n2\n4\nred\nabc\ndef\nghi\njkl\n";
const TAGGED: &str = "<HEADER>\nframes 2\nwidth 3\nheight 2\ncolor red\nslowdown 4\n</HEADER>\n\
                      <BODY>\nabc\ndef\nend\nghi\njkl\nend\n</BODY>\n<FOOTER>\nversion 1\n</FOOTER>\n";

fn edit(text: &str, frame: usize, edit: Value) -> String {
    Desk::new("a.txt", text).at_frame(frame).edit("dragonfly", edit)
}

fn write(from: [usize; 2], to: [usize; 2], text: &str) -> Value {
    json!({ "write": { "from": from, "to": to, "text": text } })
}

#[test]
fn header_values_are_set_in_each_dialect() {
    assert_eq!(edit(SIMPLE, 0, json!({ "colour": "cyan" })), SIMPLE.replace("red", "cyan"));
    assert_eq!(edit(SIMPLE, 0, json!({ "slowdown": 12 })), SIMPLE.replace('4', "12"));
    let clear = TAGGED.replace("4\n", "4\ntransparency #\n");
    assert_eq!(edit(TAGGED, 0, json!({ "transparency": "#" })), clear);
    assert_eq!(edit(&clear, 0, json!({ "transparency": "" })), TAGGED);
    let refusal = Desk::new("a.txt", SIMPLE).refusal("dragonfly", json!({ "transparency": "#" }));
    assert_eq!(refusal, "the simple format has no transparency, so convert to tagged first");
}

#[test]
fn a_key_that_the_engine_passes_over_is_corrected() {
    let text = TAGGED.replace("color red", "  Colour blue");
    assert_eq!(edit(&text, 0, json!({ "colour": "red" })), TAGGED);
}

#[test]
fn typing_goes_over_cells_and_deleting_leaves_spaces() {
    assert_eq!(edit(SIMPLE, 1, write([0, 1], [0, 1], "XY")), SIMPLE.replace("ghi", "gXY"));
    assert_eq!(edit(SIMPLE, 0, write([0, 2], [1, 1], "")), SIMPLE.replace("c\nd", " \n "));
}

#[test]
fn typing_past_an_edge_grows_every_frame_and_the_header() {
    let wider = "2\n4\n2\n4\nred\nabc!\ndef \nghi \njkl \n";
    assert_eq!(edit(SIMPLE, 0, write([0, 3], [0, 3], "!")), wider);
    assert_eq!(edit(SIMPLE, 0, write([0, 3], [0, 3], "  ")), SIMPLE);
    let taller = "2\n3\n3\n4\nred\nabc\nd1f\n 2 \nghi\njkl\n   \n";
    assert_eq!(edit(SIMPLE, 0, write([1, 1], [1, 1], "1\n2")), taller);
}

#[test]
fn short_rows_of_the_frame_typed_in_are_padded() {
    let short = TAGGED.replace("def", "d").replace("jkl", "j");
    assert_eq!(edit(&short, 0, write([0, 0], [0, 0], "a")), short.replace("\nd\n", "\nd  \n"));
}

#[test]
fn only_ascii_can_be_typed() {
    let refusal = Desk::new("a.txt", SIMPLE).refusal("dragonfly", write([0, 0], [0, 0], "é"));
    assert!(refusal.contains("ASCII"));
}

#[test]
fn bytes_that_did_not_decode_survive_and_are_never_copied_wrongly() {
    let mut desk = Desk::new("a.txt", b"1\n3\n1\n4\nred\na\xAFc\n");
    let request = |edit| json!({ "format": { "dragonfly": edit } });
    let edited = desk.request(request(write([0, 2], [0, 2], "XY"))).unwrap();
    assert_eq!(edited.bytes, b"1\n4\n1\n4\nred\na\xAFXY\n");
    assert!(
        desk.request(request(json!({ "duplicateFrame": {} }))).unwrap_err().0.contains("UTF-8")
    );
}

#[test]
fn frames_come_and_go_with_their_ends_and_the_count() {
    let three = |frame: &str| TAGGED.replace("frames 2", "frames 3").replace("ghi", frame);
    assert_eq!(edit(TAGGED, 0, json!({ "addFrame": {} })), three("   \n   \nend\nghi"));
    assert_eq!(edit(TAGGED, 0, json!({ "duplicateFrame": {} })), three("abc\ndef\nend\nghi"));
    assert_eq!(edit(&three("abc\ndef\nend\nghi"), 1, json!({ "removeFrame": {} })), TAGGED);
    let open_ended = SIMPLE.trim_end().replace('\n', "\r\n");
    assert_eq!(
        edit(&open_ended, 1, json!({ "removeFrame": {} })),
        "1\r\n3\r\n2\r\n4\r\nred\r\nabc\r\ndef"
    );
}

#[test]
fn resizing_cuts_and_pads() {
    assert_eq!(edit(SIMPLE, 0, json!({ "size": [2, 1] })), "2\n2\n1\n4\nred\nab\ngh\n");
    let huge = Desk::new("a.txt", SIMPLE).refusal("dragonfly", json!({ "size": [9999, 9999] }));
    assert!(huge.contains("limit"));
}

#[test]
fn dialects_convert_both_ways_and_up_from_legacy() {
    assert_eq!(edit(SIMPLE, 0, json!({ "toTagged": {} })), TAGGED);
    assert_eq!(edit(TAGGED, 0, json!({ "toSimple": {} })), SIMPLE);
    let legacy = "frames 2\nwidth 3\nheight 2\ncolor red\nabc\ndef\nend\nghi\njkl\nend\neof\n";
    assert_eq!(edit(legacy, 0, json!({ "toTagged": {} })), TAGGED.replace("down 4", "down 5"));
}

#[test]
fn a_conversion_says_what_it_leaves_out() {
    let text = TAGGED.replace("4\n", "4\ntransparency #\n# by me\n");
    let request = json!({ "format": { "dragonfly": { "toSimple": {} } } });
    let loss = Desk::new("a.txt", text).request(request).unwrap().loss.unwrap();
    assert!(loss.contains("the transparency or comments"), "{loss}");
}

/// A first frame of 4 × 3 under a header of 2 × 1.
fn overflowing(size: [usize; 2], first: &str, second: &str) -> String {
    let [width, height] = size;
    let body = format!("{first}\nend\n{second}\nend");
    TAGGED
        .replace("width 3\nheight 2", &format!("width {width}\nheight {height}"))
        .replace("abc\ndef\nend\nghi\njkl\nend", &body)
}

#[test]
fn art_beyond_the_header_is_kept() {
    let art = "abcd\nefgh\nijkl";
    let text = overflowing([2, 1], art, "mn");
    assert_eq!(edit(&text, 0, json!({ "size": [4, 1] })), overflowing([4, 1], art, "mn  "));
    assert_eq!(edit(&text, 0, write([0, 0], [0, 0], "A")), text.replace("abcd", "Abcd"));
    assert_eq!(edit(&text, 0, write([2, 2], [2, 4], "K")), text.replace("ijkl", "ijK "));
    assert_eq!(edit(&text, 1, write([0, 2], [0, 2], "o")), overflowing([3, 1], art, "mno"));
    assert_eq!(edit(&text, 0, json!({ "duplicateFrame": {} })).matches(art).count(), 2);
    let simple = "2\n4\n3\n4\nred\nabcd\nefgh\nijkl\nmn  \n    \n    \n";
    assert_eq!(edit(&text, 0, json!({ "toSimple": {} })), simple);
}

#[test]
fn a_cut_says_how_much_art_it_loses() {
    let loss = |text: &str, size: [usize; 2]| {
        let request = json!({ "format": { "dragonfly": { "size": size } } });
        Desk::new("a.txt", text).request(request).unwrap().loss
    };
    assert_eq!(loss(SIMPLE, [2, 1]).unwrap(), "a size of 2 × 1 cuts off 8 characters of the art");
    assert_eq!(loss("1\n3\n1\n4\nred\na  \n", [1, 1]), None);
    assert_eq!(loss(&overflowing([2, 1], "abcd\nefgh", "mn"), [3, 1]), None);
}

#[test]
fn a_new_sprite_is_one_blank_frame_that_the_game_loads() {
    let text = start(&mut Files::new(Access::Given), "a.txt", &Blank::Dragonfly([4, 2])).unwrap();
    let opened = Desk::new("a.txt", text).open();
    assert_eq!(opened.problems(), []);
    assert_eq!(opened.animation("default")["frames"][0]["rows"], json!(["    ", "    "]));
}
