//! What must hold of any input whatever. The property tests and the fuzz targets share it.

use crate::host::{self, Opened};
use spritescope::report::{CheckOptions, Reach, Report, Style, harm};
use spritescope::{Facing, Severity};

/// A way into one parser. Its seeds are in `fuzz/seeds/NAME`.
#[derive(Clone, Copy, Debug)]
pub struct Parser {
    pub name: &'static str,
    /// The path that the input is given.
    path: &'static str,
    /// The formats that it reads.
    formats: &'static [&'static str],
    /// The sprite that leads to the input, if the input is not one itself.
    user: Option<File>,
    /// A file that the input leads to.
    used: Option<File>,
}

/// A path and its text.
type File = (&'static str, &'static str);

const SPRITE: File = ("a.sprite", "(supertux-sprite (action (images \"a.surface\")))\n");
const ATLAS: File = ("a.xml", include_str!("../../../fuzz/seeds/sparrow/atlas.xml"));
const TIMELINE: File = ("Animation.json", include_str!("../../../fuzz/seeds/animate/short.json"));
const SPRITEMAP: File =
    ("spritemap1.json", include_str!("../../../fuzz/seeds/spritemap/spritemap.json"));

pub const PARSERS: &[Parser] = &[
    Parser::of("dragonfly", "art.txt", &["dragonfly"]),
    Parser::of("supertux", "a.sprite", &["supertux"]),
    Parser::of("surface", "a.surface", &["supertux"]).used_by(SPRITE),
    Parser::of("weingine", "k.xml", &["weingine"]),
    Parser::of("sparrow", "a.xml", &["sparrow"]),
    Parser::of("packer", "a.txt", &["packer"]),
    Parser::of("texturepacker", "a.json", &["texturepacker", "aseprite"]),
    Parser::of("libgdx", "a.atlas", &["libgdx"]),
    Parser::of("character", "c.json", &["psych", "vslice", "codename", "kade"]).using(ATLAS),
    Parser::of("offsets", "aOffsets.txt", &["kade"]).using(ATLAS),
    Parser::of("animate", TIMELINE.0, &["animate"]).using(SPRITEMAP),
    Parser::of("spritemap", SPRITEMAP.0, &["animate"]).used_by(TIMELINE),
    Parser::of("image", "loose.png", &["image"]),
];

const IMAGES: [&str; 13] = [
    "spritemap1.png",
    "a.png",
    "b.png",
    "k_2_0001.png",
    "k_2_0002.png",
    "k_3_0001.png",
    "k_3_0002.png",
    "k_6_0001.png",
    "k_6_0002.png",
    "k_8_0001.png",
    "k_8_0002.png",
    "k_9_0001.png",
    "k_9_0002.png",
];

/// Warnings whose fix makes the game read text that it ignored, faults and all.
const WAKING: [&str; 5] = [
    "dragonfly/key-spelling",
    "sparrow/unknown-attribute",
    "sparrow/unknown-tag",
    "supertux/unknown-key",
    "xml/lost-bracket",
];

/// More rounds of fixes than this, in an input of a few kilobytes, go in a circle.
const MOST_ROUNDS: usize = 200;

impl Parser {
    const fn of(name: &'static str, path: &'static str, formats: &'static [&'static str]) -> Self {
        Self { name, path, formats, user: None, used: None }
    }

    const fn used_by(self, file: File) -> Self {
        Self { user: Some(file), ..self }
    }

    const fn using(self, file: File) -> Self {
        Self { used: Some(file), ..self }
    }

    pub fn named(name: &str) -> Self {
        *PARSERS.iter().find(|parser| parser.name == name).unwrap()
    }

    /// Reads the input beside a few images.
    pub fn open(&self, bytes: &[u8]) -> Opened {
        let png = host::png(64, 64);
        let [user, used] =
            [self.user, self.used].map(|file| file.map(|it| (it.0, it.1.as_bytes())));
        let texts = [user, Some((self.path, bytes)), used].into_iter().flatten();
        host::dropped(&Vec::from_iter(texts.chain(IMAGES.map(|path| (path, &png[..])))))
    }

    /// Panics if a promise is broken. Tells whether the input was this parser's.
    pub fn check(&self, bytes: &[u8]) -> bool {
        let opened = self.open(bytes);
        if !self.formats.contains(&opened.sprite.format) {
            return false;
        }
        places_are_in_their_files(&opened);
        frames_are_finite(&opened);
        reports_are_plain_text(&opened);
        self.fixes_settle_and_do_no_harm(opened, bytes);
        true
    }

    fn fixes_settle_and_do_no_harm(&self, before: Opened, bytes: &[u8]) {
        let report = Report::new(CheckOptions { fix: Some(Reach::Certain), ..Default::default() });
        // Where these do harm, `check` does not save the result. No others may.
        let mut may_harm = before.sprite.count(Severity::Error) > 0;
        let (mut after, mut mended) = (None, bytes.to_vec());
        for _ in 0..MOST_ROUNDS {
            let opened = after.as_ref().unwrap_or(&before);
            may_harm |= opened.problems().iter().any(|(code, _)| WAKING.contains(code));
            let mut round = report.mend(&opened.sprite, &opened.files).into_iter();
            let Some(next) = round.find(|each| &*each.source.path == self.path) else {
                let text = String::from_utf8_lossy(&mended);
                let harm = harm(&before.sprite, &opened.sprite).filter(|_| !may_harm);
                assert_eq!(harm, None, "{:?}\n{text}", before.problems());
                assert!(keeps_undecoded(bytes, &mended), "fixes lost bytes:\n{text}");
                return;
            };
            mended = next.bytes;
            places_are_in_their_files(after.insert(self.open(&mended)));
        }
        panic!("the fixes never settle: {:?}", after.map(|opened| opened.problems()));
    }
}

/// Whether the bytes that are not UTF-8 are all still there, in order. They may have come to be
/// UTF-8, if what parted them has gone.
fn keeps_undecoded(before: &[u8], after: &[u8]) -> bool {
    let is_utf16 = before.starts_with(b"\xFF\xFE") || before.starts_with(b"\xFE\xFF");
    let mut rest = after.iter();
    let mut undecoded = before.utf8_chunks().flat_map(|chunk| chunk.invalid());
    is_utf16 || undecoded.all(|byte| rest.any(|kept| kept == byte))
}

fn places_are_in_their_files(opened: &Opened) {
    for each in &opened.sprite.diagnostics {
        let text = opened.files.source(&each.path).map_or("", |source| &source.text);
        let patches = each.fix.iter().flat_map(|fix| &fix.patches).map(|patch| &patch.span);
        for span in [&each.span].into_iter().chain(&each.repeats).chain(patches) {
            assert!(text.get(span.clone()).is_some(), "{} is at {span:?}", each.code);
        }
    }
}

/// JSON has no way to write NaN or infinity, and a canvas draws nothing with them.
fn frames_are_finite(opened: &Opened) {
    const SAMPLED: usize = 20;
    for animation in &opened.sprite.animations {
        assert!(animation.timing.fps.is_finite(), "the rate of {:?}", animation.name);
        for frame in animation.frames(Facing::SOUTH).take(SAMPLED) {
            let quads = frame.quads().iter();
            let quads =
                quads.flat_map(|quad| quad.rect.to_array().into_iter().chain(quad.matrix.0));
            let mut numbers = quads.chain(frame.size).chain(frame.origin);
            assert!(numbers.all(f64::is_finite), "{frame:?}");
        }
    }
}

fn reports_are_plain_text(opened: &Opened) {
    for style in [Style::Human, Style::Github] {
        let mut report = Report::new(CheckOptions { style, ..Default::default() });
        let text = report.add(&opened.sprite, &opened.files);
        assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
        if style == Style::Github {
            assert!(text.lines().all(|line| line.starts_with("::")), "{text:?}");
        }
    }
}
