//! SuperTux edits.

use super::Desk;
use crate::host::{self, png};
use serde_json::{Value, json};
use spritescope::edit::{Blank, start};

const CREATURE: &str = r#"; A snail
(supertux-sprite
  (action
    (name "left") ; walking
    (fps 12.0)
    (hitbox 2 4 31.8 30)
    (z-order 1)
    (images "a.png"
            "b.png"))

  (action
    (name "flat")
    (mirror-action "left")))
"#;

fn desk(text: &str) -> Desk {
    let images = ["s/a.png", "s/b.png", "s/more/c.png"];
    images.iter().fold(Desk::new("s/s.sprite", text), |desk, path| desk.with(path, png(40, 36)))
}

fn edit(action: &str, edit: Value) -> String {
    desk(CREATURE).on(action).edit("supertux", edit)
}

#[test]
fn only_the_numbers_that_change_are_written() {
    let text = edit("left", json!({ "hitbox": [3, 4, 31.8, 29] }));
    assert_eq!(text, CREATURE.replace("2 4 31.8 30", "3 4 31.8 29"));
    assert_eq!(edit("left", json!({ "fps": 12 })), CREATURE);
    let both = CREATURE.replace("12.0", "7.5").replace("(mirror", "(fps 7.5)\n    (mirror");
    assert_eq!(edit("left", json!({ "fps": 7.5 })), both);
}

#[test]
fn moving_the_hitbox_moves_the_art_the_other_way() {
    let request = json!({ "format": { "supertux": { "hitbox": [5, 3, 31.8, 30] } } });
    assert_eq!(desk(CREATURE).request(request).unwrap().moved, [-3.0, 1.0]);
}

#[test]
fn a_hitbox_of_two_numbers_gains_its_size() {
    let text = r#"(supertux-sprite (action (name "a") (hitbox 1 2) (images "a.png")))"#;
    let edited = desk(text).edit("supertux", json!({ "hitbox": [1, 3, 39, 34] }));
    assert_eq!(edited, text.replace("1 2", "1 3 39 34"));
}

#[test]
fn a_new_field_takes_its_own_line_and_the_files_line_ends() {
    let crlf = CREATURE.replace('\n', "\r\n");
    let text = desk(&crlf).on("flat").edit("supertux", json!({ "loops": 2 }));
    assert_eq!(text, crlf.replace("(mirror", "(loops 2)\r\n    (mirror"));
}

#[test]
fn looping_again_removes_the_count_unless_one_would_be_inherited() {
    let once = CREATURE.replace("(z-order 1)", "(z-order 1)\n    (loops 1)");
    assert_eq!(desk(&once).edit("supertux", json!({ "loops": null })), CREATURE);
    let mirror = desk(&once).on("flat").edit("supertux", json!({ "loops": null }));
    assert_eq!(mirror, once.replace("(mirror", "(loops -1)\n    (mirror"));
}

#[test]
fn references_follow_a_rename_and_the_name_stays_a_string() {
    let text = edit("left", json!({ "rename": r#"a "b") \"# }));
    assert_eq!(text, CREATURE.replace(r#""left""#, r#""a \"b\") \\""#));
    assert_eq!(desk(&text).open().sprite.animations[0].name, r#"a "b") \"#);
    let taken = desk(CREATURE).refusal("supertux", json!({ "rename": "flat" }));
    assert_eq!(taken, "there is already an action named \"flat\"");
}

#[test]
fn a_mirror_states_the_rate_and_a_reflected_hitbox() {
    // 40 − (2 + 31.8) = 6.2
    let mirror = "\n\n  (action\n    (name \"right\")\n    (fps 12)\n    (hitbox 6.2 4 31.8 30)\n    \
                  (mirror-action \"left\"))";
    let expected = CREATURE.replace("\"b.png\"))", &format!("\"b.png\")){mirror}"));
    assert_eq!(edit("left", json!({ "mirror": {} })), expected);
}

#[test]
fn a_duplicate_keeps_comments_and_unknown_keys() {
    let action = &CREATURE[CREATURE.find("(action").unwrap()..CREATURE.find("\n\n").unwrap()];
    let both = format!("{action}\n\n  {}", action.replace("left", "left-copy"));
    assert_eq!(edit("left", json!({ "duplicate": {} })), CREATURE.replace(action, &both));
}

#[test]
fn a_new_action_goes_last_with_paths_from_the_sprite() {
    let add = json!({ "addAction": { "name": "hop", "images": ["s/more/c.png", "loose.png"] } });
    let action = "\"left\"))\n\n  (action\n    (name \"hop\")\n    (fps 10)\n    \
                  (hitbox 2 4 31.8 30)\n    (images \"more/c.png\"\n            \"loose.png\")))\n";
    assert_eq!(edit("left", add), CREATURE.replace("\"left\")))\n", action));
}

#[test]
fn an_action_goes_with_its_blank_line_unless_another_needs_it() {
    let expected = format!("{})\n", CREATURE.split("\n\n").next().unwrap());
    assert_eq!(edit("flat", json!({ "removeAction": {} })), expected);
    let refusal = desk(CREATURE).refusal("supertux", json!({ "removeAction": {} }));
    assert_eq!(refusal, "\"flat\" mirrors this action, so remove that one first");
}

#[test]
fn a_closing_bracket_is_never_pulled_into_a_comment() {
    let text = "(supertux-sprite\n (action (name \"a\") (images \"a.png\" ; one\n \"b.png\")) ; x\n \
                (action (name \"b\") (images \"b.png\")))";
    for (action, edit) in [("b", json!({ "removeAction": {} })), ("a", json!({ "removeImage": 1 }))]
    {
        let edited = desk(text).on(action).edit("supertux", edit);
        assert!(edited.contains("; one\n") && edited.contains("; x\n"), "{edited}");
        assert_eq!(desk(&edited).open().sprite.count(spritescope::Severity::Error), 0, "{edited}");
    }
}

#[test]
fn images_are_added_removed_and_swapped_in_line() {
    let with = |list: &str| CREATURE.replace("\"a.png\"\n            \"b.png\"", list);
    let added = edit("left", json!({ "addImages": ["s/a.png"] }));
    assert_eq!(added, with("\"a.png\"\n            \"b.png\"\n            \"a.png\""));
    assert_eq!(edit("left", json!({ "removeImage": 0 })), with("\"b.png\""));
    assert_eq!(edit("left", json!({ "removeImage": 1 })), with("\"a.png\""));
    let swapped = edit("left", json!({ "swapImages": [0, 1] }));
    assert_eq!(swapped, with("\"b.png\"\n            \"a.png\""));
    let again = desk(&with("\"a.png\"")).edit("supertux", json!({ "addImages": ["s/b.png"] }));
    assert_eq!(again, CREATURE);
}

#[test]
fn a_clone_and_a_broken_file_are_refused_with_the_reason() {
    let clone = desk(&CREATURE.replace("mirror-", "clone-")).on("flat");
    let reason = clone.refusal("supertux", json!({ "fps": 3 }));
    assert_eq!(reason, "a clone takes this from \"left\", so change it there");
    let broken = desk(&CREATURE.replace("12.0)", "12.0"));
    assert!(broken.refusal("supertux", json!({ "fps": 3 })).contains("syntax"));
}

#[test]
fn a_new_sprite_has_an_action_for_each_run_of_images() {
    let image = png(8, 6);
    let files = ["c/walk-1.png", "c/walk-2.png", "c/dead.png"].map(|path| (path, &image[..]));
    let mut opened = host::dropped(&files);
    let blank = Blank::Supertux(vec![files[0].0.into(), files[2].0.into()]);
    opened.files.set_header("c/dead.png", &image);
    let expected = "(supertux-sprite\n  (action\n    (name \"walk\")\n    (fps 10)\n    \
                    (hitbox 0 0 8 6)\n    (images \"walk-1.png\"\n            \"walk-2.png\"))\n\n  \
                    (action\n    (name \"dead\")\n    (fps 10)\n    (hitbox 0 0 8 6)\n    \
                    (images \"dead.png\")))\n";
    assert_eq!(start(&mut opened.files, "c/c.sprite", &blank).unwrap(), expected);
}

#[test]
fn an_edit_that_deletes_a_comment_or_an_unseen_action_says_so() {
    let loss = |actions: &str, edit: Value| {
        let text = format!(r#"(supertux-sprite {actions} (action (name "z") (images "a.png")))"#);
        desk(&text).on("a").request(json!({ "format": { "supertux": edit } })).unwrap().loss
    };
    let remove = || json!({ "removeAction": {} });
    let plain = r#"(action (name "a") (images "a\";.png"))"#;
    assert_eq!(loss(plain, remove()), None);
    assert_eq!(
        loss(&plain.repeat(2), remove()).unwrap(),
        r#""a" is written 2 times, and all of them go"#
    );
    let noted = "(action (name \"a\") ; by Ann\r\n (fps 1 ; or\n 2) (images \"a.png\"))";
    assert_eq!(
        loss(noted, remove()).unwrap(),
        r#"this also deletes the comment "; by Ann" and 1 more"#
    );
    assert_eq!(
        loss(noted, json!({ "fps": 3 })).unwrap(),
        r#"this also deletes the comment "; or""#
    );
    assert_eq!(loss(noted, json!({ "rename": "b" })), None);
    let surfaces = "(action (name \"a\") (regions (region \"a.png\" ; first\n 0 0 1 1) \
                    (region \"b.png\" 0 0 1 1)))";
    assert_eq!(loss(surfaces, json!({ "swapImages": [0, 1] })), None);
    assert!(loss(surfaces, json!({ "removeImage": 0 })).is_some());
}
