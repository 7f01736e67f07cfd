//! A platform game's floor of 32 px tiles, on which sprites stand by their hitboxes.

use super::walk::{MARGIN, Walk, cells, in_sight};
use super::{Instance, Scene, Scenery};
use crate::model::{Matrix, Rect};
use crate::render::{Colour, Command, Pen, Surface, snapped};

const TILE: f64 = 32.0;
/// What the camera shows at least, in tiles across and above the floor.
const LEAST_ROOM: [f64; 2] = [7.0, 3.0];
/// Tiles smaller than this many device pixels are drawn as one band.
const FINEST_TILE: f64 = 8.0;

const SKY: Colour = [0x8F, 0xBF, 0xE8, 0xFF];
const SKY_LINE: Colour = [0xFF, 0xFF, 0xFF, 0x38];
const SNOW: Colour = [0xF6, 0xFA, 0xFF, 0xFF];
const ICE: [Colour; 2] = [[0x4F, 0x7C, 0xB5, 0xFF], [0x45, 0x6F, 0xA7, 0xFF]];
/// The drips of snow under a top tile's cap: left edge, width and depth.
const DRIPS: [[f64; 3]; 3] = [[2.0, 8.0, 10.0], [14.0, 5.0, 13.0], [23.0, 7.0, 9.0]];

/// Its top is at the plane's zero.
#[derive(Debug)]
struct Floor {
    walk: Walk,
    has_sky: bool,
}

impl Scene {
    /// Stands the lead on a floor, with its hitbox starting where a tile does. It walks on the spot
    /// at `speed` pixels a second, the way that its action's name says.
    pub fn stand_on_floor(&mut self, speed: f64, has_sky: bool) {
        self.set_scenery(Floor { walk: Walk::new(speed), has_sky });
        self.lens.margin = MARGIN;
    }

    /// Stands another figure on the floor, to the right of all that the lead's actions cover.
    pub fn stand_beside(&mut self, mut other: Instance) {
        let right = self.lead().framed(self.lens.framing).map_or(0.0, Rect::right);
        let left = other.bounds(other.playhead.index()).map_or(0.0, |it| it.x);
        let tiles = ((right - left) / TILE + 0.25).ceil();
        other.transform = Matrix::translate(tiles * TILE, 0.0);
        self.add(other);
    }
}

/// Raises an animation onto the floor: by its hitbox, or without one by its lowest frame.
fn lift(instance: &Instance, animation: usize) -> Matrix {
    let own = instance.figure.body.sprite.animations.get(animation);
    let height = match own.and_then(|it| it.hitbox) {
        Some(hitbox) => hitbox.h,
        None if instance.figure.body.sprite.abilities.stands => 0.0,
        None => instance.bounds(animation).map_or(0.0, Rect::bottom),
    };
    Matrix::translate(0.0, -height)
}

/// 1 for right, and −1 for left, which is the way that the game's creatures are drawn.
fn heading(lead: &Instance) -> f64 {
    let is_right = lead.playhead.animation().is_some_and(|it| it.name.contains("right"));
    if is_right != lead.figure.flip { 1.0 } else { -1.0 }
}

impl Scenery for Floor {
    fn bounds(&self, scene: &Scene) -> Rect {
        let covered = |it: &Instance| {
            let index = it.playhead.index();
            let is_lead = std::ptr::eq(it, scene.lead());
            let own = if is_lead { it.framed(scene.lens.framing) } else { it.bounds(index) };
            Some(it.transform.then(lift(it, index)).bounds(own?))
        };
        let figures = scene.instances.iter().filter(|it| !it.is_echo());
        let art = figures.filter_map(covered).reduce(Rect::union).unwrap_or_default();
        let [w, h] = LEAST_ROOM.map(|tiles| tiles * TILE);
        art.grown([TILE / 2.0; 2]).union(Rect::new(art.x + (art.w - w) / 2.0, -h, w, h + TILE))
    }

    fn draw(&self, scene: &Scene, _: Vec<Command>, view: Matrix, on: Surface) -> Vec<Command> {
        let (sight, width) = (in_sight(view, on), on.density.round().max(1.0));
        let zero = -heading(scene.lead()) * self.walk.distance(scene.lead());
        let mut list = Vec::new();
        let mut fill =
            |rect, colour| list.push(Command::Fill { rect: snapped(rect, view), colour });
        if self.has_sky {
            fill(sight, SKY);
        }
        let across = |y: f64, h: f64| Rect { y, h, ..sight };
        fill(across(0.0, sight.bottom().max(0.0)), ICE[0]);
        fill(across(0.0, 6.0), SNOW);
        if TILE * view.0[0] >= FINEST_TILE {
            let (hair, sky) = (width / view.0[0], sight.y.min(0.0));
            for (_, y) in cells([sky, sight.bottom().min(-1.0)], 0.0, TILE) {
                fill(across(y, hair), SKY_LINE);
            }
            for (column, x) in cells([sight.x, sight.right()], zero, TILE) {
                fill(Rect::new(x, sky, hair, -sky), SKY_LINE);
                let rows = cells([sight.y.max(0.0), sight.bottom()], 0.0, TILE);
                for (row, y) in rows.filter(|(row, _)| (row + column) % 2 == 0) {
                    let top = if row == 0 { 6.0 } else { 0.0 };
                    fill(Rect::new(x, y + top, TILE, TILE - top), ICE[1]);
                }
                DRIPS.iter().for_each(|&[left, w, h]| fill(Rect::new(x + left, 0.0, w, h), SNOW));
            }
        }
        // Each action has its own height, so the figures are drawn again, each raised by that.
        let mut pen = Pen { list: &mut list, width };
        for (instance, pose) in scene.now().poses() {
            instance.draw(pose, lift(instance, pose.animation).then(view), &mut pen);
        }
        list
    }

    fn moves(&self) -> bool {
        self.walk.moves()
    }

    fn advance(&mut self, lead: &Instance, milliseconds: f64) {
        self.walk.advance(lead, milliseconds);
    }
}
