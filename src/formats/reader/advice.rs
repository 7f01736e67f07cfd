//! What to tell the user about a file that is missing, and what to offer in its place.

use super::Reader;
use crate::builtins::lowercase;
use crate::files::{is_at_same_place, path};
use crate::model::{Offer, codes};
use crate::wording::{did_you_mean, listed, message, quoted};
use std::rc::Rc;

/// The most missing files of one sprite for which others are offered.
const MOST_OFFERS: usize = 32;
/// The most files offered for each.
const MOST_FOUND: usize = 8;

impl Reader<'_> {
    /// Offers files in place of `wanted`, after any that have been offered already.
    pub fn offer(&mut self, wanted: &str, found: &[Rc<str>]) {
        if !cfg!(feature = "editor") || found.is_empty() {
            return;
        }
        let offers = &mut self.sprite.offers;
        if offers.len() < MOST_OFFERS && offers.iter().all(|it| *it.wanted != *wanted) {
            offers.push(Offer { wanted: wanted.into(), found: Vec::new() });
        }
        if let Some(offer) = offers.iter_mut().find(|it| *it.wanted == *wanted) {
            let new = Vec::from_iter(found.iter().filter(|it| !offer.found.contains(it)).cloned());
            offer.found.extend(new);
            offer.found.truncate(MOST_FOUND);
        }
    }

    /// Help that names the files which could be the missing `wanted`.
    pub fn about_namesakes(&self, wanted: &str, found: &[Rc<str>]) -> String {
        let wanted = quoted(self.files.shown(wanted));
        let names = listed(found.iter().take(3).map(|it| quoted(it)));
        match found.len() {
            1 => format!("add it as {wanted}; if {names} is the one you mean, copy it there"),
            _ => format!("add it as {wanted}; if you mean one of {names}, copy it there"),
        }
    }

    /// Offers the namesakes of a missing image, and gives the help for it.
    pub(super) fn about_missing_image(&mut self, wanted: &str) -> String {
        let plain = message!("add it as {}, or correct the name", quoted(self.files.shown(wanted)));
        if !cfg!(feature = "editor") || self.sprite.offers.len() >= MOST_OFFERS {
            return plain;
        }
        let mut namesakes = self.files.namesakes(wanted, &self.path);
        // Every Animate atlas has a `spritemap1.png` of its own.
        namesakes.retain(|it| !(path::is_generic(it) && self.files.has_own_atlas(it)));
        self.offer(wanted, &namesakes);
        // Only the first missing image's help survives folding.
        if self.report.has(codes::IMAGE_MISSING) {
            return plain;
        }
        let (files, name) = (&*self.files, path::name(wanted));
        // Names recur, so another sprite's image is mentioned only if its folder agrees too.
        namesakes.retain(|it| match files.has_own_atlas(it) {
            true => is_at_same_place(it, wanted),
            false => path::shared_tail(it, wanted) > 1 || !files.is_in_other_sprite(it, &self.path),
        });
        let beside = files.in_folder(path::folder(wanted)).iter();
        let images = beside.filter(|it| path::is_image(it)).map(|it| path::name(it));
        let is_spare = |near: &&str| !files.has_own_atlas(&path::child(path::folder(wanted), near));
        match misspelling_of(name, images).filter(is_spare) {
            Some(near) => format!("did you mean {}?", quoted(near)),
            None if namesakes.is_empty() => plain,
            None => self.about_namesakes(wanted, &namesakes),
        }
    }
}

/// The one of `names` that `wanted` is likely to be a typing mistake for. Files named alike on
/// purpose are none: `left-1` and `left-2`, `bg` and `bg_low`, `bfPixel` and `gfPixel`.
pub fn misspelling_of<'a>(wanted: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    const MOST_SLIPS: usize = 2;
    let letters = |name: &str| lowercase(name).replace(|c: char| c.is_ascii_digit(), "");
    did_you_mean(wanted, names).filter(|near| {
        let (near, wanted) = (letters(near), letters(wanted));
        let slips = strsim::osa_distance(path::stem(&near), path::stem(&wanted));
        near != wanted && slips <= MOST_SLIPS && near.chars().next() == wanted.chars().next()
    })
}
