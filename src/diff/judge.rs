//! Decodes and draws frames, to tell what became of each.

use super::alignment::Alignment;
use super::art::{self, Art};
use super::fingerprint::{Fingerprint, cells, step};
use super::frames::{Frames, Verdict};
use super::images::ImageFiles;
use super::parts::Part;
use super::{Both, Change, words};
use crate::export::{Error, Host};
use crate::model::{Content, Facing, Frame, ImageState, Matrix};
use crate::render::raster::{self, Area};
use std::collections::HashMap;

/// Pixels drawn at a time, so that a large frame takes little memory.
const BAND_PIXELS: i64 = 1 << 22;
/// Larger frames are not drawn, and are taken to differ all over.
const MOST_PIXELS: f64 = 3e8;

/// Both sides' art, decoded as it is asked for.
pub struct Judge<'a, H> {
    pub art: Both<Art>,
    pub files: &'a Both<ImageFiles>,
    pub hosts: &'a mut Both<H>,
}

impl<H: Host> Judge<'_, H> {
    /// Sums up a part's frames by their pixels.
    pub async fn fingerprints(
        &mut self,
        side: usize,
        part: &Part,
        facing: Facing,
    ) -> Result<Vec<Fingerprint>, Error> {
        let mut prints = Vec::new();
        for frame in part.frames(facing) {
            self.load(side, &frame).await?;
            prints.push(self.art[side].fingerprint(&frame, Matrix::IDENTITY, &self.files[side]));
        }
        Ok(prints)
    }

    /// The changes, and which frames are paired.
    pub async fn compare(
        &mut self,
        frames: &Frames<'_>,
    ) -> Result<(Vec<Change>, Vec<Both<usize>>), Error> {
        let alignment = Alignment::of(frames.prints);
        let mut usual = frames.usual_shift(&alignment.pairs);
        let (mut verdicts, mut known) = (Vec::new(), HashMap::new());
        for &pair in &alignment.pairs {
            let [old, new] = frames.prints_of(pair);
            // Atlases often show one picture for several frames.
            let key = [old.exact(), new.exact()];
            let verdict = if old.look() == new.look() {
                Verdict { shift: old.bounds.map(|_| new.shift_from(&old)), ..Verdict::default() }
            } else if let Some(&verdict) = known.get(&key) {
                verdict
            } else {
                let verdict = self.explain(frames, pair, usual).await?;
                usual = usual.or(verdict.shift);
                *known.entry(key).or_insert(verdict)
            };
            verdicts.push((pair, verdict));
        }
        let mut changes = frames.sequence(&alignment);
        changes.extend(frames.placement(&verdicts).into_iter().chain(frames.pixels(&verdicts)));
        Ok((changes, alignment.pairs))
    }

    async fn load(&mut self, side: usize, frame: &Frame) -> Result<(), Error> {
        if frame.quads().is_empty() {
            return Ok(());
        }
        self.art[side].load(&art::list(frame, Matrix::IDENTITY), &mut self.hosts[side]).await
    }

    /// Finds the simplest account of two frames that do not look alike.
    async fn explain(
        &mut self,
        frames: &Frames<'_>,
        pair: Both<usize>,
        usual: Option<[f64; 2]>,
    ) -> Result<Verdict, Error> {
        let frame = |side: usize| frames.parts[side].animation()?.frame(pair[side], frames.facing);
        let (Some(old), Some(new)) = (frame(0), frame(1)) else { return Ok(Verdict::default()) };
        let mut images = old.quads().iter().chain(new.quads()).map(|quad| &quad.image);
        if let Some(image) = images.find(|image| !image.is_drawable()) {
            let fault = if image.state() == ImageState::Missing { "missing" } else { "too large" };
            return Err(Error::Refused(format!("the image {} is {fault}", image.path())));
        }
        let prints = frames.prints_of(pair);
        let sizes = prints.map(|it| it.bounds.map(|bounds| [bounds.w, bounds.h].map(step)));
        let corners = match prints.map(|it| it.bounds) {
            [Some(old), Some(new)] if sizes[0] == sizes[1] => Some([new.x - old.x, new.y - old.y]),
            _ => None,
        };
        let boxes = [0, 1].map(|axis| old.origin[axis] - new.origin[axis]);
        let mut shifts = Vec::from_iter(usual.into_iter().chain([[0.0; 2]]));
        let is_text = frames.are_text();
        shifts
            .extend((is_text || old.size == new.size).then_some(boxes).into_iter().chain(corners));
        self.load(0, &old).await?;
        self.load(1, &new).await?;

        let smooth = frames.parts[1].is_smooth();
        let (mut best, mut tried) = (Verdict { differing: u64::MAX, ..Default::default() }, vec![]);
        for shift in shifts {
            if best.differing == 0 || tried.contains(&shift.map(step)) {
                continue;
            }
            tried.push(shift.map(step));
            let differing = match is_text {
                true => differing_cells([&old, &new], shift),
                false => self.differing_pixels([&old, &new], shift, prints[1].at, smooth),
            };
            if differing < best.differing {
                best = Verdict { shift: Some(shift), differing, ..Verdict::default() };
            }
        }
        if best.differing == 0 || is_text {
            return Ok(best);
        }
        let mirror =
            |art: &mut Art| art.fingerprint(&new, Matrix::scale(-1.0, 1.0), &self.files[1]);
        Ok(if corners.is_some() && mirror(&mut self.art[1]).look() == prints[0].look() {
            Verdict { is_mirrored: true, ..Verdict::default() }
        } else if let Some(percent) = self.resizing(&new, prints) {
            Verdict { percent: Some(percent), ..Verdict::default() }
        } else {
            best
        })
    }

    /// The new frame's size in hundredths of the old one's, if nothing else has changed.
    fn resizing(&mut self, new: &Frame, prints: Both<Fingerprint>) -> Option<f64> {
        let ratio = prints[1].bounds?.w / prints[0].bounds?.w;
        let back = Matrix::scale(1.0 / ratio, 1.0 / ratio);
        let is_same = prints[0].art == prints[1].art
            && self.art[1].fingerprint(new, back, &self.files[1]).look() == prints[0].look();
        is_same.then(|| words::rounded(100.0 * ratio))
    }

    /// Draws both frames, the old one moved by `shift`, with `anchor` on a pixel's corner.
    fn differing_pixels(
        &self,
        [old, new]: Both<&Frame>,
        [dx, dy]: [f64; 2],
        anchor: [f64; 2],
        smooth: bool,
    ) -> u64 {
        let [x, y] = anchor.map(|at| at.round() - at);
        let lists = [
            art::list(old, Matrix::translate(x + dx, y + dy)),
            art::list(new, Matrix::translate(x, y)),
        ];
        let area = raster::extent(&lists[0]).union(raster::extent(&lists[1]));
        if area.bytes() / 4.0 > MOST_PIXELS {
            return MOST_PIXELS as u64;
        }
        let height = (BAND_PIXELS / area.w.max(1)).max(1);
        let count = |y: i64| {
            let band = Area { y, h: height, ..area }.within(area);
            let [old, new] = [0, 1].map(|side| self.art[side].draw(&lists[side], band, smooth));
            old.values.iter().zip(&new.values).filter(|(old, new)| old != new).count() as u64
        };
        area.rows().step_by(height as usize).map(count).sum()
    }
}

fn differing_cells(frames: Both<&Frame>, shift: [f64; 2]) -> u64 {
    let placed = |frame: &Frame, by: [f64; 2]| {
        let Content::Grid(grid) = &frame.content else { return HashMap::new() };
        let at = |cell: [i64; 2]| [0, 1].map(|n| step(cell[n] as f64 - frame.origin[n] + by[n]));
        cells(grid).map(|(cell, character)| (at(cell), character)).collect()
    };
    let (old, new) = (placed(frames[0], shift), placed(frames[1], [0.0; 2]));
    let changed = new.iter().filter(|&(at, character)| old.get(at) != Some(character));
    (changed.count() + old.keys().filter(|at| !new.contains_key(*at)).count()) as u64
}
