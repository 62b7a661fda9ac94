//! The network's input features for Ultimate, as bits of which a move changes only a few.

use std::array::from_fn;

use super::board::{ALL, LINES, Mask9, PLACES_OF_LINES, UltimateBoard, completing};
use crate::util::bits::bits;

/// A word for each small board, then half a word for each line of boards.
const WORDS: usize = 9 + 8 / 2;
const WORD: usize = u32::BITS as usize;
pub(super) const FEATURES: usize = WORDS * WORD;

// Where each kind of feature begins in a board's word.
const MARKS: u32 = 0;
/// The cells on which the side would win the board.
const WINNING_CELLS: u32 = MARKS + 9;
const PROGRESS: u32 = WINNING_CELLS + 9;
/// Winning the board would win the game.
const DECISIVE: u32 = PROGRESS + Progress::Won as u32 + 1;
/// The side must play here next.
const FORCED: u32 = DECISIVE + 1;
/// The side has a choice of boards, and this is one.
const FREE_CHOICE: u32 = FORCED + 1;
/// The side can win the board with its next move.
const WINNABLE_NOW: u32 = FREE_CHOICE + 1;

/// How near a side is to winning a small board.
#[derive(Clone, Copy, Default)]
enum Progress {
    #[default]
    Hopeless,
    /// It has begun no line that is still open, and has few left to begin.
    Cramped,
    Roomy,
    Begun,
    /// It has begun three open lines or more.
    WellBegun,
    OneAway,
    /// It has more than one cell to win on.
    Forked,
    Won,
}

impl Progress {
    /// The sum of three of these picks the feature for a line of boards. A hopeless board pushes the sum out
    /// of range, so its line has no feature.
    const fn worth(self) -> u32 {
        [16, 0, 0, 1, 1, 2, 2, 4][self as usize]
    }

    fn of(board: &UltimateBoard, side: usize, index: usize) -> Self {
        let (own, other) = (board.marks[side][index], board.marks[side ^ 1][index]);
        let count = |lines: [bool; 8]| lines.into_iter().map(u8::from).sum::<u8>();
        let open = count(LINES.map(|line| line & other == 0));
        let begun = count(LINES.map(|line| line & other == 0 && line & own != 0));
        let winning_cells = completing(own) & board.free(index);
        match begun {
            _ if board.won[side] >> index & 1 == 1 => Self::Won,
            _ if board.closed >> index & 1 == 1 || open == 0 => Self::Hopeless,
            _ if winning_cells.is_power_of_two() => Self::OneAway,
            _ if winning_cells != 0 => Self::Forked,
            0 if open <= 3 => Self::Cramped,
            0 => Self::Roomy,
            1 | 2 => Self::Begun,
            _ => Self::WellBegun,
        }
    }
}

/// The features of both sides that change only with a move in their own small board.
#[derive(Clone, Copy, Default)]
pub(super) struct BoardFeatures {
    words: [[u32; 9]; 2],
    worths: [[u8; 9]; 2],
}

impl BoardFeatures {
    pub(super) fn new(board: &UltimateBoard) -> Self {
        let mut boards = Self::default();
        (0..9).for_each(|index| boards.update(board, index));
        boards
    }

    pub(super) fn update(&mut self, board: &UltimateBoard, index: usize) {
        let shown: Mask9 = if board.closed >> index & 1 == 1 { 0 } else { ALL };
        for side in 0..2 {
            let (marks, progress) = (board.marks[side][index], Progress::of(board, side, index));
            let winning_cells = completing(marks) & board.free(index);
            self.words[side][index] = u32::from(marks & shown) << MARKS
                | u32::from(winning_cells & shown) << WINNING_CELLS
                | 1 << (PROGRESS + progress as u32);
            self.worths[side][index] = progress.worth() as u8;
        }
    }

    #[inline(always)]
    pub(super) fn features(&self, board: &UltimateBoard, side: usize) -> Features {
        let side = side & 1;
        let mut words = [0; WORDS];
        words[..9].copy_from_slice(&self.words[side]);
        let mut add =
            |boards: Mask9, feature: u32| bits(boards).for_each(|index| words[index % 9] |= 1 << feature);
        add(board.decisive(side), DECISIVE);
        if side == board.mover {
            add(board.playable, if board.playable.is_power_of_two() { FORCED } else { FREE_CHOICE });
            add(board.playable & board.winnable[side], WINNABLE_NOW);
        }
        let lines: [u16; 8] = from_fn(|line| {
            let worth: u8 = PLACES_OF_LINES[line].iter().map(|&index| self.worths[side][index]).sum();
            (1_u64 << (worth % 64)) as u16
        });
        for (word, &[low, high]) in words[9..].iter_mut().zip(lines.as_chunks().0) {
            *word = u32::from(low) | u32::from(high) << u16::BITS;
        }
        Features(words)
    }
}

/// One side's features.
#[derive(Clone, Copy, Default)]
pub(super) struct Features([u32; WORDS]);

impl Features {
    /// Calls `each` with every feature that `other` lacks.
    #[inline(always)]
    pub(super) fn for_each_not_in(&self, other: &Self, mut each: impl FnMut(u16)) {
        for (pair, (own, other)) in self.0.chunks(2).zip(other.0.chunks(2)).enumerate() {
            let extra = own
                .iter()
                .zip(other)
                .rev()
                .fold(0, |extra, (own, other)| extra << WORD | u64::from(own & !other));
            bits(extra).for_each(|bit| each((2 * WORD * pair + bit) as u16));
        }
    }
}
