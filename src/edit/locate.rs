//! From a place in the text to what it defines.

use super::typing;
use crate::files::Source;
use crate::model::{Facing, Location, Sprite};

/// The animation, and if it can be told the frame, that the text at an editor's `place` defines.
///
/// Animations may share frames. The one whose own text holds the place is preferred, then the
/// `current` one.
pub fn frame_at(
    sprite: &Sprite,
    source: &Source,
    place: [usize; 2],
    current: usize,
) -> Option<(usize, Option<usize>)> {
    let offset = typing::offset(source, place);
    let line =
        typing::offset(source, [place[0], 0])..typing::offset(source, [place[0], usize::MAX]);
    // How far a definition on the cursor's line is from the cursor.
    let distance = |location: &Option<Location>| {
        let Location { span, .. } = location.as_ref().filter(|it| it.path == source.path)?;
        (span.start <= line.end && span.end >= line.start)
            .then(|| span.start.saturating_sub(offset) + offset.saturating_sub(span.end))
    };
    let mut best = None;
    for (index, animation) in sprite.animations.iter().enumerate() {
        let own = distance(&animation.location);
        let span = |location: &Option<Location>| location.as_ref().map(|it| it.span.clone());
        let first = [0, 1].map(|at| span(&animation.frame(at, Facing::SOUTH)?.location));
        // Computed frames have no text of their own, and may be many.
        let are_written = first[0].is_some() && first[0] != first[1];
        let frames = animation.frames(Facing::SOUTH).take(if are_written { usize::MAX } else { 0 });
        let nearest = frames
            .enumerate()
            .filter_map(|(at, frame)| Some((distance(&frame.location)?, at)))
            .min();
        let Some(far) = nearest.map(|(far, _)| far).or(own) else { continue };
        let frame = nearest.map(|(_, at)| at);
        let rank = (frame.is_none(), far, own.is_none(), index != current);
        if best.is_none_or(|(other, _)| rank < other) {
            best = Some((rank, (index, frame)));
        }
    }
    best.map(|(_, found)| found)
}
