//! What just happened in the position on show, and what comes next.

use tictactoe_board::{BoardView, Destination, LineKind, SmallBoardStatus};
use tictactoe_game::{Outcome, Series, Side};

use super::live::tidings;
use crate::games::Games;
use crate::live::Place;
use crate::moment::Moment;
use crate::sitting::{Control, Turn};
use crate::{BoardClosing, Connectivity, Event, LastMove, Outlook, PlayerName, Report, StatusMessage};

pub(super) fn status(
    games: &Games,
    moment: &Moment,
    in_place_of_report: Option<StatusMessage>,
    board: &BoardView,
) -> StatusMessage {
    if let Some(answer) = moment.remark().map(StatusMessage::Remark).or(in_place_of_report) {
        return answer;
    }
    let sitting = games.on_show();
    let (series, position) = (sitting.series(), &board.position);
    let live = games.live_on_show();
    let seatless = live.and_then(|live| match (live.place(), live.connection.connectivity()) {
        (Place::Seated(_), _) => None,
        (Place::Outside, _) => Some(Outlook::Full),
        (Place::Joining, Connectivity::Connected) => Some(Outlook::NotAtRelay),
        (Place::Joining, _) => Some(Outlook::Joining),
    });
    let outlook = seatless.unwrap_or_else(|| match (sitting.turn(), series.outcome()) {
        (Turn::LookingBack, _) => {
            Outlook::LookingBack { shown: position.plies(), played: series.game().moves().len() }
        }
        // Where to play is an instruction, and not for the one who waits.
        (Turn::Of(seat, Control::Friend), _) => Outlook::ToMove(PlayerName::of(series, seat), None),
        (Turn::Of(seat, _), _) => Outlook::ToMove(PlayerName::of(series, seat), Destination::of(position)),
        (Turn::Over, Some(Outcome::Won { seat, .. })) if series.resigned().is_some() => {
            Outlook::Resigned { winner: PlayerName::of(series, seat), loser: PlayerName::of(series, !seat) }
        }
        (Turn::Over, Some(Outcome::Won { seat, moves })) => Outlook::Won(PlayerName::of(series, seat), moves),
        (Turn::Over, Some(Outcome::Tied) | None) => Outlook::Tied,
    });
    StatusMessage::Report(Report {
        last_move: last_move(series, board),
        countdown: position.countdown().filter(|_| !matches!(outlook, Outlook::Resigned { .. })),
        outlook,
        tidings: live.and_then(tidings),
        undoable: games.undoable(),
        points_to_play_again: moment.nudges() > 0 && games.allows(&Event::PlayAgain),
    })
}

pub(super) fn last_move(series: &Series, board: &BoardView) -> Option<LastMove> {
    let cell = board.position.last_move()?;
    let closed = match board.cell(cell).small_board {
        // A move that ends the game has bigger news.
        _ if board.mark_to_move().is_none() => None,
        Some(SmallBoardStatus::Won(small_board, _)) => Some((small_board, BoardClosing::Won)),
        Some(SmallBoardStatus::Tied(small_board)) => Some((small_board, BoardClosing::Tied)),
        Some(SmallBoardStatus::Sends(_) | SmallBoardStatus::EndsTheGame) | None => None,
    };
    Some(LastMove {
        name: PlayerName::of(series, series.seat_of(!Side::after(board.position.plies()))),
        cell,
        vanished: board.position.vanished().and_then(|cell| Some((board.cell(cell).vanished?, cell))),
        closed,
        made_losing_line: board.line_kind() == Some(LineKind::Losing),
    })
}
