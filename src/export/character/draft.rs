//! A character in no engine's terms: each pose where it stands on the stage.
//!
//! Points are measured from the corner that marks a slot in Psych and Codename. V-Slice marks the
//! feet, which are [`Role::feet`] from there.

use super::names::{self, DEATHS, SINGS};
use super::{Options, Outcome, Plan};
use crate::formats::stage::default_slot;
use crate::formats::stated::{Stated, StatedAnimation};
use crate::model::stage::{Role, StageEngine, Stance};
use crate::model::{Animation, Facing, Frame, Matrix, Rect, Sprite};
use crate::wording::listed;
use std::rc::Rc;

/// The games draw their pixel art this many times as large.
const PIXEL_SCALE: f64 = 6.0;
/// How long Psych's usual `sing_duration` of 4 lasts.
const SING_STEPS: f64 = 4.4;

/// One animation of the character.
#[derive(Clone)]
pub struct Pose {
    pub name: String,
    /// The sprite that it comes from.
    pub owner: Rc<Sprite>,
    pub animation: Animation,
    /// The animation's frames as they are played, each for one tick.
    pub order: Vec<usize>,
    /// Takes the animation's frames to the stage.
    pub matrix: Matrix,
    pub fps: f64,
    pub looping: bool,
    pub is_tinted: bool,
    pub stated: StatedAnimation,
    /// The pose that plays when this one ends.
    pub follow_on: Option<String>,
}

/// The whole character.
#[derive(Clone)]
pub struct Draft {
    pub name: String,
    pub role: Role,
    pub poses: Vec<Pose>,
    /// Pixels on the stage for each of the art's.
    pub scale: f64,
    /// The engines' `flipX`, which the player's slot reverses.
    pub flip: bool,
    pub smooth: bool,
    pub sing_steps: f64,
    pub dance_every: Option<f64>,
    /// The camera's target.
    pub camera: [f64; 2],
    /// The position that the source states, where it means the same in Psych and Codename.
    pub position: Option<[f64; 2]>,
    /// Whose rules the source's places follow.
    pub placed_by: StageEngine,
    pub stated: Stated,
}

/// Where an engine's slot lies.
pub fn origin(engine: StageEngine, role: Role) -> [f64; 2] {
    if engine == StageEngine::VSlice { role.feet() } else { [0.0; 2] }
}

/// What an engine adds to the point that a character gives its camera, on a plain stage.
pub fn camera_lead(engine: StageEngine, role: Role) -> [f64; 2] {
    let item = default_slot(engine, role);
    item.slot().map_or([0.0; 2], |it| [0, 1].map(|axis| it.camera[axis] + it.camera_lead[axis]))
}

/// The camera's target for a character that stands so.
pub fn camera_target(stance: &Stance, role: Role) -> [f64; 2] {
    let (origin, lead) = (origin(stance.engine, role), camera_lead(stance.engine, role));
    let [x, y] = [0, 1].map(|axis| origin[axis] + stance.focus[axis] + lead[axis]);
    [x, y - stance.rise]
}

impl Pose {
    pub fn new(name: &str, owner: &Rc<Sprite>, index: usize, matrix: Matrix) -> Self {
        let animation = owner.animations[index].clone();
        let (fps, order) = ticks(&animation);
        Self {
            name: name.into(),
            owner: owner.clone(),
            looping: animation.timing.looping,
            animation,
            order,
            matrix,
            fps,
            is_tinted: false,
            stated: StatedAnimation::default(),
            follow_on: None,
        }
    }

    /// Its frames, each with the matrix that takes its box to the stage.
    pub fn frames(&self) -> impl Iterator<Item = (Frame, Matrix)> {
        (0..self.order.len()).filter_map(|tick| self.frame(tick))
    }

    pub fn frame(&self, tick: usize) -> Option<(Frame, Matrix)> {
        let frame = self.animation.frame(self.order[tick], Facing::SOUTH)?.into_owned();
        let matrix = frame.placement().then(self.matrix);
        Some((frame, matrix))
    }

    /// The box of its first frame, on the stage.
    pub fn first_box(&self) -> Rect {
        let first = self.frames().next();
        first.map(|(frame, matrix)| matrix.bounds(Rect::sized(frame.size))).unwrap_or_default()
    }

    pub fn is_death(&self) -> bool {
        DEATHS.iter().any(|death| self.name.starts_with(death))
    }

    /// The same frames under another name.
    pub fn copied(&self, name: String) -> Self {
        Self { name, follow_on: None, ..self.clone() }
    }

    pub fn shift(&mut self, [x, y]: [f64; 2]) {
        self.matrix = self.matrix.then(Matrix::translate(x, y));
    }
}

/// One rate for frames that may each have their own length, and the frame of each tick.
fn ticks(animation: &Animation) -> (f64, Vec<usize>) {
    const FASTEST: f64 = 60.0;
    const MOST_TICKS: f64 = 600.0;
    let durations = &animation.timing.durations;
    let Some(shortest) = durations.iter().copied().reduce(f64::min) else {
        return (animation.timing.fps, (0..animation.count()).collect());
    };
    let fps = (1000.0 / shortest).round().clamp(1.0, FASTEST);
    let repeats = |duration: f64| (duration * fps / 1000.0).round().clamp(1.0, MOST_TICKS) as usize;
    let each = durations.iter().enumerate();
    (fps, each.flat_map(|(index, &it)| std::iter::repeat_n(index, repeats(it))).collect())
}

impl Draft {
    /// A character as its own engine shows it. `names` has each animation's pose, or is empty.
    pub fn of_character(sprite: &Rc<Sprite>, stated: &Stated, names: &[&str], role: Role) -> Self {
        let stance = sprite.abilities.stance.clone().unwrap_or_default();
        let routine = sprite.abilities.routine.clone().unwrap_or_default();
        let [x, y] = origin(stance.engine, role);
        let pose = |(index, name): (usize, &&str)| {
            let mut pose = Pose::new(name, sprite, index, Matrix::translate(x, y));
            let span = pose.animation.location.as_ref().map(|at| &at.span);
            let own = stated.animations.iter().find(|it| Some(&it.span) == span);
            pose.stated = own.cloned().unwrap_or_default();
            let next = routine.follow_ons.get(index).copied().flatten();
            pose.follow_on = next.map(|at| names[at].to_owned());
            pose
        };
        let poses = names.iter().enumerate().filter(|(_, name)| !name.is_empty()).map(pose);
        Self {
            name: String::new(),
            role,
            poses: poses.collect(),
            scale: stated.scale.abs(),
            flip: stated.flip,
            smooth: sprite.abilities.smooth != Some(false),
            sing_steps: routine.sing_steps,
            dance_every: Some(routine.dance_every),
            camera: camera_target(&stance, role),
            position: (stance.engine != StageEngine::VSlice).then_some(stance.position),
            placed_by: stance.engine,
            stated: stated.clone(),
        }
    }

    /// Art as it is drawn, still to be stood on the floor.
    pub fn of_art(
        sprite: &Rc<Sprite>,
        plan: &Plan,
        engine: StageEngine,
        options: &Options,
    ) -> Self {
        let scale = if options.pixel { PIXEL_SCALE } else { 1.0 };
        let chosen = plan.poses.iter().filter(|it| !it.pose.is_empty());
        let mut poses = Vec::from_iter(chosen.filter_map(|planned| {
            let index = sprite.find(&planned.animation)?;
            let mut pose = Pose::new(&planned.pose, sprite, index, Matrix::scale(scale, scale));
            pose.looping = names::loops(&pose.name);
            if sprite.format == "animate" {
                (pose.stated.prefix, pose.stated.is_label) =
                    (Some(planned.animation.clone()), true);
            }
            Some(pose)
        }));
        let rank = |pose: &Pose| plan.choices.iter().position(|it| *it == pose.name);
        poses.sort_by_key(|pose| rank(pose).unwrap_or(usize::MAX));
        let loops = Vec::from_iter(poses.iter().map(|pose| pose.name.clone()));
        for pose in &mut poses {
            pose.follow_on = Some([&pose.name, "-loop"].concat()).filter(|it| loops.contains(it));
        }
        Self {
            name: String::new(),
            role: plan.slot,
            poses,
            scale,
            flip: plan.slot == Role::Player,
            smooth: true,
            sing_steps: SING_STEPS,
            dance_every: None,
            camera: [0.0; 2],
            position: None,
            placed_by: engine,
            stated: Stated::default(),
        }
    }

    pub fn find(&self, name: &str) -> Option<&Pose> {
        self.poses.iter().find(|pose| pose.name == name)
    }

    /// Whether it dances in two steps.
    pub fn dances(&self) -> bool {
        self.find("danceLeft").and(self.find("danceRight")).is_some()
    }

    /// The index of the pose that the others are placed against.
    pub fn idle(&self) -> usize {
        let first = if self.dances() { "danceLeft" } else { "idle" };
        let at = |name: &str| self.poses.iter().position(|pose| pose.name == name);
        at(first).or(at("danceLeft")).or(at("firstDeath")).unwrap_or(0)
    }

    /// Whether its art is shown mirrored.
    pub fn is_mirrored(&self) -> bool {
        self.flip != (self.role == Role::Player)
    }

    /// Mirrors it where it stands. Its poses keep their names.
    pub fn flip(&mut self) {
        let Rect { x, w, .. } = self.poses[self.idle()].first_box();
        self.transform(Matrix([-1.0, 0.0, 0.0, 1.0, 2.0 * x + w, 0.0]));
        self.flip = !self.flip;
    }

    /// Moves it to another slot of `engine`. Between the player's and another, it becomes its own
    /// mirror image, in which left and right have changed places.
    pub fn turn(&mut self, role: Role, engine: StageEngine) {
        let (from, to) = (self.role.feet(), role.feet());
        let side = if (role == Role::Player) == (self.role == Role::Player) { 1.0 } else { -1.0 };
        // The two singers share a floor, though the games' own differ a little in their feet.
        let has_corners = ![self.placed_by, engine].contains(&StageEngine::VSlice);
        let is_level = has_corners && ![self.role, role].contains(&Role::Girlfriend);
        let drop = if is_level { 0.0 } else { to[1] - from[1] };
        let matrix = Matrix([side, 0.0, 0.0, 1.0, to[0] - side * from[0], drop]);
        let [old, new] = [self.role, role].map(|role| camera_lead(self.placed_by, role));
        let aim = matrix.apply([0, 1].map(|axis| self.camera[axis] - old[axis]));
        self.camera = [0, 1].map(|axis| aim[axis] + new[axis]);
        self.transform(matrix);
        self.role = role;
        for pose in self.poses.iter_mut().filter(|_| side < 0.0) {
            for name in std::iter::once(&mut pose.name).chain(&mut pose.follow_on) {
                *name = names::mirrored(name).unwrap_or_else(|| name.clone());
            }
        }
    }

    fn transform(&mut self, matrix: Matrix) {
        self.poses.iter_mut().for_each(|pose| pose.matrix = pose.matrix.then(matrix));
        self.position = None;
    }

    /// Gives a character that has some of its sing or miss poses all four, as a song needs.
    pub fn complete(&mut self, tints: bool, outcome: &mut Outcome) {
        let idle = self.poses[self.idle()].clone();
        let added = self.add_missing("", false, |_, _| Some(idle.clone()));
        if !added.is_empty() {
            outcome.note(format!("There is no art for {added}, so the idle plays in its place."));
        }
        let sung =
            |draft: &Self, pose: &str| Some(Pose { is_tinted: tints, ..draft.find(pose)?.clone() });
        let added = self.add_missing("miss", tints, sung);
        if tints && !added.is_empty() {
            outcome.note(format!("Made by tinting the sing poses: {added}."));
        } else if !added.is_empty() {
            outcome.note(format!(
                "There is no art for {added}, so the sing pose plays in its place. Tinting can make miss poses."
            ));
        } else if self.role == Role::Player
            && self.find(SINGS[0]).is_some()
            && !self.poses.iter().any(|pose| names::is_miss(&pose.name))
        {
            outcome.note("It has no miss poses, which a player needs. Tinting can make them.");
        }
    }

    /// Adds the lanes' poses with this suffix, if it has one of them or `is_wanted`. Lists them.
    fn add_missing(
        &mut self,
        suffix: &str,
        is_wanted: bool,
        stand_in: impl Fn(&Self, &str) -> Option<Pose>,
    ) -> String {
        let mut lacking = Vec::from(SINGS.map(|sing| (sing, [sing, suffix].concat())));
        lacking.retain(|(_, name)| self.find(name).is_none());
        if lacking.len() == SINGS.len() && !is_wanted {
            return String::new();
        }
        let made =
            lacking.into_iter().filter_map(|(sing, it)| Some(stand_in(self, sing)?.copied(it)));
        let made = Vec::from_iter(made);
        let names = listed(made.iter().map(|pose| pose.name.clone()));
        self.poses.extend(made);
        names
    }
}
