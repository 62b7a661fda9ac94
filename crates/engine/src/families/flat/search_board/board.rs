//! A flat board that knows, for each empty cell and side, what a mark there would make.

use std::array::from_fn;
use std::mem::replace;

use tictactoe_game::{Position, Rules, Side};

use super::geometry::{Geometry, along};
use super::patterns::{Pattern, Patterns, reach};
use super::shape::Rays;
use super::threat::{Tally, Threat};
use crate::families::flat::fouls::Fouls;
use crate::families::flat::lines::LineRule;
use crate::util::bits::bits;
use crate::util::hash::zobrist_key;
use crate::util::square::{SQUARES, Square, SquareSet, square};

/// The board keeps a side as 0 or 1, which is its index here.
pub(super) const SIDES: [Side; 2] = [Side::First, Side::Second];

/// One side's view from one cell along one line.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub(super) struct Lane {
    pub(super) rays: Rays,
    pub(super) pattern: Pattern,
}

/// An undo record: what placing a mark overwrote at one neighbouring cell.
#[derive(Clone, Copy, Default)]
struct Change {
    lane: Lane,
    total: Tally,
    square: Square,
    side: u8,
    line: u8,
}

/// The state that is quicker to copy for each move than to undo.
#[derive(Clone, Copy, Default)]
pub(super) struct State {
    threats: [[SquareSet; Threat::COUNT]; 2],
    pub(super) empty: SquareSet,
    /// The cells near a mark, taken or not.
    pub(super) near: SquareSet,
    /// The cells whose accumulators are out of date, as they are in line with a move since the last
    /// evaluation.
    pub(super) dirty: SquareSet,
    pub(super) key: u64,
    /// 0 for the first side and 1 for the second.
    pub(super) mover: usize,
    changes: usize,
    last_move: Square,
}

pub(super) struct PatternBoard {
    pub(super) line_rule: LineRule,
    patterns: [Patterns; 2],
    pub(super) fouls: Fouls,
    geometry: Geometry,
    /// By cell, side and line. Those of a taken cell are left as they were when it was taken.
    lanes: Box<[[[Lane; 4]; 2]; SQUARES]>,
    /// By cell and side, the sum of the four lanes' tallies.
    totals: [[Tally; 2]; SQUARES],
    pub(super) state: State,
    earlier: Vec<State>,
    /// The undo log. It is sized for a whole game, as a capacity check would slow every change.
    journal: Vec<Change>,
    /// The lowest value of [`Self::plies`] since [`Self::take_fewest_plies`] was last called.
    fewest_plies: usize,
}

impl PatternBoard {
    /// It has no cells until it is [set](Self::set).
    pub(super) fn new(rules: Rules, line_rule: LineRule) -> Self {
        let reach = reach(rules, line_rule);
        let changes_per_mark = 2 * 8 * usize::from(reach);
        Self {
            line_rule,
            patterns: SIDES.map(|side| Patterns::new(rules, line_rule, side)),
            fouls: Fouls::new(rules, line_rule),
            geometry: Geometry::new(rules, reach),
            lanes: Box::new([[[Lane::default(); 4]; 2]; SQUARES]),
            totals: [[0; 2]; SQUARES],
            state: State::default(),
            earlier: Vec::new(),
            journal: vec![Change::default(); rules.cell_count() * changes_per_mark],
            fewest_plies: 0,
        }
    }

    pub(super) fn set(&mut self, position: &Position) {
        let rules = position.rules();
        let all: SquareSet = rules.cells().map(square).collect();
        self.state = State { empty: all, dirty: all, ..State::default() };
        self.fouls = Fouls::new(rules, self.line_rule);
        for square in all.iter() {
            // With no marks in view, both sides see the same.
            let lanes = self
                .geometry
                .at(square)
                .rays
                .map(|rays| Lane { rays, pattern: self.patterns[0].between(rays) });
            let total = lanes.iter().map(|lane| lane.pattern.tally).sum();
            (self.lanes[usize::from(square)], self.totals[usize::from(square)]) = ([lanes; 2], [total; 2]);
            self.state
                .threats
                .iter_mut()
                .for_each(|threats| threats[Threat::of(total) as usize].toggle(square));
        }
        for cell in rules.cells() {
            if let Some(side) = position.mark_at(cell) {
                self.mark(side as usize, square(cell));
            }
        }
        if position.plies() == 0 {
            let middle = rules.cell(i32::from(rules.width() / 2), i32::from(rules.height() / 2));
            self.state.near = middle.map(square).into_iter().collect();
        }
        self.state.mover = Side::after(position.plies()) as usize;
        self.earlier.clear();
    }

    /// The moves made since it was set.
    pub(super) const fn plies(&self) -> usize {
        self.earlier.len()
    }

    /// How many of the moves on the board have not been undone since the last call.
    pub(super) const fn take_fewest_plies(&mut self) -> usize {
        replace(&mut self.fewest_plies, self.earlier.len())
    }

    pub(super) fn lanes(&self, square: Square, side: usize) -> &[Lane; 4] {
        &self.lanes[usize::from(square)][side & 1]
    }

    #[inline(always)]
    pub(super) fn features(&self, square: Square, side: usize) -> [u16; 4] {
        from_fn(|line| self.lanes(square, side)[line].pattern.feature)
    }

    /// The empty cells on which a mark of `side` would make exactly this threat.
    pub(super) const fn cells(&self, side: usize, threat: Threat) -> SquareSet {
        self.state.threats[side & 1][threat as usize]
    }

    pub(super) fn play(&mut self, square: Square) {
        self.earlier.extend_from_slice(std::slice::from_ref(&self.state));
        self.mark(self.state.mover, square);
        self.state.mover ^= 1;
    }

    pub(super) fn undo(&mut self) {
        let Some(earlier) = self.earlier.last() else { return };
        // No move changes a lane twice, nor two lanes of one side at one cell, so the order does not matter.
        for change in &self.journal[earlier.changes..self.state.changes] {
            let (square, side) = (usize::from(change.square), usize::from(change.side & 1));
            self.lanes[square][side][usize::from(change.line & 3)] = change.lane;
            self.totals[square][side] = change.total;
        }
        self.fouls.toggle(SIDES[earlier.mover & 1], self.state.last_move);
        self.state = *earlier;
        self.earlier.truncate(self.earlier.len() - 1);
        self.fewest_plies = self.fewest_plies.min(self.earlier.len());
    }

    fn mark(&mut self, side: usize, at: Square) {
        let surroundings = self.geometry.at(at);
        self.state.dirty |= surroundings.in_line & self.state.empty;
        self.state.near |= surroundings.near;
        self.state.empty.toggle(at);
        self.state.last_move = at;
        self.fouls.toggle(SIDES[side & 1], at);
        self.state.key ^= zobrist_key(side, at);
        self.update_neighbours(side & 1, at, Rays::with_own_mark);
        self.update_neighbours(!side & 1, at, Rays::with_opposing_mark);
    }

    /// Updates the patterns of `side` at the empty cells that have `at` in view, which are also those in view
    /// from `at`.
    #[inline(always)]
    fn update_neighbours(&mut self, side: usize, at: Square, change: impl Fn(Rays, usize) -> Rays) {
        let (lanes, journal, mut changes) = (&mut *self.lanes, &mut self.journal[..], self.state.changes);
        let threats = &mut self.state.threats[side];
        threats[Threat::of(self.totals[usize::from(at)][side]) as usize].toggle(at);
        let gaps = lanes[usize::from(at)][side].map(|lane| u64::from(lane.rays.gaps()));
        // Two lines at a time, since the end of each loop is a branch that cannot be predicted.
        for first_line in [0, 2] {
            for bit in bits(gaps[first_line] | gaps[first_line + 1] << Rays::BITS) {
                let (line, bit) = ((first_line + bit / Rays::BITS) % 4, bit % Rays::BITS);
                let square = along(at, line, bit);
                let (lane, total) = (
                    &mut lanes[usize::from(square)][side][line],
                    &mut self.totals[usize::from(square)][side],
                );
                let (old, old_total) = (*lane, *total);
                journal[changes] =
                    Change { lane: old, total: old_total, square, side: side as u8, line: line as u8 };
                changes += 1;

                let rays = change(old.rays, Rays::facing(bit));
                let pattern = self.patterns[side].between(rays);
                let new_total = old_total - old.pattern.tally + pattern.tally;
                (*lane, *total) = (Lane { rays, pattern }, new_total);
                let (was, is) = (Threat::of(old_total), Threat::of(new_total));
                if was != is {
                    threats[was as usize].toggle(square);
                    threats[is as usize].toggle(square);
                }
            }
        }
        self.state.changes = changes;
    }
}
