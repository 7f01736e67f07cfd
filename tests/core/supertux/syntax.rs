//! The game's lexical rules, and the ways in which a file can be saved.

use super::{codes, names, open, sprite, with_images};
use crate::host;

fn with_keys(keys: &str) -> host::Opened {
    open(&sprite(&format!(r#"(action {keys} (images "a.png"))"#)))
}

#[test]
fn numbers_are_the_games_and_not_lisps() {
    let accepted = [
        ("1.", 1.0),
        ("1.5", 1.5),
        (".55", 0.55),
        ("-.5", -0.5),
        ("+7", 7.0),
        ("1e3", 1e3),
        ("2.5E-1", 0.25),
        ("010", 10.0),
        ("1e-999", 0.0),
    ];
    let refused = [
        (".5", 0.5),
        ("1.e3", 1e3),
        ("1,5", 1.5),
        ("\"12\"", 12.0),
        ("1e", 10.0),
        ("inf", 10.0),
        ("0x10", 10.0),
    ];
    for (cases, expected) in [(&accepted[..], &[][..]), (&refused[..], &["wrong-type"][..])] {
        for (written, fps) in cases {
            let opened = with_keys(&format!("(fps {written})"));
            assert_eq!(codes(&opened), expected, "{written}");
            assert_eq!(opened.sprite.animations[0].timing.fps, *fps, "{written}");
        }
    }
}

#[test]
fn integers_have_32_bits() {
    assert_eq!(with_keys("(loops 2147483647)").animation("")["loops"], 2_147_483_647);
    assert_eq!(codes(&with_keys("(loops -2147483648) (hitbox -0 +0)")), [""; 0]);
    assert_eq!(codes(&with_keys("(loops -0)")), [""; 0]);
    assert_eq!(codes(&with_keys("(loops 2147483648)")), ["number-range"]);
}

#[test]
fn escapes_are_the_games_and_not_lisps() {
    let opened = with_keys("(name \"a\\n\\t\\\\\\\"\\r\\x41;\\é\r\nb\")");
    assert_eq!((names(&opened), codes(&opened)), (vec!["a\n\t\\\"rx41;é\nb"], vec![]));
}

#[test]
fn lisp_punctuation_in_an_unread_key_is_no_error() {
    let opened = with_keys("(extra 'a `b ,c [d] |e 1/2 nil #(f))");
    assert_eq!(opened.sprite.count(spritescope::Severity::Error), 0);
    assert_eq!(opened.sprite.animations[0].count(), 1);
}

#[test]
fn however_it_is_saved_it_plays_the_same() {
    let text = include_str!("../../fixtures/supertux/walker.sprite");
    let forms: [(Vec<u8>, &[&str]); 5] = [
        (text.replace('\n', "\r\n").into(), &[]),
        (text.replace('\n', "\n\n\t").into(), &[]),
        (text.replace('\n', "\r").into(), &["final-comment"]),
        (format!("\u{FEFF}{text}").into(), &["bom"]),
        (host::utf16(text), &["utf-16"]),
    ];
    for (bytes, expected) in forms {
        let opened = with_images(&bytes, host::dropped);
        assert_eq!(opened.json()["animations"], open(text).json()["animations"]);
        assert_eq!(codes(&opened), expected);
        if cfg!(feature = "editor") {
            assert_eq!(
                codes(&with_images(&with_images(&bytes, host::fixed), host::dropped)),
                [""; 0]
            );
        }
    }
}

#[test]
fn it_is_known_by_its_ending_or_its_content() {
    let format = |path, text: &str| host::dropped(&[(path, text.as_bytes())]).sprite.format;
    assert_eq!(format("a.SPRITE", "(anything)"), "supertux");
    assert_eq!(format("a.txt", "; note\n( supertux-sprite)"), "supertux");
    assert_eq!(format("a.txt", "(supertux-level)"), "unknown");
}

#[test]
fn actions_outside_the_root_still_play() {
    let action = |name| format!(r#"(action (name "{name}") (images "a.png"))"#);
    let (a, b) = (action("a"), action("b"));
    for text in [format!("{a} {b}"), sprite(&a) + &sprite(&b), format!("(sprite {a} {b})")] {
        assert_eq!(names(&open(&text)), ["a", "b"], "{text}");
    }
}
