//! Automatic alignment, on figures whose feet are at known places.

use super::*;
use crate::host::in_memory;
use serde_json::json;
use spritescope::edit::{self, Subject};
use spritescope::export::{Aligner, Alignment};
use spritescope::{Access, Facing, Slot};

const WIDTH: usize = 330;
/// Each frame's name, its box on the sheet, where its left shoe's corner is in that box, and how
/// far its body leans.
const FRAMES: [(&str, [usize; 3], [usize; 2], isize); 5] = [
    ("idle0000", [0, 60, 140], [10, 130], 0),
    ("left0000", [60, 76, 136], [30, 124], -22),
    ("right0000", [136, 70, 150], [4, 138], 24),
    ("canvas0000", [206, 60, 140], [15, 127], 3),
    ("ball0000", [266, 64, 120], [0, 0], 0),
];

/// Two unlike shoes under a body, in each frame but the last, which is a blue diamond.
fn sheet() -> Vec<u8> {
    let mut pixels = vec![CLEAR; WIDTH * 150];
    let mut fill = |x: usize, y: usize, w: usize, h: usize, colour| {
        (y..y + h).for_each(|row| pixels[row * WIDTH + x..][..w].fill(colour));
    };
    for (_, [left, ..], [x, y], lean) in &FRAMES[..4] {
        let (x, y) = (left + x, *y);
        fill(x, y, 14, 8, RED);
        fill(x + 24, y + 2, 11, 6, GREEN);
        fill(x + 4, y - 30, 26, 30, [90, 60, 0, 255]);
        fill((x + 2).saturating_add_signed(*lean), y - 120, 30, 90, BLUE);
    }
    (0..60).for_each(|row: usize| {
        let half = 30 - row.abs_diff(30);
        fill(298 - half, 40 + row, 2 * half, 1, BLUE);
    });
    png(WIDTH, &pixels)
}

fn atlas() -> String {
    let each = FRAMES.map(|(name, [x, w, h], ..)| {
        format!(r#"<SubTexture name="{name}" x="{x}" y="0" width="{w}" height="{h}"/>"#)
    });
    format!("<TextureAtlas>{}</TextureAtlas>", each.concat())
}

const POSES: [(&str, &str); 4] =
    [("idle", "idle"), ("singLEFT", "left"), ("singRIGHT", "right"), ("singUP", "canvas")];

fn psych(poses: &[(&str, &str)], scale: f64, flip: bool) -> String {
    let pose = |(at, (anim, name)): (usize, &(&str, &str))| json!({ "anim": anim, "name": name, "fps": 24, "offsets": [5 + 40 * at, -3] });
    let animations = Vec::from_iter(poses.iter().enumerate().map(pose));
    json!({ "image": "a", "scale": scale, "flip_x": flip, "animations": animations }).to_string()
}

fn vslice(scale: f64, flip: bool) -> String {
    let animations = POSES.map(|(name, prefix)| json!({ "name": name, "prefix": prefix }));
    json!({ "assetPath": "a", "scale": scale, "flipX": flip, "animations": animations }).to_string()
}

fn codename(scale: f64, flip: bool) -> String {
    let each = POSES.map(|(name, prefix)| format!("<anim name='{name}' anim='{prefix}' y='7'/>"));
    format!("<character sprite='a' scale='{scale}' flipX='{flip}'>{}</character>", each.concat())
}

struct Character {
    desk: Desk,
    subject: Subject,
}

impl Character {
    fn new(path: &str, text: &str, slot: Slot) -> Self {
        let files =
            [(path, text.as_bytes()), ("a.xml", &atlas().into_bytes()), ("a.png", &sheet())];
        let mut subject = Subject { path: path.into(), ..Subject::default() };
        subject.options.slot = slot;
        Self { desk: Desk::of(&files), subject }
    }

    fn open(&self) -> crate::host::Opened {
        let files = Vec::from_iter(self.desk.given.iter().map(|(path, it)| (&**path, &**it)));
        in_memory(Access::Given, &files, &self.subject.options)
    }

    fn propose(&mut self) -> Result<Alignment, Error> {
        let aligner = Aligner::new(&mut self.open().files, &self.subject)?;
        match pin!(aligner.run(&mut self.desk)).poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(alignment) => alignment,
            Poll::Pending => unreachable!("nothing here waits"),
        }
    }

    fn align(&mut self) {
        let poses = self.propose().unwrap().poses;
        let offsets = Vec::from_iter(poses.iter().map(|it| (&it.name, it.after)));
        let request = json!({ "format": { "character": { "offsets": offsets } } });
        let request = serde_json::from_value(request).unwrap();
        let edited = edit::edit(&mut self.open().files, &self.subject, &request).unwrap();
        let file = self.desk.given.iter_mut().find(|(path, _)| **path == *edited.path);
        file.unwrap().1 = edited.bytes;
    }

    /// Where the game draws each animation's left shoe.
    fn shoes(&self) -> Vec<[f64; 2]> {
        let shoe = |animation: &spritescope::Animation| {
            let frame = animation.frame(0, Facing::SOUTH).unwrap();
            let own = FRAMES.iter().find(|it| *it.0 == *frame.name).unwrap().2;
            frame.quads()[0].matrix.then(frame.placement()).apply(own.map(|it| it as f64))
        };
        self.open().sprite.animations.iter().map(shoe).collect()
    }
}

#[test]
fn shoes_land_on_the_idles_in_every_engine_slot_flip_and_scale() {
    for (scale, flip, slot) in [
        (1.0, false, Slot::Opponent),
        (1.0, true, Slot::Opponent),
        (2.0, false, Slot::Player),
        (0.5, true, Slot::Player),
    ] {
        for (path, text) in [
            ("b.json", psych(&POSES, scale, flip)),
            ("b.json", vslice(scale, flip)),
            ("b.xml", codename(scale, flip)),
        ] {
            let mut character = Character::new(path, &text, slot);
            let idle = character.shoes()[0];
            character.align();
            for shoe in character.shoes() {
                // At half size, a shoe can lie between two pixels of the screen.
                let slack = if scale < 1.0 { 0.5 } else { 0.0 };
                let is_planted = [0, 1].iter().all(|&at| (shoe[at] - idle[at]).abs() <= slack);
                assert!(is_planted, "{shoe:?} for {idle:?} in {slot:?}: {text}");
            }
            let again = character.propose().unwrap();
            assert!(again.poses.iter().all(|it| it.moved == [0.0; 2] && !it.doubtful), "{again:?}");
        }
    }
}

#[test]
fn leathers_offsets_go_on_lines_of_their_own() {
    let animations =
        POSES.map(|(name, it)| json!({ "name": name, "animation_name": it, "fps": 24 }));
    let text = json!({ "imagePath": "a", "animations": animations }).to_string();
    let mut character = Character::new("config.json", &text, Slot::Opponent);
    character.desk.given.push(("offsets.txt".into(), Vec::new()));
    character.align();
    let written = String::from_utf8_lossy(&character.desk.given[3].1);
    assert_eq!(written, "singLEFT 20 -6\nsingRIGHT -6 8\nsingUP 5 -3");
}

#[test]
fn a_pose_without_the_idles_feet_is_doubtful_and_a_death_is_not_planted() {
    let poses = [POSES[0], POSES[1], ("firstDeath", "ball"), ("hey", "nothing")];
    let mut character = Character::new("b.json", &psych(&poses, 1.0, false), Slot::Opponent);
    let Alignment { idle, height, poses, skipped } = character.propose().unwrap();
    assert_eq!((&*idle, height), ("idle", 128.0));
    let marks = Vec::from_iter(poses.iter().map(|it| (&*it.name, it.doubtful, it.planted)));
    assert_eq!(marks, [("singLEFT", false, true), ("firstDeath", true, false)]);
    // The shoe is 20 further right in its box than the idle's, and 6 higher.
    assert_eq!((poses[0].before, poses[0].after), ([45.0, -3.0], [25.0, -9.0]));
    assert_eq!(poses[0].moved, [20.0, 6.0]);
    assert_eq!(Vec::from_iter(skipped.iter().map(|it| &*it.name)), ["hey"]);
    assert_eq!(character.desk.reads, 1);
}

#[test]
fn a_loop_keeps_the_offset_of_the_pose_that_it_continues() {
    // Alone, the frame on the idle's canvas would move by (-5, 3).
    let poses = [("idle-loop", "canvas"), POSES[0]];
    let mut character = Character::new("b.json", &psych(&poses, 1.0, false), Slot::Opponent);
    assert_eq!(character.propose().unwrap().poses[0].after, [45.0, -3.0]);
}

#[test]
fn it_needs_an_idle_and_its_sheet_and_can_be_stopped() {
    let refusal = |character: &mut Character| character.propose().unwrap_err().to_string();
    let new = |poses| Character::new("b.json", &psych(poses, 1.0, false), Slot::Opponent);
    assert!(refusal(&mut new(&POSES[1..])).starts_with("there is no idle"));
    let mut cut = new(&POSES);
    cut.desk.given[2].1.truncate(100);
    assert!(refusal(&mut cut).starts_with("idle: the image a.png cannot be read"));
    let mut atlas = new(&POSES);
    atlas.subject.path = "a.xml".into();
    assert!(refusal(&mut atlas).starts_with("only a Friday Night Funkin' character"));
    let mut stopped = new(&POSES);
    stopped.desk.patience = Some(2);
    assert_eq!(stopped.propose().unwrap_err(), Error::Stopped);
}
