//! The floor and the ground of the In game view.

use crate::host::{dropped, png};
use spritescope::{Command, Facing, Figure, Instance, Pace, Scene, Surface};
use std::rc::Rc;

const SURFACE: Surface = Surface { size: [800.0, 600.0], density: 1.0 };

fn instance(text: &str, images: &[String]) -> Instance {
    let image = png(40, 36);
    let files =
        [("a.sprite", text.as_bytes())].into_iter().chain(images.iter().map(|it| (&**it, &*image)));
    Instance::new(Figure::of(Rc::new(dropped(&Vec::from_iter(files)).sprite)), Pace::default())
}

fn badguy() -> Instance {
    let text = r#"(supertux-sprite (action (name "left") (hitbox 2 4 30 28) (images "a.png" "a.png"))
        (action (name "flat-right") (hitbox 2 20 30 10) (images "a.png")))"#;
    instance(text, &["a.png".into()])
}

/// An image's path and its corner.
type Picture = (String, [f64; 2]);

/// The pictures and the fills, on the scene's plane.
fn drawn(scene: &mut Scene) -> (Vec<Picture>, Vec<[f64; 4]>) {
    scene.lens.fit = serde_json::from_str("\"none\"").unwrap();
    let [.., x, y] = scene.camera(SURFACE).matrix(SURFACE).0;
    let (mut pictures, mut fills) = (Vec::new(), Vec::new());
    for command in scene.picture(SURFACE).0 {
        match command {
            Command::Image { quad, .. } => {
                pictures.push((
                    quad.image.path().to_string(),
                    [quad.bounds().x - x, quad.bounds().y - y],
                ));
            }
            Command::Fill { rect, .. } => fills.push([rect.x - x, rect.y - y, rect.w, rect.h]),
            _ => {}
        }
    }
    (pictures, fills)
}

/// How far a pattern of tiles of this size is from the plane's zero, along each axis.
fn phase(scene: &mut Scene, tile: [f64; 2]) -> [f64; 2] {
    let whole = drawn(scene).1.into_iter().find(|it| it[2..] == tile).unwrap();
    [0, 1].map(|axis| whole[axis].rem_euclid(tile[axis]))
}

#[test]
fn each_action_stands_on_the_floor_by_its_own_hitbox() {
    let mut scene = Scene::new(badguy());
    scene.stand_on_floor(0.0, true);
    let mut flat = badguy();
    flat.playhead.select(1);
    scene.stand_beside(flat);
    let corners = |scene: &mut Scene| Vec::from_iter(drawn(scene).0.into_iter().map(|it| it.1));
    // The frame's top is y + height above the floor. The lead reaches to 38, so the other is at 64.
    assert_eq!(corners(&mut scene), [[-2.0, -32.0], [62.0, -30.0]]);
    scene.lead_mut().playhead.select(1);
    assert_eq!(corners(&mut scene)[0], [-2.0, -30.0]);
    scene.clear_scenery();
    assert_eq!(drawn(&mut scene), (vec![("a.png".into(), [-2.0, -20.0])], vec![]));
}

#[test]
fn the_floor_moves_against_the_walk_even_under_a_still_and_with_a_step() {
    let mut scene = Scene::new(badguy());
    scene.stand_on_floor(80.0, true);
    assert!(scene.advance(50.0));
    assert_eq!(phase(&mut scene, [32.0; 2]), [4.0, 0.0]);
    scene.lead_mut().playhead.seek_frame(1);
    assert_eq!(phase(&mut scene, [32.0; 2]), [8.0, 0.0]);
    scene.lead_mut().playhead.select(1);
    scene.advance(100.0);
    assert_eq!((phase(&mut scene, [32.0; 2]), scene.rest()), ([24.0, 0.0], Some(0.0)));
}

fn creature() -> Instance {
    let text = r#"<sprite><variant_3 image="DIRECTION_FRAME.png" action="Standing 1 2" fps="10"
        cx="20" cy="30"/></sprite>"#;
    let names =
        "12346789".chars().flat_map(|it| [1, 2].map(|frame| format!("{it}_000{frame}.png")));
    instance(text, &Vec::from_iter(names))
}

#[test]
fn the_eight_facings_lie_as_on_a_keypad_and_show_the_leads_frame() {
    let mut scene = Scene::new(creature());
    scene.walk_on_ground(0.0, true);
    scene.lead_mut().playhead.seek_frame(1);
    let mut pictures = drawn(&mut scene).0;
    pictures.sort_by(|a, b| [a.1[1], a.1[0]].partial_cmp(&[b.1[1], b.1[0]]).unwrap());
    let order = Vec::from_iter(pictures.iter().map(|it| it.0.replace("_0002.png", "")));
    assert_eq!(order.concat(), "78946123");
    assert_eq!(scene.images(false).len(), 16);
}

#[test]
fn the_ground_moves_at_one_speed_in_every_direction() {
    // 10 px in all. Northeast is 7.07 each way, and north to south shows at 0.6 of that.
    for (digit, expected) in [(6, [10.0, 0.0]), (2, [0.0, 6.0]), (9, [13.0, 4.0])] {
        let mut scene = Scene::new(creature());
        scene.lead_mut().figure.facing = Facing::from_digit(digit).unwrap();
        scene.walk_on_ground(100.0, false);
        scene.advance(100.0);
        assert_eq!(phase(&mut scene, [20.0, 12.0]), expected, "facing {digit}");
    }
}
