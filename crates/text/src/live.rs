//! Live games with a distant friend.

use tictactoe_controller::PlayerName;
use tictactoe_controller::live::{
    CardTag, Connectivity, Delivery, GameRow, InvitationAge, InvitationFault, LiveNews, LiveStatus, Refusal,
    RowStatus,
};

use crate::common::{Id, Phrase};
use crate::{Passage, Weight, Words};

impl Words {
    /// The tag on a player's card, such as "Online".
    pub fn card_tag(&self, tag: CardTag) -> String {
        self.plain(match tag {
            CardTag::You => Id::TagYou,
            CardTag::Invited => Id::TagInvited,
            CardTag::Here => Id::TagHere,
            CardTag::Away => Id::TagAway,
        })
    }

    /// What is wrong with the connection, or `None` when it is up.
    pub fn connectivity(&self, connectivity: Connectivity) -> Option<String> {
        Some(self.plain(match connectivity {
            Connectivity::Connected => return None,
            Connectivity::Connecting => Id::RelayConnecting,
            Connectivity::Unreached => Id::RelayUnreached,
            Connectivity::Lost => Id::RelayLost,
            Connectivity::Refused(Refusal::Login) => Id::RelayRefusedLogin,
            Connectivity::Refused(Refusal::Protocol) => Id::RelayRefusedProtocol,
            Connectivity::Refused(Refusal::Unavailable) => Id::RelayRefusedUnavailable,
            Connectivity::Refused(Refusal::Topic) => Id::RelayRefusedTopic,
        }))
    }

    /// What "Invite a friend" says of its link.
    pub fn invitation_age(&self, age: InvitationAge) -> String {
        self.plain(match age {
            InvitationAge::New => Id::InvitationNew,
            InvitationAge::NewBesideAnother => Id::InvitationBesideAnother,
            InvitationAge::Pending => Id::InvitationPending,
        })
    }

    /// The button that asks for this player's seat.
    pub fn continue_as(&self, name: &PlayerName) -> Passage {
        self.passage([(Weight::Plain, self.phrase(Id::ContinueAs).with("name", self.set_apart(name)).text())])
    }

    /// What the number on "My games" means.
    pub fn games_waiting(&self, count: usize) -> String {
        self.phrase(Id::GamesWaiting).with("count", count).text()
    }

    /// What a game is called in the list: the friend's name, once there is one.
    pub fn row_title(&self, row: &GameRow) -> String {
        match (&row.friend, row.status) {
            (Some(friend), _) => self.name(friend),
            (None, RowStatus::Invited) => self.plain(Id::RowYourInvitation),
            (None, _) => self.plain(Id::RowFriendsInvitation),
        }
    }

    /// How a game in the list stands, such as "Your turn".
    pub fn row_status(&self, status: RowStatus) -> String {
        self.plain(match status {
            RowStatus::YourTurn => Id::YourTurn,
            RowStatus::TheirTurn => Id::TheirTurn,
            RowStatus::Won => Id::RowWon,
            RowStatus::Lost => Id::RowLost,
            RowStatus::Tied => Id::Tied,
            RowStatus::Watching => Id::RowWatching,
            RowStatus::Invited => Id::RowInvited,
            RowStatus::Joining => Id::RowJoining,
        })
    }

    /// What a system notification says, under the friend's name.
    pub fn notification(&self, row: &GameRow) -> String {
        row.news.as_ref().map_or_else(|| self.row_status(row.status), |news| self.live_news(news))
    }

    /// Whether the invitation reached the clipboard.
    pub fn invitation_copied(&self, is_copied: bool) -> String {
        self.plain(if is_copied { Id::InvitationCopied } else { Id::InvitationNotCopied })
    }

    /// The line on the card of a player who has moved.
    pub fn delivery(&self, delivery: Delivery) -> String {
        self.plain(match delivery {
            Delivery::Unsent => Id::MoveUnsent,
            Delivery::Sent => Id::MoveSent,
            Delivery::Delivered => Id::MoveDelivered,
        })
    }

    pub(crate) fn invitation_fault(&self, fault: InvitationFault) -> Phrase<'_> {
        self.phrase(match fault {
            InvitationFault::BadKey => Id::LinkBadKey,
            InvitationFault::NoRelay => Id::LinkNoRelay,
        })
    }

    pub(crate) fn live_status(&self, status: &LiveStatus) -> Vec<(Weight, String)> {
        self.short_status(self.phrase(match status {
            LiveStatus::Joining => Id::LiveJoining,
            LiveStatus::NotAtRelay => Id::LiveNotAtRelay,
            LiveStatus::ConfirmResign => Id::LiveConfirmResign,
            LiveStatus::LinkCopied => Id::LiveLinkCopied,
            LiveStatus::CopyLinkByHand => Id::LiveCopyLinkByHand,
            LiveStatus::BadName(fault) => return vec![(Weight::Urgent, self.name_fault(*fault))],
            LiveStatus::Game(status, news) => {
                return self.game_status(status, news.as_ref().map(|news| self.weighted_news(news)));
            }
        }))
    }

    /// A question or other news, on a line of its own.
    pub fn news_line(&self, news: &LiveNews) -> Passage {
        self.passage([self.weighted_news(news)])
    }

    fn weighted_news(&self, news: &LiveNews) -> (Weight, String) {
        (if news.is_question() { Weight::Urgent } else { Weight::Plain }, self.live_news(news))
    }

    fn live_news(&self, news: &LiveNews) -> String {
        let (id, friend) = match news {
            LiveNews::NoGuestYet => return self.plain(Id::LiveNoGuestYet),
            LiveNews::Seated(mark) => {
                return self.phrase(Id::LiveSeated).with("mark", mark.to_string()).text();
            }
            LiveNews::NextRoundBegun => return self.plain(Id::LiveNextRoundBegun),
            LiveNews::SeatMoved => return self.plain(Id::LiveSeatMoved),
            LiveNews::Watching => return self.plain(Id::LiveWatching),
            LiveNews::Proposes(friend, rules)
            | LiveNews::Proposed(friend, rules)
            | LiveNews::PrefersSameGame(friend, rules) => {
                let phrase = self.phrase(match news {
                    LiveNews::Proposes(..) => Id::LiveProposes,
                    LiveNews::Proposed(..) => Id::LiveProposed,
                    _ => Id::LivePrefersSameGame,
                });
                return phrase
                    .with("name", self.set_apart(friend))
                    .with("board", self.board_name(*rules))
                    .text();
            }
            LiveNews::Joined(friend) => (Id::LiveJoined, friend),
            LiveNews::AsksForSeat(friend) => (Id::LiveAsksForSeat, friend),
            LiveNews::AskedForSeat(friend) => (Id::LiveAskedForSeat, friend),
            LiveNews::RefusedSeat(friend) => (Id::LiveRefusedSeat, friend),
            LiveNews::AsksToUndo(friend) => (Id::LiveAsksToUndo, friend),
            LiveNews::AskedToUndo(friend) => (Id::LiveAskedToUndo, friend),
            LiveNews::AllowedUndo(friend) => (Id::LiveAllowedUndo, friend),
            LiveNews::RefusedUndo(friend) => (Id::LiveRefusedUndo, friend),
            LiveNews::WantsNextRound(friend) => (Id::LiveWantsNextRound, friend),
            LiveNews::AskedForNextRound(friend) => (Id::LiveAskedForNextRound, friend),
        };
        self.phrase(id).with("name", self.set_apart(friend)).text()
    }
}
