//! Which files meet, and what cannot be compared.

use super::packing::loose;
use super::{Folder, NONE, changes, compared, png, snail};

fn under(folder: &str, mut files: Folder) -> Folder {
    files.files.iter_mut().for_each(|file| file.0.insert_str(0, folder));
    files
}

fn problems(old: &Folder, new: &Folder) -> Vec<String> {
    let found = compared(old, new);
    assert!(!found.same);
    found.problems.into_iter().map(|it| it.path).collect()
}

#[test]
fn a_folder_that_wraps_everything_is_not_part_of_a_name() {
    assert_eq!(changes(&under("mod-1.0/", snail()), &under("v2/mod/", snail())), NONE);
}

#[test]
fn sprites_and_unused_images_come_go_and_are_renamed() {
    let both = Folder { files: [snail().files, loose("").files].concat(), ..Folder::default() };
    assert_eq!(changes(&snail(), &both), ["hero.xml: added"]);
    assert_eq!(changes(&both, &snail()), ["hero.xml: removed"]);
    let mut moved = snail();
    moved.files[0].0 = "slug.sprite".into();
    assert_eq!(changes(&snail(), &moved), ["slug.sprite: renamed from \"snail.sprite\""]);
    let [old, new] = ["AB", "AX"].map(|art| snail().with("icon.png", png(art)));
    assert_eq!(changes(&old, &new), ["icon.png: 1 pixel changed"]);
    assert_eq!(changes(&snail(), &snail().with("notes.txt", "Thank you for playing")), NONE);
}

#[test]
fn a_broken_side_is_never_the_same() {
    let unclosed = snail().edited("snail.sprite", "\"d.png\")))", "\"d.png\"))");
    for broken in [unclosed, snail().with("snail.sprite", "")] {
        assert_eq!(problems(&snail(), &broken), ["snail.sprite"]);
        assert_eq!(problems(&broken, &snail()), ["snail.sprite"]);
        assert_eq!(problems(&broken, &broken), ["snail.sprite"]);
    }
    assert_eq!(problems(&loose(""), &loose("").with("hero.xml", "words")), ["hero.xml"]);
    assert_eq!(problems(&Folder::default(), &Folder::default()), ["."]);
}

#[test]
fn an_image_that_cannot_be_read_is_never_the_same() {
    let whole = png("JKL");
    for bytes in [b"version https://git-lfs".to_vec(), whole[..whole.len() - 24].to_vec()] {
        let broken = snail().with("d.png", bytes);
        assert_eq!(problems(&snail(), &broken), ["d.png"]);
        assert_eq!(problems(&broken, &broken), ["d.png"]);
    }
    assert_eq!(problems(&snail(), &snail().without("d.png")), ["snail.sprite"]);
}

#[test]
fn an_image_that_both_sides_lack_is_noted_unless_nothing_else_is_there() {
    let lacking = snail().without("d.png");
    assert_eq!(problems(&lacking, &lacking), ["snail.sprite"]);
    let both = Folder { files: [lacking.files, loose("").files].concat(), ..Folder::default() };
    let found = compared(&both, &both);
    assert_eq!((found.same, found.incomplete.len()), (true, 1));
    let raised = both.edited("snail.sprite", "0 0 3 1", "0 2 3 1");
    assert_eq!(changes(&both, &raised)[1], "flat: raised by 2 px");
}
