//! A record of the best that the player has reached in each of several things. Two copies merge to the better of each.

use tictactoe_game::SaveError;

use super::{Imported, List, ListEntry, Mergeable, Reading, Record};

/// Each entry is a thing, and the best reached in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PersonalBests<K, V>(List<(K, V)>);

impl<K, V> Default for PersonalBests<K, V> {
    fn default() -> Self {
        Self(List::default())
    }
}

impl<K: Clone + PartialEq, V: Copy + Ord> PersonalBests<K, V> {
    pub(crate) fn entries(&self) -> &[(K, V)] {
        &self.0.entries
    }

    /// Returns whether `value` is better than before.
    pub(crate) fn raise(&mut self, key: K, value: V) -> bool {
        match self.0.entries.iter_mut().find(|(other, _)| *other == key) {
            Some((_, best)) if *best >= value => return false,
            Some((_, best)) => *best = value,
            None => self.0.entries.push((key, value)),
        }
        true
    }

    fn raise_to(&mut self, entries: &[(K, V)]) -> usize {
        entries.iter().filter(|(key, value)| self.raise(key.clone(), *value)).count()
    }
}

impl<K: Clone + PartialEq, V: Copy + Ord> Record for PersonalBests<K, V>
where
    (K, V): ListEntry,
{
    fn read(text: &str) -> Reading<Self> {
        List::read(text).map(Self)
    }

    fn write(&self) -> Option<String> {
        self.0.write()
    }

    fn merge(&mut self, held: &Self) -> bool {
        self.raise_to(held.entries());
        true
    }
}

impl<K: Clone + PartialEq, V: Copy + Ord> Mergeable for PersonalBests<K, V>
where
    (K, V): ListEntry,
{
    fn add(&mut self, backup: Self) -> Result<Imported, SaveError> {
        Ok(Imported::added(self.raise_to(&backup.0.into_whole()?)))
    }
}
