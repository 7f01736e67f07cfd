//! A position in a sprite: which animation, and how far into it.

use super::{Performer, Schedule};
use crate::model::{Animation, Sprite, Timing};
use std::rc::Rc;

/// More animations than one step of time can pass through, unless they have no length.
const MOST_TURNS: usize = 10_000;

/// What the user changes about an animation's own timing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pace {
    /// Repeats without end, or does not, whatever the animation says.
    pub looping: Option<bool>,
    /// Frames a second, in place of the animation's rate and durations.
    pub fps: Option<f64>,
    /// Plays from the last frame to the first.
    pub reverse: bool,
    /// The index of a group of animations to play in turn.
    pub rotation: Option<usize>,
}

impl Pace {
    /// An animation's timing, at this pace.
    pub fn apply(&self, mut timing: Timing) -> Timing {
        if let Some(fps) = self.fps {
            timing = Timing { fps, durations: Vec::new(), ..timing };
        }
        Timing { looping: self.looping.unwrap_or(timing.looping), ..timing }
    }
}

/// A position in a sprite.
#[derive(Clone, Debug, Default)]
pub struct Playhead {
    sprite: Rc<Sprite>,
    animation: usize,
    /// Whether the animation was chosen, and is not just the one that the sprite starts on.
    chosen: bool,
    pace: Pace,
    schedule: Schedule,
    time: f64,
    /// A frame stepped to, which time alone cannot tell in an animation that is held.
    stepped: Option<usize>,
    /// In a play-test, this chooses the animation and the time.
    performer: Option<Performer>,
}

impl Playhead {
    /// At the start of the animation that the sprite starts on.
    pub fn new(sprite: Rc<Sprite>, pace: Pace) -> Self {
        let mut playhead = Self { animation: sprite.start, sprite, ..Self::default() };
        playhead.set_pace(pace);
        playhead
    }

    /// Moves to a new reading of the same sprite, keeping the animation's name and the time.
    pub fn reload(&mut self, sprite: Rc<Sprite>) {
        let bpm = self.performer.as_ref().filter(|_| self.is_performing()).map(Performer::bpm);
        let same = self.animation().and_then(|animation| {
            let in_place = sprite.animations.get(self.animation);
            let unmoved = in_place.is_some_and(|other| other.name == animation.name);
            if unmoved { Some(self.animation) } else { sprite.find(&animation.name) }
        });
        if let Some(index) = same {
            (self.sprite, self.animation) = (sprite, index);
            self.reschedule();
        } else {
            *self = Self::new(sprite, self.pace.clone());
        }
        if bpm.is_some() {
            self.perform(bpm);
        }
    }

    /// Starts a character's play-test at so many beats a minute, or ends it. Choosing an
    /// animation or a frame also ends it.
    pub fn perform(&mut self, bpm: Option<f64>) {
        self.performer = bpm.and_then(|bpm| Performer::new(&self.sprite, bpm));
        self.reschedule();
        self.cue(|_| {});
    }

    /// Whether a play-test is on. The player build has none.
    pub fn is_performing(&self) -> bool {
        cfg!(feature = "editor") && self.performer.is_some()
    }

    /// Tells the play-test's performer something, and follows it.
    pub fn cue(&mut self, cue: impl FnOnce(&mut Performer)) {
        let Some(performer) = &mut self.performer else { return };
        cue(performer);
        let (animation, time) = performer.pose();
        if std::mem::replace(&mut self.animation, animation) != animation {
            self.reschedule();
        }
        self.seek(time);
    }

    /// The sprite.
    pub fn sprite(&self) -> &Rc<Sprite> {
        &self.sprite
    }

    /// The current animation's index.
    pub fn index(&self) -> usize {
        self.animation
    }

    /// The current animation. A broken sprite may have none.
    pub fn animation(&self) -> Option<&Animation> {
        self.sprite.animations.get(self.animation)
    }

    /// The indices of the animations that will play without another being chosen.
    pub fn upcoming(&self) -> Vec<usize> {
        #[cfg(feature = "editor")]
        if let Some(performer) = &self.performer {
            return performer.repertoire();
        }
        self.rotation().map_or_else(|| vec![self.animation], <[usize]>::to_vec)
    }

    /// When each frame of the current animation shows.
    pub fn schedule(&self) -> &Schedule {
        &self.schedule
    }

    /// Milliseconds since the animation began, over all its passes.
    pub fn time(&self) -> f64 {
        self.time
    }

    /// The index of the frame that shows.
    pub fn frame(&self) -> usize {
        match self.stepped {
            Some(index) => index.min(self.count().saturating_sub(1)),
            None => self.schedule.frame_at(self.time),
        }
    }

    /// How many frames the current animation has.
    pub fn count(&self) -> usize {
        self.animation().map_or(0, Animation::count)
    }

    /// Whether the last pass is over and nothing follows it.
    pub fn has_ended(&self) -> bool {
        self.schedule.is_over(self.time) && self.rotation().is_none() && !self.is_performing()
    }

    /// Whether anything will change as time passes.
    pub fn moves(&self) -> bool {
        self.is_performing() || (self.schedule.moves() && !self.has_ended())
    }

    /// The milliseconds for which the frame is sure to stay, or `None` if nothing will change.
    pub fn rest(&self) -> Option<f64> {
        self.moves().then(|| if self.is_performing() { 0.0 } else { self.schedule.rest(self.time) })
    }

    /// The current animation's timing, with the pace applied.
    pub fn timing(&self) -> Timing {
        let mut timing = self.animation().map_or(Timing::looping(0.0), |each| each.timing.clone());
        if self.is_performing() {
            return timing;
        }
        let is_start = !self.chosen && self.animation == self.sprite.start;
        timing.looping |= is_start && self.sprite.abilities.start_repeats;
        timing = self.pace.apply(timing);
        timing.looping &= self.rotation().is_none();
        timing
    }

    /// Switches animation. It starts again, unless it is the current one or of its family.
    /// A two-step dancer stays on the step that is chosen.
    pub fn select(&mut self, index: usize) {
        self.end_performance();
        let Some(next) = self.sprite.animations.get(index) else { return };
        if index == self.animation {
            if self.dances().is_some() {
                self.chosen = true;
                self.reschedule();
            }
            return;
        }
        let related = self.animation().is_some_and(|current| current.family == next.family);
        let kept = (related && next.family.is_some() && !self.has_ended()).then(|| self.frame());
        (self.animation, self.chosen) = (index, true);
        self.reschedule();
        match kept {
            Some(frame) => self.seek_frame(frame),
            None => self.seek(0.0),
        }
    }

    /// Changes the pace. The frame stays, unless a finished animation is turned around.
    pub fn set_pace(&mut self, pace: Pace) {
        if self.is_performing() {
            self.pace = pace;
            return;
        }
        let (frame, started) = (self.frame(), self.time > 0.0 || self.stepped.is_some());
        let before = std::mem::replace(&mut self.pace, pace);
        if let Some(&[first, ..]) = self.rotation().filter(|all| !all.contains(&self.animation)) {
            (self.animation, self.chosen) = (first, true);
            self.reschedule();
            return self.seek(0.0);
        }
        self.reschedule();
        if started && before != self.pace {
            self.seek_frame(frame);
        }
    }

    /// Goes to a time, in milliseconds.
    pub fn seek(&mut self, time: f64) {
        self.time = time.max(0.0).min(self.schedule.end().unwrap_or(f64::MAX));
        self.stepped = None;
    }

    /// Goes to the start of a frame in the first pass.
    pub fn seek_frame(&mut self, index: usize) {
        self.end_performance();
        self.time = self.schedule.time_of(index);
        self.stepped = Some(index);
    }

    /// Moves by whole frames, round the ends.
    pub fn step(&mut self, frames: i32) {
        let count = self.count().max(1) as i64;
        self.seek_frame((self.frame() as i64 + i64::from(frames)).rem_euclid(count) as usize);
    }

    /// Lets time pass.
    pub fn advance(&mut self, milliseconds: f64) {
        if self.is_performing() {
            return self.cue(|performer| performer.advance(milliseconds));
        } else if !self.moves() {
            return;
        }
        let mut time = self.time + milliseconds;
        for _ in 0..MOST_TURNS {
            let end = self.schedule.end().filter(|_| self.schedule.is_over(time));
            let (Some(group), Some(end)) = (self.rotation(), end) else { break };
            let at = group.iter().position(|&index| index == self.animation).unwrap_or(0);
            self.animation = group[(at + 1) % group.len()];
            self.reschedule();
            time -= end;
        }
        self.seek(time);
    }

    fn end_performance(&mut self) {
        if self.is_performing() {
            self.perform(None);
        }
    }

    fn rotation(&self) -> Option<&[usize]> {
        let Some(group) = self.pace.rotation else { return self.dances() };
        let rotation = self.sprite.abilities.rotations.get(group)?;
        Some(&rotation.animations[..]).filter(|group| !group.is_empty())
    }

    /// The steps of a character that dances left and right, which play in turn until an animation
    /// is chosen or the loop is set.
    fn dances(&self) -> Option<&[usize]> {
        let is_free = cfg!(feature = "all-formats") && !self.chosen && self.pace.looping.is_none();
        let dances = &self.sprite.abilities.routine.as_ref().filter(|_| is_free)?.dances;
        Some(&dances[..]).filter(|all| all.len() > 1 && all.contains(&self.animation))
    }

    fn reschedule(&mut self) {
        let reverse = self.pace.reverse && !self.is_performing();
        self.schedule = Schedule::new(&self.timing(), self.count(), reverse);
    }
}
