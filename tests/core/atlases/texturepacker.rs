use super::*;

/// 2×3 of art at (4, 5) of a 10×20 box, which lies 3×2 in the sheet.
const TURNED: &str = r#""frame": {"x": 8, "y": 9, "w": 2, "h": 3}, "rotated": true,
    "spriteSourceSize": {"x": 4, "y": 5, "w": 2, "h": 3}, "sourceSize": {"w": 10, "h": 20}"#;

#[test]
fn the_array_the_hash_and_the_xml_turn_and_trim_alike() {
    let array = format!(r#"{{"frames": [{{"filename": "w_1.png", {TURNED}}}]}}"#);
    let hash =
        format!(r#"{{"frames": {{"w_1.png": {{{TURNED}}}}}, "meta": {{"image": "a.png"}}}}"#);
    let xml = r#"<TextureAtlas imagePath="a.png">
        <sprite n="w_1.png" x="8" y="9" w="3" h="2" r="y" oX="4" oY="5" oW="10" oH="20"/></TextureAtlas>"#;
    for (path, text) in [("a.json", &*array), ("a.json", &hash), ("a.xml", xml)] {
        let opened = open(path, text);
        assert_eq!((opened.sprite.format, opened.problems()), ("texturepacker", vec![]));
        // Turned anticlockwise, the rectangle's corner goes to the art's bottom left.
        let expected = ([10.0, 20.0], [8.0, 9.0, 3.0, 2.0], [0.0, -1.0, 1.0, 0.0, 4.0, 8.0]);
        assert_eq!(geometry(&frames(&opened, "w")[0]), expected);
    }
}

#[test]
fn a_frame_that_the_game_throws_on_is_an_error_and_plays_if_it_can() {
    let text = r#"{"frames": {
        "w1": {"frame": {"x": 0, "y": 0, "w": 2, "h": 3}},
        "w2": {"frame": {"x": 0}}}}"#;
    let opened = open("a.json", text);
    assert_eq!(opened.problems(), [("texturepacker/bad-frame", 2), ("texturepacker/bad-frame", 3)]);
    assert_eq!(frame_names(&opened, "w"), "w1");
}
