//! An action's frames, computed when they are asked for.

use super::definition::Shape;
use super::pictures::Pictures;
use crate::files::path;
use crate::model::{Content, Facing, Frame, FrameSource, Image, Location, Matrix, Quad, Rect};
use std::borrow::Cow;

/// The side of a frame when neither the definition nor any image tells it.
const UNKNOWN_SIDE: f64 = 128.0;

#[derive(Debug)]
pub struct Frames {
    pub pictures: Pictures,
    pub shape: Shape,
    pub count: usize,
    pub location: Option<Location>,
}

impl FrameSource for Frames {
    fn count(&self) -> usize {
        self.count
    }

    fn frame(&self, index: usize, facing: Facing) -> Cow<'_, Frame> {
        let Pictures { mirror, probe, .. } = &self.pictures;
        let is_flipped = mirror.flips(facing);
        let drawn = if is_flipped { facing.mirrored() } else { facing };
        let image = self.pictures.image(drawn, index);
        let image = image.as_ref();

        let measured = image.and_then(Image::size).or(probe.as_ref().and_then(Image::size));
        let natural = measured.unwrap_or(self.shape.size.map(|side| side.unwrap_or(UNKNOWN_SIDE)));
        let size = [0, 1].map(|axis| self.shape.size[axis].unwrap_or(natural[axis]));
        let origin = [0, 1].map(|axis| self.shape.centre[axis].unwrap_or(size[axis] / 2.0));
        let mut matrix = Matrix::scale(size[0] / natural[0], size[1] / natural[1]);
        if is_flipped {
            matrix = matrix.then(Matrix::flip([2.0 * origin[0], 0.0], [true, false]));
        }
        let quad = image.map(|image| Quad::new(image.clone(), Rect::sized(natural), matrix));
        Cow::Owned(Frame {
            name: image.map_or("", |image| path::name(image.path())).into(),
            size,
            origin,
            content: Content::Quads(quad.into_iter().collect()),
            location: self.location.clone(),
        })
    }
}
