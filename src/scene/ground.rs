//! Ground seen from above and in front, which moves under a creature in each of its facings.

use super::echo::Echo;
use super::walk::{MARGIN, Walk, cells, in_sight};
use super::{Figure, Instance, Scene, Scenery};
use crate::model::{Facing, Matrix, Rect};
use crate::render::{Colour, Command, Surface, snapped};

/// How much shorter the ground is from north to south, as under the foot circle.
const FORESHORTENING: f64 = 0.6;
/// The width of a paving stone, in pixels.
const STONE: f64 = 20.0;
/// Stones smaller than this many device pixels are not told apart.
const FINEST_STONE: f64 = 8.0;
/// Pixels between the facings' patches.
const GAP: f64 = 4.0;
const STONES: [Colour; 2] = [[0x8A, 0x9A, 0x70, 0xFF], [0x76, 0x87, 0x5E, 0xFF]];

#[derive(Debug)]
struct Ground {
    walk: Walk,
    /// What a figure covers in any facing, from its position.
    patch: Rect,
    /// Each facing and where it stands. A single one's ground has no edges.
    places: Vec<(Facing, [f64; 2])>,
}

/// A facing's place on the keypad: east and south are positive.
fn bearing(facing: Facing) -> [f64; 2] {
    let key = facing.digit() - 1;
    [f64::from(key % 3) - 1.0, 1.0 - f64::from(key / 3)]
}

impl Scene {
    /// Has the lead walk on the spot at `speed` pixels a second: alone, or in `every_facing` at
    /// once, laid out as the keypad is.
    pub fn walk_on_ground(&mut self, speed: f64, every_facing: bool) {
        let lead = self.lead();
        let own = lead.figure.facing;
        let turns = every_facing && lead.figure.body.sprite.abilities.facings;
        let twin = |&facing: &Facing| Instance {
            overlays: lead.overlays.clone(),
            playhead: lead.playhead.clone(),
            echo: Some(Echo::Twin),
            figure: Figure { facing, ..lead.figure.clone() },
            ..Instance::default()
        };
        let twins = Vec::from_iter(Facing::ALL.iter().filter(|&&it| turns && it != own).map(twin));
        let covered = twins.iter().chain([lead]).filter_map(|it| it.framed(self.lens.framing));
        let patch = covered.reduce(Rect::union).unwrap_or_default();
        let pitch = [patch.w, patch.h].map(|side| if turns { (side + GAP).ceil() } else { 0.0 });
        let is_flipped = lead.figure.flip;
        let mut places = Vec::new();
        let mut place = |facing: Facing| {
            let shown = if is_flipped { facing.mirrored() } else { facing };
            let [x, y] = [0, 1].map(|axis| bearing(shown)[axis] * pitch[axis]);
            places.push((shown, [x, y]));
            Matrix::translate(x, y)
        };
        self.place_lead(place(own));
        for twin in twins {
            self.add(Instance { transform: place(twin.figure.facing), ..twin });
        }
        self.set_scenery(Ground { walk: Walk::new(speed), patch, places });
        self.lens.margin = MARGIN;
    }
}

impl Ground {
    fn patch_at(&self, [x, y]: [f64; 2]) -> Rect {
        Matrix::translate(x, y).bounds(self.patch)
    }
}

impl Scenery for Ground {
    fn bounds(&self, _: &Scene) -> Rect {
        self.places.iter().map(|&(_, at)| self.patch_at(at)).reduce(Rect::union).unwrap_or_default()
    }

    fn draw(&self, scene: &Scene, art: Vec<Command>, view: Matrix, on: Surface) -> Vec<Command> {
        let (sight, distance) = (in_sight(view, on), self.walk.distance(scene.lead()));
        let mut list = Vec::new();
        for &(facing, at) in &self.places {
            let area =
                if self.places.len() > 1 { self.patch_at(at).intersection(sight) } else { sight };
            let mut fill = |rect: Rect, colour| {
                let rect = rect.intersection(area);
                list.extend(
                    rect.has_area().then(|| Command::Fill { rect: snapped(rect, view), colour }),
                );
            };
            fill(area, STONES[0]);
            if STONE * view.0[0] < FINEST_STONE || !area.has_area() {
                continue;
            }
            let [east, south] = bearing(facing);
            let way = distance / (east * east + south * south).sqrt();
            let (zero, depth) = (
                [at[0] - east * way, at[1] - south * way * FORESHORTENING],
                STONE * FORESHORTENING,
            );
            for (row, y) in cells([area.y, area.bottom()], zero[1], depth) {
                let columns = cells([area.x, area.right()], zero[0], STONE);
                for (_, x) in columns.filter(|(column, _)| (row + column) % 2 == 0) {
                    fill(Rect::new(x, y, STONE, depth), STONES[1]);
                }
            }
        }
        list.extend(art);
        list
    }

    fn moves(&self) -> bool {
        self.walk.moves()
    }

    fn advance(&mut self, lead: &Instance, milliseconds: f64) {
        self.walk.advance(lead, milliseconds);
    }
}
