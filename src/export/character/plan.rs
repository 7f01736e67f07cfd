//! Which pose each of the source's animations becomes, and which slot it was made for.

use super::names::{self, SINGS};
use super::{Options, Source};
use crate::export::{Error, words};
use crate::model::limits::{ANIMATIONS, FRAMES};
use crate::model::stage::{Role, StageEngine};
use crate::wording::quoted;
use serde::Serialize;
use tsify::Tsify;

/// What would be written, as far as names tell.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null, rename = "CharacterPlan")]
pub struct Plan {
    /// What its files are called.
    pub name: String,
    /// The source's engine, if it is one that can be written too.
    pub engine: Option<StageEngine>,
    /// The source is a character already.
    pub is_port: bool,
    /// The slot that the source was made for.
    pub slot: Role,
    /// Each of the source's animations, in its order.
    pub poses: Vec<PlannedPose>,
    /// The names that the games ask for.
    pub choices: Vec<String>,
    /// The sing poses that have no art.
    pub missing: Vec<String>,
    /// Some miss poses could be made by tinting.
    pub can_tint: bool,
    /// The source has an icon, so that none need be cropped from the idle.
    pub has_icon: bool,
    /// Some pose's frames differ in size, and so need an anchor.
    pub is_mixed: bool,
    /// Why it cannot be written until a pose is corrected.
    pub problem: Option<String>,
}

/// One animation of the source.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct PlannedPose {
    /// Its name in the source.
    pub animation: String,
    /// Its name in the character, which is empty if it is left out.
    pub pose: String,
    /// How many frames it has.
    pub frames: usize,
    /// Whether a game plays a pose of this name without a script.
    pub is_known: bool,
    /// For loose frames, the file of the first.
    pub image: Option<String>,
}

/// How strong an animation's claim to its pose is. The lowest wins, and a tie is the user's to end.
type Rank = usize;

impl Plan {
    pub(super) fn new(source: &Source, options: &Options) -> Result<Self, Error> {
        let listed = source.listed();
        if let Some(key) = options.poses.keys().find(|key| listed.iter().all(|it| it.name != **key))
        {
            let all = words::some(&Vec::from_iter(listed.iter().map(|it| &*it.name)));
            let key = quoted(key);
            return Err(Error::Refused(format!("there is no animation {key}; it has {all}")));
        }
        let is_port = source.stated().is_some();
        let claims = Vec::from_iter(listed.iter().map(|it| match options.poses.get(&it.name) {
            _ if it.frames == 0 => (String::new(), 0),
            Some(pose) => (names::respelled(pose).unwrap_or_else(|| pose.trim().into()), 0),
            None if is_port => match names::respelled(&it.name) {
                Some(known) if known != it.name => (known, 1),
                _ => (it.name.clone(), 0),
            },
            None if it.is_ignored => (String::new(), 0),
            None => match names::guess(&it.name) {
                Some(guess) => (guess.pose, 1 + guess.spare_words),
                None => (it.spare_name(), Rank::MAX),
            },
        }));
        let chosen = Vec::from_iter((0..claims.len()).filter(|&at| !claims[at].0.is_empty()));
        let frames: usize = chosen.iter().map(|&at| listed[at].frames).sum();
        if chosen.len() > ANIMATIONS || frames > FRAMES {
            return Err(Error::Refused(format!(
                "there are {} animations of {frames} frames in all, and the limits are {ANIMATIONS} and {FRAMES}",
                chosen.len()
            )));
        }
        let mut problem = chosen.iter().find_map(|&at| listed[at].problem.clone());
        let mut poses = Vec::new();
        for (index, (own, (pose, rank))) in listed.iter().zip(&claims).enumerate() {
            let rivals =
                || chosen.iter().copied().filter(|&at| at != index && claims[at].0 == *pose);
            let is_beaten = rivals().any(|at| claims[at].1 < *rank);
            let mut pose = if is_beaten { own.spare_name() } else { pose.clone() };
            if is_beaten && claims.iter().any(|(taken, _)| taken.eq_ignore_ascii_case(&pose)) {
                pose = String::new();
            }
            let tied = rivals().find(|&at| claims[at].1 == *rank && !is_beaten);
            if let Some(other) = tied {
                let [first, second] = [own, &listed[other]].map(|it| it.described());
                problem.get_or_insert(format!(
                    "{first} and {second} would both be the pose {pose}; choose another pose for one of them"
                ));
            }
            let (animation, is_known) = (own.name.clone(), names::is_known(&pose));
            let (frames, image) = (own.frames, own.image.clone());
            poses.push(PlannedPose { animation, pose, frames, is_known, image });
        }
        let has = |name: &str| poses.iter().any(|it| it.pose == name);
        let name = options.name.clone().unwrap_or_else(|| source.name());
        let sings = poses.iter().any(|it| it.pose.starts_with("sing"));
        let dances = has("danceLeft") && (is_port || has("danceRight"));
        // A character for the game-over screen, or one that a script moves, needs no idle.
        let is_excused = has("firstDeath") || (is_port && !sings);
        if !(has("idle") || dances || is_excused) || poses.iter().all(|it| it.pose.is_empty()) {
            let all = words::some(&Vec::from_iter(listed.iter().map(|it| &*it.name)));
            let is_idle = |name| names::guess(name).is_some_and(|it| it.pose == "idle");
            problem.get_or_insert(match listed.iter().find(|it| is_idle(&it.name)) {
                Some(own) if own.frames == 0 => format!(
                    "there is no idle to show, as {} has no frames; check the source to see why",
                    quoted(&own.name)
                ),
                Some(own) if options.poses.contains_key(&own.name) => format!(
                    "there is no idle, as another choice was made for {}",
                    quoted(&own.name)
                ),
                _ => format!(
                    "there is no idle among {all}; put \"idle\" in the name of one, or choose that pose for it"
                ),
            });
        }
        let lacks_miss = |pose: &&str| has(pose) && !has(&[pose, "miss"].concat());
        Ok(Self {
            engine: source.stated().and_then(|stated| stated.engine),
            is_port,
            slot: options.slot.unwrap_or_else(|| slot(source, &poses)),
            choices: names::choices(),
            missing: SINGS.iter().filter(|it| !has(it)).map(|it| it.to_string()).collect(),
            can_tint: SINGS.iter().any(lacks_miss),
            has_icon: source.icon().is_some() || !source.pictures.is_empty(),
            is_mixed: source.is_mixed(),
            name,
            poses,
            problem,
        })
    }
}

/// Only a player misses or loses, and a girlfriend dances in two steps and reacts to the song.
fn slot(source: &Source, poses: &[PlannedPose]) -> Role {
    let any = |test: &dyn Fn(&str) -> bool| poses.iter().any(|it| test(&it.pose));
    let seems_player = || any(&|pose| names::is_miss(pose) || pose == "firstDeath");
    let name = source.name().to_ascii_lowercase();
    let is_named = name.split(['-', '_']).next().is_some_and(|it| ["gf", "nene"].contains(&it));
    let listens = any(&|pose| pose == "sad" || pose.starts_with("drop"))
        || !any(&|pose| pose.starts_with("sing"));
    if source.is_player().unwrap_or_else(seems_player) {
        Role::Player
    } else if source.stated().is_some_and(|stated| stated.is_girlfriend)
        || (any(&|pose| pose == "danceLeft") && (is_named || listens))
    {
        Role::Girlfriend
    } else {
        Role::Opponent
    }
}
