//! Funkin' stages: reading, placing, editing and exporting them.

mod checks;
mod corpus;
mod editing;
mod placement;
mod playing;

use crate::host::{Opened, in_memory, png};
use spritescope::stage::Role;
use spritescope::{
    Access, Aim, Cast, Figure, Instance, Options, Pace, Scene, Sprite, StageView, cast_options,
};
use std::rc::Rc;

const PSYCH: &str = "m/stages/s.json";
const VSLICE: &str = "m/data/stages/s.json";
const CODENAME: &str = "m/data/stages/s.xml";

/// Its first frame is 40×20, and the others are 100×200.
const ATLAS: &str = r#"<TextureAtlas>
<SubTexture name="small0000" x="0" y="0" width="40" height="20"/>
<SubTexture name="big0000" x="0" y="0" width="100" height="200"/>
<SubTexture name="big0001" x="100" y="0" width="100" height="200"/>
<SubTexture name="other0000" x="200" y="0" width="100" height="200"/>
</TextureAtlas>"#;

/// The art of every test's mod: `card`, which is 200×100, and the atlas `sheet`.
fn art() -> Vec<(String, Vec<u8>)> {
    let sheets = ["m/images", "m/images/characters"].into_iter().flat_map(|folder| {
        [
            (format!("{folder}/sheet.xml"), ATLAS.into()),
            (format!("{folder}/sheet.png"), png(300, 200)),
        ]
    });
    let images =
        [("m/images/card.png", png(200, 100)), ("m/images/icons/icon-c.png", png(300, 150))];
    sheets.chain(images.map(|(path, bytes)| (path.into(), bytes))).collect()
}

/// Reads the first of some text files, beside the art.
fn open_with(texts: &[(&str, &str)], options: &Options) -> Opened {
    let art = art();
    let texts = texts.iter().map(|(path, text)| (*path, text.as_bytes()));
    let all = Vec::from_iter(texts.chain(art.iter().map(|(path, bytes)| (&**path, &**bytes))));
    in_memory(Access::Given, &all, options)
}

fn open(path: &str, text: &str) -> Opened {
    open_with(&[(path, text)], &Options::default())
}

/// A Psych stage of zoom 1 with these objects behind its characters, one to a line from line 3.
fn psych(objects: &[&str]) -> String {
    let slots = r#""boyfriend": [770, 100], "girlfriend": [400, 130], "opponent": [100, 100]"#;
    let own = |it: &&str| {
        format!("{{\"scroll\": [1, 1], \"color\": \"FFFFFF\", \"filters\": 3, {it}}},\n")
    };
    let objects: String = objects.iter().map(own).collect();
    let cast = r#"{"type": "gf"}, {"type": "dad"}, {"type": "boyfriend"}"#;
    format!("{{\"defaultZoom\": 1, {slots},\n\"objects\": [\n{objects}{cast}]}}")
}

/// A V-Slice stage with these props, one to a line from line 2.
fn vslice(props: &[&str]) -> String {
    let slot =
        |z, x| format!(r#"{{"zIndex": {z}, "position": [{x}, 800], "cameraOffsets": [0, 0]}}"#);
    let (gf, dad, bf) = (slot(100, 700), slot(200, 300), slot(201, 1000));
    let props = Vec::from_iter(props.iter().map(|it| format!("{{{it}}}"))).join(",\n");
    let characters = format!(r#""characters": {{"bf": {bf}, "dad": {dad}, "gf": {gf}}}"#);
    format!("{{\"version\": \"1.0.0\", \"name\": \"S\", \"props\": [\n{props}\n], {characters}}}")
}

/// A character of each engine, with the position (10, 20), the camera offset (3, 4) and scale 2.
const CHARACTERS: [(&str, &str); 3] = [
    (
        "m/characters/c.json",
        r#"{"image": "sheet", "scale": 2, "position": [10, 20], "camera_position": [3, 4], "healthicon": "c",
        "healthbar_colors": [1, 2, 3], "animations": [{"anim": "idle", "name": "big", "fps": 24},
        {"anim": "singUP", "name": "other", "fps": 24}]}"#,
    ),
    (
        "m/data/characters/c.json",
        r#"{"assetPath": "sheet", "scale": 2, "offsets": [10, 20], "cameraOffsets": [3, 4],
        "animations": [{"name": "idle", "prefix": "big"}]}"#,
    ),
    (
        "m/data/characters/c.xml",
        r#"<character sprite="sheet" scale="2" x="10" y="20" camx="3" camy="4"><anim name="idle" anim="big"/></character>"#,
    ),
];

/// A cast of one.
fn cast_of(stage: &Sprite, role: Role, character: (&str, &str)) -> Cast {
    let sprite = open_with(&[character], &cast_options(stage, role, character.0)).sprite;
    let mut cast = Cast::default();
    cast[role as usize] = Some(Rc::new(sprite));
    cast
}

/// With the camera on this point and a zoom of 1, the screen is the world.
const MIDDLE: Aim = Aim::Point([640.0, 360.0]);

/// A stage with its camera on `aim`.
fn scene_of(stage: Rc<Sprite>, cast: Cast, camera: Aim) -> Scene {
    let mut scene = Scene::new(Instance::new(Figure::of(stage), Pace::default()));
    scene.set_stage(cast, StageView { camera, ..StageView::default() });
    scene.ease(f64::INFINITY);
    scene
}

/// Something that a stage draws, with bounds on the screen as left, top, width and height.
struct Drawn {
    name: String,
    role: Option<Role>,
    /// The box of its frame.
    frame: [f64; 4],
    /// Its art, which may be trimmed.
    art: [f64; 4],
}

/// What a stage draws now, back to front.
fn drawn(scene: &Scene) -> Vec<Drawn> {
    let items = &scene.staging().unwrap().stage().items;
    let describe = |(instance, item, role): (&Instance, Option<usize>, _)| {
        let (_, frame) = instance.figure.frames(instance.pose()).next().unwrap();
        let to_screen = frame.placement().then(instance.transform);
        let mut whole = frame.content.bounds().unwrap();
        let art = to_screen.bounds(whole).to_array();
        (whole.x, whole.y, [whole.w, whole.h]) = (0.0, 0.0, frame.size);
        let name = item.map_or("bar".into(), |item| items[item].name.clone());
        Drawn { name, role, frame: to_screen.bounds(whole).to_array(), art }
    };
    scene.members().map(describe).collect()
}

#[track_caller]
fn assert_near(found: &[f64], wanted: &[f64], within: f64, what: &str) {
    let is_near = found.iter().zip(wanted).all(|(a, b)| (a - b).abs() <= within);
    assert!(is_near && found.len() == wanted.len(), "{what}: {found:?} is not {wanted:?}");
}
