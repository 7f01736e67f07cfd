//! A number typed with a decimal comma is never passed over in silence.

use super::{PSYCH, open};
use crate::checking::properties::seeds;
use spritescope::Severity;

#[test]
fn the_cause_is_named_in_every_format() {
    let libgdx = include_str!("../../../fuzz/seeds/libgdx/old.atlas");
    let frame = r#"name="a" x="7,5" y="0" width="8" height="8""#;
    for (path, text, code) in [
        ("c.json", &*PSYCH.replace("1.5", "1,5"), "json/decimal-comma"),
        ("c.json", &PSYCH.replace("1.5", "\"1,5\""), "character/wrong-type"),
        ("c.json", &PSYCH.replace("[0, 0]}", "[10,5, 20]}"), "number/decimal-comma"),
        (
            "c.xml",
            r#"<character sprite="a" scale="0,5"><anim name="idle" anim="idle"/></character>"#,
            "number/decimal-comma",
        ),
        ("aOffsets.txt", "idle 0 0\nsingUP 1,5 2\n", "kade/bad-line"),
        (
            "a.xml",
            &format!("<TextureAtlas><SubTexture {frame}/></TextureAtlas>"),
            "sparrow/altered-number",
        ),
        (
            "a.xml",
            r#"<TextureAtlas><sprite n="a" x="7,5" y="0" w="8" h="8"/></TextureAtlas>"#,
            "number/decimal-comma",
        ),
        ("a.txt", "a_0 = 7,5 0 8 8\n", "number/decimal-comma"),
        ("a.atlas", &libgdx.replacen("offset: 1,", "offset: 1,5,", 1), "number/decimal-comma"),
        ("g.txt", "1\n1\n1\n2,5\nred\no\n", "dragonfly/odd-number"),
        (
            "k.xml",
            r#"<sprite><variant_3 image="a.png" action="Standing1 1 1" fps="7,5"/></sprite>"#,
            "weingine/bad-value",
        ),
        (
            "a.sprite",
            "(supertux-sprite (action (fps 7,5) (images \"a.png\")))\n",
            "supertux/wrong-type",
        ),
    ] {
        let sprite = open(path, text).sprite;
        let problem = sprite.diagnostics.iter().find(|it| it.code == code).expect(text);
        let words = [&problem.message, problem.help.as_deref().unwrap()].concat();
        assert!(words.contains("decimal") || words.contains("write 7.5"), "{words}");
        assert_ne!(problem.severity, Severity::Note);
    }
}

#[test]
fn it_plays_as_the_game_reads_it() {
    let opened = open("a.txt", "a_0 = 7,5 0 8 8\n");
    assert_eq!(
        opened.sprite.animations[0].frames(Default::default()).next().unwrap().quads()[0]
            .rect
            .to_array(),
        [7.0, 0.0, 8.0, 8.0]
    );
}

/// Wherever a decimal comma changes how a file plays, something is said.
#[test]
fn none_changes_a_sprite_in_silence() {
    for (parser, seed) in seeds() {
        let Ok(text) = String::from_utf8(seed) else { continue };
        let clean = parser.open(text.as_bytes());
        let bytes = text.as_bytes();
        let is_end =
            |&at: &usize| bytes[at - 1].is_ascii_digit() && b", \n]}\")".contains(&bytes[at]);
        for at in (1..text.len()).filter(is_end) {
            let start = text[..at].trim_end_matches(|c: char| c.is_ascii_digit());
            // A list of frames takes any number of them, and a name may end in digits.
            let line = start.rsplit(['\n', '[', '=']).nth(1).unwrap_or_default().to_lowercase();
            if line.contains("indices")
                || start.ends_with("\"a ")
                || start.ends_with(|c: char| c.is_alphabetic() || c == '_')
            {
                continue;
            }
            let slipped = [&text[..at], ",5", &text[at..]].concat();
            let opened = parser.open(slipped.as_bytes());
            let is_same = opened.json()["animations"] == clean.json()["animations"];
            assert!(is_same || opened.problems() != clean.problems(), "{}", &slipped[..at + 2]);
        }
    }
}
