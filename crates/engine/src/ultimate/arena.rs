//! Ultimate as the search that estimates sees it.

use tictactoe_game::Position;

use super::board::{Bitboard, Move, completing};
use super::features::Boards;
use super::judge::Judge;
use crate::budget::{Meter, Stopped};
use crate::cell_set::{CellSet, Spot};
use crate::lookahead::{Arena, Situation};
use crate::scores::Lead;

pub(super) struct UltimateArena {
    judge: Judge,
    board: Bitboard,
    boards: Boards,
    earlier: Vec<(Bitboard, Boards)>,
}

impl UltimateArena {
    pub(super) fn new(weights: Option<&[u8]>) -> Self {
        Self {
            judge: Judge::new(weights),
            board: Bitboard::default(),
            boards: Boards::default(),
            earlier: Vec::new(),
        }
    }
}

impl Arena for UltimateArena {
    const SWING: Lead = 40;
    const DOUBT_PER_RANK: i32 = 8;
    const PRESSED_COST: i32 = 8;

    fn set(&mut self, position: &Position) {
        self.board = Bitboard::new(position);
        self.boards = Boards::new(&self.board);
        self.earlier.clear();
    }

    fn play(&mut self, spot: Spot) {
        let played = Move::at(spot);
        self.earlier.push((self.board, self.boards));
        self.board.play(played);
        self.boards.update(&self.board, played.board.into());
    }

    fn undo(&mut self) {
        if let Some(earlier) = self.earlier.pop() {
            (self.board, self.boards) = earlier;
        }
    }

    fn plies(&self) -> usize {
        self.earlier.len()
    }

    fn key(&self) -> u64 {
        self.board.key()
    }

    fn situation(&self) -> Situation {
        situation(&self.board)
    }

    fn candidates(&self) -> CellSet {
        safe_moves(&self.board).map(Move::spot).collect()
    }

    fn is_pressed(&self) -> bool {
        is_threatened(&self.board)
    }

    fn winning_run(&mut self, _: &mut Meter<'_>) -> Result<Option<(Spot, u8)>, Stopped> {
        Ok(None)
    }

    fn lead(&mut self) -> Lead {
        self.judge.of(&self.board, &self.boards).lead()
    }

    fn urges(&mut self, moves: CellSet, mut each: impl FnMut(Spot, Lead)) {
        let opinion = self.judge.of(&self.board, &self.boards);
        moves.iter().for_each(|spot| each(spot, opinion.urge(Move::at(spot))));
    }
}

pub(super) fn situation(board: &Bitboard) -> Situation {
    let wins = |played: &Move| {
        let winning_places = completing(board.marks[board.mover & 1][usize::from(played.board)]);
        (board.decisive(board.mover) >> played.board) & (winning_places >> played.place) & 1 == 1
    };
    if board.can_win_now() {
        return board.moves().find(wins).map_or(Situation::Open, |played| Situation::Wins(1, played.spot()));
    }
    if !is_threatened(board) && !board.is_over() {
        return Situation::Open;
    }
    let mut safe = safe_moves(board);
    match (safe.next(), safe.next()) {
        (None, _) => {
            board.moves().next().map_or(Situation::Drawn, |played| Situation::Loses(2, played.spot()))
        }
        (Some(only), None) => Situation::Forced(only.spot()),
        _ => Situation::Open,
    }
}

/// Whether the other side has a cell on which it would win the game.
fn is_threatened(board: &Bitboard) -> bool {
    board.decisive(board.mover ^ 1) != 0
}

/// The moves after which the other side cannot win at once.
pub(super) fn safe_moves(board: &Bitboard) -> impl Iterator<Item = Move> {
    // A move never gives the other side a winning cell, only the way to one.
    let is_threatened = is_threatened(board);
    board.moves().filter(move |&played| !is_threatened || !board.after(played).can_win_now())
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use tictactoe_game::{Cell, Rules};

    use super::*;
    use crate::cell_set::spot;
    use crate::random::pick;

    #[test]
    fn playing_and_undoing_come_to_the_same_as_setting() {
        let mut rng = Rng::with_seed(1);
        let mut played_on = UltimateArena::new(None);
        for _ in 0..10 {
            let mut position = Position::new(Rules::ULTIMATE);
            played_on.set(&position);
            while position.to_move().is_some() {
                let mut set = UltimateArena::new(None);
                set.set(&position);
                let facts = |arena: &mut UltimateArena| (arena.key(), arena.situation(), arena.lead());
                assert_eq!(facts(&mut played_on), facts(&mut set), "{position:?}");

                let legal: Vec<Cell> = position.legal_moves().collect();
                let [tried, played] = [(); 2].map(|()| pick(&legal, &mut rng).unwrap());
                played_on.play(spot(tried));
                played_on.lead();
                played_on.undo();
                played_on.play(spot(played));
                position.play(played).unwrap();
            }
        }
    }
}
