//! Which frame shows at a given time. It is a pure function, so seeking agrees with playing.

use crate::model::Timing;

/// Keeps a time that is a whole number of frames from falling short through rounding.
const SLACK: f64 = 1e-6;

/// When each frame of an animation shows. Times are milliseconds from its start.
#[derive(Clone, Debug, Default)]
pub struct Schedule {
    count: usize,
    /// The length of every frame, or 0 if the animation is held.
    even: f64,
    /// When each step of the first pass ends, if their lengths differ.
    ends: Vec<f64>,
    loop_from: usize,
    /// `None` repeats without end.
    passes: Option<u32>,
    reverse: bool,
}

impl Schedule {
    /// The schedule of `count` frames. Reversed, every pass runs from the last to the first.
    pub fn new(timing: &Timing, count: usize, reverse: bool) -> Self {
        let mut schedule = Self {
            count,
            even: if timing.fps > 0.0 { 1000.0 / timing.fps } else { 0.0 },
            ends: Vec::new(),
            loop_from: if reverse || timing.loop_from >= count { 0 } else { timing.loop_from },
            passes: (!timing.looping).then(|| timing.passes.unwrap_or(1)),
            reverse,
        };
        if !timing.durations.is_empty() {
            let mut end = 0.0;
            for step in 0..count {
                end += timing.duration(schedule.index(step)).unwrap_or(0.0).max(0.0);
                schedule.ends.push(end);
            }
        }
        schedule
    }

    /// The length of the first pass. It is 0 for an animation that is held.
    pub fn length(&self) -> f64 {
        self.start(self.count)
    }

    /// When the last pass is over, if there is one.
    pub fn end(&self) -> Option<f64> {
        self.passes.map(|passes| match passes {
            0 => 0.0,
            _ => self.length() + f64::from(passes - 1) * self.repeat_length(),
        })
    }

    /// Whether time changes anything.
    pub fn moves(&self) -> bool {
        self.length() > 0.0 && (self.count > 1 || self.passes.is_some())
    }

    /// The index of the frame that shows at `time`.
    pub fn frame_at(&self, time: f64) -> usize {
        let last = self.count.saturating_sub(1);
        if self.passes == Some(0) || (self.moves() && self.is_over(time)) {
            return self.index(last);
        }
        let time = self.within_pass(time) + SLACK;
        let step = match self.ends.is_empty() {
            _ if self.length() <= 0.0 => 0,
            true => (time / self.even) as usize,
            false => self.ends.partition_point(|&end| end <= time),
        };
        self.index(step.min(last))
    }

    /// How much longer the frame that shows at `time` stays.
    pub fn rest(&self, time: f64) -> f64 {
        self.start(self.index(self.frame_at(time)) + 1) - self.within_pass(time)
    }

    /// How long a frame shows. It is 0 in an animation that is held.
    pub fn duration(&self, index: usize) -> f64 {
        let step = self.index(index);
        if self.ends.is_empty() { self.even } else { self.start(step + 1) - self.start(step) }
    }

    /// How often it plays, or `None` for without end.
    pub fn passes(&self) -> Option<u32> {
        self.passes
    }

    /// The frame on which every pass but the first starts.
    pub fn loop_from(&self) -> usize {
        self.loop_from
    }

    /// When a frame first shows.
    pub fn time_of(&self, index: usize) -> f64 {
        self.start(self.index(index.min(self.count.saturating_sub(1))))
    }

    /// Whether the last pass is over at `time`.
    pub fn is_over(&self, time: f64) -> bool {
        self.end().is_some_and(|end| time + SLACK >= end)
    }

    /// The time in the first pass that shows what `time` does.
    pub fn within_pass(&self, time: f64) -> f64 {
        let (length, repeat) = (self.length(), self.repeat_length());
        if time + SLACK < length {
            time.max(0.0)
        } else if self.is_over(time) || repeat <= 0.0 {
            length
        } else {
            (length - repeat + (time - length + SLACK) % repeat - SLACK).max(0.0)
        }
    }

    fn repeat_length(&self) -> f64 {
        self.length() - self.start(self.loop_from)
    }

    fn start(&self, step: usize) -> f64 {
        match step.checked_sub(1).and_then(|before| self.ends.get(before)) {
            Some(&end) => end,
            None => step as f64 * self.even,
        }
    }

    /// Turns a step of a pass into a frame index, and back.
    fn index(&self, step: usize) -> usize {
        if self.reverse { self.count.saturating_sub(step + 1) } else { step }
    }
}
