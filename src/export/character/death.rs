//! The game-over poses. V-Slice keeps them in the player's file, and the others in a character of
//! their own.

use super::draft::Draft;
use super::names::DEATHS;
use super::{Outcome, Source};
use crate::model::stage::{Role, StageEngine};
use crate::wording::quoted;

/// The game-over character that Psych and Codename both have.
const STOCK: &str = "bf-dead";

/// The name of the game-over character that goes with this one.
pub fn name(main: &str) -> String {
    [main, "-dead"].concat()
}

/// The source's game-over character, if it has one and the result is a player's.
pub fn draft(source: &Source, main: &Draft, outcome: &mut Outcome) -> Option<Draft> {
    let read = match &source.death {
        None => {
            if let Some(name) = main.stated.game_over.as_ref().filter(|it| *it != STOCK) {
                outcome.lose(format!("The game-over character {} was not found.", quoted(name)));
            }
            return None;
        }
        Some(_) if outcome.slot != Role::Player => {
            outcome.note("Only a player has a game-over character, so that is left out.");
            return None;
        }
        Some(Err(reason)) => {
            outcome.lose(format!("The game-over character, which cannot be used: {reason}."));
            return None;
        }
        Some(Ok(read)) => read,
    };
    let stated = read.stated.as_ref()?;
    let played =
        read.sprite.animations.iter().map(|it| if it.count() > 0 { &*it.name } else { "" });
    let draft = Draft::of_character(&read.sprite, stated, &Vec::from_iter(played), Role::Player);
    Some(Draft { name: name(&main.name), ..draft })
}

/// Gives a V-Slice player the game-over character's poses, unless it has its own.
pub fn merge(main: &mut Draft, death: Draft) {
    if main.find(DEATHS[0]).is_none() {
        let mut poses = death.poses;
        poses.retain(|pose| main.find(&pose.name).is_none());
        main.poses.extend(poses);
    }
}

/// Whether a player's own game-over poses need a second file to be played.
pub fn needs_own_file(main: &Draft, engine: StageEngine) -> bool {
    // Psych and Codename never played those of a source that was theirs.
    let were_played =
        !matches!(main.stated.engine, Some(StageEngine::Psych | StageEngine::Codename));
    let is_alive = main.find("idle").is_some() || main.dances();
    engine != StageEngine::VSlice
        && main.role == Role::Player
        && were_played
        && is_alive
        && main.find(DEATHS[0]).is_some()
}

/// Says what the modder must do for the game-over screen. `has_file` tells of a second character.
pub fn advise(main: &Draft, engine: StageEngine, has_file: bool, outcome: &mut Outcome) {
    match engine {
        StageEngine::Psych if has_file => outcome.note(format!(
            "Psych takes the game-over character from the song. In each chart, set it to {}.",
            name(&main.name)
        )),
        StageEngine::VSlice if main.role == Role::Player && main.find(DEATHS[0]).is_none() => {
            outcome.note("It has no firstDeath, which V-Slice plays on the game-over screen.");
        }
        _ => {}
    }
}
