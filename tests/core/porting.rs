//! Characters that are made or ported, then read back and seen on each engine's own stage.

mod animate;
mod engines;
mod making;
mod sheets;

use crate::host::{self, in_memory};
use spritescope::export::character::{self, Options, Outcome, Plan, Source, reading_options};
use spritescope::export::{Error, File, Host};
use spritescope::stage::{Role, StageEngine};
use spritescope::{
    Access, Aim, Cast, Facing, Figure, Instance, Pace, Scene, Severity, StageView, cast_options,
};
use std::collections::BTreeMap;
use std::io::Cursor;
use std::pin::pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use StageEngine::{Codename, Psych, VSlice};

const ENGINES: [StageEngine; 3] = [Psych, VSlice, Codename];

type Rgba = [u8; 4];
/// Left, top, right and bottom.
type Edges = [f64; 4];
/// Where each colour of a frame lies.
type Colours = BTreeMap<Rgba, Edges>;

/// Marks the top right corner of each drawing, so that a mirror image can be told.
const NOSE: Rgba = [255; 4];

/// The colour of the drawing with this number.
fn colour(number: usize) -> Rgba {
    [200, 20 * number as u8, 40, 255]
}

/// Files by their paths.
#[derive(Clone, Default)]
struct Mod {
    files: BTreeMap<String, Vec<u8>>,
    /// The character, or the sprite to make one from.
    main: String,
}

/// A character on a stage.
#[derive(Debug)]
struct Seen {
    /// Each pose's rate, whether it loops, and where each colour of each frame lies.
    poses: BTreeMap<String, (f64, bool, Vec<Colours>)>,
    camera: [f64; 2],
}

struct Desk<'a> {
    given: &'a Mod,
    written: Mod,
    /// How many reports of progress it hears before it calls the work off.
    patience: usize,
}

impl Host for Desk<'_> {
    async fn image(&mut self, path: &str) -> Result<Vec<u8>, String> {
        self.given.files.get(path).cloned().ok_or("gone".into())
    }

    async fn progress(&mut self, _: f64) -> Result<(), Error> {
        self.patience = self.patience.checked_sub(1).ok_or(Error::Stopped)?;
        Ok(())
    }

    async fn write(&mut self, file: File, bytes: Vec<u8>) -> Result<(), Error> {
        assert!(self.written.files.insert(format!("m/{}", file.name), bytes).is_none());
        Ok(())
    }
}

fn finish<T>(work: impl Future<Output = T>) -> T {
    match pin!(work).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => result,
        Poll::Pending => unreachable!("nothing here waits"),
    }
}

fn to(engine: StageEngine) -> Options {
    Options { engine: Some(engine), ..Options::default() }
}

/// A PNG with these boxes, each its left, top, width and height, the later over the earlier.
fn picture([width, height]: [usize; 2], boxes: &[([usize; 4], Rgba)]) -> Vec<u8> {
    let mut pixels = vec![[0; 4]; width * height];
    for &([x, y, w, h], colour) in boxes {
        (y..y + h).for_each(|row| pixels[row * width + x..][..w].fill(colour));
    }
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(pixels.as_flattened()).unwrap();
    file
}

/// One drawing: a box of its own colour, with a nose.
fn drawing(number: usize, [x, y, w, h]: [usize; 4]) -> [([usize; 4], Rgba); 2] {
    [([x, y, w, h], colour(number)), ([x + w - 4, y, 4, 4], NOSE)]
}

fn pixels(file: &[u8]) -> (usize, Vec<Rgba>) {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::EXPAND | png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width;
    (width as usize, bytes.as_chunks().0.to_vec())
}

/// Each frame's name, its art's size, and its box's. The art lies 2 right of and 4 below the
/// box's corner.
const FRAMES: [(&str, [usize; 2], [usize; 2]); 9] = [
    ("dies0000", [20, 10], [26, 14]),
    ("idle0000", [20, 40], [24, 44]),
    ("idle0001", [18, 38], [24, 44]),
    ("left0000", [26, 36], [34, 42]),
    ("left0001", [24, 36], [34, 42]),
    ("down0000", [22, 30], [30, 36]),
    ("up0000", [16, 46], [20, 50]),
    ("right0000", [28, 38], [32, 44]),
    ("unused0000", [10, 10], [12, 14]),
];

impl Mod {
    fn of(main: &str, text: &str) -> Self {
        Self { main: main.into(), ..Self::default() }.with(main, text)
    }

    fn with(mut self, path: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.files.insert(path.into(), bytes.into());
        self
    }

    /// With a Sparrow atlas of these of [`FRAMES`], at a path without its ending.
    fn with_sheet(self, place: &str, frames: impl IntoIterator<Item = usize>) -> Self {
        let (mut xml, mut boxes) = (String::from("<TextureAtlas imagePath=\"old.png\">\n"), vec![]);
        for (x, number) in (0..).step_by(30).zip(frames) {
            let (name, [w, h], [wide, high]) = FRAMES[number];
            xml += &format!(
                "<SubTexture name=\"{name}\" x=\"{x}\" y=\"0\" width=\"{w}\" height=\"{h}\" frameX=\"-2\" frameY=\"-4\" frameWidth=\"{wide}\" frameHeight=\"{high}\"/>\n"
            );
            boxes.extend(drawing(number, [x, 0, w, h]));
        }
        self.with(&format!("{place}.xml"), xml + "</TextureAtlas>")
            .with(&format!("{place}.png"), picture([15 * boxes.len(), 50], &boxes))
    }

    fn text(&self, path: &str) -> &str {
        str::from_utf8(self.files.get(path).unwrap_or_else(|| panic!("no {path}"))).unwrap()
    }

    fn json(&self) -> serde_json::Value {
        serde_json::from_str(self.text(&self.main)).unwrap()
    }

    fn paths(&self) -> Vec<&str> {
        self.files.keys().map(|path| &path[2..]).collect()
    }

    /// The files, with this one first.
    fn list<'a>(&'a self, first: &'a str) -> Vec<(&'a str, &'a [u8])> {
        let mut all = Vec::from_iter(self.files.iter().map(|(path, bytes)| (&**path, &**bytes)));
        all.sort_by_key(|(path, _)| *path != first);
        all
    }

    fn open(&self, path: &str, options: &spritescope::Options) -> host::Opened {
        in_memory(Access::Given, &self.list(path), options)
    }

    /// Without a main file, every file is a frame.
    fn source(&self, options: &Options, desk: &mut Desk) -> Result<Source, Error> {
        if self.main.is_empty() {
            let paths = Vec::from_iter(self.files.keys().cloned());
            return finish(Source::of_frames(&paths, options, desk));
        }
        let mut opened = self.open(&self.main, &reading_options(options.slot));
        let mut source = Source::of_sprite(&mut opened.files, Rc::new(opened.sprite))?;
        if let Some(death) = source.death_path().filter(|it| self.files.contains_key(it)) {
            let mut opened = self.open(&death, &reading_options(Some(Role::Player)));
            source.add_death(&mut opened.files, Rc::new(opened.sprite), false)?;
        }
        Ok(source)
    }

    fn desk(&self) -> Desk<'_> {
        Desk { given: self, written: Mod::default(), patience: usize::MAX }
    }

    fn plan(&self, options: &Options) -> Plan {
        character::plan(&self.source(options, &mut self.desk()).unwrap(), options).unwrap()
    }

    /// The result, each file of which must pass a check.
    #[track_caller]
    fn write(&self, options: &Options) -> (Self, Outcome) {
        let mut desk = self.desk();
        let source = self.source(options, &mut desk).unwrap();
        let outcome = finish(character::write(&source, options, &mut desk)).unwrap();
        let written = Self { main: format!("m/{}", outcome.definition), ..desk.written };
        let is_sprite = |path: &&String| {
            path.contains("characters/") && !path.ends_with(".png") && !path.contains("spritemap")
        };
        for path in written.files.keys().filter(is_sprite) {
            let found = host::followed(&written.list(path)).sprite.diagnostics;
            let warnings = found.iter().filter(|it| it.severity != Severity::Note);
            assert_eq!(Vec::from_iter(warnings.map(|it| &it.message)), [""; 0], "{path}");
        }
        (written, outcome)
    }

    /// The message, after which nothing may have been written.
    #[track_caller]
    fn refusal(&self, options: &Options) -> String {
        let mut desk = self.desk();
        let result = self
            .source(options, &mut desk)
            .and_then(|source| finish(character::write(&source, options, &mut desk)));
        assert!(desk.written.files.is_empty());
        result.unwrap_err().to_string()
    }

    fn seen(&self, engine: StageEngine, role: Role) -> Seen {
        self.seen_at(&self.main, engine, role)
    }

    fn seen_at(&self, path: &str, engine: StageEngine, role: Role) -> Seen {
        let stage = host::dropped(&[stage(engine)]).sprite;
        let sprite = Rc::new(self.open(path, &cast_options(&stage, role, "c")).sprite);
        let mut cast = Cast::default();
        cast[role as usize] = Some(sprite.clone());
        let mut scene = Scene::new(Instance::new(Figure::of(Rc::new(stage)), Pace::default()));
        // With the camera there and a zoom of 1, the screen is the world.
        scene.set_stage(
            cast,
            StageView { camera: Aim::Point([640.0, 360.0]), ..Default::default() },
        );
        scene.ease(f64::INFINITY);
        let to_world = scene.members().find(|it| it.2 == Some(role)).unwrap().0.transform;
        let images = self.files.iter().filter(|(path, _)| path.contains("characters/"));
        let images = images.filter(|(path, _)| path.ends_with(".png"));
        let images = BTreeMap::from_iter(images.map(|(path, file)| (&**path, pixels(file))));
        let colours = |frame: &spritescope::Frame| {
            let mut found = Colours::new();
            for quad in frame.quads() {
                let (width, pixels) = &images[&**quad.image.path()];
                let matrix = quad.matrix.then(frame.placement()).then(to_world);
                let [left, top, w, h] = quad.rect.to_array().map(|it| it as usize);
                for (u, v) in (0..w).flat_map(|u| (0..h).map(move |v| (u, v))) {
                    let pixel = pixels[(top + v) * width + left + u];
                    for step in [0.0, 1.0].into_iter().filter(|_| pixel[3] == 255) {
                        let [x, y] = matrix.apply([u as f64 + step, v as f64 + step]);
                        let it = found.entry(pixel).or_insert([x, y, x, y]);
                        *it = [it[0].min(x), it[1].min(y), it[2].max(x), it[3].max(y)];
                    }
                }
            }
            found
        };
        let poses = sprite.animations.iter().map(|it| {
            let frames = it.frames(Facing::SOUTH).map(|frame| colours(&frame)).collect();
            (it.name.clone(), (it.timing.fps, it.timing.looping, frames))
        });
        Seen { poses: poses.collect(), camera: scene.staging().unwrap().target_of(role) }
    }
}

/// The same stage in each engine: V-Slice's slots are at the feet of the others' own characters.
fn stage(engine: StageEngine) -> (&'static str, &'static [u8]) {
    match engine {
        Psych => (
            "s/stages/s.json",
            br#"{"defaultZoom": 1, "boyfriend": [770, 100], "girlfriend": [400, 130], "opponent": [100, 100]}"#,
        ),
        VSlice => (
            "s/data/stages/s.json",
            br#"{"version": "1.0.0", "name": "S", "props": [], "characters": {
            "bf": {"zIndex": 3, "position": [980, 862], "cameraOffsets": [-100, -100]},
            "dad": {"zIndex": 2, "position": [314, 867], "cameraOffsets": [100, -100]},
            "gf": {"zIndex": 1, "position": [752, 787], "cameraOffsets": [0, 0]}}}"#,
        ),
        Codename => ("s/data/stages/s.xml", br#"<stage zoom="1"><girlfriend/><dad/><boyfriend/></stage>"#),
    }
}

#[track_caller]
fn assert_near(found: &[f64], wanted: &[f64], within: f64, what: &str) {
    let is_near = found.iter().zip(wanted).all(|(a, b)| (a - b).abs() <= within);
    assert!(is_near && found.len() == wanted.len(), "{what}: {found:?} is not {wanted:?}");
}

impl Seen {
    /// Where the drawing with this number lies in a pose's first frame.
    #[track_caller]
    fn edges(&self, pose: &str, number: usize) -> Edges {
        self.poses[pose].2[0][&colour(number)]
    }

    /// With V-Slice's name for a pose that follows another changed to that of the other engines.
    fn with_loops(mut self) -> Self {
        self.poses =
            self.poses.into_iter().map(|(name, it)| (name.replace("-hold", "-loop"), it)).collect();
        self
    }

    /// Psych's offsets are whole pixels, so half of one is the least that can be asked.
    #[track_caller]
    fn assert_is(&self, wanted: &Self, what: &str) {
        assert_eq!(
            Vec::from_iter(self.poses.keys()),
            Vec::from_iter(wanted.poses.keys()),
            "{what}"
        );
        assert_near(&self.camera, &wanted.camera, 0.02, &format!("{what}, camera"));
        for ((name, own), other) in self.poses.iter().zip(wanted.poses.values()) {
            let what = &format!("{what}, {name}");
            assert_eq!((own.0, own.1, own.2.len()), (other.0, other.1, other.2.len()), "{what}");
            for (own, other) in own.2.iter().zip(&other.2) {
                assert_eq!(Vec::from_iter(own.keys()), Vec::from_iter(other.keys()), "{what}");
                own.values().zip(other.values()).for_each(|(a, b)| assert_near(a, b, 0.51, what));
            }
        }
    }
}

/// Each pose's name, prefix, indices and offset.
const POSES: [(&str, &str, &str, [i32; 2]); 7] = [
    ("idle", "idle", "", [3, -1]),
    ("singLEFT", "left", "", [11, -5]),
    ("singDOWN", "down", "", [2, -9]),
    ("singUP", "up", "", [-4, 7]),
    ("singRIGHT", "right", "", [-7, 0]),
    ("singLEFT-loop", "left", "1,0,1", [11, -5]),
    ("hey", "up", "", [0, 20]),
];

/// A character with [`POSES`] at the position (10, 20), with the camera offset (30, 40) and an
/// icon of three faces. Its sheet has all of [`FRAMES`].
fn hero(engine: StageEngine, scale: f64, flip: bool, is_player: bool) -> Mod {
    let lines = POSES.map(|(name, prefix, indices, [x, y])| {
        let (looping, fps) = (name.ends_with("-loop"), if name == "hey" { 12 } else { 24 });
        match engine {
            Psych => format!(
                r#"{{"anim": "{name}", "name": "{prefix}", "indices": [{indices}], "fps": {fps}, "loop": {looping}, "offsets": [{x}, {y}]}}"#
            ),
            VSlice => format!(
                r#"{{"name": "{}", "prefix": "{prefix}", "frameIndices": [{indices}], "frameRate": {fps}, "looped": {looping}, "offsets": [{x}, {y}]}}"#,
                name.replace("-loop", "-hold")
            ),
            Codename => format!(
                r#"<anim name="{name}" anim="{prefix}" indices="{indices}" fps="{fps}" loop="{looping}" x="{x}" y="{y}"/>"#
            ),
        }
    });
    let list = lines.join(if engine == Codename { "\n" } else { ",\n" });
    let (main, text, icon) = match engine {
        Psych => (
            "m/characters/hero.json",
            format!(
                r#"{{"image": "characters/art", "scale": {scale}, "flip_x": {flip}, "position": [10, 20], "camera_position": [30, 40],
                "healthicon": "mug", "healthbar_colors": [1, 2, 3], "sing_duration": 5, "_editor_isPlayer": {is_player}, "animations": [{list}]}}"#
            ),
            "icon-mug",
        ),
        VSlice => (
            "m/data/characters/hero.json",
            format!(
                r#"{{"assetPath": "characters/art", "scale": {scale}, "flipX": {flip}, "offsets": [10, 20], "cameraOffsets": [30, 40],
                "healthIcon": {{"id": "mug"}}, "singTime": 5.5, "danceEvery": 2, "isPlayer": {is_player}, "animations": [{list}]}}"#
            ),
            "icon-mug",
        ),
        Codename => (
            "m/data/characters/hero.xml",
            format!(
                r##"<character sprite="art" scale="{scale}" flipX="{flip}" x="10" y="20" camx="30" camy="40" icon="mug" color="#010203"
                holdTime="5.5" isPlayer="{is_player}">{list}</character>"##
            ),
            "mug",
        ),
    };
    Mod::of(main, &text)
        .with_sheet("m/images/characters/art", 0..FRAMES.len())
        .with(&format!("m/images/icons/{icon}.png"), faces())
}

fn faces() -> Vec<u8> {
    picture(
        [450, 150],
        &[0, 1, 2].map(|face| drawing(face, [150 * face + 10, 20, 100, 90])).concat(),
    )
}

impl Mod {
    /// With the first of some text in its main file replaced.
    #[track_caller]
    fn changed(self, from: &str, to: &str) -> Self {
        let (main, text) = (self.main.clone(), self.text(&self.main).to_owned());
        assert!(text.contains(from), "{from} is not in {text}");
        self.with(&main, text.replacen(from, to, 1))
    }
}
