//! Valuing the moves of a position too big to solve, by ever deeper threat searches.

use tictactoe_game::Side;

use super::Line;
use super::board::FlatBoard;
use super::threats::{Notes, Pace, Threats};
use crate::analysis::Goal;
use crate::budget::{Meter, Stopped};
use crate::cell_set::spot;
use crate::kind::Lasting;
use crate::{Analysis, Value};

const DEEPEST: u8 = 24;
/// Slow moves branch so widely that their search trails the main one by this many marks.
const SLOW_LAG: u8 = 3;

pub(super) fn prove(
    position: &Lasting,
    line: Line,
    analysis: &mut Analysis,
    goal: Goal,
    notes: &mut Notes,
    meter: &mut Meter<'_>,
) {
    let Some(mover) = position.to_move() else { return };
    let board = FlatBoard::new(position);
    let completing = board.cells_lacking(mover, 1);
    let is_dead =
        (1..=board.in_a_row()).all(|lacking| board.count(mover, lacking) + board.count(!mover, lacking) == 0);
    for (cell, value) in analysis.unproved() {
        if completing.contains(spot(cell)) {
            *value = line.value();
        } else if is_dead {
            *value = Value::Draw;
        }
    }
    if line == Line::Wins {
        // Running out of budget is the usual end, and what was proved by then stands.
        let _ = deepen(&mut Threats::new(board, notes, meter), mover, analysis, goal);
    }
}

fn deepen(
    search: &mut Threats<'_, '_>,
    mover: Side,
    analysis: &mut Analysis,
    goal: Goal,
) -> Result<(), Stopped> {
    for depth in 1..=DEEPEST {
        let slow_depth = depth.checked_sub(SLOW_LAG).filter(|&depth| depth >= Pace::Twos.lacking());
        for (depth, pace) in
            [Some((depth, Pace::Threes)), slow_depth.zip(Some(Pace::Twos))].into_iter().flatten()
        {
            for step in [find_wins, find_losses] {
                if analysis.reaches(goal) {
                    return Ok(());
                }
                step(search, mover, analysis, depth, pace)?;
            }
        }
    }
    Ok(())
}

fn find_wins(
    search: &mut Threats<'_, '_>,
    mover: Side,
    analysis: &mut Analysis,
    depth: u8,
    pace: Pace,
) -> Result<(), Stopped> {
    let Some(win) = search.attack(mover, depth, pace)? else { return Ok(()) };
    // Noted at once, in case the budget runs out among the other moves.
    for (_, value) in analysis.unproved().filter(|&(cell, _)| spot(cell) == win.first_move) {
        *value = Value::Win { plies: 2 * win.marks - 1 };
    }
    for (cell, value) in analysis.unproved() {
        if let Some(proof) = search.attack_at(mover, spot(cell), depth, pace)? {
            *value = Value::Win { plies: 2 * proof.marks - 1 };
        }
    }
    Ok(())
}

fn find_losses(
    search: &mut Threats<'_, '_>,
    mover: Side,
    analysis: &mut Analysis,
    depth: u8,
    pace: Pace,
) -> Result<(), Stopped> {
    // If even passing is safe at this depth, so is every move.
    let Some(threat) = search.attack(!mover, depth, pace)? else { return Ok(()) };
    for (_, value) in analysis.unproved().filter(|&(cell, _)| !threat.zone.contains(spot(cell))) {
        *value = Value::Loss { plies: 2 * threat.marks };
    }
    for (cell, value) in analysis.unproved() {
        if let Some(proof) = search.attack_after(!mover, spot(cell), depth, pace)? {
            *value = Value::Loss { plies: 2 * proof.marks };
        }
    }
    Ok(())
}
