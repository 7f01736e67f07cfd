//! Telling a root that is dropped again from another of its name.

use super::*;
use spritescope::{Evidence, Identity};

/// Drops files whose content is `content`, and gives the first arrival.
fn take(desk: &mut Desk, names: &str, content: &str) -> (Identity, String) {
    let files = Vec::from_iter(names.split(' ').map(|name| (name, content.as_bytes())));
    let arrival = desk.take(&files).remove(0);
    (arrival.is, arrival.open.map_or(arrival.separate, |it| it.to_string()))
}

fn roots(desk: &Desk) -> Vec<String> {
    desk.files.roots().iter().map(|it| format!("{}: {}", it.path, it.files)).collect()
}

#[test]
fn a_folder_is_the_same_if_it_has_all_the_open_files() {
    let first = "mods/pack.json mods/a.xml mods/a.png mods/b.xml mods/b.png";
    for (second, content, is, root) in [
        (first, "1", Identity::Again, "mods"),
        ("mods/a.xml mods/a.png mods/b.xml mods/b.png mods/c.xml", "1", Identity::Again, "mods"),
        ("mods/a.xml mods/a.png mods/c.xml mods/c.png", "1", Identity::Unclear, "mods"),
        ("mods/pack.json mods/c.xml mods/c.png", "1", Identity::New, "mods (2)"),
        ("MODS/c.xml", "1", Identity::New, "MODS (2)"),
        ("mods/a.png mods/c.xml mods/c.png mods/d.xml", "1", Identity::Unclear, "mods"),
        (first, "2", Identity::Unclear, "mods"),
    ] {
        let mut desk = Desk::with(&[]);
        assert_eq!(take(&mut desk, first, "1"), (Identity::New, "mods".into()));
        assert_eq!(take(&mut desk, second, content), (is, root.into()), "{second}");
    }
}

#[test]
fn each_of_two_folders_of_one_name_is_known_again_and_a_closed_ones_name_is_free() {
    let mut desk = Desk::with(&[]);
    take(&mut desk, "mods/a.xml", "1");
    take(&mut desk, "mods/a.xml", "2");
    assert_eq!(take(&mut desk, "mods/a.xml", "1"), (Identity::Again, "mods".into()));
    assert_eq!(take(&mut desk, "mods/a.xml", "2"), (Identity::Again, "mods (2)".into()));
    assert_eq!(desk.files.close_root("mods"), ["mods/a.xml".into()]);
    assert_eq!(take(&mut desk, "mods/b.xml", ""), (Identity::New, "mods".into()));
    assert_eq!(roots(&desk), ["mods: 1", "mods (2): 1"]);
}

#[test]
fn a_file_made_here_does_not_make_its_folder_another() {
    let mut desk = Desk::with(&[&[("m/a.xml", ATLAS), ("m/new.xml", ATLAS)]]);
    let evidence = Evidence { edited: vec!["m/new.xml".into()], ..Evidence::default() };
    assert_eq!(desk.files.sort_drop(&["m/a.xml".into()], &evidence)[0].is, Identity::Again);
}

#[test]
fn a_folder_whose_open_files_are_gone_from_disk_is_the_same() {
    let mut desk = Desk::with(&[&[("m/old.xml", ATLAS)]]);
    let evidence = Evidence { unreadable: vec!["m/old.xml".into()], ..Evidence::default() };
    assert_eq!(desk.files.sort_drop(&["m/new.xml".into()], &evidence)[0].is, Identity::Again);
}

#[test]
fn a_loose_file_replaces_its_namesake_unless_all_atlases_have_that_name() {
    let mut desk = Desk::with(&[]);
    let animate = "Animation.json spritemap1.json spritemap1.png";
    assert_eq!(take(&mut desk, "bf.xml", "1"), (Identity::New, "".into()));
    assert_eq!(take(&mut desk, animate, "1"), (Identity::New, "".into()));
    assert_eq!(take(&mut desk, "bf.xml", "2"), (Identity::Again, "".into()));
    assert_eq!(take(&mut desk, animate, "1"), (Identity::Again, "".into()));
    assert_eq!(take(&mut desk, animate, "2"), (Identity::Unclear, "".into()));
    assert_eq!(roots(&desk), [": 4", "files (2): 3"]);
}

#[test]
fn the_inner_folders_of_a_second_mod_stay_together() {
    let mut desk = Desk::with(&[]);
    for (name, size) in [("a", 64), ("b", 128)] {
        desk.take(&[
            (&format!("characters/{name}.json"), PSYCH),
            ("images/characters/hero.xml", &[ATLAS, name.as_bytes()].concat()),
            ("images/characters/hero.png", &png(size, size)),
        ]);
    }
    let second = desk.read("folders (2)/characters/b.json");
    assert_eq!(images(&second), ["folders (2)/images/characters/hero.png"]);
}

#[test]
fn bringing_a_folder_up_to_date_removes_what_is_gone_and_leaves_what_is_kept() {
    let mut desk = Desk::with(&[&[("m/a.xml", ATLAS), ("m/a.png", &SHEET), ("m/b.xml", ATLAS)]]);
    desk.edit("m/b.xml", "edited");
    desk.edit("m/new.xml", "new");
    let (paths, keep) =
        (["m/a.xml", "m/b.xml"].map(Into::into), ["m/b.xml", "m/new.xml"].map(Into::into));
    assert_eq!(desk.files.put_root("m", &paths, false, &keep), ["m/a.png".into()]);
    assert_eq!(codes(&desk.read("m/a.xml")), ["image/missing"]);
    assert_eq!(keep.map(|it| desk.files.source(&it).unwrap().text.clone()), ["edited", "new"]);
}
