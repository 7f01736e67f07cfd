//! Writes a WeiNGINE sprite for rendered frames, and finds where the creature in them stands.

use crate::change::{Refusal, number};
use crate::export::Error;
use crate::formats::{check_name, known_actions};
use crate::render::raster::{Area, Pixmap, alpha};
use crate::wording::quoted;
use quick_xml::escape::escape;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A shadow is fainter than this.
const SOLID: u32 = 200;
/// The feet are this much of a figure's height.
const FEET: f64 = 0.1;

/// The size of some frames, and the point that their figure stands on.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Footing {
    /// Width and height.
    pub size: [i64; 2],
    /// From the top-left corner.
    pub centre: [f64; 2],
    /// What the figure covers in any facing: `[x, y, width, height]`.
    pub figure: [i64; 4],
}

/// What to write.
#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CreaturePlan {
    /// The sprite's name.
    pub name: String,
    /// The images' path from its file.
    pub pattern: String,
    /// The digits of `FRAME`.
    pub digits: usize,
    /// Whether it can wear layers.
    pub is_body: bool,
    /// The size that it is drawn at.
    pub size: [f64; 2],
    /// The point that it stands on.
    pub centre: [f64; 2],
    /// At least one.
    pub actions: Vec<PlannedAction>,
}

/// One action of a new sprite.
#[derive(Debug, Deserialize, Tsify)]
pub struct PlannedAction {
    name: String,
    range: [u32; 2],
    fps: f64,
}

/// The names of the actions that the game asks for.
pub fn weingine_actions() -> Vec<&'static str> {
    known_actions().collect()
}

/// Measures one standing frame of each facing, given with its digit. A figure turns about its
/// centre, so its outlines in opposite facings balance there. Without such a pair, its feet do.
pub fn footing(frames: &[(u8, Vec<u8>)]) -> Result<Footing, Error> {
    let has = |digit: u8| frames.iter().any(|it| it.0 + digit == 10);
    let has_pair = frames.iter().any(|it| has(it.0));
    let (mut size, mut all, mut across, mut down) = (None, Area::default(), Vec::new(), Vec::new());
    for (digit, file) in frames {
        let image = super::pixels(file)?;
        size = size.or(Some([image.area.w, image.area.h]));
        let figure = image.bounds_where(&image, |pixel, _| alpha(pixel) >= SOLID);
        let h = (figure.h as f64 * FEET).ceil() as i64;
        let feet = balance(&image, Area { y: figure.bottom() - h, h, ..figure });
        let upright = if has_pair { balance(&image, figure).filter(|_| has(*digit)) } else { feet };
        across.extend(upright.map(|[x, _]| x));
        down.extend(feet.map(|[_, y]| y));
        all = all.union(figure);
    }
    let size = size.ok_or(Error::Refused("there are no images".into()))?;
    let mean = |values: Vec<f64>, side: i64| match values.len() {
        0 => side as f64 / 2.0,
        count => values.iter().sum::<f64>() / count as f64,
    };
    let centre = [mean(across, size[0]), mean(down, size[1])].map(f64::round);
    Ok(Footing { size, centre, figure: [all.x, all.y, all.w, all.h] })
}

/// The middle of the solid pixels in an area, if it has any.
fn balance(image: &Pixmap, area: Area) -> Option<[f64; 2]> {
    let (mut sum, mut count) = ([0.0; 2], 0.0);
    for y in area.rows() {
        for (x, _) in (area.x..).zip(image.row(area, y)).filter(|it| alpha(*it.1) >= SOLID) {
            (sum, count) = ([sum[0] + x as f64 + 0.5, sum[1] + y as f64 + 0.5], count + 1.0);
        }
    }
    (count > 0.0).then(|| sum.map(|total| total / count))
}

/// The text of the sprite's file.
pub fn creature_xml(plan: &CreaturePlan) -> Result<String, Error> {
    text(plan).map_err(|Refusal(reason)| Error::Refused(reason))
}

fn text(plan: &CreaturePlan) -> Result<String, Refusal> {
    let (name, refuse) = (escape(&plan.name), |reason| Err(Refusal(reason)));
    if plan.actions.is_empty() {
        return refuse("a sprite needs at least one action".into());
    } else if !plan.size.iter().all(|&side| side > 0.0) {
        return refuse("the size must be above 0".into());
    }
    let mut lines = vec![
        format!("<variant_3 name=\"{name}\" base=\"{name}\""),
        format!("image=\"{}\"", escape(&plan.pattern)),
    ];
    // Shorter numbers are read off the images' names.
    lines.extend((plan.digits > 6).then(|| format!("digits=\"{}\"", plan.digits)));
    lines.extend(plan.is_body.then(|| format!("equipanim=\"{name}\"")));
    for (index, PlannedAction { name, range: [first, last], fps }) in
        plan.actions.iter().enumerate()
    {
        check_name(name)?;
        if plan.actions[..index].iter().any(|it| it.name.eq_ignore_ascii_case(name)) {
            return refuse(format!("two actions are named {}", quoted(name)));
        } else if first > last {
            return refuse(format!("the first frame of {} comes after its last", quoted(name)));
        } else if *fps <= 0.0 {
            return refuse(format!("the rate of {} must be above 0", quoted(name)));
        }
        lines.push(format!("action=\"{name} {first} {last}\" fps=\"{}\"", number(*fps)?));
    }
    let [[w, h], [x, y]] = [plan.size, plan.centre].map(|pair| pair.map(number));
    lines.push(format!("w=\"{}\" h=\"{}\" cx=\"{}\" cy=\"{}\"/>", w?, h?, x?, y?));
    Ok(format!("<sprite>\n  {}\n</sprite>\n", lines.join("\n    ")))
}
