//! Who stands on which stage, by a mod's charts, or by their names where no chart says.

use super::{Catalogue, Kind, order};
use crate::files::{Files, path};
use crate::model::Part;
use crate::model::stage::Role;
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

/// The path of the character in each role.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Casting {
    /// On the left.
    pub opponent: Option<Rc<str>>,
    /// On the right.
    pub player: Option<Rc<str>>,
    /// Behind them.
    pub girlfriend: Option<Rc<str>>,
}

/// Where to show a character.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Booking {
    /// There is none if its root has no stage.
    pub stage: Option<Rc<str>>,
    /// Its own role.
    pub role: Role,
    /// It, and those that its song puts with it.
    pub cast: Casting,
}

impl Casting {
    fn at(&mut self, role: Role) -> &mut Option<Rc<str>> {
        match role {
            Role::Opponent => &mut self.opponent,
            Role::Player => &mut self.player,
            Role::Girlfriend => &mut self.girlfriend,
        }
    }

    /// The first in each role.
    fn of<'a>(characters: impl Iterator<Item = (&'a Rc<str>, Role)>) -> Self {
        let mut casting = Self::default();
        for (file, role) in characters {
            casting.at(role).get_or_insert_with(|| file.clone());
        }
        casting
    }
}

/// What one chart names, of the files at hand.
struct Song<'a> {
    stage: Option<&'a Rc<str>>,
    characters: Vec<(&'a Rc<str>, Role)>,
}

impl Catalogue {
    /// The characters of the first song on a stage. If no song is, those of its root stand in.
    pub fn cast_of(&self, stage: &str, files: &Files) -> Casting {
        let is_on_it = |song: &Song| song.stage.is_some_and(|it| **it == *stage);
        if let Some(song) = self.songs().into_iter().find(is_on_it) {
            return Casting::of(song.characters.into_iter());
        }
        let characters = self.listed_with(stage, Kind::Character, files);
        Casting::of(characters.iter().map(|it| (it, role_by_name(it).unwrap_or(Role::Opponent))))
    }

    /// The stage of a character's first song, or else the first of its root. `is_player` is
    /// whether its file is made for the player's slot.
    pub fn booking_of(&self, character: &str, is_player: bool, files: &Files) -> Booking {
        let role_in = |song: &Song| Some(song.characters.iter().find(|it| **it.0 == *character)?.1);
        let songs = self.songs();
        let own = songs.iter().filter(|it| role_in(it).is_some());
        let song = own.min_by_key(|it| it.stage.is_none());
        let by_name = role_by_name(character).filter(|it| *it == Role::Girlfriend);
        let by_slot = if is_player { Role::Player } else { Role::Opponent };
        let role = song.and_then(role_in).or(by_name).unwrap_or(by_slot);
        let others = song.iter().flat_map(|it| &it.characters).filter(|it| **it.0 != *character);
        let mut cast = Casting::of(others.copied());
        *cast.at(role) = Some(character.into());
        let first = || self.listed_with(character, Kind::Stage, files).into_iter().next();
        Booking { stage: song.and_then(|it| it.stage.cloned()).or_else(first), role, cast }
    }

    fn kind_of(&self, file: &str) -> Option<Kind> {
        Some(self.records.get(file)?.entry.as_ref()?.kind)
    }

    /// The entries of one kind in the same root as a file, in order.
    fn listed_with(&self, file: &str, kind: Kind, files: &Files) -> Vec<Rc<str>> {
        let fits = |it: &&Rc<str>| {
            self.kind_of(it) == Some(kind) && files.root_of(it) == files.root_of(file)
        };
        order::sorted(self.records.keys().filter(fits).cloned())
    }

    /// Every chart that names a character or a stage, in order.
    fn songs(&self) -> Vec<Song<'_>> {
        let documents = self.records.iter().filter(|(_, it)| it.entry.is_none());
        let naming = documents.filter(|(_, it)| !it.links.references.is_empty());
        let song = |file: &Rc<str>| {
            let named = &self.records.get(file)?.links.references;
            let is_stage = |it: &&Rc<str>| self.kind_of(it) == Some(Kind::Stage);
            let characters = named.iter().filter_map(|(it, part)| Some((it, role_of((*part)?)?)));
            let stage = named.iter().map(|(it, _)| it).find(is_stage);
            Some(Song { stage, characters: characters.collect() })
        };
        let paths = order::sorted(naming.map(|(file, _)| file.clone()));
        paths.iter().filter_map(song).filter(|it| !it.characters.is_empty()).collect()
    }
}

fn role_of(part: Part) -> Option<Role> {
    match part {
        Part::Singer | Part::Listener => Some(Role::Opponent),
        Part::Player => Some(Role::Player),
        Part::Dancer => Some(Role::Girlfriend),
        Part::Loser => None,
    }
}

/// Mods name their own players and girlfriends after the game's.
fn role_by_name(file: &str) -> Option<Role> {
    let name = path::stem(file).to_ascii_lowercase();
    let starts = |names: [&str; 2]| names.iter().any(|it| name.starts_with(it));
    let player = starts(["bf", "boyfriend"]).then_some(Role::Player);
    player.or(starts(["gf", "girlfriend"]).then_some(Role::Girlfriend))
}
