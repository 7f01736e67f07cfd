//! Dragonfly's window, with text sprites placed in it as the engine places them.

use super::{Figure, Instance, Scene, Scenery};
use crate::model::{Facing, Matrix, Rect, Sprite};
use crate::render::{Command, Pen, Surface, snapped};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use tsify::Tsify;

/// A cell of the default window, which has 80×24 of them in 1024×768 pixels.
const CELL: [f64; 2] = [12.8, 32.0];
const BACKGROUND: [u8; 4] = [0, 0, 0, 255];
/// Covers what is outside the window, so that art there is only just seen.
const OUTSIDE: [u8; 4] = [58, 62, 74, 200];

/// A window of so many columns and rows. Its top-left corner is the plane's zero.
#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
pub struct TextWindow(pub [f64; 2]);

/// Where a sprite is in a window.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct WindowPlace {
    /// The cells that it covers: x, y, width and height.
    pub cells: [f64; 4],
    /// Why some of it is not in the window, as words that follow its name.
    pub misfit: Option<String>,
}

impl TextWindow {
    /// Where a sprite is when its position is `at`, in cells.
    pub fn place(self, sprite: &Sprite, at: [f64; 2]) -> Option<WindowPlace> {
        let frame = sprite.animations.first()?.frame(0, Facing::SOUTH)?;
        let corner = [0, 1].map(|axis| at[axis] - frame.origin[axis]);
        let misfit = |axis: usize| {
            let (start, size, room) = (corner[axis], frame.size[axis], self.0[axis]);
            if size > room {
                let way = ["wide", "high"][axis];
                return Some(format!("is {size} cells {way}, but the window is only {room}"));
            }
            let (over, edge) = match start < 0.0 {
                true => (-start, ["left", "top"][axis]),
                false => (start + size - room, ["right", "bottom"][axis]),
            };
            let over = (over * 100.0).round() / 100.0;
            let cells = if over == 1.0 { "cell" } else { "cells" };
            (over > 0.0).then(|| format!("goes {over} {cells} past the {edge} edge"))
        };
        let misfits = Vec::from_iter([0, 1].into_iter().filter_map(misfit));
        Some(WindowPlace {
            cells: [corner[0], corner[1], frame.size[0], frame.size[1]],
            misfit: (!misfits.is_empty()).then(|| misfits.join(", and ")),
        })
    }
}

impl Scenery for TextWindow {
    fn bounds(&self, _: &Scene) -> Rect {
        Rect::sized([self.0[0] * CELL[0], self.0[1] * CELL[1]])
    }

    fn draw(&self, scene: &Scene, _: Vec<Command>, view: Matrix, on: Surface) -> Vec<Command> {
        let (window, [width, height]) = (snapped(self.bounds(scene), view), on.size);
        let around = [
            Rect::new(0.0, 0.0, width, window.y),
            Rect::new(0.0, window.bottom(), width, height - window.bottom()),
            Rect::new(0.0, window.y, window.x, window.h),
            Rect::new(window.right(), window.y, width - window.right(), window.h),
        ];
        let around = around.into_iter().filter(|rect| rect.has_area());
        let mut list = vec![Command::Fill { rect: window, colour: BACKGROUND }];
        let mut pen = Pen { list: &mut list, width: on.density.round().max(1.0) };
        // A sprite larger than the lead is a backdrop, whose solid spaces would hide it.
        let area = |it: &Instance| it.bounds(0).map_or(0.0, |bounds| bounds.w * bounds.h);
        let depth = |it: &Instance| match it.is_echo() {
            _ if std::ptr::eq(it, scene.lead()) => 1,
            false if area(it) > area(scene.lead()) => 0,
            _ => 2,
        };
        for pass in 0..3 {
            let poses = scene.now().poses().filter(|(it, _)| depth(it) == pass);
            poses.for_each(|(instance, pose)| instance.draw(pose, view, &mut pen));
        }
        list.extend(around.map(|rect| Command::Fill { rect, colour: OUTSIDE }));
        list
    }
}

impl Scene {
    /// Puts the lead in a window, with its position at a cell.
    pub fn enter_window(&mut self, window: TextWindow, at: [f64; 2]) {
        self.place_lead(position(at));
        self.set_scenery(window);
    }

    /// Adds a sprite, behind the lead if it is larger. It has played for as long as the lead has.
    pub fn add_to_window(&mut self, sprite: Rc<Sprite>, at: [f64; 2]) {
        let mut instance = Instance::new(Figure::of(sprite), Default::default());
        instance.transform = position(at);
        instance.playhead.seek(self.lead().playhead.time());
        self.add(instance);
    }
}

fn position([x, y]: [f64; 2]) -> Matrix {
    Matrix::translate(x * CELL[0], y * CELL[1])
}
