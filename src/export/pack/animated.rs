//! Plays an animated GIF, PNG or WebP, a frame at a time, as a browser would.

use crate::export::decode::{self, convert_row};
use crate::files::animated::{three_bytes, webp_frames};
use crate::render::raster::{Area, Pixmap, over};
use imagesize::ImageType;
use std::io::Cursor;

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;
type Updates<'a> = Box<dyn FnMut() -> Outcome<Update> + 'a>;

/// What becomes of a frame's area once it has been shown.
#[derive(Clone, Copy)]
enum Disposal {
    Keep,
    Clear,
    Restore,
}

/// One frame as it is stored: a change to part of the canvas.
struct Update {
    pixels: Pixmap,
    blends: bool,
    disposal: Disposal,
}

pub struct Player<'a> {
    updates: Updates<'a>,
    canvas: Pixmap,
    /// What the last frame leaves in its place.
    leaves: Option<Pixmap>,
}

impl<'a> Player<'a> {
    pub fn new(file: &'a [u8], canvas: Area) -> Result<Self, String> {
        let updates = match imagesize::image_type(file) {
            Ok(ImageType::Gif) => gif(file),
            Ok(ImageType::Png) => png(file),
            _ => Ok(webp(file, canvas)),
        };
        let updates = updates.map_err(|error| error.to_string())?;
        Ok(Self { updates, canvas: Pixmap::new(canvas), leaves: None })
    }

    /// The whole of the next frame.
    pub fn advance(&mut self) -> Result<&Pixmap, String> {
        let Update { pixels, blends, disposal } = (self.updates)().map_err(|it| it.to_string())?;
        if let Some(left) = self.leaves.take() {
            self.canvas.paste(&left, left.area.x, left.area.y);
        }
        let area = pixels.area.within(self.canvas.area);
        self.leaves = match disposal {
            Disposal::Keep => None,
            Disposal::Clear => Some(Pixmap::new(area)),
            Disposal::Restore => Some(self.canvas.cut(area)),
        };
        for y in area.rows() {
            for (under, &top) in self.canvas.row_mut(area, y).iter_mut().zip(pixels.row(area, y)) {
                *under = if blends { over(top, *under) } else { top };
            }
        }
        Ok(&self.canvas)
    }
}

const CUT_SHORT: &str = "it ends too soon";

fn pixmap([x, y, w, h]: [i64; 4], bytes: &[u8], channels: usize) -> Pixmap {
    let mut pixels = Pixmap::new(Area { x, y, w, h });
    convert_row(bytes, channels, &mut pixels.values);
    pixels
}

fn gif(file: &[u8]) -> Outcome<Updates<'_>> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(file)?;
    Ok(Box::new(move || {
        let frame = decoder.read_next_frame()?.ok_or(CUT_SHORT)?;
        let area = [frame.left, frame.top, frame.width, frame.height].map(i64::from);
        let disposal = match frame.dispose {
            // Browsers clear the area, whatever background colour the file names.
            gif::DisposalMethod::Background => Disposal::Clear,
            gif::DisposalMethod::Previous => Disposal::Restore,
            _ => Disposal::Keep,
        };
        Ok(Update { pixels: pixmap(area, &frame.buffer, 4), blends: true, disposal })
    }))
}

fn png(file: &[u8]) -> Outcome<Updates<'_>> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let mut reader = decoder.read_info()?;
    let mut bytes = vec![0; reader.output_buffer_size().ok_or("it is too large")?];
    // The picture for programs that cannot animate need not be one of the frames.
    if reader.info().frame_control.is_none() {
        reader.next_frame(&mut bytes)?;
    }
    Ok(Box::new(move || {
        let channels = reader.next_frame(&mut bytes)?.color_type.samples();
        let frame = reader.info().frame_control.ok_or(CUT_SHORT)?;
        let area = [frame.x_offset, frame.y_offset, frame.width, frame.height].map(i64::from);
        let disposal = match frame.dispose_op {
            png::DisposeOp::None => Disposal::Keep,
            png::DisposeOp::Background => Disposal::Clear,
            png::DisposeOp::Previous => Disposal::Restore,
        };
        let blends = frame.blend_op == png::BlendOp::Over;
        Ok(Update { pixels: pixmap(area, &bytes, channels), blends, disposal })
    }))
}

/// Each frame is decoded as a still. image-webp's own player clears the whole canvas before a
/// frame of full size, where only the last frame's area should be.
fn webp(file: &[u8], canvas: Area) -> Updates<'_> {
    const HAS_ALPHA: u8 = 0x10;
    let mut frames = webp_frames(file);
    Box::new(move || {
        let (header, chunks) = frames.next().ok_or(CUT_SHORT)?;
        let [x, y, w, h] = [0, 3, 6, 9].map(|at| i64::from(three_bytes(header, at)));
        let area = Area { x: x * 2, y: y * 2, w: w + 1, h: h + 1 };
        if area.within(canvas) != area {
            return Err("a frame lies outside the image".into());
        }
        let flags = [if chunks.starts_with(b"VP8 ") { 0 } else { HAS_ALPHA }, 0, 0, 0];
        let body = [b"WEBPVP8X\x0A\0\0\0", &flags[..], &header[6..12], chunks].concat();
        let still = [b"RIFF", &(body.len() as u32).to_le_bytes()[..], &body].concat();
        let pixels = Pixmap { area, ..decode::whole(&still)? };
        let disposal = if header[15] & 1 == 0 { Disposal::Keep } else { Disposal::Clear };
        Ok(Update { pixels, blends: header[15] & 2 == 0, disposal })
    })
}
