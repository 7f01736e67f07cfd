//! Instances side by side, each fitted to a tile of its own.

use super::{Instance, Scene};
use crate::model::Matrix;
use crate::playback::Pace;
use crate::render::{Camera, Surface};
use serde::Deserialize;
use tsify::Tsify;

/// How a surface is cut into equal tiles, which fill it row by row.
#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
pub struct Tiles {
    /// How many are in a row.
    pub columns: usize,
    /// CSS pixels between them.
    pub gap: f64,
}

impl Scene {
    /// Replaces every instance with a copy of the lead for each of these animations. The first
    /// becomes the lead.
    pub fn spread(&mut self, animations: &[usize], pace: &Pace) {
        let copy = |&animation: &usize| {
            let mut copy = Instance::new(self.lead().figure.clone(), pace.clone());
            copy.playhead.select(animation);
            copy.overlays.clone_from(&self.lead().overlays);
            copy
        };
        if !animations.is_empty() {
            (self.instances, self.lead) = (animations.iter().map(copy).collect(), 0);
            self.staging = None;
            self.lens.reframe();
        }
    }

    /// Fits each instance to its tile as the lens would fit it alone. The plane is then
    /// measured in the surface's pixels, so this has to be done again for another surface.
    pub fn arrange(&mut self, tiles: Tiles, surface: Surface) {
        let (columns, gap) = (tiles.columns.max(1), tiles.gap * surface.density);
        let counts = [columns, self.instances.len().div_ceil(columns)];
        let pitch = [0, 1].map(|axis| (surface.size[axis] + gap) / counts[axis] as f64);
        let tile = Surface { size: pitch.map(|side| (side - gap).max(1.0)), ..surface };
        let lens = &mut self.lens;
        for (index, instance) in self.instances.iter_mut().enumerate() {
            let smooth = lens.smooth.or(instance.figure.body.sprite.abilities.smooth);
            let bounds = instance.framed(lens.framing).unwrap_or_default();
            let camera = Camera::fitting(bounds, tile, lens.fit, lens.margin, smooth);
            let place = [index % columns, index / columns];
            let [x, y] = [0, 1].map(|axis| (place[axis] as f64 * pitch[axis]).round());
            instance.transform = camera.matrix(tile).then(Matrix::translate(x, y));
            instance.smooth = Some(camera.smooths(smooth));
        }
        let centre = surface.size.map(|side| side / 2.0);
        lens.placed = Some(Camera { zoom: 1.0 / surface.density, centre });
        lens.reframe();
    }
}
