//! Edits to the frames of an atlas that was written by hand.

use super::*;
use spritescope::export::pack::{Amended, Anchor, Cutting, FrameEdit};

/// The `p` is art that no frame shows.
const SHEET: &str = "R..G..B..p/..........";
const ATLAS: &str = "<TextureAtlas imagePath='x.png'>\r
  <!-- mine -->\r
  <SubTexture name='a0000' x='0' y='0' width='1' height='1' frameX='0' frameY='0' frameWidth='2' frameHeight='1'/>\r
  <SubTexture name='a0001' x='3' y='0' width='1' height='1' frameX='-1' frameY='0' frameWidth='2' frameHeight='1'></SubTexture>\r
  <SubTexture name='a0003' x='6' y='0' width='2' height='1'/>\r
  <SubTexture name='b0000' x='6' y='0' width='1' height='1'/>\r
</TextureAtlas>";

struct Edited {
    done: Amended,
    text: String,
    frames: Vec<String>,
}

fn attempt(
    edit: FrameEdit,
    images: &[(&str, &str)],
    anchor: Option<Anchor>,
) -> Result<Edited, Error> {
    let sheet = image(SHEET);
    let atlas = dropped(&[("x.xml", ATLAS.as_bytes()), ("x.png", &sheet)]);
    let mut desk = desk(&[images, &[("x.png", SHEET)]].concat());
    let paths = Vec::from_iter(images.iter().map(|it| it.0.to_owned()));
    let (source, cutting) =
        (atlas.files.source("x.xml").unwrap(), Cutting { anchor, ..Default::default() });
    let done = at_once(pack::amend(&atlas.sprite, source, &edit, (&paths, &cutting), &mut desk))?;
    let sheet = done.png.as_ref().unwrap_or(&sheet);
    let frames = shown(&dropped(&[("x.xml", &done.xml), ("x.png", sheet)]), sheet);
    Ok(Edited { text: String::from_utf8(done.xml.clone()).unwrap(), done, frames })
}

fn edited(edit: FrameEdit, images: &[(&str, &str)]) -> Edited {
    attempt(edit, images, None).unwrap()
}

fn add(animation: &str, at: Option<usize>) -> FrameEdit {
    FrameEdit::Add { animation: Some(animation.into()), at }
}

/// The top row of the edited sheet, as far as the old one went.
fn top_row(edited: &Edited) -> String {
    let sheet = edited.done.png.as_ref().unwrap();
    let atlas =
        b"<TextureAtlas><SubTexture name='s' x='0' y='0' width='10' height='1'/></TextureAtlas>";
    shown(&dropped(&[("s.xml", atlas), ("s.png", sheet)]), sheet)[0][2..].to_owned()
}

#[test]
fn an_added_frame_changes_no_other_line_or_pixel() {
    let end = edited(add("a", None), &[("new.png", "rG")]);
    assert_eq!(end.frames, ["a0000 R.", "a0001 .G", "a0003 B.", "a0004 rG", "b0000 B"]);
    let old = end.text.split_inclusive('\n').filter(|line| !line.contains("a0004"));
    assert_eq!(String::from_iter(old), ATLAS);
    assert_eq!(top_row(&end), "R..G..B..p");
}

#[test]
fn an_insertion_uses_a_gap_in_the_numbers_or_else_says_that_they_changed() {
    let gap = edited(add("a", Some(2)), &[("new.png", "GG")]);
    assert_eq!(gap.frames[..4], ["a0000 R.", "a0001 .G", "a0002 GG", "a0003 B."]);
    let front = edited(add("a", Some(0)), &[("new.png", "GG")]);
    assert_eq!(front.frames[..4], ["a0000 GG", "a0001 R.", "a0003 .G", "a0004 B."]);
    let warns = |it: &Edited| it.done.notes.iter().any(|note| note.contains("new numbers"));
    assert_eq!((warns(&gap), warns(&front)), (false, true));
}

#[test]
fn art_that_is_on_the_sheet_already_is_not_added_again() {
    let again = edited(add("a", None), &[("new.png", ".R")]);
    assert_eq!((&*again.frames[3], again.done.png), ("a0004 .R", None));
}

#[test]
fn a_new_animation_is_kept_apart_from_the_prefixes_there() {
    let by_name = FrameEdit::Add { animation: None, at: None };
    let more = edited(by_name, &[("a miss1.png", "GG/GG"), ("b7.png", "G"), ("c1.png", "r")]);
    assert_eq!(more.frames[3..], ["b0000 B", "b0001 G", "new a miss0000 GG/GG", "c0000 r"]);
}

#[test]
fn replacing_erases_old_art_unless_another_frame_shows_it() {
    let replace = |frame: &str| {
        edited(FrameEdit::Replace { frame: frame.into(), neighbour: None }, &[("n.png", "r.")])
    };
    let own = replace("a0001");
    assert_eq!(own.frames, ["a0000 R.", "a0001 r.", "a0003 B.", "b0000 B"]);
    assert_eq!(top_row(&own), "R..r..B..p");
    let shared = replace("a0003");
    assert_eq!(shared.frames[2..], ["a0003 r.", "b0000 B"]);
}

#[test]
fn moving_and_removing_leave_the_sheet_alone() {
    let moved = edited(FrameEdit::Move { frame: "a0000".into(), to: 2 }, &[]);
    assert_eq!(moved.frames, ["a0000 .G", "a0001 B.", "a0003 R.", "b0000 B"]);
    let removed = edited(FrameEdit::Remove { frames: vec!["a0001".into()] }, &[]);
    let rest = ATLAS.split_inclusive('\n').filter(|line| !line.contains("a0001"));
    assert_eq!(removed.text, String::from_iter(rest));
    assert_eq!((moved.done.png, removed.done.png), (None, None));
}

#[test]
fn what_cannot_be_done_is_refused() {
    let reason = |edit, images| attempt(edit, images, None).err().unwrap().to_string();
    let wide = [("wide.png", "RRRR")];
    assert!(
        reason(add("a", None), &wide)
            .starts_with("wide.png is 4×1, but the frames of \"a\" are 2×1")
    );
    assert_eq!(reason(add("a", Some(4)), &wide), "\"a\" has no place 4; choose one from 0 to 3");
    assert!(
        reason(FrameEdit::Move { frame: "a2".into(), to: 0 }, &[])
            .starts_with("there is no frame \"a2\"")
    );
    let frames = ["a0000", "a0001", "a0003", "b0000"].map(String::from).into();
    assert_eq!(reason(FrameEdit::Remove { frames }, &[]), "an atlas must keep at least one frame");
    let small = attempt(add("a", None), &[("small.png", "G")], Some(Anchor::TopLeft)).unwrap();
    assert_eq!(small.frames[3], "a0004 G.");
}
