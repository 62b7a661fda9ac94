//! Messages that may come from any feature. These functions only pick the feature's words.

use tictactoe_controller::{FormFault, LinkFault, Notice, Problem, Remark, StatusMessage, VisitView};

use crate::Weight::Plain;
use crate::common::{Id, Phrase, headed};
use crate::{Passage, Weight, Words};

impl Words {
    /// The line under the board.
    pub fn status(&self, status: &StatusMessage) -> Passage {
        self.passage(match status {
            StatusMessage::Report(report) => {
                self.report(report, report.tidings.as_ref().map(|status| self.live_status(status)))
            }
            StatusMessage::Remark(remark) => self.remark(*remark),
            StatusMessage::Advice(advice) => self.advice(advice),
            StatusMessage::Puzzle(status) => self.puzzle_status(status),
        })
    }

    /// The alert's message.
    pub fn problem(&self, problem: &Problem) -> String {
        let phrase = match problem {
            Problem::Denial(denial) => self.denial(*denial),
            Problem::Notice(Notice::Storage(trouble)) => self.storage_trouble(*trouble),
            Problem::Notice(Notice::BadLink(fault)) => {
                self.phrase(Id::LinkUnreadable).with("cause", self.link_fault(fault).text())
            }
            Problem::Notice(Notice::NoSearchForMove) => self.phrase(Id::NoSearchForMove),
            Problem::Notice(Notice::NoSearchForAdvice) => self.phrase(Id::NoSearchForAdvice),
            Problem::Notice(Notice::NoSearchForPuzzle) => self.phrase(Id::NoSearchForPuzzle),
            Problem::Notice(Notice::MoveLeftOut(fault)) => {
                self.phrase(Id::RecordMoveLeftOut).with("cause", self.game_fault(fault).text())
            }
            Problem::Notice(Notice::NewerFriend) => self.phrase(Id::FriendIsNewer),
            Problem::Notice(Notice::NoLanguage) => self.phrase(Id::NoLanguage),
            Problem::LinkNeedsUpdate => self.phrase(Id::LinkNeedsUpdate),
        };
        phrase.text()
    }

    /// Why a dialog's input is refused.
    pub fn form_fault(&self, fault: &FormFault) -> String {
        let phrase = match fault {
            FormFault::Name(fault) => self.name_fault(*fault),
            FormFault::Rules(fault) => self.rules_fault(*fault),
            FormFault::Game(fault) => self.link_fault(fault),
            FormFault::NoGame => self.phrase(Id::GameEmpty),
            FormFault::EmptyFile => self.phrase(Id::FileEmpty),
            FormFault::UnreadableFile => self.phrase(Id::FileUnreadable),
        };
        phrase.text()
    }

    /// Which kind of game is on show, when it is not the player's own.
    pub fn visit(&self, visit: VisitView) -> String {
        self.plain(match visit {
            VisitView::Shared => Id::BannerShared,
            VisitView::Live => Id::BannerLive,
            VisitView::Daily => Id::BannerDaily,
            VisitView::PracticeOnLive => Id::BannerPracticeOnLive,
            VisitView::Recent => Id::BannerRecent,
            VisitView::PracticeOnRecent => Id::BannerPracticeOnRecent,
            VisitView::Practice => Id::BannerPractice,
            VisitView::PracticeOnShared => Id::BannerPracticeOnShared,
        })
    }

    fn remark(&self, remark: Remark) -> Vec<(Weight, String)> {
        let phrase = match remark {
            Remark::TapAgain(cell) => self.phrase(Id::StatusTapAgain).naming(cell),
            Remark::ConfirmResign => self.phrase(Id::LiveConfirmResign),
            Remark::LinkCopied => self.phrase(Id::ShareLinkCopied),
            Remark::CopyLinkByHand => self.phrase(Id::ShareCopyLinkByHand),
            Remark::PuzzleCopied => self.phrase(Id::PuzzleCopied),
            Remark::CopyPuzzleByHand => self.phrase(Id::PuzzleCopyByHand),
        };
        headed(&phrase.text(), Plain).into_iter().flatten().collect()
    }

    fn link_fault(&self, fault: &LinkFault) -> Phrase<'_> {
        match fault {
            LinkFault::Game(fault) => self.game_fault(fault),
            LinkFault::BadKey => self.phrase(Id::LinkBadKey),
            LinkFault::NoRelay => self.phrase(Id::LinkNoRelay),
            LinkFault::Date(fault) => self.date_fault(*fault),
            LinkFault::NotOutYet(day) => self.phrase(Id::LinkNotOutYet).with("date", day.to_string()),
        }
    }
}
