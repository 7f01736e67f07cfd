//! Writes animations as one Sparrow atlas, or as several.

use super::load::{Artwork, resized, scaled_box};
use super::prefixes;
use super::split::{self, Page};
use super::survey::MOST_FRAMES;
use crate::export::atlas::pictures::{PADDING, Pictures, lay_out};
use crate::export::atlas::xml;
use crate::export::{Error, Host, encode, limits, signature, words};
use crate::render::raster::{Area, Pixmap};
use std::collections::HashMap;
use std::rc::Rc;

/// How animations are put on sheets.
#[derive(Clone, Copy, Debug)]
pub struct SheetOptions {
    /// Pixels written for each of the art's.
    pub scale: f64,
    /// Whether to blend pixels when scaling.
    pub smooth: bool,
    /// Pixels between pictures.
    pub padding: i64,
    /// The most pixels along a side of a sheet. Without it there is one sheet, if there can be.
    pub max_size: Option<i64>,
    /// Whether an animation that is too large for one sheet may lie on several.
    pub may_span: bool,
}

impl Default for SheetOptions {
    fn default() -> Self {
        Self { scale: 1.0, smooth: true, padding: PADDING, max_size: None, may_span: false }
    }
}

/// Sheets, and what is on them.
#[derive(Debug)]
pub struct Packed {
    /// The first frame of the first animation is the first frame of the first of these.
    pub sheets: Vec<Sheet>,
    /// In the order given.
    pub animations: Vec<Placed>,
    /// What the user should know.
    pub notes: Vec<String>,
}

/// An image and its atlas.
#[derive(Debug)]
pub struct Sheet {
    /// The image's file.
    pub png: Vec<u8>,
    /// The atlas's text.
    pub xml: String,
    /// The image's size.
    pub area: Area,
}

/// Where one animation went.
#[derive(Debug)]
pub struct Placed {
    /// It takes exactly this animation's frames, which are numbered from `0000` after it.
    pub prefix: String,
    /// Its box at the scale.
    pub frame: Area,
    /// The indices of the sheets that it is on.
    pub sheets: Vec<usize>,
}

/// Packs the animations. `image_name` gives a sheet's file name from its index and their number.
pub async fn sheets(
    art: Vec<Artwork>,
    options: &SheetOptions,
    image_name: impl Fn(usize, usize) -> String,
    host: &mut impl Host,
) -> Result<Packed, Error> {
    of_scaled(art, options, 1.0, image_name, host).await
}

/// The same, for art that has been scaled by `earlier` already, as advice must take into account.
pub async fn of_scaled(
    mut art: Vec<Artwork>,
    options: &SheetOptions,
    earlier: f64,
    image_name: impl Fn(usize, usize) -> String,
    host: &mut impl Host,
) -> Result<Packed, Error> {
    if art.first().is_none_or(|first| first.pictures.is_empty()) {
        return Err(Error::Refused("there are no frames to pack".into()));
    }
    let drawing = if options.scale == 1.0 { 0.05 } else { 0.4 };
    let (mut pictures, mut all, count) = (Pictures::default(), Vec::new(), art.len());
    for artwork in &mut art {
        host.progress(drawing * all.len() as f64 / count as f64).await?;
        all.push(gather(artwork, options, &mut pictures)?);
    }
    let indices = |frames: &Vec<(usize, Area)>| frames.iter().map(|it| it.0).collect();
    let animations = Vec::from_iter(art.iter().map(|it| &*it.name).zip(all.iter().map(indices)));
    let lay = |page: Page| {
        let packing = lay_out(&pictures.sizes(&page.pictures), options.padding, options.max_size);
        packing.map(|packing| (page, packing))
    };
    let pages = match lay(Page::of_all(&animations)) {
        Some(only) => vec![only],
        None => {
            let pages = split::pages(&animations, &pictures, options, earlier * options.scale)?;
            let laid: Option<_> = pages.into_iter().map(lay).collect();
            laid.ok_or_else(|| Error::Refused("the frames do not fit on their sheets".into()))?
        }
    };

    let place =
        |(prefix, it): (String, &Artwork)| Placed { prefix, frame: it.frame, sheets: vec![] };
    let prefixes = prefixes::of(art.iter().map(|it| &*it.name));
    let mut placed = Vec::from_iter(prefixes.into_iter().zip(&art).map(place));
    let (mut sheets, each) = (Vec::new(), (1.0 - drawing) / pages.len() as f64);
    for (number, (page, packing)) in pages.iter().enumerate() {
        let mut elements = Vec::new();
        for (index, frames) in &page.parts {
            let Placed { prefix, frame, sheets } = &mut placed[*index];
            sheets.push(number);
            elements.extend(frames.clone().map(|at| {
                let (picture, art) = all[*index][at];
                let place = packing.places[page.pictures.partition_point(|&it| it < picture)];
                xml::element(&format!("{prefix}{at:04}"), place, art, *frame)
            }));
        }
        let xml = xml::document(&image_name(number, pages.len()), elements.into_iter());
        host.progress(drawing + each * number as f64).await?;
        let mut png = encode::png(&pictures.draw(&page.pictures, packing)?)?;
        signature::sign(&mut png, "image/png");
        sheets.push(Sheet { png, xml, area: packing.sheet });
    }
    Ok(Packed { sheets, animations: placed, notes: Vec::new() })
}

/// Trims and scales an animation, and gives each frame's picture and where that lies in its box.
fn gather(
    artwork: &mut Artwork,
    &SheetOptions { scale, smooth, .. }: &SheetOptions,
    pictures: &mut Pictures,
) -> Result<Vec<(usize, Area)>, Error> {
    let own = std::mem::take(&mut artwork.pictures);
    if own.len() > MOST_FRAMES {
        let (name, count) = (words::some(&[&artwork.name]), own.len());
        return Err(Error::Refused(format!(
            "{name} has {count} frames, and the limit is {MOST_FRAMES}"
        )));
    }
    artwork.frame = scaled_box(artwork.frame, scale);
    let mut done = HashMap::<*const Pixmap, (usize, Area)>::new();
    let add = |picture: &Rc<Pixmap>| {
        if let Some(&known) = done.get(&Rc::as_ptr(picture)) {
            return Ok(known);
        }
        let art = picture.art();
        limits::validate(scaled_box(art, scale), 2.0, 0.0)?;
        let is_ready = scale == 1.0 && art == picture.area;
        let ready = if is_ready {
            picture.clone()
        } else {
            resized(picture.cut(art), scale, smooth).into()
        };
        let added = (pictures.add(ready.clone(), 0.0)?, ready.area);
        done.insert(Rc::as_ptr(picture), added);
        Ok(added)
    };
    own.iter().map(add).collect()
}
