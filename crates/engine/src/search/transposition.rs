//! The alpha-beta search's transposition table.

use std::num::NonZeroU16;

use super::move_picker::PLY;
use crate::score::{MAX_EVAL, Score};
use crate::util::hash_table::HashTable;
use crate::util::square::{SQUARES, Square};

/// The score of a won game. A win in `n` plies scores `n` less.
pub(super) const WIN_SCORE: Score = 30_000;
const NO_MOVE: Square = SQUARES as Square;
const BOUND_BITS: u32 = 2;

/// Depths are stored in these steps, to fit a byte.
const DEPTH_STEP: i32 = PLY / 4;

#[derive(Default)]
pub(super) struct TranspositionTable {
    /// 8 MiB at most.
    table: HashTable<Option<PackedEntry>, 19>,
    /// Goes up with each new root position.
    generation: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Upper = 1,
    Exact,
    Lower,
}

/// A [`TableEntry`] in eight bytes.
#[derive(Clone, Copy)]
struct PackedEntry {
    score: i16,
    static_eval: i16,
    depth: u8,
    generation: u8,
    /// The best move, above the bound. No bound is 0, which leaves room for `Option`.
    move_and_bound: NonZeroU16,
}

/// What a search found out about one position.
#[derive(Clone, Copy)]
pub(super) struct TableEntry {
    pub(super) score: Score,
    pub(super) bound: Bound,
    pub(super) depth: i32,
    pub(super) best_move: Option<Square>,
    /// The network's score, without any search.
    pub(super) static_eval: Score,
}

/// Whether the score is a forced win or loss, and not an evaluation.
pub(super) const fn is_decisive(score: Score) -> bool {
    score.abs() > MAX_EVAL
}

/// The search counts the distance to a win from the root, but the table stores it from the entry's own
/// position.
const fn shift_win_distance(score: Score, plies: Score) -> Score {
    if is_decisive(score) { score + score.signum() * plies } else { score }
}

impl TranspositionTable {
    /// Starts a new search. Older entries stay usable, but any new entry may replace them.
    pub(super) const fn new_generation(&mut self) {
        self.generation = self.generation.wrapping_add(1);
    }

    pub(super) fn probe(&self, key: u64, plies: Score) -> Option<TableEntry> {
        self.table.probe(key).map(|packed| TableEntry {
            score: shift_win_distance(packed.score.into(), -plies),
            bound: match packed.move_and_bound.get() % (1 << BOUND_BITS) {
                1 => Bound::Upper,
                2 => Bound::Exact,
                _ => Bound::Lower,
            },
            depth: i32::from(packed.depth) * DEPTH_STEP,
            best_move: Some(packed.move_and_bound.get() >> BOUND_BITS).filter(|&square| square != NO_MOVE),
            static_eval: packed.static_eval.into(),
        })
    }

    /// The entry is dropped if its slot holds a deeper one for another position, from this generation.
    pub(super) fn store(&mut self, key: u64, plies: Score, entry: TableEntry) {
        let depth = u8::try_from((entry.depth + DEPTH_STEP - 1) / DEPTH_STEP).unwrap_or(u8::MAX);
        let occupant = self.table.occupant(key);
        if occupant.is_none_or(|old| old.generation != self.generation || old.depth <= depth) {
            let move_and_bound = entry.best_move.unwrap_or(NO_MOVE) << BOUND_BITS | entry.bound as u16;
            *self.table.entry(key) = NonZeroU16::new(move_and_bound).map(|move_and_bound| PackedEntry {
                score: shift_win_distance(entry.score, plies) as i16,
                static_eval: entry.static_eval as i16,
                depth,
                generation: self.generation,
                move_and_bound,
            });
        }
    }
}

impl TableEntry {
    /// An entry with only the static evaluation. That is a lower bound, as the mover may still have a VCF.
    pub(super) const fn from_static_eval(static_eval: Score) -> Self {
        Self { score: static_eval, bound: Bound::Lower, depth: 0, best_move: None, static_eval }
    }

    pub(super) fn is_static_eval_only(self) -> bool {
        self.depth == 0 && self.bound == Bound::Lower
    }

    /// Whether this entry can stand in for a search to `depth` between `alpha` and `beta`.
    pub(super) const fn allows_cutoff(self, depth: i32, alpha: Score, beta: Score) -> bool {
        let is_deep_enough = self.depth >= depth;
        match self.bound {
            Bound::Exact => is_deep_enough || is_decisive(self.score),
            Bound::Lower => self.score >= beta && (is_deep_enough || self.score > MAX_EVAL),
            Bound::Upper => self.score <= alpha && (is_deep_enough || self.score < -MAX_EVAL),
        }
    }
}
