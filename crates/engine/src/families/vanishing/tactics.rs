//! Names what a move does in Vanishing. Two marks make one threat at most, so there are no forks.

use tictactoe_game::{Cell, Line, Position};

use crate::{Reason, Tactic};

pub(super) fn tactics(position: &Position, cell: Cell, next: &Position) -> Vec<Tactic> {
    let mover = position.turn();
    // No name would tell the truth about a move that loses at once.
    if next.threats(!mover).next().is_some() {
        return Vec::new();
    }
    let named = |reason: Reason, line: Line| Tactic::new(reason, line.strokes().collect());
    let block = position
        .threats(!mover)
        .find(|&(threat, _)| threat == cell)
        .map(|(_, line)| named(Reason::Blocks, line));
    let found = match next.threats(mover).next() {
        Some((target, line)) if next.vanishes_next(target) => [Some(named(Reason::Unblockable, line)), block],
        threat => [block, threat.map(|(_, line)| named(Reason::Threatens, line))],
    };
    found.into_iter().flatten().collect()
}
