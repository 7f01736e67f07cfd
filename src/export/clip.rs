//! Some frames of one animation, placed on the grid of pixels that will be written.

use super::{Error, Options, limits, losses};
use crate::model::{Animation, Content, Frame, ImageState, Matrix, Quad, Rect};
use crate::playback::Schedule;
use crate::render::Command;
use crate::render::raster::{self, Area};
use crate::scene::{Instance, Moment, Pose, Scene};
use std::borrow::Cow;
use std::ops::Range;

/// From this scale on, whole pictures count as pixel art, as they do in the viewport.
pub const PIXEL_SCALE: f64 = 2.0;

/// How a scene lies on the pixels.
#[derive(Clone, Copy)]
pub struct View {
    /// Takes the scene's plane to the pixels that are written.
    pub matrix: Matrix,
    /// Every frame is one whole picture, and is moved to the nearest pixel so as to stay sharp.
    /// Cut-outs and text keep their fractions.
    rigid: bool,
    pub smooth: bool,
}

/// A scene, over a run of its lead's frames.
#[derive(Clone)]
pub struct Recording<'a> {
    pub scene: &'a Scene,
    /// The animation's index.
    pub index: usize,
    pub frames: Range<usize>,
    pub schedule: Schedule,
    pub view: View,
}

impl View {
    /// The view of `clips`, in which the corner of their boxes is that of a pixel.
    pub fn of(clips: &[Recording], options: &Options) -> Self {
        let (mut bounds, mut rigid, mut smooth) = (None::<Rect>, true, None);
        for clip in clips {
            smooth = clip.scene.sprite().abilities.smooth;
            for (own, frame) in clip.frames.clone().flat_map(|at| clip.parts(at)) {
                bounds = Some(bounds.map_or(own, |all| all.union(own)));
                rigid &= matches!(&frame.content, Content::Quads(quads) if quads.len() <= 1);
            }
        }
        // A stage lies on the game's screen as it is, fractions and all.
        rigid &= clips.iter().all(|clip| clip.scene.staging().is_none());
        let scale = options.scale();
        let corner = bounds.filter(|_| rigid).unwrap_or_default();
        let [x, y] = [corner.x, corner.y].map(|edge| (edge * scale).round() - edge * scale);
        let smooth = options.smooth.or(smooth).unwrap_or(scale < PIXEL_SCALE || !rigid);
        Self { matrix: Matrix([scale, 0.0, 0.0, scale, x, y]), rigid, smooth }
    }

    /// Where the sprite's position lies.
    pub fn position(self) -> [f64; 2] {
        self.matrix.apply([0.0; 2])
    }
}

impl<'a> Recording<'a> {
    /// A whole animation. Its view is still to be chosen.
    pub fn whole(scene: &'a Scene, index: usize, options: &Options) -> Self {
        let view = View { matrix: Matrix::IDENTITY, rigid: false, smooth: false };
        let animation = &scene.sprite().animations[index];
        let schedule = options.schedule(scene.sprite(), index);
        Self { scene, index, frames: 0..animation.count(), schedule, view }
    }

    /// In the view that suits it alone.
    pub fn framed(self, options: &Options) -> Self {
        Self { view: View::of(std::slice::from_ref(&self), options), ..self }
    }

    /// Only the frames that `options` ask for. A last frame past the end stands for the end.
    pub fn narrowed(self, options: &Options) -> Result<Self, Error> {
        let (first, count) = (options.from.unwrap_or(0.0) as usize, self.frames.end);
        if first >= count && count > 0 {
            let start = usize::from(options.count_from);
            let (first, last) = (first + start, count - 1 + start);
            return Err(Error::Refused(format!(
                "there is no frame {first}; the frames are {start} to {last}"
            )));
        }
        Ok(Self {
            frames: first..options.to.map_or(count, |last| count.min(last as usize + 1)),
            ..self
        })
    }

    /// Refuses a clip that has nothing to show, lacks an image, or is too much text to draw.
    pub fn validated(self, options: &Options) -> Result<Self, Error> {
        if self.frames.is_empty() {
            let cause = losses::cause_of_empty(self.scene.sprite(), self.animation());
            let cause = cause.map(|cause| format!(", because of {cause}")).unwrap_or_default();
            return Err(Error::Refused(format!("it has no frames{cause}")));
        }
        for (_, frame) in self.frames.clone().flat_map(|at| self.parts(at)) {
            // Its draw list has two commands a cell, so it must be measured without one.
            if matches!(frame.content, Content::Grid(_)) {
                let Rect { w, h, .. } = frame.bounds();
                let [w, h] = [w, h].map(|side| side * options.scale());
                limits::validate(Area::covering(Rect::new(0.0, 0.0, w, h)), 1.0, 0.0)?;
            }
            for quad in frame.quads().iter().filter(|quad| quad.rect.has_area()) {
                let fault = match quad.image.state() {
                    ImageState::Measured(_) | ImageState::Unmeasured => continue,
                    ImageState::Missing => "is missing",
                    ImageState::Unreadable => "cannot be read",
                    ImageState::TooLarge(_) | ImageState::TooHeavy => "is too large",
                };
                return Err(Error::Refused(format!("the image {} {fault}", quad.image.path())));
            }
        }
        Ok(self)
    }

    pub fn animation(&self) -> &'a Animation {
        &self.scene.sprite().animations[self.index]
    }

    fn moment(&self, frame: usize) -> Moment<'a> {
        self.scene.at(Pose { animation: self.index, frame }, self.schedule.time_of(frame))
    }

    /// The frames that show with one of the lead's, each with what it covers on the plane.
    fn parts(&self, frame: usize) -> impl Iterator<Item = (Rect, Cow<'a, Frame>)> + use<'a> {
        let poses = self.moment(frame).poses().filter(|(instance, _)| !instance.is_echo());
        poses.flat_map(|(instance, pose)| {
            let Instance { figure, transform, .. } = instance;
            figure.frames(pose).map(|(_, it)| (transform.bounds(figure.frame_bounds(&it)), it))
        })
    }

    /// The pixels of the game's screen, if it is a stage.
    fn screen(&self) -> Option<Area> {
        self.scene.staging().map(|_| Area::covering(self.view.matrix.bounds(self.scene.bounds())))
    }

    /// The draw list of one frame.
    pub fn list(&self, frame: usize) -> Vec<Command> {
        if let Some(screen) = self.screen() {
            return self.moment(frame).draw_stage(self.view.matrix, screen.to_rect(), 1.0);
        }
        let mut list = self.moment(frame).draw(self.view.matrix, 1.0, self.view.smooth);
        for command in list.iter_mut().filter(|_| self.view.rigid) {
            if let Command::Image { quad, .. } = command {
                snap(quad);
            }
        }
        list
    }

    /// The pixels of one frame's boxes, grown to hold all that it draws.
    pub fn frame_area(&self, frame: usize) -> Area {
        if let Some(screen) = self.screen() {
            return screen;
        }
        let boxes = self.parts(frame).map(|(bounds, _)| {
            let rect = self.view.matrix.bounds(bounds);
            Area::covering(if self.view.rigid {
                Rect { x: nearest(rect.x), y: nearest(rect.y), ..rect }
            } else {
                rect
            })
        });
        boxes.fold(raster::extent(&self.list(frame)), |all, own| own.union(all))
    }

    /// The pixels that hold every frame.
    pub fn area(&self) -> Area {
        let areas = self.frames.clone().map(|frame| self.frame_area(frame));
        areas.fold(Area::default(), Area::union).or_pixel()
    }

    /// The frames that differ from the one before in what they draw.
    pub fn changes(&self) -> Vec<usize> {
        let mut last = None;
        let differs = |&frame: &usize| {
            let list = Some(self.list(frame));
            std::mem::replace(&mut last, list) != last
        };
        self.frames.clone().filter(differs).collect()
    }
}

/// Moves a picture that is level, and at a whole scale, so that its corner is a pixel's. At any
/// other scale that would make frames jitter, since each is trimmed differently.
fn snap(quad: &mut Quad) {
    let is_whole = quad.matrix.0[..4].iter().all(|number| (number - number.round()).abs() < 1e-6);
    if is_whole && raster::is_upright(quad.matrix) {
        let Rect { x, y, .. } = quad.bounds();
        quad.matrix = quad.matrix.then(Matrix::translate(nearest(x) - x, nearest(y) - y));
    }
}

/// Rounds halves the same way on both sides of zero, and despite the error in a sum.
fn nearest(edge: f64) -> f64 {
    (edge + 0.4999).floor()
}
