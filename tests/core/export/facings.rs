//! Every facing at once.

use super::{BLUE, Desk, RED, png};
use spritescope::export::{Format, Options};

const BODY: &str = r#"<sprite><variant_3 image="DIRECTION_FRAME.png" cx="1" cy="1"
  action="Standing 1 1" action="Walking 1 1" fps="5"/></sprite>"#;

/// The west is mirrored from the east.
fn desk(facings: &str) -> Desk {
    let mut desk = Desk::of(&[("elf.xml", BODY.as_bytes())]);
    desk.given.extend(facings.chars().map(|it| (format!("{it}_0001.png"), png(2, &[RED, BLUE]))));
    desk
}

fn names(desk: &Desk) -> String {
    Vec::from_iter(desk.written.iter().map(|(file, _)| &*file.name)).join(" ")
}

fn options() -> Options {
    Options { all_facings: true, format: Format::Png, ..Options::default() }
}

#[test]
fn each_facing_gets_its_own_file() {
    let mut desk = desk("23689");
    assert_eq!(desk.run(options()).unwrap().failures, [""; 0]);
    let expected = Vec::from_iter("12346789".chars().map(|it| format!("elf-{it}-Standing.png")));
    assert_eq!(names(&desk), expected.join(" "));
    let file = |at: usize| &desk.written[at].1;
    // Facings 1 and 4 are both mirrored, and 6 is not.
    assert!(file(0) == file(3) && file(3) != file(4));
    assert!(desk.shares.is_sorted() && desk.shares.last() >= Some(&0.875));
}

#[test]
fn a_facing_without_its_image_does_not_stop_the_others() {
    let mut desk = desk("2369");
    let outcome = desk.run(Options { name: Some("a".into()), ..options() }).unwrap();
    assert_eq!(names(&desk), "a-1.png a-2.png a-3.png a-4.png a-6.png a-7.png a-9.png");
    assert_eq!(outcome.failures, ["facing 8 of \"Standing\": the image 8_0001.png is missing"]);
}

#[test]
fn a_sprite_that_does_not_turn_is_written_once() {
    let mut desk = Desk::action("", &[vec![RED]]);
    desk.run(options()).unwrap();
    assert_eq!(names(&desk), "a.png");
}
