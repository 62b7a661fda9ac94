//! Sorting short lists. Each use of the standard library's sort adds over a kilobyte to the page's download.

/// A stable insertion sort.
pub(crate) fn sort_by_key<T, K: Ord>(items: &mut Vec<T>, key: impl Fn(&T) -> K) {
    for item in std::mem::take(items) {
        let own = key(&item);
        items.insert(items.partition_point(|other| key(other) <= own), item);
    }
}
