use super::*;

const OLD: &str = "\na.png\nformat: RGBA8888\nfilter: Linear,Linear\nrepeat: none
walk\n  rotate: true\n  xy: 8, 9\n  size: 2, 3\n  orig: 10, 20\n  offset: 4, 5\n  index: 7\n";
const NEW: &str =
    "a.png\nsize:64,64\nwalk\nindex:7\nbounds:8,9,2,3\noffsets:4,5,10,20\nrotate:90\n";

#[test]
fn frames_turn_clockwise_and_are_offset_from_the_bottom() {
    let crlf = OLD.replace('\n', "\r\n");
    for (text, problems) in [(OLD, vec![]), (&crlf, vec![]), (NEW, vec![("libgdx/not-legacy", 3)])]
    {
        let opened = open("a.atlas", text);
        assert_eq!((opened.sprite.format, opened.problems()), ("libgdx", problems));
        assert_eq!(frame_names(&opened, "walk"), "walk_7");
        // The art's top is at 20 − 5 − 3, and the rectangle's corner goes to its right.
        let expected = ([10.0, 20.0], [8.0, 9.0, 3.0, 2.0], [0.0, 1.0, -1.0, 0.0, 6.0, 12.0]);
        assert_eq!(geometry(&frames(&opened, "walk")[0]), expected);
    }
}

#[test]
fn a_second_page_and_a_frame_without_a_size_are_errors() {
    assert_eq!(open("a.atlas", &OLD.repeat(2)).problems(), [("libgdx/several-pages", 14)]);
    assert_eq!(open("a.atlas", &OLD.replace("2, 3", "2")).problems(), [("libgdx/bad-frame", 6)]);
}
