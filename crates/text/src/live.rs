//! Live games with a distant friend.

use tictactoe_controller::live::{
    CardTag, Connectivity, Delivery, InvitationFault, LiveNews, LiveStatus, Refusal,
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
            LiveStatus::Full => Id::LiveFull,
            LiveStatus::Seated(status, news) => {
                return self.game_status(status, news.as_ref().map(|news| self.weighted_news(news)));
            }
        }))
    }

    /// A question of the friend's, on a line of its own.
    pub fn live_question(&self, question: &LiveNews) -> Passage {
        self.passage([self.weighted_news(question)])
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
