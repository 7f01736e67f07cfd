//! What makes a fix certain, what makes it need confirming, and what leaves it only suggested.

use super::{ATLAS, PSYCH, beside, fixed};
use crate::host;
use spritescope::Applicability::{self, Certain, Confirm, Suggested};
use spritescope::fix::Reach;
use spritescope::{Access, Options};

const WALKER: &str = "(supertux-sprite
 (action (name \"left\") (fps 5) (images \"a.png\" \"a.png\"))
 (action (name \"right\") (fps 5) (mirror-action \"left\"))
)
";

/// Checks that the one fix offered is `expected`, and that each flag does as that says.
#[track_caller]
fn assert_fix(path: &str, text: &str, expected: Applicability, result: &str) {
    let options = Options { prove_fixes: true, ..Options::default() };
    let opened = beside(path, text, |contents| host::in_memory(Access::Given, contents, &options));
    let fixes = opened.sprite.diagnostics.iter().filter_map(|problem| problem.fix.as_ref());
    assert_eq!(Vec::from_iter(fixes.map(|fix| fix.applicability)), [expected]);
    assert_eq!(fixed(Reach::Certain, path, text), if expected == Certain { result } else { text });
    assert_eq!(fixed(Reach::All, path, text), if expected == Suggested { text } else { result });
}

#[track_caller]
fn assert_slip(path: &str, good: &str, [right, wrong]: [&str; 2], expected: Applicability) {
    assert!(good.contains(right));
    assert_fix(path, &good.replacen(right, wrong, 1), expected, good);
}

#[test]
fn a_repair_that_leads_to_a_sound_file_is_certain() {
    for slip in [
        ["\"fps\"", "fps\""],
        ["\"fps\":", "\"fps\""],
        ["\"fps\":", "\"fps\"::"],
        ["1.5,", "1,5,"],
        ["1.5,", "1.5"],
        ["[0, 1]", "[0,, 1]"],
        ["24", "\"24\""],
    ] {
        assert_slip("c.json", PSYCH, slip, Certain);
    }
    assert_slip("a.xml", ATLAS, ["x=\"8\"", "x=\"8"], Certain);
    assert_slip("a.sprite", WALKER, ["(fps 5)", "(fps 5"], Certain);
}

#[test]
fn a_row_of_spaces_is_art_and_an_empty_line_beside_it_is_not() {
    assert_slip("g.txt", "1\n2\n3\n5\nred\n  \noo\n||\n", ["oo\n", "oo\n\n"], Certain);
}

#[test]
fn a_repair_that_leaves_a_syntax_error_is_only_suggested() {
    assert_slip("c.json", PSYCH, ["\"offsets\": [0, 0]", "\"offsets\": 0, 0]"], Suggested);
    assert_fix("c.json", &PSYCH.replace("1.5,", "1.5").replace("\n}", ""), Suggested, "");
}

#[test]
fn a_repair_that_leaves_a_value_of_the_wrong_type_is_only_suggested() {
    assert_slip("c.json", PSYCH, ["\"position\": [0, 0]", "\"position\": [10 5, 0]"], Suggested);
    assert_slip("c.json", PSYCH, ["\"position\": [0, 0]", "\"position\": [0, ]"], Suggested);
    assert_slip("a.xml", ATLAS, ["x=\"8\"", "x=8,5"], Suggested);
}

#[test]
fn a_fix_that_changes_how_a_working_sprite_plays_needs_confirming() {
    assert_slip("a.sprite", WALKER, ["(fps 5) (mirror", "(mirror"], Confirm);
    assert_slip(
        "c.json",
        &PSYCH.replace("healthicon", "flip_x\": true, \"healthicon"),
        ["flip_x", "flipX"],
        Confirm,
    );
    assert_slip(
        "a.xml",
        ATLAS,
        ["<SubTexture name=\"idle0001", "SubTexture name=\"idle0001"],
        Confirm,
    );
    let still = "(supertux-sprite (action (fps 5) (images \"a.png\")))\n";
    assert_slip("a.sprite", still, ["fps", "Fps"], Confirm);
}

#[test]
fn a_fix_that_changes_only_the_spelling_is_certain() {
    assert_slip("a.xml", ATLAS, ["x=\"8\"", "x=\"8px\""], Certain);
    assert_slip("a.sprite", WALKER, ["a.png", "A.png"], Certain);
}

#[test]
fn a_fix_that_wakes_an_error_is_only_suggested() {
    let text = "(supertux-sprite (action (images \"a.png\")) (acton (name \"b\")))\n";
    assert_fix("a.sprite", text, Suggested, "");
    // Its colour is none of today's, and hides behind the old dialect's one warning.
    assert_fix("g.txt", "frames 1\nwidth 1\nheight 1\ncolor orange\no\nend\n", Suggested, "");
}

#[test]
fn one_fix_that_fails_does_not_hold_back_the_others() {
    let text = "(supertux-sprite (action (images \"A.png\")) (acton (name \"b\")))\n";
    assert_eq!(fixed(Reach::All, "a.sprite", text), text.replace("A.png", "a.png"));
}

#[test]
fn a_repair_makes_no_other_change_to_how_it_plays() {
    let original = WALKER.replace("(fps 5) (mirror", "(mirror").replace("(fps", "(Fps");
    let slipped = original.replace("\"left\") (Fps", "\"left\" (Fps");
    assert_eq!(fixed(Reach::Certain, "a.sprite", &slipped), original);
}

#[test]
fn closing_a_file_that_may_have_been_cut_short_needs_confirming() {
    let whole = ATLAS.replace("</TextureAtlas>\n", "");
    assert_fix("a.xml", &whole, Certain, ATLAS);
    assert_fix("a.xml", whole.trim_end(), Confirm, ATLAS.trim_end());
    let cut = "(supertux-sprite\n (action (images \"a.png\"\n";
    assert_eq!(fixed(Reach::Certain, "a.sprite", cut), cut);
    assert_eq!(
        fixed(Reach::All, "a.sprite", cut),
        "(supertux-sprite\n (action (images \"a.png\")))\n"
    );
    let cut = "<HEADER>\nframes 2\nwidth 1\nheight 1\nslowdown 1\n</HEADER>\n<BODY>\no\nend\n";
    assert_eq!(fixed(Reach::Certain, "g.txt", cut), cut);
}

#[test]
fn an_atlas_is_judged_by_all_its_frames_and_not_by_those_that_a_character_uses() {
    let unused =
        "<SubTexture name=\"b0\" x=\"0\" y=\"0\" width=\"4\" height=\"8\" rotated=\"True\"/>";
    let atlas = ATLAS.replace("</T", &[unused, "</T"].concat());
    let png = host::png(64, 64);
    let contents = [("c.json", PSYCH.as_bytes()), ("a.xml", atlas.as_bytes()), ("a.png", &png)];
    let fixed = |reach| {
        let outcome = host::fix(&mut host::dropped(&contents).files, "c.json", reach, |_| None);
        Vec::from_iter(outcome.files.iter().map(|file| file.after.text.clone()))
    };
    assert_eq!(fixed(Reach::Certain), [""; 0]);
    assert_eq!(fixed(Reach::All), [atlas.replace("True", "true")]);
}

#[test]
fn a_text_that_only_resembles_a_sprite_is_never_changed() {
    let art = "<HEADER>\nframes 1\nwidth 2\nheight 1\n</HEADER>\n<BODY>\no\nend\n</BODY>\n";
    for (path, text) in [
        ("colours.txt", "sky = 120 200 255 255\n\nsea = 0 0 255 255\n"),
        ("notes.txt", &["A sprite looks like this\n", art].concat()),
        ("README.txt", art),
        ("snippet.txt", &ATLAS.replace("x=\"8\"", "x=8")),
    ] {
        assert_eq!(fixed(Reach::All, path, text), *text);
    }
    assert_ne!(fixed(Reach::Certain, "ship.txt", &["# My ship\n", art].concat()), art);
}

#[test]
fn a_fix_that_changes_a_working_stage_needs_confirming() {
    let (path, text) = ("data/stages/s.xml", r#"<stage zoom="1,5"><dad/></stage>"#);
    assert_eq!(fixed(Reach::Certain, path, text), text);
    assert_eq!(fixed(Reach::All, path, text), text.replace(',', "."));
}
