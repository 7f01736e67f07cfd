//! Whatever is done, undo gives back every byte and redo does it again.

use super::Desk;
use crate::host::{png, utf16};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use spritescope::edit::History;

const TEXTS: [(&str, &str); 4] = [
    ("a.sprite", "(supertux-sprite ; é\n (action (name \"left\") (images \"a.png\" \"a.png\")))\n"),
    ("a.txt", "2\n3\n1\n4\nred\nab\nd\u{1}f\n"),
    (
        "a.xml",
        "<TextureAtlas>\n<SubTexture name='\u{1}' x='0' y='0' width='2' height='2'/></TextureAtlas>",
    ),
    ("a.xml", "<sprite>\n<variant_3 image='a.png' action='A 1 2' action='B 3 4'/>\n</sprite>"),
];

/// A sprite as people save it. U+0001 stands for a byte that is not UTF-8.
fn file() -> impl Strategy<Value = (&'static str, Vec<u8>)> {
    (0..TEXTS.len(), 0..3_usize, 0..4).prop_map(|(index, ends, encoding)| {
        let (path, text) = TEXTS[index];
        let text = text.replace('\n', ["\n", "\r\n", "\r"][ends]);
        let bytes = match encoding {
            0 => utf16(&text),
            1 => format!("\u{FEFF}{text}").into_bytes(),
            2 => text.bytes().map(|byte| if byte == 1 { 0xAF } else { byte }).collect(),
            _ => text.into_bytes(),
        };
        (path, bytes)
    })
}

/// An edit of any format. Those of another than the file's are refused.
fn request(path: &str, kind: usize, [a, b, c]: [usize; 3], text: &str) -> Vec<Value> {
    let own =
        |format: &str, edits: &[Value]| json!({ "format": { format: edits[kind % edits.len()] } });
    let typed = json!({ "from": [a + 1, b], "to": [a + 1 + c / 3, b + c], "text": text });
    let empty = json!({});
    match kind {
        0..3 => vec![json!({ "type": { "path": path, "changes": [typed] } })],
        3 => vec![json!({ "fix": a })],
        _ => vec![
            own(
                "supertux",
                &[
                    json!({ "rename": text }),
                    json!({ "duplicate": empty }),
                    json!({ "mirror": empty }),
                    json!({ "removeAction": empty }),
                    json!({ "hitbox": [a, b, c, 9] }),
                    json!({ "loops": a }),
                    json!({ "removeImage": a }),
                    json!({ "swapImages": [a, b] }),
                    json!({ "addAction": { "name": text, "images": ["a.png"] } }),
                ],
            ),
            own(
                "dragonfly",
                &[
                    json!({ "write": { "from": [a, b], "to": [a, b + c], "text": text } }),
                    json!({ "size": [a, b] }),
                    json!({ "addFrame": empty }),
                    json!({ "removeFrame": empty }),
                    json!({ "toTagged": empty }),
                    json!({ "toSimple": empty }),
                    json!({ "duplicateFrame": empty }),
                    json!({ "transparency": text }),
                ],
            ),
            own(
                "weingine",
                &[json!({ "fps": a }), json!({ "range": [a, b] }), json!({ "centre": [a, b] })],
            ),
            own("sparrow", &[json!({ "nudgeFrame": { "steps": [a, b] } })]),
        ],
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn undo_restores_the_bytes(
        (path, original) in file(),
        steps in prop::collection::vec(
            (0..22_usize, prop::array::uniform3(0..5_usize), "[a\"(<é😀\n ]{0,3}", any::<bool>()),
            1..10,
        ),
    ) {
        let mut desk = Desk::new(path, &original).with("a.png", png(8, 8));
        let mut history = History::default();
        // The file at the start, and after each step of the history.
        let (mut states, mut is_open) = (vec![original], false);
        for (kind, numbers, text, continues) in steps {
            let before = desk.files[0].1.clone();
            let requests = request(path, kind, numbers, &text);
            let Some(edited) = requests.into_iter().find_map(|it| desk.request(it).ok()) else { continue };
            if continues && is_open {
                states.pop();
            }
            is_open = history.record(path, &before, &edited.bytes, continues && is_open);
            if states.last() != Some(&edited.bytes) {
                states.push(edited.bytes);
            }
        }
        for pair in states.windows(2).rev() {
            prop_assert_eq!(history.undo(&pair[1]), Some(pair[0].clone()));
        }
        prop_assert_eq!(history.next()[0], None);
        for pair in states.windows(2) {
            prop_assert_eq!(history.redo(&pair[0]), Some(pair[1].clone()));
        }
    }
}

#[test]
fn a_replaced_file_leaves_the_steps_of_the_others() {
    let mut history = History::default();
    history.record("a", b"1", b"12", false);
    history.record("b", b"x", b"y", true);
    history.forget("b");
    assert_eq!(history.next(), [Some("a"), None]);
    assert_eq!(history.undo(b"12").unwrap(), b"1");
}

#[test]
fn a_drag_that_changes_two_files_is_one_step() {
    let mut history = History::default();
    history.record("body", b"-", b"0", false);
    for (before, after, continues) in [(b"0", b"1", false), (b"1", b"2", true)] {
        history.record("body", before, after, continues);
        history.record("hat", before, after, true);
    }
    let mut undo = |path| {
        assert_eq!(history.next()[0], Some(path));
        (history.undo(b"2").unwrap(), history.is_midway())
    };
    assert_eq!([undo("hat"), undo("body")], [(b"0".into(), true), (b"0".into(), false)]);
    assert_eq!((history.redo(b"0").unwrap(), history.is_midway()), (b"2".into(), true));
}
