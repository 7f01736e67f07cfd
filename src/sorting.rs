//! Sorting with one copy of the algorithm. The standard library's methods bring several kilobytes
//! for each type and comparison, which added up to a fifteenth of the page's download.

use std::cmp::Ordering;

/// Stable sorts, named after the slice's own.
pub trait Sorting<T> {
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }

    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Sorting<T> for [T] {
    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        let swaps = swaps(self.len(), &mut |a, b| compare(&self[a], &self[b]));
        apply(&swaps, self);
    }

    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys = Vec::from_iter(self.iter().map(key));
        apply(&swaps(keys.len(), &mut |a, b| keys[a].cmp(&keys[b])), self);
    }
}

fn apply<T>(swaps: &[usize], items: &mut [T]) {
    for (place, &other) in swaps.iter().enumerate() {
        items.swap(place, other);
    }
}

/// For each place in turn, the one to swap it with. It is empty if all is in order.
#[inline(never)]
fn swaps(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    if (1..count).all(|at| compare(at - 1, at).is_le()) {
        return Vec::new();
    }
    let mut sources = Vec::from_iter(0..count);
    merge_sort(&mut sources, &mut Vec::new(), compare);
    // Where the item now at each place has to go.
    let mut targets = vec![0; count];
    for (place, &source) in sources.iter().enumerate() {
        targets[source] = place;
    }
    for place in 0..count {
        let (source, displaced) = (sources[place], targets[place]);
        (sources[displaced], targets[source]) = (source, displaced);
    }
    sources
}

/// Files list most things in short ordered runs, on which this makes far fewer comparisons than
/// the standard library's sorts.
fn merge_sort(
    items: &mut [usize],
    spare: &mut Vec<usize>,
    compare: &mut dyn FnMut(usize, usize) -> Ordering,
) {
    let middle = items.len() / 2;
    if middle == 0 {
        return;
    }
    merge_sort(&mut items[..middle], spare, compare);
    merge_sort(&mut items[middle..], spare, compare);
    if compare(items[middle - 1], items[middle]).is_le() {
        return;
    }
    spare.clear();
    spare.extend_from_slice(&items[..middle]);
    let mut right = middle;
    for (taken, &left) in spare.iter().enumerate() {
        while right < items.len() && compare(items[right], left).is_lt() {
            items[taken + right - middle] = items[right];
            right += 1;
        }
        items[taken + right - middle] = left;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #[test]
        fn it_agrees_with_the_stable_sort(mut items in prop::collection::vec((0..9_u8, 0..99_u8), 0..80)) {
            let mut expected = items.clone();
            expected.sort_by_key(|it| it.0);
            let mut cached = items.clone();
            items.order_by_key(|it| it.0);
            cached.order_by_cached_key(|it| it.0);
            prop_assert_eq!([items, cached], [expected.clone(), expected]);
        }
    }
}
