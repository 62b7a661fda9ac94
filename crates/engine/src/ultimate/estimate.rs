//! How promising a position looks, from each side's chance in each small board.

use std::sync::LazyLock;

use super::board::{Bitboard, Nine, has_line};

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

// Rounded from a logistic regression on the results of self-play games.
/// An open board may never be finished, so its chances count for less.
const OPEN_BOARD: f32 = 0.8;
const PER_LINE: f32 = 2.2;
/// On a line's chance squared, because one near-certain line beats several faint ones.
const PER_STRONG_LINE: f32 = 3.8;
const TO_MOVE: f32 = 0.1;
const FREE_CHOICE: f32 = 0.45;

/// For each way to fill a small board, each side's chance of winning it.
struct Chances {
    /// A set of cells read as digits in base 3.
    ternary: [u16; 512],
    by_marks: Vec<[f32; 2]>,
}

static CHANCES: LazyLock<Chances> = LazyLock::new(Chances::new);

impl Chances {
    /// Supposes that a random side marks a random free cell until the board is decided.
    fn new() -> Self {
        let ternary =
            std::array::from_fn(|set| (0..9).map(|place| (set as u16 >> place & 1) * 3u16.pow(place)).sum());
        let mut chances = Self { ternary, by_marks: vec![[0.0; 2]; 3usize.pow(9)] };
        // Downward, so that a board comes after every board that can follow from it.
        for first in (0..512).rev() {
            for second in (0..512).rev().filter(|second| first & second == 0) {
                let index = chances.index(first, second);
                chances.by_marks[index] = chances.work_out(first, second);
            }
        }
        chances
    }

    fn work_out(&self, first: Nine, second: Nine) -> [f32; 2] {
        if has_line(first) || has_line(second) {
            return [first, second].map(|marks| f32::from(has_line(marks)));
        }
        let free = (0..9).map(|place| 1 << place).filter(|cell| (first | second) & cell == 0);
        let next = free.flat_map(|cell| [self.of(first | cell, second), self.of(first, second | cell)]);
        let count = next.clone().count().max(1) as f32;
        next.fold([0.0; 2], |mean, chances| [0, 1].map(|side| mean[side] + chances[side] / count))
    }

    fn index(&self, first: Nine, second: Nine) -> usize {
        usize::from(self.ternary[usize::from(first)] + 2 * self.ternary[usize::from(second)])
    }

    fn of(&self, first: Nine, second: Nine) -> [f32; 2] {
        self.by_marks[self.index(first, second)]
    }
}

/// The share of the point, from 0 to 1, that the side to move can expect.
pub(super) fn estimate(board: &Bitboard) -> f32 {
    let (chances, mover) = (&*CHANCES, board.mover & 1);
    let boards: [[f32; 2]; 9] = std::array::from_fn(|index| {
        let weight = if board.closed >> index & 1 == 1 { 1.0 } else { OPEN_BOARD };
        chances.of(board.marks[mover][index], board.marks[mover ^ 1][index]).map(|chance| chance * weight)
    });
    let worth = |side: usize| -> f32 {
        let lines = LINES.iter().map(|&[a, b, c]| boards[a][side] * boards[b][side] * boards[c][side]);
        lines.map(|chance| chance * (PER_LINE + PER_STRONG_LINE * chance)).sum()
    };
    let initiative = TO_MOVE + if board.playable.is_power_of_two() { 0.0 } else { FREE_CHOICE };
    let lead = worth(0) - worth(1) + initiative;
    // An S-curve with no `exp`, whose last digits differ between platforms.
    0.5 + 0.5 * lead / (4.0 + lead * lead).sqrt()
}
