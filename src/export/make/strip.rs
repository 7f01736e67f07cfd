//! Writes a SuperTux sprite whose actions are the rows of a strip.

use super::cells::{CellGrid, survey};
use crate::change::number;
use crate::export::{Error, Names, encode, names};
use crate::formats::{literal, opposite};
use crate::render::raster::{Area, Pixmap};
use crate::wording::quoted;
use serde::Deserialize;
use std::collections::HashMap;
use tsify::Tsify;

/// What to make of a strip.
#[derive(Debug, Deserialize, Tsify)]
pub struct StripPlan {
    /// The sprite's file name, without `.sprite`.
    pub name: String,
    /// How it is cut.
    pub grid: CellGrid,
    /// The action of each row that has art, or none to leave it out. Rows may share one.
    #[tsify(type = "(string | undefined)[]")]
    pub rows: Vec<Option<String>>,
    /// Frames a second.
    pub fps: f64,
    /// Whether an action with `left` or `right` in its name gets a mirror for the other way.
    pub mirrors: bool,
    /// The strip's file name, to write `regions` of it. Otherwise each frame gets an image.
    #[tsify(optional)]
    pub sheet: Option<String>,
}

/// The new files, each with its name. The sprite comes first.
pub fn strip_sprite(file: &[u8], plan: &StripPlan) -> Result<Vec<(String, Vec<u8>)>, Error> {
    let image = super::pixels(file)?;
    let actions = actions(&image, plan)?;
    let spelt = |value: f64| number(value).map_err(|refusal| Error::Refused(refusal.0));
    let (fps, width) = (spelt(plan.fps.max(0.0))?, i64::from(plan.grid.cell[0]));
    let art = |cell: &Area| {
        let art = image.cut(*cell).art();
        Area { x: art.x - cell.x, y: art.y - cell.y, ..art }
    };
    // One hitbox for all, or the creature would jump when one action follows another.
    let Area { x, y, w, h } = actions[0].1.iter().map(art).fold(Area::default(), Area::union);
    let action = |name: &str, x: i64, frames: &str| {
        let name = literal(name);
        format!(
            "\n  (action\n    (name {name})\n    (fps {fps})\n    (hitbox {x} {y} {w} {h})\n    ({frames}))"
        )
    };
    let (mut images, mut written) = (Images::default(), Vec::new());
    for (name, cells) in &actions {
        let frames = match &plan.sheet {
            Some(sheet) => {
                let region = |&Area { x, y, w, h }: &Area| {
                    format!("\n      (region {} {x} {y} {w} {h})", literal(sheet))
                };
                ["regions".into()].into_iter().chain(cells.iter().map(region)).collect()
            }
            None => {
                let stem =
                    [names::safe(&plan.name, "sprite"), names::safe(name, "action")].join("-");
                let add = |(index, &cell)| images.add(image.cut(cell), &format!("{stem}-{index}"));
                let files = cells.iter().enumerate().map(add).collect::<Result<Vec<_>, _>>()?;
                ["images ", &files.join("\n            ")].concat()
            }
        };
        written.push(action(name, x, &frames));
        let twin = opposite(name, ["left", "right"]);
        if let Some(twin) =
            twin.filter(|twin| plan.mirrors && actions.iter().all(|it| it.0 != twin))
        {
            written.push(action(
                &twin,
                width - x - w,
                &["mirror-action ", &literal(name)].concat(),
            ));
        }
    }
    let text = format!("(supertux-sprite{})\n", written.join("\n"));
    images.files.insert(0, (format!("{}.sprite", plan.name), text.into_bytes()));
    Ok(images.files)
}

/// Each action's name and cells. There is at least one.
fn actions<'p>(image: &Pixmap, plan: &'p StripPlan) -> Result<Vec<(&'p str, Vec<Area>)>, Error> {
    let [w, h] = plan.grid.cell.map(i64::from);
    let mut actions = Vec::<(&str, Vec<Area>)>::new();
    for (index, row) in survey(image, Some(plan.grid))?.rows.into_iter().enumerate() {
        let Some(name) = plan.rows.get(index).and_then(|it| it.as_deref()).map(str::trim) else {
            continue;
        };
        if name.is_empty() {
            return Err(Error::Refused(format!(
                "row {} needs a name, such as {}",
                index + 1,
                quoted("left")
            )));
        }
        let cells = row.into_iter().map(|[x, y]| Area { x, y, w, h });
        match actions.iter_mut().find(|it| it.0 == name) {
            Some((_, own)) => own.extend(cells),
            None => actions.push((name, cells.collect())),
        }
    }
    if actions.is_empty() {
        return Err(Error::Refused("a sprite needs at least one row".into()));
    }
    Ok(actions)
}

/// The frames' files. Frames that are alike share one.
#[derive(Default)]
struct Images {
    files: Vec<(String, Vec<u8>)>,
    known: HashMap<Vec<u32>, String>,
    names: Names,
}

impl Images {
    /// Gives the file's name as the sprite writes it.
    fn add(&mut self, frame: Pixmap, stem: &str) -> Result<String, Error> {
        if let Some(name) = self.known.get(&frame.values) {
            return Ok(literal(name));
        }
        let name = format!("{}.png", self.names.claim(stem));
        self.files.push((name.clone(), encode::png(&frame)?));
        Ok(literal(self.known.entry(frame.values).or_insert(name)))
    }
}
