//! A Funkin' stage as a scene. Its plane is the game's screen, and each instance's transform
//! holds the game's camera.
//!
//! The lead is the stage's own sprite, which is blank and counts the time.

mod bar;
mod camera;
mod grips;
mod picture;
mod standing;

pub use grips::Grip;

use super::{Figure, Instance, Scene};
use crate::model::stage::{BuiltStage, CameraLayer, Placement, Role, Stage, USUAL_BPM};
use crate::model::{Matrix, Sprite};
use crate::playback::{Pace, Playhead};
use crate::sorting::Sorting;
use serde::Deserialize;
use standing::Standing;
use std::rc::Rc;
use tsify::Tsify;

/// The character in each [`Role`], if there is one. Each is read with
/// [`cast_options`](crate::cast_options).
pub type Cast = [Option<Rc<Sprite>>; 3];

/// What the game's camera aims at.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
#[serde(untagged)]
pub enum Aim {
    /// A character, as when it sings.
    Role(Role),
    /// A point of the world.
    Point([f64; 2]),
}

/// How a stage is shown.
#[derive(Clone, Debug, PartialEq, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct StageView {
    /// The default is the opponent.
    pub camera: Aim,
    /// The beats a minute that everything dances to.
    pub bpm: f64,
    /// The player's health, from 0 to 1. Without it, there is no health bar.
    pub health: Option<f64>,
    /// The indices of the items not to draw.
    pub hidden: Vec<usize>,
    /// Whether what lies outside the game's screen is shown, dimmed.
    pub surround: bool,
    /// Whether the slots and the camera's targets are marked.
    pub guides: bool,
    /// What to outline.
    pub selected: Option<Grip>,
}

impl Default for StageView {
    fn default() -> Self {
        Self {
            camera: Aim::Role(Role::Opponent),
            bpm: USUAL_BPM,
            health: None,
            hidden: Vec::new(),
            surround: false,
            guides: false,
            selected: None,
        }
    }
}

/// What a scene knows of the stage that it shows.
#[derive(Debug)]
pub struct Staging {
    built: Rc<BuiltStage>,
    view: StageView,
    standings: [Standing; 3],
    /// One for each instance after the lead.
    members: Vec<Member>,
    /// Where the camera is now.
    target: [f64; 2],
    /// What is being dragged, and how far it has gone in the world.
    dragged: Option<(Grip, [f64; 2])>,
}

/// What an instance stands for.
#[derive(Debug)]
struct Member {
    /// The prop or the slot. The health bar has none.
    item: Option<usize>,
    role: Option<Role>,
    /// Takes the sprite to the world.
    matrix: Matrix,
}

impl Staging {
    /// What stands where.
    pub fn stage(&self) -> &Stage {
        &self.built.stage
    }

    /// How it is shown.
    pub fn view(&self) -> &StageView {
        &self.view
    }

    /// Who stands on it.
    pub fn cast(&self) -> Cast {
        self.standings.each_ref().map(|it| it.sprite.clone())
    }

    /// The point of the world that the camera is on now.
    pub fn target(&self) -> [f64; 2] {
        self.target
    }

    fn placement(&self, item: usize) -> &Placement {
        &self.stage().items[item].placement
    }

    /// Every instance but the lead, back to front, at time zero.
    fn instances(&self) -> Vec<(Member, Instance)> {
        let items = &self.stage().items;
        let last_slot = items.iter().rposition(|it| it.slot().is_some()).unwrap_or(0);
        let mut all = Vec::new();
        for (index, item) in items.iter().enumerate().filter(|(_, it)| it.placement.visible) {
            let prop = self.built.props[index].clone().map(|it| (it, None, Matrix::IDENTITY));
            // The girlfriend goes first, in case another shares her slot.
            let own = self.standings.iter().rev().filter(|it| it.slot == index && it.is_shown);
            let cast = own.filter_map(|it| Some((it.sprite.clone()?, Some(it.role), it.matrix)));
            for (sprite, role, matrix) in prop.into_iter().chain(cast) {
                let mut instance = instance(sprite);
                instance.paint = item.placement.paint();
                if self.view.hidden.contains(&index) {
                    instance.paint.multiply[3] = 0.0;
                }
                all.push((
                    (item.placement.layer, index),
                    Member { item: Some(index), role, matrix },
                    instance,
                ));
            }
        }
        let bar = self.view.health.map(|health| bar::parts(&self.standings, health));
        for (matrix, mut instance) in bar.into_iter().flatten() {
            instance.paint.multiply[3] = self.stage().hud_alpha.clamp(0.0, 1.0);
            all.push((
                (CameraLayer::Hud, last_slot),
                Member { item: None, role: None, matrix },
                instance,
            ));
        }
        all.order_by_key(|(order, ..)| *order);
        all.into_iter().map(|(_, member, instance)| (member, instance)).collect()
    }
}

fn instance(sprite: Rc<Sprite>) -> Instance {
    let smooth = sprite.abilities.smooth;
    Instance { smooth, ..Instance::new(Figure::of(sprite), Pace::default()) }
}

impl Scene {
    /// Puts the props and the cast on the lead, if that is a stage, at the lead's time. If a stage
    /// was there before, the camera eases on from where it was, and singers sing on.
    pub fn set_stage(&mut self, cast: Cast, view: StageView) {
        let old = self.staging.take();
        let mut before =
            if old.is_some() { self.instances.split_off(self.lead + 1) } else { Vec::new() };
        let Some(built) = self.sprite().stage.clone() else { return self.lens.reframe() };
        before.retain(|it| {
            it.playhead.is_performing() && old.as_ref().is_some_and(|it| it.view.bpm == view.bpm)
        });
        let standings = standing::all(&built.stage, cast);
        let mut staging = Staging {
            built,
            view,
            standings,
            members: Vec::new(),
            target: [0.0; 2],
            dragged: None,
        };
        staging.target =
            old.map(|it| it.target).or(staging.stage().opening).unwrap_or(staging.goal());
        let time = self.lead().playhead.time();
        for (member, mut instance) in staging.instances() {
            let is_same =
                |it: &Instance| Rc::ptr_eq(it.playhead.sprite(), instance.playhead.sprite());
            match before.iter().position(is_same) {
                Some(index) => instance.playhead = before.remove(index).playhead,
                None => start(&mut instance.playhead, staging.view.bpm, time),
            }
            staging.members.push(member);
            self.instances.push(instance);
        }
        self.staging = Some(Box::new(staging));
        self.silence_girlfriend();
        self.lens.reframe();
        self.place();
    }

    /// Takes a stage's props and cast away, and leaves the lead.
    pub fn clear_stage(&mut self) {
        if self.staging.take().is_some() {
            self.instances.truncate(self.lead + 1);
        }
    }

    /// The stage that it shows, if it is one.
    pub fn staging(&self) -> Option<&Staging> {
        self.staging.as_deref()
    }

    /// Puts everything on a stage where it would be at the lead's time, if nobody had sung.
    pub fn follow_lead(&mut self) {
        let Some(staging) = &self.staging else { return };
        let time = self.lead().playhead.time();
        for instance in &mut self.instances[self.lead + 1..] {
            instance.playhead.seek(0.0);
            start(&mut instance.playhead, staging.view.bpm, time);
        }
        self.silence_girlfriend();
    }

    /// The playhead that the play-test's keys move. On a stage, it is that of the character whom
    /// the camera follows, or else of the first there is.
    pub fn singer(&mut self) -> &mut Playhead {
        let index = self.staging.as_ref().and_then(|staging| {
            let of = |role| staging.members.iter().position(|it| it.role == Some(role));
            let followed = if let Aim::Role(role) = staging.view.camera { of(role) } else { None };
            followed.or(Role::ALL.into_iter().find_map(of))
        });
        &mut self.instances[self.lead + index.map_or(0, |index| index + 1)].playhead
    }

    /// She has many frames, and sings only while the keys are hers.
    fn silence_girlfriend(&mut self) {
        let index = self.members().position(|(_, _, role)| role == Some(Role::Girlfriend));
        if let Some(index) = index {
            self.instances[self.lead + 1 + index].playhead.cue(|it| it.is_silent = true);
            self.singer().cue(|it| it.is_silent = false);
        }
    }

    /// Each instance of a stage but the lead, with the index of its item and any role that it has.
    pub fn members(&self) -> impl Iterator<Item = (&Instance, Option<usize>, Option<Role>)> {
        let members = self.staging.iter().flat_map(|it| &it.members);
        self.instances[self.lead + 1..]
            .iter()
            .zip(members)
            .map(|(it, own)| (it, own.item, own.role))
    }

    /// Takes the instances of a stage that fail a test out of the picture.
    pub fn keep_members(
        &mut self,
        mut keeps: impl FnMut(&mut Instance, Option<usize>, Option<Role>) -> bool,
    ) {
        let Some(staging) = &mut self.staging else { return };
        let instances = self.instances.split_off(self.lead + 1);
        for (mut instance, member) in
            instances.into_iter().zip(std::mem::take(&mut staging.members))
        {
            if keeps(&mut instance, member.item, member.role) {
                self.instances.push(instance);
                staging.members.push(member);
            }
        }
    }
}

/// Has a character or a dancing prop begin on the first beat, and lets `time` pass.
fn start(playhead: &mut Playhead, bpm: f64, time: f64) {
    playhead.perform(Some(bpm));
    playhead.advance(time);
}
