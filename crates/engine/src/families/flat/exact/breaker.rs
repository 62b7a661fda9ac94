//! Proves that a side cannot make a line, on boards too big to solve move by move.
//!
//! It solves the Maker-Breaker game, in which Breaker only blocks and makes no lines of its own. That is the harder
//! task, so a defence which holds there holds in the real game too. Each defence comes with its relevance zone: it
//! still holds if Maker is given every cell outside that. So Maker need try only the cells that are in all the
//! zones found so far.

use super::board::{Cells, Lines, Node, ReducedBoard};
use super::move_order::MoveOrder;
use super::pruning::{is_below_potential, pairing};
use crate::budget::{Meter, Stopped};
use crate::util::bits::bits;
use crate::util::hash::mix64;
use crate::util::hash_table::HashTable;

/// Breaker tries only its heaviest replies. That can miss a defence, but never invents one.
const MAX_REPLIES: usize = 3;
/// In the table, this marks a position with no defence. No zone is a single cell.
const NO_DEFENCE: Cells = 1;

/// The relevance zones of the positions with Maker to move.
pub(super) type BreakerTable = HashTable<Cells>;

type Defence = Result<Option<Cells>, Stopped>;

pub(super) struct BreakerSearch<'a, 'clock> {
    pub(super) board: &'a ReducedBoard,
    pub(super) table: &'a mut BreakerTable,
    pub(super) meter: &'a mut Meter<'clock>,
}

impl BreakerSearch<'_, '_> {
    /// Whether `maker` is proved to have no win, even if it is the one to move.
    pub(super) fn stops(&mut self, node: &Node, maker: usize) -> Result<bool, Stopped> {
        let node = node.with_only(maker, Lines::MAX);
        let (mut tried, mut moves) = (Vec::new(), MoveOrder::new(self.board, &node, u8::MAX, 0));
        if node.lines_within(maker, 1) != 0 {
            return Ok(false);
        }
        // No zone is needed here, so moves that are rotations or reflections of each other count as one.
        while let Some(next) = moves.next().map(|cell| self.board.after(&node, cell)) {
            if !tried.contains(&next.key()) {
                let Some(zone) = self.reply(&next)? else { return Ok(false) };
                moves.keep_only(zone);
                tried.push(next.key());
            }
        }
        Ok(true)
    }

    fn against_every_move(&mut self, node: Node) -> Defence {
        let maker = node.mover;
        if node.lines_within(maker, 1) != 0 {
            return Ok(None);
        }
        let (lines, cells, paired) = self.pair_twins(node.lines_within(maker, u8::MAX), node.free);
        if lines == 0 {
            return Ok(Some(paired));
        }
        if let Some((shared, private)) = self.free_threat(&node, lines, cells) {
            let next = self.board.after(&self.board.after(&node.with_only(maker, lines), shared), private);
            return Ok(self.against_every_move(next)?.map(|zone| zone | paired | 1 << shared | 1 << private));
        }
        let key = mix64(mix64(lines) ^ cells);
        let zone = match self.table.probe(key) {
            0 => {
                self.meter.spend(4)?;
                let zone = self.try_every_move(&node.with_only(maker, lines), cells)?;
                *self.table.entry(key) = zone.unwrap_or(NO_DEFENCE);
                zone
            }
            known => Some(known).filter(|&zone| zone != NO_DEFENCE),
        };
        Ok(zone.map(|zone| zone | paired))
    }

    fn try_every_move(&mut self, node: &Node, cells: Cells) -> Defence {
        let maker = node.mover;
        if let Some(pairs) = pairing(self.board, node, maker, u8::MAX) {
            return Ok(Some(pairs));
        }
        if is_below_potential(node, maker, u8::MAX) {
            return Ok(Some(cells));
        }
        let (mut zone, mut moves) = (0, MoveOrder::new(self.board, node, u8::MAX, 0));
        while let Some(cell) = moves.next() {
            let Some(defence) = self.reply(&self.board.after(node, cell))? else { return Ok(None) };
            // A move that this one dominates is met by the same defence, with the two cells swapped.
            zone |= defence | 1 << cell;
            moves.keep_only(defence);
        }
        Ok(Some(zone))
    }

    fn reply(&mut self, node: &Node) -> Defence {
        let block = bits(self.board.completing_cells(node, node.mover ^ 1)).next();
        let others = block.is_none().then(|| MoveOrder::new(self.board, node, 0, u8::MAX).take(MAX_REPLIES));
        for cell in block.into_iter().chain(others.into_iter().flatten()) {
            if let Some(zone) = self.against_every_move(self.board.after(node, cell))? {
                return Ok(Some(zone | 1 << cell));
            }
        }
        Ok(None)
    }

    /// A line that lacks two cells, of which one is on no other line. Maker loses nothing by taking the other.
    fn free_threat(&self, node: &Node, lines: Lines, cells: Cells) -> Option<(usize, usize)> {
        bits(node.lines_within(node.mover, 2) & lines).find_map(|line| {
            let pair = self.board.line_cells[line] & cells;
            let private = bits(pair).find(|&cell| self.board.lines_through[cell] & lines == 1 << line)?;
            Some((bits(pair & !(1 << private)).next()?, private))
        })
    }

    /// Two cells that lie on the very same lines can be paired at no cost to the other lines. Returns the lines that
    /// are left after that, their cells, and the cells that were paired.
    fn pair_twins(&self, mut lines: Lines, mut cells: Cells) -> (Lines, Cells, Cells) {
        let (mut paired, mut unseen) = (0, cells);
        while let Some(cell) = bits(unseen).next() {
            unseen &= unseen - 1;
            let through = self.board.lines_through[cell] & lines;
            let Some(line) = bits(through).next() else {
                cells &= !(1 << cell);
                continue;
            };
            let mut later = bits(self.board.line_cells[line] & unseen);
            if let Some(twin) = later.find(|&other| self.board.lines_through[other] & lines == through) {
                (lines, paired) = (lines & !through, paired | 1 << cell | 1 << twin);
                unseen = cells;
            }
        }
        (lines, cells, paired)
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use tictactoe_game::Position;

    use super::super::standard::StandardSolver;
    use super::*;
    use crate::families::flat::lines::LineRule;
    use crate::util::random::pick;

    #[test]
    fn a_side_that_is_stopped_has_no_win_by_the_exact_solver() {
        let mut rng = Rng::with_seed(1);
        let (mut searched, mut wins) = (0, 0);
        for (rules, marks) in ["5x5k4", "6x5k4", "8x4k4"]
            .into_iter()
            .cycle()
            .zip((4..10).cycle().flat_map(|marks| [marks; 3]))
            .take(900)
        {
            let mut position = Position::new(rules.parse().unwrap());
            for _ in 0..marks {
                pick(&Vec::from_iter(position.legal_moves()), &mut rng)
                    .inspect(|&cell| position.play(cell).unwrap());
            }
            let Some(board) = ReducedBoard::new(&position, LineRule::Wins) else { continue };
            let (node, meter) = (&board.start, &mut Meter::unlimited());
            let search = &mut BreakerSearch { board: &board, table: &mut HashTable::default(), meter };
            let is_stopped = search.stops(node, 0).unwrap();
            // With the other side's lines left out, this is the Maker-Breaker game.
            let table = &mut HashTable::default();
            let can_win = StandardSolver::new(&board, table, meter)
                .forces(&node.with_only(0, Lines::MAX), 0, u8::MAX)
                .unwrap();
            assert!(!(is_stopped && can_win), "{position:?}");
            searched += usize::from(is_stopped && pairing(&board, node, 0, u8::MAX).is_none());
            wins += usize::from(can_win);
        }
        assert!(searched > 50 && wins > 50, "{searched} defences took a search, and {wins} had a win");
    }
}
