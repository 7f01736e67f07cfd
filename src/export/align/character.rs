//! Proposes an offset for each animation of a character file.

use super::super::clip::Recording;
use super::super::renderer::FrameRenderer;
use super::super::sources::Sources;
use super::super::{Error, Host, Options};
use super::{Anchor, Shift, is_planted};
use crate::files::Files;
use crate::formats::editing::{self, Offsets, Subject};
use crate::model::{Animation, Facing, Frame, Matrix, Sprite};
use crate::playback::Pace;
use crate::render::raster::{self, Pixmap};
use crate::scene::{Figure, Instance, Scene};
use serde::Serialize;
use std::borrow::Cow;
use std::rc::Rc;
use tsify::Tsify;

/// A taller idle is drawn smaller, and its poses with it.
const TALLEST: f64 = 1536.0;
/// A pose that takes more than this once drawn is a scene, and not a pose.
const MOST_BYTES: f64 = 256.0 * 1024.0 * 1024.0;

/// Offsets that would keep a character planted.
#[derive(Debug, Serialize, Tsify)]
pub struct Alignment {
    /// The animation that the others are aligned with. It keeps its offset.
    pub idle: String,
    /// The height of its art, in the game's pixels.
    pub height: f64,
    /// The other animations, in the file's order.
    pub poses: Vec<AlignedPose>,
    /// Those that could not be aligned.
    pub skipped: Vec<SkippedPose>,
}

/// The offset proposed for one animation.
#[derive(Debug, Serialize, Tsify)]
pub struct AlignedPose {
    /// The name that it plays under.
    pub name: String,
    /// Its offset in the file.
    pub before: [f64; 2],
    /// The offset proposed.
    pub after: [f64; 2],
    /// How far right and down that moves it, in the game's pixels.
    pub moved: [f64; 2],
    /// Its feet match the idle's poorly, so look at the result.
    pub doubtful: bool,
    /// False for a death, which seldom stands where the idle does.
    pub planted: bool,
}

/// An animation for which there is no proposal.
#[derive(Debug, Serialize, Tsify)]
pub struct SkippedPose {
    /// The name that it plays under.
    pub name: String,
    /// Why, in words for the user.
    pub reason: String,
}

/// A character that is ready to be aligned.
pub struct Aligner {
    scene: Scene,
    offsets: Offsets,
    idle: usize,
    /// Pixels drawn for each of the game's.
    scale: f64,
}

impl Aligner {
    /// `files` holds all that the character needs, with its images' sizes.
    pub fn new(files: &mut Files, subject: &Subject) -> Result<Self, Error> {
        let (sprite, offsets) =
            editing::offsets(files, subject).map_err(|refusal| Error::Refused(refusal.0))?;
        let refuse = |reason: &str| Err(Error::Refused(reason.into()));
        let dance = sprite.abilities.routine.as_ref().and_then(|it| it.dances.first().copied());
        let Some(idle) = dance else {
            return refuse("there is no idle with frames to align the poses with; add one first");
        };
        if offsets.effect.contains(&0.0) {
            return refuse("its scale is 0, so nothing is drawn");
        }
        let height = sprite.animations[idle].bounds(Facing::SOUTH).unwrap_or_default().h;
        let scene = Scene::new(Instance::new(Figure::of(Rc::new(sprite)), Pace::default()));
        Ok(Self { scene, offsets, idle, scale: (TALLEST / height).min(1.0) })
    }

    /// Works from the art alone, so the offsets that the poses have now make no difference.
    pub async fn run(&self, host: &mut impl Host) -> Result<Alignment, Error> {
        let animations = &self.sprite().animations;
        let clips = Vec::from_iter((0..animations.len()).map(|index| self.clip(index)));
        let drawn = Vec::from_iter(clips.iter().flatten().cloned());
        let mut renderer = FrameRenderer::new(host, Sources::new(&drawn), drawn.len());
        let idle = &animations[self.idle].name;
        let picture = draw(&mut renderer, &clips[self.idle]).await;
        let anchor = picture.and_then(|it| Anchor::new(&[it]).ok_or_else(blank));
        let anchor = anchor.map_err(|error| match error {
            Error::Refused(reason) => Error::Refused(format!("{idle}: {reason}")),
            other => other,
        })?;
        let mut shifts = vec![(self.idle, Shift::default())];
        let (mut poses, mut skipped) = (Vec::new(), Vec::new());
        for index in self.order() {
            let leader = shifts.iter().find(|(other, _)| self.goes_with(index, *other));
            let shift = match leader {
                Some(&(_, shift)) => Ok(shift),
                None => draw(&mut renderer, &clips[index]).await.and_then(|picture| {
                    let shift = match self.shares_canvas(index, self.idle) {
                        true => anchor.shift_on_canvas(&[picture]),
                        false => anchor.shift(&[picture]),
                    };
                    shift.ok_or_else(blank)
                }),
            };
            match shift {
                Ok(shift) => shifts.push((index, shift)),
                Err(Error::Refused(reason)) => {
                    skipped.push(SkippedPose { name: animations[index].name.clone(), reason });
                }
                Err(other) => return Err(other),
            }
        }
        for index in (0..animations.len()).filter(|&index| index != self.idle) {
            let found = shifts.iter().find(|(own, _)| *own == index);
            poses.extend(found.map(|&(_, shift)| self.pose(index, shift)));
        }
        let height = anchor.height as f64 / self.scale;
        Ok(Alignment { idle: idle.clone(), height, poses, skipped })
    }

    fn sprite(&self) -> &Sprite {
        self.scene.sprite()
    }

    /// The poses, with those that continue another last.
    fn order(&self) -> impl Iterator<Item = usize> + use<> {
        let all = 0..self.sprite().animations.len();
        let (later, first): (Vec<_>, Vec<_>) = (all.clone().filter(|&index| index != self.idle))
            .partition(|&index| all.clone().any(|other| self.continues(index, other)));
        first.into_iter().chain(later)
    }

    /// Whether the game plays one animation straight after the other, as with `singUP-loop`.
    fn continues(&self, index: usize, other: usize) -> bool {
        self.sprite().abilities.routine.as_ref().is_some_and(|it| {
            let mut holds = it.sings.iter().zip(&it.holds);
            [it.follow_ons[other], it.endings[other]].contains(&Some(index))
                || holds.any(|pair| pair == (&Some(other), &Some(index)))
                || (other == self.idle && it.dances.contains(&index))
        })
    }

    /// Whether two animations are parts of one drawing, which would jump if they moved apart.
    fn goes_with(&self, index: usize, other: usize) -> bool {
        self.continues(index, other) && self.shares_canvas(index, other)
    }

    /// Whether two animations would have the same box if they had the same offset.
    fn shares_canvas(&self, index: usize, other: usize) -> bool {
        let canvas = |index: usize| {
            let (_, frame) = settled(&self.sprite().animations[index])?;
            let ([w, h], [x, y]) = (frame.size, self.erasure(index));
            Some([w, h, x - frame.origin[0], y - frame.origin[1]])
        };
        let pair = canvas(index).zip(canvas(other));
        pair.is_some_and(|(a, b)| a.iter().zip(b).all(|(a, b)| (a - b).abs() < 0.01))
    }

    /// How far an animation would move, in the game's pixels, if it had the idle's offset.
    fn erasure(&self, index: usize) -> [f64; 2] {
        let Offsets { written, effect } = &self.offsets;
        [0, 1].map(|axis| (written[self.idle][axis] - written[index][axis]) * effect[axis])
    }

    /// The frame that is compared, as it would stand with the idle's offset.
    fn clip(&self, index: usize) -> Result<Recording<'_>, Error> {
        let options = Options::default();
        let mut clip = Recording::whole(&self.scene, index, &options);
        if let Some((frame, _)) = settled(clip.animation()) {
            clip.frames = frame..frame + 1;
        }
        let [x, y] = self.erasure(index);
        clip.view.matrix = Matrix::translate(x, y).then(Matrix::scale(self.scale, self.scale));
        clip.validated(&options)
    }

    fn pose(&self, index: usize, shift: Shift) -> AlignedPose {
        let Offsets { written, effect } = &self.offsets;
        let (name, before) = (self.sprite().animations[index].name.clone(), written[index]);
        let steps = |axis: usize| (shift.by[axis] as f64 / self.scale / effect[axis]).round();
        let after = [0, 1].map(|axis| written[self.idle][axis] + steps(axis) + 0.0);
        let moved = [0, 1].map(|axis| (after[axis] - before[axis]) * effect[axis] + 0.0);
        let (doubtful, planted) = (shift.is_doubtful, is_planted(&name));
        AlignedPose { name, before, after, moved, doubtful, planted }
    }
}

/// The last frame that draws something, and its index.
fn settled(animation: &Animation) -> Option<(usize, Cow<'_, Frame>)> {
    let frame = |index| Some((index, animation.frame(index, Facing::SOUTH)?));
    (0..animation.count()).rev().filter_map(frame).find(|(_, it)| it.content.bounds().is_some())
}

fn blank() -> Error {
    Error::Refused("its last frame is blank".into())
}

async fn draw(
    renderer: &mut FrameRenderer<'_, impl Host>,
    clip: &Result<Recording<'_>, Error>,
) -> Result<Pixmap, Error> {
    let clip = clip.as_ref().map_err(Error::clone)?;
    let area = raster::extent(&clip.list(clip.frames.start)).or_pixel();
    if area.bytes() > MOST_BYTES {
        return Err(Error::Refused("it is too large to align".into()));
    }
    let mut picture = Pixmap::new(area);
    renderer.draw(clip, clip.frames.start, &mut picture).await?;
    Ok(picture)
}
