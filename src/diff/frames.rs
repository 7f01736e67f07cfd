//! The frames of one animation in one facing, and the changes that their verdicts come to.

use super::alignment::Alignment;
use super::fingerprint::{Fingerprint, step};
use super::parts::Part;
use super::properties::moved;
use super::{Both, Change, ChangeKind, grouped, words};
use crate::model::Facing;
use crate::wording::counted;

/// With more different moves than this, they are told as one.
const MOST_MOVES: usize = 3;

/// What became of one frame.
#[derive(Clone, Copy, Default)]
pub struct Verdict {
    /// How far it moved. A blank frame cannot tell.
    pub shift: Option<[f64; 2]>,
    /// Its new size, in hundredths of the old.
    pub percent: Option<f64>,
    pub is_mirrored: bool,
    /// The pixels or cells that differ besides.
    pub differing: u64,
}

/// The fingerprints of both versions of an animation, in one facing.
pub struct Frames<'a> {
    pub parts: Both<&'a Part>,
    pub facing: Facing,
    pub prints: Both<&'a [Fingerprint]>,
    /// What messages call frame 0.
    pub first: usize,
}

/// The one shift that takes each old frame to the new one in its place, if there is one.
pub fn even_shift([old, new]: Both<&[Fingerprint]>) -> Option<[f64; 2]> {
    let is_alike = old.len() == new.len() && old.iter().zip(new).all(|(a, b)| a.look() == b.look());
    let seen = old.iter().zip(new).filter(|(old, _)| old.bounds.is_some());
    let mut shifts = seen.map(|(old, new)| new.shift_from(old));
    let first = shifts.next().unwrap_or_default();
    (is_alike && shifts.all(|shift| shift.map(step) == first.map(step))).then_some(first)
}

impl Frames<'_> {
    pub fn prints_of(&self, pair: Both<usize>) -> Both<Fingerprint> {
        [0, 1].map(|side| self.prints[side][pair[side]])
    }

    pub fn are_text(&self) -> bool {
        self.parts.iter().all(|part| part.sprite().is_some_and(|sprite| sprite.is_text()))
    }

    /// How far most of the frames that still look the same have moved.
    pub fn usual_shift(&self, pairs: &[Both<usize>]) -> Option<[f64; 2]> {
        let prints = pairs.iter().map(|&pair| self.prints_of(pair));
        let alike = prints.filter(|[old, new]| old.bounds.is_some() && old.look() == new.look());
        let shifts = alike.map(|[old, new]| new.shift_from(&old));
        let groups = grouped(shifts.map(|shift| (shift.map(step), shift)));
        groups.into_iter().max_by_key(|(_, all)| all.len()).map(|(_, all)| all[0])
    }

    /// Frames added, removed and reordered.
    pub fn sequence(&self, alignment: &Alignment) -> Vec<Change> {
        let [before, after] = self.prints.map(<[_]>::len);
        let mut changes = Vec::new();
        for (lone, verb) in alignment.lone.iter().zip(["removed", "added"]) {
            let Some(&first) = lone.first() else { continue };
            let mut message = format!("{} {verb}", words::frames(lone, self.first));
            if before != after {
                message += &format!(", from {before} to {}", counted(after, "frame"));
            }
            let (frames, example) = (lone.clone(), Some([first; 2]));
            changes.push(Change { frames, example, ..Change::new(ChangeKind::Timing, message) });
        }
        if alignment.is_reordered {
            let example = alignment.pairs.iter().find(|[from, to]| from != to).map(|it| [it[1]; 2]);
            let message = "its frames play in another order";
            changes.push(Change { example, ..Change::new(ChangeKind::Timing, message) });
        }
        changes
    }

    /// Says a change of some frames, and names them unless they are all `total`.
    fn about(&self, mut change: Change, pairs: &[Both<usize>], total: usize) -> Change {
        change.frames = pairs.iter().map(|pair| pair[1]).collect();
        if pairs.len() < total {
            change.message += &format!(" in {}", words::frames(&change.frames, self.first));
        }
        Change { example: pairs.first().copied(), ..change }
    }

    pub fn placement(&self, verdicts: &[(Both<usize>, Verdict)]) -> Vec<Change> {
        let is_seen = |it: &Verdict| it.shift.is_some() || it.percent.is_some() || it.is_mirrored;
        let total = verdicts.iter().filter(|(_, verdict)| is_seen(verdict)).count();
        let shifts = verdicts.iter().filter_map(|&(pair, it)| Some((pair, it.shift?)));
        let shifts = Vec::from_iter(shifts.filter(|(_, shift)| shift.map(step) != [0; 2]));
        let moves = grouped(shifts.iter().map(|&(pair, shift)| (shift.map(step), (pair, shift))));
        let pairs_of = |all: &[(Both<usize>, _)]| Vec::from_iter(all.iter().map(|it| it.0));
        let mut changes = Vec::new();
        if moves.len() > MOST_MOVES {
            let reach = shifts.iter().flat_map(|it| it.1).map(f64::abs).fold(0.0, f64::max);
            let message = format!("moved by up to {}", words::distance(reach, self.are_text()));
            let change = Change::new(ChangeKind::Placement, message);
            changes.push(self.about(change, &pairs_of(&shifts), total));
        } else {
            for (_, all) in moves {
                changes.push(self.about(moved(all[0].1, self.are_text()), &pairs_of(&all), total));
            }
        }
        let reshaped = verdicts.iter().filter_map(|&(pair, verdict)| {
            let resized = verdict.percent.map(|percent| format!("resized to {percent}%"));
            Some((resized.or(verdict.is_mirrored.then(|| "mirrored".into()))?, pair))
        });
        for (message, pairs) in grouped(reshaped) {
            changes.push(self.about(Change::new(ChangeKind::Placement, message), &pairs, total));
        }
        changes
    }

    pub fn pixels(&self, verdicts: &[(Both<usize>, Verdict)]) -> Option<Change> {
        let changed = || verdicts.iter().filter(|(_, verdict)| verdict.differing > 0);
        let &(example, Verdict { differing: most, .. }) =
            changed().rev().max_by_key(|(_, verdict)| verdict.differing)?;
        let frames = Vec::from_iter(changed().map(|(pair, _)| pair[1]));
        let count = counted(most as usize, if self.are_text() { "cell" } else { "pixel" });
        let is_even = changed().all(|(_, verdict)| verdict.differing == most);
        let place = match (frames.len(), self.prints[1].len()) {
            (_, 1) => String::new(),
            (changed, all) if changed == all => " in every frame".into(),
            (1, _) => format!(" in {}", words::frames(&frames, self.first)),
            _ => format!(" in each of {}", words::frames(&frames, self.first)),
        };
        let message = format!("{}{count} changed{place}", if is_even { "" } else { "up to " });
        Some(Change { frames, example: Some(example), ..Change::new(ChangeKind::Pixels, message) })
    }
}
