//! The health bar, with the two singers' icons.

use super::instance;
use super::standing::Standing;
use crate::model::{Animation, Content, Frame, Matrix, Node, Rect, Sprite, Timing};
use crate::scene::Instance;
use std::rc::Rc;

/// The bar with its border, on the screen.
const BAR: Rect = Rect::new(339.5, 640.8, 601.0, 19.0);
const BORDER: f64 = 4.0;
/// The opponent's colour and the player's, for a character that has none.
const COLOURS: [[u8; 3]; 2] = [[0xFF, 0x00, 0x00], [0x66, 0xFF, 0x33]];
/// How far the middle of each icon is from where the colours meet.
const ICON_SHIFTS: [f64; 2] = [-52.0, 49.0];
/// With less of the bar than this, a singer is losing and the other is winning.
const LOSING: f64 = 0.2;

/// The bar and then the icons, each with the matrix that takes it to the screen.
pub fn parts(standings: &[Standing; 3], health: f64) -> Vec<(Matrix, Instance)> {
    let health = if health.is_nan() { 0.5 } else { health.clamp(0.0, 1.0) };
    let inner = BAR.grown([-BORDER; 2]);
    let left = Rect { w: inner.w * (1.0 - health), ..inner };
    let colour = |side: usize| standings[side].stance.bar_colour.unwrap_or(COLOURS[side]);
    let boxes = [(BAR, [0; 3]), (inner, colour(1)), (left, colour(0))];
    let mut parts = vec![(Matrix::IDENTITY, instance(Rc::new(solids(boxes))))];
    for (side, own) in [(1, health), (0, 1.0 - health)] {
        let Some(icon) = standings[side].stance.icon.clone() else { continue };
        let face = match own {
            _ if own < LOSING - 1e-9 => 1,
            _ if own > 1.0 - LOSING + 1e-9 => 2,
            _ => 0,
        };
        let mut instance = instance(icon);
        if instance.figure.count(face) > 0 {
            instance.playhead.select(face);
        }
        let mirror = if side == 1 { -1.0 } else { 1.0 };
        parts.push((
            Matrix([mirror, 0.0, 0.0, 1.0, left.right() + ICON_SHIFTS[side], BAR.y]),
            instance,
        ));
    }
    parts
}

fn solids(boxes: [(Rect, [u8; 3]); 3]) -> Sprite {
    let node = |(rect, [red, green, blue]): (Rect, [u8; 3])| {
        let node = Node::solid([rect.w, rect.h], [red, green, blue, 255]);
        Node { matrix: node.matrix.then(Matrix::translate(rect.x, rect.y)), ..node }
    };
    let content = Content::from_nodes(boxes.map(node).into());
    let frame =
        Frame { name: Rc::default(), size: [0.0; 2], origin: [0.0; 2], content, location: None };
    let animations = vec![Animation::new(String::new(), Timing::once(0.0), vec![frame])];
    Sprite { animations, ..Sprite::default() }
}
