//! The search's entry point, and the state that it keeps between calls.

use tictactoe_game::{Cell, Position};

use super::board::{SearchBoard, StaticResult};
use super::move_picker::MovePicker;
use super::negamax::Negamax;
use super::root::Root;
use super::scorer::{MoveScorer, SearchRequest, SearchResult};
use super::transposition::TranspositionTable;
use crate::budget::Meter;
use crate::util::square::{SquareSet, cell, square};

pub(crate) struct AlphaBeta<B> {
    board: B,
    tt: TranspositionTable,
    root: Option<Root>,
}

impl<B: SearchBoard> AlphaBeta<B> {
    pub(crate) fn new(board: B) -> Self {
        Self { board, tt: TranspositionTable::default(), root: None }
    }

    /// The principal variation after `first`, read from the transposition table.
    fn replies(&mut self, mut position: Position, first: Cell) -> Vec<Cell> {
        let rules = position.rules();
        let mut line = Vec::new();
        let mut next = Some(first);
        while let Some(played) = next.filter(|&cell| position.play(cell).is_ok()) {
            line.push(played);
            if position.to_move().is_none() {
                break;
            }
            self.board.play(square(played));
            let reply = match self.board.static_result() {
                StaticResult::Wins(_, square)
                | StaticResult::Loses(_, square)
                | StaticResult::Forced(square) => Some(square),
                StaticResult::Drawn => None,
                StaticResult::Open => self.tt.probe(self.board.key(), 0).and_then(|entry| entry.best_move),
            };
            next = reply.and_then(|square| cell(rules, square));
        }
        line.into_iter().skip(1).collect()
    }
}

impl<B: SearchBoard> MoveScorer for AlphaBeta<B> {
    fn score(
        &mut self,
        position: &Position,
        request: SearchRequest<'_>,
        meter: &mut Meter<'_>,
    ) -> SearchResult {
        let SearchRequest { moves, multi_pv, seed } = request;
        let Self { board, tt, root } = self;
        let (rules, allowed): (_, SquareSet) =
            (position.rules(), moves.iter().copied().map(square).collect());
        board.set(position);
        let earlier = root.take().filter(|root| (root.key, root.multi_pv) == (board.key(), multi_pv));
        let earlier = earlier.and_then(|root| root.restrict_to(allowed));
        if earlier.is_none() {
            tt.new_generation();
        }
        let root = root.insert(earlier.unwrap_or_else(|| Root::new(board, allowed, multi_pv, seed)));

        // The search usually ends by running out of budget, so that is not an error.
        let _ = root.deepen(&mut Negamax { board, tt, meter, picker: MovePicker::default() });
        while board.plies() > 0 {
            board.undo();
        }
        let scored = root.moves.iter().take(root.scored);
        let scores: Vec<_> =
            scored.filter_map(|root_move| Some((cell(rules, root_move.square)?, root_move.score))).collect();
        let replies = scores.first().map_or_else(Vec::new, |&(best, _)| self.replies(position.clone(), best));
        SearchResult { scores, replies }
    }
}
