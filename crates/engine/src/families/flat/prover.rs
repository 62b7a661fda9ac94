//! Proves moves in a position too big for the exact solver, by iterative deepening of the threat search.

use tictactoe_game::{Position, Side};

use super::board::LineBoard;
use super::lines::LineRule;
use super::threat_search::{ThreatLevel, ThreatSearch, ThreatTables};
use crate::analysis::Goal;
use crate::budget::{Meter, Stopped};
use crate::util::square::square;
use crate::{Analysis, Value};

const MAX_DEPTH: u8 = 24;
/// VC2 branches so widely that it is searched this many marks less deeply than VCT.
const VC2_LAG: u8 = 3;

pub(super) fn prove(
    position: &Position,
    line_rule: LineRule,
    analysis: &mut Analysis,
    goal: Goal,
    tables: &mut ThreatTables,
    meter: &mut Meter<'_>,
) {
    let Some(mover) = position.to_move() else { return };
    let board = LineBoard::new(position, line_rule);
    let completing = board.cells_lacking(mover, 1);
    let is_dead =
        (1..=board.in_a_row()).all(|lacking| board.count(mover, lacking) + board.count(!mover, lacking) == 0);
    for (cell, value) in analysis.unproved() {
        if completing.contains(square(cell)) {
            *value = line_rule.value();
        } else if is_dead {
            *value = Value::Draw;
        }
    }
    if line_rule != LineRule::Loses {
        // The search usually ends by running out of budget, and what it proved by then still holds.
        let _ = deepen(&mut ThreatSearch::new(board, tables, meter), mover, analysis, goal);
    }
}

fn deepen(
    search: &mut ThreatSearch<'_, '_>,
    mover: Side,
    analysis: &mut Analysis,
    goal: Goal,
) -> Result<(), Stopped> {
    for depth in 1..=MAX_DEPTH {
        let vc2_depth = depth.checked_sub(VC2_LAG).filter(|&depth| depth >= ThreatLevel::Vc2.lacking());
        for (depth, level) in
            [Some((depth, ThreatLevel::Vct)), vc2_depth.zip(Some(ThreatLevel::Vc2))].into_iter().flatten()
        {
            for step in [find_wins, find_losses] {
                if analysis.reaches(goal) {
                    return Ok(());
                }
                step(search, mover, analysis, depth, level)?;
            }
        }
    }
    Ok(())
}

fn find_wins(
    search: &mut ThreatSearch<'_, '_>,
    mover: Side,
    analysis: &mut Analysis,
    depth: u8,
    level: ThreatLevel,
) -> Result<(), Stopped> {
    let Some(win) = search.attack(mover, depth, level)? else { return Ok(()) };
    // Recorded at once, in case the budget runs out among the other moves.
    for (_, value) in analysis.unproved().filter(|&(cell, _)| square(cell) == win.first_move) {
        *value = Value::Win { plies: 2 * win.marks - 1 };
    }
    for (cell, value) in analysis.unproved() {
        if let Some(proof) = search.attack_at(mover, square(cell), depth, level)? {
            *value = Value::Win { plies: 2 * proof.marks - 1 };
        }
    }
    Ok(())
}

fn find_losses(
    search: &mut ThreatSearch<'_, '_>,
    mover: Side,
    analysis: &mut Analysis,
    depth: u8,
    level: ThreatLevel,
) -> Result<(), Stopped> {
    // A null move: if passing is safe at this depth, so is every move.
    let Some(threat) = search.attack(!mover, depth, level)? else { return Ok(()) };
    for (_, value) in analysis.unproved().filter(|&(cell, _)| !threat.zone.contains(square(cell))) {
        *value = Value::Loss { plies: 2 * threat.marks };
    }
    for (cell, value) in analysis.unproved() {
        if let Some(proof) = search.attack_after(!mover, square(cell), depth, level)? {
            *value = Value::Loss { plies: 2 * proof.marks };
        }
    }
    Ok(())
}
