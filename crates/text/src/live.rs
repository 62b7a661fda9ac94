//! Live games with a distant friend.

use tictactoe_controller::{CardTag, Connectivity, Refusal, Tidings};

use crate::Words;
use crate::common::Id;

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

    pub(crate) fn live_status(&self, status: &Tidings) -> String {
        let (id, friend) = match status {
            Tidings::NoGuestYet => return self.plain(Id::LiveNoGuestYet),
            Tidings::Seated(mark) => {
                return self.phrase(Id::LiveSeated).with("mark", mark.to_string()).text();
            }
            Tidings::AsksToUndo(friend) => (Id::LiveAsksToUndo, friend),
            Tidings::AskedToUndo(friend) => (Id::LiveAskedToUndo, friend),
            Tidings::AllowedUndo(friend) => (Id::LiveAllowedUndo, friend),
            Tidings::RefusedUndo(friend) => (Id::LiveRefusedUndo, friend),
            Tidings::WantsNextRound(friend) => (Id::LiveWantsNextRound, friend),
            Tidings::AskedForNextRound(friend) => (Id::LiveAskedForNextRound, friend),
        };
        self.phrase(id).with("name", self.set_apart(friend)).text()
    }
}
