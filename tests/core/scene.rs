//! Draw lists and recolouring.

use crate::host::{dropped, png};
use spritescope::{Actor, Command, Matrix, Palette, Scene, Swap};
use std::rc::Rc;

fn actor(files: &[(&str, &[u8])]) -> Actor {
    Actor { sprite: Rc::new(dropped(files).sprite), ..Actor::default() }
}

fn images(scene: &Scene, animation: usize, frame: usize) -> Vec<(String, [f64; 6])> {
    let list = scene.draw(animation, frame, Matrix::IDENTITY, 1.0);
    let quads = list.into_iter().filter_map(|command| match command {
        Command::Image { quad, .. } => Some((quad.image.path().to_string(), quad.matrix.0)),
        _ => None,
    });
    quads.collect()
}

fn glyphs(scene: &Scene) -> Vec<(char, [f64; 2])> {
    let list = scene.draw(0, 0, Matrix::IDENTITY, 1.0);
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
    let scene = Scene { body, flip: true, ..Scene::default() };
    assert_eq!(images(&scene, 0, 0)[0].1, [-1.0, 0.0, 0.0, 1.0, 5.0, 2.0]);
}

#[test]
fn cells_are_centred_by_halves_and_flip_without_mirroring_glyphs() {
    let mut scene =
        Scene { body: actor(&[("a.txt", b"1\n2\n1\n1\nred\n<-\n")]), ..Scene::default() };
    assert_eq!(glyphs(&scene), [('<', [-6.4, 25.0]), ('-', [6.4, 25.0])]);
    scene.flip = true;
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
    let scene = Scene { body, layers: vec![sword], ..Scene::default() };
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
    let scene =
        Scene { body: actor(&[("a.xml", xml), ("a.png", &png(90, 90))]), ..Scene::default() };
    assert_eq!(scene.usual_bounds().unwrap().to_array(), [0.0, 0.0, 14.0, 10.0]);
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
    let overlays = vec![spritescope::Overlay::Onion];
    let scene = Scene { body: actor(&files), overlays, ..Scene::default() };
    let drawn: Vec<_> = images(&scene, 0, 0).into_iter().map(|(name, _)| name).collect();
    assert_eq!(drawn, ["4.png", "2.png", "1.png"]);
}
