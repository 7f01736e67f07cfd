//! A character's health icon: the user's pictures, the source's own icon, or the idle's head.

use super::layout::{self, Output, title};
use super::painter::{self, Held, Run};
use super::{Outcome, Source, colour};
use crate::export::{Error, Host, decode, words};
use crate::model::stage::StageEngine;
use crate::model::{Content, Facing, Frame, Matrix, Rect, Sprite};
use crate::render::raster::{Area, Pixmap, alpha};
use crate::wording::quoted;

/// The side of one face, in pixels.
const SIDE: i64 = 150;
/// The same for V-Slice's pixel art.
const PIXEL_SIDE: i64 = 32;
/// Codename shows a face of any size 150 wide. One larger than this is shrunk all the same.
const LARGEST_SIDE: i64 = 1024;
/// The usual face, the losing one and the winning one.
const MOST_FACES: usize = 3;

/// What a character file says of its icon.
pub struct IconSettings {
    pub name: String,
    pub bar_colour: [u8; 3],
    /// Its faces are V-Slice's small ones.
    pub is_pixel: bool,
    /// How large V-Slice shows it.
    pub scale: f64,
}

/// Square faces of one size, which look right.
pub struct Icon {
    faces: Vec<Pixmap>,
    scale: f64,
}

impl Icon {
    /// The user's pictures, or else the source's own icon, if there is either.
    pub async fn given(
        source: &Source,
        engine: StageEngine,
        smooth: bool,
        outcome: &mut Outcome,
        host: &mut impl Host,
    ) -> Result<Option<Self>, Error> {
        Ok(match source.icon() {
            _ if !source.pictures.is_empty() => {
                Some(Self { faces: of_pictures(&source.pictures, smooth, host).await?, scale: 1.0 })
            }
            Some(icon) => Some(Self::of_sprite(icon, engine, outcome, host).await?),
            None => None,
        })
    }

    /// The head of `idle`, which looks left if it is a player's.
    pub fn cropped(
        source: &Source,
        idle: &Pixmap,
        is_player: bool,
        smooth: bool,
        outcome: &mut Outcome,
    ) -> Self {
        let cause = match source.stated() {
            Some(stated) => format!("The icon {} was not found, so one", quoted(&stated.icon)),
            None => "The icon".into(),
        };
        outcome.note(format!("{cause} is cropped from the idle."));
        let mut face = fitted(idle, head(idle), smooth);
        if is_player {
            face.values.chunks_mut(SIDE as usize).for_each(<[_]>::reverse);
        }
        Self { faces: vec![face], scale: 1.0 }
    }

    async fn of_sprite(
        icon: &Sprite,
        engine: StageEngine,
        outcome: &mut Outcome,
        host: &mut impl Host,
    ) -> Result<Self, Error> {
        let moods = || icon.animations.iter().take(MOST_FACES);
        let firsts = moods().map_while(|it| Some(it.frame(0, Facing::SOUTH)?.into_owned()));
        let mut frames = Vec::from_iter(firsts);
        frames.extend(unused_third(&frames));
        if moods().any(|it| it.count() > 1) {
            outcome.lose("The icon's animation: each face is its first frame.");
        }
        let (smooth, [w, h]) = (icon.abilities.smooth != Some(false), frames[0].size);
        let own = frames[0].quads().first().map_or(SIDE, |quad| quad.rect.w as i64);
        let side = match engine {
            StageEngine::VSlice if own == PIXEL_SIDE && !smooth => PIXEL_SIDE,
            StageEngine::Codename => own.clamp(SIDE, LARGEST_SIDE),
            _ => SIDE,
        };
        let (shown, half) = (w.max(h).max(1.0), side as f64 / 2.0);
        let scale = words::number(shown / SIDE as f64, 2);
        if engine != StageEngine::VSlice && (scale - 1.0).abs() > 0.1 {
            let (shown, engine) = (shown.round(), title(engine));
            outcome.lose(format!("The icon's size of {shown} px: in {engine} it is {SIDE} px."));
        }
        let fit = side as f64 / shown;
        let view = Matrix([fit, 0.0, 0.0, fit, half, half]);
        let placed = |frame: &Frame| (frame.clone(), frame.placement().then(view));
        let run = |_| -> Run { Box::new(frames.iter().map(placed)) };
        let drawn = painter::paint(1, run, smooth, &Held::new(), host).await?;
        let cell = Area::sized(side, side);
        let face = |art: &Pixmap| {
            painter::resampled(art, art.area.to_rect(), Matrix::IDENTITY, cell, false)
        };
        Ok(Self { faces: drawn[0].iter().map(|art| face(art)).collect(), scale })
    }

    pub fn colour(&self) -> [u8; 3] {
        colour::main_colour(&self.faces[0])
    }

    pub fn settings(&self, name: &str, bar_colour: [u8; 3]) -> IconSettings {
        let is_pixel = self.faces[0].area.w == PIXEL_SIDE;
        IconSettings { name: name.into(), bar_colour, is_pixel, scale: self.scale }
    }

    /// The faces side by side. A lone one also gets a tinted copy, for losing.
    pub fn strip(mut self, engine: StageEngine, name: &str, tints: bool) -> Result<Output, Error> {
        if let [only] = &self.faces[..] {
            self.faces.push(if tints { colour::missed(only) } else { only.clone() });
        }
        let side = self.faces[0].area.w;
        let mut strip = Pixmap::new(Area::sized(side * self.faces.len() as i64, side));
        (0..).zip(&self.faces).for_each(|(index, face)| strip.paste(face, index * side, 0));
        Output::drawn(layout::icon(engine, name), &strip)
    }
}

/// Psych shows two faces, but its strip may have the winning one that the other engines show.
fn unused_third(frames: &[Frame]) -> Option<Frame> {
    let [_, second] = frames else { return None };
    let [quad] = second.quads() else { return None };
    let mut quad = quad.clone();
    let is_cell = quad.rect.x == quad.rect.w && quad.image.size()?[0] >= 3.0 * quad.rect.w;
    quad.rect.x += quad.rect.w;
    is_cell.then(|| Frame { content: Content::Quads(vec![quad]), ..second.clone() })
}

/// Each picture as a face. One that is about twice as wide as high, or more, is a strip of them.
async fn of_pictures(
    paths: &[String],
    smooth: bool,
    host: &mut impl Host,
) -> Result<Vec<Pixmap>, Error> {
    let mut faces = Vec::new();
    for path in paths {
        let picture = host.image(path).await.and_then(|file| decode::whole(&file));
        let refusal = |reason| Error::Refused(format!("the icon {path} cannot be read: {reason}"));
        let picture = picture.map_err(refusal)?;
        let Rect { w, h, .. } = picture.area.to_rect();
        let count = (w / h + 0.2).floor().max(1.0);
        if faces.len() + count as usize > MOST_FACES {
            return Err(Error::Refused(format!(
                "with {path} the icon has more than {MOST_FACES} faces; give the usual one, the losing one and the winning one"
            )));
        }
        let cell = |index| Rect::new(f64::from(index) * w / count, 0.0, w / count, h);
        // Pictures as small as this are pixel art.
        let smooth = smooth && h > 2.0 * PIXEL_SIDE as f64;
        faces.extend((0..count as u32).map(|index| fitted(&picture, cell(index), smooth)));
    }
    Ok(faces)
}

/// Part of a picture, as large as fits in the middle of a face.
fn fitted(picture: &Pixmap, part: Rect, smooth: bool) -> Pixmap {
    let (scale, half) = (SIDE as f64 / part.w.max(part.h).max(1.0), SIDE as f64 / 2.0);
    let centred = Matrix::translate(-part.x - part.w / 2.0, -part.y - part.h / 2.0);
    let matrix = centred.then(Matrix([scale, 0.0, 0.0, scale, half, half]));
    painter::resampled(picture, part, matrix, Area::sized(SIDE, SIDE), smooth)
}

/// A square at the top of a figure, around the weight of what is there. The stockier the figure,
/// the more of it is head.
fn head(art: &Pixmap) -> Rect {
    let Rect { y, w, h, .. } = art.area.to_rect();
    let side = (0.7 * w).clamp(0.35 * h, 0.7 * h).ceil();
    let (mut weight, mut moment) = (0.0, 0.0);
    for row in art.area.rows().take(side as usize) {
        for (x, &pixel) in (art.area.x..).zip(art.row(art.area, row)) {
            weight += f64::from(alpha(pixel));
            moment += f64::from(alpha(pixel)) * (x as f64 + 0.5);
        }
    }
    let middle = moment / f64::max(weight, 1.0);
    Rect::new((middle - side / 2.0).round(), y - (side / 20.0).round(), side, side)
}
