//! Animated GIFs, with one palette, and each frame cut down to what changed.
//!
//! A GIF frame cannot erase, but it can have its own rectangle cleared when it ends. So a frame
//! is written only once the next is known, and its rectangle is grown to cover what must go.

use super::palette::ColourTable;
use super::{Encoder, delays, failed, lzw};
use crate::export::{Error, limits};
use crate::render::raster::{Area, Pixmap, Plane};
use gif::{DisposalMethod, Frame, Repeat};

type Indices = Plane<u8>;

pub struct Gif {
    out: gif::Encoder<Vec<u8>>,
    palette: ColourTable,
    /// What is on screen before the pending frame is drawn.
    screen: Indices,
    /// The last frame and its time.
    pending: Option<(Indices, u32)>,
    /// Which follows the last, since not every viewer clears the screen between passes.
    first: Option<Indices>,
    repeats: bool,
}

impl Gif {
    pub fn new(canvas: Area, palette: ColourTable, plays: Option<u16>) -> Result<Self, Error> {
        let mut table = palette.colours.as_flattened().to_vec();
        table.extend(palette.clear().into_iter().flat_map(|_| [0; 3]));
        let mut out = gif::Encoder::new(Vec::new(), canvas.w as u16, canvas.h as u16, &table)
            .map_err(failed)?;
        let repeats = plays != Some(1);
        if repeats {
            // A GIF counts the passes after the first.
            let repeat =
                plays.map_or(Repeat::Infinite, |plays| Repeat::Finite(plays.saturating_sub(1)));
            out.set_repeat(repeat).map_err(failed)?;
        }
        let mut screen = Indices::new(canvas);
        screen.values.fill(palette.clear().unwrap_or(0));
        Ok(Self { out, palette, screen, pending: None, first: None, repeats })
    }

    /// Writes `frame`, and leaves the screen ready for `next`.
    fn write(&mut self, frame: Indices, ticks: u32, next: Option<&Indices>) -> Result<(), Error> {
        let (canvas, clear) = (frame.area, self.palette.clear());
        let erased = next.zip(clear).map_or_else(Area::default, |(next, clear)| {
            frame.bounds_where(next, |now, then| (now != clear) & (then == clear))
        });
        let changed = match self.first {
            None => canvas,
            Some(_) => frame.bounds_where(&self.screen, |new, old| new != old),
        };
        let part = Some(changed.union(erased)).filter(|part| !part.is_empty());
        let part = part.unwrap_or(Area { w: 1, h: 1, ..canvas });
        let mut buffer = frame.cut(part);
        if let Some(clear) = clear {
            part.rows()
                .for_each(|y| omit(buffer.row_mut(part, y), self.screen.row(part, y), clear));
        }
        let packed = lzw::compress(
            &buffer.values,
            self.palette.colours.len() + usize::from(clear.is_some()),
        );
        let mut delays = delays(ticks).peekable();
        while let Some(delay) = delays.next() {
            let erases = !erased.is_empty() && delays.peek().is_none();
            let written = Frame {
                delay,
                dispose: if erases { DisposalMethod::Background } else { DisposalMethod::Keep },
                transparent: clear,
                left: (part.x - canvas.x) as u16,
                top: (part.y - canvas.y) as u16,
                width: part.w as u16,
                height: part.h as u16,
                buffer: (&packed).into(),
                ..Frame::default()
            };
            self.out.write_lzw_pre_encoded_frame(&written).map_err(failed)?;
            limits::validate_file(self.out.get_ref().len())?;
        }
        self.first.get_or_insert_with(|| frame.clone());
        self.screen = frame;
        if let Some(clear) = clear.filter(|_| !erased.is_empty()) {
            part.rows().for_each(|y| self.screen.row_mut(part, y).fill(clear));
        }
        Ok(())
    }
}

/// Makes transparent what is already on screen, except where that would break a run.
#[inline(never)]
fn omit(row: &mut [u8], screen: &[u8], clear: u8) {
    if screen.iter().fold(0, |any, &index| any | (index ^ clear)) == 0 {
        return;
    }
    let mut last = clear;
    for (index, &shown) in row.iter_mut().zip(screen) {
        if *index == shown && *index != last {
            *index = clear;
        }
        last = *index;
    }
}

impl Encoder for Gif {
    fn push(&mut self, canvas: &Pixmap, ticks: u32) -> Result<(), Error> {
        let mut frame = Indices::new(canvas.area);
        let width = canvas.area.w as usize;
        for (pixels, indices) in canvas.values.chunks(width).zip(frame.values.chunks_mut(width)) {
            self.palette.map(pixels, indices);
        }
        self.pending = Some(match self.pending.take() {
            Some((last, held)) if last == frame => (last, held + ticks),
            Some((last, held)) => {
                self.write(last, held, Some(&frame))?;
                (frame, ticks)
            }
            None => (frame, ticks),
        });
        Ok(())
    }

    fn finish(mut self: Box<Self>) -> Result<Vec<u8>, Error> {
        if let Some((last, held)) = self.pending.take() {
            let next = self.first.clone().filter(|_| self.repeats);
            self.write(last, held, next.as_ref())?;
        }
        self.out.into_inner().map_err(failed)
    }
}
