//! Sprites in the game's window.

use crate::host;
use spritescope::{Command, Figure, Instance, Matrix, Overlay, Scene, Sprite, Surface, TextWindow};
use std::rc::Rc;

const WINDOW: TextWindow = TextWindow([80.0, 24.0]);

fn sprite(text: &str) -> Rc<Sprite> {
    host::dropped(&[("a.txt", text.as_bytes())]).sprite.into()
}

fn scene(text: &str) -> Scene {
    Scene::new(Instance::new(Figure::of(sprite(text)), Default::default()))
}

/// Each glyph, with the top-left corner of its cell.
fn glyphs(list: &[Command]) -> Vec<(char, [f64; 2])> {
    let glyph = |command: &Command| match *command {
        Command::Glyph { character, at: [x, y], size, .. } => {
            Some((character, [x, y - size].map(|it| (it * 10.0).round() / 10.0)))
        }
        _ => None,
    };
    list.iter().filter_map(glyph).collect()
}

#[test]
fn sprites_are_placed_by_their_centres_and_play_at_their_own_rates() {
    let mut scene = scene("1\n2\n1\n4\nred\nab\n");
    scene.enter_window(WINDOW, [40.0, 12.0]);
    scene.add_to_window(sprite("2\n1\n3\n2\nred\nx\n \n \ny\n \n \n"), [0.0, 1.0]);
    let surface = Surface { size: [1024.0, 768.0], density: 1.0 };
    // An even width is centred between two cells: 39.5 × 12.8 and 12 × 32.
    let (a, b) = (('a', [505.6, 384.0]), ('b', [518.4, 384.0]));
    assert_eq!(glyphs(&scene.picture(surface).0), [('x', [0.0, 0.0]), a, b]);
    scene.advance(70.0);
    assert_eq!(glyphs(&scene.picture(surface).0), [('y', [0.0, 0.0]), a, b]);
    // That one is larger than the lead, and so behind it. A smaller one is in front.
    scene.add_to_window(sprite("1\n1\n1\n2\nred\nz\n"), [1.0, 0.0]);
    assert_eq!(glyphs(&scene.picture(surface).0)[3], ('z', [12.8, 0.0]));
}

#[test]
fn a_sprite_that_does_not_fit_says_why() {
    let row = |width| sprite(&format!("1\n{width}\n1\n4\nred\n{}\n", "x".repeat(width)));
    let misfit = |width, at| WINDOW.place(&row(width), at).unwrap().misfit;
    assert_eq!(misfit(79, [40.0, 12.0]), None);
    assert_eq!(misfit(80, [39.5, 23.0]), None);
    assert_eq!(misfit(80, [40.0, 12.0]).unwrap(), "goes 0.5 cells past the right edge");
    assert_eq!(misfit(81, [40.0, 12.0]).unwrap(), "is 81 cells wide, but the window is only 80");
    let corner = "goes 1 cell past the left edge, and goes 2 cells past the bottom edge";
    assert_eq!(misfit(3, [0.0, 25.0]).unwrap(), corner);
}

#[test]
fn the_onion_skin_is_not_hidden_by_solid_spaces() {
    let mut scene = scene("2\n2\n1\n4\nred\na \n b\n");
    scene.lead_mut().overlays = vec![Overlay::Onion];
    scene.echo(None);
    let list = scene.now().draw(Matrix::IDENTITY, 1.0, false);
    assert!(matches!(list.last(), Some(Command::Glyph { character: 'b', .. })));
    assert_eq!(list.iter().filter(|it| matches!(it, Command::Fill { .. })).count(), 2);
}

#[test]
fn text_too_small_to_read_still_shows_its_shape() {
    let list = scene("1\n2\n1\n4\nred\n a\n").now().draw(Matrix::scale(0.03, 0.03), 1.0, false);
    let fills = list.iter().filter_map(|command| match command {
        Command::Fill { colour, .. } => Some(*colour),
        _ => None,
    });
    assert_eq!(Vec::from_iter(fills), [[0, 0, 0, 255], [255, 0, 0, 255]]);
}
