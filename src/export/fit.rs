//! Makes pictures fit a limit in pixels or bytes, and says what that cost.
//!
//! Only encoding tells a file's length, so each guess is tried. The scale goes first. Before the
//! picture gets much smaller, a GIF gives up colours, and then any animation gives up frames.

use super::sources::Sources;
use super::{Error, Estimate, File, Format, Host, Names, Options, Outcome, pictures, words};
use crate::scene::Scene;
use std::ops::Range;

/// A picture is not shrunk below this many pixels along its longer side to save bytes.
const SMALLEST_SIDE: f64 = 32.0;
/// Below these shares of the scale, colours and then frames are given up.
const FEWER_COLOURS_BELOW: f64 = 0.75;
const FEWER_FRAMES_BELOW: f64 = 0.5;
const FEWER_COLOURS: usize = 64;
const LOWER_RATE: f64 = 12.0;
/// What is tried at the smallest size before giving up.
const FEWEST_COLOURS: usize = 16;
const LOWEST_RATE: f64 = 6.0;
/// About how much of a GIF's length is left with fewer colours.
const COLOUR_GAIN: f64 = 0.8;
/// A file's length goes with about this power of its scale, until two tries tell better.
const GROWTH: f64 = 1.5;
/// The share of the limit that each further try aims at, while none has fitted.
const AIMS: [f64; 4] = [0.95, 0.95, 0.88, 0.7];
/// A file that fills this much of the limit is not improved on.
const FULL: f64 = 0.85;

/// What one try changes, besides the scale.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reduction {
    /// The one animation to write, under the name that it has among the others.
    pub(super) only: Option<usize>,
    /// The most colours in a GIF.
    pub(super) colours: Option<usize>,
    /// The most pictures a second.
    pub(super) rate: Option<f64>,
}

/// An export that was made and is held back.
struct Try {
    options: Options,
    files: Vec<(File, Vec<u8>)>,
    names: Names,
    outcome: Outcome,
}

/// Makes the tries of one animation, or of all that share a canvas.
struct Fitter<'a, H> {
    scene: &'a Scene,
    asked: &'a Options,
    names: &'a Names,
    host: &'a mut H,
    /// The decoded art, which every try draws from.
    sources: Option<Sources>,
    /// What is left of its part of the progress.
    progress: Range<f64>,
}

/// Keeps a try's files from the real host.
struct Holder<'a, H> {
    host: &'a mut H,
    progress: Range<f64>,
    files: Vec<(File, Vec<u8>)>,
}

/// Writes pictures, each file within the limits of `options`.
pub async fn write(
    scene: &Scene,
    options: &Options,
    names: &mut Names,
    host: &mut impl Host,
) -> Result<Outcome, Error> {
    if options.max_size.is_none() && options.max_bytes.is_none() {
        return pictures::write(scene, options, names, host, None).await;
    }
    // Animations that line up must keep one scale. The others each get the best that fits.
    let each = options.animations(scene.sprite())?.into_iter().map(Some);
    let parts = if options.align { vec![None] } else { each.collect() };
    let (mut all, mut has_written) = (Outcome::default(), false);
    for (done, &only) in parts.iter().enumerate() {
        let asked =
            &Options { reduction: Reduction { only, ..options.reduction }, ..options.clone() };
        let [start, end] = [done, done + 1].map(|count| count as f64 / parts.len() as f64);
        let mut fitter = Fitter { scene, asked, names, host, sources: None, progress: start..end };
        let failures = match fitter.best().await {
            Ok(best) => {
                let notes = best.cost(scene, asked).into_iter().chain(best.outcome.notes);
                notes.for_each(|note| all.note(note));
                for (file, bytes) in best.files {
                    host.write(file, bytes).await?;
                }
                (*names, has_written) = (best.names, true);
                best.outcome.failures
            }
            Err(Error::Refused(reason)) => vec![reason],
            Err(error) => return Err(error),
        };
        let new = Vec::from_iter(failures.into_iter().filter(|it| !all.failures.contains(it)));
        all.failures.extend(new);
    }
    if has_written { Ok(all) } else { Err(Error::Refused(all.failures.swap_remove(0))) }
}

/// What would be written within the limit in pixels. One in bytes may make it smaller still.
pub fn estimate(scene: &Scene, options: &Options) -> Result<Estimate, Error> {
    Ok(within_size(scene, options)?.1)
}

/// The largest scale at which the uncropped canvas is within the limit in pixels.
fn within_size(scene: &Scene, asked: &Options) -> Result<(f64, Estimate), Error> {
    // A canvas is rounded outwards, and a contact sheet's gaps and numbers do not shrink.
    const MOST_STEPS: usize = 24;
    let (most, mut options) = (asked.max_size.unwrap_or(f64::INFINITY), asked.clone());
    for _ in 0..MOST_STEPS {
        let estimate = pictures::estimate(scene, &options)?;
        let side = estimate.size[0].max(estimate.size[1]) as f64;
        if side <= most {
            return Ok((options.scale(), estimate));
        }
        options.scale = Some(kept_sharp(options.scale() * most / side, scene, asked));
    }
    let advice = "choose a larger limit, or fewer frames";
    Err(Error::Refused(format!("it cannot be made to fit in {most} pixels; {advice}")))
}

/// Pixel art that is enlarged stays at a whole scale, so that its pixels stay square.
fn kept_sharp(scale: f64, scene: &Scene, asked: &Options) -> f64 {
    let is_smooth = asked.smooth.or(scene.sprite().abilities.smooth) == Some(true);
    if scale >= 2.0 && asked.scale().fract() == 0.0 && !is_smooth { scale.floor() } else { scale }
}

impl<H: Host> Fitter<'_, H> {
    async fn best(&mut self) -> Result<Try, Error> {
        let first = self.largest().await?;
        let Some(limit) = self.asked.max_bytes.filter(|&limit| first.bytes() > limit) else {
            return Ok(first);
        };
        let largest = first.options.scale();
        let smallest = largest * (SMALLEST_SIDE / first.side()).min(1.0);
        let (reduction, expected) = self.reduction(&first, limit)?;
        // The last try's scale and length, and the smallest scale known to be too large.
        let (mut last, mut too_large, mut growth) = ((largest, expected), f64::INFINITY, GROWTH);
        let mut best: Option<Try> = None;
        drop(first);
        for (count, aim) in AIMS.into_iter().enumerate() {
            let aim = limit * if best.is_some() { AIMS[0] } else { aim };
            let guess = (last.0 * (aim / last.1).powf(1.0 / growth)).min(too_large * 0.98);
            let scale = kept_sharp(guess, self.scene, self.asked).clamp(smallest, largest);
            let is_better = |best: &Try| scale > best.options.scale() * 1.02;
            if scale >= too_large || !best.as_ref().is_none_or(is_better) {
                break;
            }
            let made = self.attempt(scale, reduction).await?;
            if count > 0 && scale != last.0 {
                growth = ((made.bytes() / last.1).ln() / (scale / last.0).ln()).clamp(0.8, 2.2);
            }
            last = (scale, made.bytes());
            if last.1 > limit {
                too_large = scale;
            } else if last.1 >= limit * FULL {
                return Ok(made);
            } else {
                best = Some(made);
            }
        }
        match best {
            Some(best) => Ok(best),
            None => self.least(smallest, limit).await,
        }
    }

    /// The first try, at the largest scale that the limit in pixels allows.
    async fn largest(&mut self) -> Result<Try, Error> {
        let (scene, asked) = (self.scene, self.asked);
        let (scale, _) = within_size(scene, asked)?;
        let made = self.attempt(scale, asked.reduction).await?;
        // Cropping left room to spare. Each edge may round outwards.
        let most = asked.max_size.filter(|_| asked.crop).unwrap_or(0.0);
        let larger =
            kept_sharp(scale * (most - 2.0) / made.side(), scene, asked).min(asked.scale());
        if larger <= scale {
            return Ok(made);
        }
        let again = self.attempt(larger, asked.reduction).await?;
        Ok(if again.side() <= most { again } else { made })
    }

    /// What to give up besides the scale, and about how long the first try would then have been.
    fn reduction(&self, first: &Try, limit: f64) -> Result<(Reduction, f64), Error> {
        let (mut reduction, mut bytes) = (self.asked.reduction, first.bytes());
        let share_of_scale = |bytes: f64| (limit / bytes).powf(1.0 / GROWTH);
        if self.asked.format == Format::Gif && share_of_scale(bytes) < FEWER_COLOURS_BELOW {
            reduction.colours = Some(FEWER_COLOURS);
            bytes *= if first.outcome.colours > FEWER_COLOURS { COLOUR_GAIN } else { 1.0 };
        }
        if share_of_scale(bytes) < FEWER_FRAMES_BELOW {
            reduction.rate = Some(LOWER_RATE);
            let [before, after] =
                pictures_in(self.scene, &Options { reduction, ..first.options.clone() })?;
            bytes *= after as f64 / before as f64;
        }
        Ok((reduction, bytes))
    }

    /// The last try, which gives up all that may be.
    async fn least(&mut self, scale: f64, limit: f64) -> Result<Try, Error> {
        let (colours, rate) = (Some(FEWEST_COLOURS), Some(LOWEST_RATE));
        let made = self.attempt(scale, Reduction { colours, rate, ..self.asked.reduction }).await?;
        if made.bytes() <= limit {
            return Ok(made);
        }
        let (name, [width, height]) = made
            .longest()
            .map_or(("", [0; 2]), |(file, _)| (&file.name, file.size.unwrap_or_default()));
        let [limit, bytes] = [limit, made.bytes()].map(words::bytes);
        Err(Error::Refused(format!(
            "{name} cannot fit in {limit}: even at {width}×{height} pixels it takes {bytes}; choose a larger limit or fewer frames"
        )))
    }

    async fn attempt(&mut self, scale: f64, reduction: Reduction) -> Result<Try, Error> {
        let options = Options { scale: Some(scale), reduction, ..self.asked.clone() };
        // How many tries there will be is not known, so each takes half of what is left.
        let Range { start, end } = self.progress;
        let is_last = self.asked.max_bytes.is_none() && !self.asked.crop;
        self.progress.start = if is_last { end } else { start.midpoint(end) };
        let progress = start..self.progress.start;
        let mut holder = Holder { host: self.host, progress, files: Vec::new() };
        let (mut names, kept) = (self.names.clone(), Some(&mut self.sources));
        let outcome = pictures::write(self.scene, &options, &mut names, &mut holder, kept).await?;
        Ok(Try { options, files: holder.files, names, outcome })
    }
}

/// How many different pictures are shown, at the full rate and at the one that `options` allow.
fn pictures_in(scene: &Scene, options: &Options) -> Result<[usize; 2], Error> {
    let full =
        Options { reduction: Reduction { rate: None, ..options.reduction }, ..options.clone() };
    Ok([pictures::estimate(scene, &full)?.pictures, pictures::estimate(scene, options)?.pictures])
}

impl Try {
    fn longest(&self) -> Option<&(File, Vec<u8>)> {
        self.files.iter().max_by_key(|(_, bytes)| bytes.len())
    }

    fn bytes(&self) -> f64 {
        self.longest().map_or(0.0, |(_, bytes)| bytes.len() as f64)
    }

    /// The longest side of any file.
    fn side(&self) -> f64 {
        self.files.iter().filter_map(|(file, _)| file.size).flatten().max().unwrap_or(1) as f64
    }

    /// What was given up, in a sentence, if anything was.
    fn cost(&self, scene: &Scene, asked: &Options) -> Option<String> {
        let (file, _) = self.longest()?;
        let (share, [width, height]) = (self.options.scale() / asked.scale(), file.size?);
        let percent =
            words::number(share * 100.0, if (0.1..0.99).contains(&share) { 0 } else { 1 });
        let Reduction { colours, rate, .. } = self.options.reduction;
        let counts = rate.and_then(|_| pictures_in(scene, &self.options).ok());
        let costs = [
            (share < 1.0).then(|| format!("{percent}% of the size ({width}×{height})")),
            colours.filter(|&most| most < self.outcome.colours).map(|it| format!("{it} colours")),
            counts.filter(|[all, kept]| kept < all).zip(rate).map(|([all, kept], rate)| {
                format!(
                    "at most {rate} frames a second ({kept} of {all} frames, at the same speed)"
                )
            }),
        ];
        let costs = Vec::from_iter(costs.into_iter().flatten());
        let limits =
            [asked.max_size.map(|it| format!("{it} pixels")), asked.max_bytes.map(words::bytes)];
        let limits = Vec::from_iter(limits.into_iter().flatten()).join(" and ");
        let what = if self.files.len() > 1 { "each file" } else { &file.name };
        let costs = (!costs.is_empty()).then(|| crate::wording::listed(costs.into_iter()))?;
        Some(format!("To fit in {limits}, {what} was cut to {costs}."))
    }
}

impl<H: Host> Host for Holder<'_, H> {
    async fn image(&mut self, path: &str) -> Result<Vec<u8>, String> {
        self.host.image(path).await
    }

    async fn progress(&mut self, share: f64) -> Result<(), Error> {
        let Range { start, end } = self.progress;
        self.host.progress(start + share * (end - start)).await
    }

    async fn write(&mut self, file: File, bytes: Vec<u8>) -> Result<(), Error> {
        self.files.push((file, bytes));
        Ok(())
    }
}
