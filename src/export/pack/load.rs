//! Decodes animations into trimmed pictures.

use super::animated::Player;
use super::survey::{FrameLayout, Labels, Sequence};
use crate::export::atlas::pictures::validate_memory;
use crate::export::{Error, Host, decode, limits};
use crate::model::Rect;
use crate::render::raster::{self, Area, Pixmap};
use std::rc::Rc;

/// One animation's pixels.
#[derive(Clone, Debug)]
pub struct Artwork {
    /// What to call its frames.
    pub name: String,
    /// The box of every frame.
    pub frame: Area,
    /// One a frame. Its area is where it lies against the box, and is empty for a blank frame.
    pub pictures: Vec<Rc<Pixmap>>,
}

/// Decodes the animations of a survey.
pub async fn load(sequences: &[Sequence], host: &mut impl Host) -> Result<Vec<Artwork>, Error> {
    scaled(sequences, 1.0, true, host).await
}

/// The same, at a scale.
pub async fn scaled(
    sequences: &[Sequence],
    scale: f64,
    smooth: bool,
    host: &mut impl Host,
) -> Result<Vec<Artwork>, Error> {
    let total: usize = sequences.iter().map(|it| it.repeats.len()).sum();
    let labels = Labels::new(&Vec::from_iter(sequences.iter().map(|it| &*it.files[0])));
    let (mut all, mut done, mut bytes) = (Vec::new(), 0.0, 0.0);
    for sequence in sequences {
        let own = Area::sized(sequence.size[0], sequence.size[1]);
        let (frame, mut pictures) = (scaled_box(own, scale), Vec::<Rc<Pixmap>>::new());
        limits::validate(frame, 2.0, bytes)?;
        limits::validate_stream(own, sequence.repeats.len())?;
        let is_one_file = matches!(sequence.layout, FrameLayout::Animated | FrameLayout::Cells);
        let per_file = if is_one_file { sequence.repeats.len() } else { 1 };
        for (number, path) in sequence.files.iter().enumerate() {
            let failed = |why| Error::Refused(format!("{} cannot be read: {why}", labels.of(path)));
            let file = host.image(path).await.map_err(failed)?;
            let mut source = Source::new(&file, sequence, own).map_err(failed)?;
            for index in number..number + per_file {
                host.progress(done / total as f64).await?;
                done += 1.0;
                let art = resized(source.trimmed(sequence, index).map_err(failed)?, scale, smooth);
                let picture = pictures.last().filter(|last| ***last == art).cloned();
                bytes += if picture.is_none() { art.area.bytes() } else { 0.0 };
                validate_memory(bytes, 0.0)?;
                let picture = picture.unwrap_or_else(|| Rc::new(art));
                pictures.extend(std::iter::repeat_n(picture, sequence.repeats[index]));
            }
        }
        all.push(Artwork { name: sequence.name.clone(), frame, pictures });
    }
    Ok(all)
}

/// Every pixel that a box touches at a scale.
pub fn scaled_box(frame: Area, scale: f64) -> Area {
    let [x, y, w, h] = frame.to_rect().to_array().map(|number| number * scale);
    Area::covering(Rect::new(x, y, w, h)).or_pixel()
}

/// A trimmed picture at a scale, trimmed again.
pub fn resized(picture: Pixmap, scale: f64, smooth: bool) -> Pixmap {
    if scale == 1.0 || picture.area.is_empty() {
        return picture;
    }
    let scaled = raster::scaled(&picture, scale, smooth);
    scaled.cut(scaled.art())
}

enum Source<'a> {
    Animated(Player<'a>),
    Still(Pixmap),
}

impl<'a> Source<'a> {
    fn new(file: &'a [u8], sequence: &Sequence, frame: Area) -> Result<Self, String> {
        match sequence.layout {
            FrameLayout::Animated => Player::new(file, frame).map(Self::Animated),
            _ => decode::whole(file).map(Self::Still),
        }
    }

    /// What can be seen of the picture with this index, in its place in the box.
    fn trimmed(&mut self, sequence: &Sequence, index: usize) -> Result<Pixmap, String> {
        let trim = |image: &Pixmap| image.cut(image.art());
        let image = match self {
            Self::Animated(player) => return player.advance().map(trim),
            Self::Still(image) => image,
        };
        let area = sequence.areas[index];
        match sequence.layout {
            FrameLayout::Cells if area.within(image.area) == area => {
                Ok(trim(&Pixmap { area: Area::sized(area.w, area.h), ..image.cut(area) }))
            }
            FrameLayout::Stills | FrameLayout::Mixed
                if image.area == Area::sized(area.w, area.h) =>
            {
                image.area = area;
                Ok(trim(image))
            }
            _ => Err("it changed while it was being read".into()),
        }
    }
}
