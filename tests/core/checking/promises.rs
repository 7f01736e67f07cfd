//! What must hold of any input whatever. The property tests and the fuzz targets share it.

use crate::host::{self, Opened};
use spritescope::fix::Reach;
use spritescope::report::Style;
use spritescope::{Facing, Figure, Instance, Pace, Scene, Severity, Sprite, StageView, Surface};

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

/// A file of a mod that is no sprite has no format.
const DOCUMENT: &[&str] = &["unknown"];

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
    Parser::of("stage", "s.json", &["psych-stage", "vslice-stage", "codename-stage"]).using(ATLAS),
    Parser::of("image", "loose.png", &["image"]),
    Parser::of("lua", "m/stages/s.lua", &["psych-stage"]).using(("m/images/a.xml", ATLAS.1)),
    Parser::of("chart", "m/data/s/s.json", DOCUMENT).using(("m/pack.json", "{}")),
    Parser::of("level", "m/levels/a.stl", DOCUMENT),
    Parser::of("settings", "m/spritescope.json", DOCUMENT),
];

const IMAGES: [&str; 14] = [
    "m/images/a.png",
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

    /// The same parser, with the input named as a file that starts so would be.
    pub fn for_text(self, text: &[u8]) -> Self {
        match self.path {
            "c.json" if text.starts_with(b"<") => Self { path: "c.xml", ..self },
            "s.json" if text.starts_with(b"<") => Self { path: "s.xml", ..self },
            "a.json" if text.starts_with(b"<") => Self { path: "a.xml", ..self },
            "m/data/s/s.json" if text.windows(10).any(|it| it == b"strumLines") => {
                let stage = ("m/data/stages/hall.xml", "<stage><character name=\"left\"/></stage>");
                Self { path: "m/songs/s/charts/hard.json", used: Some(stage), ..self }
            }
            "m/levels/a.stl" if text.starts_with(b"(supertux-tiles") => {
                Self { path: "m/images/a.strf", ..self }
            }
            _ => self,
        }
    }

    pub fn named(name: &str) -> Self {
        *PARSERS.iter().find(|parser| parser.name == name).unwrap()
    }

    /// Reads the input beside a few images.
    pub fn open(&self, bytes: &[u8]) -> Opened {
        self.beside(bytes, |contents| self.read(contents))
    }

    /// Whether it reads a file of a mod that is no sprite.
    pub fn is_document(&self) -> bool {
        self.formats == DOCUMENT
    }

    fn read(&self, contents: &[(&str, &[u8])]) -> Opened {
        if self.is_document() { host::followed(contents) } else { host::dropped(contents) }
    }

    /// The input after `check --fix` or `--fix-all`.
    pub fn fixed(&self, bytes: &[u8], reach: Reach) -> Vec<u8> {
        self.beside(bytes, |contents| {
            let read = |path: &str| Some(contents.iter().find(|it| it.0 == path)?.1.to_vec());
            let outcome = host::fix(&mut self.read(contents).files, contents[0].0, reach, read);
            let own = outcome.files.iter().find(|file| &*file.after.path == self.path);
            own.map_or(bytes, |file| file.after.bytes()).to_vec()
        })
    }

    fn beside<T>(&self, bytes: &[u8], job: impl Fn(&[(&str, &[u8])]) -> T) -> T {
        let png = host::png(64, 64);
        let [user, used] =
            [self.user, self.used].map(|file| file.map(|it| (it.0, it.1.as_bytes())));
        let texts = [user, Some((self.path, bytes)), used].into_iter().flatten();
        job(&Vec::from_iter(texts.chain(IMAGES.map(|path| (path, &png[..])))))
    }

    /// Panics if a promise is broken. Tells whether the input was this parser's.
    pub fn check(&self, bytes: &[u8]) -> bool {
        let mut opened = self.open(bytes);
        if !self.formats.contains(&opened.sprite.format) {
            return false;
        }
        places_are_in_their_files(&opened);
        frames_are_finite(&opened.sprite);
        stage_can_be_drawn(&opened);
        reports_are_plain_text(&mut opened);
        self.fixes_settle_and_do_no_harm(opened, bytes);
        true
    }

    fn fixes_settle_and_do_no_harm(&self, before: Opened, bytes: &[u8]) {
        let has_fix = before.sprite.diagnostics.iter().any(|problem| problem.fix.is_some());
        for reach in [Reach::Certain, Reach::All].into_iter().filter(|_| has_fix) {
            let fixed = self.fixed(bytes, reach);
            if fixed == bytes {
                continue;
            }
            let (after, text) = (self.open(&fixed), String::from_utf8_lossy(&fixed));
            places_are_in_their_files(&after);
            assert_eq!(after.sprite.format, before.sprite.format, "{text}");
            assert_eq!(self.fixed(&fixed, reach), fixed, "a second run changes:\n{text}");
            assert!(keeps_undecoded(bytes, &fixed), "fixes lost bytes:\n{text}");
            if before.sprite.count(Severity::Error) == 0 {
                assert_eq!(after.sprite.count(Severity::Error), 0, "{text}");
                let plays = |opened: &Opened| opened.json()["animations"].take();
                assert!(reach == Reach::All || plays(&after) == plays(&before), "{text}");
            }
        }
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

fn stage_can_be_drawn(opened: &Opened) {
    let Some(built) = &opened.sprite.stage else { return };
    built.props.iter().flatten().for_each(|prop| frames_are_finite(prop));
    let mut lead = Sprite::default();
    lead.stage = Some(built.clone());
    let mut scene = Scene::new(Instance::new(Figure::of(lead.into()), Pace::default()));
    scene.set_stage(Default::default(), StageView { guides: true, ..StageView::default() });
    scene.advance(1234.0);
    assert!(!scene.picture(Surface { size: [640.0, 360.0], density: 1.0 }).0.is_empty());
}

/// JSON has no way to write NaN or infinity, and a canvas draws nothing with them.
fn frames_are_finite(sprite: &Sprite) {
    const SAMPLED: usize = 20;
    for animation in &sprite.animations {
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

fn reports_are_plain_text(opened: &mut Opened) {
    for style in [Style::Human, Style::Github] {
        let text = opened.report(style);
        assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
        if style == Style::Github {
            assert!(text.lines().all(|line| line.starts_with("::")), "{text:?}");
        }
    }
}
