//! Which animation each engine plays when, in a song.

use super::definition::{Character, Engine, Entry};
use crate::model::{Animation, Routine};

/// The sing poses, in the order of the lanes.
pub const DIRECTIONS: [&str; 4] = ["singLEFT", "singDOWN", "singUP", "singRIGHT"];

/// The names of the idles, in the order that the engine first plays them.
pub fn dances(engine: Engine, has: impl Fn(&str) -> bool) -> &'static [&'static str] {
    match engine {
        // It alternates if it has the first step, and skips the second if that is not there.
        Engine::VSlice if has("danceLeft") && !has("danceRight") => &["danceLeft"],
        _ if !has("danceLeft") || !has("danceRight") => &["idle"],
        Engine::VSlice | Engine::Codename => &["danceLeft", "danceRight"],
        _ => &["danceRight", "danceLeft"],
    }
}

/// `entries` are those of `animations`, in the same order.
pub fn of(
    character: &Character,
    entries: &[&Entry],
    animations: &[Animation],
    is_animate: bool,
) -> Routine {
    let engine = character.engine;
    let find = |name: &str| animations.iter().position(|it| it.name == name && it.count() > 0);
    let suffixed = |name: &str, suffix: &str| find(&[name, suffix].concat());
    let dances = dances(engine, |name| find(name).is_some());
    let after = |(animation, entry): (&Animation, &&Entry)| match engine {
        Engine::Psych | Engine::Codename | Engine::Leather => suffixed(&animation.name, "-loop"),
        Engine::VSlice => suffixed(&animation.name, "-hold"),
        Engine::Kade => find(&entry.next.as_ref()?.text),
        Engine::KadeOffsets => suffixed(&animation.name, "Loop"),
    };
    let ending = |animation: &Animation| {
        let pose = animation.name.strip_suffix("-hold").unwrap_or(&animation.name);
        suffixed(pose, "-end").filter(|_| engine == Engine::VSlice)
    };
    // Psych waits a tenth longer than the file says.
    let steps = character.sing_steps * if engine == Engine::Psych { 1.1 } else { 1.0 };
    let dance_every = match (engine, character.dance_every) {
        (Engine::Codename, Some(beats)) => beats.trunc().max(1.0),
        (_, Some(beats)) if dances == ["danceLeft"] => 2.0 * beats,
        (_, beats) => beats.unwrap_or(if dances.len() == 2 { 1.0 } else { 2.0 }),
    };
    // Psych looks for these only among a sheet's animations.
    let holds = engine == Engine::Psych && !is_animate;
    Routine {
        is_player: character.stands_as_player,
        dances: dances.iter().filter_map(|name| find(name)).collect(),
        dance_every,
        sings: DIRECTIONS.map(find),
        misses: DIRECTIONS.map(|pose| suffixed(pose, "miss")),
        sing_steps: steps,
        miss_steps: if engine == Engine::VSlice { 2.0 * steps } else { steps },
        miss_plays_out: engine == Engine::Psych,
        repeats_held: engine != Engine::VSlice,
        holds: DIRECTIONS.map(|pose| suffixed(pose, "-hold").filter(|_| holds)),
        follow_ons: animations.iter().zip(entries).map(after).collect(),
        endings: animations.iter().map(ending).collect(),
    }
}
