//! Well-formed atlases that the game refuses, alters or plays surprisingly.

use super::{RECT, after_fixes, atlas, frame_names, named, open};
use crate::host::{self, numbers};
use spritescope::Severity::{Error, Note, Warning};

fn frame(attributes: &str) -> String {
    atlas(&format!("<SubTexture name='a' {attributes}/>"))
}

#[test]
fn each_trap_in_a_frame_gets_its_code_severity_and_span() {
    let rect = |x, w| format!("x='{x}' y='0' width='{w}' height='4'");
    let trim = |x, w| format!("{RECT} frameX='{x}' frameY='0' frameWidth='{w}' frameHeight='4'");
    let with = |more| format!("{RECT} {more}");
    for (attributes, code, severity, start) in [
        ("x='0' y='0' w='4' h='4'".into(), "sparrow/v1", Error, "w="),
        ("x='0' y='0' width='4'".into(), "sparrow/missing-attribute", Error, "<Sub"),
        (RECT.replace("width", "widht"), "sparrow/misspelt-attribute", Error, "widht"),
        (with("frameX='0'"), "sparrow/partial-trim", Error, "frameX"),
        (rect("ten", "4"), "sparrow/bad-number", Error, "ten"),
        (rect("0", "1e999"), "sparrow/bad-number", Error, "1e999"),
        (rect("8", "-4"), "atlas/negative-size", Error, "<Sub"),
        (rect("64", "4"), "atlas/outside-sheet", Error, "<Sub"),
        (rect("61", "4"), "atlas/past-edge", Warning, "<Sub"),
        (rect("1O", "4"), "sparrow/altered-number", Warning, "1O"),
        (trim("-1.5", "6"), "sparrow/altered-number", Warning, "-1.5"),
        (trim("=20", "6"), "sparrow/bad-trim-number", Warning, "=20"),
        (with("frameY='-1'"), "sparrow/ignored-trim", Warning, "frameY"),
        (with("rotated='True'"), "sparrow/bad-flag", Warning, "True"),
        (with("flipY='true'"), "sparrow/ignored-flip", Warning, "flipY"),
        (with("scale='2'"), "sparrow/unknown-attribute", Warning, "scale"),
        (with("pivotX='2' pivotY='2'"), "sparrow/pivot", Note, "pivotX"),
        (trim("2", "6"), "sparrow/positive-trim", Note, "2'"),
        (trim("0", "0"), "sparrow/empty-box", Note, "0' frameH"),
    ] {
        let xml = frame(&attributes);
        let opened = open(&xml);
        assert_eq!(opened.problems(), [(code, 2)], "{xml}");
        let found = &opened.sprite.diagnostics[0];
        assert_eq!(found.severity, severity, "{xml}");
        assert!(xml[found.span.start..].starts_with(start), "{xml}");
        assert_eq!(frame_names(&opened), [["a"]], "{xml}");
    }
    for harmless in [trim("-1.0", " 6 "), rect("60", "4.0"), with("rotated='False'")] {
        assert_eq!(open(frame(&harmless)).problems(), [], "{harmless}");
    }
}

#[test]
fn certain_fixs_change_only_their_bytes() {
    let sound = frame("x='0' y='0' width='4' height='3' rotated='true'");
    for (right, wrong) in [
        ("width='4' height", "w='4' h"),
        ("height", "Height"),
        ("'4'", "'4px'"),
        ("'true'", "'1'"),
        ("rotated", "Rotated"),
        ("SubTexture", "subtexture"),
    ] {
        assert_eq!(after_fixes(sound.replace(right, wrong)), sound);
    }
    let would_throw = frame(&format!("{RECT} framex='0'"));
    assert_eq!(after_fixes(&would_throw), would_throw);
}

#[test]
fn a_refused_frame_plays_as_meant_and_a_misread_one_as_the_game_has_it() {
    for (attributes, size) in [
        ("x='0' y='0' w='4' h='3'", [4.0, 3.0]),
        ("x='0' y='0' width='4' height='3' frameX='-2'", [6.0, 3.0]),
        ("x='0' y='0' width='4' height='3' rotated='True'", [4.0, 3.0]),
    ] {
        let frame = &open(frame(attributes)).animation("a")["frames"][0];
        assert_eq!(numbers(&frame["box"]), size);
        assert_eq!(numbers(&frame["quads"][0]["rect"]), [0.0, 0.0, 4.0, 3.0]);
    }
}

#[test]
fn tags_that_the_game_passes_over_are_named() {
    let second = format!("<SubTexture name='a1' {RECT}/>");
    for (code, tag) in [
        ("sparrow/unknown-tag", second.replace("SubT", "Subt")),
        ("sparrow/misplaced-frame", format!("<SubTexture name='b' {RECT}>{second}</SubTexture>")),
    ] {
        let opened = open(atlas(&format!("<SubTexture name='a0' {RECT}/>\n{tag}")));
        assert_eq!(opened.problems(), [(code, 3)]);
        assert_eq!(frame_names(&opened)[0], ["a0"]);
    }
    assert_eq!(open("<TextureAtlas/>").problems(), [("sparrow/no-frames", 1)]);
    let lower = open(named(&["a0", "a1"]).to_lowercase());
    assert_eq!(lower.problems(), [("sparrow/no-frames", 1), ("sparrow/unknown-tag", 2)]);
    assert_eq!(frame_names(&lower), [["a0", "a1"]]);
}

#[test]
fn the_first_of_a_name_wins_and_only_an_exact_copy_is_removed() {
    assert_eq!(after_fixes(named(&["a0", "a0", "a0", "a1"])), named(&["a0", "a1"]));
    let xml = named(&["a0", "a0"]).replacen("x=\"0\"", "x=\"9\"", 1);
    let opened = open(&xml);
    assert_eq!(opened.problems(), [("atlas/duplicate-name", 3)]);
    assert_eq!(opened.animation("a")["frames"][0]["quads"][0]["rect"][0], 9.0);
    assert_eq!(after_fixes(&xml), xml);
    let blanks = open(named(&["a0", "a0"]).replace("\"4\"", "\"0\""));
    assert_eq!((blanks.problems(), frame_names(&blanks).concat().len()), (vec![], 2));
}

#[test]
fn gaps_and_varying_boxes_are_found_in_playing_order() {
    let opened = open(named(&["a5", "a1", "a2"]));
    assert_eq!(opened.problems(), [("atlas/number-gap", 2)]);
    assert!(opened.sprite.diagnostics[0].message.contains("no frames 3 to 4"));
    let varying = named(&["a1", "a0"]).replacen("width=\"4\"", "width=\"5\"", 1);
    assert_eq!(open(varying).problems(), [("atlas/varying-box", 2)]);
}

#[test]
fn the_zero_suffix_is_offered_only_where_it_works() {
    let help = |names: &[&str]| {
        let opened = open(named(names));
        assert_eq!(opened.problems(), [("atlas/shared-prefix", 2)]);
        opened.sprite.diagnostics[0].help.clone().unwrap()
    };
    assert!(help(&["L0000", "L MISS0000"]).contains("\"L0\""));
    assert!(help(&["L1", "L2", "L MISS1"]).contains("indices"));
    assert!(help(&["L0000", "L0 MISS0000"]).contains("indices"));
    assert_eq!(open(named(&["button", "buttonRed"])).problems(), []);
}

#[test]
fn a_sheet_is_too_large_for_phones_only_past_4096() {
    let xml = named(&["a"]);
    let problems = |side| {
        host::dropped(&[("a.xml", xml.as_bytes()), ("a.png", &host::png(8, side))]).problems()
    };
    assert_eq!(problems(4096), []);
    assert_eq!(problems(4097), [("atlas/large-sheet", 1)]);
    assert_eq!(problems(16_385), [("limit/image-size", 1)]);
}
