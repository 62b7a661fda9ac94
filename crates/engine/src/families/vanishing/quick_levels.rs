//! Levels 1 to 4 in Vanishing.

use fastrand::Rng;
use tictactoe_game::{Cell, Position, Side};

use crate::quick_level::QuickLevel;
use crate::util::random;

pub(super) fn quick_moves(position: &Position, level: QuickLevel, rng: &mut Rng) -> Vec<Cell> {
    let Some(mover) = position.to_move() else { return Vec::new() };
    let level = match level {
        QuickLevel::Three if level.is_attentive(rng) => QuickLevel::Normal,
        QuickLevel::Three => QuickLevel::Easy,
        QuickLevel::One | QuickLevel::Easy | QuickLevel::Normal => level,
    };
    let is_attentive = level.is_attentive(rng);
    // Earlier reasons outrank later ones.
    let reasons = |cell: Cell| {
        let [wins, blocks] = [mover, !mover].map(|side| completes(position, side, cell));
        match level {
            QuickLevel::One => [(wins || blocks) == is_attentive, false, false],
            QuickLevel::Easy | QuickLevel::Three | QuickLevel::Normal => [
                wins,
                blocks && is_attentive,
                level == QuickLevel::Normal && threatens(position, mover, cell),
            ],
        }
    };
    random::best(position.legal_moves().map(|cell| (cell, reasons(cell))))
}

/// Whether the next move of `side` would win on `cell`.
fn completes(position: &Position, side: Side, cell: Cell) -> bool {
    position.threats(side).any(|(threat, _)| threat == cell)
}

fn threatens(position: &Position, mover: Side, cell: Cell) -> bool {
    let mut next = position.clone();
    next.play(cell).is_ok() && next.threats(mover).next().is_some()
}
