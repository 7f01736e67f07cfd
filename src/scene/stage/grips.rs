//! What can be picked and dragged on a stage, and where it is. Points are on the game's screen.

use super::Staging;
use super::picture::{MARK_REACH, simplified};
use crate::model::stage::{Placement, Role};
use crate::model::{Matrix, Rect};
use crate::render::{Command, Pen};
use crate::scene::Scene;
use crate::sorting::Sorting;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Something on a stage that can be moved.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Grip {
    /// A prop or a slot, by its index. It changes the stage.
    Item(usize),
    /// A character within its slot. It changes the character.
    Character(Role),
    /// A camera target. It changes the stage.
    Camera(Role),
    /// The same target. It changes the character.
    CharacterCamera(Role),
}

impl Staging {
    /// The index of the slot that a role stands in.
    pub fn slot_of(&self, role: Role) -> usize {
        self.standings[role as usize].slot
    }

    /// Where a grip's own point is: a position, or a camera target.
    pub(super) fn point_of(&self, grip: Grip) -> Option<[f64; 2]> {
        let (point, placement, grips) = match grip {
            Grip::Item(index) => {
                let placement = &self.stage().items.get(index)?.placement;
                (placement.position, placement, vec![Some(grip)])
            }
            Grip::Character(role) => return self.point_of(Grip::Item(self.slot_of(role))),
            Grip::Camera(role) | Grip::CharacterCamera(role) => {
                let own = [
                    Grip::Camera(role),
                    Grip::CharacterCamera(role),
                    Grip::Item(self.slot_of(role)),
                ];
                (self.target_of(role), &Placement::default(), own.map(Some).into())
            }
        };
        Some(self.dragged_by(&grips).then(self.camera(placement)).apply(point))
    }

    /// The world's pixels that a grip moves by when its numbers grow by 1, and the screen's pixels
    /// for each of those.
    fn effect(&self, grip: Grip) -> Option<([f64; 2], f64)> {
        Some(match grip {
            Grip::Item(index) => {
                ([1.0; 2], self.zoom_of(&self.stage().items.get(index)?.placement))
            }
            Grip::Character(role) => {
                let slot = self.placement(self.slot_of(role));
                let [fixed, scaled] = self.standings[role as usize].stance.position_effect;
                (
                    [0, 1].map(|axis| fixed[axis] + scaled[axis] * slot.scale[axis]),
                    self.zoom_of(slot),
                )
            }
            Grip::Camera(_) => ([1.0; 2], self.stage().zoom),
            Grip::CharacterCamera(role) => {
                (self.standings[role as usize].stance.camera_effect, self.stage().zoom)
            }
        })
    }
}

impl Scene {
    /// What to add to a grip's numbers to move it right and down by so many of their units.
    pub fn steps(&self, grip: Grip, by: [f64; 2]) -> [f64; 2] {
        let effect = self.staging().and_then(|it| it.effect(grip)).map_or([1.0; 2], |it| it.0);
        [0, 1].map(|axis| by[axis] * effect[axis].signum() + 0.0)
    }

    /// Shows a grip moved by so many pixels of the screen, until the stage is next set. Gives the
    /// whole numbers to add to those in its file. The camera stays where it is.
    pub fn drag(&mut self, grip: Grip, by: [f64; 2]) -> [f64; 2] {
        let Some(staging) = &mut self.staging else { return [0.0; 2] };
        let Some((effect, zoom)) = staging.effect(grip) else { return [0.0; 2] };
        let steps = [0, 1].map(|axis| (by[axis] / (effect[axis] * zoom)).round());
        let steps = steps.map(|count| if count.is_finite() { count + 0.0 } else { 0.0 });
        staging.dragged = Some((grip, [0, 1].map(|axis| steps[axis] * effect[axis])));
        self.place();
        steps
    }

    /// What a grip covers: its art's box, or else its point.
    pub fn grip_bounds(&self, grip: Grip) -> Option<Rect> {
        let point = || self.staging()?.point_of(grip).map(|[x, y]| Rect::new(x, y, 0.0, 0.0));
        self.art_bounds(grip).or_else(point)
    }

    /// The box of the frame that a prop or a character shows.
    pub(super) fn art_bounds(&self, grip: Grip) -> Option<Rect> {
        let is_own = |item: Option<usize>, role: Option<Role>| {
            item.map(Grip::Item) == Some(grip) || role.map(Grip::Character) == Some(grip)
        };
        let (instance, ..) = self.members().find(|&(_, item, role)| is_own(item, role))?;
        let (_, frame) = instance.figure.frames(instance.pose()).next()?;
        Some(instance.transform.bounds(frame.bounds()))
    }

    /// What lies at a point, front to back: marks, which have no commands, and then art, with the
    /// commands that draw the point's pixel at zero. `zoom` is CSS pixels to one of the screen's.
    pub fn hits(&self, [x, y]: [f64; 2], zoom: f64) -> Vec<(Grip, Vec<Command>)> {
        let Some(staging) = self.staging() else { return Vec::new() };
        let distance = |point: &[f64; 2]| (point[0] - x).abs().max((point[1] - y).abs()) * zoom;
        let mut marks = staging.marks();
        marks.retain(|(.., point)| distance(point) <= 2.0 * MARK_REACH);
        marks.order_by(|a, b| distance(&a.2).total_cmp(&distance(&b.2)));
        let mut art = Vec::new();
        for (instance, item, role) in self.members() {
            let Some(grip) = role.map(Grip::Character).or(item.map(Grip::Item)) else { continue };
            let mut list = Vec::new();
            let view = Matrix::translate(0.5 - x, 0.5 - y);
            instance.draw(instance.pose(), view, &mut Pen { list: &mut list, width: 1.0 });
            let covers = |it: &Command| {
                it.bounds().is_some_and(|it| it.intersection(Rect::sized([1.0; 2])).has_area())
            };
            let list = Vec::from_iter(list.into_iter().filter_map(simplified).filter(covers));
            art.extend((!list.is_empty()).then_some((grip, list)));
        }
        marks
            .into_iter()
            .map(|(_, grip, _)| (grip, Vec::new()))
            .chain(art.into_iter().rev())
            .collect()
    }

    /// The point of the world that lies under one of the screen, for a prop that scrolls with it.
    pub fn world_point(&self, point: [f64; 2]) -> Option<[f64; 2]> {
        let [zoom, _, _, _, x, y] = self.staging()?.camera(&Placement::default()).0;
        Some([(point[0] - x) / zoom, (point[1] - y) / zoom])
    }
}
