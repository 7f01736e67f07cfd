//! Guessed animations, and those asked for as game code would.

use super::{atlas, frame_names, named, open};
use crate::host;
use spritescope::{Access, Options, Request};

fn names(frames: &[&str]) -> Vec<String> {
    open(named(frames)).sprite.animations.into_iter().map(|animation| animation.name).collect()
}

fn asked(xml: &str, request: Request) -> Vec<String> {
    let options = Options { requests: vec![request], ..Options::default() };
    let opened = host::in_memory(Access::Given, &[("a.xml", xml.as_bytes())], &options);
    assert!(opened.sprite.abilities.takes_requests);
    frame_names(&opened).pop().unwrap()
}

fn by_prefix(frames: &[&str], prefix: &str, indices: &[i32]) -> Vec<String> {
    asked(
        &named(frames),
        Request { prefix: prefix.into(), indices: indices.into(), ..Request::default() },
    )
}

#[test]
fn shuffled_frames_play_in_the_order_of_their_numbers() {
    let opened = open(named(&["w_10.png", "idle0001", "w_2.png", "idle0000"]));
    assert_eq!(frame_names(&opened), [["w_2.png", "w_10.png"], ["idle0000", "idle0001"]]);
    let idle = opened.animation("idle");
    assert_eq!((&idle["fps"], &idle["loop"]), (&24.0.into(), &true.into()));
    assert_eq!(opened.json()["start"], "idle");
}

#[test]
fn only_four_digits_are_the_frame_number() {
    let frames = ["a instance 10000", "a instance 10001", "a instance 20000"];
    assert_eq!(names(&frames), ["a instance 1", "a instance 2"]);
}

#[test]
fn guessed_names_stay_distinct_and_are_never_empty() {
    assert_eq!(names(&["run_0", "hop 0", "hop_0", "hop0"]), ["run", "hop ", "hop_", "hop"]);
    assert_eq!(names(&["-0000", ".0000", "1.png"]), ["-", ".", "a"]);
    assert_eq!(names(&["0000", "a0000"]), ["a#", "a"]);
    assert_eq!(names(&["hero.walk", "hero.idle", "dust1.psd"]), ["hero.walk", "hero.idle", "dust"]);
}

#[test]
fn a_prefix_catches_longer_names_as_in_the_game() {
    let frames = ["L0000", "L0001", "L MISS0000"];
    assert_eq!(by_prefix(&frames, "L", &[]), ["L0000", "L MISS0000", "L0001"]);
    assert_eq!(by_prefix(&frames, "L0", &[]), ["L0000", "L0001"]);
    assert_eq!(by_prefix(&frames, "L0000", &[]), ["L0000"]);
    assert!(by_prefix(&frames, "L0000", &[0]).is_empty());
    assert!(by_prefix(&frames, "l", &[]).is_empty());
}

#[test]
fn a_prefix_sorts_by_the_size_of_the_number_straight_after_it() {
    assert_eq!(by_prefix(&["w_10.png", "w_2.png"], "w_", &[]), ["w_2.png", "w_10.png"]);
    assert_eq!(by_prefix(&["w_10.png", "w_2.png"], "w", &[]), ["w_10.png", "w_2.png"]);
    assert_eq!(by_prefix(&["w-10", "w-2", "w 5"], "w", &[]), ["w-2", "w 5", "w-10"]);
    // The first name's `.png` costs the second its digits.
    assert_eq!(by_prefix(&["w1.png", "w200"], "w", &[]), ["w200", "w1.png"]);
}

#[test]
fn indices_are_numbers_in_names_not_positions() {
    let frames = ["a instance 10005", "a instance 10001", "a instance 20001"];
    assert_eq!(
        by_prefix(&frames, "a instance 1", &[1, 0, 5, 1]),
        [frames[1], frames[0], frames[1]]
    );
}

#[test]
fn exact_names_miss_blank_frames_which_prefixes_find() {
    let xml = atlas(
        r#"<SubTexture name="b0" x="0" y="0" width="0" height="0"/>
           <SubTexture name="b1" x="0" y="0" width="1" height="1"/>"#,
    );
    let names = ["b1", "b0", "b", "b1"].map(String::from).into();
    assert_eq!(asked(&xml, Request { names, ..Request::default() }), ["b1", "b1"]);
    assert_eq!(asked(&xml, Request { prefix: "b".into(), ..Request::default() }), ["b0", "b1"]);
}
