//! Tells which old frame became which new one.

use super::Both;
use super::fingerprint::Fingerprint;
use std::collections::{HashMap, HashSet, VecDeque};

/// The frames of an animation's two versions, by index.
#[derive(Debug, Default, PartialEq)]
pub struct Alignment {
    /// In the new order.
    pub pairs: Vec<Both<usize>>,
    /// Those that only the old version has, and those that only the new one has.
    pub lone: Both<Vec<usize>>,
    /// Whether frames that both have play in another order.
    pub is_reordered: bool,
}

impl Alignment {
    pub fn of([old, new]: Both<&[Fingerprint]>) -> Self {
        // Frames that bob differ only in their places, so those count unless all have changed.
        let places = HashSet::<_>::from_iter(old.iter().map(Fingerprint::exact));
        let has_stayed = new.iter().any(|it| it.bounds.is_some() && places.contains(&it.exact()));
        let key = if has_stayed { Fingerprint::exact } else { Fingerprint::look };
        let [old, new] = [old, new].map(|frames| Vec::from_iter(frames.iter().map(key)));
        Self::of_keys(&old, &new)
    }

    fn of_keys(old: &[u64], new: &[u64]) -> Self {
        let start = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let backwards = old[start..].iter().rev().zip(new[start..].iter().rev());
        let end = backwards.take_while(|(a, b)| a == b).count();
        let middle = [old, new].map(|keys| start..keys.len() - end);
        let mut waiting = HashMap::<_, VecDeque<_>>::new();
        middle[0].clone().for_each(|at| waiting.entry(old[at]).or_default().push_back(at));
        let (mut matched, mut fresh) = (Vec::new(), Vec::new());
        for at in middle[1].clone() {
            match waiting.get_mut(&new[at]).and_then(VecDeque::pop_front) {
                Some(from) => matched.push([from, at]),
                None => fresh.push(at),
            }
        }
        if old.len() == new.len() && !fresh.is_empty() && !is_shifted(&matched, old, new) {
            return Self { pairs: (0..new.len()).map(|at| [at; 2]).collect(), ..Self::default() };
        }
        let mut spent = Vec::from_iter(waiting.into_values().flatten());
        spent.sort_unstable();
        let is_reordered = !matched.is_sorted();
        // What is left on both sides was redrawn, unless frames between have slid along.
        let redrawn = if old.len() == new.len() { 0 } else { spent.len().min(fresh.len()) };
        let lone = [spent.split_off(redrawn), fresh.split_off(redrawn)];
        let mut pairs = Vec::from_iter((0..start).map(|at| [at; 2]));
        pairs.extend(matched.into_iter().chain(spent.into_iter().zip(fresh).map(Into::into)));
        pairs.extend((1..=end).map(|back| [old.len() - back, new.len() - back]));
        pairs.sort_unstable_by_key(|&[_, at]| at);
        Self { pairs, lone, is_reordered }
    }
}

/// Whether matching frames out of their places explains clearly more than leaving them there.
fn is_shifted(matched: &[Both<usize>], old: &[u64], new: &[u64]) -> bool {
    let out_of_place = matched.iter().filter(|&&[_, at]| old[at] != new[at]).count();
    out_of_place > 1 && matched.is_sorted()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_put_in_the_middle_leaves_the_rest_paired() {
        let found = Alignment::of_keys(&[1, 2, 3], &[1, 9, 2, 3]);
        assert_eq!((found.pairs, found.lone), (vec![[0, 0], [1, 2], [2, 3]], [vec![], vec![1]]));
    }

    #[test]
    fn a_redrawn_frame_stays_paired_with_its_place() {
        let found = Alignment::of_keys(&[1, 1, 2, 2], &[1, 9, 2, 8]);
        assert_eq!(found.pairs, [[0, 0], [1, 1], [2, 2], [3, 3]]);
    }

    #[test]
    fn a_run_that_slides_along_loses_one_frame_and_gains_one() {
        let found = Alignment::of_keys(&[1, 2, 3, 4], &[2, 3, 4, 5]);
        assert_eq!((found.lone, found.is_reordered), ([vec![0], vec![3]], false));
    }

    #[test]
    fn the_same_frames_backwards_are_only_reordered() {
        let found = Alignment::of_keys(&[1, 2, 3], &[3, 2, 1]);
        assert_eq!((found.pairs, found.is_reordered), (vec![[2, 0], [1, 1], [0, 2]], true));
    }
}
