//! Each diagnostic, its line and its fix.

use super::{ART, LEGACY, SIMPLE, TAGGED, art, fixed, open};
use crate::host;

/// `broken` has just these problems, and its fixes turn it into `expected`.
#[track_caller]
fn assert_fixes(broken: impl AsRef<[u8]>, problems: &[(&str, usize)], expected: &str) {
    let found = open(&broken).problems();
    let found =
        Vec::from_iter(found.iter().map(|(code, line)| (&code["dragonfly/".len()..], *line)));
    assert_eq!(found, problems);
    assert_eq!(String::from_utf8(fixed(broken)).unwrap(), expected);
}

/// Changing `from` to `to` in `clean` gives one problem, plays the same art, and is undone.
#[track_caller]
fn assert_undone(clean: &str, from: &str, to: &str, problem: (&str, usize)) {
    for newline in ["\n", "\r\n"] {
        let broken = clean.replace(from, to).replace('\n', newline);
        assert_eq!(art(&open(&broken)), ART);
        assert_fixes(broken, &[problem], &clean.replace('\n', newline));
    }
}

/// Changing `from` to `to` in `clean` gives one problem, which has no fix.
#[track_caller]
fn assert_left(clean: &str, from: &str, to: &str, problem: (&str, usize)) {
    let broken = clean.replace(from, to);
    assert_fixes(&broken, &[problem], &broken);
}

#[test]
fn how_a_file_was_saved_is_named_and_fixed() {
    for clean in [SIMPLE, TAGGED] {
        assert_fixes(["\u{FEFF}", clean].concat(), &[("bom", 1)], clean);
        assert_fixes(host::utf16(clean), &[("utf-16", 1)], clean);
        assert_fixes(clean.replace('\n', "\r"), &[("line-ends", 1)], clean);
        assert_fixes(["\n\n", clean].concat(), &[("blank-line", 1)], clean);
    }
}

#[test]
fn a_comment_is_never_deleted() {
    let inside = TAGGED.replace("<HEADER>\n", "<HEADER>\n# a\n// b\n");
    assert_fixes(["# a\n// b\n", TAGGED].concat(), &[("stray-line", 1)], &inside);
    assert_left(SIMPLE, "2\n3", "# dancer\n2\n3", ("stray-line", 1));
    assert_left(SIMPLE, " | \n", " | \ndrawn on Monday\n", ("stray-line", 10));
}

#[test]
fn gaps_between_frames_are_not_rows() {
    assert_undone(SIMPLE, "\n o \n/|\\\n", "\n\n o \n/|\\\n\n", ("blank-line", 6));
    assert_undone(SIMPLE, "/|\\\n", "/|\\\n\n", ("blank-line", 8));
    assert_undone(SIMPLE, "/|\\\n", "/|\\\nend\n", ("stray-line", 8));
    assert_undone(TAGGED, "end\n", "end\n\n", ("blank-line", 12));
    assert_undone(TAGGED, "</HEADER>", "\n</HEADER>\n", ("blank-line", 7));
}

#[test]
fn a_gap_that_alone_parts_uneven_frames_is_kept() {
    let text = "2\n1\n3\n1\nred\na\nb\n\nc\nd\ne\nf\ng\n";
    assert_fixes(text, &[("row-count", 6), ("blank-line", 8)], text);
}

#[test]
fn only_the_simple_dialect_minds_what_follows_it() {
    assert_undone(SIMPLE, " | \n", " | \n\n", ("blank-line", 10));
    assert_eq!(open([TAGGED, "\n\n"].concat()).problems(), []);
    assert_left(TAGGED, "</FOOTER>\n", "</FOOTER>\nnotes\n", ("after-footer", 19));
}

#[test]
fn stripped_rows_are_padded_even_when_empty() {
    assert_undone(SIMPLE, " \n", "\n", ("short-row", 6));
    for (clean, line) in [(SIMPLE, 9), (TAGGED, 13)] {
        assert_fixes(
            clean.replace(" | ", ""),
            &[("short-row", line)],
            &clean.replace(" | ", "   "),
        );
    }
}

#[test]
fn messages_show_invisible_spaces() {
    let message = |text: String| open(text).sprite.diagnostics[0].message.clone();
    assert!(message(SIMPLE.replace(" o ", " o  ")).contains("\"·o··\" has 4 characters"));
    assert!(message(TAGGED.replace("<BODY>", "<BODY> ")).contains("\"<BODY>·\""));
}

#[test]
fn long_rows_lose_spaces_but_never_art() {
    assert_undone(TAGGED, "/|\\", "/|\\  ", ("long-row", 10));
    assert_left(TAGGED, "/|\\", "/|\\_", ("long-row", 10));
    assert_fixes(TAGGED.replace("width 3", "width 2"), &[("width", 3)], TAGGED);
}

#[test]
fn widths_are_judged_in_bytes() {
    let wide = SIMPLE.replace(" o ", " ö ");
    assert_fixes(&wide, &[("byte-width", 6), ("non-ascii", 6)], &wide);
    assert_left(SIMPLE, " o ", " ö", ("non-ascii", 6));
    assert_left(SIMPLE, " o ", "\to ", ("tab", 6));
    assert_eq!(fixed(b"1\n3\n1\n1\nred\n\xAF\xA6\n"), b"1\n3\n1\n1\nred\n\xAF\xA6 \n");
}

#[test]
fn counts_follow_the_art_only_where_it_is_clear() {
    assert_undone(TAGGED, "frames 2", "frames 7", ("frame-count", 2));
    assert_undone(SIMPLE, "2\n3", "3\n3", ("frame-count", 1));
    assert_undone(TAGGED, "height 2", "height 3", ("height", 4));
    assert_left(SIMPLE, "2\n3", "1\n3", ("frame-count", 1));
    assert_left(SIMPLE, " | \n", "", ("row-count", 8));
    assert_left(TAGGED, " o \n", "", ("row-count", 9));
}

#[test]
fn lost_and_misspelt_markers_are_restored() {
    for (tag, line) in [
        ("<HEADER>", 1),
        ("</HEADER>", 7),
        ("<BODY>", 8),
        ("</BODY>", 15),
        ("<FOOTER>", 16),
        ("</FOOTER>", 18),
    ] {
        assert_undone(TAGGED, &format!("{tag}\n"), "", ("missing-tag", line));
        assert_undone(TAGGED, tag, &tag.to_lowercase(), ("tag-spelling", line));
    }
    assert_undone(TAGGED, "</BODY>", "<BODY>", ("tag-spelling", 15));
    assert_undone(TAGGED, "end", "end ", ("tag-spelling", 11));
    assert_undone(TAGGED, "end\n", "", ("missing-end", 10));
    assert_undone(TAGGED, "version 1\n", "", ("missing-version", 17));
    assert_undone(TAGGED, "\n<FOOTER>\nversion 1\n</FOOTER>\n", "", ("missing-tag", 15));
}

#[test]
fn sizes_are_read_off_the_art() {
    let moved = TAGGED.replace("width 3\n", "").replace("</HEADER>", "width 3\n</HEADER>");
    assert_undone(&moved, "width 3\n", "", ("missing-size", 6));
    assert_undone(TAGGED, "width 3", "width = 3", ("bad-size", 3));
    assert_undone(TAGGED, "height 2", "height 0", ("bad-size", 4));
    assert_undone(SIMPLE, "2\n3", "0\n3", ("bad-size", 1));
    assert_left(SIMPLE, "2\n3", "two\n3", ("bad-size", 1));
}

#[test]
fn header_lines_out_of_place_are_named() {
    assert_undone(SIMPLE, "4\ngreen", "green\n4", ("header-order", 4));
    assert_left(SIMPLE, "4\n", "", ("missing-line", 4));
    assert_left(SIMPLE, "green\n", "", ("missing-line", 5));
}

#[test]
fn keys_that_the_game_passes_over_are_named() {
    assert_undone(TAGGED, "width", "  Width", ("key-spelling", 3));
    assert_undone(TAGGED, "height", "hieght", ("key-spelling", 4));
    assert_undone(TAGGED, "color", "colour", ("key-spelling", 5));
    assert_undone(TAGGED, "version 1", "version 2", ("version", 17));
    assert_left(TAGGED, "frames 2", "frames 9\nframes 2", ("duplicate-key", 2));
    assert_left(TAGGED, "frames 2", "frames 2\nauthor me", ("unknown-key", 3));
    assert_left(TAGGED, "width 3", "width 3.5", ("odd-number", 3));
}

#[test]
fn colours_must_be_the_engines() {
    for wrong in ["GREEN", "green ", "gren"] {
        assert_undone(SIMPLE, "green", wrong, ("unknown-colour", 5));
    }
    assert_left(TAGGED, "green", "teal", ("unknown-colour", 5));
    assert_left(SIMPLE, "green", "chartreuse", ("unknown-colour", 5));
    assert_undone(&SIMPLE.replace("green", "white"), "white", "default", ("unknown-colour", 5));
    assert_eq!(open(TAGGED.replace("green", "default")).problems(), []);
}

#[test]
fn slowdown_zero_matters_only_with_several_frames() {
    assert_left(SIMPLE, "4\n", "0\n", ("slowdown-zero", 4));
    assert_left(TAGGED, "slowdown 4\n", "", ("slowdown-zero", 6));
    assert_left(TAGGED, "slowdown 4", "slowdown -1", ("slowdown-zero", 6));
    assert_left(SIMPLE, "4\n", "-1\n", ("bad-slowdown", 4));
    assert_eq!(open("1\n1\n1\n0\nred\nx\n").problems(), []);
}

#[test]
fn transparency_is_one_unquoted_character() {
    let clean = TAGGED.replace("</HEADER>", "transparency  \n</HEADER>");
    for wrong in ["transparency \" \"", "transparency space"] {
        assert_undone(&clean, "transparency  ", wrong, ("transparency", 7));
    }
}

#[test]
fn a_legacy_file_gets_one_warning_and_converts() {
    let tagged = TAGGED.replace("slowdown 4", "slowdown 5");
    for legacy in
        [LEGACY, LEGACY.trim_end(), &LEGACY.replace("\neof\n", ""), &LEGACY.replace(" \n", "\n")]
    {
        assert_fixes(legacy, &[("legacy", 1)], &tagged);
    }
}

#[test]
fn a_header_alone_says_why_nothing_is_drawn() {
    assert_eq!(open("1\n1\n1\n1\nred\n").problems(), [("dragonfly/no-art", 6)]);
}

#[test]
fn no_break_spaces_from_a_web_page_are_one_problem() {
    assert_fixes(SIMPLE.replace(' ', "\u{A0}"), &[("odd-space", 6)], SIMPLE);
}
