//! Wins by an unbroken run of fours, which the main search looks for wherever it stops.

use super::board::Board;
use super::threat::Threat;
use crate::budget::{Meter, Stopped};
use crate::cell_set::{CellSet, Spot};
use crate::flat::Line;
use crate::lookahead::Situation;

/// How many fours one look may try, as their orders can be countless.
const MOST_TRIES: u32 = 48;

/// The first move of such a win for the side to move in an open position, and its length in single moves.
pub(super) fn winning_run(board: &mut Board, meter: &mut Meter<'_>) -> Result<Option<(Spot, u8)>, Stopped> {
    let fours = board.strong_fours(board.state.mover);
    if fours.is_empty() || board.line == Line::Loses {
        return Ok(None);
    }
    let mut run = Run { board, tries: 0 };
    let found = run.begin_among(fours);
    meter.spend(u64::from(run.tries))?;
    Ok(found)
}

struct Run<'a> {
    board: &'a mut Board,
    tries: u32,
}

impl Run<'_> {
    fn begin_among(&mut self, fours: CellSet) -> Option<(Spot, u8)> {
        let likeliest = fours & self.board.cells(self.board.state.mover, Threat::FourThree);
        let mut in_order = likeliest.iter().chain((fours & !likeliest).iter());
        in_order.find_map(|spot| Some((spot, self.begin_with(spot)?)))
    }

    fn begin_with(&mut self, four: Spot) -> Option<u8> {
        if self.tries == MOST_TRIES {
            return None;
        }
        self.tries += 1;
        self.board.play(four);
        let rest = match self.board.situation() {
            Situation::Loses(plies, _) => Some(plies),
            Situation::Forced(block) => {
                self.board.play(block);
                let rest = self.go_on_from(four);
                self.board.undo();
                rest.map(|plies| plies + 1)
            }
            _ => None,
        };
        self.board.undo();
        rest.map(|plies| plies + 1)
    }

    fn go_on_from(&mut self, last_four: Spot) -> Option<u8> {
        let attacker = self.board.state.mover;
        match self.board.situation() {
            Situation::Wins(plies, _) => Some(plies),
            Situation::Forced(block) if self.board.fours(attacker).contains(block) => self.begin_with(block),
            Situation::Open if !self.board.strong_fours(attacker).is_empty() => {
                // A four that owes nothing to the last one could have come first, and is tried there.
                let related = self.board.seen_from(attacker, last_four, |_| true);
                let fours = self.board.strong_fours(attacker) & related;
                self.begin_among(fours).map(|(_, plies)| plies)
            }
            _ => None,
        }
    }
}
