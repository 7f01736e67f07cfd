//! Sorting with one copy of the algorithm. The standard library's methods bring several kilobytes
//! for each type and comparison, which added up to a fifteenth of the page's download.

use std::cmp::Ordering;

/// Stable sorts, named after the slice's own.
pub trait Sorting<T> {
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }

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
        for (place, &other) in swaps.iter().enumerate() {
            self.swap(place, other);
        }
    }
}

/// For each place in turn, the one to swap it with. It is empty if all is in order.
#[inline(never)]
fn swaps(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    if (1..count).all(|at| compare(at - 1, at).is_le()) {
        return Vec::new();
    }
    let mut sources = Vec::from_iter(0..count);
    sources.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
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

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #[test]
        fn it_agrees_with_the_stable_sort(mut items in prop::collection::vec((0..9_u8, 0..99_u8), 0..80)) {
            let mut expected = items.clone();
            expected.sort_by_key(|it| it.0);
            items.order_by_key(|it| it.0);
            prop_assert_eq!(items, expected);
        }
    }
}
