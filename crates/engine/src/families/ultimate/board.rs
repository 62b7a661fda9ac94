//! Ultimate as bitboards. A test checks them against the rules in the game crate.

use tictactoe_game::{Cell, Position};

use crate::util::bits::bits;
use crate::util::hash::mix64;
use crate::util::square::{STRIDE, Square, square};

/// Nine bits in reading order: the cells of a small board, or the small boards of the grid.
/// A cell's bit is also the bit of the board that it sends the opponent to.
pub(super) type Mask9 = u16;

pub(super) const ALL: Mask9 = 0o777;
pub(super) const LINES: [Mask9; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
/// The same lines, as places in reading order from 0.
pub(super) const PLACES_OF_LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

static COMPLETING: [Mask9; 512] = {
    let mut table = [0; 512];
    let mut index = 0;
    while index < 512 * 8 {
        let lacking = LINES[index % 8] & !((index / 8) as Mask9);
        table[index / 8] |= match lacking.count_ones() {
            0 => ALL,
            1 => lacking,
            _ => 0,
        };
        index += 1;
    }
    table
};

/// The places that, added to `held`, give a set with a line in it.
pub(super) fn completing(held: Mask9) -> Mask9 {
    COMPLETING[usize::from(held & ALL)]
}

pub(super) fn has_line(held: Mask9) -> bool {
    completing(held) & held != 0
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Move {
    pub(super) board: u8,
    pub(super) place: u8,
}

impl Move {
    /// From 0 to 80.
    pub(super) const fn number(self) -> u8 {
        self.board * 9 + self.place
    }

    pub(super) const fn square(self) -> Square {
        let (column, row) = (self.board % 3 * 3 + self.place % 3, self.board / 3 * 3 + self.place / 3);
        row as Square * STRIDE + column as Square
    }

    pub(super) const fn at(square: Square) -> Self {
        let (column, row) = ((square % STRIDE) as u8, (square / STRIDE) as u8);
        Self { board: row / 3 * 3 + column / 3, place: row % 3 * 3 + column % 3 }
    }
}

impl From<Cell> for Move {
    fn from(cell: Cell) -> Self {
        Self::at(square(cell))
    }
}

/// Sides are numbered 0 for the first and 1 for the second.
#[derive(Clone, Copy, Default)]
pub(super) struct UltimateBoard {
    pub(super) marks: [[Mask9; 9]; 2],
    pub(super) won: [Mask9; 2],
    /// The open boards that each side could win with one mark.
    pub(super) winnable: [Mask9; 2],
    pub(super) closed: Mask9,
    /// How many cells of each board can still be played.
    pub(super) free_counts: [u8; 9],
    /// The boards that the next move may go in.
    pub(super) playable: Mask9,
    /// The board that the mover was sent to. It may be closed, and then means nothing.
    pub(super) target: u8,
    pub(super) mover: usize,
}

impl UltimateBoard {
    pub(super) fn new(position: &Position) -> Self {
        let mut board = Self { mover: position.turn() as usize, free_counts: [9; 9], ..Self::default() };
        board.target = position.due_board().map_or(0, |due| due.index() as u8);
        for cell in position.rules().cells() {
            if let Some(side) = position.mark_at(cell) {
                board.mark(side as usize, cell.into());
            }
        }
        board.playable = position.legal_moves().fold(0, |boards, cell| boards | 1 << Move::from(cell).board);
        board
    }

    /// Once the game is over, no board is playable.
    #[inline(always)]
    pub(super) fn play(&mut self, played: Move) {
        self.mark(self.mover, played);
        let (open, sent) = (ALL & !self.closed, 1 << played.place);
        self.playable = match open & sent {
            _ if has_line(self.won[self.mover & 1]) => 0,
            0 => open,
            _ => sent,
        };
        self.target = played.place;
        self.mover ^= 1;
    }

    pub(super) fn after(mut self, played: Move) -> Self {
        self.play(played);
        self
    }

    #[inline(always)]
    fn mark(&mut self, side: usize, at: Move) {
        let (side, index, bit) = (side & 1, usize::from(at.board), 1 << at.board);
        self.marks[side][index] |= 1 << at.place;
        let is_won = has_line(self.marks[side][index]);
        let free = self.free(index);
        self.won[side] |= Mask9::from(is_won) << at.board;
        self.free_counts[index] = self.free_counts[index].saturating_sub(1) * u8::from(!is_won);
        self.closed |= Mask9::from(self.free_counts[index] == 0) << at.board;
        for side in 0..2 {
            let is_winnable = completing(self.marks[side][index]) & free != 0;
            self.winnable[side] =
                (self.winnable[side] & !bit | Mask9::from(is_winnable) << at.board) & !self.closed;
        }
    }

    pub(super) fn free(&self, board: usize) -> Mask9 {
        ALL & !(self.marks[0][board] | self.marks[1][board])
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        let this = *self;
        bits(self.playable).flat_map(move |board| {
            bits(this.free(board)).map(move |place| Move { board: board as u8, place: place as u8 })
        })
    }

    pub(super) const fn is_over(&self) -> bool {
        self.playable == 0
    }

    pub(super) fn has_won(&self, side: usize) -> bool {
        has_line(self.won[side & 1])
    }

    /// The boards in which `side` could win the whole game with one mark.
    pub(super) fn decisive(&self, side: usize) -> Mask9 {
        self.winnable[side & 1] & completing(self.won[side & 1])
    }

    pub(super) fn can_win_now(&self) -> bool {
        self.decisive(self.mover) & self.playable != 0
    }

    /// Whether some line of boards is still open to `side`.
    pub(super) fn can_ever_win(&self, side: usize) -> bool {
        let is_unblocked = |&board: &usize| has_line(ALL & !self.marks[side & 1 ^ 1][board]);
        let possible = bits(ALL & !self.closed)
            .filter(is_unblocked)
            .fold(self.won[side & 1], |all, board| all | 1 << board);
        has_line(possible)
    }

    /// A hash of the position. It leaves out the marks in closed boards, which no longer matter.
    pub(super) fn key(&self) -> u64 {
        let summary = [self.won[0], self.won[1], self.closed, self.playable, self.mover as Mask9];
        let start = summary.into_iter().fold(0, |key, part| key << 9 | u64::from(part));
        bits(ALL & !self.closed).fold(mix64(start), |key, board| {
            mix64(
                key.rotate_left(23)
                    ^ (u64::from(self.marks[0][board]) << 9 | u64::from(self.marks[1][board])),
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use tictactoe_game::{Rules, Side, Status};

    use super::*;
    use crate::util::random::pick;

    #[test]
    fn random_games_follow_the_rules_of_the_game_crate() {
        let mut rng = Rng::with_seed(1);
        for _ in 0..300 {
            let mut position = Position::new(Rules::ULTIMATE);
            let mut board = UltimateBoard::new(&position);
            loop {
                let legal: Vec<_> = position.legal_moves().collect();
                assert_eq!(board.moves().count(), legal.len(), "{position:?}");
                assert!(
                    legal.iter().all(|&cell| board.moves().any(|found| found == cell.into())),
                    "{position:?}"
                );
                let rebuilt = UltimateBoard::new(&position);
                assert_eq!((rebuilt.key(), rebuilt.winnable), (board.key(), board.winnable), "{position:?}");
                let Some(cell) = pick(&legal, &mut rng) else { break };
                position.play(cell).unwrap();
                board.play(cell.into());
            }
            for side in [Side::First, Side::Second] {
                let has_won = matches!(position.status(), Status::Won { winner, .. } if *winner == side);
                assert_eq!(board.has_won(side as usize), has_won, "{position:?}");
            }
        }
    }
}
