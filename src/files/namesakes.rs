//! When a file of the right name in the wrong place may stand in for a missing one.
//!
//! A mod's files have places, so nothing in it or in another mod stands in for one. Loose files
//! have none and find each other by name, unless that would be a guess.

use super::{Access, Files, Lookup, Match, path};
use crate::builtins::lowercase;
use crate::sorting::Sorting;
use std::cmp::Reverse;
use std::rc::Rc;

/// What the folder that holds a game's own files is called.
const GAME_FOLDERS: [&str; 4] = ["images", "data", "assets", "shared"];

impl Files {
    /// Uses `found` in place of the missing file `wanted`, as the user chose. `None` undoes that.
    pub fn accept(&mut self, wanted: &str, found: Option<&str>) {
        let wanted: Rc<str> = self.composed(wanted).into();
        match found {
            Some(found) => self.accepted.insert(wanted.clone(), found.into()),
            None => self.accepted.remove(&wanted),
        };
        self.note_presence(&wanted);
    }

    /// The file that the user chose in place of `wanted`, while it is there.
    pub(crate) fn accepted(&self, wanted: &str) -> Option<&Rc<str>> {
        self.accepted.get(&*self.composed(wanted)).filter(|found| self.has(found))
    }

    /// The one file that may be used in place of `wanted`. If two are as likely, neither is.
    pub(super) fn stand_in(&self, wanted: &str, from: &str) -> Lookup {
        if let Some(found) = self.accepted(wanted) {
            return Lookup::Found(found.clone(), Match::Misplaced);
        }
        let mut best = (None, Lookup::Missing);
        for candidate in self.named(path::name(wanted)) {
            let Some(how) = self.may_stand_in(candidate, wanted, from) else { continue };
            let rank = Some((path::shared_tail(candidate, wanted), self.nearness(candidate, from)));
            if rank > best.0 {
                best = (rank, Lookup::Found(candidate.clone(), how));
            } else if rank == best.0 {
                best.1 = Lookup::Missing;
            }
        }
        best.1
    }

    /// The files to offer in place of the missing `wanted`, likeliest first.
    pub(crate) fn namesakes(&self, wanted: &str, from: &str) -> Vec<Rc<str>> {
        let mut found: Vec<_> = self.named(path::name(wanted)).cloned().collect();
        found.order_by_cached_key(|it| {
            (Reverse((path::shared_tail(it, wanted), self.nearness(it, from))), it.clone())
        });
        found
    }

    /// How a file that is not at the engine's path may supply a definition in a mod.
    /// `wanted` need only be right from its `images` folder on.
    pub(crate) fn supplies_mod(&self, candidate: &str, wanted: &str, from: &str) -> Option<Match> {
        let root = self.root_of(candidate);
        if self.is_game_file(candidate) {
            let is_elsewhere = is_elsewhere_in_game(candidate, wanted);
            Some(if is_elsewhere { Match::Misplaced } else { Match::Borrowed })
        } else if self.access != Access::Given {
            None
        } else if self.is_loose(candidate) {
            // One that was open before the mod was not dropped to complete it.
            (self.drop_of(candidate) >= self.drop_of(from)).then_some(Match::Misplaced)
        } else {
            let is_game = GAME_FOLDERS.iter().any(|name| path::is_called(root, name));
            (is_game && root != self.root_of(from) && is_at_same_place(candidate, wanted))
                .then_some(Match::Borrowed)
        }
    }

    /// 2 for files of one root, 1 for those of one drop, and otherwise 0.
    pub(crate) fn nearness(&self, a: &str, b: &str) -> u8 {
        match self.root_of(a) == self.root_of(b) {
            true => 2,
            false => u8::from(self.drop_of(a) == self.drop_of(b)),
        }
    }

    /// Whether an atlas with the image's base name is beside it.
    pub(crate) fn has_own_atlas(&self, image: &str) -> bool {
        let (folder, stem) = (path::folder(image), path::stem(image));
        [".xml", ".json", ".txt", ".atlas", ".pack"].iter().any(|extension| {
            self.named(&[stem, extension].concat()).any(|other| path::folder(other) == folder)
        })
    }

    /// Whether a definition lies in or above the file's folder, and not above `from` too.
    pub(crate) fn is_in_other_sprite(&self, file: &str, from: &str) -> bool {
        let mut own = path::folders_above(file).take_while(|it| !path::is_within(from, it));
        own.any(|folder| self.definitions.contains(folder))
    }

    fn may_stand_in(&self, candidate: &str, wanted: &str, from: &str) -> Option<Match> {
        if self.is_game_file(candidate) || self.access != Access::Given || self.is_in_mod(from) {
            return self.supplies_mod(candidate, wanted, from);
        }
        let is_loose = self.is_loose(candidate);
        if self.root_of(candidate) != self.root_of(from) {
            let is_taken = path::is_generic(candidate) && self.has_own_atlas(candidate);
            let is_free = || match self.is_loose(from) {
                true => !self.is_in_mod(candidate) || self.is_beside_copy(candidate, from),
                false => !self.is_in_mod(candidate) && !self.is_in_other_sprite(candidate, from),
            };
            let supplies = is_loose || is_at_same_place(candidate, wanted) || is_free();
            return (supplies && !is_taken).then_some(Match::Borrowed);
        } else if is_loose {
            return Some(Match::Borrowed);
        }
        // Names such as `left-0.png` recur, so one in a folder of another name is another picture.
        let is_beside = |file| path::folder(file) == path::folder(from);
        let agrees =
            is_beside(wanted) || is_beside(candidate) || path::shared_tail(candidate, wanted) > 1;
        (agrees && !self.is_in_other_sprite(candidate, from)).then_some(Match::Misplaced)
    }

    /// Whether the loose file `from` looks like a copy of the definition that uses `image`.
    fn is_beside_copy(&self, image: &str, from: &str) -> bool {
        self.has_own_atlas(image)
            || self
                .named(path::name(from))
                .any(|it| path::is_within(image, path::folder(it)) && **it != *from)
    }
}

/// What follows the last folder called `images`.
fn below_images(file: &str) -> Option<&str> {
    let is_images = |it: &&str| path::is_called(it, "images");
    path::folders_above(file).find(is_images).map(|images| &file[images.len() + 1..])
}

/// Whether both have the same path from an `images` folder on.
pub(crate) fn is_at_same_place(a: &str, b: &str) -> bool {
    below_images(a).zip(below_images(b)).is_some_and(|(a, b)| lowercase(a) == lowercase(b))
}

/// Whether one of the game's files is plainly in another of its folders than the wanted one.
fn is_elsewhere_in_game(file: &str, wanted: &str) -> bool {
    // An `images` folder that holds both says nothing of the game's layout.
    let shared =
        path::folders_above(file).find(|it| path::is_within(wanted, it)).map_or(0, str::len);
    below_images(&file[shared..]).zip(below_images(&wanted[shared..])).is_some_and(
        |(own, wanted)| {
            own.contains('/') && path::shared_tail(own, wanted) < own.split('/').count()
        },
    )
}
