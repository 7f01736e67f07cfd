//! A contact sheet: every frame of an animation, in a grid of equal cells.

use super::clip::Recording;
use super::renderer::{FrameRenderer, back};
use super::{Error, Host, Options, limits};
use crate::model::Rect;
use crate::render::Command;
use crate::render::raster::{self, Area, Pixel, Pixmap};

/// How many sheets' worth of memory drawing and encoding one takes.
const COPIES: f64 = 2.5;
const LABEL_INK: [u8; 4] = [0xFF; 4];
const LABEL_BACKING: [u8; 4] = [0x30, 0x34, 0x3E, 0xFF];
/// The width of a digit, in font sizes.
const DIGIT_WIDTH: f64 = 0.55;

/// Where the frames go.
pub struct Layout {
    /// The whole sheet.
    pub area: Area,
    /// What is drawn of each frame.
    canvas: Area,
    columns: i64,
    /// From one cell's corner to the next's, across and down.
    pitch: [i64; 2],
    /// The strip under each frame that holds its number. It is empty if there are none.
    label: Area,
    /// The number of the animation's first frame.
    count_from: usize,
}

impl Layout {
    pub fn new(canvas: Area, count: usize, options: &Options) -> Self {
        let count = count as i64;
        let square = (count as f64).sqrt().ceil();
        let columns = (options.columns.unwrap_or(square) as i64).clamp(1, count.max(1));
        let rows = (count + columns - 1) / columns;
        let gap = options.padding.unwrap_or(if options.labels { 2.0 } else { 0.0 }) as i64;
        let strip = if options.labels { (canvas.w / 10).clamp(16, 48) } else { 0 };
        let count_from = usize::from(options.count_from);
        let last = options.from.unwrap_or(0.0) as i64 + count - 1 + count_from as i64;
        let digits = last.to_string().len();
        let label = Area::sized(
            canvas.w.max((strip as f64 * DIGIT_WIDTH * digits as f64).ceil() as i64),
            strip,
        );
        let pitch = [label.w + gap, canvas.h + strip + gap];
        let area = Area::sized(pitch[0] * columns - gap, pitch[1] * rows - gap);
        Self { area, canvas, columns, pitch, label, count_from }
    }

    /// Refuses a sheet that does not fit in memory beside `art` bytes.
    pub fn validate(&self, art: f64) -> Result<(), Error> {
        limits::validate(self.area, COPIES, art)
    }

    pub async fn draw(
        &self,
        clip: &Recording<'_>,
        backdrop: Pixel,
        renderer: &mut FrameRenderer<'_, impl Host>,
    ) -> Result<Pixmap, Error> {
        self.validate(renderer.sources.peak)?;
        let [mut sheet, mut canvas, mut label] =
            [self.area, self.canvas, self.label].map(Pixmap::new);
        for (cell, frame) in (0..).zip(clip.frames.clone()) {
            let (x, y) = (cell % self.columns * self.pitch[0], cell / self.columns * self.pitch[1]);
            renderer.draw(clip, frame, &mut canvas).await?;
            sheet.paste(&canvas, x + (self.label.w - self.canvas.w) / 2, y);
            if !self.label.is_empty() {
                let list = numbered(self.label.to_rect(), frame + self.count_from);
                raster::draw(&mut label, &list, true, &|_, _| None, &Default::default());
                sheet.paste(&label, x, y + self.canvas.h);
            }
        }
        back(&mut sheet, backdrop);
        Ok(sheet)
    }
}

/// A strip with a number in its middle.
fn numbered(strip: Rect, number: usize) -> Vec<Command> {
    let (digits, size) = (number.to_string(), strip.h * 0.9);
    let left = (strip.w - digits.len() as f64 * size * DIGIT_WIDTH) / 2.0;
    let glyphs = digits.chars().enumerate().map(|(place, character)| {
        let at = [left + place as f64 * size * DIGIT_WIDTH, strip.h * 0.78];
        Command::Glyph { character, at, size, colour: LABEL_INK }
    });
    [Command::Fill { rect: strip, colour: LABEL_BACKING }].into_iter().chain(glyphs).collect()
}
