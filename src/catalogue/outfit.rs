//! The layers that a body can wear.

use super::{Catalogue, order};
use crate::files::path;
use crate::sorting::Sorting;
use std::rc::Rc;

impl Catalogue {
    /// Every layer, back to front, or none if the sprite is no body.
    pub fn wardrobe(&self, body: &str) -> Vec<Rc<str>> {
        let layers = self.definitions().filter(|it| it.layer_rank.is_some() && self.is_body(body));
        let paths = order::sorted(layers.map(|it| it.path.clone()));
        let mut ranked: Vec<_> =
            paths.iter().enumerate().map(|(at, it)| (self.rank(it), at)).collect();
        ranked.order();
        ranked.into_iter().map(|(_, at)| paths[at].clone()).collect()
    }

    /// What a body starts out wearing: the first layer of each rank that is named after it.
    pub fn outfit(&self, body: &str) -> Vec<Rc<str>> {
        let is_rival = |it: &&Rc<str>| self.is_body(it) && is_named_after(it, body);
        // `hero_big_sword` is not for `hero` if there is a body `hero_big`.
        let rivals: Vec<_> = self.records.keys().filter(is_rival).collect();
        let mut layers = self.wardrobe(body);
        layers.retain(|layer| {
            is_named_after(layer, body) && !rivals.iter().any(|it| is_named_after(layer, it))
        });
        layers.dedup_by_key(|layer| self.rank(layer));
        layers
    }

    fn is_body(&self, file: &str) -> bool {
        self.records.get(file).is_some_and(|record| record.wears_layers)
    }

    fn rank(&self, layer: &str) -> Option<u8> {
        self.definition(layer)?.layer_rank
    }
}

/// Whether a file is beside the body, and its name is the body's and then another word.
fn is_named_after(file: &str, body: &str) -> bool {
    let own = path::stem(body);
    let Some((start, rest)) = path::stem(file).split_at_checked(own.len()) else { return false };
    let is_new_word = rest.starts_with(['_', '-', ' ', '.'])
        || (rest.starts_with(char::is_uppercase) && !start.ends_with(char::is_uppercase));
    path::folder(file) == path::folder(body) && start.eq_ignore_ascii_case(own) && is_new_word
}
