//! What just happened in the position on show, and what comes next.

use tictactoe_board::Destination;
use tictactoe_game::{Outcome, Side};

use crate::games::Games;
use crate::sitting::Turn;
use crate::{LastMove, Outlook, PlayerName, Report};

pub(super) fn report(games: &Games) -> Report {
    let sitting = games.on_show();
    let (series, position) = (sitting.series(), sitting.shown().position());
    let last_move = position.last_move().map(|cell| LastMove {
        name: PlayerName::of(series, series.seat_of(!Side::after(position.plies()))),
        cell,
        won_board: position.small_board_of(cell).filter(|&board| {
            // A move that wins the game has bigger news.
            position.winner_of(board).is_some() && !position.is_in_line(cell)
        }),
    });
    let outlook = match (sitting.turn(), series.outcome()) {
        (Turn::LookingBack, _) => {
            Outlook::LookingBack { shown: position.plies(), played: series.game().moves().len() }
        }
        (Turn::Of(seat, _), _) => Outlook::ToMove(PlayerName::of(series, seat), Destination::of(&position)),
        (Turn::Over, Some(Outcome::Won { seat, moves })) => Outlook::Won(PlayerName::of(series, seat), moves),
        (Turn::Over, Some(Outcome::Tied) | None) => Outlook::Tied,
    };
    Report { last_move, outlook, undoable: games.undoable() }
}
