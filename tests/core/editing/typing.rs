//! Typing, fixes, and what the editor asks about the text.

use super::Desk;
use crate::host::utf16;
use serde_json::{Value, json};
use spritescope::edit::{breakage, frame_at};

const CREATURE: &str = "(supertux-sprite\n (action (name \"a\")\n  (images \"1.png\"\n   \"2.png\" \"3.png\"))\n \
                        (action (name \"b\") (fps 10)\n  (mirror-action \"a\")))";

fn typed(from: [usize; 2], to: [usize; 2], text: &str) -> Value {
    json!({ "type": { "path": "a.txt", "changes": [{ "from": from, "to": to, "text": text }] } })
}

#[test]
fn typing_keeps_the_mark_the_encoding_and_each_line_end() {
    let (before, after) = ("a😀b\r\nc\nd\re", "a😀X\r\nY\r\nc\nd\re");
    let bom = |text| format!("\u{FEFF}{text}").into_bytes();
    for (before, after) in [(utf16(before), utf16(after)), (bom(before), bom(after))] {
        let edited = Desk::new("a.txt", before).request(typed([1, 3], [1, 4], "X\nY")).unwrap();
        assert_eq!(edited.bytes, after);
    }
}

#[test]
fn joining_lines_takes_the_whole_line_end() {
    let edited = Desk::new("a.txt", b"\xE9a\r\nb").request(typed([1, 2], [2, 0], "")).unwrap();
    assert_eq!(edited.bytes, b"\xE9ab");
}

#[test]
fn one_fix_changes_only_its_own_problem() {
    let text = "1\n3\n2\n4\nRed\nabc\nd\n";
    let mut desk = Desk::new("a.txt", text);
    let index = desk.open().problems().iter().position(|&(_, line)| line == 7).unwrap();
    assert_eq!(
        desk.request(json!({ "fix": index })).unwrap().bytes,
        b"1\n3\n2\n4\nRed\nabc\nd  \n"
    );
    let all =
        crate::host::fixed_by(spritescope::fix::Reach::Certain, &[("a.txt", text.as_bytes())]);
    assert_eq!(all, b"1\n3\n2\n4\nred\nabc\nd  \n");
}

#[test]
fn a_place_in_the_text_gives_its_frame_or_its_action() {
    let opened = Desk::new("a.sprite", CREATURE).open();
    let source = opened.files.source("a.sprite").unwrap();
    let at = |place, current| frame_at(&opened.sprite, source, place, current);
    assert_eq!(at([3, 0], 1), Some((0, Some(0))));
    assert_eq!(at([4, 13], 0), Some((0, Some(2))));
    assert_eq!(at([5, 3], 0), Some((1, None)));
    assert_eq!(at([1, 0], 0), None);
}

#[test]
fn text_is_broken_by_a_new_error_and_not_by_a_missing_image_or_a_fix() {
    let read = |text: &str| Desk::new("a.sprite", text).open().sprite;
    let (good, open) = (read(CREATURE), read(&CREATURE.replace("10)", "10")));
    let cause = breakage(&open, &good).unwrap();
    assert!(open.diagnostics[cause].code.starts_with("supertux/"));
    assert_eq!(breakage(&read(&CREATURE.replace("1.png", "9.png")), &good), None);
    assert_eq!(breakage(&good, &open), None);
    assert_eq!(breakage(&read(""), &open), Some(0));
}
