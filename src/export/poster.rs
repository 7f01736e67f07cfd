//! A small still of a sprite or a stage, for a gallery's list.

use super::clip::Recording;
use super::encode::{DeltaEncoder, Encoder, Webp};
use super::renderer::FrameRenderer;
use super::sources::Sources;
use super::{Error, File, Host, Options};
use crate::model::Matrix;
use crate::model::stage::Role;
use crate::render::raster::{self, Area, Pixel, Pixmap};
use crate::scene::{Aim, Scene, Staging};
use serde::Deserialize;
use tsify::Tsify;

/// Frames that are looked at to find one that shows much.
const MOST_FRAMES: usize = 8;
/// Pixels along the longer side of each of those looks.
const GLANCE: f64 = 96.0;
/// Animations that are tried, if the first shows nothing.
const MOST_ANIMATIONS: usize = 8;
/// The low bits of each channel that are given up, in turn, to make the file smaller.
const DROPPED_BITS: [u32; 3] = [0, 3, 4];
/// After that the picture is shrunk by this much at a time, down to a half.
const SHRINKING: [f64; 4] = [1.0, 0.8, 0.64, 0.5];

/// How large a poster may be.
#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
pub struct PosterLimits {
    /// Pixels along its longer side.
    pub side: f64,
    /// The length to aim for. Detail is given up to meet it, but only so much.
    pub bytes: usize,
}

/// Writes one WebP: the fullest frame of the animation that the lead starts on, cut to its art.
pub async fn poster(scene: Scene, limits: PosterLimits, host: &mut impl Host) -> Result<(), Error> {
    // A stage's camera is on the first of its characters, from the left.
    let cast = scene.staging().map(Staging::cast).unwrap_or_default();
    let is_cast =
        |role: &Role| Role::ALL.iter().zip(&cast).any(|(it, who)| it == role && who.is_some());
    let camera = [Role::Opponent, Role::Girlfriend, Role::Player].into_iter().find(is_cast);
    let options = Options { camera: camera.map(Aim::Role), ..Options::default() };
    let scene = options.apply(scene)?;
    let (start, count) = (scene.sprite().start, scene.sprite().animations.len());
    let mut refusal = None;
    for index in (start..count).chain(0..start.min(count)).take(MOST_ANIMATIONS) {
        let drawn = match Recording::whole(&scene, index, &options).validated(&options) {
            Ok(clip) => draw(clip, limits, host).await,
            Err(error) => Err(error),
        };
        match drawn {
            Err(Error::Refused(reason)) => _ = refusal.get_or_insert(reason),
            done => return done,
        }
    }
    Err(Error::Refused(refusal.unwrap_or("it has nothing to draw".into())))
}

async fn draw(
    mut clip: Recording<'_>,
    limits: PosterLimits,
    host: &mut impl Host,
) -> Result<(), Error> {
    let is_stage = clip.scene.staging().is_some();
    let stride = clip.frames.len().div_ceil(MOST_FRAMES);
    let frames = clip.frames.clone().step_by(stride).take(if is_stage { 1 } else { MOST_FRAMES });
    let frames = Vec::from_iter(frames);
    let sources = Sources::of_lists(frames.iter().map(|&at| (clip.index, clip.list(at))));
    let mut renderer = FrameRenderer::new(host, sources, 1);
    let frame = fullest(clip.clone(), &frames, &mut renderer).await?;
    let whole = if is_stage { clip.frame_area(frame) } else { raster::extent(&clip.list(frame)) };
    let smooth = clip.scene.sprite().abilities.smooth;

    // A frame may be mostly clear, so a first drawing tells how much larger its art can be.
    let rough = (2.0 * limits.side / whole.w.max(whole.h).max(1) as f64).min(1.0);
    let mut scaled = async |scale: f64, area: Area| {
        clip.view.matrix = Matrix::scale(scale, scale);
        clip.view.smooth = scale < 1.0 || smooth.unwrap_or(scale < 2.0);
        let mut canvas = Pixmap::new(Area::covering(clip.view.matrix.bounds(area.to_rect())));
        renderer.draw(&clip, frame, &mut canvas).await.map(|()| canvas)
    };
    let art = match is_stage {
        true => whole,
        false => {
            let seen = scaled(rough, whole.or_pixel()).await?.art();
            Area::covering(Matrix::scale(1.0 / rough, 1.0 / rough).bounds(seen.to_rect()))
        }
    };
    if art.is_empty() {
        return Err(Error::Refused("it has nothing to draw".into()));
    }
    let (mut area, mut bytes) = (art, Vec::new());
    'fitting: for share in SHRINKING {
        let scale = share * limits.side / art.w.max(art.h) as f64;
        let mut canvas = scaled(if scale > 1.0 { scale.floor() } else { scale }, art).await?;
        let coarsest = DROPPED_BITS.len() - 1;
        for bits in &DROPPED_BITS[if share < 1.0 { coarsest } else { 0 }..] {
            canvas.values.iter_mut().for_each(|pixel| *pixel = coarse(*pixel, *bits));
            let mut encoder = Box::new(DeltaEncoder::new(Webp::new(canvas.area), Some(1)));
            encoder.push(&canvas, 1000)?;
            (area, bytes) = (canvas.area, encoder.finish()?);
            if bytes.len() <= limits.bytes {
                break 'fitting;
            }
        }
    }
    renderer.write(File::still("poster.webp".into(), "image/webp", area), bytes).await
}

/// Which of `frames` shows most. Their sizes do not tell, since art fades in and out.
async fn fullest(
    mut clip: Recording<'_>,
    frames: &[usize],
    renderer: &mut FrameRenderer<'_, impl Host>,
) -> Result<usize, Error> {
    if let [only] = frames {
        return Ok(*only);
    }
    let extents = frames.iter().map(|&at| raster::extent(&clip.list(at)));
    let all = extents.fold(Area::default(), Area::union).or_pixel();
    let scale = (GLANCE / all.w.max(all.h) as f64).min(1.0);
    (clip.view.matrix, clip.view.smooth) = (Matrix::scale(scale, scale), true);
    let mut canvas = Pixmap::new(Area::covering(clip.view.matrix.bounds(all.to_rect())));
    let mut best = (frames[0], 0);
    for &frame in frames {
        renderer.draw(&clip, frame, &mut canvas).await?;
        let opacity: u32 = canvas.values.iter().map(|pixel| pixel >> 24).sum();
        if opacity > best.1 {
            best = (frame, opacity);
        }
    }
    Ok(best.0)
}

/// The nearest pixel whose channels have only so many values. 0 and 255 stay as they are.
fn coarse(pixel: Pixel, dropped_bits: u32) -> Pixel {
    let top = 255 >> dropped_bits;
    let channels =
        pixel.to_le_bytes().map(|it| ((u32::from(it) * top + 127) / 255 * 255 / top) as u8);
    if channels[3] == 0 { 0 } else { Pixel::from_le_bytes(channels) }
}
