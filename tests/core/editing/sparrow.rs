//! Nudges of an atlas's frames.

use super::Desk;
use crate::host::png;
use serde_json::json;

const ATLAS: &str = r#"<TextureAtlas>
  <SubTexture name="a0000" x="0" y="0" width="3" height="2" frameX="-1" frameY="-2" frameWidth="6" frameHeight="6"/>
  <SubTexture name='a0001' x='0' y='0' width='3' height='2' rotated='true' />
  <SubTexture name="b0000" x="0" y="0" width="3" height="2"/>
</TextureAtlas>"#;

fn desk() -> Desk {
    Desk::new("a.xml", ATLAS).with("a.png", png(8, 8))
}

#[test]
fn art_moves_right_as_frame_x_goes_down() {
    let text = desk().edit("sparrow", json!({ "nudgeFrame": { "steps": [10, 0] } }));
    assert_eq!(text, ATLAS.replace("\"-1\"", "\"-11\""));
}

#[test]
fn an_untrimmed_frame_gets_its_upright_size_as_a_box() {
    let text = desk().at_frame(1).edit("sparrow", json!({ "nudgeFrame": { "pixels": [0.8, -2] } }));
    let trim = "'true' frameX='-1' frameY='2' frameWidth='2' frameHeight='3' />";
    assert_eq!(text, ATLAS.replace("'true' />", trim));
}

#[test]
fn an_animation_moves_all_its_frames_and_no_others() {
    let text = desk().edit("sparrow", json!({ "nudgeAnimation": { "steps": [0, 1] } }));
    let trim = "'true' frameX='0' frameY='-1' frameWidth='2' frameHeight='3' />";
    assert_eq!(text, ATLAS.replace("\"-2\"", "\"-3\"").replace("'true' />", trim));
}

#[test]
fn a_packer_frame_has_no_place_to_write() {
    let desk = Desk::new("a.txt", "a_0 = 0 0 2 2\n").with("a.png", png(8, 8));
    let refusal = desk.refusal("sparrow", json!({ "nudgeFrame": { "steps": [1, 0] } }));
    assert!(refusal.contains("Sparrow"), "{refusal}");
}
