//! Plays a character as a song would: idles on the beat, and a pose for each note.

use super::Schedule;
use crate::model::{Routine, Sprite};

/// Keeps an event that is due from falling short through rounding.
const SLACK: f64 = 1e-6;
/// More events than one step of time can hold, unless follow-ons of no length lead in a circle.
const MOST_EVENTS: usize = 10_000;

/// A character in a song. Times are milliseconds from the first beat.
#[derive(Clone, Debug)]
pub struct Performer {
    routine: Routine,
    /// How long each animation takes to end, if it does.
    lengths: Vec<Option<f64>>,
    beat: f64,
    now: f64,
    animation: usize,
    /// When that animation began.
    began: f64,
    doing: Doing,
    /// When the latest idle was called for.
    danced_at: f64,
    /// How many idles have been started.
    danced: usize,
    /// The lanes whose keys are down, the latest last, and whether each is a miss.
    held: Vec<(usize, bool)>,
    /// No notes will come, so its poses need not be at hand.
    #[cfg(feature = "editor")]
    pub is_silent: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Doing {
    Dancing,
    /// With when the note was last struck, and how long its pose lasts.
    Singing {
        struck: f64,
        length: f64,
    },
    /// Leaving a pose.
    Ending,
}

#[derive(Clone, Copy)]
enum Event {
    /// A held note goes on for another step.
    Sustain,
    Relax,
    /// A miss has played out.
    Recover,
    Dance,
    Follow(usize),
}

impl Performer {
    /// On the first beat. Gives nothing for a sprite that is no character.
    pub fn new(sprite: &Sprite, bpm: f64) -> Option<Self> {
        let lengths = sprite.animations.iter().map(|animation| {
            let schedule = Schedule::new(&animation.timing, animation.count(), false);
            schedule.end().filter(|_| schedule.moves())
        });
        let mut performer = Self {
            routine: sprite.abilities.routine.clone()?,
            lengths: lengths.collect(),
            beat: 60_000.0 / if bpm.is_nan() { 100.0 } else { bpm.clamp(1.0, 1000.0) },
            now: 0.0,
            animation: sprite.start,
            began: 0.0,
            doing: Doing::Dancing,
            danced_at: 0.0,
            danced: 0,
            held: Vec::new(),
            #[cfg(feature = "editor")]
            is_silent: false,
        };
        performer.dance();
        Some(performer)
    }

    /// Beats a minute.
    pub fn bpm(&self) -> f64 {
        60_000.0 / self.beat
    }

    /// The animation that plays, and how far into it the character is.
    pub fn pose(&self) -> (usize, f64) {
        (self.animation, self.now - self.began)
    }

    /// The indices of all the animations that it may play, in order.
    #[cfg(feature = "editor")]
    pub fn repertoire(&self) -> Vec<usize> {
        let Routine { dances, sings, misses, holds, follow_ons, endings, .. } = &self.routine;
        let poses =
            [sings, misses, holds].into_iter().flatten().flatten().filter(|_| !self.is_silent);
        let mut queue = Vec::from_iter(dances.iter().chain(poses).copied().chain([self.animation]));
        let mut plays = vec![false; self.lengths.len()];
        while let Some(index) = queue.pop() {
            if plays.get_mut(index).is_some_and(|it| !std::mem::replace(it, true)) {
                queue.extend(follow_ons[index].into_iter().chain(endings[index]));
            }
        }
        (0..plays.len()).filter(|&index| plays[index]).collect()
    }

    /// Strikes a note, and holds it until [`release`](Self::release). Lanes count from 0: left,
    /// down, up, right. A lane without a pose is passed over.
    pub fn press(&mut self, lane: usize, is_miss: bool) {
        self.release(lane);
        if self.pose_of((lane, is_miss)).is_some() {
            self.held.push((lane, is_miss));
            self.strike();
        }
    }

    /// Lets a note go.
    pub fn release(&mut self, lane: usize) {
        self.held.retain(|&(other, _)| other != lane);
    }

    /// Lets time pass. One long step gives what many short ones do.
    pub fn advance(&mut self, milliseconds: f64) {
        let until = self.now + milliseconds.max(0.0);
        for _ in 0..MOST_EVENTS {
            let Some((time, event)) = self.next().filter(|next| next.0 <= until + SLACK) else {
                break;
            };
            self.now = self.now.max(time);
            match (event, self.routine.endings[self.animation]) {
                (Event::Sustain, _) => self.sustain(),
                (Event::Recover, _) => self.recover(),
                (Event::Relax, Some(ending)) => self.play(ending, Doing::Ending),
                (Event::Relax | Event::Dance, _) => self.dance(),
                (Event::Follow(next), _) => self.play(next, self.doing),
            }
        }
        self.now = self.now.max(until);
    }

    /// The next thing that will happen if no key changes.
    fn next(&self) -> Option<(f64, Event)> {
        let ended = self.lengths.get(self.animation)?.map(|length| self.began + length);
        let follow = ended.zip(self.routine.follow_ons[self.animation].map(Event::Follow));
        let plays_out =
            self.routine.miss_plays_out && self.routine.misses.contains(&Some(self.animation));
        let own = match (self.doing, self.held.last()) {
            (Doing::Singing { .. }, _) if plays_out && ended.is_some() => {
                ended.zip(Some(Event::Recover))
            }
            (Doing::Singing { struck, .. }, Some((_, false))) if self.routine.repeats_held => {
                Some((struck + self.beat / 4.0, Event::Sustain))
            }
            (Doing::Singing { .. }, Some(_)) => None,
            (Doing::Singing { struck, length }, None) => Some((struck + length, Event::Relax)),
            (Doing::Ending, _) => ended.or(self.dance_after(self.began)).zip(Some(Event::Dance)),
            (Doing::Dancing, _) => {
                // The games do not restart an idle that is still playing.
                let is_same = self.routine.dances == [self.animation];
                let free =
                    if is_same { ended.map(|ended| ended - 2.0 * SLACK) } else { Some(self.began) };
                free.and_then(|free| self.dance_after(free.max(self.danced_at)))
                    .zip(Some(Event::Dance))
            }
        };
        [own, follow].into_iter().flatten().min_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// The first beat after `time` on which it dances.
    fn dance_after(&self, time: f64) -> Option<f64> {
        let gap = self.beat * self.routine.dance_every;
        (gap >= 1.0 && !self.routine.dances.is_empty())
            .then(|| (((time + SLACK) / gap).floor() + 1.0) * gap)
    }

    fn pose_of(&self, (lane, is_miss): (usize, bool)) -> Option<usize> {
        *if is_miss { &self.routine.misses } else { &self.routine.sings }.get(lane)?
    }

    fn strike(&mut self) {
        let Some(&note) = self.held.last() else { return };
        let steps = if note.1 { self.routine.miss_steps } else { self.routine.sing_steps };
        let doing = Doing::Singing { struck: self.now, length: steps * self.beat / 4.0 };
        self.play(self.pose_of(note).unwrap_or(self.animation), doing);
    }

    fn sustain(&mut self) {
        let Some(hold) = self.held.last().and_then(|&(lane, _)| self.routine.holds[lane]) else {
            return self.strike();
        };
        let length = self.routine.sing_steps * self.beat / 4.0;
        self.doing = Doing::Singing { struck: self.now, length };
        if ![Some(hold), self.routine.follow_ons[hold]].contains(&Some(self.animation)) {
            self.play(hold, self.doing);
        }
    }

    /// Goes to the end of the idle.
    fn recover(&mut self) {
        self.dance();
        self.began = self.now - self.lengths[self.animation].unwrap_or(0.0);
    }

    fn dance(&mut self) {
        self.danced_at = self.now;
        let dances = &self.routine.dances;
        match dances.get(self.danced % dances.len().max(1)) {
            Some(&dance) => self.play(dance, Doing::Dancing),
            None => self.doing = Doing::Dancing,
        }
        self.danced += 1;
    }

    fn play(&mut self, animation: usize, doing: Doing) {
        (self.animation, self.began, self.doing) = (animation, self.now, doing);
    }
}
