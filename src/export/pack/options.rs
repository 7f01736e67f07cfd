//! The choices of packing.

use super::SheetOptions;
use crate::export::clip::PIXEL_SCALE;
use crate::export::{Error, Options, words};
use crate::formats::Grid;
use crate::render::raster::Area;
use serde::Deserialize;
use tsify::Tsify;

/// Where a frame goes in a box that is larger than it.
#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Anchor {
    /// In the middle of the bottom edge, as suits something that stands.
    Bottom,
    /// In the middle.
    #[serde(alias = "center")]
    Centre,
    /// In the top left corner.
    TopLeft,
}

impl Anchor {
    /// Where an image of this size goes in a box.
    pub(super) fn place(self, image: Area, frame: Area) -> Area {
        let (across, down) = (frame.w - image.w, frame.h - image.h);
        match self {
            Self::Bottom => Area { x: across / 2, y: down, ..image },
            Self::Centre => Area { x: across / 2, y: down / 2, ..image },
            Self::TopLeft => image,
        }
    }
}

/// How image files are made into frames.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct Cutting {
    /// Cuts each still image into cells of this size, such as `32x48`.
    pub grid: Option<String>,
    /// Grids for single images, by path, in place of that one. An empty one leaves an image whole.
    pub grids: Vec<(String, String)>,
    /// Makes each row of a grid an animation.
    pub rows: bool,
    /// How to line up an animation's frames if their sizes differ. Otherwise they are refused.
    pub anchor: Option<Anchor>,
}

/// Every choice of [`run`](super::run).
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct PackOptions {
    /// What to call the files, without an extension.
    pub name: Option<String>,
    /// How the images are made into frames.
    pub cutting: Cutting,
    /// Other names for the animations, in the order that they are listed. "" leaves one out.
    pub names: Vec<String>,
    /// Pixels written for each of the frames'.
    pub scale: Option<f64>,
    /// Whether to blend pixels when scaling. The default is to, below a scale of 2.
    pub smooth: Option<bool>,
    /// Pixels between frames on the sheet.
    pub padding: Option<f64>,
    /// The most pixels along a side of a sheet.
    pub max_size: Option<f64>,
}

impl PackOptions {
    /// The options of the sheets, or why no frames could be packed with these.
    pub fn sheets(&self) -> Result<SheetOptions, Error> {
        let Self { scale, padding, max_size, .. } = *self;
        Options { scale, padding, max_size, ..Options::default() }.validate()?;
        self.cutting.grid.as_deref().map(grid).transpose().map_err(Error::Option)?;
        let (scale, usual) = (scale.unwrap_or(1.0), SheetOptions::default());
        Ok(SheetOptions {
            scale,
            smooth: self.smooth.unwrap_or(scale < PIXEL_SCALE),
            padding: padding.map_or(usual.padding, |it| it as i64),
            max_size: max_size.map(|it| it as i64),
            ..usual
        })
    }

    /// What the files are called.
    pub fn name(&self) -> &str {
        self.name.as_deref().unwrap_or("sheet")
    }
}

pub fn grid(written: &str) -> Result<Grid, String> {
    Grid::parse(written).ok_or_else(|| {
        let choices = "a cell's size in pixels, such as 32x48 or 32x48,margin=1,spacing=2";
        format!("the grid is {}, but must be {choices}", words::some(&[written]))
    })
}
