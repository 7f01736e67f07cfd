//! Excerpts of awkward lines, and the choice of fixes.

use super::promises::Parser;
use spritescope::fix::apply_fixes;
use spritescope::report::Style;

fn human(parser: &str, text: &str) -> String {
    Parser::named(parser).open(text.as_bytes()).report(Style::Human)
}

#[test]
fn a_minified_line_is_cut_but_its_column_is_true() {
    let frame = |n| format!(r#"<SubTexture name="é{n}" x="0" y="0" width="1" height="1"/>"#);
    let frames: String = (0..2000).map(frame).collect();
    let before = format!(r#"<TextureAtlas>{frames}<SubTexture name="b" x=""#);
    let report =
        human("sparrow", &format!(r#"{before}left" y="0" width="1" height="1"/></TextureAtlas>"#));
    assert!(report.contains(&format!("a.xml:1:{}\n", before.chars().count() + 1)), "{report}");
    assert!(report.contains(r#"x="left""#) && report.len() < 1000, "{report}");
}

#[test]
fn spaces_that_are_the_fault_are_shown() {
    let report = human("dragonfly", "1\r\n2\r\n1\r\n1\r\nred\r\no-  \r\n");
    assert!(report.contains("6 | o-··\n  |   ^^\n"), "{report}");
}

#[test]
fn a_short_fix_is_shown_as_a_change() {
    let report = human("supertux", "(supertux-sprite\n (action (Fps 5)\n  (images \"a.png\")))\n");
    assert!(report.contains("2 -  (action (Fps 5)\n2 +  (action (fps 5)\n"), "{report}");
}

#[test]
fn a_misspelt_key_is_not_woken_if_its_value_would_stop_the_sprite() {
    for field in ["(hitbx 1 2 3)", "(hitbx 1 wide)", "(fsp 1 2)"] {
        let report =
            human("supertux", &format!("(supertux-sprite (action {field} (images \"a.png\")))\n"));
        assert!(report.contains("did you mean") && !report.contains("--fix"), "{report}");
    }
}

#[test]
fn keys_in_capitals_are_fixed_from_the_root_down() {
    let typed = "(SuperTux-Sprite (Action (NAME \"a\") (Images \"a.png\")))\n";
    let files = [("a.sprite", typed.as_bytes()), ("a.png", &crate::host::png(8, 8))];
    assert_eq!(crate::host::fixed(&files), typed.to_lowercase().as_bytes());
}

#[test]
fn the_ending_that_notepad_adds_is_not_kept_in_the_advice() {
    let text = "(supertux-sprite (action (images \"a.png\")))\n";
    let files = [("a.sprite.txt", text.as_bytes()), ("a.png", &crate::host::png(8, 8))];
    let help = crate::host::dropped(&files).sprite.diagnostics.remove(0).help.unwrap();
    assert!(help.starts_with("rename it \"a.sprite\";"), "{help}");
}

#[test]
fn no_fix_turns_undecoded_bytes_into_a_mark() {
    let parser = Parser::named("spritemap");
    let fixed = |bytes: &[u8]| {
        let opened = parser.open(bytes);
        let problems = opened.sprite.diagnostics.iter().filter(|it| &*it.path == "spritemap1.json");
        let source = opened.files.source("spritemap1.json").unwrap();
        let result = apply_fixes(source, problems.filter_map(|it| it.fix.as_ref()));
        result.map(|(source, _)| source.bytes().to_vec())
    };
    assert_eq!(fixed(b",\xFE\xFE=\xFF\xFF ").unwrap(), b"\xFE\xFE=\xFF\xFF ");
    assert_eq!(fixed(b",\xFE\xFF=\xFF\xFF "), None);
    assert_eq!(fixed(b",\xFF\xFE=\xFF\xFF "), None);
}
