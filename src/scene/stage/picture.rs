//! The draw list of a stage: only what can be seen, on black, with its guides.

use super::{Grip, Staging};
use crate::model::stage::{Role, SCREEN};
use crate::model::{Art, Blend, Matrix, Rect};
use crate::render::{Command, Marks, Pen, Surface, snapped};
use crate::scene::{Moment, Scene};

const BLACK: [u8; 4] = [0, 0, 0, 255];
const DIM: [u8; 4] = [0x14, 0x14, 0x18, 0xC0];
const HALO: [u8; 4] = [0, 0, 0, 0xB0];
const SELECTED: [u8; 4] = [0xFF, 0xB0, 0x20, 0xFF];
/// The colour of each role's marks.
const COLOURS: [[u8; 4]; 3] =
    [[0xC5, 0x8B, 0xFF, 0xFF], [0x4F, 0xD1, 0xFF, 0xFF], [0xFF, 0x7A, 0xA8, 0xFF]];
/// From the middle of a mark to its edge, in CSS pixels.
pub const MARK_REACH: f64 = 11.0;

impl Moment<'_> {
    /// The part of a stage that falls within `area` of the target, on black. `view` takes the
    /// game's screen to the target. The list starts out smooth.
    pub fn draw_stage(self, view: Matrix, area: Rect, line_width: f64) -> Vec<Command> {
        let is_seen =
            |command: &Command| command.bounds().is_none_or(|it| it.intersection(area).has_area());
        let drawn =
            self.draw(view, line_width, true).into_iter().filter_map(simplified).filter(is_seen);
        [Command::Fill { rect: area, colour: BLACK }].into_iter().chain(drawn).collect()
    }
}

/// Leaves out what is clear, and makes a level box a plain fill.
pub fn simplified(command: Command) -> Option<Command> {
    match &command {
        Command::Image { quad, .. } if quad.opacity <= 0.0 => None,
        Command::Effect(effect) => {
            let (node, [_, b, c, ..]) = (&effect.node, effect.node.matrix.0);
            let is_level_box = node.art == Art::Solid && b == 0.0 && c == 0.0;
            let is_plain = node.paint.blend == Blend::Normal && node.paint.offset == [0.0; 4];
            let colour = node.paint.multiply.map(|channel| (channel * 255.0).round() as u8);
            let fill = || Command::Fill { rect: snapped(node.art.bounds(), node.matrix), colour };
            let own = (is_level_box && is_plain).then(fill);
            (node.paint.opacity() > 0.0).then(|| own.unwrap_or(command))
        }
        _ => Some(command),
    }
}

impl Scene {
    /// The part of a surface that a stage covers, in device pixels.
    pub fn stage_area(&self, surface: Surface) -> Option<Rect> {
        let whole = Rect::sized(surface.size);
        let screen = snapped(Rect::sized(SCREEN), self.camera(surface).matrix(surface));
        Some(if self.staging()?.view.surround { whole } else { screen.intersection(whole) })
    }

    /// What [`picture`](Self::picture) gives for a stage.
    pub(in crate::scene) fn stage_picture(&self, surface: Surface) -> Option<Vec<Command>> {
        let (staging, area) = (self.staging()?, self.stage_area(surface)?);
        let (view, width) =
            (self.camera(surface).matrix(surface), surface.density.round().max(1.0));
        let mut list = self.now().draw_stage(view, area, width);
        let screen = snapped(Rect::sized(SCREEN), view);
        let outside =
            around(screen.intersection(area), area).into_iter().filter(|it| it.has_area());
        list.extend(outside.map(|rect| Command::Fill { rect, colour: DIM }));
        let mut pen = Pen { list: &mut list, width };
        let mut marks = Marks::default();
        marks.rects.extend(staging.view.surround.then_some(Rect::sized(SCREEN)));
        marks.rects.extend(staging.view.selected.and_then(|grip| self.art_bounds(grip)));
        let outlined = marks.rects.split_off(usize::from(staging.view.surround));
        pen.marks(&marks, view);
        outlined.into_iter().for_each(|rect| outline(&mut pen, snapped(rect, view)));
        staging.draw_marks(&mut pen, view, surface.density);
        Some(list)
    }
}

/// The four parts of `outer` that lie around `inner`.
fn around(inner: Rect, outer: Rect) -> [Rect; 4] {
    if !inner.has_area() {
        return [outer, Rect::default(), Rect::default(), Rect::default()];
    }
    [
        Rect { h: inner.y - outer.y, ..outer },
        Rect { y: inner.bottom(), h: outer.bottom() - inner.bottom(), ..outer },
        Rect { x: outer.x, w: inner.x - outer.x, ..inner },
        Rect { x: inner.right(), w: outer.right() - inner.right(), ..inner },
    ]
}

fn outline(pen: &mut Pen, rect: Rect) {
    let (left, top, right, bottom) = (rect.x, rect.y, rect.right(), rect.bottom());
    stroke(pen, closed(&[[left, top], [right, top], [right, bottom], [left, bottom]]), SELECTED);
}

fn closed(corners: &[[f64; 2]]) -> Vec<[[f64; 2]; 2]> {
    (0..corners.len()).map(|at| [corners[at], corners[(at + 1) % corners.len()]]).collect()
}

/// Lines that show on art of any colour.
fn stroke(pen: &mut Pen, segments: Vec<[[f64; 2]; 2]>, colour: [u8; 4]) {
    for (weight, colour) in [(4.0, HALO), (2.0, colour)] {
        pen.list.push(Command::Lines {
            segments: segments.clone(),
            width: weight * pen.width,
            colour,
        });
    }
}

impl Staging {
    /// A diamond on each slot's position, and a cross in a frame on each camera target.
    fn draw_marks(&self, pen: &mut Pen, view: Matrix, density: f64) {
        for (role, grip, point) in self.marks() {
            let ([x, y], r) = (view.apply(point).map(f64::round), (MARK_REACH * density).round());
            let segments = if matches!(grip, Grip::Item(_)) {
                closed(&[[x - r, y], [x, y - r], [x + r, y], [x, y + r]])
            } else {
                let (w, h, arm) = (r + r / 4.0, r - r / 4.0, r / 3.0);
                let frame =
                    closed(&[[x - w, y - h], [x + w, y - h], [x + w, y + h], [x - w, y + h]]);
                [frame, vec![[[x - arm, y], [x + arm, y]], [[x, y - arm], [x, y + arm]]]].concat()
            };
            let own = [
                Some(grip),
                matches!(grip, Grip::Camera(_)).then_some(Grip::CharacterCamera(role)),
            ];
            let is_selected = self.view.selected.is_some() && own.contains(&self.view.selected);
            stroke(pen, segments, if is_selected { SELECTED } else { COLOURS[role as usize] });
        }
    }

    /// The marks that show, each with its role, its grip and its place on the screen.
    pub(super) fn marks(&self) -> Vec<(Role, Grip, [f64; 2])> {
        let shown =
            self.standings.iter().filter(|it| self.view.guides && self.placement(it.slot).visible);
        let grips =
            shown.flat_map(|it| [(it.role, Grip::Item(it.slot)), (it.role, Grip::Camera(it.role))]);
        grips.filter_map(|(role, grip)| Some((role, grip, self.point_of(grip)?))).collect()
    }
}
