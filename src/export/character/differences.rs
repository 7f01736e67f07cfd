//! Gives a draft the names and rates that its new engine expects, and lists what that lacks.

use super::Outcome;
use super::draft::{Draft, Pose};
use super::layout::title;
use crate::export::words;
use crate::formats::stated::Extra;
use crate::model::stage::StageEngine;

pub fn adapt(draft: &mut Draft, engine: StageEngine, outcome: &mut Outcome) {
    let is_same = draft.stated.engine == Some(engine);
    if !is_same {
        unplayed(draft, engine, outcome);
        follow_ons(draft, engine, outcome);
        drop_extras(draft, engine, outcome);
        // Only V-Slice dances with one step of the two.
        if let Some(step) = draft.find("danceLeft").filter(|_| !draft.dances())
            && draft.find("idle").is_none()
        {
            draft.poses.push(step.copied("idle".into()));
        }
    }
    for name in &draft.stated.unread {
        outcome.lose(format!("{name} is not written."));
    }
    rates(draft, engine, outcome);
    dance_rate(draft, engine, outcome);
    let usual = &draft.poses[draft.idle()].name;
    let is_own = |start: &&String| *start != usual && !start.starts_with("dance");
    if let Some(start) = draft.stated.start.as_ref().filter(is_own)
        && engine != StageEngine::VSlice
        && draft.find(start).is_some()
    {
        let start = words::some(&[start]);
        outcome.lose(format!(
            "The starting animation, {start}: {} starts on the idle.",
            title(engine)
        ));
    }
}

/// Lists the poses that only the old engine plays by itself.
fn unplayed(draft: &Draft, engine: StageEngine, outcome: &mut Outcome) {
    let is_trigger = |name: &str| {
        let number = ["combo", "drop"].iter().find_map(|it| name.strip_prefix(it));
        number.is_some_and(|it| it.parse::<u32>().is_ok())
    };
    let is_special = |name: &&str| match draft.stated.engine {
        Some(StageEngine::VSlice) => name.ends_with("-end") || is_trigger(name),
        Some(StageEngine::Psych) => name.ends_with("-hold"),
        _ => false,
    };
    let names = Vec::from_iter(draft.poses.iter().map(|pose| &*pose.name).filter(is_special));
    let effect = match engine {
        StageEngine::VSlice => {
            "plays a -hold pose after its note's pose ends, and not in its place"
        }
        _ => "never plays these by itself. Their art is kept, for a script",
    };
    if !names.is_empty() {
        outcome.lose(format!("{}: {} {effect}.", words::some(&names), title(engine)));
    }
}

/// Names each pose that follows another as the engine looks for it.
fn follow_ons(draft: &mut Draft, engine: StageEngine, outcome: &mut Outcome) {
    let suffix = if engine == StageEngine::VSlice { "-hold" } else { "-loop" };
    let pair = |pose: &Pose| Some((pose.name.clone(), pose.follow_on.clone()?));
    let mut pairs = Vec::from_iter(draft.poses.iter().filter_map(pair));
    // The longest go first, as a pose may be renamed after the one that follows it has been.
    pairs.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));
    for (name, next) in pairs {
        let wanted = [&name, suffix].concat();
        // Every engine goes back to the idle, and on to the game-over loop, by itself.
        let is_usual = ["idle", "danceLeft", "danceRight", "deathLoop"].contains(&&*next);
        let at = draft.poses.iter().position(|pose| pose.name == next);
        let Some(at) = at.filter(|_| next != wanted && !is_usual) else { continue };
        if let Some(rival) = draft.poses.iter().position(|pose| pose.name == wanted) {
            let mut free = [&wanted, "-old"].concat();
            while draft.find(&free).is_some() {
                free.push('2');
            }
            outcome.note(format!("{wanted} is now called {free}, since {next} takes its name."));
            draft.poses[rival].name = free;
        }
        match next.strip_prefix(&name) {
            Some("-loop" | "-hold" | "Loop") => draft.poses[at].name = wanted,
            _ => draft.poses.push(draft.poses[at].copied(wanted)),
        }
    }
}

fn drop_extras(draft: &mut Draft, engine: StageEngine, outcome: &mut Outcome) {
    const LONGEST: usize = 60;
    let (engine, is_used) = (title(engine), |extra: &Extra| !extra.is_unused());
    for Extra { key, value } in draft.stated.extras.drain(..).filter(is_used) {
        let more = if value.chars().count() > LONGEST { "…" } else { "" };
        let value = String::from_iter(value.chars().take(LONGEST));
        outcome.lose(format!("{key} ({value}{more}): {engine} has no such setting."));
    }
    for pose in &mut draft.poses {
        for Extra { key, .. } in pose.stated.extras.drain(..).filter(is_used) {
            outcome.lose(format!("An animation's {key}: {engine} has no such setting."));
        }
    }
}

/// Only Codename reads a rate with a fraction, and only it cannot hold a frame still.
fn rates(draft: &mut Draft, engine: StageEngine, outcome: &mut Outcome) {
    for pose in &mut draft.poses {
        let old = pose.fps;
        if old <= 0.0 {
            (pose.fps, pose.order) = (24.0, vec![pose.order[0]]);
        } else if engine != StageEngine::Codename && old.fract() != 0.0 {
            pose.fps = old.round().max(1.0);
            let (old, new, engine) = (words::number(old, 2), pose.fps, title(engine));
            outcome
                .lose(format!("A rate of {old} fps: {engine} takes whole rates, so it is {new}."));
        }
    }
}

fn dance_rate(draft: &mut Draft, engine: StageEngine, outcome: &mut Outcome) {
    let usual = if draft.dances() { 1.0 } else { 2.0 };
    let old = draft.dance_every.unwrap_or(usual);
    let new = match engine {
        StageEngine::Psych => usual,
        StageEngine::VSlice => old,
        StageEngine::Codename => old.round().max(1.0),
    };
    draft.dance_every = Some(new);
    if new != old && !draft.poses.iter().all(Pose::is_death) {
        let engine = title(engine);
        outcome.lose(format!("The beats between dances ({old}): in {engine} they are {new}."));
    }
}
