//! One bracket or quote too few or too many must lose nothing, and be blamed on the right line.

use super::{codes, fixed, names, open, sprite};

const WALKER: &str = include_str!("../../fixtures/supertux/walker.sprite");

fn without_blanks(text: &str) -> String {
    text.split_whitespace().collect()
}

#[test]
fn any_one_slip_plays_as_the_sound_file_and_is_fixed() {
    let sound = open(WALKER);
    assert_eq!(codes(&sound), [""; 0]);
    for (at, mark) in WALKER.match_indices(['(', ')', '"']) {
        let (before, after) = (&WALKER[..at], &WALKER[at + 1..]);
        let in_comment = before.rsplit('\n').next().unwrap().contains(';');
        let doubled = (mark != "\"").then(|| [before, mark, mark, after].concat());
        for broken in doubled.into_iter().chain([[before, after].concat()]).filter(|_| !in_comment)
        {
            let opened = open(&broken);
            assert_eq!(opened.json()["animations"], sound.json()["animations"], "{broken}");
            assert_eq!(codes(&opened).len(), 1, "{broken}");
            if cfg!(feature = "editor") {
                assert_eq!(without_blanks(&fixed(&broken)), without_blanks(WALKER), "{broken}");
            }
        }
    }
}

#[test]
fn an_unclosed_list_is_named_though_a_later_bracket_pairs_with_it() {
    let broken = WALKER.replace("\"b.png\")", "\"b.png\"");
    let opened = open(&broken);
    assert_eq!(opened.problems(), [("supertux/unclosed-bracket", 7)]);
    let message = &opened.sprite.diagnostics[0].message;
    assert!(message.starts_with("(images)") && message.ends_with("line 8"), "{message}");
    assert!(!cfg!(feature = "editor") || fixed(&broken) == WALKER);
}

#[test]
fn a_surplus_bracket_is_found_where_it_is_and_not_at_the_end() {
    for (sound, line) in [("(fps 12.5)", 5), ("\"b.png\")", 8), ("(images \"a.png\"", 7)] {
        let opened = open(&WALKER.replace(sound, &format!("{sound})")));
        assert_eq!(opened.problems(), [("supertux/surplus-bracket", line)]);
    }
}

#[test]
fn a_file_cut_short_keeps_what_it_has() {
    let opened = open(&WALKER[..WALKER.find("\n      (region \"big.png\" 32").unwrap()]);
    assert_eq!(names(&opened), ["left", "right", "sheet"]);
    assert_eq!(opened.sprite.animations[2].count(), 1);
}

#[test]
fn many_unclosed_actions_are_not_deep_nesting() {
    let actions: String =
        (0..300).map(|n| format!("(action (name \"{n}\") (images \"a.png\")\n")).collect();
    assert_eq!(open(&sprite(&actions)).sprite.animations.len(), 300);
}

#[test]
fn keys_that_lack_their_action_are_not_merged_into_the_one_before() {
    let opened =
        open(&sprite(r#"(action (name "a") (images "a.png")) (name "b") (images "b.png"))"#));
    assert_eq!((names(&opened), codes(&opened)), (vec!["a", "b"], vec!["unopened-bracket"]));
    assert!(opened.sprite.diagnostics[0].fix.is_none());
}

#[test]
fn brackets_that_the_game_accepts_are_taken_as_they_stand() {
    let opened = open(&sprite(
        r#"(action (name "a") (images "a.png") (action (name "b") (images "b.png")))"#,
    ));
    assert_eq!((names(&opened), opened.sprite.count(spritescope::Severity::Error)), (vec!["a"], 0));
}

#[test]
fn no_bracket_is_removed_on_the_strength_of_a_guessed_quote() {
    let broken = sprite(r#"(action (images "a (1).png))"#);
    assert_eq!(fixed(&broken), broken);
}
