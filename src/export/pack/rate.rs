//! Turns frames that each have a delay into frames at one rate, which is all that Sparrow has.

/// Browsers show a frame of this many milliseconds or fewer for [`USUAL`].
const TOO_SHORT: f64 = 10.0;
const USUAL: f64 = 100.0;
/// No game shows more frames a second.
const FASTEST: u32 = 60;
/// A GIF counts in hundredths of a second, so its frames start up to this far from their times.
const ROUNDING: f64 = 10.0;

/// The lowest rate that keeps the timing, and how many frames each picture lasts at it.
pub fn even(delays: &[f64]) -> (f64, Vec<usize>) {
    let delays = Vec::from_iter(delays.iter().map(|&it| if it > TOO_SHORT { it } else { USUAL }));
    let mut time = 0.0;
    let ends = Vec::from_iter(delays.iter().map(|delay| (time += delay, time).1));
    let shortest = delays.iter().copied().fold(f64::INFINITY, f64::min);
    let is_within = |tick: f64, slack: f64| {
        tick < shortest + slack
            && ends.iter().all(|end| (end - (end / tick).round() * tick).abs() < slack)
    };
    // Every delay is a whole number of hundredths, so ticks that short prove nothing.
    let parts = (1..).map(|parts| shortest / f64::from(parts));
    let mut exact = parts.take_while(|&tick| tick == shortest || tick > 2.0 * ROUNDING);
    let mut whole = (1..=FASTEST).map(|fps| 1000.0 / f64::from(fps));
    let tick = exact
        .find(|&tick| is_within(tick, 0.01))
        .or_else(|| whole.clone().find(|&tick| is_within(tick, 1.0)))
        .or_else(|| whole.clone().find(|&tick| is_within(tick, ROUNDING / 2.0 + 0.01)))
        .or_else(|| whole.find(|&tick| is_within(tick, ROUNDING)))
        .unwrap_or(1000.0 / f64::from(FASTEST));
    let mut shown = 0;
    let repeats = ends.iter().map(|end| {
        let count = ((end / tick).round() as usize).saturating_sub(shown).max(1);
        shown += count;
        count
    });
    (1000.0 / tick, repeats.collect())
}
