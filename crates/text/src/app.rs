//! Messages that may come from any feature. These functions only pick the feature's words.

use tictactoe_controller::live::LiveView;
use tictactoe_controller::opened::OpenFault;
use tictactoe_controller::{
    LinkFault, Notice, Problem, RecordName, Remark, ScreenKind, ScreenView, StatusMessage, StorageTrouble,
};

use crate::common::{Id, Phrase};
use crate::{Caption, Passage, Weight, Words};

impl Words {
    /// The line under the board.
    pub fn status(&self, status: &StatusMessage) -> Passage {
        self.passage(match status {
            StatusMessage::Game(status) => self.game_status(status, None),
            StatusMessage::Live(status) => self.live_status(status),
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
            Problem::Notice(Notice::SideMovesLeftOut(count)) => {
                self.phrase(Id::RecordSideMovesLeftOut).with("count", count)
            }
            Problem::Notice(Notice::FullTree(fault)) => self.tree_fault(*fault),
            Problem::Notice(Notice::NoComponents) => self.phrase(Id::NoComponents),
            Problem::Notice(Notice::UnfitRule(fault)) => {
                self.phrase(Id::RecordRuleUnfit).with("cause", self.game_fault(fault).text())
            }
            Problem::Notice(Notice::NewerPeer) => self.phrase(Id::FriendIsNewer),
            Problem::Notice(Notice::MoveReplaced) => self.phrase(Id::AMoveReplaced),
            Problem::Notice(Notice::SeatMoved) => self.phrase(Id::ASeatMoved),
            Problem::Notice(Notice::NoLanguage) => self.phrase(Id::NoLanguage),
            Problem::LinkNeedsUpdate => self.phrase(Id::LinkNeedsUpdate),
        };
        phrase.text()
    }

    /// Why "Open a game" could open nothing.
    pub fn open_fault(&self, fault: &OpenFault<LinkFault>) -> String {
        self.open_form_fault(fault, |fault| self.link_fault(fault)).text()
    }

    /// The page's heading, which names the place unless that is the player's own game.
    pub fn title(&self, screen: ScreenView) -> String {
        self.place(screen).unwrap_or_else(|| self.caption(Caption::Title))
    }

    /// The tab's title. It has how many games wait for the player, and then the place or "Your turn".
    pub fn tab_title(&self, screen: ScreenView, live: &LiveView) -> String {
        let lead = if live.is_awaited { Some(self.plain(Id::YourTurn)) } else { self.place(screen) };
        let title = Vec::from_iter(lead.into_iter().chain([self.caption(Caption::TabTitle)])).join(" · ");
        if live.waiting == 0 { title } else { format!("({}) {title}", live.waiting) }
    }

    /// A line such as "Recent games: 12". A record that is not a list gets its name, with no count.
    pub fn added(&self, record: RecordName, count: usize) -> String {
        let id = match record {
            RecordName::LiveGames => Id::AddedLive,
            RecordName::History => Id::AddedHistory,
            RecordName::Analyses => Id::AddedAnalyses,
            RecordName::Daily => Id::AddedDaily,
            RecordName::Lessons => Id::AddedLessons,
            RecordName::Practice => Id::AddedPractice,
            _ => return self.record_name(record),
        };
        self.phrase(id).with("count", count).text()
    }

    fn place(&self, ScreenView { kind, is_analysis }: ScreenView) -> Option<String> {
        Some(self.plain(match kind {
            _ if is_analysis => Id::TitleAnalysis,
            ScreenKind::Own => return None,
            ScreenKind::Shared => Id::TitleShared,
            ScreenKind::Live => Id::TitleLive,
            ScreenKind::Puzzle(kind) => return Some(self.puzzle_title(kind)),
        }))
    }

    fn remark(&self, remark: Remark) -> Vec<(Weight, String)> {
        self.short_status(match remark {
            Remark::TapAgain(cell) => self.phrase(Id::StatusTapAgain).naming(cell),
            Remark::TapAgainToAdd => self.phrase(Id::EngineTapAgain),
            Remark::LinkCopied => self.phrase(Id::ShareLinkCopied),
            Remark::CopyLinkByHand => self.phrase(Id::ShareCopyLinkByHand),
        })
    }

    fn link_fault(&self, fault: &LinkFault) -> Phrase<'_> {
        match fault {
            LinkFault::Game(fault) => self.game_fault(fault),
            LinkFault::Invitation(fault) => self.invitation_fault(*fault),
            LinkFault::Puzzle(fault) => self.puzzle_link_fault(fault),
        }
    }

    fn storage_trouble(&self, trouble: StorageTrouble) -> Phrase<'_> {
        let (id, record) = match trouble {
            StorageTrouble::SetAside(record) => (Id::StorageSetAside, record),
            StorageTrouble::NoRoomToSetAside(record) => (Id::StorageNoRoom, record),
            StorageTrouble::Newer(record) => (Id::StorageNewer, record),
            StorageTrouble::MadeRoom(count) => return self.phrase(Id::StorageMadeRoom).with("count", count),
            StorageTrouble::ShortenedUndo => return self.phrase(Id::StorageShortenedUndo),
            StorageTrouble::CannotSave => return self.phrase(Id::StorageCannotSave),
        };
        self.phrase(id).with("record", self.record_name(record))
    }

    fn record_name(&self, record: RecordName) -> String {
        self.plain(match record {
            RecordName::Save => Id::StoredGame,
            RecordName::UndoChain => Id::StoredUndo,
            RecordName::History => Id::StoredHistory,
            RecordName::Analyses => Id::StoredAnalyses,
            RecordName::LiveGames => Id::StoredLive,
            RecordName::Profile => Id::StoredProfile,
            RecordName::Daily => Id::StoredDaily,
            RecordName::Lessons => Id::StoredLessons,
            RecordName::Practice => Id::StoredPractice,
            RecordName::Levels => Id::StoredLevels,
            RecordName::Preferences => Id::StoredPreferences,
            RecordName::Tab => Id::StoredTab,
        })
    }
}
