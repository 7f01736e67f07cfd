//! Whether typing has left a file broken.

use crate::model::{Severity, Sprite};

/// If `new` is broken beside `good`, an earlier reading of the same file, the index of the
/// diagnostic that says why.
///
/// It is broken if it has nothing to play, or has more errors without having fixed any.
/// Missing images do not count, since the stage shows those best itself.
pub fn breakage(new: &Sprite, good: &Sprite) -> Option<usize> {
    let plays = |sprite: &Sprite| sprite.animations.iter().any(|each| each.count() > 0);
    let has = |sprite, code| errors(sprite).any(|(_, other)| other == code);
    let gained =
        errors(new).count() > errors(good).count() && errors(good).all(|(_, code)| has(new, code));
    let cause = errors(new).find(|&(_, code)| !has(good, code)).or(errors(new).next());
    (plays(good) && (gained || !plays(new))).then(|| cause.map_or(0, |(index, _)| index))
}

fn errors(sprite: &Sprite) -> impl Iterator<Item = (usize, &'static str)> {
    let all = sprite.diagnostics.iter().enumerate();
    let errors = all.filter(|(_, each)| each.severity == Severity::Error);
    errors.map(|(index, each)| (index, each.code)).filter(|(_, code)| !code.starts_with("image/"))
}
