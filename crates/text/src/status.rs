//! The line under the board.

use tictactoe_board::Destination;
use tictactoe_controller::{LastMove, Loss, Outlook, Remark, Report, StatusMessage};
use tictactoe_engine::{Reason, Value};

use crate::{Sentence, Words};

impl Words {
    /// The line under the board.
    pub fn status(&self, status: &StatusMessage) -> Sentence {
        self.sentence(match status {
            StatusMessage::Report(report) => self.report(report),
            StatusMessage::Remark(remark) => self.remark(*remark),
        })
    }

    /// Why a hint is good.
    pub fn reason(&self, reason: Reason) -> String {
        let phrase = match reason {
            Reason::Wins => self.phrase("reason-wins"),
            Reason::Blocks => self.phrase("reason-blocks"),
            Reason::Forks => self.phrase("reason-forks"),
            Reason::StopsFork => self.phrase("reason-stops-fork"),
            Reason::WinsSmallBoard(board) => self.phrase("reason-wins-board").on(board),
            Reason::BlocksSmallBoard(board) => self.phrase("reason-blocks-board").on(board),
            Reason::Best(value @ Value::Win { .. }) => {
                self.phrase("reason-best-win").with("count", value.winners_moves())
            }
            Reason::Best(Value::Draw) => self.phrase("reason-best-tie"),
            Reason::Best(Value::Loss { .. }) => self.phrase("reason-best-loss"),
            _ => self.phrase("reason-best-unknown"),
        };
        phrase.text()
    }

    fn report(&self, Report { last_move, outlook, undoable }: &Report) -> Vec<String> {
        let mut sentences = Vec::from_iter(last_move.as_ref().map(|last_move| self.last_move(last_move)));
        let phrase = match outlook {
            Outlook::ToMove(name, _) => self.phrase("status-turn").with("name", self.set_apart(name)),
            Outlook::Won(name, moves) => {
                self.phrase("status-won").with("name", self.set_apart(name)).with("count", moves)
            }
            Outlook::Tied => self.phrase("status-tied"),
            Outlook::LookingBack { shown, played } => {
                self.phrase("status-looking-back").with("shown", shown).with("played", played)
            }
        };
        sentences.push(phrase.text());
        if let Outlook::ToMove(_, Some(destination)) = outlook {
            sentences.push(match destination {
                Destination::Board(board) => self.phrase("status-play-in-board").on(*board).text(),
                Destination::AnyOpenBoard => self.plain("status-play-anywhere"),
            });
        }
        sentences.extend(undoable.map(|loss| {
            self.plain(match loss {
                Loss::Players => "status-undo-players",
                Loss::Score => "status-undo-score",
                Loss::Board => "status-undo-board",
            })
        }));
        sentences
    }

    fn last_move(&self, LastMove { name, cell, won_board }: &LastMove) -> String {
        let phrase = match won_board {
            Some(board) => self.phrase("status-moved-and-won-board").on(*board),
            None => self.phrase("status-moved"),
        };
        phrase.with("name", self.set_apart(name)).at(*cell).text()
    }

    fn remark(&self, remark: Remark) -> Vec<String> {
        let phrase = match remark {
            Remark::Hint(hint) => {
                return vec![self.phrase("remark-hint").at(hint.cell).text(), self.reason(hint.reason)];
            }
            Remark::SeekingHint => self.phrase("remark-seeking-hint"),
            Remark::TapAgain(cell) => self.phrase("remark-tap-again").at(cell),
            Remark::BetterMove { plies, cell } => {
                self.phrase("remark-better-move").with("number", plies + 1).at(cell)
            }
            Remark::LinkCopied => self.phrase("remark-link-copied"),
            Remark::CopyLinkByHand => self.phrase("remark-copy-link-by-hand"),
        };
        vec![phrase.text()]
    }
}
