//! Fits an animation's timing to the whole ticks that a file counts in.

use super::clip::Recording;
use super::{Error, Options, limits, words};

/// How long a picture that is never followed by another is said to last, in milliseconds.
const STILL: f64 = 1000.0;
/// Passes are written out one after another only up to this many frames.
const MOST_UNROLLED: usize = 10_000;

/// How a format counts time.
#[derive(Clone, Copy)]
pub struct Clock {
    /// Milliseconds in a tick.
    pub tick: f64,
    /// The fewest ticks that browsers honour. They show a shorter frame for 100 ms.
    pub shortest: u32,
}

/// What an animated file shows, and when.
pub struct Timeline {
    /// The index of each frame shown, and its ticks.
    pub steps: Vec<(usize, u32)>,
    /// How often it plays, or `None` for without end.
    pub plays: Option<u16>,
    /// The milliseconds in all the steps.
    pub duration: f64,
    /// What could not be kept.
    pub notes: Vec<String>,
}

impl Timeline {
    pub fn new(clip: &Recording, clock: Clock, options: &Options) -> Result<Self, Error> {
        let mut notes = Vec::new();
        let (order, plays) = passes(clip, options, &mut notes);
        let mut ends = merged(clip, &order);
        if let Some(rate) = options.reduction.rate {
            ends = thinned(&ends, rate, plays.is_some());
        }
        if ends.last().is_some_and(|&(_, end)| end > limits::DURATION) {
            return Err(Error::Refused(
                "it would last more than a day; choose a faster rate".into(),
            ));
        }
        let steps = in_ticks(&ends, clock);
        if steps.len() < ends.len() {
            let rate = words::number(1000.0 / (clock.tick * f64::from(clock.shortest)), 0);
            notes.push(format!(
                "Browsers show no more than {rate} frames a second of this format, so some frames were left out to keep the speed."
            ));
        }
        let duration = steps.iter().map(|&(_, ticks)| f64::from(ticks) * clock.tick).sum();
        Ok(Self { steps, plays, duration, notes })
    }
}

/// The frames in playing order, and how often they play.
fn passes(
    clip: &Recording,
    options: &Options,
    notes: &mut Vec<String>,
) -> (Vec<usize>, Option<u16>) {
    let (all, name) = (clip.frames.clone(), || words::some(&[&clip.animation().name]));
    let (schedule, passes) = (&clip.schedule, clip.schedule.passes());
    let moves = all.clone().any(|frame| schedule.duration(frame) > 0.0);
    if !moves || passes == Some(0) {
        if all.len() > 1 {
            let advice = if moves { "Make it loop" } else { "Give it a rate" };
            notes.push(format!(
                "The game holds {} on one frame. {advice} to play them all.",
                name()
            ));
        }
        return (vec![if passes == Some(0) { all.end - 1 } else { all.start }], Some(1));
    }
    let plays = passes.map(|passes| passes.min(u16::MAX.into()) as u16);
    if options.reverse {
        return (all.rev().collect(), plays);
    }
    let again = schedule.loop_from()..all.end;
    if passes != Some(1) && again.start > all.start && !again.is_empty() {
        let more = passes.map(|passes| again.len().saturating_mul(passes as usize - 1));
        if let Some(more) = more.filter(|&more| more <= MOST_UNROLLED) {
            return (all.chain(again.cycle().take(more)).collect(), Some(1));
        }
        let (name, from) = (name(), again.start + usize::from(options.count_from));
        notes.push(format!(
            "The game repeats {name} from frame {from}, but a file repeats from its start. Export from frame {from} for the loop alone."
        ));
    }
    (all.collect(), plays)
}

/// Each run of frames that draw the same, as its first frame and the time at which it ends.
fn merged(clip: &Recording, order: &[usize]) -> Vec<(usize, f64)> {
    let changes = clip.changes();
    let (mut ends, mut time) = (Vec::<(usize, f64)>::new(), 0.0);
    for &frame in order {
        let length = clip.schedule.duration(frame);
        if length <= 0.0 || length.is_nan() {
            continue;
        }
        time += length;
        let picture = changes[changes.partition_point(|&change| change <= frame) - 1];
        ends.pop_if(|(last, _)| *last == picture);
        ends.push((picture, time));
    }
    if ends.is_empty() { vec![(order[0], STILL)] } else { ends }
}

/// Shows at most `rate` pictures a second, each until the next that is kept. One that `stops` keeps
/// its last, since that stays on screen.
fn thinned(ends: &[(usize, f64)], rate: f64, stops: bool) -> Vec<(usize, f64)> {
    let shortest = 1000.0 / rate - 1e-6;
    let (mut kept, mut start) = (Vec::<(usize, f64)>::new(), 0.0);
    for (at, &(picture, end)) in ends.iter().enumerate() {
        let from = at.checked_sub(1).map_or(0.0, |before| ends[before].1);
        // A picture that is held is a pose, and not a step on the way to one.
        let matters = end - from >= shortest || (stops && at + 1 == ends.len());
        match kept.last_mut() {
            Some((_, until)) if from - start < shortest && !matters => *until = end,
            _ => {
                kept.push((picture, end));
                start = from;
            }
        }
    }
    kept
}

/// Rounds the times at which frames end, and not their lengths, so that no error builds up. A
/// frame that is too short borrows from the next, and one left with no time is dropped.
fn in_ticks(ends: &[(usize, f64)], clock: Clock) -> Vec<(usize, u32)> {
    let ticks = |time: f64| (time / clock.tick).round() as u32;
    let Some((&(last, end), before)) = ends.split_last() else { return Vec::new() };
    let total = ticks(end).max(clock.shortest);
    // The last frame is always kept, since it is the one that stays on screen.
    let latest = total - clock.shortest;
    let (mut steps, mut now) = (Vec::new(), 0);
    for &(frame, end) in before {
        let until = ticks(end).max(now + clock.shortest).min(latest);
        if ticks(end) > now && until >= now + clock.shortest {
            steps.push((frame, until - now));
            now = until;
        }
    }
    steps.push((last, total - now));
    steps
}
