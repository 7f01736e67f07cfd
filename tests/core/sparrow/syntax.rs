//! XML that the game forgives, and XML on which it throws.

use super::{RECT, after_fixes, atlas, frame_names, named, open};
use crate::host;
use spritescope::Severity;

#[test]
fn what_only_a_strict_parser_rejects_plays_with_notes() {
    let xml = include_str!("../../fixtures/sparrow/lenient.xml");
    let opened = open(xml);
    let names = ["<&>", "<AB&nbsp;\"", "="];
    assert_eq!(frame_names(&opened).concat(), names);
    assert_eq!(opened.problems(), [1, 2, 5, 6, 7, 8, 11].map(|line| ("xml/not-strict", line)));
    assert_eq!(opened.sprite.count(Severity::Note), 7);
    let fixed = open(after_fixes(xml));
    assert_eq!(frame_names(&fixed).concat(), names);
    assert_eq!(fixed.problems(), [1, 2, 5, 11].map(|line| ("xml/not-strict", line)));
}

#[test]
fn one_slip_gets_one_error_loses_no_frame_and_is_fixed() {
    let sound = named(&["a b0", "a b1", "a b2"]);
    let tag = format!(r#"<SubTexture name="a b1" {RECT}/>"#);
    for (code, right, wrong) in [
        ("xml/quotes", r#"x="0""#, "x=0"),
        ("xml/quotes", r#"x="0""#, r#"x="0"#),
        ("xml/quotes", r#"x="0""#, r#"x=0""#),
        ("xml/quotes", r#"x="0""#, r#"x="0'"#),
        ("xml/quotes", r#""a b1""#, "a b1"),
        ("xml/quotes", r#""a b1""#, "“a b1”"),
        ("xml/quotes", r#""4"/>"#, r#""4/>"#),
        ("xml/no-equals", "y=", "y"),
        ("xml/stray-text", " y=", "\u{a0}y="),
        ("xml/repeated-attribute", r#"y="0""#, r#"y="0" y="0""#),
        ("xml/split-end", "/>", "/ >"),
        ("xml/unended-tag", "/>", "/"),
        ("xml/unended-tag", "/>", ""),
        ("xml/unclosed-tag", "/>", ">"),
        ("xml/surplus-tag", "/>", "/></SubTexture>"),
    ] {
        let xml = sound.replace(&tag, &tag.replace(right, wrong));
        let opened = open(&xml);
        assert_eq!(opened.problems(), [(code, 3)], "{xml}");
        assert_eq!(opened.sprite.count(Severity::Error), 1, "{xml}");
        assert_eq!(opened.json()["animations"], open(&sound).json()["animations"], "{xml}");
        assert_eq!(after_fixes(&xml), sound);
    }
}

#[test]
fn a_slip_in_the_outermost_tag_is_fixed_with_the_files_line_ends() {
    let sound = named(&["a0", "a1"]).replace('\n', "\r\n");
    for (problem, right, wrong) in [
        (("xml/unclosed-tag", 1), "</TextureAtlas>\r\n", ""),
        (("xml/unclosed-tag", 4), "</T", "<T"),
        (("xml/mismatched-tag", 4), "</TextureAtlas", "</textureatlas"),
        (("xml/mismatched-tag", 4), "</TextureAtlas", "</TextureAtals"),
        (("xml/unended-tag", 4), "</TextureAtlas>", "</TextureAtlas"),
        (("xml/unended-tag", 1), "<TextureAtlas>", "<TextureAtlas"),
        (("xml/surplus-tag", 4), "</TextureAtlas>", "</TextureAtlas></TextureAtlas>"),
    ] {
        let xml = sound.replace(right, wrong);
        assert_eq!(open(&xml).problems(), [problem], "{xml}");
        assert_eq!(frame_names(&open(&xml)), [["a0", "a1"]], "{xml}");
        assert_eq!(after_fixes(&xml), sound);
    }
}

#[test]
fn a_slip_without_a_certain_fix_is_left_alone() {
    let sound = named(&["a0", "a1"]);
    for (code, right, wrong) in [
        ("xml/unclosed-comment", "<SubTexture name=\"a1", "<!-- <SubTexture name=\"a1"),
        ("xml/bad-tag", "<SubTexture name=\"a1", "<<SubTexture name=\"a1"),
        ("xml/stray-text", "a1\"", "a1\","),
        ("xml/stray-text", "a1\"", "a1\" rotated"),
        ("xml/quotes", "a1\"", "a1\" rotated="),
        ("xml/repeated-attribute", "a1\"", "a1\" x=\"9\""),
        ("xml/surplus-tag", "<SubTexture name=\"a1", "</p><SubTexture name=\"a1"),
    ] {
        let xml = sound.replace(right, wrong);
        assert_eq!(open(&xml).problems(), [(code, 3)], "{xml}");
        assert_eq!(frame_names(&open(&xml)), [["a0", "a1"]], "{xml}");
        assert_eq!(after_fixes(&xml), xml);
    }
}

#[test]
fn a_file_cut_anywhere_gets_an_error_and_keeps_its_whole_frames() {
    let sound = named(&["a0", "a1"]);
    for length in 0..sound.trim_end().len() {
        let (xml, opened) = (&sound[..length], open(&sound[..length]));
        assert!(opened.sprite.count(Severity::Error) > 0, "{xml}");
        assert!(frame_names(&opened).concat().len() >= xml.matches("/>").count(), "{xml}");
    }
    assert_eq!(open(&sound[..sound.rfind("dth").unwrap()]).problems(), [("xml/cut-short", 3)]);
    assert_eq!(open("").problems(), [("xml/empty", 1)]);
}

#[test]
fn a_tag_without_its_bracket_is_not_lost_in_silence() {
    let tag = format!("\t<SubTexture name=\"a1\" {RECT}/>");
    let sound = atlas(&format!("<SubTexture name=\"a0\" {RECT}/>\n{tag}"));
    let xml = sound.replace("\t<", "\t");
    assert_eq!(open(&xml).problems(), [("xml/lost-bracket", 3)]);
    assert_eq!(frame_names(&open(&xml)), [["a0"]]);
    assert_eq!(after_fixes(&xml), sound);
}

#[test]
fn how_a_file_was_saved_changes_no_frame() {
    let sound = named(&["é0", "é1"]);
    for xml in
        [format!("\u{feff}{sound}"), sound.replace('\n', "\r\n\r\n"), sound.replace('\n', "\r")]
    {
        assert_eq!(open(xml).json(), open(&sound).json());
    }
    let declared = |encoding| format!("<?xml version=\"1.0\" encoding=\"{encoding}\"?>{sound}");
    let wide = host::utf16(&declared("UTF-16"));
    assert_eq!(open(&wide).problems(), [("atlas/utf-16", 1)]);
    assert_eq!(frame_names(&open(&wide)), [["é0", "é1"]]);
    assert_eq!(after_fixes(wide), declared("utf-8"));
    assert_eq!(open(declared("UTF-16")).problems(), [("xml/not-strict", 1)]);
    let latin: Vec<_> = sound.chars().map(|character| character as u8).collect();
    assert_eq!(open(latin).problems(), [("atlas/not-utf-8", 2)]);
}
