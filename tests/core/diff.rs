//! Comparisons of small sprites, whose differences can be counted by eye.

mod folders;
mod funkin;
mod packing;

use crate::host::dropped;
use spritescope::diff::{self, Differences, Listing, Options, Side, Version};
use spritescope::export::{Error, File, Host};
use std::pin::pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// One version's files, and the pictures written to it.
#[derive(Clone, Default)]
struct Folder {
    files: Vec<(String, Vec<u8>)>,
    written: Vec<(String, Vec<u8>)>,
    image_reads: usize,
}

impl Host for Folder {
    async fn image(&mut self, path: &str) -> Result<Vec<u8>, String> {
        self.image_reads += 1;
        self.files.iter().find(|it| it.0 == path).map(|it| it.1.clone()).ok_or("gone".into())
    }

    async fn progress(&mut self, _: f64) -> Result<(), Error> {
        Ok(())
    }

    async fn write(&mut self, file: File, bytes: Vec<u8>) -> Result<(), Error> {
        self.written.push((file.name, bytes));
        Ok(())
    }
}

impl Side for Folder {
    async fn open(&mut self, path: &str) -> Result<Version, Error> {
        let mut files = Vec::from_iter(self.files.iter().map(|(path, bytes)| (&**path, &**bytes)));
        files.sort_by_key(|it| it.0 != path);
        let opened = dropped(&files);
        Ok(Version::new(Rc::new(opened.sprite), &opened.files))
    }
}

impl Folder {
    /// Adds a file, or replaces it.
    fn with(&self, path: &str, content: impl Into<Vec<u8>>) -> Self {
        let mut folder = self.without(path);
        folder.files.push((path.into(), content.into()));
        folder
    }

    fn without(&self, path: &str) -> Self {
        let files = self.files.iter().filter(|it| it.0 != path).cloned().collect();
        Self { files, ..Self::default() }
    }

    fn edited(&self, path: &str, from: &str, to: &str) -> Self {
        let (_, bytes) = self.files.iter().find(|it| it.0 == path).unwrap();
        let text = str::from_utf8(bytes).unwrap();
        assert!(text.contains(from), "{path} lacks {from}");
        self.with(path, text.replace(from, to))
    }
}

/// A PNG drawn in letters, with `/` between rows. A dot is clear, and each letter a colour.
fn png(art: &str) -> Vec<u8> {
    let rows = Vec::from_iter(art.split('/'));
    let pixel = |letter: u8| if letter == b'.' { [0; 4] } else { [letter, 255 - letter, 9, 255] };
    let pixels = Vec::from_iter(rows.concat().bytes().flat_map(pixel));
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, rows[0].len() as u32, rows.len() as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    file
}

fn run(sides: &mut [Folder; 2], options: Options) -> Differences {
    let listings = sides.each_ref().map(|it| Listing::Folder {
        root: String::new(),
        paths: it.files.iter().map(|file| file.0.clone()).collect(),
    });
    match pin!(diff::run(listings, sides, &options)).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(found) => found.unwrap(),
        Poll::Pending => unreachable!("nothing here waits"),
    }
}

fn compared(old: &Folder, new: &Folder) -> Differences {
    run(&mut [old.clone(), new.clone()], Options::default())
}

/// Each change after its animation's name, or else its sprite's. There must be no problem.
fn changes(old: &Folder, new: &Folder) -> Vec<String> {
    let found = compared(old, new);
    assert_eq!((&found.problems[..], found.same), (&[][..], found.changes.is_empty()));
    let line = |it: &diff::Change| {
        format!("{}: {}", it.animation.as_ref().unwrap_or(&it.sprite), it.message)
    };
    found.changes.iter().map(line).collect()
}

const NONE: [&str; 0] = [];

fn snail() -> Folder {
    let text = r#"(supertux-sprite
  (action (name "left") (fps 10) (hitbox 0 1 3 2) (images "a.png" "b.png" "c.png"))
  (action (name "flat") (hitbox 0 0 3 1) (images "d.png")))"#;
    let folder = Folder::default().with("snail.sprite", text).with("a.png", png("A../AB./ABC"));
    folder
        .with("b.png", png("D../DE./DEF"))
        .with("c.png", png("G../GH./GHI"))
        .with("d.png", png("JKL"))
}

fn snail_with(from: &str, to: &str) -> Vec<String> {
    changes(&snail(), &snail().edited("snail.sprite", from, to))
}

#[test]
fn the_layout_of_text_is_no_change_and_decodes_nothing() {
    let new = snail().edited("snail.sprite", ") (", ") ; a note\r\n\t(");
    let mut sides = [snail(), new];
    assert!(run(&mut sides, Options::default()).same);
    // Each of the four images is read once, for its bytes.
    assert_eq!(sides.map(|it| it.image_reads), [4, 4]);
}

#[test]
fn actions_are_added_removed_and_renamed_by_name() {
    assert_eq!(snail_with("\"left\"", "\"walk\""), ["walk: renamed from \"left\""]);
    let other = snail().edited("snail.sprite", "\"flat\"", "\"melt\"").with("d.png", png("XYZ"));
    assert_eq!(changes(&snail(), &other), ["flat: removed", "melt: added"]);
}

#[test]
fn a_renamed_action_is_still_compared() {
    let new = snail().edited("snail.sprite", "\"left\") (fps 10", "\"walk\") (fps 12");
    assert_eq!(
        changes(&snail(), &new.with("b.png", png("D../DX./DEF"))),
        [
            "walk: renamed from \"left\"",
            "walk: sped up from 10 to 12 fps",
            "walk: 1 pixel changed in frame 1"
        ]
    );
}

#[test]
fn timing_covers_repeats_and_the_run_of_frames() {
    assert_eq!(snail_with("(fps 10)", "(loops 1)"), ["left: changed from looping to playing once"]);
    assert_eq!(
        snail_with("\"a.png\" \"b.png\"", "\"b.png\" \"a.png\""),
        ["left: its frames play in another order"]
    );
    assert_eq!(snail_with(" \"b.png\"", ""), ["left: frame 1 removed, from 3 to 2 frames"]);
}

#[test]
fn the_game_places_art_by_its_hitbox() {
    assert_eq!(snail_with("0 1 3 2", "0 1 2 2"), ["left: hitbox shrunk from 3×2 to 2×2"]);
    assert_eq!(
        snail_with("0 1 3 2", "0 7 3 2"),
        ["left: hitbox moved in the image from (0, 1) to (0, 7)", "left: raised by 6 px"]
    );
    assert_eq!(
        snail_with("(fps 10)", "(unisolid #t)"),
        ["left: what is solid changed from every side to the top"]
    );
    let padded = snail().with("d.png", png("..../.JKL"));
    assert_eq!(changes(&snail(), &padded), ["flat: lowered by 1 px and moved right by 1 px"]);
    assert_eq!(changes(&snail(), &padded.edited("snail.sprite", "0 0 3 1", "1 1 3 1")), NONE);
}

#[test]
fn an_image_counts_by_its_pixels() {
    assert_eq!(changes(&snail(), &snail().with("d.png", png("JXX"))), ["flat: 2 pixels changed"]);
    assert_eq!(changes(&snail(), &snail().with("d.png", png("LKJ"))), ["flat: mirrored"]);
    let saved_again = [png("JKL"), b"a tool's own data".to_vec()].concat();
    assert_eq!(changes(&snail(), &snail().with("d.png", saved_again)), NONE);
}

#[test]
fn text_is_compared_by_its_cells_and_colour() {
    let text = "<HEADER>\nframes 2\nwidth 3\nheight 1\ncolor red\nslowdown 2\n</HEADER>\n<BODY>\n\
                <o>\nend\n-o-\nend\n</BODY>\n<FOOTER>\nversion 1\n</FOOTER>\n";
    let old = Folder::default().with("bat-spr.txt", text);
    let with = |from, to| changes(&old, &old.edited("bat-spr.txt", from, to));
    assert_eq!(with("\n", "\r\n"), NONE);
    assert_eq!(with("-o-", "=o="), ["default: 2 cells changed in frame 1"]);
    assert_eq!(with("red", "green"), ["bat-spr.txt: colour changed from red to green"]);
    // A tick is 33 ms.
    assert_eq!(with("slowdown 2", "slowdown 4"), ["default: slowed down from 15.15 to 7.58 fps"]);
}

#[test]
fn a_version_that_the_game_refuses_is_not_the_same_as_one_that_it_loads() {
    let bat = Folder::default().with("bat-spr.txt", "1\n3\n2\n5\nred\n<o>\n|  \n");
    let cases = [
        (&snail(), "snail.sprite", "(supertux", "\u{FEFF}(supertux"),
        (&snail(), "snail.sprite", "(fps 10)", "(fps \"10\")"),
        (&bat, "bat-spr.txt", "|  ", "|"),
    ];
    for (sound, path, from, to) in cases {
        let refused = sound.edited(path, from, to);
        for (old, new, label) in [(sound, &refused, "new error"), (&refused, sound, "error fixed")]
        {
            let found = changes(old, new);
            assert_eq!(found.len(), 1, "{found:?}");
            assert!(found[0].starts_with(&format!("{path}: {label}: ")), "{found:?}");
        }
        assert_eq!(changes(&refused, &refused), NONE);
    }
    let conflict = snail().edited("snail.sprite", "(supertux", "<<<<<<< HEAD\n(supertux");
    assert_eq!(compared(&snail(), &conflict).problems.len(), 1);
}

#[test]
fn a_facing_is_named_unless_all_have_changed() {
    let text = r#"<sprite><variant_3 name="imp" image="imp_DIRECTION_FRAME.png" mirror="741"
        action="Standing1 1 1" fps="5" w="2" h="2" cx="1" cy="2"/></sprite>"#;
    let mut old = Folder::default().with("imp.xml", text);
    for facing in [2, 3, 6, 8, 9] {
        old = old.with(&format!("imp_{facing}_0001.png"), png("AB/CD"));
    }
    let east = old.with("imp_6_0001.png", png("AB/CX"));
    assert_eq!(changes(&old, &east), ["Standing1: 1 pixel changed, facing west and east"]);
    assert_eq!(compared(&old, &east).changes[0].facings, [4, 6]);
    let raised = old.edited("imp.xml", "cy=\"2\"", "cy=\"8\"");
    assert_eq!(changes(&old, &raised), ["Standing1: raised by 6 px"]);
}

#[test]
fn each_changed_animation_gets_one_picture() {
    let new = snail().edited("snail.sprite", "(fps 10) (hitbox 0 1", "(fps 5) (hitbox 0 2");
    let mut sides = [snail(), new.with("d.png", png("JXL"))];
    let found = run(&mut sides, Options { pictures: true, ..Options::default() });
    let names = Vec::from_iter(found.changes.iter().map(|it| it.picture.as_deref().unwrap()));
    let (left, flat) = ("snail-left.diff.png", "snail-flat.diff.png");
    assert_eq!(names, [left, left, left, flat]);
    assert_eq!(Vec::from_iter(sides[1].written.iter().map(|it| &*it.0)), [left, flat]);

    let mut reader =
        png::Decoder::new(std::io::Cursor::new(&sides[1].written[1].1)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    let has = |letter: u8| bytes.as_chunks().0.contains(&[letter, 255 - letter, 9, 255]);
    assert_eq!([b'K', b'X', b'A'].map(has), [true, true, false]);
}
