//! How a sheet is packed is no change.

use super::{Folder, NONE, changes, png};

pub fn atlas(frames: &[&str]) -> String {
    let tag = |(at, rest)| format!("<SubTexture name=\"idle000{at}\" {rest}/>\n");
    let tags: String = frames.iter().enumerate().map(tag).collect();
    format!("<TextureAtlas imagePath=\"hero.png\">\n{tags}</TextureAtlas>")
}

/// Two equal frames of 4×4, each with 3×2 of art at (1, 1).
pub fn loose(folder: &str) -> Folder {
    let frames = [r#"x="0" y="0" width="4" height="4""#, r#"x="4" y="0" width="4" height="4""#];
    let sheet = png("......../.ABC.ABC/.DEF.DEF/........");
    Folder::default()
        .with(&format!("{folder}hero.xml"), atlas(&frames))
        .with(&format!("{folder}hero.png"), sheet)
}

/// The same, trimmed, turned clockwise and merged.
pub fn packed(folder: &str) -> Folder {
    let frame = r#"x="1" y="0" width="2" height="3" rotated="true"
        frameX="-1" frameY="-1" frameWidth="4" frameHeight="4""#;
    let files = Folder::default().with(&format!("{folder}hero.xml"), atlas(&[frame, frame]));
    files.with(&format!("{folder}hero.png"), png("ZDA/ZEB/ZFC"))
}

#[test]
fn trimming_turning_and_merging_is_no_change() {
    assert_eq!(changes(&loose(""), &packed("")), NONE);
}

#[test]
fn a_change_shows_through_a_repacking() {
    let redrawn = packed("").with("hero.png", png("ZDA/ZXB/ZFC"));
    assert_eq!(changes(&loose(""), &redrawn), ["idle: 1 pixel changed in every frame"]);
    let raised = packed("").edited("hero.xml", "frameY=\"-1\"", "frameY=\"0\"");
    assert_eq!(changes(&loose(""), &raised), ["idle: raised by 1 px"]);
    let renamed = packed("").edited("hero.xml", "idle", "stand");
    assert_eq!(changes(&loose(""), &renamed), ["stand: renamed from \"idle\""]);
}

#[test]
fn one_frame_that_moves_is_named() {
    let new = loose("").with("hero.png", png(".....ABC/.ABC.DEF/.DEF..../........"));
    assert_eq!(changes(&loose(""), &new), ["idle: raised by 1 px in frame 1"]);
}

#[test]
fn pixels_that_no_frame_shows_do_not_count() {
    assert_eq!(changes(&packed(""), &packed("").with("hero.png", png("QDA/QEB/QFC"))), NONE);
}

#[test]
fn an_animate_atlas_is_compared_piece_by_piece() {
    let timeline = r#"{"AN":{"N":"a","SN":"wave","TL":{"L":[{"LN":"l","FR":[{"I":0,"DU":1,"E":[
        {"ASI":{"N":"0","M3D":[1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1]}},
        {"ASI":{"N":"0","M3D":[0.6,0.8,0,0,-0.8,0.6,0,0,0,0,1,0,10.5,3,0,1]}}]}]}]}}}"#;
    let map = |rect| {
        format!(
            r#"{{"ATLAS":{{"SPRITES":[{{"SPRITE":{{"name":"0",{rect}}}}}]}},"meta":{{"image":"spritemap1.png"}}}}"#
        )
    };
    let old = Folder::default()
        .with("imp/Animation.json", timeline)
        .with("imp/spritemap1.json", map(r#""x":0,"y":0,"w":3,"h":2,"rotated":false"#))
        .with("imp/spritemap1.png", png("ABC/DEF"));
    let turned = old
        .with("imp/spritemap1.json", map(r#""x":0,"y":0,"w":2,"h":3,"rotated":true"#))
        .with("imp/spritemap1.png", png("DA/EB/FC"));
    assert_eq!(changes(&old, &turned), NONE);
    let found = super::compared(&old, &turned.edited("imp/Animation.json", "10.5", "20"));
    let kinds = Vec::from_iter(found.changes.iter().map(|it| it.kind));
    assert_eq!(kinds, [spritescope::diff::ChangeKind::Pixels]);
}
