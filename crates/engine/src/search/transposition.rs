//! What the search remembers of a position.

use super::move_picker::PLY;
use crate::score::{MAX_EVAL, Score};
use crate::util::hash_table::HashTable;
use crate::util::square::Square;

/// The lead of a side that has won. Each single move still to come takes one from it.
pub(super) const WIN_SCORE: Score = 30_000;
/// No cell is in the sixteenth row.
const NO_MOVE: Square = Square::MAX;

/// Depths are stored in these steps, to fit a byte.
const DEPTH_STEP: i32 = PLY / 4;

#[derive(Default)]
pub(super) struct TranspositionTable {
    /// 8 MiB at most.
    table: HashTable<Option<PackedEntry>, 19>,
    /// Counts the positions searched from.
    generation: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Upper,
    Exact,
    Lower,
}

#[derive(Clone, Copy)]
struct PackedEntry {
    score: i16,
    static_eval: i16,
    depth: u8,
    generation: u8,
    best_move: Square,
    bound: Bound,
}

/// A search's result, for a position `plies` from the root.
#[derive(Clone, Copy)]
pub(super) struct TableEntry {
    pub(super) score: Score,
    pub(super) bound: Bound,
    pub(super) depth: i32,
    pub(super) best_move: Option<Square>,
    /// The network's own lead.
    pub(super) static_eval: Score,
}

pub(super) const fn is_decisive(score: Score) -> bool {
    score.abs() > MAX_EVAL
}

/// A win counts its moves from the root, but is stored counting from its own position.
const fn shift_win_distance(score: Score, plies: Score) -> Score {
    if is_decisive(score) { score + score.signum() * plies } else { score }
}

impl TranspositionTable {
    /// From now on, what was found before gives way to anything new.
    pub(super) const fn new_generation(&mut self) {
        self.generation = self.generation.wrapping_add(1);
    }

    pub(super) fn probe(&self, key: u64, plies: Score) -> Option<TableEntry> {
        self.table.probe(key).map(|packed| TableEntry {
            score: shift_win_distance(packed.score.into(), -plies),
            bound: packed.bound,
            depth: i32::from(packed.depth) * DEPTH_STEP,
            best_move: Some(packed.best_move).filter(|&square| square != NO_MOVE),
            static_eval: packed.static_eval.into(),
        })
    }

    /// It is dropped if its place holds a deeper finding of the same search.
    pub(super) fn store(&mut self, key: u64, plies: Score, entry: TableEntry) {
        let depth = u8::try_from((entry.depth + DEPTH_STEP - 1) / DEPTH_STEP).unwrap_or(u8::MAX);
        if self
            .table
            .occupant(key)
            .is_none_or(|occupant| occupant.generation != self.generation || occupant.depth <= depth)
        {
            *self.table.entry(key) = Some(PackedEntry {
                score: shift_win_distance(entry.score, plies) as i16,
                static_eval: entry.static_eval as i16,
                depth,
                generation: self.generation,
                best_move: entry.best_move.unwrap_or(NO_MOVE),
                bound: entry.bound,
            });
        }
    }
}

impl TableEntry {
    /// The network's opinion alone. The mover may still have a winning run.
    pub(super) const fn from_static_eval(static_eval: Score) -> Self {
        Self { score: static_eval, bound: Bound::Lower, depth: 0, best_move: None, static_eval }
    }

    pub(super) fn is_static_eval_only(self) -> bool {
        self.depth == 0 && self.bound == Bound::Lower
    }

    /// Whether a search between these leads could learn nothing more.
    pub(super) const fn allows_cutoff(self, depth: i32, alpha: Score, beta: Score) -> bool {
        let is_deep_enough = self.depth >= depth;
        match self.bound {
            Bound::Exact => is_deep_enough || is_decisive(self.score),
            Bound::Lower => self.score >= beta && (is_deep_enough || self.score > MAX_EVAL),
            Bound::Upper => self.score <= alpha && (is_deep_enough || self.score < -MAX_EVAL),
        }
    }
}
