//! The line under the board.

use tictactoe_board::Destination;
use tictactoe_controller::{BoardClosing, Ending, LastMove, Loss, Outlook, Remark, Report, StatusMessage};

use crate::Weight::{Headline, Plain, Spoken, Urgent};
use crate::{Passage, Weight, Words};

impl Words {
    /// The line under the board.
    pub fn status(&self, status: &StatusMessage) -> Passage {
        self.passage(match status {
            StatusMessage::Report(report) => self.report(report),
            StatusMessage::Remark(remark) => self.remark(*remark),
            StatusMessage::Advice(advice) => self.advice(advice),
            StatusMessage::Puzzle(status) => self.puzzle_status(status),
        })
    }

    /// A friendly word on a round that brought no win.
    pub fn consolation(&self, ending: Ending) -> Option<String> {
        match ending {
            Ending::Win(_) => None,
            Ending::Loss(_) => Some(self.plain("consolation-loss")),
            Ending::Tie => Some(self.plain("consolation-tie")),
        }
    }

    fn report(&self, report: &Report) -> Vec<(Weight, String)> {
        let Report { last_move, outlook, countdown, tidings, undoable, points_to_play_again } = report;
        let is_over = matches!(outlook, Outlook::Won(..) | Outlook::Resigned { .. } | Outlook::Tied);
        let quitter = if let Outlook::Resigned { loser, .. } = outlook { Some(loser) } else { None };
        let line_maker = last_move.as_ref().filter(|last| last.made_losing_line).map(|last| &last.name);
        let destination = if let Outlook::ToMove(_, destination) = outlook { *destination } else { None };
        let [headline, detail] = headed(&self.outlook(outlook), if is_over { Spoken } else { Plain });
        // The board shows the move, so its words make way for anything that it does not show.
        let move_weight = if is_over || tidings.is_some() || countdown.is_some() { Spoken } else { Plain };
        let sentences = [
            last_move.as_ref().map(|last| (move_weight, self.last_move(last))),
            last_move.as_ref().and_then(|last| Some((move_weight, self.vanishing(last)?))),
            headline,
            detail,
            countdown.map(|count| {
                (
                    if is_over { Plain } else { Urgent },
                    self.phrase("status-countdown").with("count", count).text(),
                )
            }),
            line_maker.map(|name| {
                (Plain, self.phrase("status-made-line").with("name", self.set_apart(name)).text())
            }),
            quitter.map(|name| {
                (Plain, self.phrase("status-resigned").with("name", self.set_apart(name)).text())
            }),
            destination.map(|destination| (Plain, self.destination(destination))),
            tidings.as_ref().map(|tidings| (Plain, self.tidings(tidings))),
            undoable.map(|loss| (Plain, self.offer_of_undo(loss))),
            points_to_play_again.then(|| (Plain, self.plain("status-play-again"))),
        ];
        sentences.into_iter().flatten().collect()
    }

    pub(crate) fn vanishing(&self, last: &LastMove) -> Option<String> {
        let (mark, cell) = last.vanished?;
        Some(self.phrase("status-vanished").with("mark", mark.to_string()).naming(cell).text())
    }

    pub(crate) fn last_move(&self, LastMove { name, cell, closed, .. }: &LastMove) -> String {
        let phrase = match *closed {
            Some((board, BoardClosing::Won)) => self.phrase("status-moved-and-won-board").on(board),
            Some((board, BoardClosing::Tied)) => self.phrase("status-moved-and-tied-board").on(board),
            None => self.phrase("status-moved"),
        };
        phrase.with("name", self.set_apart(name)).naming(*cell).text()
    }

    fn outlook(&self, outlook: &Outlook) -> String {
        let phrase = match outlook {
            Outlook::ToMove(name, _) => self.phrase("status-turn").with("name", self.set_apart(name)),
            Outlook::Won(name, moves) => {
                self.phrase("status-won").with("name", self.set_apart(name)).with("count", moves)
            }
            Outlook::Resigned { winner, .. } => {
                self.phrase("status-won-by-resignation").with("name", self.set_apart(winner))
            }
            Outlook::Joining => self.phrase("status-joining"),
            Outlook::NotAtRelay => self.phrase("status-not-at-relay"),
            Outlook::Full => self.phrase("status-full"),
            Outlook::Tied => self.phrase("status-tied"),
            Outlook::LookingBack { shown, played } => {
                self.phrase("status-looking-back").with("shown", shown).with("played", played)
            }
        };
        phrase.text()
    }

    pub(crate) fn destination(&self, destination: Destination) -> String {
        match destination {
            Destination::Board(board) => self.phrase("status-play-in-board").on(board).text(),
            Destination::AnyOpenBoard => self.plain("status-play-anywhere"),
        }
    }

    fn offer_of_undo(&self, loss: Loss) -> String {
        self.plain(match loss {
            Loss::Players => "status-undo-players",
            Loss::Score => "status-undo-score",
            Loss::Board => "status-undo-board",
        })
    }

    fn remark(&self, remark: Remark) -> Vec<(Weight, String)> {
        let phrase = match remark {
            Remark::TapAgain(cell) => self.phrase("remark-tap-again").naming(cell),
            Remark::ConfirmResign => self.phrase("remark-confirm-resign"),
            Remark::LinkCopied => self.phrase("remark-link-copied"),
            Remark::CopyLinkByHand => self.phrase("remark-copy-link-by-hand"),
            Remark::PuzzleCopied => self.phrase("remark-puzzle-copied"),
            Remark::CopyPuzzleByHand => self.phrase("remark-copy-puzzle-by-hand"),
        };
        headed(&phrase.text(), Plain).into_iter().flatten().collect()
    }
}

/// A message's first line as the headline, and its second, if it has one, with the weight `detail`.
pub(crate) fn headed(message: &str, detail: Weight) -> [Option<(Weight, String)>; 2] {
    let mut lines = message.splitn(2, '\n');
    [Headline, detail].map(|weight| Some((weight, lines.next()?.to_owned())))
}
