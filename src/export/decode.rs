//! Cuts pieces out of image files.

use crate::model::limits::IMAGE_SIDE;
use crate::render::raster::{Area, Pixel, Pixmap, alpha};
use imagesize::ImageType;
use std::error::Error;
use std::io::Cursor;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Takes an image a row at a time, and keeps only what is wanted of it.
struct Cutter {
    pieces: Vec<Pixmap>,
    /// The indices of the pieces not yet begun, the highest last.
    waiting: Vec<usize>,
    open: Vec<usize>,
    y: i64,
}

/// The given areas of an image, each cut off at its edges. Colour profiles are ignored, as
/// games ignore them.
pub fn pieces(file: &[u8], areas: &[Area]) -> Result<Vec<Pixmap>, String> {
    let decode = || {
        let size = imagesize::blob_size(file)
            .map_err(|_| "it is not a PNG, JPEG, GIF, WebP or BMP image, or is damaged")?;
        if size.width.max(size.height) > IMAGE_SIDE as usize {
            return Err(format!("it is more than {IMAGE_SIDE} pixels a side").into());
        }
        let mut cutter = Cutter::new(areas, Area::sized(size.width as i64, size.height as i64));
        let side = IMAGE_SIDE as usize;
        let options = DecoderOptions::default().set_max_width(side).set_max_height(side);
        let whole = match imagesize::image_type(file)? {
            ImageType::Png => png(file, &mut cutter)?,
            ImageType::Gif => Some(gif(file)?),
            ImageType::Webp => Some(webp(file)?),
            ImageType::Jpeg => Some(
                zune_jpeg::JpegDecoder::new_with_options(ZCursor::new(file), options).decode()?,
            ),
            _ => {
                let mut decoder =
                    zune_bmp::BmpDecoder::new_with_options(ZCursor::new(file), options);
                Some(decoder.decode().map_err(|error| format!("{error:?}").trim().to_owned())?)
            }
        };
        if let Some(bytes) = whole {
            let channels = bytes.len() / (size.width * size.height).max(1);
            let rows = bytes.chunks_exact((size.width * channels).max(1));
            rows.for_each(|row| cutter.take(row, channels));
        }
        Outcome::Ok(cutter.pieces)
    };
    decode().map_err(|error| error.to_string())
}

/// The whole of an image, or the first frame of an animated one.
#[cfg(feature = "full")]
pub fn whole(file: &[u8]) -> Result<Pixmap, String> {
    let side = IMAGE_SIDE.into();
    Ok(pieces(file, &[Area::sized(side, side)])?.swap_remove(0))
}

/// Reads no further than the last row wanted. Only an interlaced image is decoded whole.
fn png(file: &[u8], cutter: &mut Cutter) -> Outcome<Option<Vec<u8>>> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let mut reader = decoder.read_info()?;
    if reader.info().interlaced {
        let mut bytes = vec![0; reader.output_buffer_size().ok_or("it is too large")?];
        reader.next_frame(&mut bytes)?;
        return Ok(Some(bytes));
    }
    let channels = reader.output_color_type().0.samples();
    while !cutter.is_done() {
        cutter.take(reader.next_row()?.ok_or("it ends too soon")?.data(), channels);
    }
    Ok(None)
}

/// The first frame, which may cover only part of the image.
fn gif(file: &[u8]) -> Outcome<Vec<u8>> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    options.check_frame_consistency(true);
    let mut decoder = options.read_info(file)?;
    let stride = usize::from(decoder.width()) * 4;
    let mut bytes = vec![0; stride * usize::from(decoder.height())];
    let frame = decoder.read_next_frame()?.ok_or("it holds no picture")?;
    let rows = frame.buffer.chunks_exact((usize::from(frame.width) * 4).max(1));
    for (to, row) in bytes.chunks_exact_mut(stride.max(1)).skip(frame.top.into()).zip(rows) {
        to[usize::from(frame.left) * 4..].iter_mut().zip(row).for_each(|(to, from)| *to = *from);
    }
    Ok(bytes)
}

fn webp(file: &[u8]) -> Outcome<Vec<u8>> {
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(file))?;
    let mut bytes = vec![0; decoder.output_buffer_size().ok_or("it is too large")?];
    decoder.read_image(&mut bytes)?;
    Ok(bytes)
}

impl Cutter {
    fn new(areas: &[Area], image: Area) -> Self {
        let pieces = Vec::from_iter(areas.iter().map(|area| Pixmap::new(area.within(image))));
        let mut waiting =
            Vec::from_iter((0..pieces.len()).filter(|&at| !pieces[at].area.is_empty()));
        waiting.sort_unstable_by_key(|&at| -pieces[at].area.y);
        Self { pieces, waiting, open: Vec::new(), y: 0 }
    }

    fn is_done(&self) -> bool {
        self.waiting.is_empty() && self.open.is_empty()
    }

    /// Takes the next row, in grey, grey and alpha, RGB or RGBA.
    #[inline(never)]
    fn take(&mut self, row: &[u8], channels: usize) {
        let Self { pieces, waiting, open, y } = self;
        open.extend(std::iter::from_fn(|| waiting.pop_if(|at| pieces[*at].area.y == *y)));
        for &at in &*open {
            let area = pieces[at].area;
            let from = row.get(area.x as usize * channels..).unwrap_or_default();
            let to = pieces[at].row_mut(area, *y);
            convert_row(from, channels, to);
        }
        *y += 1;
        open.retain(|&at| pieces[at].area.bottom() > *y);
    }
}

/// Fills `to` from bytes of grey, grey and alpha, RGB or RGBA.
pub fn convert_row(from: &[u8], channels: usize, to: &mut [Pixel]) {
    match channels {
        1 => widen(from, to, |[grey]| [grey, grey, grey, 255]),
        2 => widen(from, to, |[grey, alpha]| [grey, grey, grey, alpha]),
        3 => widen(from, to, |[red, green, blue]| [red, green, blue, 255]),
        _ => widen(from, to, |rgba| rgba),
    }
}

fn widen<const N: usize>(from: &[u8], to: &mut [Pixel], rgba: impl Fn([u8; N]) -> [u8; 4]) {
    for (to, &from) in to.iter_mut().zip(from.as_chunks::<N>().0) {
        let pixel = Pixel::from_le_bytes(rgba(from));
        *to = if alpha(pixel) == 0 { 0 } else { pixel };
    }
}
