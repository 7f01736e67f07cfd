//! The one loop that makes fixes, and the verdicts on files that are broken.

mod corpus;
mod decimals;
mod proofs;
mod slips;
mod verdicts;

use crate::host::{self, Opened};
use spritescope::fix::Reach;

const ATLAS: &str = r#"<TextureAtlas imagePath="a.png">
  <SubTexture name="idle0000" x="0" y="0" width="8" height="8"/>
  <SubTexture name="idle0001" x="8" y="0" width="8" height="8"/>
</TextureAtlas>
"#;

const PSYCH: &str = r#"{
 "animations": [{"anim": "idle", "name": "idle", "fps": 24, "loop": false, "indices": [0, 1], "offsets": [0, 0]}],
 "image": "a",
 "scale": 1.5,
 "position": [0, 0],
 "healthicon": "face"
}
"#;

/// Does a job with a file, beside `a.png` and, unless it is that, `a.xml`.
fn beside<T>(path: &str, text: &str, job: impl Fn(&[(&str, &[u8])]) -> T) -> T {
    let png = host::png(64, 64);
    let mut contents = vec![(path, text.as_bytes()), ("a.png", &png)];
    contents.extend((path != "a.xml").then_some(("a.xml", ATLAS.as_bytes())));
    job(&contents)
}

fn open(path: &str, text: &str) -> Opened {
    beside(path, text, host::dropped)
}

fn fixed(reach: Reach, path: &str, text: &str) -> String {
    String::from_utf8(beside(path, text, |contents| host::fixed_by(reach, contents))).unwrap()
}
