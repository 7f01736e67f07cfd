//! What to tell the user about a file that is missing, and what to offer in its place.

use super::Reader;
use crate::files::path;
use crate::model::Offer;
use crate::wording::{did_you_mean, listed, quoted};
use std::rc::Rc;

/// The most missing files of one sprite for which others are offered.
const MOST_OFFERS: usize = 32;
/// The most files offered for each.
const MOST_FOUND: usize = 8;

impl Reader<'_> {
    /// Offers files in place of `wanted`, after any that have been offered already.
    pub fn offer(&mut self, wanted: &str, found: &[Rc<str>]) {
        if !cfg!(feature = "full") || found.is_empty() {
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
        let plain = format!("add it as {}, or correct the name", quoted(self.files.shown(wanted)));
        if !cfg!(feature = "full") || self.sprite.offers.len() >= MOST_OFFERS {
            return plain;
        }
        let mut namesakes = self.files.namesakes(wanted, &self.path);
        // Every Animate atlas has a `spritemap1.png` of its own.
        namesakes.retain(|it| !(path::is_generic(it) && self.files.has_own_atlas(it)));
        self.offer(wanted, &namesakes);
        // Only the first missing image's help survives folding.
        if self.report.has("image/missing") {
            return plain;
        }
        let (files, name) = (&*self.files, path::name(wanted));
        // Names such as `left-0.png` recur, so another sprite's is not worth a mention.
        namesakes.retain(|it| {
            path::shared_tail(it, wanted) > 1
                || !files.is_in_other_sprite(it, &self.path)
                || files.has_own_atlas(it)
        });
        let beside = files.in_folder(path::folder(wanted)).iter();
        let images = beside.filter(|it| path::is_image(it)).map(|it| path::name(it));
        let digitless = |name: &str| name.replace(|c: char| c.is_ascii_digit(), "");
        let is_slip = |near: &&str| {
            let (near_stem, stem) = (path::stem(near), path::stem(name));
            // `bg_low.png` is a picture of its own, and no misspelling of `bg.png`.
            let is_variant = |a: &str, b| {
                a.strip_prefix(b).is_some_and(|it| it.starts_with(['_', '-']) && it.len() > 2)
            };
            digitless(near) != digitless(name)
                && !is_variant(near_stem, stem)
                && !is_variant(stem, near_stem)
                && !files.has_own_atlas(&path::child(path::folder(wanted), near))
        };
        match did_you_mean(name, images).filter(is_slip) {
            Some(near) => format!("did you mean {}?", quoted(near)),
            None if namesakes.is_empty() => plain,
            None => self.about_namesakes(wanted, &namesakes),
        }
    }
}
