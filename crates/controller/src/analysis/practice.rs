//! Where "Try again" and "Play from here" begin.

use tictactoe_game::Series;

use crate::common::GameSession;

/// Just before the mistake that followed `plies` moves or, if the computer made it, just after.
/// `None` if that leaves nothing to play.
pub(super) fn start_at_mistake(reviewed: &GameSession, plies: usize) -> Option<Series> {
    if plies >= reviewed.plies() {
        return None;
    }
    let starts = [plies, plies + 1].map(|plies| reviewed.series().practice_from(plies));
    starts.into_iter().find(|start| GameSession::new(start.clone()).is_persons_turn())
}

pub(super) fn start_at_position_on_show(session: &GameSession) -> Series {
    session.series().practice_from(session.shown().moves().len())
}
