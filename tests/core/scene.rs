//! Scenes, their draw lists, and recolouring.

use crate::host::{dropped, png};
use spritescope::{
    Actor, Command, Figure, Framing, Instance, Matrix, Overlay, Pace, Palette, Pose, Scene,
    Surface, Swap, Tiles,
};
use std::rc::Rc;

fn actor(files: &[(&str, &[u8])]) -> Actor {
    Actor { sprite: Rc::new(dropped(files).sprite), ..Actor::default() }
}

fn instance(body: Actor) -> Instance {
    Instance::new(Figure { body, ..Figure::default() }, Pace::default())
}

/// Two actions of 10×10 frames: `a0` to `a3` at 10 fps, and `b0` and `b1` at 4.
fn walker() -> Actor {
    let text = br#"(supertux-sprite
        (action (name "a") (fps 10) (images "a0.png" "a1.png" "a2.png" "a3.png"))
        (action (name "b") (fps 4) (images "b0.png" "b1.png")))"#;
    let image = png(10, 10);
    let mut files = vec![("a.sprite", &text[..])];
    let names = ["a0.png", "a1.png", "a2.png", "a3.png", "b0.png", "b1.png"];
    files.extend(names.map(|name| (name, &image[..])));
    actor(&files)
}

/// The names of the images drawn now, back to front, each with its opacity.
fn shown(scene: &Scene) -> String {
    let list = scene.now().draw(Matrix::IDENTITY, 1.0, true);
    let quads = list.iter().flat_map(Command::pieces);
    let names = quads.map(|(quad, _)| format!("{}:{}", &quad.image.path()[..2], quad.opacity));
    Vec::from_iter(names).join(" ")
}

fn images(scene: &Scene, animation: usize, frame: usize) -> Vec<(String, [f64; 6])> {
    let list = scene.at(Pose { animation, frame }, 0.0).draw(Matrix::IDENTITY, 1.0, true);
    let quads = list.into_iter().filter_map(|command| match command {
        Command::Image { quad, .. } => Some((quad.image.path().to_string(), quad.matrix.0)),
        _ => None,
    });
    quads.collect()
}

fn glyphs(scene: &Scene) -> Vec<(char, [f64; 2])> {
    let list = scene.now().draw(Matrix::IDENTITY, 1.0, true);
    let glyphs = list.into_iter().filter_map(|command| match command {
        Command::Glyph { character, at, .. } => Some((character, at)),
        _ => None,
    });
    glyphs.collect()
}

#[test]
fn a_flip_mirrors_the_whole_box_and_not_just_the_art() {
    let xml = br#"<TextureAtlas><SubTexture name="a" x="0" y="0" width="3" height="2"
        frameX="-1" frameY="-2" frameWidth="6" frameHeight="6"/></TextureAtlas>"#;
    let body = actor(&[("a.xml", xml), ("a.png", &png(8, 8))]);
    let mut scene = Scene::new(instance(body));
    scene.lead_mut().figure.flip = true;
    assert_eq!(images(&scene, 0, 0)[0].1, [-1.0, 0.0, 0.0, 1.0, 5.0, 2.0]);
}

#[test]
fn cells_are_centred_by_halves_and_flip_without_mirroring_glyphs() {
    let mut scene = Scene::new(instance(actor(&[("a.txt", b"1\n2\n1\n1\nred\n<-\n")])));
    assert_eq!(glyphs(&scene), [('<', [-6.4, 25.0]), ('-', [6.4, 25.0])]);
    scene.lead_mut().figure.flip = true;
    assert_eq!(glyphs(&scene), [('-', [-6.4, 25.0]), ('<', [6.4, 25.0])]);
}

#[test]
fn a_layer_follows_the_action_by_name_or_stands() {
    let image = png(4, 4);
    let weingine = |name: &str, fields: &str| {
        let xml =
            format!(r#"<sprite><variant_3 image="{name}FRAME.png" fps="10" {fields}/></sprite>"#);
        let paths: Vec<_> = (1..=4).map(|frame| format!("{name}{frame:04}.png")).collect();
        let mut files = vec![("a.xml", xml.as_bytes())];
        files.extend(paths.iter().map(|path| (path.as_str(), &image[..])));
        actor(&files)
    };
    let body =
        weingine("body", r#"equipanim="e" cx="2" cy="3" action="Walking 1 2" action="Kick 3 4""#);
    let sword = weingine("sword", r#"cx="1" cy="1" action="Standing1 1 1" action="Walking 3 4""#);
    let mut scene = Scene::new(instance(body));
    scene.lead_mut().figure.layers.push(sword);
    assert_eq!(
        images(&scene, 0, 1),
        [
            ("body0002.png".into(), Matrix::translate(-2.0, -3.0).0),
            ("sword0004.png".into(), Matrix::translate(-1.0, -1.0).0),
        ]
    );
    assert_eq!(images(&scene, 1, 1)[1].0, "sword0001.png");
}

#[test]
fn one_huge_animation_does_not_shrink_the_rest() {
    let xml = br#"<TextureAtlas>
        <SubTexture name="idle" x="0" y="0" width="10" height="10"/>
        <SubTexture name="duck" x="0" y="0" width="14" height="8"/>
        <SubTexture name="blast" x="0" y="0" width="90" height="90"/></TextureAtlas>"#;
    let mut scene = Scene::new(instance(actor(&[("a.xml", xml), ("a.png", &png(90, 90))])));
    scene.lens.framing = Framing::Sprite;
    assert_eq!(scene.bounds().to_array(), [0.0, 0.0, 14.0, 10.0]);
}

#[test]
fn recolouring_keeps_shading_alpha_and_other_colours() {
    let palette = Palette([Swap { from: [200, 40, 40], to: [20, 100, 240] }].into());
    let mut pixels =
        [[200, 40, 40, 255], [100, 20, 20, 128], [40, 200, 40, 255], [90, 90, 90, 255]];
    palette.apply(pixels.as_flattened_mut());
    assert_eq!(
        pixels,
        [[20, 100, 240, 255], [10, 50, 120, 128], [40, 200, 40, 255], [90, 90, 90, 255]]
    );
}

#[test]
fn onion_skin_puts_the_neighbours_behind_and_goes_round_a_loop() {
    let image = png(2, 2);
    let files = ["1.png", "2.png", "3.png", "4.png"].map(|name| (name, &image[..]));
    let mut scene = Scene::new(instance(actor(&files)));
    scene.lead_mut().overlays.push(Overlay::Onion);
    scene.echo(None);
    let drawn: Vec<_> = images(&scene, 0, 0).into_iter().map(|(name, _)| name).collect();
    assert_eq!(drawn, ["4.png", "2.png", "1.png"]);
}

#[test]
fn instances_play_by_themselves_on_one_clock_and_the_camera_fits_them_all() {
    let mut scene = Scene::new(instance(walker()));
    let mut other = instance(walker());
    other.playhead.select(1);
    other.transform = Matrix([2.0, 0.0, 0.0, 2.0, 30.0, 0.0]);
    scene.add(other);
    assert_eq!(scene.bounds().to_array(), [0.0, 0.0, 50.0, 20.0]);
    assert!(!scene.advance(99.0));
    assert!(scene.advance(121.0));
    assert_eq!((shown(&scene), scene.rest()), ("a2:1 b0:1".into(), Some(30.0)));
    assert!(scene.advance(30.0));
    assert_eq!(shown(&scene), "a2:1 b1:1");
    // The 50×20 is doubled, and centred in 100×100.
    let (list, _) = scene.picture(Surface { size: [100.0; 2], density: 1.0 });
    let (quad, _) = list[1].pieces().next().unwrap();
    assert_eq!(quad.bounds().to_array(), [60.0, 30.0, 40.0, 40.0]);
}

#[test]
fn a_ghost_stays_while_the_onion_skin_follows_and_neither_is_added_twice() {
    let mut scene = Scene::new(instance(walker()));
    scene.lead_mut().overlays.push(Overlay::Onion);
    scene.echo(Some(Pose { animation: 1, frame: 0 }));
    scene.echo(Some(Pose { animation: 1, frame: 1 }));
    scene.advance(300.0);
    assert_eq!(shown(&scene), "b1:0.3 a2:0.2 a0:0.2 a3:1");
    let wanted =
        |still| Vec::from_iter(scene.images(still).iter().map(|it| it.image.path().clone()));
    assert_eq!(wanted(false).join(" "), "b1.png a0.png a1.png a2.png a3.png");
    assert_eq!(wanted(true).join(" "), "b1.png a3.png");
    scene.lead_mut().overlays.clear();
    scene.echo(None);
    assert_eq!(shown(&scene), "a3:1");
}

#[test]
fn each_tile_fits_and_smooths_its_own_animation() {
    let xml = br#"<TextureAtlas><SubTexture name="big" x="0" y="0" width="80" height="40"/>
        <SubTexture name="dot" x="0" y="0" width="6" height="6"/></TextureAtlas>"#;
    let mut scene = Scene::new(instance(actor(&[("a.xml", xml), ("a.png", &png(90, 90))])));
    let surface = Surface { size: [140.0, 40.0], density: 1.0 };
    scene.spread(&[0, 1], &Pace::default());
    scene.arrange(Tiles { columns: 3, gap: 10.0 }, surface);
    let (list, mut smooth) = scene.picture(surface);
    let mut drawn = Vec::new();
    for command in list {
        match command {
            Command::Smooth(next) => smooth = next,
            Command::Image { quad, .. } => drawn.push((quad.bounds().to_array(), smooth)),
            _ => {}
        }
    }
    // Tiles are 40 wide, so the dot is enlarged six whole times.
    assert_eq!(drawn, [([0.0, 10.0, 40.0, 20.0], true), ([52.0, 2.0, 36.0, 36.0], false)]);
}
