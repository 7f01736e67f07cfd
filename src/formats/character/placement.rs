//! Each engine's arithmetic, from a frame's box to the screen.

use super::definition::{Character, Engine, Entry};
use super::sheets::{Art, Sheets};
use crate::formats::animate::Clip;
use crate::model::{Facing, Frame, FrameSource, Matrix, Rect};
use std::borrow::Cow;

/// An animation's frames, where its engine draws them.
#[derive(Debug)]
pub struct Placed {
    art: Art,
    engine: Engine,
    flip: [bool; 2],
    scale: f64,
    /// Takes a point of the flipped box to pixels from the character's position.
    matrix: Matrix,
}

/// What the engines measure a character by.
#[derive(Clone, Copy)]
pub struct Measures {
    /// The box of the atlas's first frame, about whose middle Psych and Codename scale.
    pub first: [f64; 2],
    /// The box of the idle's first frame, on whose feet V-Slice stands.
    pub idle: [f64; 2],
    /// Where an Animate atlas stood on Animate's stage, if the game applies that.
    stage: Option<Matrix>,
}

impl Measures {
    pub fn new(character: &Character, sheets: &Sheets, idle: Option<&Art>) -> Self {
        let library = sheets.libraries.first();
        let stage = library.filter(|_| character.applies_stage_matrix).map(|it| it.stage_matrix);
        // Flixel keeps a frame's size in whole pixels.
        let clip_size = |clip: &Clip| {
            let (Rect { w, h, .. }, [a, _, _, d, ..]) =
                (clip.game_box(), stage.unwrap_or(Matrix::IDENTITY).0);
            [w * a, h * d].map(f64::trunc)
        };
        let first = match (library, sheets.regions.first()) {
            (Some(library), _) if character.engine != Engine::Psych => clip_size(&library.whole()),
            // Leather centres the origin once the idle is playing.
            (None, _) if character.engine == Engine::Leather => {
                idle.filter(|art| art.count() > 0).map_or([0.0; 2], |art| art.frame(0).size)
            }
            (None, Some(region)) => region.size(),
            _ => [0.0; 2],
        };
        let idle = match idle.filter(|_| character.engine == Engine::VSlice) {
            Some(Art::Regions(regions)) => {
                regions.first().map(|(atlas, at)| atlas.regions[*at].size())
            }
            Some(Art::Clip(clip)) => Some(clip_size(clip)),
            None => None,
        };
        Self { first, idle: idle.unwrap_or(first), stage }
    }
}

/// The animation that V-Slice measures, given a way to `find` one. It has danced twice by then.
pub fn measured(find: impl Fn(&str) -> Option<usize>) -> Option<usize> {
    find("danceLeft").map(|left| find("danceRight").unwrap_or(left)).or_else(|| find("idle"))
}

impl Placed {
    pub fn new(art: Art, character: &Character, entry: &Entry, by: Measures) -> Self {
        let Character { engine, scale: s, shift: [gx, gy], .. } = *character;
        let m = if character.is_mirrored() { -1.0 } else { 1.0 };
        let [ox, oy] = by.first.map(|side| side / 2.0);
        // Where the box's corner lands without an offset.
        let corner = match engine {
            // Release 0.8 adds the global shift once as it scales, and again as it draws.
            Engine::VSlice => [gx + s * (gx - by.idle[0] / 2.0), gy + s * (gy - by.idle[1])],
            _ => [m * gx + ox - m * s * ox, gy + oy - s * oy],
        };
        let effect = character.offset_effect();
        let [x, y] = [0, 1].map(|axis| corner[axis] + effect[axis] * entry.offset[axis]);
        let turns = character.stands_as_player != character.is_mirrored();
        let flip = [character.flip ^ turns ^ entry.flip[0], entry.flip[1]];
        let mut matrix = Matrix([m * s, 0.0, 0.0, s, x, y]);
        if let (Art::Clip(clip), Some(stage)) = (&art, by.stage) {
            matrix = staged(matrix, stage, clip.game_box(), engine, by.idle);
        }
        Self { art, engine, flip, scale: s, matrix }
    }

    /// The box that the game flips and places, measured as the frame's origin is.
    fn game_box(&self, frame: &Frame) -> Rect {
        match &self.art {
            Art::Regions(_) => Rect::sized(frame.size),
            // Psych draws a symbol from its registration point, and flips it within the width
            // that the frame took on the screen.
            Art::Clip(_) if self.engine == Engine::Psych => {
                let art = frame.content.bounds().unwrap_or_default();
                Rect::sized([art.w * self.scale.abs(), 0.0])
            }
            Art::Clip(clip) => clip.game_box(),
        }
    }
}

/// `matrix` with an atlas's stage matrix applied, which also undoes the move to `game_box`.
fn staged(matrix: Matrix, stage: Matrix, game_box: Rect, engine: Engine, idle: [f64; 2]) -> Matrix {
    let (Rect { x, y, .. }, [a, _, _, d, ..]) = (game_box, stage.0);
    if engine == Engine::Codename {
        return stage.then(Matrix::translate(x * a, y * d)).then(matrix);
    }
    // V-Slice's older library applies it after the scale, about the middle of the idle's box.
    let [mx, my] = matrix.apply(idle.map(|side| side / 2.0));
    let centred = Matrix::translate(x, y).then(matrix).then(Matrix::translate(-mx, -my));
    centred.then(stage).then(Matrix::translate(mx, my))
}

impl FrameSource for Placed {
    fn count(&self) -> usize {
        self.art.count()
    }

    fn frame(&self, index: usize, _: Facing) -> Cow<'_, Frame> {
        let mut frame = self.art.frame(index);
        let Rect { x, y, w, h } = self.game_box(&frame);
        let to_game = Matrix::translate(-x, -y).then(Matrix::flip([w, h], self.flip));
        let to_screen = frame.placement().then(to_game).then(self.matrix);
        let [a, b, c, d, ..] = to_screen.0;
        let corner = to_screen.bounds(Rect::sized(frame.size));
        if b == 0.0 && c == 0.0 {
            // This way round, whole numbers stay whole however far the frame is moved.
            let flip = Matrix::flip(frame.size, [a < 0.0, d < 0.0]);
            frame.content.transform(flip.then(Matrix::scale(a.abs(), d.abs())));
            frame.size = [frame.size[0] * a.abs(), frame.size[1] * d.abs()];
        } else {
            frame.content.transform(to_screen.then(Matrix::translate(-corner.x, -corner.y)));
            frame.size = [corner.w, corner.h];
        }
        frame.origin = [0.0 - corner.x, 0.0 - corner.y];
        Cow::Owned(frame)
    }
}
