//! What APNG and WebP share: each frame is the patch that changed since the one before.

use super::{Encoder, delays};
use crate::export::{Error, limits};
use crate::render::raster::{Area, Pixmap, alpha};

/// A changed part of the canvas.
pub struct ChangedArea {
    /// Its pixels. Their area is measured from the canvas's corner.
    pub pixels: Pixmap,
    /// Whether its transparent pixels leave what is there, and do not erase it.
    pub blends: bool,
}

/// A file format that holds patches.
pub trait Container {
    /// A patch's corner must be a multiple of this.
    const GRID: i64;
    fn add(&mut self, patch: &ChangedArea, milliseconds: u16) -> Result<(), Error>;
    /// The bytes written so far.
    fn length(&self) -> usize;
    /// The whole file. It plays `plays` times, or for 0 without end.
    fn finish(self, plays: u16) -> Vec<u8>;
}

pub struct DeltaEncoder<C> {
    container: C,
    plays: Option<u16>,
    shown: Pixmap,
    /// The last patch and its time, held back since the next frame may lengthen it.
    pending: Option<(ChangedArea, u32)>,
}

impl<C: Container> DeltaEncoder<C> {
    pub fn new(container: C, plays: Option<u16>) -> Self {
        Self { container, plays, shown: Pixmap::default(), pending: None }
    }

    fn flush(&mut self) -> Result<(), Error> {
        let Some((mut patch, ticks)) = self.pending.take() else { return Ok(()) };
        for delay in delays(ticks) {
            self.container.add(&patch, delay)?;
            patch = ChangedArea { pixels: Pixmap::new(Area::sized(1, 1)), blends: true };
        }
        limits::validate_file(self.container.length())
    }

    /// The patch that turns what is shown into `canvas`, within `changed`.
    fn patch(&self, canvas: &Pixmap, changed: Area) -> ChangedArea {
        let Area { x: left, y: top, .. } = canvas.area;
        let corner =
            [changed.x - (changed.x - left) % C::GRID, changed.y - (changed.y - top) % C::GRID];
        let part = Area::between(corner, [changed.right(), changed.bottom()]);
        let mut pixels = canvas.cut(part);
        // Blending is exact only for opaque pixels, and pays only where most stay as they were.
        let (mut differing, mut is_opaque) = (0, true);
        for y in part.rows() {
            for (&new, &old) in pixels.row(part, y).iter().zip(self.shown.row(part, y)) {
                differing += u32::from(new != old);
                is_opaque &= new == old || alpha(new) == 255;
            }
        }
        let blends = is_opaque && (differing as usize) < pixels.values.len() / 4;
        for y in part.rows().filter(|_| blends) {
            let pairs = pixels.row_mut(part, y).iter_mut().zip(self.shown.row(part, y));
            pairs.for_each(|(new, &old)| *new = if *new == old { 0 } else { *new });
        }
        pixels.area = Area { x: part.x - left, y: part.y - top, ..part };
        ChangedArea { pixels, blends }
    }
}

impl<C: Container> Encoder for DeltaEncoder<C> {
    fn push(&mut self, canvas: &Pixmap, ticks: u32) -> Result<(), Error> {
        let patch = if let Some((_, held)) = &mut self.pending {
            let changed = canvas.bounds_where(&self.shown, |new, old| new != old);
            if changed.is_empty() {
                *held += ticks;
                return Ok(());
            }
            self.flush()?;
            self.patch(canvas, changed)
        } else {
            let area = Area::sized(canvas.area.w, canvas.area.h);
            ChangedArea { pixels: Pixmap { area, values: canvas.values.clone() }, blends: false }
        };
        self.shown.area = canvas.area;
        self.shown.values.clone_from(&canvas.values);
        self.pending = Some((patch, ticks));
        Ok(())
    }

    fn finish(mut self: Box<Self>) -> Result<Vec<u8>, Error> {
        self.flush()?;
        Ok(self.container.finish(self.plays.unwrap_or(0)))
    }
}
