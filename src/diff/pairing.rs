//! Tells which old thing became which new one: by its name, or else by its art.

use super::Both;
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet, VecDeque};
use std::hash::Hash;

/// Past this many possible pairs, only things that are exactly alike are taken for renamed.
const MOST_TRIALS: usize = 250_000;

/// Indices into two lists.
#[derive(Default)]
pub struct Pairing {
    pub pairs: Vec<Both<usize>>,
    /// Those of each list that are in no pair yet.
    pub lone: Both<Vec<usize>>,
}

impl Pairing {
    /// Of two lists of these lengths, with nothing paired.
    pub fn new(lengths: Both<usize>) -> Self {
        Self { pairs: Vec::new(), lone: lengths.map(|length| (0..length).collect()) }
    }

    /// Whether another pair could be made.
    pub fn is_open(&self) -> bool {
        self.lone.iter().all(|lone| !lone.is_empty())
    }

    /// Pairs those with equal keys, in order. `key` is given a side and an index.
    pub fn by_key<K: Eq + Hash>(&mut self, key: impl Fn(usize, usize) -> Option<K>) {
        let mut waiting = HashMap::<_, VecDeque<_>>::new();
        for (key, old) in self.lone[0].iter().filter_map(|&old| Some((key(0, old)?, old))) {
            waiting.entry(key).or_default().push_back(old);
        }
        let pair = |&new: &usize| Some([waiting.get_mut(&key(1, new)?)?.pop_front()?, new]);
        self.take(self.lone[1].iter().filter_map(pair).collect());
    }

    /// Pairs those that share at least half of their pictures, the most alike first.
    pub fn by_likeness(&mut self, pictures: impl Fn(usize, usize) -> HashSet<u64>) {
        if !self.is_open() || self.lone[0].len() * self.lone[1].len() > MOST_TRIALS {
            return;
        }
        let [old, new] = [0, 1]
            .map(|side| Vec::from_iter(self.lone[side].iter().map(|&at| (at, pictures(side, at)))));
        let mut trials = Vec::new();
        for ((from, before), (to, after)) in
            old.iter().flat_map(|a| new.iter().map(move |b| (a, b)))
        {
            let most = before.len().max(after.len()).max(1);
            let percent = 100 * before.intersection(after).count() / most;
            trials.extend((percent >= 50).then_some((Reverse(percent), [*from, *to])));
        }
        trials.sort_unstable();
        self.take(trials.into_iter().map(|(_, pair)| pair).collect());
    }

    /// Makes each of these pairs, unless an earlier one has taken a half of it.
    fn take(&mut self, pairs: Vec<Both<usize>>) {
        let mut taken = Both::<HashSet<usize>>::default();
        for pair in pairs {
            if !taken[0].contains(&pair[0]) && taken[1].insert(pair[1]) {
                taken[0].insert(pair[0]);
                self.pairs.push(pair);
            }
        }
        for (lone, taken) in self.lone.iter_mut().zip(taken) {
            lone.retain(|at| !taken.contains(at));
        }
    }
}
