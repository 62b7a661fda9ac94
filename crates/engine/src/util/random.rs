//! Seeded choices that come out the same on wasm32 and 64-bit targets, as `usize` draws would not.

use fastrand::Rng;

pub(crate) fn pick<T: Copy>(items: &[T], rng: &mut Rng) -> Option<T> {
    let count = u32::try_from(items.len()).ok().filter(|&count| count > 0)?;
    items.get(rng.u32(..count) as usize).copied()
}

/// All the items that share the highest score.
pub(crate) fn best<T, S: Ord + Copy>(scored: impl IntoIterator<Item = (T, S)>) -> Vec<T> {
    let scored: Vec<(T, S)> = scored.into_iter().collect();
    let highest = scored.iter().map(|&(_, score)| score).max();
    scored.into_iter().filter(|&(_, score)| Some(score) == highest).map(|(item, _)| item).collect()
}
