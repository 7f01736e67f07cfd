//! New SuperTux and WeiNGINE sprites, from art that has no definition yet.

mod cells;
mod creature;
mod renders;
mod strip;

pub use cells::{CellGrid, StripSurvey, survey_strip};
pub use creature::{CreaturePlan, Footing, creature_xml, footing, weingine_actions};
pub use renders::{Renders, find_renders};
pub use strip::{StripPlan, strip_sprite};

pub(super) use cells::without_empty_cells;

use super::{Error, decode, limits};
use crate::render::raster::{Area, Pixmap};

/// All of an image's pixels.
fn pixels(file: &[u8]) -> Result<Pixmap, Error> {
    let unreadable = |reason| Error::Refused(format!("the image cannot be read: {reason}"));
    let size = imagesize::blob_size(file).map_err(|error| unreadable(error.to_string()))?;
    let area = Area::sized(size.width as i64, size.height as i64);
    limits::validate(area, 2.0, 0.0)?;
    Ok(decode::pieces(file, &[area]).map_err(unreadable)?.remove(0))
}
