//! Turns a picture or an animated image into the art of a Dragonfly sprite.

use super::pack::{self, Artwork};
use super::{Error, Host};
use crate::formats::editing::TextArt;
use crate::model::limits;
use crate::render::raster::{Area, Pixmap};
use serde::Deserialize;
use tsify::Tsify;

/// A cell is 12.8 pixels wide and 32 high.
const CELL_SHAPE: f64 = 0.4;
/// Milliseconds between the engine's draws.
const TICK: f64 = 33.0;
/// From the least ink to the most.
const RAMP: &[u8] = b" .:-=+*o%@";
const CLEAR: char = '#';
/// A cell is transparent if less than this share of it is covered.
const LEAST_COVER: f64 = 0.2;

/// How a picture becomes text.
#[derive(Debug, Deserialize, Tsify)]
pub struct TextArtOptions {
    /// How many cells wide the sprite is. Its height keeps the picture's shape.
    pub columns: usize,
    /// Swaps the parts that get the most ink with those that get the least.
    pub invert: bool,
}

/// What a part of a picture holds, from 0 to 1.
#[derive(Clone, Copy, Default)]
struct Sample {
    cover: f64,
    /// Of the part that is covered.
    rgb: [f64; 3],
}

/// The art of the one animation that the images at `paths` hold.
pub async fn text_art(
    paths: &[String],
    options: &TextArtOptions,
    host: &mut impl Host,
) -> Result<TextArt, Error> {
    let survey = pack::survey(paths, &Default::default(), "frames", host).await?;
    let [sequence] = &survey.sequences[..] else {
        return Err(Error::Refused(
            "choose one picture, or the numbered frames of one animation".into(),
        ));
    };
    let art = pack::load(&survey.sequences, host).await?;
    convert(&art[0], sequence.fps, options)
}

fn convert(art: &Artwork, fps: Option<f64>, options: &TextArtOptions) -> Result<TextArt, Error> {
    let seen = art.pictures.iter().fold(Area::default(), |all, it| all.union(it.area));
    if seen.is_empty() {
        return Err(Error::Refused("the picture is empty".into()));
    }
    let columns = options.columns.max(1);
    let rows =
        (columns as f64 * CELL_SHAPE * seen.h as f64 / seen.w as f64).round().max(1.0) as usize;
    let (slowdown, shown) = timing(art.pictures.len(), fps);
    if columns.saturating_mul(rows).saturating_mul(shown.len()) > limits::CELLS {
        let limit = limits::CELLS;
        return Err(Error::Refused(format!(
            "that is more than the limit of {limit} character cells"
        )));
    }
    // Each cell's top half, then its bottom half.
    let halves = |&index: &usize| {
        let half = |row, column| {
            sample(&art.pictures[index], part(seen, [column, row], [columns, 2 * rows]))
        };
        let cell = |at: usize| [0, 1].map(|lower| half(2 * (at / columns) + lower, at % columns));
        Vec::from_iter((0..rows * columns).map(cell))
    };
    let frames = Vec::from_iter(shown.iter().map(halves));
    let all = || frames.iter().flatten().map(|&pair| Sample::mean(&pair));
    let has_gaps = all().any(|it| it.cover < LEAST_COVER);
    let drawn = || all().filter(|it| it.cover >= LEAST_COVER);
    let [darkest, lightest] =
        [f64::min, f64::max].map(|end| drawn().map(Sample::light).reduce(end).unwrap_or(0.0));
    let middle = (darkest + lightest) / 2.0;
    // Paper is left empty, as the game's window is.
    let is_edge = |at: usize| {
        [0, rows - 1].contains(&(at / columns)) || [0, columns - 1].contains(&(at % columns))
    };
    let edge =
        Vec::from_iter((0..rows * columns).filter(|&at| is_edge(at)).flat_map(|at| frames[0][at]));
    let is_inverted = options.invert != (!has_gaps && Sample::mean(&edge).light() > middle);
    let ink = |sample: Sample| {
        let share = (sample.light() - darkest) / (lightest - darkest);
        if lightest - darkest < 0.02 {
            1.0
        } else if is_inverted {
            1.0 - share
        } else {
            share
        }
    };
    let character = |&[top, bottom]: &[Sample; 2]| {
        let whole = Sample::mean(&[top, bottom]);
        // A figure's dark parts must still show where it ends.
        let first = usize::from(has_gaps);
        let step = ink(whole) * whole.cover * (RAMP.len() - 1 - first) as f64;
        match [top, bottom].map(|half| half.cover >= LEAST_COVER) {
            _ if whole.cover < LEAST_COVER => CLEAR,
            [true, false] => '"',
            [false, true] => '_',
            _ => char::from(RAMP[first + step.round() as usize]),
        }
    };
    let text = |cells: &Vec<_>| {
        cells.chunks(columns).map(|row| row.iter().map(character).collect()).collect()
    };
    let inked = Vec::from_iter(drawn().map(|it| Sample { cover: it.cover * ink(it), ..it }));
    Ok(TextArt {
        frames: frames.iter().map(text).collect(),
        slowdown,
        colour: TextArt::colour_like(Sample::mean(&inked).rgb.map(|it| (it * 255.0) as u8)).into(),
        transparency: has_gaps.then_some(CLEAR),
    })
}

/// The slowdown, and the pictures that play. The engine shows at most one for each tick.
fn timing(count: usize, fps: Option<f64>) -> (usize, Vec<usize>) {
    let Some(ticks) = fps.map(|fps| 1000.0 / fps / TICK) else {
        return (TextArt::USUAL_SLOWDOWN, (0..count).collect());
    };
    let kept = if ticks < 0.75 { (count as f64 * ticks).round().max(1.0) as usize } else { count };
    (ticks.round().max(1.0) as usize, (0..kept).map(|index| index * count / kept).collect())
}

/// One of the equal parts of an area. It has at least one pixel.
fn part(area: Area, at: [usize; 2], counts: [usize; 2]) -> Area {
    let edge = |side: usize, index: usize| {
        [area.x, area.y][side] + [area.w, area.h][side] * index as i64 / counts[side] as i64
    };
    let start = [0, 1].map(|side| edge(side, at[side]));
    Area::between(start, [0, 1].map(|side| edge(side, at[side] + 1).max(start[side] + 1)))
}

fn sample(picture: &Pixmap, part: Area) -> Sample {
    let (own, mut alpha, mut sums) = (part.within(picture.area), 0_u64, [0_u64; 3]);
    for pixel in own.rows().filter(|_| !own.is_empty()).flat_map(|y| picture.row(own, y)) {
        let [r, g, b, a] = pixel.to_le_bytes().map(u64::from);
        (alpha, sums) = (alpha + a, [sums[0] + r * a, sums[1] + g * a, sums[2] + b * a]);
    }
    Sample {
        cover: alpha as f64 / (255 * part.w * part.h) as f64,
        rgb: sums.map(|sum| sum as f64 / (255 * alpha.max(1)) as f64),
    }
}

impl Sample {
    fn mean(samples: &[Self]) -> Self {
        let cover: f64 = samples.iter().map(|it| it.cover).sum();
        let channel = |at: usize| samples.iter().map(|it| it.rgb[at] * it.cover).sum::<f64>();
        Self {
            cover: cover / samples.len().max(1) as f64,
            rgb: [0, 1, 2].map(|at| channel(at) / cover.max(f64::MIN_POSITIVE)),
        }
    }

    fn light(self) -> f64 {
        0.299 * self.rgb[0] + 0.587 * self.rgb[1] + 0.114 * self.rgb[2]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::rc::Rc;

    /// Each letter is 2×5 pixels, which has a cell's shape.
    fn converted(frames: &[&[&str]], fps: Option<f64>, invert: bool) -> TextArt {
        let columns = frames[0][0].len();
        let frame = Area::sized(2 * columns as i64, 5 * frames[0].len() as i64);
        let picture = |rows: &&[&str]| {
            let pixel = |at: i64| match rows[(at / frame.w / 5) as usize].as_bytes()
                [(at % frame.w / 2) as usize]
            {
                b'w' => 0xFFFF_FFFF,
                b'k' => 0xFF00_0000,
                b'r' => 0xFF00_00C8,
                _ => 0,
            };
            Rc::new(Pixmap { area: frame, values: (0..frame.w * frame.h).map(pixel).collect() })
        };
        let art =
            Artwork { name: String::new(), frame, pictures: frames.iter().map(picture).collect() };
        convert(&art, fps, &TextArtOptions { columns, invert }).unwrap()
    }

    #[test]
    fn gaps_are_transparent_and_dark_parts_still_show() {
        let art = converted(&[&["r.k", "rrr"]], None, false);
        assert_eq!(art.frames, [["@#.", "@@@"]]);
        assert_eq!((art.transparency, &*art.colour), (Some('#'), "red"));
        assert_eq!(converted(&[&["k.k"]], None, false).frames, [["@#@"]]);
    }

    #[test]
    fn the_background_is_left_empty_whether_it_is_light_or_dark() {
        let (dot, hole) = ([["   ", " @ ", "   "]], [["@@@", "@ @", "@@@"]]);
        assert_eq!(converted(&[&["www", "wkw", "www"]], None, false).frames, dot);
        assert_eq!(converted(&[&["kkk", "kwk", "kkk"]], None, false).frames, dot);
        let inverted = converted(&[&["kkk", "kwk", "kkk"]], None, true);
        assert_eq!(inverted.frames, hole);
        assert_eq!((inverted.transparency, &*inverted.colour), (None, "white"));
    }

    #[test]
    fn the_slowdown_is_the_nearest_and_a_rate_too_fast_loses_frames() {
        assert_eq!(timing(2, Some(10.0)), (3, vec![0, 1]));
        assert_eq!(timing(2, Some(33.3)), (1, vec![0, 1]));
        assert_eq!(timing(6, Some(60.0)), (1, vec![0, 2, 4]));
        assert_eq!(converted(&[&["w."], &[".w"]], Some(2.0), false).slowdown, 15);
    }
}
