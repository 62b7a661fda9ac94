//! The tablebase: the value of every position, found by retrograde analysis.

use std::collections::VecDeque;
use std::sync::LazyLock;

use super::packed::{Digit, PackedPosition};
use crate::Value;

/// It is the same for every game and takes milliseconds, so it is computed once, on first use.
static TABLEBASE: LazyLock<Vec<TablebaseEntry>> = LazyLock::new(solve);

/// A position's result if there is no limit on moves.
#[derive(Clone, Copy, PartialEq, Eq)]
enum TablebaseEntry {
    Unreached,
    /// This many of its moves are not known to lose. If it is never decided, best play goes on for ever.
    Undecided {
        open_moves: u8,
    },
    /// Best play completes a line in this many plies. If that is odd, the line is the mover's.
    Decided {
        plies: u8,
    },
}

/// A position, and how long the game may go on from it.
#[derive(Clone, Copy)]
pub(super) struct LimitedPosition {
    pub(super) marks: PackedPosition,
    pub(super) moves_left: usize,
}

impl LimitedPosition {
    pub(super) const fn after(self, played: Digit) -> Self {
        Self { marks: self.marks.after(played), moves_left: self.moves_left.saturating_sub(1) }
    }

    /// The loser can always hold out for as long as the table says, so a win that would come after the move
    /// limit is a tie.
    pub(super) fn value_of(self, played: Digit) -> Value {
        match TABLEBASE[self.marks.after(played).index()] {
            TablebaseEntry::Decided { plies } if usize::from(plies) >= self.moves_left => Value::Draw,
            TablebaseEntry::Decided { plies } if plies.is_multiple_of(2) => Value::Win { plies: plies + 1 },
            TablebaseEntry::Decided { plies } => Value::Loss { plies: plies + 1 },
            TablebaseEntry::Undecided { .. } | TablebaseEntry::Unreached => Value::Draw,
        }
    }

    /// The value of every move, unless the game is over.
    pub(super) fn values(self) -> impl Iterator<Item = Value> {
        let is_over = self.moves_left == 0 || self.marks.is_lost();
        self.marks.moves().filter(move |_| !is_over).map(move |played| self.value_of(played))
    }
}

/// Positions are decided nearest to the end first, so a win is found at its soonest and a loss at its latest.
fn solve() -> Vec<TablebaseEntry> {
    let (mut entries, finished) = explore();
    let mut decided = VecDeque::from_iter(finished.into_iter().map(|marks| (marks, 0u8)));
    while let Some((marks, plies)) = decided.pop_front() {
        for earlier in marks.predecessors() {
            let entry = &mut entries[earlier.index()];
            match entry {
                TablebaseEntry::Undecided { open_moves: open_moves @ 2.. } if !plies.is_multiple_of(2) => {
                    *open_moves -= 1
                }
                TablebaseEntry::Undecided { .. } => {
                    *entry = TablebaseEntry::Decided { plies: plies + 1 };
                    decided.push_back((earlier, plies + 1));
                }
                TablebaseEntry::Unreached | TablebaseEntry::Decided { .. } => {}
            }
        }
    }
    entries
}

/// An entry for each position that can be reached, and a list of those that have a line.
fn explore() -> (Vec<TablebaseEntry>, Vec<PackedPosition>) {
    let (mut entries, mut finished) = (vec![TablebaseEntry::Unreached; PackedPosition::INDICES], Vec::new());
    let mut pending = vec![PackedPosition::NONE];
    while let Some(marks) = pending.pop() {
        let entry @ TablebaseEntry::Unreached = &mut entries[marks.index()] else { continue };
        if marks.is_lost() {
            *entry = TablebaseEntry::Decided { plies: 0 };
            finished.push(marks);
        } else {
            *entry = TablebaseEntry::Undecided { open_moves: marks.moves().count() as u8 };
            pending.extend(marks.moves().map(|played| marks.after(played)));
        }
    }
    (entries, finished)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_has_every_position_and_no_other() {
        assert_eq!(TABLEBASE.iter().filter(|&&entry| entry != TablebaseEntry::Unreached).count(), 73_450);
    }
}
