//! SuperTux edits that reach other actions, and the keys of 0.7. Frames are 40×36.

use super::Desk;
use crate::host::png;
use serde_json::{Value, json};

const LEFT: &str = r#"(action (name "left") (fps 12) (hitbox 2 4 30 30) (images "a.png" "a.png"))"#;

fn desk(actions: &[&str]) -> Desk {
    let text = format!("(supertux-sprite {LEFT} {})", actions.join(" "));
    Desk::new("s.sprite", text).with("a.png", png(40, 36))
}

fn after(mut desk: Desk, edits: &[Value]) -> Desk {
    for edit in edits {
        desk.request(json!({ "format": { "supertux": edit } })).unwrap();
    }
    desk
}

fn hitboxes(desk: &Desk) -> Vec<[f64; 4]> {
    desk.open().sprite.animations.iter().map(|it| it.hitbox.unwrap().to_array()).collect()
}

fn text(desk: &Desk) -> &str {
    std::str::from_utf8(&desk.files[0].1).unwrap()
}

#[test]
fn a_mirror_and_a_flip_follow_their_source() {
    let made = [json!({ "flip": {} }), json!({ "mirror": {} })];
    let changed = [json!({ "hitbox": [5, 6, 20, 27] }), json!({ "fps": 7 })];
    let keys = [json!({ "loopFrame": 2 }), json!({ "unisolid": true })];
    let desk = after(desk(&[]), &[made, changed, keys].concat());
    // 40 − (5 + 20) = 15 and 36 − (6 + 27) = 3
    assert_eq!(
        hitboxes(&desk),
        [[5.0, 6.0, 20.0, 27.0], [15.0, 6.0, 20.0, 27.0], [5.0, 3.0, 20.0, 27.0]]
    );
    let opened = desk.open();
    let timings = opened.sprite.animations.iter().map(|it| (it.timing.fps, it.timing.loop_from));
    assert_eq!(Vec::from_iter(timings), [(7.0, 1); 3]);
    assert_eq!((opened.problems(), text(&desk).matches("(unisolid #t)").count()), (vec![], 3));
    let desk = after(desk, &[json!({ "loopFrame": 1 }), json!({ "unisolid": false })]);
    assert!(!text(&desk).contains("loop-frame") && !text(&desk).contains("unisolid"));
}

#[test]
fn what_was_set_apart_by_hand_stays_apart() {
    let right = r#"(action (name "right") (fps 6) (hitbox 7 4 31 30) (mirror-action "left"))"#;
    let same = r#"(action (name "same") (fps 0) (hitbox 8 4 30 30) (mirror-action "left"))"#;
    let desk =
        after(desk(&[right, same]), &[json!({ "hitbox": [2, 4, 25, 30] }), json!({ "fps": 9 })]);
    // The source's right edge moved 5 to the left, so the mirror's left edge moves 5 to the right.
    assert!(text(&desk).contains(&right.replace("7 4 31", "12 4 26")));
    assert!(text(&desk).contains(&same.replace("8 4 30", "13 4 25")));
}

#[test]
fn a_change_passes_through_a_clone_and_a_second_mirror() {
    let desk = desk(&[
        r#"(action (name "copy") (clone-action "left"))"#,
        r#"(action (name "right") (hitbox 8 4 30 30) (mirror-action "copy"))"#,
        r#"(action (name "back") (hitbox 2 4 30 30) (mirror-action "right"))"#,
    ]);
    let desk = after(desk, &[json!({ "hitbox": [3, 4, 30, 30] })]);
    assert_eq!(Vec::from_iter(hitboxes(&desk).iter().map(|it| it[0])), [3.0, 3.0, 7.0, 3.0]);
    assert!(text(&desk).contains(r#"(name "copy") (clone"#));
}

#[test]
fn an_inherited_hitbox_is_written_out_once_it_would_be_on_the_wrong_side() {
    let start = || {
        let mut desk = desk(&[r#"(action (name "right") (fps 0) (mirror-action "left"))"#]);
        desk.files[0].1 = text(&desk).replace("2 4 30", "5 4 30").into();
        desk
    };
    let taller = after(start(), &[json!({ "hitbox": [5, 2, 30, 32] })]);
    assert_eq!(text(&taller).matches("hitbox").count(), 1);
    let narrower = after(start(), &[json!({ "hitbox": [5, 4, 20, 30] })]);
    assert_eq!(hitboxes(&narrower)[1], [15.0, 4.0, 20.0, 30.0]);
}

#[test]
fn one_hitbox_goes_to_several_actions() {
    let start = || {
        desk(&[
            r#"(action (name "hop-left") (hitbox 10 10 10 20) (images "a.png"))"#,
            r#"(action (name "hop-right") (hitbox 20 10 10 20) (mirror-action "hop-left"))"#,
            r#"(action (name "dead") (images "a.png"))"#,
        ])
    };
    let share = |actions: &[&str], size_only| {
        let edit = json!({ "shareHitbox": { "actions": actions, "sizeOnly": size_only } });
        hitboxes(&after(start(), &[edit])).split_off(1)
    };
    let [own, mirrored, whole] =
        [[2.0, 4.0, 30.0, 30.0], [8.0, 4.0, 30.0, 30.0], [0.0, 0.0, 40.0, 36.0]];
    assert_eq!(share(&["hop-left", "hop-right", "dead"], false), [own, mirrored, own]);
    assert_eq!(share(&["hop-left"], false), [own, mirrored, whole]);
    // The middle of the bottom edge stays at 15, 30.
    assert_eq!(share(&["hop-left"], true)[..2], [[0.0, 0.0, 30.0, 30.0], [10.0, 0.0, 30.0, 30.0]]);
}

#[test]
fn a_derived_action_changes_its_kind_and_its_source() {
    let clone = r#"(action (name "b") (clone-action "left"))"#;
    let derive = |how| [json!({ "derive": { "how": how, "source": "left" } })];
    let mirror = after(desk(&[clone]).on("b"), &derive("mirror"));
    assert!(
        text(&mirror).contains(r#"(name "b") (fps 12) (hitbox 8 4 30 30) (mirror-action "left")"#)
    );
    assert_eq!(text(&after(mirror, &derive("clone"))), text(&desk(&[clone])));
    let later = desk(&[clone, r#"(action (name "c") (images "a.png"))"#]).on("b");
    let reason = later.refusal("supertux", json!({ "derive": { "how": "flip", "source": "c" } }));
    assert_eq!(reason, "the game needs \"c\" to come before this action");
}

#[test]
fn a_family_is_set_and_cleared_and_a_loop_frame_must_exist() {
    let named = after(desk(&[]), &[json!({ "family": "walk" })]);
    assert_eq!(named.open().sprite.animations[0].family.as_deref(), Some("walk"));
    assert_eq!(text(&after(named, &[json!({ "family": " " })])), text(&desk(&[])));
    assert!(desk(&[]).refusal("supertux", json!({ "loopFrame": 3 })).ends_with("from 1 to 2"));
}

#[test]
fn regions_are_changed_and_go_on_along_the_sheet() {
    let start = desk(&[r#"(action (name "r") (regions (region "a.png" 0 0 9 9)))"#]).on("r");
    let add = || json!({ "addRegion": {} });
    let resize = json!({ "region": { "index": 0, "rect": [0, 0, 20, 18] } });
    let full = after(start, &[resize, add(), add(), add()]);
    let cells = ["0 0", "20 0", "0 18", "20 18"].map(|at| format!("(region \"a.png\" {at} 20 18)"));
    assert!(text(&full).contains(&cells.join(" ")), "{}", text(&full));
    assert!(full.refusal("supertux", add()).contains("end of its image"));
}

#[test]
fn the_page_opens_on_an_everyday_action() {
    let opening = |names: &[&str]| {
        let actions = names.iter().map(|it| format!("(action (name \"{it}\") (images \"a.png\"))"));
        let text = format!("(supertux-sprite {})", String::from_iter(actions));
        let sprite = Desk::new("s.sprite", text).open().sprite;
        (sprite.start, sprite.abilities.opening)
    };
    assert_eq!(opening(&["gameover", "small-walk-right", "small-stand-right"]), (0, Some(2)));
    assert_eq!(opening(&["walk-left", "left"]), (0, None));
    assert_eq!(opening(&["gameover", "stand", "default"]), (2, None));
}

#[test]
fn a_mirror_that_was_left_behind_by_hand_is_noted() {
    let right = r#"(action (name "right") (fps 12) (hitbox 8 4 20 30) (mirror-action "left"))"#;
    assert_eq!(desk(&[right]).open().problems(), [("supertux/hitboxes-differ", 1)]);
    assert_eq!(desk(&[&right.replace("20", "29")]).open().problems(), []);
}
