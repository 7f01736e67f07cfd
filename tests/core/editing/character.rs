//! Edits to characters of each engine.

use super::Desk;
use crate::host::png;
use serde_json::{Value, json};
use spritescope::edit::matches;
use spritescope::{Facing, Slot};

const ATLAS: &str = r#"<TextureAtlas>
<SubTexture name="idle0000" x="0" y="0" width="4" height="6" frameX="-1" frameY="-2" frameWidth="8" frameHeight="8"/>
<SubTexture name="up0000" x="0" y="0" width="4" height="6"/>
<SubTexture name="up miss0000" x="0" y="0" width="4" height="6"/>
</TextureAtlas>"#;
const PSYCH: &str = "{\n\t\"image\": \"a\", \"scale\": 2, \"position\": [0, 0],\n\t\"animations\": [\n\t\t{\n\t\t\t\
                     \"offsets\": [\n\t\t\t\t-5,\n\t\t\t\t0\n\t\t\t],\n\t\t\t\"anim\": \"idle\", \"name\": \"idle\", \"fps\": 24\n\t\t}\n\t]\n}";
const VSLICE: &str =
    r#"{"assetPath": "a", "scale": 2, "animations": [{"name": "idle", "prefix": "idle"}]}"#;
const CODENAME: &str =
    "<character sprite='a' scale='2'>\n\t<anim name='idle' anim='idle' y='4'/>\n</character>";

fn desk(path: &str, text: &str) -> Desk {
    Desk::new(path, text).with("a.xml", ATLAS).with("a.png", png(8, 8))
}

fn nudge(pixels: [i32; 2]) -> Value {
    json!({ "nudge": { "pixels": pixels } })
}

#[test]
fn a_drag_becomes_each_engines_own_offset() {
    // Psych's offsets are not scaled, V-Slice's are, and positive ones move the art left and up.
    assert_eq!(desk("b.json", PSYCH).edit("character", nudge([6, 0])), PSYCH.replace("-5", "-11"));
    let vslice = VSLICE.replace("{\"name\"", "{\"offsets\": [-3, 2], \"name\"");
    assert_eq!(desk("b.json", VSLICE).edit("character", nudge([6, -4])), vslice);
    let codename = CODENAME.replace(" y='4'", " x='-3' y='6'");
    assert_eq!(desk("b.xml", CODENAME).edit("character", nudge([6, -4])), codename);
    let kade = desk("aOffsets.txt", "idle 1 2\r\n").edit("character", nudge([6, -4]));
    assert_eq!(kade, "idle -5 6\r\n");
}

#[test]
fn the_art_follows_the_drag_in_either_slot() {
    let frame = json!({ "sparrow": { "nudgeFrame": { "pixels": [6, -4] } } });
    for (path, text) in [("b.json", PSYCH), ("b.json", VSLICE), ("b.xml", CODENAME)] {
        for slot in [Slot::Opponent, Slot::Player] {
            for edit in [json!({ "character": nudge([6, -4]) }), frame.clone()] {
                let mut desk = desk(path, text);
                desk.subject.options.slot = slot;
                let corner = |desk: &Desk| {
                    let sprite = desk.open().sprite;
                    let frame = sprite.animations[0].frame(0, Facing::SOUTH).unwrap();
                    frame.quads()[0].matrix.then(frame.placement()).apply([0.0; 2])
                };
                let [x, y] = corner(&desk);
                assert_eq!(desk.request(json!({ "format": edit })).unwrap().moved, [6.0, -4.0]);
                assert_eq!(corner(&desk), [x + 6.0, y - 4.0], "{text} {slot:?} {edit}");
            }
        }
    }
}

#[test]
fn a_new_animation_is_laid_out_like_the_last() {
    let add = || json!({ "addAnimation": { "name": "a\"<", "prefix": "up0", "looping": true } });
    let psych = "\t\t},\n\t\t{\n\t\t\t\"anim\": \"a\\\"<\",\n\t\t\t\"name\": \"up0\",\n\t\t\t\"fps\": 24,\n\t\t\t\
                 \"loop\": true,\n\t\t\t\"offsets\": [0, 0],\n\t\t\t\"indices\": []\n\t\t}";
    assert_eq!(desk("b.json", PSYCH).edit("character", add()), PSYCH.replace("\t\t}", psych));
    let vslice = r#"},{"name": "a\"<", "prefix": "up0", "frameRate": 24, "looped": true, "offsets": [0, 0]}]"#;
    assert_eq!(desk("b.json", VSLICE).edit("character", add()), VSLICE.replace("}]", vslice));
    let tag =
        "/>\n\t<anim name=\"a&quot;&lt;\" anim=\"up0\" fps=\"24\" loop=\"true\" x=\"0\" y=\"0\"/>";
    assert_eq!(desk("b.xml", CODENAME).edit("character", add()), CODENAME.replace("/>", tag));
}

#[test]
fn a_new_vslice_animation_says_when_it_is_a_symbol() {
    use crate::animate_files::{document, layer, piece, spritemap};
    let text = r#"{"renderType": "animateatlas", "assetPath": "a", "animations": []}"#;
    for (prefix, is_symbol) in [("rest", false), ("main", true)] {
        let desk = Desk::new("b.json", text)
            .with("a/Animation.json", document(&layer(&[(1, "rest", &piece("0", ""))]), &[]))
            .with("a/spritemap1.json", spritemap(&["0"]));
        let add = json!({ "addAnimation": { "name": "idle", "prefix": prefix, "looping": true } });
        assert_eq!(desk.edit("character", add).contains(r#""animType": "symbol""#), is_symbol);
    }
}

#[test]
fn a_prefix_shows_what_it_would_catch() {
    let desk = desk("b.json", PSYCH);
    let sprite = matches(&mut desk.open().files, &desk.subject, "up").unwrap();
    let names = sprite.animations[0].frames(Facing::SOUTH).map(|frame| frame.name.to_string());
    assert_eq!(Vec::from_iter(names), ["up0000", "up miss0000"]);
}

#[test]
fn a_leather_offset_is_written_to_its_own_file() {
    let config =
        r#"{"imagePath": "a", "animations": [{"name": "idle", "animation_name": "idle"}]}"#;
    let after = |offsets: &str| {
        desk("config.json", config).with("offsets.txt", offsets).edit("character", nudge([6, -4]))
    };
    assert_eq!(after("hey 0 0\r\nidle 1 2\r\n"), "hey 0 0\r\nidle -5 6\r\n");
    assert_eq!(after("hey 0 0\r\n"), "hey 0 0\r\nidle -6 4\r\n");
    assert!(
        desk("config.json", config).refusal("character", nudge([1, 1])).contains("offsets.txt")
    );
}
