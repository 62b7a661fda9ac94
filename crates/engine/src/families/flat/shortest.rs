//! Lowers the length of a proved result to its exact count, which the threat search only bounds.

use tictactoe_game::{Cell, Position};

use super::win_in_n::FlatWinInN;
use crate::budget::{Meter, Stopped};
use crate::family::SHORT_WIN_MOVES;
use crate::util::square::cell;
use crate::{Analysis, Value};

/// Finds the longest defences of a lost position, and the quickest wins of any other.
pub(super) fn shorten(
    prover: &mut FlatWinInN,
    position: &Position,
    analysis: &mut Analysis,
    meter: &mut Meter<'_>,
) -> Result<(), Stopped> {
    let mover = position.turn();
    for marks in 1..=SHORT_WIN_MOVES {
        let (win, loss) = (Value::Win { plies: 2 * marks - 1 }, Value::Loss { plies: 2 * marks });
        let Some(value) = analysis.value() else { break };
        if value.is_loss() {
            for cell in longer_than(analysis, loss) {
                if prover.wins_within(!mover, &[cell], marks, meter)? {
                    analysis.merge(cell, loss);
                }
            }
        } else if marks > 1 && value.refined_by(win) == win {
            // Moves that are known to win are the likeliest to win soonest.
            for cell in longer_than(analysis, win) {
                if prover.wins_within(mover, &[cell], marks - 1, meter)? {
                    analysis.merge(cell, win);
                }
            }
            if analysis.value() != Some(win) {
                let first = prover.first_winning_move(marks, meter)?;
                first
                    .and_then(|square| cell(position.rules(), square))
                    .inspect(|&cell| analysis.merge(cell, win));
            }
        }
    }
    Ok(())
}

/// The moves that are proved to have the result of `value`, but not yet so soon.
fn longer_than(analysis: &Analysis, value: Value) -> Vec<Cell> {
    let moves = analysis.moves().iter();
    let longer = moves.filter(|&&(_, known)| known != Value::Unknown && known.refined_by(value) != known);
    longer.map(|&(cell, _)| cell).collect()
}
