//! The quick levels, which look no further than their own move.

use fastrand::Rng;
use tictactoe_game::{Cell, Position, Side};

use crate::quick::Quick;
use crate::random;

pub(crate) fn quick_moves(position: &Position, quick: Quick, rng: &mut Rng) -> Vec<Cell> {
    let Some(mover) = position.to_move() else { return Vec::new() };
    let quick = match quick {
        Quick::Wavering if quick.is_alert(rng) => Quick::Normal,
        Quick::Wavering => Quick::Easy,
        Quick::Absent | Quick::Easy | Quick::Normal => quick,
    };
    let is_alert = quick.is_alert(rng);
    // Earlier reasons outrank later ones.
    let reasons = |cell: Cell| {
        let [wins, blocks] = [mover, !mover].map(|side| completes(position, side, cell));
        match quick {
            Quick::Absent => [(wins || blocks) == is_alert, false, false],
            _ => [wins, blocks && is_alert, quick == Quick::Normal && threatens(position, mover, cell)],
        }
    };
    random::best(position.legal_moves().map(|cell| (cell, reasons(cell))))
}

/// Whether the next move of `side` would win on `cell`.
pub(super) fn completes(position: &Position, side: Side, cell: Cell) -> bool {
    position.threats(side).any(|(threat, _)| threat == cell)
}

fn threatens(position: &Position, mover: Side, cell: Cell) -> bool {
    let mut next = position.clone();
    next.play(cell).is_ok() && next.threats(mover).next().is_some()
}
